"""Watches Emojinks game one: two cards come to the centre, and go to a score pile or under the draw pile."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

import numpy as np

from cardref.engine.emojinks_one import EmojinksOne, PairDealt, PairTaken
from cardref.engine.events import Counted, Event
from cardref.engine.log import Log
from cardref.vision.geometry import Points, length
from cardref.vision.moves.explaining import CONTRADICTED, REPAIR_ONLY, Clue, Finding, Option
from cardref.vision.moves.ledger import UNEXPLAINED
from cardref.vision.moves.places import Move
from cardref.vision.moves.roles import Layout
from cardref.vision.moves.seating import Costs
from cardref.vision.observation import Observation
from cardref.vision.reading.reader import Pair, Reader
from cardref.vision.watchers.rounds import CENTRE, DRAW, LAYOUT, PILE, Round, rounds
from cardref.vision.watchers.watcher import Watcher

LANDING_WAIT_S = 1.6  # for a lifted pair to turn up on a pile, if its hand is not seen to stop elsewhere
LATEST_LANDING_S = 4.0
CARRIED_OFF = 1.2  # card sizes from the centre, from which a hand shows where it is going
KEPT_PAIRS = 4


class EmojinksOneWatcher(Watcher[EmojinksOne]):
    def __init__(self, reader: Reader, first: Observation, log: Log) -> None:
        super().__init__(reader, first, log)
        self.pairs: dict[float, Pair] = {}  # the last few, by the time of their deal
        self._open = self.state.round  # from before this watcher began
        self._carried: dict[Move, tuple[Costs, bool]] = {}

    def layout(self) -> Layout:
        return LAYOUT

    def middle(self) -> Points | None:
        dealt = [round.cards for round in rounds(self.places.moves) if not round.deal.is_found]
        return np.median([(a.centre + b.centre) / 2 for a, b in dealt[-3:]], axis=0) if len(dealt) > 1 else None

    def under_way(self, found: list[Move]) -> float:
        has_begun = any(map(_is_on_a_pile, found)) and not any(self.state.head_start.values())
        return -CONTRADICTED if has_begun else CONTRADICTED

    def clues(self) -> Iterator[Clue]:
        found = rounds(self.places.moves)
        for round in found:
            if round.deal.t >= self.ledger.horizon:
                yield self._deal(round)
            if round.is_over and (last := max(round.left.values(), key=lambda move: move.t)).t >= self.ledger.horizon:
                yield self._take(round, last)
        for move in self.recent:
            is_from_centre = move.source is not None and move.source.role == CENTRE
            is_followed = any(round.holds(move.after) for round in found)
            if move.place.role == PILE and not (move.is_found or is_followed) and (is_from_centre or self._open):
                yield self._unseen_round(move)

    def _deal(self, round: Round) -> Clue:
        t, pair = round.deal.t, self.reader.pair(*round.cards)
        if not pair.sure:
            self.reader.doubted.update(round.cards)
        is_named_surely = pair.symbol.sure or not pair.symbol.name
        dealt = PairDealt(t=t, points=pair.points, symbol=pair.symbol.name, sure=pair.sure and is_named_surely)
        is_logged = round.deal.is_found and self._open is not None and self._may_be(self._open.dealt, dealt, round)
        self.pairs[self._open.dealt.t if self._open and is_logged else t] = pair
        self.pairs = dict(sorted(self.pairs.items())[-KEPT_PAIRS:])
        return Clue(("deal", round.deal), t, [Option(None if is_logged else dealt)])

    def _may_be(self, logged: PairDealt, dealt: PairDealt, round: Round) -> bool:
        """Whether a pair that was found on the table is the one that was open, though the camera may have moved."""
        if logged.symbol or dealt.symbol or not (logged.points and dealt.points):
            return logged.symbol == dealt.symbol
        near = 0.1 * round.cards[0].outline.moved(self.latest.to_frame).size
        return self.began < logged.t + 60 or max(map(dist, logged.points, dealt.points)) < near

    def _take(self, round: Round, last: Move) -> Clue:
        """Where the pair lands says whose it is. If that is not seen, the hand that carried it does."""
        for card in round.cards:
            self.reader.remember(card)
        later = [move for move in self.places.moves if last.t - 1 < move.t < last.t + LATEST_LANDING_S]
        piles = [move for move in later if move.place.role in (PILE, DRAW) and move.after and not move.is_nudge]
        landing = next((move for move in piles if round.holds(move.after)), None)
        costs: dict[str | None, float]
        if landing and landing.place.role == PILE:
            costs, is_ripe = {**landing.place.owners, None: 8}, True
        elif landing:
            costs, is_ripe = {None: 0}, True
        else:
            costs, is_ripe = self._by_the_hand(round, last, piles)
        ranked = sorted(costs, key=lambda name: costs[name])
        options = [Option(PairTaken(t=last.t, player=name), costs[name]) for name in ranked]
        return Clue(("take", round.deal), last.t, options, is_ripe)

    def _by_the_hand(self, round: Round, lift: Move, changes: list[Move]) -> tuple[dict[str | None, float], bool]:
        """The cost of each player's having a pair that has not been seen to land, and of a tie."""
        now = self.latest.t
        if now < lift.t + LANDING_WAIT_S + 0.5 or lift not in self._carried:
            self._carried = dict(list(self._carried.items())[-KEPT_PAIRS:]) | {lift: self._carrying(round, lift)}
        towards, stopped_at_draw = self._carried[lift]
        soon = [move for move in changes if move.place.role == PILE and lift.t < move.t < lift.t + LANDING_WAIT_S]
        if soon:  # it was not recognised there
            return {**soon[0].place.owners, None: 3}, True
        costs: dict[str | None, float] = {None: 0 if stopped_at_draw else 3}
        for name, cost in towards.items():
            is_unchanged = any(place.top and place.seen > lift.t + 1 for place in self.places.of(PILE, name))
            costs[name] = cost + (6 if is_unchanged else 2 if stopped_at_draw else 1)
        return costs, now >= lift.t + LANDING_WAIT_S

    def _carrying(self, round: Round, lift: Move) -> tuple[Costs, bool]:
        """Towards whom a pair was carried, and whether it stopped at the draw pile."""
        size = lift.place.card.outline.size
        end = self.trails.carried_to([lift.before or lift.place.card, *round.cards], lift.t, LANDING_WAIT_S)
        draws = [place.card for place in self.places.of(DRAW)]
        was_handled = any(self.trails.stops_at(card, lift.t, lift.t + 0.7) for card in draws)
        is_far = length(end - self.seating.middle) > CARRIED_OFF * size
        towards = self.seating.whose_place(end) if is_far else lift.hands or dict.fromkeys(self.seating.players, 0)
        is_there = any(length(end - card.centre) < (1.8 if was_handled else 1.2) * size for card in draws)
        return towards, is_there or (was_handled and not is_far)

    def _unseen_round(self, move: Move) -> Clue:
        """A pair has landed on a pile, and was not seen whole in the centre."""
        taken = PairTaken(t=move.t, player=move.place.owner)
        is_first = self._open is not None and move.t < self.began + LATEST_LANDING_S
        if is_first:  # it was in the air when this watcher began
            return Clue(move, move.t, [Option(taken)])
        is_from_centre = move.source is not None and move.source.role == CENTRE
        return Clue(move, move.t, [Option(None, UNEXPLAINED if is_from_centre else 0), Option(taken, REPAIR_ONLY)])

    def doubted(self, finding: Finding, event: Event) -> Event:
        return replace(event, sure=False) if isinstance(event, PairTaken) else event

    def plays(self, t: float, at: Points, player: str) -> list[Event]:
        is_central = (
            self.places.is_near(at, CENTRE, 1.5) or length(at - self.seating.middle) < min(self.latest.size) / 4
        )
        return [PairDealt(t=t)] if is_central and not self.state.round else []

    def count(self) -> Counted | None:
        """The game is over when the draw pile has gone and the centre is clear."""
        draw, cards = self.places.of(DRAW), [*self.places.of(DRAW), *self.places.of(CENTRE)]
        is_over = bool(draw) and not any(place.top for place in cards) and self.state.last and not self.state.round
        return Counted(cards=self.state.standings(), final=True) if is_over and self.state.ended is None else None


def _is_on_a_pile(move: Move) -> bool:
    return move.place.role == PILE and move.after is not None and move.after.has_symbols and move.after.sure
