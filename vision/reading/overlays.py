"""Tells look-alike cards apart by what is left over when a known face is laid on the one that is seen.

Light, focus and a bend in the card are fitted first. Then shape is judged where it is worst, since an eyebrow or a pip
is a small part of a card, and colour is judged spot by spot against the card's own white.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from cardref.vision.finding.outline import SQUARE
from cardref.vision.geometry import Mask, Matrix, Numbers, Picture, compass, filled, placement
from cardref.vision.reading.faces import FINE_PX, INNER_PX, MARGIN_PX, WIDE_PX, Face, Pose
from cardref.vision.reading.likeness import blurred, cosine, sharpness

SIDE_PX = FINE_PX * INNER_PX // WIDE_PX  # the part of a face that is compared
SPOTS = 24  # along a side; each is about as wide as an eyebrow is thick
LEAST_COVER = 0.5  # the share of the seen face that a known one must cover, or the pose has hidden their differences
STROKE_PX = (0.9, 2.3)  # the blurs between which strokes show, while noise and the edges of shadows hardly do
BLURS_PX = (0.8, 1.3, 2.0, 2.8)  # tried on the sharper face
COLOUR_BLUR_PX = 2.6  # cameras keep colour less sharply than lightness
WHITEST = 0.1  # the share of a card that is taken for its white
DARK_INK = 0.4  # of white, added to a spot's lightness before its colour is judged: dark ink's colour is mostly noise
FAINT_COLOUR = 0.02  # a squared colourfulness that compression alone may add or take away
MOST_HAZE = 0.3  # the share of the light's colour that glare and lenses may add to dark ink, or take from it
FADING = 0.75  # the least that is left of a colour, from one camera to another
SHADE_LEVELS, SHADE_FADING = (130, 180), 0.12  # whites of 255 between which a webcam loses colour, and what is left
# What hue, lightness and the colour of the white count for beside shape. Chosen on benchmarks/naming.py.
HUE_WEIGHT, LIGHTNESS_WEIGHT, CAST_WEIGHT = 1.2, 2.0, 0.03
COVERED = 0.15  # the share of a spot's strokes that no known face explains, from which something lies on it
_GREY = np.array([[0.25, 0.45, 0.3]], np.float32)
_HUES = np.array([[0, -1, 1], [-1, 0.5, 0.5]], np.float32)  # red against green, and yellow against blue
_EDGE_PX = (FINE_PX - SIDE_PX) // 2
_FINER = placement((-0.5, -0.5), FINE_PX / WIDE_PX, 0, (-0.5, -0.5))


@dataclass(frozen=True, eq=False)
class Overlay:
    """Each array has a number for each spot of the seen face."""

    pose: Pose
    covered: Numbers  # whether the known face reaches there
    strokes: Numbers  # how much is drawn there, on either face
    unexplained: Numbers  # how much of that is on one face only
    colourfulness: Numbers
    hue_errors: Numbers
    lightness_errors: Numbers
    cast: float  # how far the two whites differ in colour, which is usually the light's doing

    @property
    def unexplained_share(self) -> float:
        """Of all strokes: about 0 for one card, and 1 or more for things that have nothing in common."""
        return float(self.unexplained.sum() / self.strokes.sum())

    def shape_difference(self, trust: Numbers | float = 1) -> float:
        """Where it is worst. Each spot counts by its `trust`."""
        strokes, unexplained = blurred(self.strokes * trust, 1), blurred(self.unexplained * trust, 1)
        usual = np.sqrt(np.mean(strokes**2))
        return float(np.max(unexplained / (strokes + 2 * usual + 1e-9)))

    def difference(self, trust: Numbers | float = 1) -> float:
        """In shape and colour together; 0 is not at all."""
        weights = _inked(self.strokes) * trust + 1e-9
        hue = np.vdot(self.hue_errors, weights) / np.vdot(self.colourfulness + FAINT_COLOUR, weights)
        lightness = np.average(self.lightness_errors, weights=weights)
        colour = HUE_WEIGHT * hue + LIGHTNESS_WEIGHT * lightness + CAST_WEIGHT * self.cast
        return float(np.hypot(self.shape_difference(trust), colour))


def overlays(seen: Face, known: Sequence[Face], poses: Sequence[Pose], may_fade: bool) -> list[Overlay]:
    """The known faces laid on the seen one. With `may_fade`, colour that is missing in deep shadow is excused."""
    ours = seen.flat[_EDGE_PX:-_EDGE_PX, _EDGE_PX:-_EDGE_PX].astype(np.float32)
    found = []
    for pose in poses:
        theirs, cover = _laid_on(known[pose.index], pose.matrix, seen.is_round)
        if cover.sum() >= LEAST_COVER * _window(seen.is_round).sum():
            found.append(_overlay(pose, ours, theirs, cover, may_fade))
    return found


def uncovered(found: Sequence[Overlay]) -> Numbers:
    """How far each spot can be trusted, where the card must be one of these: what none explains is a fingertip."""
    shares = [
        np.where(one.covered, blurred(one.unexplained, 1.5) / (blurred(one.strokes, 1.5) + 0.3 * one.strokes.mean()), 1)
        for one in found
    ]
    trust: Numbers = 1 / (1 + (np.min(shares, axis=0) / COVERED) ** 4)
    return trust


def _laid_on(known: Face, pose: Matrix, is_round: bool) -> tuple[Picture, Mask]:
    """The known face as it falls on the seen one's inner part, and where both are card."""
    inward = placement((-_EDGE_PX, -_EDGE_PX))
    matrix = inward @ _FINER @ pose @ placement((-MARGIN_PX, -MARGIN_PX)) @ np.linalg.inv(_FINER)
    size = (SIDE_PX, SIDE_PX)
    picture = cv2.warpPerspective(known.flat, matrix, size, borderMode=cv2.BORDER_REPLICATE)
    cover = cv2.warpPerspective(_window(is_round), matrix @ np.linalg.inv(inward), size) * _window(is_round)
    return picture.astype(np.float32), cover


