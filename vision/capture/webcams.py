"""Cameras that are plugged in or built in."""

import re
import sys
import time
from collections.abc import Iterator

import cv2
from cv2_enumerate_cameras import enumerate_cameras

from cardref.engine.errors import InputError
from cardref.engine.words import verbatim, words
from cardref.vision.capture.cameras import Source, pictures_of
from cardref.vision.capture.checkup import RACE_FPS
from cardref.vision.capture.sources import Frame

SIZES, WANTED_FPS = ((1920, 1080), (1280, 720), (960, 540), (640, 480)), 30  # a camera grants the nearest that it has
BUILT_IN = re.compile(
    r"integrated|built.?in|internal|facetime|macbook|imac|truevision|wide vision|easycamera|user.?facing|surface|front"
    r"|\bir\b|virtual",
    re.IGNORECASE,
)
_BACKEND = {"darwin": cv2.CAP_AVFOUNDATION, "win32": cv2.CAP_MSMF}.get(sys.platform, cv2.CAP_V4L2)


def webcams() -> dict[str, int]:
    """Each camera's number by its name, those that sound built in last."""
    names: dict[str, int] = {}
    for camera in sorted(enumerate_cameras(_BACKEND), key=lambda one: (bool(BUILT_IN.search(one.name)), one.index)):
        names[f"{camera.name} ({camera.index})" if camera.name in names else camera.name] = camera.index
    return names


class Webcam(Source):
    def __init__(self, which: str | int) -> None:
        """A name finds the camera again when it is plugged in anew. A number is for one that is not listed."""
        self._which, self.name = which, str(which)
        self.label = verbatim(which) if isinstance(which, str) else words("camera.numbered", number=self.name)

    def opened(self) -> cv2.VideoCapture:
        """On a Mac the first call asks permission, which only the main thread can show, and fails until it is given."""
        index = webcams().get(self._which) if isinstance(self._which, str) else self._which
        if index is None:
            raise InputError(words("camera.unplugged", camera=self.label))
        capture = cv2.VideoCapture(index, _BACKEND)
        if not capture.isOpened():
            raise InputError(words("camera.will-not-open", camera=self.label))
        return capture

    def frames(self) -> Iterator[Frame]:
        capture = self.opened()
        _choose_size(capture)
        for picture in pictures_of(capture):
            yield Frame(time.perf_counter(), picture)  # `monotonic` ticks every 16 ms on Windows before Python 3.13


def _choose_size(capture: cv2.VideoCapture) -> None:
    """The largest that is fast enough. Windows ranks size above rate, and would grant 1080p at 5 frames a second."""
    capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))  # on Linux, full rate often needs it
    rates = {}
    for size in SIZES:
        rates[size] = _ask_for(capture, size)
        if rates[size] >= RACE_FPS:
            return
    _ask_for(capture, max(rates, key=lambda size: rates[size]))


def _ask_for(capture: cv2.VideoCapture, size: tuple[int, int]) -> float:
    """Returns the frames a second that were granted."""
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, size[0])
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, size[1])
    capture.set(cv2.CAP_PROP_FPS, WANTED_FPS)
    return capture.get(cv2.CAP_PROP_FPS)
