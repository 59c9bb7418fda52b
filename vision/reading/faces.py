"""Compares whole card faces."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

import cv2
import numpy as np

from cardref.vision.finding.outline import SQUARE, Outline, sampled
from cardref.vision.geometry import Mask, Matrix, Numbers, Picture, compass, filled, placement
from cardref.vision.reading.likeness import Print, aligned, correlations, likely_turns, mismatch, refined, turned
from cardref.vision.reading.symbols import ink_on_paper

INNER_PX, MARGIN_PX = 72, 12  # the part of a face that is compared, and what is kept round it for an outline's errors
INNER = 0.88  # of the card: at its edge the table, shadows and the pile beneath creep in
CANDIDATES, CANDIDATE_REACH = 12, 0.2  # how many faces, and how far below the best correlation, are aligned coarsely
FINALISTS, FINALIST_REACH = 6, 0.05  # the same for poses that are then aligned exactly
CLEAN = 0.08  # the difference below which a face was plainly aligned
STRETCHES = (0.8, 0.95, 1.12)
_HALVE = placement((-0.25, -0.25), 0.5)
_DOUBLE = np.linalg.inv(_HALVE)


@dataclass(frozen=True, eq=False)
class Face:
    """An oblong card is squeezed square, so that which side is the longer need not be known."""

    wide: Print  # with its margin
    is_round: bool

    @classmethod
    def of(cls, picture: Picture, outline: Outline) -> "Face":
        side = INNER_PX + 2 * MARGIN_PX
        to_card = placement((0, 0), 2 * INNER / INNER_PX, 0, ((side - 1) / 2,) * 2)
        flat = sampled(picture, outline.matrix @ to_card, (side, side))
        return cls(
            Print(ink_on_paper(flat, np.pad(_window(outline.is_round) > 0.5, MARGIN_PX).view(np.uint8))),
            outline.is_round,
        )

    @cached_property
    def inner(self) -> Print:
        ink = self.wide.ink[MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX]
        return Print(ink * _window(True)[..., None] if self.is_round else ink.copy())


def differences(seen: Face, known: Sequence[Face]) -> dict[int, float]:
    """How far a face differs from those known faces that it is most like, by their index. 0 is not at all.

    Correlation picks the candidates, a coarse alignment finds their poses, and the best are then aligned exactly.
    """
    by_turn = correlations([face.inner for face in known], [seen.inner])[:, 0]
    rough, moving = by_turn.max(axis=1), seen.inner if seen.is_round else seen.wide
    near = [
        index for index in np.argsort(-rough)[:CANDIDATES].tolist() if rough[index] >= rough.max() - CANDIDATE_REACH
    ]
    starts = [
        (index, _HALVE @ turned(known[index].inner, moving, turn) @ _DOUBLE)
        for index in near
        for turn in (likely_turns(by_turn[index]) if seen.is_round else _quarter_turns(by_turn[index]))
    ]
    found = _compared(seen, known, starts)
    if min(found.values()) > CLEAN and not seen.is_round:  # perhaps the outline took in part of a neighbour
        again = _compared(seen, known, [(index, _sought(known[index].inner, moving)) for index in near[:FINALISTS]])
        found = {index: min(found.get(index, np.inf), again.get(index, np.inf)) for index in found | again}
    return found


def _compared(seen: Face, known: Sequence[Face], starts: list[tuple[int, Matrix]]) -> dict[int, float]:
    moving = seen.inner if seen.is_round else seen.wide
    posed = [(*refined(known[index].inner.coarse_guide, moving.coarse_guide, pose), index) for index, pose in starts]
    posed.sort(key=lambda entry: -entry[0])
    found: dict[int, float] = {}
    for fit, pose, index in posed[:FINALISTS]:
        if fit >= posed[0][0] - FINALIST_REACH:
            inner = known[index].inner
            ours = (
                inner.tones * _window(True)[..., None] if seen.is_round and not known[index].is_round else inner.tones
            )
            detail, colour = mismatch(ours, aligned(inner, moving, _DOUBLE @ pose @ _HALVE, cv2.MOTION_HOMOGRAPHY))
            found[index] = min(detail + 0.5 * colour, found.get(index, np.inf))
    return found


def _sought(known: Print, wide: Print) -> Matrix:
    """The coarse pose at which the middle of a known face fits best, tried at every place, quarter turn and stretch."""
    side, trim = len(known.coarse_guide), 3
    best: tuple[float, Matrix] = (-np.inf, np.eye(3))
    for quarter, across, down in product(range(4), STRETCHES, STRETCHES):
        size = round((side - 2 * trim) * across), round((side - 2 * trim) * down)
        shape = (
            placement(np.array(size) / 2 - 0.5)
            @ np.diag([across, down, 1])
            @ placement((0, 0), 1, quarter * np.pi / 2, (side / 2 - 0.5,) * 2)
        )
        template = cv2.warpAffine(known.coarse_guide, shape[:2], size)
        _, fit, _, where = cv2.minMaxLoc(cv2.matchTemplate(wide.coarse_guide, template, cv2.TM_CCOEFF_NORMED))
        best = max(best, (fit, placement(where) @ shape), key=lambda entry: entry[0])
    return best[1]


def _quarter_turns(correlation: Numbers) -> list[float]:
    near = np.roll(correlation, 2).reshape(4, -1)[:, :5].max(axis=1)
    return [quarter * np.pi / 2 for quarter in range(4) if near[quarter] >= near.max() - CANDIDATE_REACH]


@cache
def _window(is_round: bool) -> Mask:
    edge = compass(48) * 0.96 if is_round else SQUARE
    return cv2.GaussianBlur(
        filled((edge + 1) * (INNER_PX - 1) / 2, (INNER_PX, INNER_PX)).astype(np.float32), (0, 0), 1.2
    )
