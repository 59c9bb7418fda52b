"""What can show a table, other than a USB camera: a phone, a stream or a video file."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import cv2

from cardref.engine.errors import InputError
from cardref.engine.words import Words, verbatim, words
from cardref.vision.capture.inbox import Inbox
from cardref.vision.capture.sources import Frame, Recording, at_own_speed
from cardref.vision.geometry import Picture

PHONE = "browser"
STREAM_TIMEOUT_MS = 4000
MOST_WAITING_FPS = 30  # at which a video repeats its first frame; a header may claim any rate
MOST_DRIFT_S = 1.5  # between a sender's clock and ours from one frame to the next, past which it has restarted or slept
GIVE_UP_S, REREAD_S = 1.0, 0.02  # a camera whose reads fail for so long is opened again; one bad frame is passed over


class Source(ABC):
    """A camera, or what stands in for one."""

    name: str  # by which it is chosen and remembered
    label: Words
    live = True  # as against a film, which waits for a slow computer and starts again for each game
    simulated = False
    silence = words("camera.stopped")  # what to say if a live one sends nothing

    @abstractmethod
    def frames(self) -> Iterator[Frame | None]:
        """Open it and read it, which may block or raise. None is no frame yet."""

    def begin_game(self) -> None:  # noqa: B027 (only a film has anything to do)
        """`frames` is called anew after this, unless the source is live."""


class SenderClock:
    """Times frames by their sender's stamps, so that the network's delays do not enter a photo finish."""

    def __init__(self) -> None:
        self._stamp, self._arrived, self._t = float("-inf"), time.perf_counter(), 0.0

    def time_of(self, stamp: float) -> float | None:
        """None for a frame that was overtaken on the way."""
        now = time.perf_counter()
        step, waited = stamp - self._stamp, now - self._arrived
        if abs(step - waited) > MOST_DRIFT_S:
            step = waited
        if step <= 0:
            return None
        self._stamp, self._arrived, self._t = stamp, now, self._t + step
        return self._t


class Phone(Source):
    """A browser that sends its camera's frames."""

    name, label, silence = PHONE, words("camera.phone"), words("camera.waiting-for-phone")

    def __init__(self) -> None:
        self._clock, self._inbox = SenderClock(), Inbox(live=True)
        self._lock = threading.Lock()  # frames come in on several threads

    def receive(self, stamp: float, picture: Picture) -> None:
        with self._lock:
            if (t := self._clock.time_of(stamp)) is not None:
                self._inbox.put(Frame(t, picture))

    def frames(self) -> Iterator[Frame | None]:
        inbox = self._inbox = Inbox(live=True)  # without what was left when this camera was last in use
        while True:
            yield inbox.take()


class Stream(Source):
    """Only its host is ever shown: a password may stand before that, in the path or in the query."""

    def __init__(self, address: str) -> None:
        scheme, _, rest = address.partition("://")
        try:
            host = urlsplit("//" + rest.rpartition("@")[2]).hostname or ""
        except ValueError:
            raise InputError(words("camera.malformed-address")) from None
        self.name, self.label = f"stream:{host}", words("camera.stream", host=host)
        self._address, self._clock = address, SenderClock()
        self._is_stamped = not scheme.lower().startswith("http")  # MJPEG has no stamps, and FFmpeg makes some up

    def opened(self) -> cv2.VideoCapture:
        settings = {
            cv2.CAP_PROP_OPEN_TIMEOUT_MSEC: STREAM_TIMEOUT_MS,
            cv2.CAP_PROP_READ_TIMEOUT_MSEC: STREAM_TIMEOUT_MS,
            cv2.CAP_PROP_N_THREADS: 1,  # each further decoding thread holds one frame back
        }
        capture = cv2.VideoCapture(self._address, cv2.CAP_FFMPEG, [one for pair in settings.items() for one in pair])
        if not capture.isOpened():
            raise InputError(words("camera.stream-does-not-answer"))
        return capture

    def frames(self) -> Iterator[Frame]:
        capture = self.opened()
        for picture in pictures_of(capture):
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000 if self._is_stamped else time.perf_counter()
            if (t := self._clock.time_of(stamp)) is not None:
                yield Frame(t, picture)


class Video(Source):
    """A file, played at its own speed. It waits on its first frame until a game begins, and rewinds for the next."""

    live = False

    def __init__(self, path: Path) -> None:
        Recording(path)  # refuses a file that is not a video
        self.name, self.label = f"video:{path.name}", verbatim(path.name)
        self._path, self._has_begun = path, False

    def begin_game(self) -> None:
        self._has_begun = True

    def frames(self) -> Iterator[Frame]:
        recording = Recording(self._path)
        if self._has_begun:
            return at_own_speed(recording)
        first = next(iter(recording))
        return at_own_speed(Frame(number / min(recording.fps, MOST_WAITING_FPS), first.picture) for number in count())


def pictures_of(capture: cv2.VideoCapture) -> Iterator[Picture]:
    """Until it fails for good, which raises. It is then released."""
    try:
        good_at = time.perf_counter()
        while time.perf_counter() < good_at + GIVE_UP_S:
            picture = None
            with suppress(cv2.error):  # Linux cameras now and then hand over an empty buffer
                picture = capture.read()[1]
            if picture is None:
                time.sleep(REREAD_S)
            else:
                yield picture
                good_at = time.perf_counter()
        raise InputError(words("camera.stopped"))
    finally:
        capture.release()
