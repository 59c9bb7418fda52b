"""Keeps each time that the totem was carried off, until it is put back."""

from collections import deque
from dataclasses import dataclass, field, replace
from itertools import pairwise

from cardref.engine.party.events import Grabbed
from cardref.vision.finding.detector import overlap
from cardref.vision.geometry import hull, length
from cardref.vision.moves.clues import CLOSE
from cardref.vision.moves.seating import MOST_HAND_COST, Costs, Seating, from_likeliest
from cardref.vision.moves.trails import Trails
from cardref.vision.observation import Observation, Totem
from cardref.vision.watchers.party.reaches import BLUR_S, CARRIED, Race, hands_at

RACE_S = 0.6  # before it stirs and after, in which hands come and go
TUG_S = 0.5  # two hands that are both still on it after this long have both kept hold
QUICKEST_GRAB_S = 0.6  # to carry it off, put it back and let go
USUAL_HOLD_S = 2.0
LONGEST_HOLD_S = 2.5  # after which a totem that is not seen elsewhere is most likely back
SAME_FOOTPRINT = 0.7  # intersection over union
KEPT_LIFTS = 40
FRAMES_BEFORE_S = 0.4  # a grab's time is as uncertain as the longest wait for a frame in so long before it
BRINGER_WEIGHT = 0.5  # of the hand that puts it back, beside the one that took it
# The costs of a lift's being a grab.
ASIDE = 3.0  # it went towards no player
NO_HAND = 3.0
NEVER_SEEN_TO_GO = 2.0  # it only stopped showing
PASSED_OVER = 5.0  # it may have lain there all along, under a hand


@dataclass(eq=False)
class Lift:
    """The totem has been carried off. What is known of that grows for a moment."""

    t: float = 0
    players: Costs = field(default_factory=dict)
    oddness: float = 0  # the cost of its being a grab
    arrivals: dict[str, float] = field(default_factory=dict)
    frame_s: float = 0
    at_the_tip: Costs = field(default_factory=dict)  # whose hand was, of two that both kept hold
    ripe: float = 0  # when no more is likely to be learnt
    put_back: float | None = None

    def grab_by(self, player: str) -> Grabbed:
        """Nothing moves before a hand reaches it, though a hand in a hurry is too blurred to be seen at once."""
        arrivals = self.arrivals | {player: min(self.arrivals.get(player, self.t), self.t)}
        rivals = tuple(sorted(arrivals.keys() - {player}, key=lambda name: (arrivals[name], name)))
        by_tip = self.at_the_tip.get(player, MOST_HAND_COST) < MOST_HAND_COST
        return Grabbed(t=self.t, player=player, rivals=rivals, arrivals=arrivals, frame_s=self.frame_s, by_tip=by_tip)


class Lifts:
    def __init__(self, trails: Trails, seating: Seating) -> None:
        self._trails, self._seating = trails, seating
        self._lifts: deque[Lift] = deque(maxlen=KEPT_LIFTS)
        self._latest: Totem | None = None
        self._lay: Totem | None = None  # as it last rested in plain view
        self._stirred: float | None = None  # since when it has been off its footprint, or gone from under a hand
        self._away: Lift | None = None

    def between(self, start: float, end: float) -> list[Lift]:
        return [lift for lift in self._lifts if start <= lift.t <= end]

    def is_away(self, start: float, end: float) -> bool:
        """Whether it was in a hand for all of a time."""
        lately = self.between(end - USUAL_HOLD_S, start)
        return any(lift.put_back is None or lift.put_back > end for lift in lately)

    def update(self, seen: Observation, totem: Totem) -> bool:
        """Returns whether there is news of a lift."""
        if totem is self._latest:
            return False
        self._latest, lay = totem, self._lay or totem
        is_there = totem.at is not None and length(totem.at - totem.centre) < CARRIED * totem.length / 2
        is_resting = is_there and totem.stirred is None and not (self._away and hands_at(totem, seen))
        self._lay = totem if is_resting else lay
        if is_resting:
            return self._put_back(seen.t, overlap(hull(totem.footprint), hull(lay.footprint)) > SAME_FOOTPRINT)
        is_home = totem.at is None or length(totem.at - totem.home) < CARRIED * totem.length
        if self._stirred is not None and is_home and seen.t > self._stirred + LONGEST_HOLD_S:  # not seen to rest
            self._lay = replace(totem, centre=totem.home, tip=None)
            return self._put_back(seen.t, is_unmoved=False)
        is_reached = any(hands_at(lay, look) for look in self._trails.looks(seen.t - BLUR_S, seen.t))
        is_first = self._stirred is None and (is_reached or totem.stirred is not None)
        is_knocked = self._stirred is not None and not self._away and seen.t > self._stirred + 2 * RACE_S
        if is_first or (is_knocked and is_reached):
            self._stirred = seen.t
        if self._stirred is None or seen.t > (self._away.t + RACE_S if self._away else self._stirred + 2 * RACE_S):
            return False
        race = Race(self._trails.looks(self._stirred - RACE_S, seen.t), lay, self._stirred)
        if race.is_carried_off:
            self._judge(race, totem)
        return race.is_carried_off

    def _judge(self, race: Race, totem: Totem) -> None:
        if self._away is None:
            self._away = Lift()
            self._lifts.append(self._away)
        lift, at_the_tip = self._away, race.at_the_tip
        lift.t, lift.players = race.onset, race.players(self._seating)
        lift.at_the_tip = self._seating.whose_hand(at_the_tip.hand) if at_the_tip else {}
        lift.oddness = 0
        if not race.reaches:
            lift.oddness += NO_HAND
        elif not race.went_to_a_player:
            lift.oddness += ASIDE
        if not race.away and totem.stirred is None:
            lift.oddness += NEVER_SEEN_TO_GO
        if race.is_covered:
            lift.oddness += PASSED_OVER
        lift.arrivals = {self._seating.owner(reach.hand): reach.arrived for reach in reversed(race.reaches)}
        frames = self._trails.between(lift.t - FRAMES_BEFORE_S, lift.t)
        lift.frame_s = max((b.t - a.t for a, b in pairwise(frames)), default=FRAMES_BEFORE_S)
        is_plain = len(race.holders) < 2 and sorted(lift.players.values())[1] > CLOSE
        lift.ripe = lift.t + (BLUR_S if is_plain else TUG_S)

    def _put_back(self, t: float, is_unmoved: bool) -> bool:
        """Whoever took it brings it back. If nobody does, and it lies as it lay, a hand only passed over it."""
        lift, lay, self._away, self._stirred = self._away, self._lay, None, None
        if lift is None or lay is None:
            return False
        hands = (hand for look in reversed(self._trails.looks(t - RACE_S - BLUR_S, t)) for hand in hands_at(lay, look))
        bringer = next(map(self._seating.whose_hand, hands), {})
        costs = {name: cost + BRINGER_WEIGHT * bringer.get(name, 0) for name, cost in lift.players.items()}
        lift.players = from_likeliest(costs)
        lift.put_back = t
        if t < lift.t + QUICKEST_GRAB_S or (is_unmoved and not bringer):
            lift.oddness += PASSED_OVER
        return True
