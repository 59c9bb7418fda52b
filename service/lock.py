"""The grown-up lock: a PIN that corrections, answers and history then need.

It has a file of its own, which can be read when the disk is full or the store is damaged. An empty one means no lock.
"""

import hashlib
import json
import secrets
import threading
import time
from contextlib import suppress

from cardref.datasets.files import replace_secret
from cardref.engine.errors import InputError
from cardref.engine.words import words
from cardref.service.errors import LockedError
from cardref.service.store import Store
from cardref.service.store.database import with_remedy

TRIES, WAIT_S = 5, 30  # so that a child cannot simply count upwards
HASH_ROUNDS = 20_000  # stored digests depend on it
FILE = "grown-up-lock"


class Lock:
    def __init__(self, store: Store) -> None:
        self._store, self._one_at_a_time = store, threading.Lock()
        self._path = store.folder / FILE if store.folder else None
        self._unstored = ""  # for a table that keeps no files
        self._misses, self._last_miss = 0, 0.0
        with suppress(InputError):
            if self._path and not self._path.exists():
                self._write(self._read())

    @property
    def is_on(self) -> bool:
        return bool(self._read())

    def set(self, pin: str | None) -> None:
        salt = secrets.token_hex(16)
        self._write(json.dumps({"salt": salt, "digest": _digest(pin, salt)}) if pin else "")

    def check(self, pin: str | None) -> None:
        """Raise unless there is surely no lock, or this is its PIN."""
        if not (record := self._read()):
            return
        if not pin:
            raise LockedError(words("lock.needed"))
        with self._one_at_a_time:
            if self._misses >= TRIES and time.monotonic() < self._last_miss + WAIT_S:
                raise LockedError(words("lock.wait", seconds=WAIT_S))
            if not _is_pin(pin, record):
                self._misses, self._last_miss = self._misses + 1, time.monotonic()
                raise LockedError(words("lock.wrong"))
            self._misses = 0

    def _read(self) -> str:
        if self._path is None:
            return self._unstored
        try:
            return self._path.read_text("ascii", errors="replace")
        except (FileNotFoundError, NotADirectoryError):
            return self._from_store()
        except OSError as error:
            raise with_remedy(error, self._path) from None

    def _from_store(self) -> str:
        """Where the first release kept it."""
        path = self._store.database.path
        stored = self._store.settings.get("lock") if path and path.exists() else None
        return json.dumps(stored) if stored else ""

    def _write(self, record: str) -> None:
        if self._path is None:
            self._unstored = record
            return
        try:
            replace_secret(self._path, record.encode())  # a file that a failure left empty would be no lock
        except OSError as error:
            raise with_remedy(error, self._path) from None


def _is_pin(pin: str, record: str) -> bool:
    try:
        stored = json.loads(record)
        return secrets.compare_digest(_digest(pin, stored["salt"]), stored["digest"])
    except (ValueError, KeyError, TypeError):
        raise InputError(words("lock.damaged")) from None


def _digest(pin: str, salt: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", pin.encode(), salt.encode(), HASH_ROUNDS).hex()
