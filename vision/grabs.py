"""Follows the totem: when it first moved, whose hand carried it off, and when it is back."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from cardref.vision.arms import Seating
from cardref.vision.geometry import Points, length
from cardref.vision.motion import Moment, Motion
from cardref.vision.totem import Blob, Totem, blobs

DISTURBED = 0.12  # share of the footprint that must change before anything else is looked at
STIRRED = 0.035  # share of the totem showing outside its footprint, from which it has moved
CARRIED = 0.6  # totem lengths from where it lay, from which it has been carried off
TOUCH = 0.45  # totem lengths from its middle, within which a hand has hold of it
HOLD_S = 0.2  # that it must be away before anyone is named
REST_S = 0.12


@dataclass(frozen=True)
class Lift:
    """The totem has been carried off."""

    t: float
    player: str
    sure: bool
    rivals: tuple[str, ...]
    lead_s: float | None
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
        self._steps: list[_Step] = []  # since it stirred
        self._resting_since: float | None = None

    def update(self, motion: Motion) -> Lift | None:
        now, totem = motion.now, self.totem
        disturbed = now.changed[totem.pixels].mean() >= DISTURBED
        if self.away or self._steps or disturbed or totem.coloured(now.picture[totem.pixels]).mean() < 0.5:
            if self._comes_to_rest(motion):
                self.away, self._steps = False, []
            elif not self.away:
                return self._follow(motion)
        return None

    def _comes_to_rest(self, motion: Motion) -> bool:
        """Whether it lies still, with no hand on it, where the table's picture has taken it in."""
        now, totem = motion.now, self.totem
        if not (self.away or self._steps or now.changed[totem.pixels].mean() < DISTURBED):
            return False
        free = totem.coloured(now.picture) & motion.still(REST_S)
        near = [blob for blob in blobs(free, 0.55 * totem.area) if length(blob.centre - totem.home) < 1.6 * totem.length]
        for blob in sorted(near, key=lambda blob: abs(np.log(blob.area / totem.area)) + length(blob.centre - totem.home) / totem.length)[:1]:
            if not (cv2.dilate(blob.mask, np.ones((3, 3), np.uint8)) & now.changed).sum() > 0.1 * blob.area:
                totem.rest(now.picture, blob)
                return True
        return False

    def _follow(self, motion: Motion) -> Lift | None:
        now, totem = motion.now, self.totem
        last = next((step.at for step in reversed(self._steps) if step.at is not None), totem.centre)
        parts = [blob for blob in blobs(totem.astray(now), STIRRED * totem.area) if length(blob.centre - last) < (1.5 if self._steps else 0.9) * totem.length]
        lies_there = totem.coloured(now.picture[totem.pixels]) & ~now.changed[totem.pixels].view(bool)
        bared = now.changed[totem.pixels].view(bool) & ~now.in_arms[totem.pixels].view(bool)
        if not parts and not (self._steps and lies_there.mean() < 0.15) and bared.mean() < 0.5:
            self._steps = []
            return None
        at = self._middle(parts)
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

    def _holders(self, moment: Moment, at: Points | None, within: float = TOUCH) -> dict[str, Points]:
        if at is None:
            return {}
        near = [arm for arm in moment.arms if arm.gap_to(at, moment.changed) < within * self.totem.length]
        return {self._seating.nearest(arm.entry): arm.entry for arm in near}

    def _lift(self, motion: Motion) -> Lift | None:
        totem, steps = self.totem, self._steps
        stirred = steps[0].t
        before = motion.between(stirred - 1, stirred)
        t = before[-2].t if len(before) > 1 else stirred  # the last frame in which it lay still
        touched: dict[str, float] = {}  # when each hand came, of those that were there as it stirred or came after
        entries: dict[str, Points] = {}
        for moment in motion.between(stirred - 1, motion.now.t):
            there = self._holders(moment, totem.centre, 0.3)
            entries |= there
            touched = {name: touched.get(name, moment.t) for name in there} | (touched if moment.t > stirred else {})
        for step in steps:
            entries |= step.holders
        held = {name: np.mean([name in step.holders for step in steps if step.at is not None] or [0]) for name in entries}
        first = [name for name in touched if touched[name] <= stirred]
        kept = [name for name in first if held[name] >= 0.7] or first or [name for name in held if held[name] >= 0.5]
        if not kept:  # knocked away: it is won by whoever ends up holding it
            self._steps = steps[-1:]
            return None
        self.away = True
        last = next((step.at for step in reversed(steps) if step.at is not None), None)

        def pull(name: str) -> float:
            """The cosine between the way that it went and the way to a player."""
            if last is None:
                return 1
            went, way = last - totem.centre, entries[name] - totem.centre
            return float(went @ way) / (length(went) * length(way) + 1e-6)

        ranked = sorted(kept, key=lambda name: (-round(pull(name), 1), touched.get(name, stirred)))
        sure, by_tip = len(ranked) == 1, False
        if len(ranked) > 1 and totem.tip is not None:
            along = (totem.tip - totem.centre) / length(totem.tip - totem.centre)
            facing = {name: float((entries[name] - totem.centre) @ along) / length(entries[name] - totem.centre) for name in ranked}
            ranked.sort(key=lambda name: -facing[name])
            sure = by_tip = facing[ranked[0]] - facing[ranked[1]] > 0.7
        winner = ranked[0]
        rivals = sorted(set(touched) - {winner}, key=lambda name: touched[name])
        lead = touched[rivals[0]] - touched[winner] if rivals and winner in touched and not by_tip else None
        sure = sure and self._seating.is_plain(entries[winner])
        return Lift(t, winner, sure, tuple(rivals), round(lead, 2) if lead and lead > 0 else None, by_tip, max(map(pull, kept)) > 0.4)
