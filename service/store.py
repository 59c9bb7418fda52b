"""Games, practice and settings on disk, in SQLite."""

import json
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from cardref.engine.errors import InputError
from cardref.engine.events import Event
from cardref.service.records import as_record, as_text, from_record

FILE = "games.sqlite"
Json = dict[str, Any]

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


@dataclass
class Saved:
    """How much of a game is on disk."""

    deck: str | None  # its id on the shelf, or its folder
    id: int | None = None
    events: int = 0
    verdicts: Mapping[str, Json] = field(default_factory=dict)
    cards: set[str] = field(default_factory=set)  # whose pictures are stored, or are the deck's
    files: dict[str, str] = field(default_factory=dict)  # the deck's picture of each card, by the game's name for it
    views: dict[int, str] = field(default_factory=dict)  # the pictures that corrections gave the deck, by event
    files_record: bytes | None = None  # those two, as they were last written


class Store:
    """With no folder, nothing outlasts the program."""

    def __init__(self, folder: Path | None) -> None:
        self.path = folder / FILE if folder else None
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Opened at first need, and again after a failure, so that a disk with room once more is used."""
        with self._lock:
            try:
                self._connection = self._connection or self._open()
                with self._connection as connection:
                    yield connection
            except (sqlite3.Error, OSError) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise InputError(f"Cannot use {self.path}: {cause}. Make room, or choose another --data.") from None

    def _open(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(0o600)  # it holds the link's token
        connection = sqlite3.connect(self.path or ":memory:", check_same_thread=False)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise InputError(f"{self.path} is from a newer cardref. Upgrade, or choose another --data.")
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(f"BEGIN; {migration} PRAGMA user_version = {number}; COMMIT")
        return connection

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self.transaction() as connection:
            return connection.execute(query, values).fetchall()

    def save(
        self,
        saved: Saved,
        events: Sequence[Event],
        verdicts: Mapping[str, Json],
        summary: Json,
        cards: Mapping[str, bytes],
    ) -> None:
        """Write what is new, all or nothing. `cards` are pictures of those learnt since the last save."""
        files_record = json.dumps({"files": saved.files, "views": saved.views}).encode()
        with self.transaction() as connection:
            begun = datetime.now().astimezone().isoformat(timespec="seconds")
            row = connection.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET summary = excluded.summary",
                (saved.id, begun, saved.deck, as_text(summary)),
            )
            game = saved.id or row.lastrowid
            connection.executemany(
                "INSERT INTO events VALUES (?, ?, ?)",
                [(game, event.id, as_text(as_record(event))) for event in events[saved.events :]],
            )
            connection.executemany(
                "INSERT INTO verdicts VALUES (?, ?, ?, ?, 0) "
                "ON CONFLICT (game, id) DO UPDATE SET t = excluded.t, record = excluded.record, withdrawn = 0",
                [
                    (game, key, one["t"], as_text(one))
                    for key, one in verdicts.items()
                    if saved.verdicts.get(key) != one
                ],
            )
            connection.executemany(
                "UPDATE verdicts SET withdrawn = 1 WHERE game = ? AND id = ?",
                [(game, key) for key in saved.verdicts.keys() - verdicts.keys()],
            )
            connection.executemany(
                "REPLACE INTO pictures VALUES (?, 'card', ?, ?)", [(game, *one) for one in cards.items()]
            )
            if files_record != saved.files_record:
                connection.execute("REPLACE INTO pictures VALUES (?, 'deck', 'files', ?)", (game, files_record))
        saved.id, saved.events, saved.verdicts, saved.files_record = game, len(events), verdicts, files_record
        saved.cards |= cards.keys()

    def games(self) -> list[Json]:
        """The newest first."""
        rows = self._rows("SELECT id, begun, summary FROM games ORDER BY id DESC")
        return [{"id": game, "begun": begun} | json.loads(summary) for game, begun, summary in rows]

    def _game(self, game: int) -> tuple[str | None, Json]:
        for deck, summary in self._rows("SELECT deck, summary FROM games WHERE id = ?", str(game)):
            return deck, json.loads(summary)
        raise InputError(f"There is no stored game {game}. `cardref history` lists them.")

    def verdicts(self, game: int, withdrawn: bool = False) -> list[Json]:
        """As they were announced, ending with the standings; or else those that were withdrawn."""
        standings = self._game(game)[1]["standings"]
        query = "SELECT record FROM verdicts WHERE game = ? AND withdrawn = ? ORDER BY id LIKE 'end.%', t, rowid"
        return [json.loads(record) for (record,) in self._rows(query, game, withdrawn)] + [standings] * (not withdrawn)

    def events(self, game: int) -> list[Event]:
        rows = self._rows("SELECT record FROM events WHERE game = ? ORDER BY id", game)
        return [from_record(json.loads(record)) for (record,) in rows]

    def progress(self, game: int) -> Saved:
        deck, _ = self._game(game)
        ((events,),) = self._rows("SELECT count(*) FROM events WHERE game = ?", game)
        saved = Saved(deck, game, events, {verdict["id"]: verdict for verdict in self.verdicts(game)[:-1]})
        if record := self.picture(game, "deck", "files"):  # the first release kept none
            noted = json.loads(record)
            saved.files, saved.views = noted["files"], {int(event): file for event, file in noted["views"].items()}
        return saved

    def names(self, game: int, kind: str) -> list[str]:
        """Of a game's pictures of one kind: a learnt `card`, or a kept `clip` by its verdict's id."""
        query = "SELECT name FROM pictures WHERE game = ? AND kind = ? ORDER BY rowid"
        return [name for (name,) in self._rows(query, game, kind)]

    def picture(self, game: int, kind: str, name: str) -> bytes | None:
        rows = self._rows("SELECT content FROM pictures WHERE game = ? AND kind = ? AND name = ?", game, kind, name)
        return bytes(rows[0][0]) if rows else None

    def keep_clip(self, game: int, verdict: str, content: bytes | None) -> None:
        """With no content, drop it."""
        if content:
            self._rows("REPLACE INTO pictures VALUES (?, 'clip', ?, ?)", game, verdict, content)
        else:
            self._rows("DELETE FROM pictures WHERE game = ? AND kind = 'clip' AND name = ?", game, verdict)

    def keep_run(self, key: str, player: str, run: Json) -> None:
        self._rows("REPLACE INTO runs VALUES (?, ?, ?)", key, player, as_text(run))

    def runs(self, player: str) -> list[Json]:
        """A player's practice, the oldest first."""
        return [
            json.loads(run) for (run,) in self._rows("SELECT record FROM runs WHERE player = ? ORDER BY rowid", player)
        ]

    def practisers(self) -> list[str]:
        return [name for (name,) in self._rows("SELECT player FROM runs GROUP BY player ORDER BY max(rowid) DESC")]

    def recalled(self, name: str) -> Any:
        """A setting that play can do without, so None if the disk fails."""
        with suppress(InputError):
            return self.setting(name)

    def remember(self, name: str, value: object) -> None:
        with suppress(InputError):
            self.set(name, value)

    def setting(self, name: str) -> Any:
        rows = self._rows("SELECT value FROM settings WHERE name = ?", name)
        return json.loads(rows[0][0]) if rows else None

    def set(self, name: str, value: object) -> None:
        self._rows("REPLACE INTO settings VALUES (?, ?)", name, as_text(value))
