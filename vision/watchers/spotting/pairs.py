"""Watches a game of pairs: two cards come to the centre, and go to a score pile or under the draw pile."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from weakref import WeakKeyDictionary

import numpy as np

from cardref.engine.events import Counted, Event, Interrupted
from cardref.engine.log import Log
from cardref.engine.rules import LONG_BLINDNESS_S
from cardref.engine.spotting.events import PairDealt, PairTaken
from cardref.engine.spotting.pairs import TakingPairs
from cardref.vision.geometry import Points, length
from cardref.vision.moves.clues import CONTRADICTED, REPAIR_ONLY, Clue, Option, options_for
from cardref.vision.moves.explaining import Finding
from cardref.vision.moves.ledger import UNEXPLAINED
from cardref.vision.moves.places import Move
from cardref.vision.moves.roles import Layout
from cardref.vision.moves.seating import Costs
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.reading.reader import Pair, Reader
from cardref.vision.watchers.rounds import CENTRE, DRAW, LAYOUT, PILE, Round, rounds
from cardref.vision.watchers.watcher import Watcher

LANDING_WAIT_S = 1.6  # for a lifted pair to turn up on a pile, if its hand is not seen to stop elsewhere
LATEST_LANDING_S = 4.0
CARRIED_OFF = 1.2  # card sizes from the centre, from which a hand shows where it is going
KEPT_PAIRS = 4
KEPT_DEALS = 3  # that show where the middle is
SEEN_TO_LEAVE_S = 1.0  # by which a pair may be seen to land before its place is seen bare
LOOKED_AT_S = 1.0  # after a pair has gone, from which a pile in plain view would show that it has changed
LAST_LOOK_S = LANDING_WAIT_S + 0.5  # after which nothing more is learnt of where a pair was carried
TO_THE_DRAW_PILE_S = 0.7  # in which a tied pair gets there
# Card sizes.
SAME_SPOT = 0.1
AT_THE_DRAW_PILE, NEAR_THE_DRAW_PILE = 1.2, 1.8  # the second is enough if a hand stopped there too
IN_THE_CENTRE = 1.5
# The costs of a tie.
LANDED_ON_A_PILE = 8.0  # one of its own cards did
NO_SIGN_OF_A_TIE = 3.0
# The costs of a player's having a pair that was not seen to land.
PILE_UNCHANGED, WENT_TO_THE_DRAW_PILE, UNSEEN_LANDING = 6.0, 2.0, 1.0


class PairsWatcher(Watcher[TakingPairs]):
    def __init__(self, reader: Reader, first: Observation, log: Log) -> None:
        super().__init__(reader, first, log)
        self.pairs: dict[float, Pair] = {}  # the last few, by the time of their deal
        self._open = self.state.round.dealt if self.state.round else None  # from before this watcher began
        self._carried: WeakKeyDictionary[Move, tuple[Costs, bool]] = WeakKeyDictionary()

    def layout(self) -> Layout:
        return LAYOUT

    def middle(self) -> Points | None:
        dealt = [round.cards for round in rounds(self.places.moves) if not round.deal.is_found]
        middles = [(a.centre + b.centre) / 2 for a, b in dealt[-KEPT_DEALS:]]
        return np.median(middles, axis=0) if len(middles) > 1 else None

    def under_way(self, found: list[Move]) -> float:
        has_begun = any(map(_is_on_a_pile, found)) and not any(self.state.head_start.values())
        return -CONTRADICTED if has_begun else CONTRADICTED

    def clues(self) -> Iterator[Clue]:
        found = rounds(self.places.moves)
        for round in found:
            if round.deal.t >= self.ledger.horizon:
                yield self._deal(round)
            if round.is_over and round.lift.t >= self.ledger.horizon:
                yield self._take(round)
        for move in self.recent:
            if move.place.role == PILE and not move.is_found and not any(round.holds(move.after) for round in found):
                yield from self._unseen_round(move)

    def _deal(self, round: Round) -> Clue:
        t, pair = round.deal.t, self.reader.pair(*round.cards)
        if not pair.sure:
            self.reader.doubted.update(round.cards)
        is_named_surely = pair.symbol.sure or not pair.symbol.name
        dealt = PairDealt(t=t, points=pair.points, symbol=pair.symbol.name, sure=pair.sure and is_named_surely)
        logged = self._open if round.deal.is_found and self._was_open(dealt, round.cards[0]) else None
        self.pairs = dict(sorted((self.pairs | {logged.t if logged else t: pair}).items())[-KEPT_PAIRS:])
        return Clue(("deal", round.deal), t, [Option(None if logged else dealt)])

    def _was_open(self, dealt: PairDealt, card: RestingCard) -> bool:
        """Whether a pair that was found on the table is the one that the log has. The camera may have been changed."""
        logged = self._open
        if logged is None or logged.symbol or dealt.symbol or not (logged.points and dealt.points):
            return logged is not None and logged.symbol == dealt.symbol
        gaps = [event.seconds for event in self.log.since(logged.t) if isinstance(event, Interrupted)]
        near = SAME_SPOT * card.outline.moved(self.latest.to_frame).size
        return sum(gaps) < LONG_BLINDNESS_S or max(map(dist, logged.points, dealt.points)) < near

    def _take(self, round: Round) -> Clue:
        """Where the pair lands says whose it is. If that is not seen, the way that it was carried does."""
        for card in round.cards:
            self.reader.remember(card)
        t = round.lift.t
        faces = self.places.faces_between(t - SEEN_TO_LEAVE_S, t + LATEST_LANDING_S)
        later = [move for move in faces if move.place.role != CENTRE]
        known = [move for move in later if round.holds(move.after)]
        soon = [move for move in later if move.place.role == PILE and t < move.t < t + LANDING_WAIT_S]
        if known and known[0].place.role == DRAW:
            return Clue(("take", round.deal), t, [Option(PairTaken(t=t, player=None))])
        landing = next(iter(known + soon), None)
        if landing:
            players, tie = landing.place.owners, LANDED_ON_A_PILE if known else NO_SIGN_OF_A_TIE
        else:
            players, tie = self._unlanded(round)
        options = [
            *options_for(players, lambda name: PairTaken(t=t, player=name)),
            Option(PairTaken(t=t, player=None), tie),
        ]
        is_ripe = landing is not None or self.latest.t >= t + LANDING_WAIT_S
        return Clue(("take", round.deal), t, sorted(options, key=lambda option: option.cost), is_ripe)

    def _unlanded(self, round: Round) -> tuple[Costs, float]:
        """The cost of each player's having a pair, and of a tie. Nobody whose pile lies unchanged has it."""
        lift = round.lift
        if self.latest.t < lift.t + LAST_LOOK_S or lift not in self._carried:
            self._carried[lift] = self._carrying(round)
        towards, went_to_draw = self._carried[lift]
        unchanged = {place.owner for place in self.places.of(PILE) if place.top and place.seen > lift.t + LOOKED_AT_S}
        unseen = WENT_TO_THE_DRAW_PILE if went_to_draw else UNSEEN_LANDING
        costs = {name: cost + (PILE_UNCHANGED if name in unchanged else unseen) for name, cost in towards.items()}
        return costs, 0 if went_to_draw else NO_SIGN_OF_A_TIE

    def _carrying(self, round: Round) -> tuple[Costs, bool]:
        """Towards whom a pair was carried, and whether it went to the draw pile."""
        lift, size = round.lift, round.cards[0].outline.size
        end = self.trails.carried_to([lift.before or lift.place.card, *round.cards], lift.t, LANDING_WAIT_S)
        draws = [place.card for place in self.places.of(DRAW)]
        was_handled = any(self.trails.stops_at(card, lift.t, lift.t + TO_THE_DRAW_PILE_S) for card in draws)
        is_far = length(end - self.seating.middle) > CARRIED_OFF * size
        towards = self.seating.whose_place(end) if is_far else lift.hands or dict.fromkeys(self.seating.players, 0)
        is_at_draw = self.places.is_near(end, DRAW, NEAR_THE_DRAW_PILE if was_handled else AT_THE_DRAW_PILE)
        return towards, is_at_draw or (was_handled and not is_far)

    def _unseen_round(self, move: Move) -> Iterator[Clue]:
        """A card has come to a pile, and was not seen in the centre with another."""
        taken = PairTaken(t=move.t, player=move.place.owner)
        if self._open and move.after and move.t < self.began + LANDING_WAIT_S:  # in the air when this watcher began
            yield Clue(move, move.t, [Option(taken)])
        elif move.source and move.source.role == CENTRE and move.source.moves[-1].t > move.t - LATEST_LANDING_S:
            yield Clue(move, move.t, [Option(None, UNEXPLAINED), Option(taken, REPAIR_ONLY)])

    def doubted(self, finding: Finding, event: Event) -> Event:
        return replace(event, sure=False) if isinstance(event, PairTaken) else event

    def plays(self, t: float, at: Points, player: str) -> list[Event]:
        is_in_the_middle_half = length(at - self.seating.middle) < min(self.latest.size) / 4
        is_central = is_in_the_middle_half or self.places.is_near(at, CENTRE, IN_THE_CENTRE)
        return [PairDealt(t=t)] if is_central and not self.state.round else []

    def count(self) -> Counted | None:
        """The game is over when the draw pile has gone and the centre is clear."""
        draw, cards = self.places.of(DRAW), [*self.places.of(DRAW), *self.places.of(CENTRE)]
        is_over = bool(draw) and not any(place.top for place in cards) and self.state.last and not self.state.round
        return Counted(cards={}, final=True) if is_over and self.state.ended is None else None


def _is_on_a_pile(move: Move) -> bool:
    return move.place.role == PILE and move.after is not None and move.after.has_symbols and move.after.sure
