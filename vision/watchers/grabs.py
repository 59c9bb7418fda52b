"""Says whose hand carried the totem off, and when it is back."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from cardref.vision.geometry import Points, cosine, length
from cardref.vision.observation import Hand, Observation, Totem
from cardref.vision.watchers.watcher import Watcher

# Lengths are the totem's own.
UNMOVED = 0.08  # by which the middle of an untouched totem may seem to shift
CARRIED = 0.6  # from where it lay, from which it has been carried off
FAR = 1.1  # which a knock does not send it
HELD = 0.35  # from what shows of it, within which a hand has hold of it
REACHED = 0.28  # from the middle of its footprint, within which a hand has arrived
TOWARDS = 0.4  # the cosine between the way that it went and the way to a player, from which it went their way
OPPOSITE_ENDS = 0.7  # difference between two arms' cosines with the way to the tip, from which the tip can decide
TUG_S = 0.5  # two hands that are both still on it after this long have both kept hold
LATELY_S = 0.14  # a hand still has hold if it was seen on the totem for most of this long
ONSET_S = 0.35  # by which the moment when it seems to stir may be out
HOLD_S = 0.13  # that it must be away before anyone is named
PAUSE_S = 0.3  # that it must lie where a knock left it, for its next move to be a new one


@dataclass(frozen=True)
class Lift:
    """The totem has been carried off."""

    t: float
    player: str
    sure: bool
    rivals: tuple[str, ...]
    arrivals: dict[str, float]
    frame_s: float
    by_tip: bool
    towards_player: bool  # as a grab is, and a knock or a lift to one side is not


@dataclass(frozen=True)
class _Step:
    t: float
    at: Points  # where what shows of it is
    holders: dict[str, Hand]


class Grabs:
    def __init__(self, watcher: Watcher[Any], totem: Totem) -> None:
        self.away = False  # it has been carried off, and not yet put down
        self.never_left = False  # it lies just as it lay: what seemed a lift was a hand passing over
        self._watcher, self._seating, self._totem = watcher, watcher.seating, totem
        self._stirred: float | None = None
        self._start = totem.centre  # of its present move
        self._steps: list[_Step] = []  # since then

    @property
    def stirring(self) -> bool:
        return self._stirred is not None and not self.away

    def update(self, seen: Observation, totem: Totem) -> Lift | None:
        before, self._totem = self._totem, totem
        if totem.stirred is None:
            if self.away:
                self.never_left = length(totem.centre - before.centre) < UNMOVED * totem.length
            self.away, self._stirred, self._start, self._steps = False, None, totem.centre, []
            return None
        if self.away:
            return None
        self._stirred = stirred = self._stirred or totem.stirred
        if totem.at is not None:
            holders = [hand for hand in seen.hands if hand.gap_to(totem.at) < HELD * totem.length]
            self._steps.append(_Step(seen.t, totem.at, {self._seating.owner(hand): hand for hand in holders}))
        is_far = totem.at is None or length(totem.at - self._start) > CARRIED * totem.length
        lift = self._lift(seen, stirred) if is_far and seen.t >= stirred + HOLD_S else None
        if lift is None and self._has_paused(seen.t) and not (is_far and self._steps[-1].holders):
            self._stirred, self._start, self._steps = seen.t, self._steps[-1].at, self._steps[-1:]
        self.away = lift is not None
        return lift

    def _has_paused(self, t: float) -> bool:
        recent = [seen.totem.at for seen in self._watcher.between(t - PAUSE_S, t) if seen.totem]
        reach = UNMOVED * self._totem.length
        return bool(self._steps) and all(at is not None and length(at - self._steps[-1].at) < reach for at in recent)

    def _arrivals(self, stirred: float, now: float) -> dict[str, tuple[float, Hand]]:
        """When each player's hand reached it, unless that left again before it stirred."""
        arrivals: dict[str, tuple[float, Hand]] = {}
        for seen in self._watcher.between(stirred - 1, now):
            there = {}
            for hand in seen.hands:
                if hand.gap_to(self._start) < REACHED * self._totem.length:
                    name = self._seating.owner(hand)
                    there[name] = arrivals.get(name, (seen.t, hand))
            arrivals = arrivals | there if seen.t >= stirred - 0.1 else there
        return arrivals

    def _onset(self, went: Points, stirred: float, now: float) -> float:
        """When it first moved. Fingers hide that, but the hands that have gone with it show when they turned."""
        way, size = went / (length(went) + 1e-6), self._totem.length
        paths: dict[int, list[tuple[float, float]]] = {}  # how far along that way each hand was, since it arrived
        for seen in self._watcher.between(stirred - ONSET_S, now):
            for hand in seen.hands:
                if hand.id in paths or hand.gap_to(self._start) < REACHED * size:
                    paths.setdefault(hand.id, []).append((seen.t, float(hand.centre @ way)))
        onsets = []
        for path in paths.values():
            turned, least = min(path, key=lambda step: step[1])
            if turned < stirred + ONSET_S and path[-1][1] - least > max(length(went), CARRIED * size) / 2:
                onsets.append(max(t for t, along in path if along < least + UNMOVED * size))
        return min(onsets, default=stirred)

    def _lift(self, seen: Observation, stirred: float) -> Lift | None:
        """Name the carrier, or wait for the hands to part."""
        totem, steps = self._totem, self._steps
        went = steps[-1].at - self._start if steps else None
        stirred = stirred if went is None else self._onset(went, stirred, seen.t)
        waited = seen.t >= stirred + TUG_S
        arrivals = self._arrivals(stirred, seen.t)
        first = [name for name, (t, _) in arrivals.items() if t <= stirred]
        origins = {name: hand.origin for step in steps for name, hand in step.holders.items()}
        origins |= {name: hand.origin for name, (_, hand) in arrivals.items()}

        def pull(name: str) -> float:
            return 1 if went is None else cosine(went, origins[name] - self._start)

        lately = [step.holders for step in steps if step.t >= steps[-1].t - LATELY_S]
        holding = [name for name in origins if 2 * sum(name in holders for holders in lately) > len(lately)]
        from_the_start = [name for name in holding if name in first]
        carriers = sorted(from_the_start or (first if totem.at is None else []) or holding, key=pull, reverse=True)
        nobody_pulls = waited and all(pull(name) < TOWARDS for name in [*carriers, *first])
        if nobody_pulls and went is not None and length(went) > FAR * totem.length:
            # If the hand is not seen, only the way that the totem went shows whose it is.
            winner = self._seating.nearest(totem.home + went)
            carriers, origins[winner], by_tip, sure = [winner], totem.home + went, False, False
        elif carriers and (waited or (len(holding) == 1 and from_the_start and pull(carriers[0]) >= TOWARDS)):
            winner, by_tip = self._at_the_tip({name: origins[name] for name in carriers})
            contested = bool(arrivals.keys() - {winner}) and pull(winner) < TOWARDS
            if len(holding) > len(carriers) == 1:  # a hand that seemed to come late may only have been hard to see
                contested |= self._at_the_tip({name: origins[name] for name in holding}) != (winner, True)
            sure = by_tip or (len(carriers) == 1 and not contested)
        else:  # knocked away, it is won by whoever ends up holding it
            return None
        before = self._watcher.between(stirred - 0.4, stirred)
        return Lift(
            t=stirred,
            player=winner,
            sure=sure and self._seating.is_plain(origins[winner]),
            rivals=tuple(sorted(arrivals.keys() - {winner}, key=lambda name: arrivals[name][0])),
            arrivals={name: t for name, (t, _) in arrivals.items()},
            frame_s=max((b.t - a.t for a, b in pairwise(before)), default=0.4),
            by_tip=by_tip,
            towards_player=max(map(pull, carriers)) > TOWARDS,
        )

    def _at_the_tip(self, origins: dict[str, Points]) -> tuple[str, bool]:
        """Of those who have kept hold, who faces the purple tip, and whether that is plain."""
        centre, tip = self._totem.centre, self._totem.tip
        if len(origins) == 1 or tip is None:
            return next(iter(origins)), False
        facing = [(cosine(origin - centre, tip - centre), name) for name, origin in origins.items()]
        facing.sort(reverse=True)
        return facing[0][1], facing[0][0] - facing[1][0] > OPPOSITE_ENDS
