"""Each player's practice."""

import json

from cardref.service.store.database import Database
from cardref.service.store.records import Json, as_text


class Runs:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def keep(self, key: str, player: str, run: Json) -> None:
        self._rows("REPLACE INTO runs VALUES (?, ?, ?)", key, player, as_text(run))

    def of(self, player: str) -> list[Json]:
        """The oldest first."""
        rows = self._rows("SELECT record FROM runs WHERE player = ? ORDER BY rowid", player)
        return [json.loads(run) for (run,) in rows]

    def players(self) -> list[str]:
        """Whoever practised last is first."""
        return [name for (name,) in self._rows("SELECT player FROM runs GROUP BY player ORDER BY max(rowid) DESC")]
