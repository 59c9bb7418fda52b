"""Says whose hand moved a card, from where the hands went and which way the card flew.

Several hands are often over a card as it goes. The one that takes it stops there, just before it leaves, and goes
off with it. The others pass over on their way elsewhere, or come late and linger. Lengths are in card sizes. The costs
were fitted to simulated races. Points are complex numbers here, so that one division looks along a hand.
"""

from cmath import phase
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from cardref.vision.geometry import Points
from cardref.vision.moves.places import Move
from cardref.vision.moves.seating import Costs, Seating, from_likeliest
from cardref.vision.moves.trails import HANDLED_S, Trails
from cardref.vision.observation import Hand

BEFORE_S, AFTER_S = 0.8, 0.3  # round a move, in which its hand is looked for
TURNING_S = 0.3  # before and after a sighting, in which a hand that was only passing goes further
SETTLED_S = AFTER_S + TURNING_S  # after a move, from which nothing more is learnt of it
NEAR = 2.0  # from a card, beyond which fingertips say nothing of it
ON_IT = 0.9
STILL = 0.7  # that a resting hand moves at most in all that time
IN_FLIGHT = 0.4, 3.0  # from its place, where a card is seen in the moment after it was lifted
UNSEEN_HAND, UNSEEN_FLIGHT = 6.0, 4.5  # the most that hands, and the card's flight, can say against a player
RESTING, LINGERING = 3.0, 2.5
SEAT_WEIGHT = 2.5  # a long reach shows plainly whose arm it is


@dataclass(frozen=True)
class _Slope:
    """A cost that grows with how far something is past what is usual."""

    usual: float
    per_unit: float

    def of(self, amount: float) -> float:
        return self.per_unit * max(amount - self.usual, 0)


ASIDE, SHORT, PAST = _Slope(0.2, 4.5), _Slope(0.4, 2), _Slope(0.2, 4)  # of fingertips, from the card's middle
EARLY, LATE = _Slope(0.1, 5), _Slope(0, 8)  # seconds
OFF_COURSE = _Slope(0.2, 6)  # radians


class Errand(Enum):
    FETCHING = auto()  # a card for oneself
    PASSING_ON = auto()  # a card that is then carried anywhere, so perhaps further on
    LAYING = auto()  # one that has come from anywhere


@dataclass(frozen=True)
class _Sighting:
    t: float  # since the move
    hand: Hand
    tip: complex  # from the card


class Carriers:
    def __init__(self, trails: Trails, seating: Seating) -> None:
        self._trails, self._seating = trails, seating

    def by_hands(self, move: Move, errand: Errand) -> Costs:
        sightings = self._sightings(move)
        costs = dict.fromkeys(self._seating.players, UNSEEN_HAND)
        for sighting in (one for one in sightings if -BEFORE_S < one.t < AFTER_S and abs(one.tip) < NEAR):
            cost = self._grip_cost(sighting, sightings, errand)
            if cost >= UNSEEN_HAND:
                continue
            for name, seat_cost in self._seating.whose_hand(sighting.hand).items():
                costs[name] = min(costs[name], cost + SEAT_WEIGHT * seat_cost)
        return from_likeliest(costs)

    def _sightings(self, move: Move) -> list[_Sighting]:
        """A hand that is lost for a moment is listed again as it last was, which is no new sighting."""
        card, times = move.place.card, dict[Hand, float]()
        for seen in self._trails.looks(move.t - BEFORE_S - TURNING_S, move.t + SETTLED_S):
            for hand in seen.hands:
                times.setdefault(hand, seen.t - move.t)
        centre, size = _point(card.centre), card.outline.size
        sightings = (_Sighting(t, hand, (_point(hand.tip) - centre) / size) for hand, t in times.items())
        return [sighting for sighting in sightings if abs(sighting.tip) < 2 * NEAR]

    def _grip_cost(self, sighting: _Sighting, sightings: Sequence[_Sighting], errand: Errand) -> float:
        """Of a hand's having hold of the card just then."""
        pointing = _point(sighting.hand.tip - sighting.hand.centre)
        way = pointing / abs(pointing)
        tip = sighting.tip / way  # its real part is how far the hand has gone past the card
        cost = ASIDE.of(abs(tip.imag)) + SHORT.of(-tip.real) + EARLY.of(-sighting.t)
        track = [one for one in sightings if one.hand.id == sighting.hand.id]
        if track[0].t < sighting.t - TURNING_S and all(abs(one.tip - sighting.tip) < STILL for one in track):
            cost += RESTING
        if errand is not Errand.LAYING:
            cost += LATE.of(sighting.t)
            if any(one.t > EARLY.usual and abs(one.tip) < ON_IT for one in track):
                cost += LINGERING
        return cost + PAST.of(self._furthest(sighting, way, sightings, errand)) if cost < UNSEEN_HAND else cost

    def _furthest(self, sighting: _Sighting, way: complex, sightings: Sequence[_Sighting], errand: Errand) -> float:
        """How far past the card the same arm went."""
        start = sighting.t if errand is Errand.LAYING else sighting.t - TURNING_S
        end = sighting.t if errand is Errand.PASSING_ON else sighting.t + TURNING_S
        furthest = 0.0
        for other in (one for one in sightings if start <= one.t <= end):
            tip = other.tip / way
            is_further = tip.real > furthest and abs(tip.imag) < ON_IT
            if is_further and self._is_same_arm(other.hand, sighting.hand):
                furthest = tip.real
        return furthest

    def _is_same_arm(self, a: Hand, b: Hand) -> bool:
        """A fast hand is often tracked as several."""
        return a.id == b.id or self._seating.owner(a) == self._seating.owner(b)

    def by_flight(self, lift: Move, homes: dict[str, list[Points]]) -> Costs:
        """Towards whose places a card was seen to fly. Empty if it was not seen."""
        centre, flight = _point(lift.place.centre), self._flight(lift)
        costs = {}
        for name, points in homes.items() if flight else ():
            off = min(abs(phase((_point(home) - centre) / way)) for way in flight for home in points)
            costs[name] = min(OFF_COURSE.of(off), UNSEEN_FLIGHT)
        return from_likeliest(costs)

    def _flight(self, lift: Move) -> list[complex]:
        """The ways from a place to things like cards that were moving near it as its card left."""
        centre, size = _point(lift.place.centre), lift.place.card.outline.size
        earlier = self._trails.looks(lift.t - BEFORE_S - TURNING_S, lift.t - HANDLED_S)
        fixed = [_point(outline.mean(axis=0)) for seen in earlier for outline in seen.unread]
        ways = []
        for seen in self._trails.looks(lift.t - AFTER_S, lift.t + HANDLED_S):
            for at in (_point(outline.mean(axis=0)) for outline in seen.unread):
                is_lying = any(abs(at - _point(card.centre)) < size / 2 for card in seen.cards)
                is_fixed = any(abs(at - other) < size / 4 for other in fixed)
                if IN_FLIGHT[0] < abs(at - centre) / size < IN_FLIGHT[1] and not (is_lying or is_fixed):
                    ways.append(at - centre)
        return ways


def _point(point: Points) -> complex:
    return complex(*point.tolist())
