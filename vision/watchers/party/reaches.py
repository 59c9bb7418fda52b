"""Says from the hands' paths when the totem was carried off, and whose hand it may have been."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import inf

from cardref.vision.geometry import Points, cosine, length
from cardref.vision.moves.places import FRAME_S
from cardref.vision.moves.seating import Costs, Seating, from_likeliest
from cardref.vision.observation import Hand, Observation, Totem

# Lengths are the totem's own.
UNMOVED = 0.08  # by which a hand that is still may seem to shift
CARRIED = 0.55  # from where it lay, from which it has been carried off
FAR = 0.9  # which a knock does not send it
HELD = 0.5  # from what shows of it, within which a hand has hold of it
REACHED = 0.3  # from the middle of its footprint, within which a hand has arrived
TOWARDS = 0.4  # the cosine between the way that it went and the way to a player, from which it went their way
OPPOSITE_ENDS = 0.7  # difference between two arms' cosines with the way to the tip, from which the tip can decide
PAUSED = 0.35  # of its own reach, that a hand moves between two looks as it takes hold
STARTED = 0.75 * CARRIED  # from which it is on its way
HAS_HOLD, KEEPS_HOLD = 0.3, 0.6  # shares of the looks at which a hand is on it
UNKNOWN_HOLD = 0.5  # as that share, of a hand that was lost from sight
BLUR_S = 0.13  # for which a hand in a hurry may go unseen
# The costs of a hand's being the one that carries it.
LATENESS, MOST_LATENESS = 12, 3  # for each second after the first hand
LATENESS_IF_SEEN = 0.5  # the share of that which counts when the totem shows who has it
NOT_WITH_IT = 5  # it is never on the totem once that is away
UNSEEN_HAND = 4
TIP_LEAD = 3  # by which the hand at the purple tip is likelier, in a tug
WAY_WEIGHT, WAY_WEIGHT_IF_UNSEEN = 1 / 3, 1 / 2  # of whose way it went, beside a hand and with none
GUESS = 1.0  # the most that the way it went can say, if no hand was seen


@dataclass(eq=False)
class Reach:
    """A hand's path from when it arrived at the totem."""

    path: dict[float, Hand] = field(default_factory=dict)
    hold: float = 1  # the share of the looks that show the totem away at which this hand is on it

    @property
    def arrived(self) -> float:
        return min(self.path)

    @property
    def hand(self) -> Hand:
        return self.path[max(self.path)]

    @property
    def pull(self) -> float:
        """How far it has gone since it paused, as a hand must to take hold."""
        hands = list(self.path.values())
        paused = (b for a, b in pairwise(hands) if length(a.centre - b.centre) < PAUSED * b.reach)
        return length(self.hand.centre - next(paused, self.hand).centre)

    def turned(self, way: Points, slack: float) -> float:
        """When it began to go a way."""
        along = {t: float(hand.centre @ way) / (length(way) + 1e-6) for t, hand in self.path.items()}
        return max(t for t, distance in along.items() if distance < min(along.values()) + slack)


def hands_at(totem: Totem, seen: Observation) -> list[Hand]:
    return [hand for hand in seen.hands if hand.gap_to(totem.centre) < REACHED * totem.length]


