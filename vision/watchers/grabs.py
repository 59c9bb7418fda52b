"""Says when the totem was carried off, whose hand it may have been, and when it is back."""

from collections import deque
from dataclasses import dataclass, field
from itertools import pairwise

from cardref.engine.party.events import Grabbed
from cardref.vision.finding.detector import overlap
from cardref.vision.geometry import Points, cosine, hull, length
from cardref.vision.moves.seating import Costs, Seating, from_likeliest, likeliest
from cardref.vision.moves.trails import Trails
from cardref.vision.observation import Hand, Observation, Totem

# Lengths are the totem's own.
UNMOVED = 0.08  # by which the middle of an untouched totem may seem to shift
CARRIED = 0.6  # from where it lay, from which it has been carried off
FAR = 1.1  # which a knock does not send it
HELD = 0.35  # from what shows of it, within which a hand has hold of it
REACHED = 0.3  # from the middle of its footprint, within which a hand has arrived
TOWARDS = 0.4  # the cosine between the way that it went and the way to a player, from which it went their way
OPPOSITE_ENDS = 0.7  # difference between two arms' cosines with the way to the tip, from which the tip can decide
RACE_S = 0.6  # before it stirs and after, in which hands come and go
HOLD_S = 0.13  # that it must be away before anyone is named
TUG_S = 0.5  # two hands that are both still on it after this long have both kept hold
QUICKEST_GRAB_S = 0.8  # to carry it off, put it back just as it lay, and let go
LONGEST_HOLD_S = 3.0  # after which a totem that is not back is lost, and no longer in a hand
KEPT_LIFTS = 12
# Costs of a hand's being the one that carries it.
LATENESS, MOST_LATENESS = 12, 3  # for each second after the first hand
NOT_WITH_IT, UNSEEN_HAND = 5, 4
SAME_FOOTPRINT, PASSED_OVER = 0.7, 5  # if it lies just as it lay, most likely a hand only passed over it


@dataclass(eq=False)
class Lift:
    """The totem has been carried off. What is known of that grows for a moment."""

    t: float = 0
    players: Costs = field(default_factory=dict)
    oddness: float = 0  # the cost of its being a grab, which goes towards its player, as a knock or a lift aside does not
    arrivals: dict[str, float] = field(default_factory=dict)
    frame_s: float = 0
    at_the_tip: str | None = None  # of two who both kept hold
    ripe: float = 0  # when no more is likely to be learnt
    put_back: float | None = None

    def grab_by(self, player: str) -> Grabbed:
        """Nothing moves before a hand reaches it, though a hand in a hurry is too blurred to be seen at once."""
        arrivals = self.arrivals | {player: min(self.arrivals.get(player, self.t), self.t)}
        rivals = tuple(sorted(arrivals.keys() - {player}, key=lambda name: (arrivals[name], name)))
        by_tip = player == self.at_the_tip
        return Grabbed(t=self.t, player=player, rivals=rivals, arrivals=arrivals, frame_s=self.frame_s, by_tip=by_tip)


@dataclass
class _Reach:
    """A hand's way from when it arrived at the totem."""

    path: list[tuple[float, Hand]]
    with_it: list[bool] = field(default_factory=list)  # at each look at which the totem was seen to be away

    @property
    def arrived(self) -> float:
        return self.path[0][0]

    @property
    def hand(self) -> Hand:
        return self.path[-1][1]

    @property
    def hold(self) -> float:
        return sum(self.with_it) / len(self.with_it) if self.with_it else 1

    def turned(self, way: Points, slack: float) -> float:
        """When it began to go a way."""
        along = [(t, float(hand.centre @ way) / (length(way) + 1e-6)) for t, hand in self.path]
        least = min(distance for _, distance in along)
        return max(t for t, distance in along if distance < least + slack)


