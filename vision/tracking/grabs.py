"""Follows the totem: when it first moved, whose hand carried it off, and when it is back."""

from dataclasses import dataclass, field
from itertools import pairwise

import cv2
import numpy as np

from cardref.vision.geometry import Points, length, pixel
from cardref.vision.tracking.arms import Seating
from cardref.vision.tracking.motion import Moment, Motion
from cardref.vision.tracking.totem import Blob, Totem, blobs

DISTURBED = 0.12  # share of the footprint that must change before anything else is looked at
STIRRED = 0.035  # share of the totem showing outside its footprint, from which it has moved
UNMOVED = 0.15  # share of its area by which the footprint of an untouched totem may seem to differ
CARRIED = 0.6  # totem lengths from where it lay, from which it has been carried off
FAR = 1.1  # totem lengths, which a knock does not send it
HELD = 0.4  # totem lengths from what shows of it, within which a hand has hold of it
PATCHY = 0.7  # of the nearer half of the line to a seat, that must differ from the table for an arm to lie along it
TOUCH_PX = 2.5  # in the small frame
TOWARDS = 0.4  # the cosine between the way that it went and the way to a player, from which it went their way
OPPOSITE_ENDS = 0.7  # difference between two arms' cosines with the way to the tip, from which the tip can decide
TUG_S = 0.5  # two hands that are both still on it after this long have both kept hold
LATELY_S = 0.14  # a hand still has hold if it was seen on the totem for most of this long
LONGEST_LIFT_S = 3.0
CREEP_S = 0.11  # the longest that it may have been moving before it is seen to stir
HOLD_S = 0.13  # that it must be away before anyone is named
REST_S = 0.12
ASIDE, ASIDE_REST_S = 0.9, 1.5  # totem lengths from the middle, past which it must lie so long: it may yet be held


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


@dataclass
class _Step:
    t: float
    at: Points | None  # where what shows of it is
    holders: dict[str, Points] = field(default_factory=dict)  # whose hands are there, and where their arms enter


