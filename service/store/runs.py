"""Each player's practice. Names that differ only in case, or in how their letters are composed, are one player."""

import json
import unicodedata

from cardref.datasets.names import folded
from cardref.service.store.database import Database
from cardref.service.store.records import Json, as_text


class Runs:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def keep(self, key: str, player: str, run: Json) -> None:
        self._rows("REPLACE INTO runs VALUES (?, ?, ?)", key, player, as_text(run))

    def of(self, player: str) -> list[Json]:
        """The oldest first."""
        rows = self._rows("SELECT player, record FROM runs ORDER BY rowid")
        return [json.loads(run) for name, run in rows if folded(name) == folded(player.strip())]

    def players(self) -> list[str]:
        """Each as last spelt. Whoever practised last is first, and the guest, who has no name, is left out."""
        spellings: dict[str, str] = {}
        for (name,) in self._rows("SELECT player FROM runs WHERE player != '' ORDER BY rowid DESC"):
            spellings.setdefault(folded(name), unicodedata.normalize("NFC", name))
        return list(spellings.values())
