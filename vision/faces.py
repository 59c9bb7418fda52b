"""Compares whole card faces."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from cardref.vision.geometry import Mask, Picture, compass, filled, placement
from cardref.vision.likeness import ANGLES, Print, aligned, correlations, likely_turns, mismatch
from cardref.vision.outline import SQUARE, Outline, sampled
from cardref.vision.symbols import ink_on_paper

INNER_PX, MARGIN_PX = 72, 12  # the part of a face that is compared, and what is kept round it for an outline's errors
INNER = 0.88  # of the card: at its edge the table, shadows and the pile beneath creep in
CANDIDATES, CANDIDATE_REACH = 8, 0.12  # how many faces, and how far below the best correlation, are compared with care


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
        return cls(Print(ink_on_paper(flat, np.pad(_window(outline.is_round) > 0.5, MARGIN_PX).view(np.uint8))), outline.is_round)

    @cached_property
    def inner(self) -> Print:
        ink = self.wide.ink[MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX]
        return Print(ink * _window(True)[..., None] if self.is_round else ink.copy())


def differences(seen: Face, known: Sequence[Face]) -> dict[int, float]:
    """How far a face differs from those known faces that it is most like, by their index. 0 is not at all."""
    by_turn = correlations([face.inner for face in known], [seen.inner])[:, 0]
    if not seen.is_round:
        by_turn[:, np.abs((np.arange(ANGLES) + 1) % (ANGLES // 4) - 1) > 1] = -1
    rough = by_turn.max(axis=1)
    return {
        int(index): min(_difference(known[index], seen, turn) for turn in likely_turns(by_turn[index], 0.03))
        for index in np.argsort(-rough)[:CANDIDATES]
        if rough[index] >= rough.max() - CANDIDATE_REACH
    }


def _difference(known: Face, seen: Face, turn: float) -> float:
    ours = known.inner.tones
    if seen.is_round:
        theirs = aligned(known.inner, seen.inner, turn)
        ours = ours if known.is_round else ours * _window(True)[..., None]
    else:
        theirs = aligned(known.inner, seen.wide, turn, cv2.MOTION_HOMOGRAPHY)
    detail, colour = mismatch(ours, theirs)
    return detail + 0.5 * colour


@cache
def _window(is_round: bool) -> Mask:
    edge = compass(48) * 0.96 if is_round else SQUARE
    return cv2.GaussianBlur(filled((edge + 1) * (INNER_PX - 1) / 2, (INNER_PX, INNER_PX)).astype(np.float32), (0, 0), 1.2)
