"""Live cameras: USB, streams, and phones that send their own frames. None ever falls behind."""

import re
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from urllib.parse import urlsplit

import cv2
from cv2_enumerate_cameras import enumerate_cameras

from cardref.engine.errors import InputError
from cardref.vision.capture.sources import Frame
from cardref.vision.geometry import Picture

WANTED_SIZE, WANTED_FPS = (1920, 1080), 30  # a camera grants the nearest that it has
MOST_LAG_S = 0.25  # rides out one slow frame; older ones are dropped
WAKE_S, RETRY_S = 0.25, 0.5
STREAM_TIMEOUT_MS = 4000
MOST_DRIFT_S = 1.5  # between a phone's clock and ours, past which its page has been reloaded or has slept
BUILT_IN = re.compile(r"integrated|built.?in|facetime|internal|\bir\b|virtual", re.IGNORECASE)
_BACKEND = {"darwin": cv2.CAP_AVFOUNDATION, "win32": cv2.CAP_MSMF}.get(sys.platform, cv2.CAP_V4L2)


class LiveCamera:
    """Yields each frame as it comes, and None now and then while none does."""

    def __init__(self) -> None:
        self.closed = False
        self._waiting: deque[Frame] = deque()
        self._arrived = threading.Condition()

    def put(self, frame: Frame) -> None:
        with self._arrived:
            self._waiting.append(frame)
            while self._waiting[0].t < frame.t - MOST_LAG_S:
                self._waiting.popleft()
            self._arrived.notify()

    def __iter__(self) -> Iterator[Frame | None]:
        while not self.closed:
            with self._arrived:
                frame = self._waiting.popleft() if self._arrived.wait_for(lambda: self._waiting, WAKE_S) else None
            yield frame


class PhoneCamera(LiveCamera):
    """The phone's own stamps time its frames, so that the network's delays do not."""

    def __init__(self) -> None:
        super().__init__()
        self._shift, self._latest = float("inf"), float("-inf")

    def receive(self, stamp: float, picture: Picture) -> None:
        with self._arrived:
            if abs(stamp + self._shift - time.monotonic()) > MOST_DRIFT_S:
                self._shift = time.monotonic() - stamp
            if stamp + self._shift > self._latest:  # one that was overtaken on the way is dropped
                self._latest = stamp + self._shift
                self.put(Frame(self._latest, picture))


class Capture(LiveCamera):
    """A webcam by its number, or a stream by its address, opened again whenever it fails."""

    def __init__(self, source: int | str, name: str | None = None) -> None:
        """Make the first on the main thread, where macOS asks permission. `name` finds a camera plugged in anew."""
        super().__init__()
        self._source, self._name = source, name
        capture = self._open()
        if not capture.isOpened():
            raise InputError(
                f"No camera {name or source}. Plug one in and allow access, or use a phone with --source browser."
                if isinstance(source, int)
                else "The stream does not answer. Check its address and password, and that the camera is on."
            )
        threading.Thread(target=self._read, args=[capture], name="camera", daemon=True).start()

    def _open(self) -> cv2.VideoCapture:
        if isinstance(self._source, str):
            timeouts = [
                cv2.CAP_PROP_OPEN_TIMEOUT_MSEC,
                STREAM_TIMEOUT_MS,
                cv2.CAP_PROP_READ_TIMEOUT_MSEC,
                STREAM_TIMEOUT_MS,
            ]
            return cv2.VideoCapture(self._source, cv2.CAP_FFMPEG, timeouts)
        if (index := usb_cameras().get(self._name) if self._name else self._source) is None:
            return cv2.VideoCapture()
        capture = cv2.VideoCapture(index, _BACKEND)
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))  # full rate often needs it
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, WANTED_SIZE[0])
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, WANTED_SIZE[1])
        capture.set(cv2.CAP_PROP_FPS, WANTED_FPS)
        return capture

    def _read(self, capture: cv2.VideoCapture) -> None:
        while not self.closed:
            got, picture = capture.read()
            if got:
                self.put(Frame(time.monotonic(), picture))
                continue
            capture.release()
            time.sleep(RETRY_S)
            capture = self._open()
        capture.release()


def usb_cameras() -> dict[str, int]:
    """Each camera's number by its name, those likeliest to be aimed at a table first."""
    names: dict[str, int] = {}
    for camera in sorted(enumerate_cameras(_BACKEND), key=lambda one: (bool(BUILT_IN.search(one.name)), one.index)):
        names[f"{camera.name} ({camera.index})" if camera.name in names else camera.name] = camera.index
    return names


def stream_name(address: str) -> str:
    """Only the host: a password may stand before it, in the path or in the query."""
    try:
        return f"The stream from {urlsplit('//' + address.partition('://')[2].rpartition('@')[2]).hostname}"
    except ValueError:
        raise InputError("The stream's address is malformed. It should be like rtsp://192.168.1.5/live.") from None
