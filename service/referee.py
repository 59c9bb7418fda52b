"""The loop that recordings, cameras and the demo all go through: frame, observation, events, verdicts."""

from collections.abc import Iterable
from functools import cache
from math import inf
from typing import Any

from cardref.datasets.deck import Deck
from cardref.datasets.teaching import catalogue_of
from cardref.engine.errors import InputError
from cardref.engine.events import Event, Interrupted, Started
from cardref.engine.log import Log
from cardref.engine.rules import Rules
from cardref.engine.verdicts import Verdict
from cardref.engine.words import words
from cardref.models import WEIGHTS, eight_bit
from cardref.service.card_finder import card_finder
from cardref.service.games import find_game
from cardref.vision.capture.sources import Frame
from cardref.vision.finding.segmenter import Segmenter
from cardref.vision.moves.ledger import EARLIEST_S
from cardref.vision.observation import Observation
from cardref.vision.reading.reader import Reader
from cardref.vision.tracking.sight import Sight
from cardref.vision.tracking.table import Models
from cardref.vision.watchers.watcher import Watcher


@cache
def models() -> Models:
    return Models(Segmenter(eight_bit(WEIGHTS["segmenter"])), card_finder())


def check_deck(deck: Deck, rules: type[Rules]) -> None:
    if deck.game not in (None, rules.deck_game):
        its_game = deck.holds.title
        raise InputError(words("deck.for-another-game", deck=deck.title, its_game=its_game, game=rules.title))


class Referee:
    def __init__(
        self, started: Started, deck: Deck, earlier: Iterable[Event] = (), reader: Reader | None = None
    ) -> None:
        """To follow saved observations, give the `reader` that has their cards' pictures."""
        self.game = find_game(started.game)
        check_deck(deck, self.game.rules)
        self.log = Log(self.game.rules, started, earlier)
        self.reader = reader or Reader(catalogue_of(deck))
        self.catalogue = self.reader.catalogue
        self.sight = Sight(models(), self.reader, started.centre if self.game.rules.races_by_hand else None)
        self.watcher: Watcher[Any] | None = None
        self.t = max(event.t for event in self.log.events)  # of the latest frame
        self.paused = False
        self._was_paused = False

    def see(self, frame: Frame) -> bool:
        """Take in the next frame. Returns whether anything was logged."""
        if frame.t <= self.log.state.started.t > 0:  # taken before this game began
            return False
        self.t = frame.t
        if self.paused:
            self.pass_over(frame)
            return False
        seen = self.sight.update(frame)
        return seen is not None and self.follow(seen, self.sight.blind_s)

    def pass_over(self, frame: Frame) -> None:
        """Let a frame go by unseen because the players have stopped, so that the gap raises no question."""
        self._was_paused = True
        if frame.new_view:
            self.sight.forget()

    def follow(self, seen: Observation, blind_s: float = 0) -> bool:
        """Take in an observation, which may be a saved one, that comes after so long unseen."""
        self.t, logged = seen.t, len(self.log.events)
        if blind_s:
            self.log.add(Interrupted(t=seen.t, seconds=blind_s, quiet=self._was_paused))
        self._was_paused = False
        if seen.is_first or not self.watcher:
            self.watcher = self.game.watcher(self.reader, seen, self.log)
        self.watcher.see(seen)
        return len(self.log.events) > logged

    @property
    def settled_until(self) -> float:
        """The camera will not add, change or withdraw an event that starts before this."""
        return self.watcher.ledger.horizon - EARLIEST_S if self.watcher else -inf

    def judge(self, frames: Iterable[Frame]) -> list[Verdict]:
        """Every verdict of a whole recording, and then the standings."""
        for frame in frames:
            self.see(frame)
        return [*self.log.verdicts(), self.log.standings(self.t)]