class Grabs:
    def __init__(self, totem: Totem, seating: Seating) -> None:
        self.totem, self._seating = totem, seating
        self.away = False  # it has been carried off, and not yet put down
        self.never_left = False  # it lies just as it lay: what seemed a lift was a hand passing over
        self._steps: list[_Step] = []  # since it stirred
        self._touched = False  # since it was last seen at rest

    def update(self, motion: Motion) -> Lift | None:
        now, totem = motion.now, self.totem
        disturbed = now.changed[totem.pixels].mean() >= DISTURBED
        missing = totem.coloured(now.picture[totem.pixels]).mean() < 0.5
        if (self.away or self._steps or (self._touched and not disturbed)) and self._comes_to_rest(motion):
            self.away, self._steps, self._touched = False, [], False
        elif not self.away and (self._steps or disturbed or missing):
            self._touched = True
            return self._follow(motion)
        return None

    @property
    def stirring(self) -> bool:
        return bool(self._steps) and not self.away

    @property
    def where(self) -> Points | None:
        """Where it is just now, if it is being followed."""
        return None if self.away else self._steps[-1].at if self._steps else self.totem.centre

    def _comes_to_rest(self, motion: Motion) -> bool:
        """Whether it lies still, with no hand on it, where the table's picture has taken it in."""
        now, totem = motion.now, self.totem
        reach, free = int(2.4 * totem.length), np.zeros_like(now.changed)
        x, y = pixel(totem.home)
        window = np.s_[max(y - reach, 0) : y + reach, max(x - reach, 0) : x + reach]
        free[window] = totem.coloured(now.picture[window])
        if np.count_nonzero(free > now.changed) < 0.4 * totem.area:
            return False
        near = [
            blob for blob in blobs(free, 0.55 * totem.area) if length(blob.centre - totem.home) < 1.6 * totem.length
        ]
        for blob in sorted(
            near, key=lambda blob: abs(np.log(blob.area / totem.area)) + length(blob.centre - totem.home) / totem.length
        )[:1]:
            aside = length(blob.centre - totem.home) > ASIDE * totem.length
            unsettled = now.changed | (1 - motion.still(ASIDE_REST_S if aside else REST_S))
            if (cv2.dilate(blob.mask, np.ones((3, 3), np.uint8)) & unsettled).sum() <= 0.05 * blob.area:
                self.never_left = (blob.mask ^ totem.footprint).sum() < UNMOVED * blob.area
                totem.rest(now.picture, blob)
                return True
        return False

    def _follow(self, motion: Motion) -> Lift | None:
        now, totem = motion.now, self.totem
        last = next((step.at for step in reversed(self._steps) if step.at is not None), totem.centre)
        parts = [
            blob
            for blob in blobs(totem.astray(now), STIRRED * totem.area)
            if length(blob.centre - last) < (1.5 if self._steps else 0.9) * totem.length
        ]
        lies_there = totem.coloured(now.picture[totem.pixels]) & ~now.changed[totem.pixels].view(bool)
        bared = now.changed[totem.pixels].view(bool) & ~now.in_arms[totem.pixels].view(bool)
        if not parts and not (self._steps and lies_there.mean() < 0.15) and bared.mean() < 0.5:
            self._steps = []
            return None
        at = self._middle(parts)
        self._steps = [step for step in self._steps if step.t > now.t - LONGEST_LIFT_S]
        self._steps.append(_Step(now.t, at, self._holders(now, at)))
        far = at is None or length(at - totem.centre) > CARRIED * totem.length
        if far and now.t - self._steps[0].t >= HOLD_S and lies_there.mean() < 0.4:
            return self._lift(motion)
        return None

    def _middle(self, parts: list[Blob]) -> Points | None:
        largest = max(parts, key=lambda blob: blob.area, default=None)
        if largest is None:
            return None
        mine = [blob for blob in parts if length(blob.centre - largest.centre) < self.totem.length]
        return np.average([blob.centre for blob in mine], axis=0, weights=[blob.area for blob in mine])

    def _holders(self, moment: Moment, at: Points | None) -> dict[str, Points]:
        if at is None:
            return {}
        near = [arm for arm in moment.arms if arm.gap_to(at, moment.changed) < HELD * self.totem.length]
        return {self._seating.nearest(arm.entry): arm.entry for arm in near}

    def _arrivals(self, motion: Motion, stirred: float) -> dict[str, tuple[float, Points]]:
        """When each hand reached the footprint and where its arm entered, unless it left before the totem stirred."""
        footprint = np.column_stack(self.totem.pixels[::-1])
        arrivals: dict[str, tuple[float, Points]] = {}
        for moment in motion.between(stirred - 1, motion.now.t):
            there = {}
            for arm in moment.arms:
                nearest = footprint[np.linalg.norm(footprint - arm.entry, axis=1).argmin()]
                if (
                    min(
                        arm.gap_to((nearest + share * (self.totem.centre - nearest)), moment.changed)
                        for share in (0.2, 1)
                    )
                    < TOUCH_PX
                ):
                    name = self._seating.nearest(arm.entry)
                    there[name] = arrivals.get(name, (moment.t, arm.entry))
            arrivals = arrivals | there if moment.t >= stirred - 0.1 else there
        return arrivals

    def _lift(self, motion: Motion) -> Lift | None:
        """Name the carrier, or wait for the hands to part."""
        totem, steps = self.totem, self._steps
        stirred, last = steps[0].t, next((step.at for step in reversed(steps) if step.at is not None), None)
        waited, went = steps[-1].t - stirred >= TUG_S, None if last is None else last - totem.centre
        arrivals = self._arrivals(motion, stirred)
        first = [name for name, (t, _) in arrivals.items() if t < stirred]
        entries = {name: entry for step in steps for name, entry in step.holders.items()}
        entries |= {name: entry for name, (_, entry) in arrivals.items()}

        def pull(name: str) -> float:
            return 1 if went is None else _cosine(went, entries[name] - totem.centre)

        holding = self._holding(motion.now, entries, first)
        from_the_start = [name for name in holding if name in first]
        carriers = sorted(from_the_start or holding or (first if steps[-1].at is None else []), key=pull, reverse=True)
        nobody_pulls = waited and all(pull(name) < TOWARDS for name in [*carriers, *first])
        if nobody_pulls and went is not None and length(went) > FAR * totem.length:
            # A hand may be the very colour of the table, and then only the way that the totem went shows whose it is.
            winner = self._seating.nearest(totem.home + went)
            arms = (arm for moment in motion.between(stirred, motion.now.t) for arm in moment.arms)
            carriers, entries[winner], by_tip = [winner], totem.home + went, False
            sure = not first and any(self._seating.nearest(arm.entry) == winner for arm in arms)
        elif not carriers:  # knocked away: it is won by whoever ends up holding it
            self._steps = steps[-1:] if waited else steps
            return None
        elif waited or (len(holding) == 1 and from_the_start and pull(carriers[0]) >= TOWARDS):
            winner, by_tip = self._at_the_tip({name: entries[name] for name in carriers})
            contested = bool(arrivals.keys() - {winner}) and pull(winner) < TOWARDS
            if len(holding) > len(carriers) == 1:  # a hand that seemed to come late may only have been hard to see
                contested |= self._at_the_tip({name: entries[name] for name in holding}) != (winner, True)
            sure = by_tip or (len(carriers) == 1 and not contested)
        else:
            return None
        self.away = True
        before = motion.between(stirred - 0.4, stirred)
        unmoved = (moment.t for moment in before[-2::-1] if moment.t < stirred - CREEP_S or not totem.has_crept(moment))
        return Lift(
            t=next(unmoved, stirred),
            player=winner,
            sure=sure and self._seating.is_plain(entries[winner]),
            rivals=tuple(sorted(arrivals.keys() - {winner}, key=lambda name: arrivals[name][0])),
            arrivals={name: t for name, (t, _) in arrivals.items()},
            frame_s=max((b.t - a.t for a, b in pairwise(before)), default=0.4),
            by_tip=by_tip,
            towards_player=max(map(pull, carriers)) > TOWARDS,
        )

    def _holding(self, now: Moment, entries: dict[str, Points], first: list[str]) -> list[str]:
        """Who still has hold. Of the hands that came first, one whose arm shows only in patches may have."""
        seen = [(step.t, step.at, step.holders) for step in self._steps if step.at is not None]
        if not seen:
            return []
        t, at, _ = seen[-1]
        lately = [holders for then, _, holders in seen if then >= t - LATELY_S]
        holding = [name for name in entries if 2 * sum(name in holders for holders in lately) > len(lately)]

        def in_patches(name: str) -> bool:
            x, y = np.linspace(entries[name], at, 40).astype(int).T
            return bool(now.changed[y[20:], x[20:]].mean() > PATCHY)

        return holding + [name for name in first if holding and name not in holding and in_patches(name)]

    def _at_the_tip(self, entries: dict[str, Points]) -> tuple[str, bool]:
        """Of those who have kept hold, who faces the purple tip, and whether that is plain."""
        centre, tip = self.totem.centre, self.totem.tip
        if len(entries) == 1 or tip is None:
            return next(iter(entries)), False
        facing = sorted(
            ((_cosine(entry - centre, tip - centre), name) for name, entry in entries.items()), reverse=True
        )
        return facing[0][1], facing[0][0] - facing[1][0] > OPPOSITE_ENDS


def _cosine(a: Points, b: Points) -> float:
    return float(a @ b) / (length(a) * length(b) + 1e-6)
