"""The thing to grab: any object in the middle of the table, known by its colours."""

from dataclasses import dataclass

import cv2
import numpy as np

from cardref.vision.geometry import Mask, Numbers, Picture, Points, grown, length
from cardref.vision.tracking.motion import Moment

COLOUR_STEP = 3  # bits dropped from each channel
SHADES = (1.06, 1, 0.93, 0.86, 0.79, 0.72)  # it is also known in shadow
LIGHTS = (0.8, 0.9, 1, 1.12, 1.25)  # in which the middle of the table may lie, against the rest
RARE_SHARE = 0.06  # of its pixels, whose colours are too unusual to know it by
MOST_RARE = 0.01  # so that a thing of one flat colour is still known when the light shifts that colour a little
CREPT = 0.15  # pixels beyond its footprint, for each of its length
SIZES = (0.2, 4.0)  # its area, least and most, in card areas
_SPECK, _GAP = np.ones((2, 2), np.uint8), cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))


@dataclass(frozen=True, eq=False)
class Blob:
    mask: Mask
    centre: Points
    area: int


def _bins(picture: Picture) -> Numbers:
    coarse = (picture >> COLOUR_STEP).astype(np.uint16)
    bins: Numbers = coarse[..., 0] << 10 | coarse[..., 1] << 5 | coarse[..., 2]
    return bins


def _shares(colours: Numbers, lights: tuple[float, ...]) -> Numbers:
    """The share of each colour among these, seen in each of some lights, and spread to its neighbours."""
    bins = _bins(np.multiply.outer(lights, colours).clip(0, 255).astype(np.uint8)).ravel()
    shares = np.bincount(bins, minlength=1 << 15).reshape(32, 32, 32).astype(np.float32) / len(bins)
    for axis in range(3):
        shares = shares + 0.5 * (np.roll(shares, 1, axis) + np.roll(shares, -1, axis))
    return shares.ravel()


def blobs(mask: Mask, least: float) -> list[Blob]:
    solid = cv2.morphologyEx(cv2.morphologyEx(mask, cv2.MORPH_OPEN, _SPECK), cv2.MORPH_CLOSE, _GAP)
    count, labels, boxes, centres = cv2.connectedComponentsWithStats(solid)
    areas = boxes[:, cv2.CC_STAT_AREA]
    return [Blob((labels == n).view(np.uint8), centres[n], int(areas[n])) for n in range(1, count) if areas[n] >= least]


class Totem:
    def __init__(self, table: Picture, whole: Blob, elsewhere: Mask) -> None:
        depth = cv2.distanceTransform(whole.mask, cv2.DIST_L1, 3)
        core = table[depth > min(2, depth.max() / 2)]  # its rim blends with the table into colours that a hand may have
        own, usual = _shares(core, SHADES), _shares(table[elsewhere > 0], (1,))
        rare = min(0.5 * np.quantile(own[_bins(core)], RARE_SHARE), MOST_RARE)
        self._is_own, self._on_table = (own > rare) & (own > 3 * usual), usual > 0.004
        self.area = whole.area
        self.home = whole.centre
        self.length = float(max(cv2.minAreaRect(cv2.findNonZero(whole.mask))[1]))
        self.rest(table, whole)

    @classmethod
    def find(cls, table: Picture, cards: Mask, middle: Points, card_size: float) -> "Totem | None":
        """The patch nearest the middle whose colours the rest of the bare table lacks."""
        near: Mask = cv2.circle(
            np.zeros_like(cards), np.rint(middle).astype(int).tolist(), int(0.3 * min(cards.shape)), 1, -1
        )
        bare = 1 - grown(cards, _GAP, 2)
        inside, outside = near & bare, (1 - near) & bare
        if not (inside.any() and outside.any()):
            return None
        here, there = _shares(table[inside > 0], (1,)), _shares(table[outside > 0][::3], LIGHTS)
        odd = (here > 12 * there)[_bins(table)].view(np.uint8) & bare
        found = [
            blob
            for blob in blobs(odd, SIZES[0] * card_size**2)
            if blob.area < SIZES[1] * card_size**2 and (blob.mask & near).any()
        ]
        nearest = min(found, key=lambda blob: length(blob.centre - middle), default=None)
        return cls(table, nearest, bare & (1 - grown(nearest.mask, _GAP))) if nearest else None

    def coloured(self, picture: Picture) -> Mask:
        """Where a picture has the totem's colours."""
        mask: Mask = self._is_own.take(_bins(picture)).view(np.uint8)
        return mask

    def rest(self, table: Picture, blob: Blob) -> None:
        """It now lies here."""
        self.footprint, self.centre = blob.mask, blob.centre
        self.pixels = np.nonzero(blob.mask)
        at_rest = blob.mask | self.coloured(table)
        self._margin = grown(at_rest, np.ones((3, 3), np.uint8))
        self._fringe = np.nonzero(grown(blob.mask, _GAP) > at_rest)
        points = np.column_stack(self.pixels[::-1]) - blob.centre
        axis = np.linalg.eigh(np.cov(points.T))[1][:, 1]
        # An eggplant's tip is the end away from its green stalk. Anything else has none, and the players are asked.
        around = np.nonzero(cv2.dilate(blob.mask, _GAP, iterations=2))
        blue, green, red = table[around].T.astype(int)
        stalk = (green > red + 4) & (green > blue + 12) & ~self._on_table[_bins(table[around])]
        along = (np.column_stack(around[::-1])[stalk] - blob.centre) @ axis
        plain = len(along) >= 3 and abs(np.median(along)) > 0.25 * self.length
        self.tip: Points | None = blob.centre - np.sign(np.median(along)) * axis * self.length / 2 if plain else None

    def has_crept(self, moment: Moment) -> bool:
        """Whether it shows just beyond its footprint: a finer test than `astray`, which noise alone may pass."""
        return bool(self.coloured(moment.picture[self._fringe]).sum() > CREPT * self.length)

    def astray(self, moment: Moment) -> Mask:
        """Its colours where they were not before, within reach of where it lay."""
        reach = int(3 * self.length)
        x, y = np.rint(self.centre).astype(int)
        window = np.s_[max(y - reach, 0) : y + reach, max(x - reach, 0) : x + reach]
        mask = np.zeros_like(moment.changed)
        mask[window] = self.coloured(moment.picture[window]) & moment.changed[window] & (1 - self._margin[window])
        return mask
