"""The grown-up lock: a PIN that corrections, answers and history then need."""

import hashlib
import secrets
import threading
import time

from cardref.engine.errors import InputError
from cardref.service.store import Store

TRIES, WAIT_S = 5, 30  # so that a child cannot simply count upwards
SETTING = "lock"


class LockedError(InputError):
    """The PIN is needed, or was wrong."""


class Lock:
    def __init__(self, store: Store) -> None:
        self._store, self._one_at_a_time = store, threading.Lock()
        self._misses, self._last_miss = 0, 0.0

    @property
    def is_on(self) -> bool:
        return self._store.recalled(SETTING) is not None

    def set(self, pin: str | None) -> None:
        salt = secrets.token_hex(16)
        self._store.set(SETTING, {"salt": salt, "digest": _digest(pin, salt)} if pin else None)

    def check(self, pin: str | None) -> None:
        if (stored := self._store.recalled(SETTING)) is None:
            return
        if not pin:
            raise LockedError("A grown-up's PIN is needed for this.")
        with self._one_at_a_time:
            if self._misses >= TRIES and time.monotonic() < self._last_miss + WAIT_S:
                raise LockedError(f"Too many wrong PINs. Wait {WAIT_S} seconds.")
            if not secrets.compare_digest(_digest(pin, stored["salt"]), stored["digest"]):
                self._misses, self._last_miss = self._misses + 1, time.monotonic()
                raise LockedError("That is not the PIN.")
            self._misses = 0


def _digest(pin: str, salt: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", pin.encode(), salt.encode(), 20_000).hex()
