"""Whether two cards of a box are copies. One small icon is enough to set them apart, so the worst spot decides."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cardref.vision.geometry import Mask, Matrix, Numbers, Picture, compass, filled, placement
from cardref.vision.reading.likeness import equally_sharp, refined

SIDE_PX = 80  # a card is squeezed square to this size
RIM_PX = 5  # left out, since the table and shadows creep in there
FRAME_PX = 4  # further in, where a dark frame may lie, since an outline may follow either of its edges
SPOT_PX = 2.2  # the radius over which differences are pooled: about an eyebrow
ROUND_STEPS = 36  # turns tried for a round card
MOST_TURNS = 4  # that are aligned
ROUGH_REACH = 0.12  # of correlation below the best turn's, past which a turn is not worth aligning
MOST_GAIN = 1.33  # in one colour, between two evenly lit copies
BLACK_LEVEL = 0.05  # of white, added to colours before they are divided, since dark ones are mostly noise
LEAST_SHARED = 0.7  # of a card, that must still lie over the other once they are aligned
MOST_SHEEN = 1.5  # by which light on a glossy card may weaken all its ink
UNLIKE_FIT = 0.7  # correlation after alignment, below which two cards have little in common


@dataclass(frozen=True, eq=False)
class Likeness:
    difference: float  # at the worst spot, from 0 to about 1
    quarters: int  # anticlockwise quarter turns that stand the second card as the first stands


@dataclass(frozen=True, eq=False)
class Thumbnail:
    colours: Picture  # float, 0 to 1
    is_round: bool

    @classmethod
    def of(cls, picture: Picture, is_round: bool) -> "Thumbnail":
        small = cv2.resize(picture, (SIDE_PX, SIDE_PX), interpolation=cv2.INTER_AREA)
        return cls(small.astype(np.float32) / 255, is_round)

    @cached_property
    def inside(self) -> Mask:
        if self.is_round:
            return filled(compass(48) * (SIDE_PX / 2 - RIM_PX) + (SIDE_PX - 1) / 2, self.colours.shape) > 0
        return np.pad(np.ones((SIDE_PX - 2 * RIM_PX,) * 2, bool), RIM_PX)

    @cached_property
    def guide(self) -> Picture:
        """What alignment goes by: the print, with the rim faded out."""
        within_frame = cv2.erode(self.inside.view(np.uint8), np.ones((2 * FRAME_PX + 1,) * 2, np.uint8))
        return _guide(self.colours, within_frame > 0)

    @cached_property
    def turns(self) -> list[float]:
        steps = ROUND_STEPS if self.is_round else 4
        return [2 * np.pi * step / steps for step in range(steps)]

    @cached_property
    def sketches(self) -> Numbers:
        """A few numbers for each of its turns, whose products are correlations."""
        rows = []
        for turn in self.turns:
            turned = cv2.warpAffine(self.colours, _turning(turn)[:2], (SIDE_PX, SIDE_PX), flags=cv2.WARP_INVERSE_MAP)
            centred = np.where(self.inside[..., None], turned - turned[self.inside].mean(axis=0), 0)
            row = cv2.resize(centred, (16, 16), interpolation=cv2.INTER_AREA).ravel()
            rows.append(row / (np.linalg.norm(row) + 1e-6))
        return np.stack(rows)


def roughly_alike(a: Thumbnail, b: Thumbnail) -> float:
    """A quick correlation, up to 1."""
    return float((b.sketches @ a.sketches[0]).max())


def likeness(a: Thumbnail, b: Thumbnail) -> Likeness:
    rough = b.sketches @ a.sketches[0]
    likeliest = np.argsort(-rough)[:MOST_TURNS]
    turns = [b.turns[step] for step in likeliest if rough[step] >= rough.max() - ROUGH_REACH]
    found = [Likeness(_difference(a, b, turn), round(turn / (np.pi / 2)) % 4) for turn in turns]
    return min(found, key=lambda one: one.difference)


def _difference(a: Thumbnail, b: Thumbnail, turn: float) -> float:
    fit, pose = refined(a.guide, b.guide, _turning(turn))
    if fit < UNLIKE_FIT:
        return 1
    shared = a.inside & (_laid(b.inside.view(np.uint8), pose) > 0)
    if shared.sum() < LEAST_SHARED * a.inside.sum():
        return 1
    # Only now can both be faded at the same places, so that an icon near the rim pulls the right way.
    ours, theirs = _guide(a.colours, shared), _guide(_laid(b.colours, pose), shared)
    _, nudge = refined(ours, theirs, np.eye(3), cv2.MOTION_HOMOGRAPHY)
    return _worst_spot(a.colours, _laid(b.colours, pose @ nudge), shared)


def _laid(picture: Picture, pose: Matrix) -> Picture:
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    return cv2.warpPerspective(picture, pose, (SIDE_PX, SIDE_PX), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _guide(colours: Picture, within: Mask) -> Picture:
    grey = cv2.GaussianBlur(colours.mean(axis=2), (0, 0), 1)
    guide: Picture = (grey - np.median(grey[within])) * cv2.GaussianBlur(within.astype(np.float32), (0, 0), 1.5)
    return guide


def _worst_spot(a: Picture, b: Picture, shared: Mask) -> float:
    """Between two aligned pictures, once focus, sheen and what is left of the lamp's colour are allowed for."""
    ratios = (a[shared] + BLACK_LEVEL) / (b[shared] + BLACK_LEVEL)
    gain = np.median(ratios, axis=0).clip(1 / MOST_GAIN, MOST_GAIN).astype(np.float32)
    ground = np.median(a[shared], axis=0)
    prints = (np.where(shared[..., None], one - ground, 0) for one in (a, b * gain))
    ours, theirs = (cv2.GaussianBlur(one, (0, 0), 0.8) for one in equally_sharp(*prints))
    contrast = np.sqrt(np.clip(cv2.norm(ours) / (cv2.norm(theirs) + 1e-6), 1 / MOST_SHEEN, MOST_SHEEN))
    apart = np.where(shared, np.abs(ours / contrast - theirs * contrast).max(axis=2), 0)
    return float(cv2.GaussianBlur(apart, (0, 0), SPOT_PX).max())


def _turning(turn: float) -> Matrix:
    middle = ((SIDE_PX - 1) / 2,) * 2
    return placement(middle, 1, turn, middle)
