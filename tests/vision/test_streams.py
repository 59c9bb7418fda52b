from itertools import islice

import cv2
import numpy as np
import pytest

from cardref.vision.capture.cameras import Stream
from tests.computer import needs
from tests.rtsp import FPS, can_serve, number_of, rtsp_camera


def test_h264_over_rtsp_is_timed_by_its_own_stamps_and_decoded_on_one_thread():
    needs(can_serve(), "GStreamer's RTSP server")
    with rtsp_camera((320, 180), bunch=5) as (address, _):
        frames = list(islice(Stream(address).frames(), 10, 40))
        assert Stream(address).opened().get(cv2.CAP_PROP_N_THREADS) == 1
    numbers = [number_of(frame.picture) for frame in frames]
    assert np.diff([frame.t for frame in frames]) == pytest.approx(np.diff(numbers) / FPS, abs=0.004)
