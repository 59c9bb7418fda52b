"""Watches any spotting game in which a card or a stack is carried: each journey of a card is a clue."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from cardref.engine.events import Counted, Event
from cardref.engine.log import Log
from cardref.engine.spotting.carrying import Carrying
from cardref.engine.spotting.description import Ending, Lot, Where
from cardref.engine.spotting.events import Challenge, Decided, MiddleTaken, Passed, Placed, Play
from cardref.engine.verdicts import Verdict
from cardref.vision.geometry import Picture, Points
from cardref.vision.moves.clues import CLOSE, CONTRADICTED, FOUL, NEEDLESS, Clue, Option, likeliest_first
from cardref.vision.moves.explaining import Finding
from cardref.vision.moves.places import ON_A_PILE, Move, is_same
from cardref.vision.moves.roles import Layout
from cardref.vision.moves.seating import likeliest
from cardref.vision.moves.trails import HANDLED_S
from cardref.vision.observation import Observation
from cardref.vision.reading.reader import Reader
from cardref.vision.watchers.rounds import CENTRE
from cardref.vision.watchers.spotting.deals import rings_dealt, stacks_dealt
from cardref.vision.watchers.spotting.journeys import CARRYING_S, TOGETHER_S, Journey, journeys
from cardref.vision.watchers.spotting.layout import RING, ROLE_OF, STACK, layout_of, middle_of_ring
from cardref.vision.watchers.spotting.suspects import Suspects
from cardref.vision.watchers.spotting.symbols import Symbols
from cardref.vision.watchers.watcher import QUIET_S, Watcher

# The costs of passing over a journey.
PLAIN = 10.0  # the same card was read at both ends
BARED = 8.0  # a place lies bare, which no misreading explains
HANDLED, UNHANDLED = 3.5, 1.0  # another card seems to lie at one end, with a hand there or none
NOT_THE_MIDDLE = FOUL + 2 * CLOSE  # the middle card shows on a pile: enough that its foul is called, not asked about
BURIED = 2.0  # the cost of a card's having landed unseen in the middle, under the next
EMPTY_HANDED = 4.0  # and of a stack's passing from or to a player who by the counts has none
RULED_OUT = 9.0  # options that cost more than this above the best are not tried
KEPT_MIDDLES = 25  # as each move showed it: about two rounds, so that no half-dealt ring misleads


class CarryingWatcher(Watcher[Carrying]):
    kept_at_a_place = 30  # one place sees every play, and many are open to second thoughts at once

    def __init__(self, reader: Reader, first: Observation, log: Log) -> None:
        super().__init__(reader, first, log)
        self._deal, self._move, self._layout = self.state.deal, self.state.move, layout_of(self.state)
        self._source, self._target = ROLE_OF[self._move.source], ROLE_OF[self._move.target]
        self._suspects = Suspects(self._move, self.places, self.seating)
        self._middles: deque[Points] = deque(maxlen=KEPT_MIDDLES)
        self._journeys: list[Journey] = []
        self.symbols = Symbols(self._move, self.places, self.seating, reader)

    def layout(self) -> Layout:
        return self._layout

    def middle(self) -> Points | None:
        if self._deal.ring is not Lot.NONE:
            places = [place for place in self.places.all if place.card.is_plain]
            if (middle := middle_of_ring(places, len(self.state.players))) is not None:
                self._middles.append(middle)
            return np.median(self._middles, axis=0) if self._middles else None
        piles = [place.centre for place in self.places.of(CENTRE) if place.top]
        is_whole = len(piles) == self._deal.in_the_middle(len(self.state.players))
        return np.mean(piles, axis=0) if piles and is_whole else None

    def are_cards_in_sight(self) -> bool:
        """Players may hold their own cards, except where there are no others."""
        faces = [place.role for place in self.places.all if place.top and place.top.has_symbols]
        shared = {self._source, ROLE_OF[self._move.matched_with]} - {STACK}
        return shared.issubset(faces) if shared else faces.count(STACK) > 1

    def moved(self) -> None:
        self._journeys = journeys(self.places.moves, self._move)

    def clues(self) -> Iterator[Clue]:
        for journey in self._journeys:
            if journey.last.t >= self.ledger.horizon and not self._is_dealt(journey):
                yield self._clue(journey)
            if journey.landing and journey.origin and not self._move.whole_stack:
                yield from self._put_back(journey)
        if self._move.whole_stack:
            yield from stacks_dealt(self.recent)
        if self._move.source is Where.RING:
            yield from rings_dealt(self.places.moves, self.state.players)
            for move in self.recent:
                yield from self._middle_taken(move)

    def _is_dealt(self, journey: Journey) -> bool:
        """A pile's first card is dealt and not played, in a game that deals to such piles."""
        landing = journey.landing
        if landing is None or (landing.before and not landing.before.shows_back):
            return False
        if self._move.whole_stack:  # or it is a stack that a player puts by
            return journey.origin is None or journey.origin.owner == landing.place.owner
        if self._move.target is Where.MIDDLE:  # unless every pile is there already, and it has missed one
            piles = [place for place in self.places.of(CENTRE) if place.top and place.moves[0].t < landing.t]
            return journey.origin is None or len(piles) < self._deal.in_the_middle(len(self.state.players))
        if self._deal.own is Lot.NONE:  # a ring may be laid so wide that its cards pass for piles
            return not (journey.lift or journey.origin)
        has_begun = any(play.t < landing.t - CARRYING_S / 2 for play in self.state.plays.values())
        is_first = landing.before is not None or landing is landing.place.moves[0]
        return is_first and not (journey.origin and (has_begun or landing.before))

    def _key(self, journey: Journey) -> Move:
        """A play that was logged when its card left stays the same one when that is seen to land."""
        return journey.lift if journey.lift and self.ledger.logged_id(journey.lift) else journey.last

    def _clue(self, journey: Journey) -> Clue:
        if journey.landing:
            is_plain = (journey.origin or journey.lift) and (journey.landing.before or not self._move.whole_stack)
            passing_over = PLAIN if is_plain else _if_misread(journey.landing)
            options = self._options(journey, self._landed(journey), passing_over)
            return Clue(self._key(journey), journey.landing.t, options)
        lift = journey.last
        if self._move.target is Where.MIDDLE:
            options = self._buried(journey)
        else:
            passing_over = BARED if lift.after is None else _if_misread(lift)
            options = self._options(journey, lift.t, passing_over)
        return Clue(lift, lift.t, options, is_ripe=self.latest.t >= lift.t + CARRYING_S)

    def _landed(self, journey: Journey) -> float:
        """A hand that stays on a pile delays its landing. Only a player's own card is held for long."""
        if journey.lift and self._move.source is not Where.OWN:
            return min(journey.last.t, journey.lift.t + CARRYING_S / 2)
        return journey.last.t

    def _options(self, journey: Journey, t: float, passing_over: float) -> list[Option]:
        points, symbol = self.symbols.shared_on(journey, t)
        seen: dict[str, Any] = {"t": t, "points": points, "symbol": symbol, "uncovered": journey.has_uncovered_a_card}
        movers = self._suspects.movers(journey)
        costs: dict[Play, float] = {Placed(player=name, **seen): cost for name, cost in movers.items()}
        if self._move.target is Where.RIVAL:
            receivers = self._suspects.receivers(journey)
            pairs = [(name, rival) for name in movers for rival in receivers if rival != name]
            costs = {Passed(player=a, target=b, **seen): movers[a] + receivers[b] for a, b in pairs}
        plays = [play for play in likeliest_first(costs) if costs[play] < min(costs.values()) + RULED_OUT]
        if not self._move.whole_stack:
            return [*(Option(play, costs[play]) for play in plays), Option(None, passing_over)]
        return [
            *(Option(play, costs[play], partial(_out_of_round, journey, play)) for play in plays),
            Option(None, strain=lambda state: 0 if _is_cleared_away(journey, state) else passing_over),
        ]

    def _buried(self, journey: Journey) -> list[Option]:
        """A card has left a stack. If its hand then stopped at a pile that was soon covered, it lies buried there."""
        lift = journey.last
        player, start, end = lift.place.owner, lift.t - TOGETHER_S / 2, lift.t + CARRYING_S
        covered = [one for one in self.recent if one.place.role == CENTRE and start < one.t < end]
        theirs = [one.t for one in covered if (one.source.owner if one.source else _handler(one)) == player]
        stops = [stop for one in covered for stop in self.trails.stops_at(one.place.card, start, one.t)]
        stops = [stop for stop in stops if all(abs(stop.start - t) > HANDLED_S for t in theirs)]  # those laid that card
        landed = next((stop.start for stop in stops if self.seating.owner(stop.hand) == player), None)
        if landed is None:
            return [Option(None)]
        return [Option(Placed(t=landed, player=player), BURIED), Option(None, HANDLED)]

    def _put_back(self, journey: Journey) -> Iterator[Clue]:
        """A card returns to where it came from, too late for it never to have been played."""
        landing, number = journey.last, self.ledger.logged_id(self._key(journey))
        later = (move for move in self.recent if move.t > landing.t and move.place.role == self._source)
        returns = (move for move in later if move.source is landing.place and is_same(move.after, landing.after))
        back = next(returns, None)
        if back and number:
            ignored = Option(None, strain=lambda state: HANDLED if number in state.plays else 0)
            options = [ignored, Option(Decided(t=back.t, placement=number, stands=False), NEEDLESS)]
            yield Clue(("back", back), back.t, options, is_ripe=self.latest.t >= back.t + CARRYING_S)

    def _middle_taken(self, move: Move) -> Iterator[Clue]:
        is_from_middle = move.source is not None and move.source.role == CENTRE and move.place.role == STACK
        if is_from_middle and not move.is_undone and any(place.pile(move.t) for place in self.places.of(RING)):
            taken = MiddleTaken(t=move.t, player=move.place.owner)
            yield Clue(("middle", move), move.t, [Option(taken), Option(None, NOT_THE_MIDDLE)])

    def doubted(self, finding: Finding, event: Event) -> Event:
        rival = finding.rival
        if isinstance(event, Passed) and isinstance(rival, Passed):
            return replace(event, sure=rival.player == event.player, target_sure=rival.target == event.target)
        return replace(event, sure=False) if isinstance(event, Placed) else event

    def plays(self, t: float, at: Points, player: str) -> list[Event]:
        is_on_a_pile = self._move.target is not Where.RIVAL and self.places.is_near(at, self._target, ON_A_PILE)
        return [Placed(t=t, player=player)] if is_on_a_pile else []

    def count(self) -> Counted | None:
        """A pile that went with the card that was played from it has run out. Any other may be in a hand."""
        state = self.state
        if state.ended is not None or self._move.whole_stack:
            return None
        emptied = [place for place in self.places.of(self._source) if self._was_played_out(place.moves[-1])]
        if state.ending is Ending.FIRST_OUT:
            out = {place.owner: 0 for place in emptied if state.standings()[place.owner]}
            return Counted(cards=state.standings() | out) if out else None
        is_bare = bool(emptied) and not any(place.top for place in self.places.of(self._source))
        is_last_round = not self._deal.each_round or state.cards_to_go() < len(state.players)
        return Counted(cards={}, final=True) if is_bare and is_last_round else None

    def _was_played_out(self, last: Move) -> bool:
        if last.after or not last.before:
            return False
        plays = self.state.plays.values()
        own = [play.t for play in plays if self._move.source is not Where.OWN or play.player == last.place.owner]
        landing = self.places.landing(last.before, last.place, last.t - CARRYING_S)
        is_played = landing is not None or self._move.source is not Where.OWN
        return is_played and bool(own) and abs(max(own) - last.t) < CARRYING_S

    def follow(self, seen: Observation) -> bool:
        """Cards that run out early, just as those of a smaller box would, are of that box."""
        shown = self.miscount
        if shown and seen.t > shown.t + QUIET_S and (box := self.state.other_box(shown.cards)):
            self.log.add(replace(box, t=seen.t))
            return True
        return False

    def exhibit(self, verdict: Verdict) -> Picture | None:
        return self.symbols.exhibits.get(verdict.exhibit) if isinstance(verdict, Challenge) else None


def _if_misread(move: Move) -> float:
    return HANDLED if move.hands else UNHANDLED


def _handler(move: Move) -> str | None:
    return likeliest(move.hands) if move.hands else None


def _is_cleared_away(journey: Journey, state: Carrying) -> bool:
    """Whether it moved or covered a card of a round that is over."""
    return journey.oldest_card_t <= state.tally.round_ended


def _out_of_round(journey: Journey, play: Play, state: Carrying) -> float:
    if _is_cleared_away(journey, state):
        return CONTRADICTED
    names = (play.player, play.target) if isinstance(play, Passed) else ()
    return 0 if all(state.tally.stacks[name] for name in names) else EMPTY_HANDED
