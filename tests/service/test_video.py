import json
import shutil
import subprocess

import numpy as np
import pytest

from cardref.engine.errors import InputError
from cardref.vision.capture.sources import Frame, Recording
from cardref.vision.capture.videos import write_video

FFPROBE = shutil.which("ffprobe")
UNEVEN = [Frame(t, np.full((91, 161, 3), level, np.uint8)) for t, level in ((5, 40), (5.1, 120), (6, 200))]


def stream_of(path):
    probed = subprocess.run(
        [FFPROBE, "-v", "error", "-show_streams", "-of", "json", path], capture_output=True, check=True
    )
    return json.loads(probed.stdout)["streams"][0]


@pytest.mark.parametrize(("has_ffmpeg", "codecs"), [(True, {"h264"}), (False, {"h264", "vp9"})])
def test_frames_of_any_size_show_for_as_long_as_they_did(tmp_path, monkeypatch, has_ffmpeg, codecs):
    if not has_ffmpeg:
        monkeypatch.setenv("PATH", "")
    path = tmp_path / "판정: 1.mp4"
    write_video(UNEVEN, path)
    stream = stream_of(path)
    assert stream["codec_name"] in codecs
    assert stream["pix_fmt"] == "yuv420p"
    levels = [frame.picture.mean() for frame in Recording(path)]
    assert levels == pytest.approx([40] * 3 + [120] * 27 + [200], abs=6)


def test_a_video_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(InputError, match=r"Cannot write .*clip\.mp4"):
        write_video(UNEVEN, tmp_path / "missing" / "clip.mp4")
