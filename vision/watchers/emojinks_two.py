"""Watches Emojinks game two: cards leave the players' stacks and land on the centre piles."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf, sqrt
from weakref import WeakKeyDictionary

import numpy as np

from cardref.engine.emojinks_two import Challenge, EmojinksTwo, Placed
from cardref.engine.events import Counted, Event
from cardref.engine.log import Log
from cardref.engine.verdicts import Verdict
from cardref.vision.geometry import Picture, Points
from cardref.vision.moves.explaining import Clue, Finding, Option, options_for
from cardref.vision.moves.places import Move
from cardref.vision.moves.roles import Layout, Role, Use
from cardref.vision.observation import Observation
from cardref.vision.reading.matching import side_by_side
from cardref.vision.reading.reader import Reader
from cardref.vision.watchers.rounds import CENTRE, CLUTTER, NO_CARD
from cardref.vision.watchers.watcher import Watcher

STACK = "stack"
CARRYING_S = 2.0  # from a card's leaving its stack to its landing, unless it is held
KEPT_EXHIBITS = 30  # only a player's last card can be challenged


class EmojinksTwoWatcher(Watcher[EmojinksTwo]):
    def __init__(self, reader: Reader, first: Observation, log: Log) -> None:
        super().__init__(reader, first, log)
        self._placements: WeakKeyDictionary[Move, Placed] = WeakKeyDictionary()
        self._exhibits: dict[float, Picture] = {}  # each card and the one that it covered, by when it landed

    def layout(self) -> Layout:
        count = len(self.state.players)
        roles = {
            CENTRE: Role(uses=NO_CARD | {Use.BARED: 2}, distances=(0, 0.5 * sqrt(count)), most=count),
            STACK: Role(cost=0.5, uses=NO_CARD, distances=(1.7, inf), most=count),
            "clutter": CLUTTER,
        }
        return Layout(roles, {(STACK, CENTRE): 0, (CENTRE, STACK): 2.5, (CENTRE, CENTRE): 2, (STACK, STACK): 2})

    def middle(self) -> Points | None:
        piles = [place.centre for place in self.places.of(CENTRE) if place.top]
        return np.mean(piles, axis=0) if len(piles) == len(self.state.players) else None

    def clues(self) -> Iterator[Clue]:
        for move in self.recent:
            if move.is_found or move.is_nudge or move.is_undone:
                continue
            if move.place.role == CENTRE and self._is_placement(move):
                yield self._landing(move)
            elif move.place.role == STACK and self._is_unseen_since(move):
                yield self._leaving(move)

    def _is_placement(self, move: Move) -> bool:
        """A card on bare table is being dealt, unless every pile is there already and it has missed one."""
        others = [place for place in self.places.of(CENTRE) if place is not move.place and place.top]
        is_late = len([place for place in others if place.moves[0].t < move.t]) >= len(self.state.players)
        is_new = move.after is not None and move.after.has_symbols and not (move.source and move.source.role == CENTRE)
        return is_new and (move.before is not None or (is_late and move.source is not None))

    def _landing(self, move: Move) -> Clue:
        """The stack that a card was seen on says whose it is. Failing that, the hand does, and a stack that changed."""
        placed = self._placements[move] = self._placements.get(move) or self._with_symbol(move)
        if move.source:
            costs, nothing = move.source.owners, 10
        else:
            costs = {name: move.hands.get(name, 0) + self._stack_cost(name, move.t) for name in self.state.players}
            nothing = 4 if move.hands else 1
        return Clue(
            move, move.t, [*options_for(costs, lambda name: replace(placed, player=name)), Option(None, nothing)]
        )

    def _with_symbol(self, move: Move) -> Placed:
        """A placement by nobody yet, with what its card shares with the one that it covered."""
        placed = Placed(t=move.t, player="")
        if not (move.after and move.before and move.before.has_symbols):
            return placed
        pair = self.reader.pair(move.after, move.before)
        self.reader.remember(move.before)
        if not (pair.shared and pair.sure):
            return placed
        self._exhibits = dict(
            [*self._exhibits.items(), (move.t, side_by_side(pair.cards, pair.shared))][-KEPT_EXHIBITS:]
        )
        return replace(placed, points=pair.points, symbol=pair.symbol.name if pair.symbol.sure else None)

    def _stack_cost(self, player: str, t: float) -> float:
        """Of a card that was never seen on any stack being this player's."""
        stacks = [place for place in self.places.of(STACK, player) if place.top]
        changes = [move for place in stacks for move in place.moves if abs(move.t - t) < CARRYING_S]
        if any(self._is_unseen_since(move) and not move.is_nudge for move in changes):
            return 0
        return 3 if any(place.seen > t and place.card.landed < t - CARRYING_S for place in stacks) else 1

    def _is_unseen_since(self, move: Move) -> bool:
        """Whether the card that was on a stack has left it and not shown anywhere."""
        card = move.before
        return card is not None and card.has_symbols and not self.places.landing(card, move.place, move.t - CARRYING_S)

    def _leaving(self, move: Move) -> Clue:
        """A card has left a stack. If its hand then stopped at a pile that was soon covered, it lies buried there."""
        player, start, end = move.place.owner, move.t - 0.5, move.t + CARRYING_S
        covered = [one for one in self.recent if one.place.role == CENTRE and start < one.t < end]
        stops = [stop for one in covered for stop in self.trails.stops_at(one.place.card, start, one.t)]
        landed = next((stop.start for stop in stops if self.seating.owner(stop.hand) == player), None)

        def uncounted(state: EmojinksTwo) -> float:
            return 0 if any(one.player == player and one.t > start for one in state.placed.values()) else 3

        options = [Option(None)]
        if landed is not None:
            options = [Option(None, strain=uncounted), Option(Placed(t=landed, player=player), 2)]
        return Clue(move, end, options, is_ripe=self.latest.t >= end)

    def doubted(self, finding: Finding, event: Event) -> Event:
        return replace(event, sure=False) if isinstance(event, Placed) else event

    def plays(self, t: float, at: Points, player: str) -> list[Event]:
        return [Placed(t=t, player=player)] if self.places.is_near(at, CENTRE, 1) else []

    def count(self) -> Counted | None:
        """A stack that went with the card that was placed from it has run out. Any other may be in a hand."""
        for place in self.places.of(STACK):
            last, player = place.moves[-1], place.owner
            landing = last.before and not last.after and self.places.landing(last.before, place, last.t - CARRYING_S)
            is_last = landing and landing.t < last.t + CARRYING_S and landing.t == self._last_placed(player)
            if is_last and self.state.left[player]:
                return Counted(cards=self.state.standings() | {player: 0})
        return None

    def _last_placed(self, player: str) -> float | None:
        return max((one.t for one in self.state.placed.values() if one.player == player), default=None)

    def exhibit(self, verdict: Verdict) -> Picture | None:
        return self._exhibits.get(verdict.exhibit) if isinstance(verdict, Challenge) else None
