"""The SQLite file: its format, its transactions, and what to say when the disk fails."""

import errno
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cardref.datasets.files import OWNER_ONLY
from cardref.engine.errors import InputError, disk_fault
from cardref.engine.words import verbatim, words

FILE = "games.sqlite"

# Each takes the file from the version before to the next. A released one is never changed.
MIGRATIONS = (
    """
    CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, begun TEXT NOT NULL, deck TEXT, summary TEXT NOT NULL);
    CREATE TABLE events (game INTEGER, id INTEGER, record TEXT NOT NULL, PRIMARY KEY (game, id));
    CREATE TABLE verdicts (
        game INTEGER, id TEXT, t REAL NOT NULL, record TEXT NOT NULL, withdrawn INTEGER NOT NULL, PRIMARY KEY (game, id)
    );
    CREATE TABLE pictures (game INTEGER, kind TEXT, name TEXT, content BLOB NOT NULL, PRIMARY KEY (game, kind, name));
    CREATE TABLE runs (id TEXT PRIMARY KEY, player TEXT NOT NULL, record TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
)


class Database:
    def __init__(self, folder: Path | None) -> None:
        self.path = folder / FILE if folder else None
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Opened at first need, and again after a failure, so that a file that has been put right is used."""
        with self._lock:
            try:
                self._connection = self._connection or self._open()
                with self._connection as connection:
                    yield connection
            except (sqlite3.Error, OSError) as error:
                self.close()
                raise with_remedy(error, self.path) from None

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.transaction() as connection:
            return connection.execute(query, values).fetchall()

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(OWNER_ONLY)  # it holds pictures of the room
        connection = sqlite3.connect(self.path or ":memory:", check_same_thread=False)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise InputError(words("store.newer", file=str(self.path)))
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(f"BEGIN; {migration} PRAGMA user_version = {number}; COMMIT")
        return connection


def with_remedy(error: sqlite3.Error | OSError, path: Path | None) -> InputError:
    """What to tell people, and what they can do about it, when a file in the data folder fails."""
    if isinstance(error, OSError):
        code, cause = errno.errorcode.get(error.errno or 0, ""), disk_fault(error)
    else:
        code, cause = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_"), verbatim(str(error))
    file = str(path)
    if code.startswith(("FULL", "IOERR_SHMSIZE", "ENOSPC", "EDQUOT")):
        return InputError(words("store.full", file=file))
    if code.startswith(("CORRUPT", "NOTADB")):
        return InputError(words("store.damaged", file=file))
    if code.startswith(("READONLY", "PERM", "CANTOPEN", "EACCES", "EPERM", "EROFS")):
        return InputError(words("store.read-only", file=file))
    if code.startswith(("BUSY", "LOCKED")):
        return InputError(words("store.busy", file=file))
    return InputError(words("store.failed", file=file, cause=cause))
