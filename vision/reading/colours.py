"""Compares the colours of two aligned faces spot by spot, each against its own white, so that the light drops out."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from cardref.vision.geometry import Mask, Numbers, Picture

WHITEST = 0.1  # the share of a card that is taken for its white
DARK_INK = 0.4  # of white, added to a spot's lightness before its colour is judged: dark ink's colour is mostly noise
FAINT_COLOUR = 0.02  # a squared colourfulness that compression alone may add or take away
MOST_HAZE = 0.3  # the share of the light's colour that glare and lenses may add to dark ink, or take from it
FADING = 0.75  # the least that is left of a colour, from one camera to another
SHADE_LEVELS, SHADE_FADING = (130, 180), 0.12  # whites of 255 between which a webcam loses colour, and what is left
# What each kind of difference counts for beside one in shape. Chosen on benchmarks/naming.py.
HUE_WEIGHT, TURN_WEIGHT, LIGHTNESS_WEIGHT, CAST_WEIGHT = 1.2, 1.5, 2.0, 0.03
GREY = np.array([0.25, 0.45, 0.3], np.float32)
_HUES = np.array([[0, -1, 1], [-1, 0.5, 0.5]], np.float32)  # red against green, and yellow against blue


@dataclass(frozen=True, eq=False)
class ColourComparison:
    """Each array has a number for each spot, and all are squares or products of two colours."""

    colourfulness: Numbers
    hue_errors: Numbers  # what is left when haze and fading are allowed for
    lightness_errors: Numbers
    along: Numbers  # how far the two hues point the same way round the colour wheel
    across: Numbers  # and how far one is turned from the other
    cast: float  # how far the two whites differ in colour, which is usually the light's doing

    @classmethod
    def of(cls, seen: Picture, known: Picture, covered: Mask, may_fade: bool) -> Self:
        """With `may_fade`, colour that is missing in deep shadow is excused."""
        whitest = _brightest(np.where(covered, (seen @ GREY) * (known @ GREY), 0), round(WHITEST * covered.sum()) + 1)
        whites = [picture[whitest].mean(axis=0) + 1 for picture in (seen, known)]
        cast = np.log(whites[0] / whites[1])
        our_lightness, ours = _against_white(seen, whites[0], covered)
        their_lightness, theirs = _against_white(known, whites[1], covered)
        along = (ours * theirs).sum(axis=2)
        across = ours[..., 0] * theirs[..., 1] - ours[..., 1] * theirs[..., 0]

        darkness = np.where(covered, 1 - our_lightness, 0).clip(0)
        haze = darkness[..., None] * (_HUES @ cast)
        ours = ours - haze * np.clip(_amount(haze, ours - theirs), -MOST_HAZE, MOST_HAZE)
        least, their_least = (_fading(white) if may_fade else FADING for white in whites)
        vividness = np.clip(_amount(theirs, ours), least, 1 / their_least)
        ours, theirs = ours / max(vividness, 1), theirs * min(vividness, 1)  # to the paler, whose noise must not grow
        return cls(
            colourfulness=(ours**2 + theirs**2).sum(axis=2),
            hue_errors=((ours - theirs) ** 2).sum(axis=2),
            lightness_errors=(our_lightness - their_lightness) ** 2,
            along=along,
            across=across,
            cast=float(3 * cast.var()),
        )

    def difference(self, weights: Numbers) -> float:
        """0 is not at all. Each spot counts by its weight."""
        hue = np.vdot(self.hue_errors, weights) / np.vdot(self.colourfulness + FAINT_COLOUR, weights)
        lightness = np.average(self.lightness_errors, weights=weights)
        return float(
            HUE_WEIGHT * hue
            + TURN_WEIGHT * self._turn(weights) ** 2
            + LIGHTNESS_WEIGHT * lightness
            + CAST_WEIGHT * self.cast
        )

    def _turn(self, weights: Numbers) -> float:
        """The sine of the angle by which the whole print's hue is turned, as from red to pink.

        Light and cameras make an ink paler or deeper but hardly turn it, and noise cancels over the card. So this
        tells neighbouring inks apart where the spots' own errors cannot.
        """
        along, across = (np.average(part, weights=weights) for part in (self.along, self.across))
        return float(across / (np.hypot(along, across) + FAINT_COLOUR / 2))


def _brightest(brightness: Numbers, count: int) -> Mask:
    brightest: Mask = brightness >= np.sort(brightness, axis=None)[-count]
    return brightest


def _against_white(picture: Picture, white: Numbers, covered: Mask) -> tuple[Numbers, Numbers]:
    """Each spot's lightness and hues."""
    balanced = np.where(covered[..., None], picture / white, 0)
    lightness = balanced @ GREY
    return lightness, balanced @ _HUES.T / (lightness[..., None] + DARK_INK)


def _fading(white: Numbers) -> float:
    return float(np.interp(white @ GREY, SHADE_LEVELS, (SHADE_FADING, FADING)))


def _amount(part: Numbers, whole: Numbers) -> float:
    """The multiple of `part` that comes nearest to `whole`."""
    return float(np.vdot(part, whole) / (np.vdot(part, part) + 1e-9))
