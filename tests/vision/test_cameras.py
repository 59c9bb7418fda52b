"""No machine that runs the tests has a camera, so OpenCV's capture is stood in for, as its sources behave."""

from itertools import islice
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from cardref import InputError
from cardref.engine.words import words
from cardref.service.cameras.feed import Feed
from cardref.service.cameras.first_camera import first_camera
from cardref.vision.capture import webcams
from cardref.vision.capture.cameras import PHONE, SenderClock
from cardref.vision.capture.inbox import MOST_LAG_S, Inbox
from cardref.vision.capture.sources import Frame
from tests.tables import FACES, laid

BLANK = np.zeros((48, 64, 3), np.uint8)


class Device:
    def __init__(self, name, picture=BLANK, rates=None):
        self.name, self.picture, self.rates = name, picture, rates or {}  # frames a second by height, if not 30
        self.allowed, self.bad_reads, self.settings = True, 0, {}

    def isOpened(self):
        return self.allowed

    def set(self, setting, value):
        self.settings[setting] = value

    def get(self, setting):
        assert setting == cv2.CAP_PROP_FPS
        return self.rates.get(self.settings[cv2.CAP_PROP_FRAME_HEIGHT], 30)

    def read(self):
        if self.bad_reads:
            self.bad_reads -= 1
            raise cv2.error("!buf.empty() in function 'imdecode_'")
        cv2.medianBlur(self.picture, 3)  # a real read takes time, and lets other threads run
        return True, self.picture

    def release(self):
        pass


@pytest.fixture
def plugged(monkeypatch):
    devices = []

    def listed(_):
        return [SimpleNamespace(name=device.name, index=index) for index, device in enumerate(devices)]

    monkeypatch.setattr(webcams, "enumerate_cameras", listed)
    monkeypatch.setattr(cv2, "VideoCapture", lambda index, _: devices[index])
    return devices


def test_with_no_camera_a_phone_is_offered(plugged):
    assert first_camera(None, None).name == PHONE


def test_a_phone_that_the_first_format_remembered_is_still_chosen(plugged):
    plugged.append(Device("C920"))
    assert first_camera(None, "A phone's or tablet's camera").name == PHONE


@pytest.mark.parametrize("name", ["MacBook Pro Camera", "HP TrueVision HD Camera", "Surface Camera Front"])
def test_built_in_cameras_are_listed_last(plugged, name):
    plugged += [Device(name), Device("C920")]
    assert list(webcams.webcams()) == ["C920", name]


def test_the_camera_that_shows_cards_is_chosen_unless_another_was_used_last(plugged):
    plugged += [Device("C920"), Device("Integrated Camera", laid([(FACES[0], (500, 300))]))]
    assert [first_camera(None, last).name for last in (None, "C920")] == ["Integrated Camera", "C920"]


@pytest.mark.parametrize("given", [None, "0", "facetime"])
def test_a_camera_that_awaits_permission_is_reported_and_picked_up(plugged, given):
    plugged.append(camera := Device("FaceTime HD Camera"))
    camera.allowed = False
    feed = Feed(first_camera(given, None))
    turns = islice(feed, 100)
    assert next(feed.trouble for _ in turns if feed.trouble).key == "camera.will-not-open"
    camera.allowed = True
    assert any(turns)
    feed.close()


def test_a_bad_read_is_passed_over_and_many_end_in_a_reason(plugged):
    plugged.append(camera := Device("C920"))
    frames, camera.bad_reads = webcams.Webcam("C920").frames(), 3
    assert next(frames).picture is BLANK
    camera.bad_reads = 10_000
    with pytest.raises(InputError) as raised:
        next(frames)
    assert raised.value.words == words("camera.stopped")


@pytest.mark.parametrize(
    ("rates", "height"),
    [({}, 1080), ({1080: 5}, 720), ({1080: 5, 720: 10}, 540), (dict.fromkeys((1080, 720, 540, 480), 0), 1080)],
)
def test_the_size_steps_down_until_the_rate_will_do(plugged, rates, height):
    plugged.append(camera := Device("C920", rates=rates))
    next(webcams.Webcam("C920").frames())
    assert camera.settings[cv2.CAP_PROP_FRAME_HEIGHT] == height


def test_a_slow_reader_gets_only_recent_frames():
    inbox = Inbox(live=True)
    for number in range(300):
        inbox.put(Frame(number / 30, BLANK))
    assert inbox.take().t >= 299 / 30 - MOST_LAG_S


def test_frames_keep_their_senders_spacing_and_order_even_if_its_clock_restarts():
    clock = SenderClock()
    first, second, overtaken, third, restarted = map(clock.time_of, (500.0, 500.1, 500.05, 500.2, 3.0))
    assert (second - first, overtaken, third - second) == (pytest.approx(0.1), None, pytest.approx(0.1))
    assert third < restarted < third + 1.5
