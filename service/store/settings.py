"""What is remembered between runs, such as the camera and the last set-up."""

import json
from contextlib import suppress
from typing import Any

from cardref.engine.errors import InputError
from cardref.service.store.database import Database
from cardref.service.store.records import as_text


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> Any:
        rows = self._database.rows("SELECT value FROM settings WHERE name = ?", name)
        return json.loads(rows[0][0]) if rows else None

    def recalled(self, name: str) -> Any:
        """A setting that play can do without, so None if the disk fails."""
        with suppress(InputError):
            return self.get(name)

    def remember(self, name: str, value: object) -> None:
        """Keep a setting, unless the disk fails."""
        with suppress(InputError):
            self._database.rows("REPLACE INTO settings VALUES (?, ?)", name, as_text(value))
