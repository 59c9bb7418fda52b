"""The secret in the link. It has a file of its own, since emptying a file works even on a full disk."""

import secrets
from contextlib import suppress

from cardref.datasets.files import write_secret
from cardref.engine.errors import InputError, disk_fault
from cardref.engine.words import words
from cardref.service.store import Store

FILE = "token"
RANDOM_BYTES, LENGTH = 16, 22  # and the characters that they come to


class Token:
    """With a store that has no folder, or a disk that will not keep it, it lasts until the program stops."""

    def __init__(self, store: Store) -> None:
        self._path = store.folder / FILE if store.folder else None
        self._settings = store.settings
        filed = self._read()
        # A store of format 1 held the token itself. Any file outranks that, even one that is empty or unreadable.
        stored = self._settings.recalled("token") if filed is None else filed
        self.text: str = stored if stored and len(stored) == LENGTH else secrets.token_urlsafe(RANDOM_BYTES)
        if self.text != filed:
            self._keep()

    def admits(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(), self.text.encode())

    def renew(self) -> None:
        """Shut out every screen that has the old link, for good. If that cannot be made to last, it raises."""
        try:
            self._write("")
        except OSError as error:
            raise InputError(words("link.cannot-renew", path=str(self._path), cause=disk_fault(error))) from None
        self.text = secrets.token_urlsafe(RANDOM_BYTES)
        self._keep()

    def _read(self) -> str | None:
        try:
            return self._path.read_text("ascii").strip() if self._path else None
        except FileNotFoundError:
            return None
        except (OSError, UnicodeDecodeError):
            return ""

    def _keep(self) -> None:
        with suppress(OSError):
            self._write(self.text)
            self._settings.remember("token", None)  # or deleting the file would bring an old link back

    def _write(self, text: str) -> None:
        if self._path:
            write_secret(self._path, text.encode())
