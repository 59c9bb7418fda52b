"""The loop that recordings, cameras and the demo all go through: frame, view, events, verdicts."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from cardref.datasets.deck import Deck
from cardref.datasets.teaching import catalogue_of
from cardref.engine.errors import InputError
from cardref.engine.events import Started
from cardref.engine.log import Log
from cardref.engine.verdicts import Verdict
from cardref.models import WEIGHTS
from cardref.service.games import find_game
from cardref.vision.cards import CardFinder
from cardref.vision.detector import Detector
from cardref.vision.sources import Frame
from cardref.vision.table import Table
from cardref.vision.view import TableView
from cardref.vision.watchers.watcher import Watcher


@cache
def card_finder() -> CardFinder:
    return CardFinder(Detector(WEIGHTS))


class Referee:
    def __init__(self, started: Started, deck: Deck) -> None:
        self.game = find_game(started.game)
        if deck.game not in (None, self.game.rules.deck_game):
            raise InputError(
                f"{deck.name} is a deck for {deck.game}, not for {started.game}. Choose another deck, or none."
            )
        self.log = Log(self.game.rules, started)
        self.catalogue = catalogue_of(deck)
        self.watcher: Watcher[Any] | None = None
        self.view: TableView | None = None
        self._finder = card_finder()
        self._table: Table | None = None

    @property
    def t(self) -> float:
        return self.view.t if self.view else self.log.state.started.t

    def see(self, frame: Frame) -> bool:
        """Take in the next frame. Returns whether anything was logged."""
        if frame.t <= self.log.state.started.t > 0:  # taken before this game began
            return False
        if self._table is None or self._table.shape != frame.picture.shape:
            self._table = Table(self._finder, frame)
        self.view = self._table.update(frame)
        self.watcher = self.watcher or self.game.watcher(self.catalogue, self.view, self.log.state)
        return bool([self.log.add(event) for event in list(self.watcher.watch(self.view, self.log.state))])

    def judge(self, frames: Iterable[Frame]) -> list[Verdict]:
        """Every verdict of a whole recording, and then the standings."""
        for frame in frames:
            self.see(frame)
        return [*self.log.verdicts(), self.log.standings(self.t)]
