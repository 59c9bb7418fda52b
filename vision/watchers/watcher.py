"""What every watcher has in common: it keeps the places, and logs the likeliest account of the clues that they give."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar, cast

import numpy as np

from cardref.engine.events import Counted, Event, Interrupted
from cardref.engine.log import Log
from cardref.engine.rules import Rules
from cardref.engine.verdicts import Verdict
from cardref.engine.words import Words, words
from cardref.vision.geometry import Picture, Points
from cardref.vision.moves.blindness import Blindness
from cardref.vision.moves.clues import CLOSE, CONTRADICTED, REPAIR_ONLY, Clue, Option
from cardref.vision.moves.explaining import Finding
from cardref.vision.moves.ledger import UNEXPLAINED, Ledger
from cardref.vision.moves.places import KEPT_AT_A_PLACE, Move, Places
from cardref.vision.moves.roles import Layout, estimate_owners, estimate_roles
from cardref.vision.moves.seating import Seating, likeliest
from cardref.vision.moves.trails import Trails
from cardref.vision.moves.unread import Unread
from cardref.vision.observation import Observation
from cardref.vision.reading.reader import Reader
from cardref.vision.tracking.plane import FLAT_TILT

TOO_FLAT = words("watchers.too-flat")
NO_CARDS = words("watchers.no-cards")
KEPT_PICTURES = 60  # a misread card is corrected within a few turns, or not at all
THINKING_S, WAITING_S = 0.3, 0.06  # between second thoughts while no card moves, and while a verdict is held back
FOUL_WAIT_S, LONGEST_FOUL_WAIT_S = 0.6, 1.6  # for a card that is in the air, and for one that is under a hand
BEFORE_A_FOUL_S = 1.0  # in which a hand may have laid a card that clears the accused, and that is still unread
QUIET_S = 2.0  # with no move, after which the table is held against the counts

R = TypeVar("R", bound=Rules)


class Watcher(ABC, Generic[R]):
    kept_at_a_place: ClassVar[int] = KEPT_AT_A_PLACE  # moves

    def __init__(self, reader: Reader, first: Observation, log: Log) -> None:
        self.reader, self.log, self.began = reader, log, first.t
        self.seating = Seating(log.state.started, first.size)
        self.trails = Trails(self.seating, first)
        self.places = Places(self.trails, self.kept_at_a_place)
        self.ledger, self._unread = Ledger(log, first.t), Unread(self.trails)
        self._blindness = Blindness(self.places, self.seating)
        self.pictures: dict[float, Picture] = {}  # the cards named lately, by the time of their event
        self._is_first = all(event.entered for event in log.events[1:])  # no camera has seen this game yet
        self._thought, self._is_waiting = -np.inf, False
        self.miscount: Counted | None = None  # what the table has shown instead of the state's counts

    @property
    def state(self) -> R:
        return cast(R, self.log.state)

    @property
    def latest(self) -> Observation:
        return self.trails.latest

    @property
    def recent(self) -> list[Move]:
        """The moves that are still open to second thoughts."""
        return [move for move in self.places.moves if move.t >= self.ledger.horizon]

    def see(self, seen: Observation) -> None:
        """Log what an observation shows to have happened, and put right what it shows to have been misjudged."""
        self.seating.to_plan = seen.to_plan
        self.trails.update(seen)
        if has_moved := self.places.update(seen):
            layout = self.layout()
            estimate_roles(self.places.all, layout, self.seating)
            if not self.seating.pinned and (middle := self.middle()) is not None:
                self.seating.middle = middle
            estimate_owners(self.places.all, layout, self.seating)
            self.moved()
        is_due = seen.t >= self._thought + (WAITING_S if self._is_waiting else THINKING_S)
        if not (self.follow(seen) or has_moved or is_due):
            return
        self._thought = seen.t
        self._unread.update(seen)
        missed = self._blindness.update(self.state.ended is not None or self.are_cards_in_sight())
        if missed and not self.state.approximate:
            self.log.add(missed)
        findings = self.ledger.explain([*self.clues(), *self._common_clues(seen)], seen.t)
        waiting = [finding.event.start for finding in findings if finding.event and self._must_wait(finding, seen)]
        self._is_waiting = bool(waiting)
        self.ledger.write(findings, seen.t, min(waiting, default=np.inf), self.doubted)

    def _must_wait(self, finding: Finding, seen: Observation) -> bool:
        """Nobody is accused while a card that could clear them may yet be read."""
        if self.ledger.is_logged(finding) or not (finding.event and finding.is_foul):
            return not (finding.clue.is_ripe or self.ledger.is_logged(finding))
        t = finding.event.t
        accused = getattr(finding.event, "player", None)
        stops = self.trails.reaches(t - BEFORE_A_FOUL_S, t + FOUL_WAIT_S)
        stops = [stop for stop in stops if stop.start < t or self.seating.owner(stop.hand) != accused]
        is_hidden = any(stop.is_at(place.card) and place.seen < stop.end for place in self.places.all for stop in stops)
        return seen.t < t + (LONGEST_FOUL_WAIT_S if is_hidden else FOUL_WAIT_S) or not finding.clue.is_ripe

    def _common_clues(self, seen: Observation) -> Iterator[Clue]:
        if self._is_first and self.began >= self.ledger.horizon:
            cost = self.under_way([move for move in self.places.moves if move.is_found])
            joined = Option(Interrupted(t=self.began, seconds=0, joined=True), max(cost, 0))
            yield Clue("joined", self.began, [Option(None, max(-cost, 0)), joined])
        for spot in self._unread.laid(self.places.all):
            repairs = [
                Option(event, UNEXPLAINED + CLOSE) for event in self.plays(spot.t, spot.centre, likeliest(spot.hands))
            ]
            if repairs:
                yield Clue(spot, spot.t, [Option(None, UNEXPLAINED), *repairs])
        yield from self._miscounts(seen)

    def _miscounts(self, seen: Observation) -> Iterator[Clue]:
        counted = None if self.state.confirmed else self.count()
        if counted is None:
            self.miscount = None
        elif self.miscount is None:
            self.miscount = replace(counted, t=seen.t)
        if counts := self.miscount:
            is_quiet = not self.places.moves or seen.t > self.places.moves[-1].t + QUIET_S
            options = [Option(None, UNEXPLAINED), Option(counts, REPAIR_ONLY)]
            yield Clue(("count", counts.t), counts.t, options, is_ripe=is_quiet or seen.t > counts.t + 2 * QUIET_S)

    def look_closely(self, move: Move, is_read: bool) -> None:
        """Have a card that is in doubt read again, and keep its picture in case people correct its name."""
        if move.after and not is_read:
            self.reader.doubted.add(move.after)
        if move.after and move.t not in self.pictures and (flat := self.reader.flat(move.after)) is not None:
            self.pictures = dict([*self.pictures.items(), (move.t, flat)][-KEPT_PICTURES:])

    @abstractmethod
    def layout(self) -> Layout: ...

    @abstractmethod
    def clues(self) -> Iterable[Clue]:
        """What the recent moves may mean in this game. The option that is usually right comes first."""

    @abstractmethod
    def doubted(self, finding: Finding, event: Event) -> Event:
        """The event as one that the rules will ask about."""

    @abstractmethod
    def plays(self, t: float, at: Points, player: str) -> Iterable[Event]:
        """What a player may have done in putting down a card that cannot be read, if any belongs there."""

    def follow(self, seen: Observation) -> bool:
        """Take in what is neither a card nor a hand. Returns whether there is a new clue."""
        return False

    def moved(self) -> None:
        """A place has changed, and the roles have been estimated again."""

    def middle(self) -> Points | None:
        """Of the table, if the places show it."""
        return None

    def are_cards_in_sight(self) -> bool:
        """Whether those show that must lie on the table for anyone to play."""
        return any(card.sure and not card.shows_back for card in self.latest.cards)

    def under_way(self, found: list[Move]) -> float:
        """The cost of play having begun already, going by the cards that lay there at the start. Negative if it had."""
        return CONTRADICTED

    def count(self) -> Counted | None:
        """The likeliest counts, if the table plainly disagrees with the state's."""
        return None

    def hindrance(self) -> Words | None:
        """What it knows that it cannot judge, for the screens."""
        if self._blindness.is_missing_play:
            return NO_CARDS
        return TOO_FLAT if self.latest.tilt >= FLAT_TILT else None

    def corrected(self, event: Event) -> Event:
        """People have entered this in the place of what was seen. Returns it with whatever follows from their word."""
        return event

    def exhibit(self, verdict: Verdict) -> Picture | None:
        """The picture that goes with a verdict that has an `exhibit`."""
        return None
