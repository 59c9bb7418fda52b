"""Watches a small copy of every frame for what differs from the table at rest."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cardref.vision.geometry import Mask, Numbers, Picture
from cardref.vision.tracking.arms import Arm, find_arms
from cardref.vision.tracking.steady import Steadier

SMALL_PX = 320  # the small copy's longer side
HISTORY_S = 5.0
CHANGE_LEVEL = 12  # of 255, in any colour: above a webcam's noise once the frame is shrunk
SETTLE_S = 0.06  # stillness after which a place is worth a look
IDLE_HAND_S, IDLE_ARM_S = 1.0, 8.0  # stillness after which a hand at the edge, or a whole arm, is part of the table
LEFT_S = 0.1  # stillness after which a change at the edge may be something that a hand left behind
EDGE_DEPTH = 0.16  # of the shorter side: how far in a resting hand reaches
ADRIFT_SHARE, ADRIFT_S = 0.2, 1.0
MIN_CHANGE_PX = 8
_ONES = np.ones(3, np.float32)
_SPECK, _GAP = np.ones((2, 2), np.uint8), cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))


@dataclass(frozen=True, eq=False)
class Moment:
    t: float
    picture: Picture  # small, steadied and relit
    changed: Mask  # differs from the table at rest
    in_arms: Mask  # the part of that which is joined to the picture's edge
    arms: tuple[Arm, ...]

    @cached_property
    def has_change(self) -> bool:
        return bool(cv2.countNonZero(self.changed))


def difference(a: Picture, b: Picture) -> Numbers:
    blue, green, red = cv2.split(cv2.absdiff(a, b))
    return cv2.max(blue, cv2.max(green, red))


def alike(seen: Numbers, known: Numbers, level: float = 16) -> Numbers:
    """Which pixels show a known colour, perhaps in shadow."""
    light = np.minimum(np.maximum(seen @ _ONES / (known @ _ONES + 1), 0.7), 1)
    off = np.abs(seen - light[..., None] * known)
    same: Numbers = np.maximum(np.maximum(off[..., 0], off[..., 1]), off[..., 2]) < level * light**2
    return same


def _was_left(moved_at: Numbers, region: Mask, rim: Mask) -> bool:
    """Whether a still region at the edge is no arm. An arm stops tip last, but one that goes clears the edge last."""
    depth = cv2.distanceTransform(1 - rim, cv2.DIST_L1, 3)[region]
    times = moved_at[region]
    return bool(np.quantile(times[depth >= 0.7 * depth.max()], 0.9) < np.quantile(times[depth <= 2], 0.7))


class Motion:
    def __init__(self, t: float, small: Picture) -> None:
        self.began = self._adrift_since = t
        self.background = small.copy()  # the table at rest
        self.steadier = Steadier(self.background)
        self.moved_at = np.full(small.shape[:2], t, np.float32)
        nothing = np.zeros(small.shape[:2], np.uint8)
        self.history = deque([Moment(t, small, nothing, nothing, ())])
        self.settled = self.now.changed  # changes that have come to rest, clear of any arm
        self._tolerance = self._edge_tolerance()

    @property
    def now(self) -> Moment:
        return self.history[-1]

    @property
    def is_adrift(self) -> bool:
        """Whether so much of the table has differed for so long, with nothing moving, that the camera must have."""
        return self._adrift_since < self.now.t - ADRIFT_S and self.still().mean() > 0.97

    def still(self, seconds: float = SETTLE_S) -> Mask:
        return (self.moved_at <= self.now.t - seconds).view(np.uint8)

    def update(self, t: float, small: Picture) -> None:
        picture = self.steadier.steadied(small)
        moving, changed = (self._differing(picture, other) for other in (self.now.picture, self.background))
        self.moved_at[moving.view(bool)] = t
        self.settled, in_arms, arms = np.zeros_like(changed), np.zeros_like(changed), []
        if cv2.countNonZero(changed):
            changed = cv2.morphologyEx(changed, cv2.MORPH_CLOSE, _GAP)
            arms = self._sort_regions(t, picture, changed, in_arms)
        if cv2.countNonZero(changed) < ADRIFT_SHARE * cv2.countNonZero(self.steadier.in_view):
            self._adrift_since = t
        self.history.append(Moment(t, picture, changed, in_arms, tuple(arms)))
        while self.history[1].t < t - HISTORY_S:
            self.history.popleft()

    def _differing(self, a: Picture, b: Picture) -> Mask:
        return cv2.morphologyEx((difference(a, b) > self._tolerance).view(np.uint8), cv2.MORPH_OPEN, _SPECK)

    def _sort_regions(self, t: float, picture: Picture, changed: Mask, in_arms: Mask) -> list[Arm]:
        """Mark each changed region as an arm, or as settled, or leave it to go on moving."""
        rim, depth = self.steadier.rim, int(EDGE_DEPTH * min(changed.shape))
        count, regions, boxes, _ = cv2.connectedComponentsWithStatsWithAlgorithm(
            changed, 8, cv2.CV_16U, cv2.CCL_SPAGHETTI
        )
        arms = []
        for number in range(1, count):
            x, y, width, height, size = boxes[number].tolist()
            window = np.s_[y : y + height, x : x + width]
            region = regions[window] == number
            # A few restless pixels, such as a flickering highlight, do not keep a whole region from resting.
            rested = t - float(np.partition(self.moved_at[window][region], -1 - size // 50)[-1 - size // 50])
            found = find_arms(region.view(np.uint8), rim[window], (x, y))
            if found and not (rested >= LEFT_S and _was_left(self.moved_at[window], region, rim[window])):
                deep = rested >= IDLE_HAND_S and (regions[depth:-depth, depth:-depth] == number).any()
                if rested < (IDLE_ARM_S if deep else IDLE_HAND_S):
                    in_arms[window] |= region
                    arms += found
                    continue
            if rested >= SETTLE_S and size >= MIN_CHANGE_PX:
                self.settled[window] |= region
            elif rested >= IDLE_HAND_S:
                self.background[window][region] = picture[window][region]
        return arms

    def absorb(self, mask: Mask, picture: Picture | None = None) -> None:
        """Take what shows there now, or `picture`, as the table at rest."""
        cv2.copyTo(self.now.picture if picture is None else picture, mask, self.background)
        self._tolerance = self._edge_tolerance()
        self.steadier.renew()

    def _edge_tolerance(self) -> Numbers:
        """The least shake changes a pixel on an edge, so more is needed there."""
        edges = difference(cv2.dilate(self.background, _SPECK), cv2.erode(self.background, _SPECK))
        return cv2.convertScaleAbs(cv2.dilate(edges, _SPECK, anchor=(0, 0)), alpha=0.25, beta=CHANGE_LEVEL)

    def became(self, mask: Mask, after: Picture, share: float = 0.4) -> float:
        """When a place first showed `share` of its new look, since it last showed as much of its old one."""
        where = np.nonzero(mask)
        telling = tuple(axis[~alike(after[where], self.background[where], 24)] for axis in where)
        if len(telling[0]) < 6:
            return self.now.t
        old, new, when = self.background[telling], after[telling], self.now.t
        for moment in reversed(self.history):
            if not moment.changed[telling].any():
                break
            seen = moment.picture[telling]
            is_old, is_new = alike(seen, old), alike(seen, new)
            if np.mean(is_new & ~is_old) >= share:
                when = moment.t
            elif np.mean(is_old & ~is_new) >= max(share, 0.6):
                break
        return when

    def between(self, start: float, end: float) -> list[Moment]:
        return [moment for moment in self.history if start <= moment.t <= end]