def _overlay(pose: Pose, seen: Picture, known: Picture, cover: Mask, may_fade: bool) -> Overlay:
    pictures = [seen, known]
    strokes = [_strokes(picture, cover) for picture in pictures]
    sharp, soft = (0, 1) if sharpness(strokes[0] * cover) > sharpness(strokes[1] * cover) else (1, 0)
    target = strokes[soft] * cover
    if blur := _blur_between(strokes[sharp], target, cover):
        strokes[sharp], pictures[sharp] = blurred(strokes[sharp], blur), blurred(pictures[sharp], blur)
    fitted = _bent(strokes[sharp], target, cover)
    noise = 1e-6  # so that two blank faces are not found alike
    drawn, unexplained = _spots(target**2 + fitted**2) / 2 + noise, _spots((target - fitted) ** 2) + noise
    covered = _spots(cover) > 0.9
    ours, theirs = (_spots(blurred(picture, COLOUR_BLUR_PX)) for picture in pictures)
    return Overlay(pose, covered, drawn, unexplained, *_colours(ours, theirs, covered, may_fade))


def _strokes(picture: Picture, cover: Mask) -> Picture:
    """Fine detail as a share of the light round it, so that it is the same in a shadow."""
    grey = cv2.transform(picture, _GREY)
    fine, coarse = (blurred(grey, blur) for blur in STROKE_PX)
    strokes: Picture = (fine - coarse) / (coarse + float(np.vdot(grey, cover) / cover.sum()) / 2 + 12)
    return strokes


def _blur_between(sharp: Picture, soft: Picture, cover: Mask) -> float:
    best, best_fit = 0.0, cosine(sharp * cover, soft)
    for blur in BLURS_PX:
        if (fit := cosine(blurred(sharp, blur) * cover, soft)) <= best_fit:
            break
        best, best_fit = blur, fit
    return best


