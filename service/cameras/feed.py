"""The camera in use, which can be changed, mirrored, lost and found again while one clock runs on."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator

import cv2

from cardref.engine.errors import InputError
from cardref.engine.words import Words, words
from cardref.vision.capture.cameras import Phone, Source
from cardref.vision.capture.inbox import Inbox
from cardref.vision.capture.sources import Frame
from cardref.vision.capture.webcams import Webcam, webcams
from cardref.vision.geometry import Picture

SILENCE_S = 1.2  # without a frame, after which the screens are told
RETRY_S, CLOSING_S = 0.5, 1.0
LEAST_GAP_S = 0.5  # on the clock between two views: long enough to count as time in which the table went unseen
RATE_S = 3.0  # over which frames are counted

logger = logging.getLogger(__name__)


class _Reading:
    """Reads a source on a thread of its own, and opens it again whenever it fails."""

    def __init__(self, source: Source) -> None:
        self.source, self.inbox = source, Inbox(source.live)
        self.failure: Words | None = None
        self.thread = threading.Thread(target=self._run, name="camera", daemon=True)

    def _run(self) -> None:
        while not self.inbox.closed:
            try:
                self._read()
                self.failure = words("camera.video-ended")
                return
            except InputError as error:
                self.failure = error.words
            except Exception:
                if self.failure != words("camera.fault"):
                    logger.exception("The camera could not be read")
                self.failure = words("camera.fault")
            time.sleep(RETRY_S)

    def _read(self) -> None:
        for frame in self.source.frames():
            if self.inbox.closed:
                return
            if frame:
                self.failure = None
                self.inbox.put(frame)


class Feed:
    """Yields a frame, or None at least four times a second. It never raises, and ends only when it is closed.

    One thread iterates, and any may call the rest. Screens choose among `choices`, and never give a path or address.
    """

    def __init__(self, source: Source, mirrored: bool = False) -> None:
        self.mirrored = mirrored
        self.trouble: Words | None = None
        self.picture: Picture | None = None  # the latest of the present view
        self.fps: float | None = None  # of the frames that were really taken in, once that is known
        self._first, self._reading = source, _Reading(source)
        self._lock = threading.Lock()
        self._closed = False
        self._is_new_view = False  # of the next frame
        self._shift = 0.0  # from the source's clock to ours
        self._latest: tuple[float, float] | None = None  # a frame's time by our clock, and when it was taken in
        self._times: deque[float] = deque()

    @property
    def source(self) -> Source:
        return self._reading.source

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def simulated(self) -> bool:
        return self.source.simulated

    def choices(self) -> dict[str, Source]:
        """By name. Listing cameras may be slow."""
        return {source.name: source for source in (self._first, *map(Webcam, webcams()), Phone(), self.source)}

    def choose(self, name: str, mirrored: bool) -> None:
        source = self.choices().get(name)
        if source is None:
            raise InputError(words("camera.no-such-choice", name=name))
        with self._lock:
            if name != self.name:
                self._turn_to(source)
            if mirrored != self.mirrored:
                self.mirrored, self._is_new_view, self.picture = mirrored, True, None

    def begin_game(self) -> None:
        """A film starts from its beginning, and a simulated table deals again."""
        with self._lock:
            self.source.begin_game()
            if not self.source.live:
                self._turn_to(self.source)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._reading.inbox.close()
        if self._reading.thread.is_alive():  # a program that ends while a thread is inside OpenCV may abort
            self._reading.thread.join(CLOSING_S)

    def _turn_to(self, source: Source) -> None:
        self._reading.inbox.close()
        self._reading = _Reading(source)
        self.trouble = self.picture = self.fps = None
        self._times.clear()

    def __iter__(self) -> Iterator[Frame | None]:
        reading, heard_at = None, 0.0
        while not self._closed:
            if reading is not self._reading:
                reading, heard_at = self._reading, time.perf_counter()
                reading.thread.start()
            frame = reading.inbox.take()
            with self._lock:
                if reading is not self._reading:
                    frame = None  # it shows the old view
                elif frame:
                    frame, heard_at, self.trouble = self._taken_in(frame), time.perf_counter(), None
                elif reading.failure:
                    self.trouble = reading.failure
                elif reading.source.live and time.perf_counter() > heard_at + SILENCE_S:
                    self.trouble = reading.source.silence
            yield frame
        if reading:
            reading.inbox.close()

    def _taken_in(self, frame: Frame) -> Frame:
        """On our clock, and mirrored if it should be."""
        now, is_new_view = time.perf_counter(), self._is_new_view
        if self._latest is None:
            self._shift = -frame.t
        elif not self._times or frame.t + self._shift <= self._latest[0]:  # another source, or a restarted one
            t, taken_at = self._latest
            self._shift, is_new_view = t + max(now - taken_at, LEAST_GAP_S) - frame.t, True
        t = frame.t + self._shift
        self._latest, self._is_new_view = (t, now), False
        self._count(t)
        self.picture = cv2.flip(frame.picture, 1) if self.mirrored else frame.picture
        return Frame(t, self.picture, is_new_view)

    def _count(self, t: float) -> None:
        times = self._times
        if times and t > times[-1] + RATE_S:  # an outage says nothing of the rate
            times.clear()
        times.append(t)
        while times[0] < t - RATE_S:
            times.popleft()
        self.fps = (len(times) - 1) / (t - times[0]) if t - times[0] >= RATE_S / 4 else None