class Race:
    """The looks round the moment when the totem stirred from where it `lay`."""

    def __init__(self, looks: list[Observation], lay: Totem, stirred: float) -> None:
        self._lay, self._stirred, self._latest = lay, stirred, looks[-1]
        totems = [(look.t, look.totem) for look in looks if look.t >= stirred]
        self._shown = {t: totem.at for t, totem in totems if totem and totem.at is not None}
        self.reaches = self._reaches(looks)  # the first to arrive is first
        self.away = self._way_off()
        for reach in self.reaches:
            if both_seen := [t for t in self.away if t in reach.path]:
                reach.hold = len([t for t in both_seen if self._is_on_it(reach, t)]) / len(both_seen)
            elif self.away:
                reach.hold = UNKNOWN_HOLD
        self._carrier = min(self.reaches, key=self._cost, default=None)

    def _is_on_it(self, reach: Reach, t: float) -> bool:
        return t in reach.path and reach.path[t].gap_to(self._shown[t]) < HELD * self._lay.length

    def _way_off(self) -> dict[float, Points]:
        """Where it was seen away from its place. Other purple things pass for it, so it goes with its first holder."""
        off = {t: length(at - self._lay.centre) / self._lay.length for t, at in self._shown.items()}
        far = [t for t in off if off[t] > CARRIED]
        moved = [t for t in off if off[t] > STARTED]
        first_holder = next((one for t in moved for one in self.reaches if self._is_on_it(one, t)), None)
        if far and first_holder:
            return {t: self._shown[t] for t in moved if self._is_on_it(first_holder, t)}
        return {t: self._shown[t] for t in far}

    def _reaches(self, looks: list[Observation]) -> list[Reach]:
        by_hand: dict[int, Reach] = {}
        for look in looks:
            there = hands_at(self._lay, look)
            for hand in look.hands:
                if hand in there or (hand.id in by_hand and look.t >= self._stirred - BLUR_S):
                    by_hand.setdefault(hand.id, Reach()).path[look.t] = hand
                else:
                    by_hand.pop(hand.id, None)
        return [reach for reach in by_hand.values() if max(reach.path) >= self._stirred - BLUR_S]

    def _cost(self, reach: Reach) -> float:
        lateness = min(LATENESS * (reach.arrived - self.reaches[0].arrived), MOST_LATENESS)
        return LATENESS_IF_SEEN * lateness + NOT_WITH_IT * (1 - reach.hold) if self.away else lateness

    @property
    def is_held(self) -> bool:
        return self._carrier is not None and self._carrier.hold > HAS_HOLD

    @property
    def _went(self) -> Points:
        """From where it lay. If it is not seen, the hand shows that."""
        end = self._carrier.hand.tip if self._carrier and not self.away else self.away[max(self.away)]
        return end - self._lay.centre

    @property
    def is_carried_off(self) -> bool:
        """Knocked away, it is won by whoever ends up holding it."""
        if self.away and (self.is_held or length(self._went) > FAR * self._lay.length):
            return True
        has_pulled = any(reach.pull > CARRIED * self._lay.length for reach in self.reaches)
        return has_pulled and self._latest.t not in self._shown

    @property
    def is_covered(self) -> bool:
        """Whether it may still lie where it lay, under a hand."""
        return not self.away and self._latest.is_under_a_person(self._lay.centre)

    @property
    def onset(self) -> float:
        """When it first moved. Fingers hide that, but the hand that has gone with it shows when it turned."""
        if not (self._carrier and self.is_held):
            return self._stirred
        lay, since = self._lay, self._carrier.arrived
        off = (t for t, at in self._shown.items() if t > since and length(at - lay.centre) > CARRIED * lay.length / 2)
        return min(self._carrier.turned(self._went, UNMOVED * lay.length), next(off, self._latest.t))

    @property
    def holders(self) -> list[Reach]:
        """The hands that had hold of it as it moved, and have kept hold."""
        holding = [reach for reach in self.reaches if self.away and reach.hold > KEEPS_HOLD]
        return [reach for reach in holding if reach.arrived <= self.onset + FRAME_S]

    @property
    def at_the_tip(self) -> Reach | None:
        """Of several holders, the one who plainly faces the purple tip."""
        lay, holders = self._lay, self.holders
        if lay.tip is None or len(holders) < 2:
            return None
        facing = [cosine(reach.hand.origin - lay.centre, lay.tip - lay.centre) for reach in holders]
        best, second, *_ = sorted(facing, reverse=True)
        return holders[facing.index(best)] if best - second > OPPOSITE_ENDS else None

    @property
    def went_to_a_player(self) -> bool:
        """As a grab does, and a knock or a lift to one side does not."""
        pulls = (cosine(self._went, reach.hand.origin - self._lay.centre) for reach in self.reaches)
        return not self.is_held or max(pulls) > TOWARDS

    def players(self, seating: Seating) -> Costs:
        """Who has won it. In a tug, the way that it went says nothing."""
        holders, towards = self.holders, seating.whose_place(self._lay.home + self._went)
        costs = {name: UNSEEN_HAND + WAY_WEIGHT_IF_UNSEEN * cost for name, cost in towards.items()}
        for reach in self.reaches:
            for name, whose in seating.whose_hand(reach.hand).items():
                if len(holders) > 1 and reach in holders:
                    cost = whose - TIP_LEAD if reach is self.at_the_tip else whose
                else:
                    cost = whose + self._cost(reach) + WAY_WEIGHT * towards[name]
                costs[name] = min(costs[name], cost)
        return from_likeliest(costs, inf if self.reaches else GUESS)