def _bent(strokes: Picture, target: Picture, cover: Mask) -> Picture:
    """The strokes brought nearest to the target by changes too smooth to draw anything.

    To first order, uneven contrast scales them, a bent card adds their slopes, and a shaken camera their curvatures.
    """
    slopes = [cv2.Sobel(strokes, -1, *orders, scale=0.125) * cover for orders in ((1, 0), (0, 1))]
    curvatures = [cv2.Sobel(strokes, -1, *orders, scale=0.25) * cover for orders in ((2, 0), (1, 1), (0, 2))]
    smooth = _quadratics()
    terms = np.concatenate([smooth[:3] * (strokes * cover), *(smooth * slope for slope in slopes), curvatures])
    terms = terms.reshape(len(terms), -1)
    gram = terms @ terms.T
    amounts = np.linalg.solve(gram + (gram[0, 0] / 500 + 1e-9) * np.eye(len(terms)), terms @ target.ravel())
    bent: Picture = (amounts.astype(np.float32) @ terms).reshape(target.shape)
    return bent


def _colours(seen: Picture, known: Picture, covered: Mask, may_fade: bool) -> tuple[Numbers, Numbers, Numbers, float]:
    """Each spot's colourfulness, error in hue and error in lightness, all squared, and the cast between the whites."""
    brightness = (seen @ _GREY[0]) * (known @ _GREY[0]) * covered
    whitest = brightness >= np.sort(brightness, axis=None)[-round(WHITEST * covered.sum()) - 1]
    whites = [picture[whitest].mean(axis=0) + 1 for picture in (seen, known)]
    cast = np.log(whites[0] / whites[1])
    (our_lightness, ours), (their_lightness, theirs) = map(_against_white, (seen, known), whites, (covered, covered))
    haze = (covered - our_lightness).clip(0)[..., None] * (_HUES @ cast)
    ours = ours - haze * np.clip(_amount(haze, ours - theirs), -MOST_HAZE, MOST_HAZE)
    least, their_least = (_fading(white) if may_fade else FADING for white in whites)
    vividness = np.clip(_amount(theirs, ours), least, 1 / their_least)
    ours, theirs = ours / max(vividness, 1), theirs * min(vividness, 1)  # to the paler, whose noise must not grow
    return (
        (ours**2 + theirs**2).sum(axis=2),
        ((ours - theirs) ** 2).sum(axis=2),
        (our_lightness - their_lightness) ** 2,
        float(3 * cast.var()),
    )


def _against_white(picture: Picture, white: Numbers, covered: Mask) -> tuple[Numbers, Numbers]:
    """Each spot's lightness and hues."""
    balanced = picture / white * covered[..., None]
    lightness = balanced @ _GREY[0]
    return lightness, balanced @ _HUES.T / (lightness[..., None] + DARK_INK)


def _fading(white: Numbers) -> float:
    return float(np.interp(white @ _GREY[0], SHADE_LEVELS, (SHADE_FADING, FADING)))


def _amount(part: Numbers, whole: Numbers) -> float:
    """The multiple of `part` that comes nearest to `whole`."""
    return float(np.vdot(part, whole) / (np.vdot(part, part) + 1e-9))


def _inked(strokes: Numbers) -> Numbers:
    """From 0 to 1. Bare paper shows only the light, so colour is judged where something is drawn."""
    near = blurred(strokes, 1)
    inked: Numbers = near / (near + strokes.mean())
    return inked


def _spots(picture: Picture) -> Numbers:
    return cv2.resize(picture, (SPOTS, SPOTS), interpolation=cv2.INTER_AREA)


@cache
def _window(is_round: bool) -> Mask:
    edge = compass(48) * 0.95 if is_round else SQUARE * 0.99
    return filled((edge + 1) * (SIDE_PX - 1) / 2, (SIDE_PX, SIDE_PX)).astype(np.float32)


@cache
def _quadratics() -> Numbers:
    x, y = np.meshgrid(*[np.linspace(-1, 1, SIDE_PX, dtype=np.float32)] * 2)
    return np.stack([np.ones_like(x), x, y, x * x, x * y, y * y])
