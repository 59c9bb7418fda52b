"""Keeps the replay's bytes on disk, in files that have no name.

Only this user can read them. The system frees a file once nothing in it is wanted, or when the program ends for
whatever reason, so there is never anything to tidy up.
"""

import shutil
import threading
import weakref
from collections.abc import Callable
from functools import partial
from tempfile import TemporaryFile, gettempdir

FILE_BYTES = 32_000_000  # little is wasted on a file that is partly wanted, and few are open at once
SPARE_BYTES = 500_000_000  # of the disk, which are left for storing games

Spooled = Callable[[], bytes]  # reads the bytes back, on any thread, for as long as it is held


class _File:
    def __init__(self) -> None:
        self.size = 0
        self._file = TemporaryFile(prefix="cardref-replay-", buffering=0)  # noqa: SIM115 (the next line closes it)
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()

    def append(self, content: bytes) -> Spooled:
        with self._lock:
            start = self._file.seek(self.size)
            if self._file.write(content) != len(content):
                raise OSError("The disk took only a part")
            self.size += len(content)
        return partial(self._read, start, len(content))

    def _read(self, start: int, length: int) -> bytes:
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)


class Spool:
    """For bytes that will be let go of in about the order in which they came. One thread adds."""

    def __init__(self) -> None:
        self._file: _File | None = None

    def add(self, content: bytes) -> Spooled:
        """What the disk has no room for stays in memory."""
        try:
            if self._file is None or self._file.size > FILE_BYTES:
                self._file = _File() if shutil.disk_usage(gettempdir()).free > SPARE_BYTES else None
            if self._file:
                return self._file.append(content)
        except OSError:
            self._file = None
        return lambda: content