class Grabs:
    def __init__(self, trails: Trails, seating: Seating) -> None:
        self.lifts: deque[Lift] = deque(maxlen=KEPT_LIFTS)
        self._trails, self._seating = trails, seating
        self._lay: Totem | None = None  # as it last rested in plain view
        self._stirred: float | None = None  # since when it has been off its footprint, or gone from under a hand
        self._last: Totem | None = None
        self._away: Lift | None = None

    def between(self, start: float, end: float) -> list[Lift]:
        return [lift for lift in self.lifts if start <= lift.t <= end]

    def is_away(self, start: float, end: float) -> bool:
        """Whether it was in a hand for all of a time."""
        held = ((lift.t, min(lift.put_back or end + 1, lift.t + LONGEST_HOLD_S)) for lift in self.lifts)
        return any(taken < start and end < back for taken, back in held)

    def update(self, seen: Observation, totem: Totem) -> bool:
        """Returns whether there is news of a lift."""
        lay, is_repeat, self._last = self._lay or totem, totem is self._last, totem
        self._lay = lay
        if is_repeat:
            return False
        if totem.stirred is None and totem.at is not None:
            self._lay, self._stirred = totem, None
            return self._put_back(seen.t, is_unmoved=overlap(hull(totem.footprint), hull(lay.footprint)) > SAME_FOOTPRINT)
        is_reached = any(hand.gap_to(lay.centre) < REACHED * lay.length for hand in seen.hands)
        if is_reached and self._away and seen.t > self._away.t + LONGEST_HOLD_S and totem.at is None:
            self._put_back(seen.t, is_unmoved=False)  # unseen, unless this is the hand that brings it
            self._stirred = None
        if self._stirred is None or (not self._away and seen.t > self._stirred + 2 * RACE_S):
            is_stirring = is_reached or (totem.stirred is not None and self._stirred is None)
            self._stirred = seen.t if is_stirring else self._stirred
        if self._stirred is None or (self._away and seen.t > self._away.t + RACE_S):
            return False
        return self._judge(seen, totem, lay, self._stirred)

    def _put_back(self, t: float, is_unmoved: bool) -> bool:
        lift, self._away = self._away, None
        if lift:
            lift.put_back = t
            bringers = self._bringers(t)
            lift.players = from_likeliest({name: cost + bringers.get(name, 0) / 2 for name, cost in lift.players.items()})
            if is_unmoved and not (bringers and t > lift.t + QUICKEST_GRAB_S):
                lift.oddness += PASSED_OVER
        return lift is not None

    def _bringers(self, t: float) -> Costs:
        """Whose hand was last at the totem before it came to rest. Whoever took it puts it back."""
        lay, looks = self._lay, reversed(self._trails.looks(t - RACE_S - HOLD_S, t))
        hands = (hand for look in looks for hand in look.hands if lay and hand.gap_to(lay.centre) < REACHED * lay.length)
        return next(map(self._seating.whose_hand, hands), {})

    def _judge(self, seen: Observation, totem: Totem, lay: Totem, stirred: float) -> bool:
        looks = self._trails.looks(stirred - RACE_S, seen.t)
        shown = [(look.t, look.totem.at) for look in looks if look.t >= stirred and look.totem and look.totem.at is not None]
        far = [(t, at) for t, at in shown if length(at - lay.centre) > CARRIED * lay.length]
        reaches = _reaches(looks, lay, stirred)
        for reach in reaches:
            hands = dict(reach.path)
            reach.with_it = [t in hands and hands[t].gap_to(at) < HELD * lay.length for t, at in far if t <= reach.path[-1][0] + HOLD_S]
        pulls = {id(reach): reach.hand.tip - lay.centre for reach in reaches}
        gone = [reach for reach in reaches if reach.hand.gap_to(lay.centre) > CARRIED * lay.length]
        if not (far or (gone and totem.at is None and not seen.hides(lay.centre))):
            return False
        costs = {id(reach): self._cost(reach, reaches, bool(far)) for reach in reaches}
        carrier = min(reaches, key=lambda reach: costs[id(reach)], default=None)
        went = far[-1][1] - lay.centre if far else pulls[id(carrier or gone[0])]
        is_held = carrier is not None and carrier.hold > 0.3
        if not is_held and length(went) < FAR * lay.length:  # knocked away, it is won by whoever ends up holding it
            return False
        lift = self._away or Lift()
        self._away = lift
        if lift not in self.lifts:
            self.lifts.append(lift)
        moved = next((t for t, at in shown if length(at - lay.centre) > CARRIED * lay.length / 2), seen.t)
        lift.t = min(carrier.turned(went, UNMOVED * lay.length), moved) if carrier and is_held else totem.stirred or stirred
        towards = self._seating.whose_place(lay.home + went)
        players = {name: UNSEEN_HAND + cost / 2 for name, cost in towards.items()}
        for reach in reaches:
            for name, cost in self._seating.whose_hand(reach.hand).items():
                players[name] = min(players[name], cost + costs[id(reach)] + towards[name] / 7)
        holders = [reach for reach in reaches if reach.hold > 0.6 and reach.arrived <= lift.t + 0.05 and far]
        lift.at_the_tip = self._at_the_tip(holders, lay, players) if len(holders) > 1 else None
        lift.players = from_likeliest(players)
        is_towards = any(cosine(went, reach.hand.origin - lay.centre) > TOWARDS for reach in reaches) or not is_held
        lift.oddness = (0 if is_towards else 3) + (0 if far or totem.stirred is not None else 2)
        lift.arrivals = {self._seating.owner(reach.hand): reach.arrived for reach in reversed(reaches)}
        lift.frame_s = max((b.t - a.t for a, b in pairwise(self._trails.between(lift.t - 0.4, lift.t))), default=0.4)
        is_plain = len(holders) < 2 and sorted(lift.players.values())[1] > 2
        lift.ripe = lift.t + (HOLD_S if is_plain else TUG_S)
        return True

    def _cost(self, reach: _Reach, reaches: list[_Reach], is_seen_away: bool) -> float:
        lateness = min(LATENESS * (reach.arrived - reaches[0].arrived), MOST_LATENESS)
        return lateness / 2 + NOT_WITH_IT * (1 - reach.hold) if is_seen_away else lateness

    def _at_the_tip(self, holders: list[_Reach], lay: Totem, players: Costs) -> str | None:
        """Of those who have kept hold, the one who faces the purple tip wins. If that is not plain, either may have."""
        names = [self._seating.owner(reach.hand) for reach in holders]
        least = min(players[name] for name in names)
        players.update(dict.fromkeys(names, least))
        if lay.tip is None or len(set(names)) < 2:
            return None
        facing = [cosine(reach.hand.origin - lay.centre, lay.tip - lay.centre) for reach in holders]
        (best, winner), (second, _), *_ = sorted(zip(facing, names, strict=True), reverse=True)
        if best - second < OPPOSITE_ENDS:
            return None
        players[winner] -= 3
        return winner


def _reaches(looks: list[Observation], lay: Totem, stirred: float) -> list[_Reach]:
    """The hands that were at the totem as it stirred or came just after, the first to arrive first."""
    reaches: dict[int, _Reach] = {}
    for look in looks:
        for hand in look.hands:
            is_there = hand.gap_to(lay.centre) < REACHED * lay.length
            if look.t < stirred - HOLD_S and not is_there:
                reaches.pop(hand.id, None)
            elif is_there or hand.id in reaches:
                reaches.setdefault(hand.id, _Reach([])).path.append((look.t, hand))
    return [reach for reach in reaches.values() if reach.path[-1][0] >= stirred - HOLD_S]
