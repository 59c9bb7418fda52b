"""Tells look-alike cards apart by what is left over when a known face is laid on the one that is seen.

Light, focus and a bend in the card are fitted first. Then shape is judged where it is worst, since an eyebrow or a pip
is a small part of a card. Fills and colours are judged over all that is drawn.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from cardref.vision.finding.outline import SQUARE
from cardref.vision.geometry import Mask, Matrix, Numbers, Picture, compass, filled, placement
from cardref.vision.reading.colours import GREY, ColourComparison
from cardref.vision.reading.faces import FINE_PX, INNER_PX, MARGIN_PX, WIDE_PX, Face, Pose
from cardref.vision.reading.likeness import blurred, cosine, sharpness

SIDE_PX = FINE_PX * INNER_PX // WIDE_PX  # the part of a face that is compared
SPOTS = 24  # along a side; each is about as wide as an eyebrow is thick
LEAST_COVER = 0.5  # the share of the seen face that a known one must cover, or the pose has hidden their differences
STROKE_PX = (0.9, 2.3)  # the blurs between which strokes show, while noise and the edges of shadows hardly do
BLURS_PX = (0.8, 1.3, 2.0, 2.8)  # tried on the sharper face
COLOUR_BLUR_PX = 2.6  # cameras keep colour less sharply than lightness
SURROUND_SPOTS = 1.5  # the blur that a fill is held against: wider than a stroke, and narrower than most shadows
FILL_WEIGHT = 1.5  # what a difference in fill counts for beside one in shape. Chosen on benchmarks/naming.py.
DIM_LEVEL = 12  # of 255, added to the light that detail is measured against, since dark places are mostly noise
WHOLE_SPOT = 0.9  # the share of a spot that a known face must reach, to be judged there
COVERED = 0.15  # the share of a spot's strokes that no known face explains, from which something lies on it
_EDGE_PX = (FINE_PX - SIDE_PX) // 2
_FINER = placement((-0.5, -0.5), FINE_PX / WIDE_PX, 0, (-0.5, -0.5))


@dataclass(frozen=True, eq=False)
class Overlay:
    """Each array has a number for each spot of the seen face."""

    pose: Pose
    covered: Numbers  # whether the known face reaches there
    strokes: Numbers  # how much is drawn there, on either face
    unexplained: Numbers  # how much of that is on one face only
    fills: Numbers  # how much lighter than its surroundings it is: one array for each face
    colours: ColourComparison

    @cached_property
    def inked(self) -> Numbers:
        """From 0 to 1. Bare paper shows only the light, so fill and colour are judged where something is drawn."""
        near = blurred(self.strokes, 1)
        inked: Numbers = near / (near + self.strokes.mean())
        return inked

    @property
    def unexplained_share(self) -> float:
        """Of all strokes: about 0 for one card, and 1 or more for things that have nothing in common."""
        return float(self.unexplained.sum() / self.strokes.sum())

    @property
    def unexplained_shares(self) -> Numbers:
        """The same round each spot. Where the known face does not reach, it is 1."""
        strokes = blurred(self.strokes, SURROUND_SPOTS) + 0.3 * self.strokes.mean()  # so bare paper's is small
        return np.where(self.covered, blurred(self.unexplained, SURROUND_SPOTS) / strokes, 1)

    def shape_difference(self, trust: Numbers | float = 1) -> float:
        """Where it is worst. Each spot counts by its `trust`."""
        strokes, unexplained = blurred(self.strokes * trust, 1), blurred(self.unexplained * trust, 1)
        usual = np.sqrt(np.mean(strokes**2))
        return float(np.max(unexplained / (strokes + 2 * usual + 1e-9)))

    def fill_difference(self, trust: Numbers | float = 1) -> float:
        """Strokes show only edges, so that a finely striped shape has much the same ones as an empty shape."""
        ours, theirs = self.fills * np.sqrt(self.inked * trust)
        return FILL_WEIGHT * (1 - cosine(ours, theirs))

    def colour_difference(self, trust: Numbers | float = 1) -> float:
        return self.colours.difference(self.inked * trust + 1e-9)

    def difference(self, trust: Numbers | float = 1) -> float:
        """In shape, fill and colour together; 0 is not at all."""
        drawing = max(self.shape_difference(trust), self.fill_difference(trust))
        return float(np.hypot(drawing, self.colour_difference(trust)))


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
    least_unexplained = np.min([one.unexplained_shares for one in found], axis=0)
    trust: Numbers = 1 / (1 + (least_unexplained / COVERED) ** 4)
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
    our_strokes, their_strokes = _strokes(seen, cover), _strokes(known, cover)
    if sharpness(our_strokes * cover) > sharpness(their_strokes * cover):
        target = their_strokes * cover
        seen, softened = _softened(seen, our_strokes, target, cover)
    else:
        target = our_strokes * cover
        known, softened = _softened(known, their_strokes, target, cover)
    fitted = _bent(softened, target, cover)
    noise = 1e-6  # so that two blank faces are not found alike
    drawn, unexplained = _spots(target**2 + fitted**2) / 2 + noise, _spots((target - fitted) ** 2) + noise
    covered = _spots(cover) > WHOLE_SPOT
    ours, theirs = (_spots(blurred(picture, COLOUR_BLUR_PX)) for picture in (seen, known))
    fills = np.stack([_fills(ours, covered), _fills(theirs, covered)])
    return Overlay(pose, covered, drawn, unexplained, fills, ColourComparison.of(ours, theirs, covered, may_fade))


def _strokes(picture: Picture, cover: Mask) -> Picture:
    """Fine detail as a share of the light round it, so that it is the same in a shadow."""
    grey = cv2.transform(picture, GREY[None])
    fine, coarse = (blurred(grey, blur) for blur in STROKE_PX)
    usual = float(np.vdot(grey, cover) / cover.sum())
    strokes: Picture = (fine - coarse) / (coarse + (usual / 2 + DIM_LEVEL))
    return strokes


def _softened(picture: Picture, strokes: Picture, target: Picture, cover: Mask) -> tuple[Picture, Picture]:
    """The sharper face and its strokes, blurred until those are most like the target."""
    best_blur, best_strokes, best_fit = 0.0, strokes, cosine(strokes * cover, target)
    for blur in BLURS_PX:
        softer = blurred(strokes, blur)
        if (fit := cosine(softer * cover, target)) <= best_fit:
            break
        best_blur, best_strokes, best_fit = blur, softer, fit
    return blurred(picture, best_blur) if best_blur else picture, best_strokes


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
    damping = (gram[0, 0] / 500 + 1e-9) * np.eye(len(terms))
    amounts = np.linalg.solve(gram + damping, terms @ target.ravel())
    bent: Picture = (amounts.astype(np.float32) @ terms).reshape(target.shape)
    return bent


def _fills(spots: Picture, covered: Mask) -> Numbers:
    """Broad detail as a share of the light round it, as `_strokes` is fine detail."""
    grey, on_card = spots @ GREY, covered.astype(np.float32)
    surround = blurred(grey * on_card, SURROUND_SPOTS) / (blurred(on_card, SURROUND_SPOTS) + 1e-3)
    fills: Numbers = (grey - surround) / (surround + grey[covered].mean() / 2 + DIM_LEVEL) * on_card
    return fills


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
