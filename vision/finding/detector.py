"""Runs the YOLO model, which finds cards and symbols in general and knows no deck."""

from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path

import cv2
import numpy as np

from cardref.vision.finding.network import STRIDE_PX, Network
from cardref.vision.geometry import Numbers, Picture, Points, area, shared_area

RAYS = 16  # an outline is this many points, one in each compass direction from the thing's middle
PADDING_GREY = 114  # what training pads with
MIN_SCORE = 0.2  # below this, candidates are nearly all clutter
SAME_THING_OVERLAP = 0.55  # intersection over union from which two outlines are one thing


class Kind(IntEnum):
    ROUND_CARD = 0
    OBLONG_CARD = 1
    BACK = 2
    SYMBOL = 3


@dataclass(frozen=True, eq=False)
class Detection:
    kind: Kind
    score: float
    outline: Points
    visible: Numbers  # for each outline point, the chance that nothing covers it

    @property
    def centre(self) -> Points:
        centre: Points = self.outline.mean(axis=0)
        return centre

    @property
    def size(self) -> float:
        """The side of a square with its area, in pixels."""
        return float(np.sqrt(area(self.outline)))

    def shifted(self, x: float, y: float) -> "Detection":
        return replace(self, outline=self.outline + np.array([x, y]))


class Detector:
    def __init__(self, weights: Path) -> None:
        self._network = Network(weights)

    def detect(
        self, picture: Picture, scale: float = 1, taller: float = 1, *, symbols: bool = False
    ) -> list[Detection]:
        """Cards, and symbols if asked for, best first. The model sees the picture shrunk, and made `taller`."""
        small = resized(picture, scale, taller)
        height, width = small.shape[:2]
        padded = cv2.copyMakeBorder(
            small, 0, -height % STRIDE_PX, 0, -width % STRIDE_PX, cv2.BORDER_CONSTANT, value=(PADDING_GREY,) * 3
        )
        rows = self._network.run(padded).T
        stretch = np.array([picture.shape[1] / width, picture.shape[0] / height])
        found = _decode(rows, [Kind.ROUND_CARD, Kind.OBLONG_CARD, Kind.BACK], stretch)
        return found + _decode(rows, [Kind.SYMBOL], stretch) if symbols else found


def resized(picture: Picture, scale: float, taller: float = 1) -> Picture:
    """Area averaging is quick only for halving, so halve first and interpolate the rest."""
    size = max(round(picture.shape[1] * scale), 1), max(round(picture.shape[0] * scale * taller), 1)
    while picture.shape[1] >= 2 * size[0] and picture.shape[0] >= 2 * size[1]:
        even = picture[: picture.shape[0] // 2 * 2, : picture.shape[1] // 2 * 2]
        picture = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return picture if picture.shape[1::-1] == size else cv2.resize(picture, size)


def within(picture: Picture, side: int) -> Picture:
    """No longer than `side`."""
    return resized(picture, min(side / max(picture.shape), 1))


def overlap(a: Points, b: Points) -> float:
    """Intersection over union."""
    shared = shared_area(a, b)
    return shared / max(area(a) + area(b) - shared, 1e-6)


def _decode(rows: Numbers, kinds: list[Kind], stretch: Points) -> list[Detection]:
    """Merge the grid cells that saw the same thing: their mean outline is steadier than the best one's."""
    by_kind = rows[:, [4 + kind for kind in kinds]]
    kept = by_kind.sum(axis=1) > MIN_SCORE
    by_kind, rays = by_kind[kept], rows[kept, 4 + len(Kind) :].reshape(-1, RAYS, 3)
    scores = np.minimum(by_kind.sum(axis=1), 1)
    low, high = rays[:, :, :2].min(axis=1), rays[:, :, :2].max(axis=1)
    sizes = (high - low).prod(axis=1)
    found: list[Detection] = []
    while scores.any():
        best = scores.argmax()
        shared = (np.minimum(high, high[best]) - np.maximum(low, low[best])).clip(0).prod(axis=1)
        same = (shared >= SAME_THING_OVERLAP * (sizes + sizes[best] - shared)) & (scores > 0)
        weights = scores[same] ** 2
        mean = (weights @ rays[same].reshape(len(weights), -1)).reshape(RAYS, 3) / weights.sum()
        kind = kinds[(weights @ by_kind[same]).argmax()]
        found.append(Detection(kind, float(scores[best]), mean[:, :2] * stretch - 0.5, mean[:, 2]))
        scores[same] = 0
    return found
