"""Writes games to disk, and holds on to each one that the disk has refused until it is taken."""

from cardref.engine.errors import InputError
from cardref.engine.words import Words
from cardref.service.store.games import Games
from cardref.service.table.modes import Playing


class Saver:
    def __init__(self, games: Games) -> None:
        self._games = games
        self.waiting: list[Playing] = []
        self.trouble: Words | None = None

    def save(self, changed: Playing | None) -> None:
        if changed and changed not in self.waiting:
            self.waiting.append(changed)
        for game in list(self.waiting):
            try:
                game.play.save(self._games)
            except InputError as error:
                self.trouble = error.words
                continue
            self.waiting.remove(game)
            if not self.waiting:
                self.trouble = None
