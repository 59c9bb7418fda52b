"""Hands frames from the thread that gets them to the one that judges them."""

import threading
from collections import deque

from cardref.vision.capture.sources import Frame

MOST_LAG_S = 0.25  # rides out one slow frame
WAKE_S = 0.2  # the longest that a reader waits, so that it can attend to other things
READ_AHEAD = 2  # frames of a recording, so that one is decoded while another is judged


class Inbox:
    """If the reader is slow, a live camera's older frames are dropped, and a recording is made to wait."""

    def __init__(self, live: bool) -> None:
        self.closed = False
        self._live = live
        self._waiting: deque[Frame] = deque()
        self._changed = threading.Condition()

    def put(self, frame: Frame) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._live or self.closed or len(self._waiting) < READ_AHEAD)
            self._waiting.append(frame)
            while self._live and self._waiting[0].t < frame.t - MOST_LAG_S:
                self._waiting.popleft()
            self._changed.notify_all()

    def take(self) -> Frame | None:
        """None if no frame comes soon."""
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self.closed, WAKE_S)
            self._changed.notify_all()
            return self._waiting.popleft() if self._waiting else None

    def close(self) -> None:
        with self._changed:
            self.closed = True
            self._changed.notify_all()
