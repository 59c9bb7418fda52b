"""The pictures that are kept with a game that was judged from a video, and moving such a game between stores."""

import json
from collections.abc import Iterator

from cardref.service.store.database import Database
from cardref.service.store.records import Json, as_text

FRAMES_AT_ONCE = 40  # in one transaction, so that a live game's saves never wait long behind a recording's


class Recordings:
    def __init__(self, database: Database) -> None:
        self._database, self._rows = database, database.rows

    def keep_still(self, game: int, jpeg: bytes) -> None:
        """Of the whole table."""
        self._add(game, [("recording", "still", jpeg)])

    def still(self, game: int) -> bytes | None:
        return self._picture(game, "recording", "still")

    def keep_frames(self, game: int, frames: list[tuple[Json, bytes]]) -> None:
        """Each is what is known of it, and its JPEG. The index goes last, so it lists nothing that is missing."""
        pictures = [("frame", str(number), jpeg) for number, (_, jpeg) in enumerate(frames)]
        self._add(game, [*pictures, ("recording", "index", as_text([record for record, _ in frames]).encode())])

    def index(self, game: int) -> list[Json]:
        records: list[Json] = json.loads(self._picture(game, "recording", "index") or "[]")
        return records

    def frames(self, game: int, start: float, end: float) -> Iterator[tuple[Json, bytes]]:
        for number, record in enumerate(self.index(game)):
            if start <= record["t"] <= end and (jpeg := self._picture(game, "frame", str(number))):
                yield record, jpeg

    def delete_pictures(self, game: int) -> None:
        self._rows("DELETE FROM pictures WHERE game = ? AND kind IN ('recording', 'frame')", game)

    def take_in(self, other: "Recordings", game: int) -> int:
        """Copy a game from another store, and return its id here."""
        (about,) = other._rows("SELECT begun, deck, summary FROM games WHERE id = ?", game)
        events = other._rows("SELECT id, record FROM events WHERE game = ?", game)
        verdicts = other._rows("SELECT id, t, record, withdrawn FROM verdicts WHERE game = ? ORDER BY rowid", game)
        with self._database.transaction() as connection:
            ((new,),) = connection.execute(
                "INSERT INTO games (begun, deck, summary) VALUES (?, ?, ?) RETURNING id", about
            )
            connection.executemany("INSERT INTO events VALUES (?, ?, ?)", [(new, *row) for row in events])
            connection.executemany("INSERT INTO verdicts VALUES (?, ?, ?, ?, ?)", [(new, *row) for row in verdicts])
        self._add(new, other._rows("SELECT kind, name, content FROM pictures WHERE game = ? ORDER BY rowid", game))
        return int(new)

    def rewrite_events(self, game: int, records: list[Json]) -> None:
        """Only to name the players. Otherwise events are never changed."""
        rows = [(as_text(record), game, record["id"]) for record in records]
        with self._database.transaction() as connection:
            connection.executemany("UPDATE events SET record = ? WHERE game = ? AND id = ?", rows)

    def _picture(self, game: int, kind: str, name: str) -> bytes | None:
        rows = self._rows("SELECT content FROM pictures WHERE game = ? AND kind = ? AND name = ?", game, kind, name)
        return bytes(rows[0][0]) if rows else None

    def _add(self, game: int, pictures: list[tuple[str, str, bytes]]) -> None:
        for first in range(0, len(pictures), FRAMES_AT_ONCE):
            rows = [(game, *picture) for picture in pictures[first : first + FRAMES_AT_ONCE]]
            with self._database.transaction() as connection:
                connection.executemany("REPLACE INTO pictures VALUES (?, ?, ?, ?)", rows)
