"""The camera's picture as screens show it."""

import threading

from cardref.vision.capture.jpeg_stream import JpegStream
from cardref.vision.capture.sources import Frame
from cardref.vision.finding.detector import within

PREVIEW_PX, QUALITY = 960, 75


class Preview:
    """Each frame is encoded once, however many screens ask, and on whichever threads."""

    def __init__(self) -> None:
        self._stream, self._lock = JpegStream(QUALITY), threading.Lock()
        self._t: float | None = None
        self._jpeg = b""

    def of(self, frame: Frame) -> bytes:
        with self._lock:
            if frame.t != self._t:
                self._t, self._jpeg = frame.t, self._stream.encoded(within(frame.picture, PREVIEW_PX))
            return self._jpeg
