"""Who made a journey, and whose pile it ended on: a cost for each player, from the piles and from the hands."""

from weakref import WeakKeyDictionary

from cardref.engine.spotting.description import Carry, Where
from cardref.vision.geometry import length
from cardref.vision.moves.carriers import SETTLED_S, Carriers, Errand
from cardref.vision.moves.places import Move, Place, Places
from cardref.vision.moves.seating import Costs, Seating, from_likeliest
from cardref.vision.moves.trails import Stop
from cardref.vision.watchers.spotting.journeys import CARRYING_S, TOGETHER_S, Journey
from cardref.vision.watchers.spotting.layout import ROLE_OF
from cardref.vision.watchers.watcher import THINKING_S

# Costs of its having come from a pile, or gone to one, without that being seen.
HIDDEN = 1.0  # the pile is out of sight, face down, or has changed again since
UNCHANGED_SOURCE = 4.0  # it shows the same card; but a player may hold some of theirs
UNCHANGED = 6.0
NO_STACK = 10.0  # they are out of the round, as far as can be seen
UNVISITED = 2.0  # no hand stopped there
UNFETCHED = 3.5  # and no other move shows that a card left it
WRONG_WAY = 3.0  # it was carried towards another player
NEARBY = 1.5  # card sizes, by which a blurred hand may seem to stop short
LOOKED_AT_S = 0.7  # after a move, from which a pile in plain view would show that it has changed


class Suspects:
    def __init__(self, move: Carry, places: Places, seating: Seating) -> None:
        self._move, self._places, self._seating = move, places, seating
        self._source, self._target = ROLE_OF[move.source], ROLE_OF[move.target]
        self._carriers = Carriers(places.trails, seating)
        # Hands' trails are soon forgotten, so what they showed of each move is kept.
        self._handlers: WeakKeyDictionary[Move, Costs] = WeakKeyDictionary()
        self._ways: WeakKeyDictionary[Move, Costs] = WeakKeyDictionary()

    def movers(self, journey: Journey) -> Costs:
        """Where a player moves a card from or to their own pile, `receivers` or the pile says more than any hand."""
        if self._move.source is not Where.OWN:
            return self._givers(journey) if self._move.target is Where.RIVAL else self.receivers(journey)
        if journey.origin:
            return journey.origin.owners
        return {name: cost + self._unseen_lift(journey, name) for name, cost in self._hands(journey).items()}

    def receivers(self, journey: Journey) -> Costs:
        if journey.landing:
            unseen = 0 if journey.lift or journey.origin else self._unseen_lift(journey, None)
            return {name: cost + unseen for name, cost in journey.landing.place.owners.items()}
        hands = self._hands(journey) if self._move.target is Where.OWN else {}
        way = self._carried_off(journey.last)
        costs = {name: hands.get(name, 0) + way.get(name, 0) for name in self._seating.players}
        return {name: cost + self._unseen_landing(journey.last, name) for name, cost in from_likeliest(costs).items()}

    def _hands(self, journey: Journey) -> Costs:
        """The hand that was at both ends."""
        taking = Errand.FETCHING if self._move.target is Where.OWN else Errand.PASSING_ON
        ends = [(end, errand) for end, errand in ((journey.lift, taking), (journey.landing, Errand.LAYING)) if end]
        for end, errand in ends:
            if end not in self._handlers or self._is_fresh(end, SETTLED_S):
                self._handlers[end] = self._carriers.by_hands(end, errand)
        at_ends = [self._handlers[end] for end, _ in ends]
        return from_likeliest({name: sum(costs[name] for costs in at_ends) for name in self._seating.players})

    def _givers(self, journey: Journey) -> Costs:
        """Hands never outweigh the pile. If they point to its owner, the giver's hand has gone unseen."""
        hands = self._hands(journey)
        if journey.landing is None:
            return hands
        owner = journey.landing.place.owner
        return hands | from_likeliest({name: cost for name, cost in hands.items() if name != owner})

    def _is_fresh(self, move: Move, seconds: float) -> bool:
        """Whether the looks up to so long after a move may have gone unweighed."""
        return self._places.trails.latest.t < move.t + seconds + THINKING_S

    def _carried_off(self, lift: Move) -> Costs:
        """To whom a card was seen on its way."""
        if lift not in self._ways or self._is_fresh(lift, TOGETHER_S):
            self._ways[lift] = self._flown(lift) if self._move.target is Where.OWN else self._followed(lift)
        return self._ways[lift]

    def _flown(self, lift: Move) -> Costs:
        homes = {name: [self._seating.seat_of(name)] for name in self._seating.players}
        for place in (place for place in self._places.of(self._target) if place.top):
            homes[place.owner].append(place.centre)
        return self._carriers.by_flight(lift, homes)

    def _followed(self, lift: Move) -> Costs:
        card = lift.before or lift.place.card
        end = self._places.trails.carried_to([card], lift.t, TOGETHER_S)
        is_far = length(end - card.centre) > NEARBY * card.outline.size
        return from_likeliest(self._seating.whose_place(end), WRONG_WAY) if is_far else {}

    def _unseen_lift(self, journey: Journey, player: str | None) -> float:
        """Of a card that was not read there having come from this player's pile, or from one that is nobody's."""
        t = journey.last.t
        if player is None and self._move.source is Where.OWN:
            return 0  # `movers` weighs it
        if journey.lift and journey.lift.place.owner == player:
            return 0
        piles = [place for place in self._places.of(self._source, player) if place is not journey.last.place]
        if player:
            return UNCHANGED_SOURCE if any(_is_unchanged(place, t, t) for place in piles) else HIDDEN
        is_unchanged = bool(piles) and all(_is_unchanged(place, t, t) for place in piles)
        start = max(t - CARRYING_S, last.t if (last := journey.last.previous) else 0)
        is_visited = any(self.stops_at(place, start, t) for place in piles)
        return (UNCHANGED if is_unchanged else HIDDEN) + (0 if is_visited else UNFETCHED)

    def _unseen_landing(self, lift: Move, player: str) -> float:
        piles = [place for place in self._places.of(self._target, player) if place is not lift.place]
        showing = [place for place in piles if place.top]
        is_unchanged = bool(showing) and all(_is_unchanged(place, lift.t, lift.t + LOOKED_AT_S) for place in showing)
        if self._move.whole_stack and not any(place.pile(lift.t) for place in piles):
            return NO_STACK
        start, end = lift.t - TOGETHER_S / 2, lift.t + TOGETHER_S
        is_stirred = any(lift.t < move.t < end for place in piles for move in place.moves)
        is_visited = is_stirred or any(self.stops_at(place, start, end) for place in piles)
        return (UNCHANGED if is_unchanged else 0) + (0 if is_visited else UNVISITED)

    def stops_at(self, place: Place, start: float, end: float) -> list[Stop]:
        return self._places.trails.stops_at(place.card, start, end)


def _is_unchanged(place: Place, t: float, seen_after: float) -> bool:
    """Whether a pile has shown one face from well before a time until after it."""
    changes = [move for move in place.moves if abs(move.t - t) < CARRYING_S and not (move.is_nudge or move.is_found)]
    shown = place.pile(t)[-1:]
    return bool(shown) and shown[0].has_symbols and not changes and place.seen > seen_after
