"""The clips that people have kept, each by its game and its verdict's id."""

from cardref.service.store.database import Database


class Clips:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def kept(self, game: int) -> list[str]:
        """The ids of the verdicts, which may have been overruled since."""
        rows = self._rows("SELECT name FROM pictures WHERE game = ? AND kind = 'clip' ORDER BY rowid", game)
        return [verdict for (verdict,) in rows]

    def content(self, game: int, verdict: str) -> bytes | None:
        """Of one that is kept, or that was dropped while this referee has been running."""
        query = "SELECT content FROM pictures WHERE game = ? AND kind IN ('clip', 'dropped clip') AND name = ?"
        rows = self._rows(query, game, verdict)
        return bytes(rows[0][0]) if rows else None

    def keep(self, game: int, verdict: str, content: bytes) -> None:
        self._rows("REPLACE INTO pictures VALUES (?, 'clip', ?, ?)", game, verdict, content)

    def drop(self, game: int, verdict: str) -> None:
        """It can be kept again until `erase_dropped`."""
        query = "UPDATE OR REPLACE pictures SET kind = 'dropped clip' WHERE game = ? AND kind = 'clip' AND name = ?"
        self._rows(query, game, verdict)

    def erase_dropped(self) -> None:
        self._rows("DELETE FROM pictures WHERE kind = 'dropped clip'")
