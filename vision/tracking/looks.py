"""A look is one frame that the segmenter has seen, small, and with the camera's pose at the time."""

from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt

import cv2
import numpy as np

from cardref.vision.finding.outline import Outline
from cardref.vision.finding.segmenter import Channel, Maps
from cardref.vision.geometry import Mask, Matrix, Numbers, Picture, Points, inverse, placement, project

PATCH_PX, PATCH_SPAN = 28, 1.25  # a patch shows a card and a margin, out to so many of its radii
WELL_INSIDE = 0.92  # card radii, which allows for the error of an outline
NOISE_LEVEL = 2  # of 255, the mean change of a patch in which nothing has happened
FLAT = 0.02  # spread of log brightness, below which a patch shows nothing that could move
MIN_COMPARED = 0.25  # of a patch, that must show in both looks
_TO_CARD = placement((0, 0), 2 * PATCH_SPAN / PATCH_PX, 0, ((PATCH_PX - 1) / 2,) * 2)
_GRID = project(_TO_CARD, np.moveaxis(np.mgrid[:PATCH_PX, :PATCH_PX], 0, 2))
_UNCOVERED = np.array([0, 0, 0, 255], np.uint8), np.array([255, 64, 255, 255], np.uint8)  # each layer's least and most
NEXT_TO = np.ones((3, 3), np.uint8)
_LOGS = np.log(np.arange(256, dtype=np.float32) + 16)


def detail(picture: Picture, spread: int) -> Numbers:
    """What is left of a picture without its lighting: the log of each pixel over the mean round it."""
    logs: Numbers = cv2.LUT(picture, _LOGS)
    return logs - cv2.blur(logs, (spread, spread))


class _Shape:
    """Where in a patch a card of one shape lies."""

    def __init__(self, reach: Numbers) -> None:
        self.inside: Mask = (reach < WELL_INSIDE).view(np.uint8)
        self.with_margin: Mask = (reach < PATCH_SPAN).view(np.uint8)


_ROUND, _OBLONG = _Shape(np.linalg.norm(_GRID, axis=2)), _Shape(np.abs(_GRID).max(axis=2))


@dataclass(frozen=True, eq=False)
class Patch:
    """What one look shows at a card's place."""

    layers: Picture  # brightness, and from 0 to 255 how surely each pixel is over the cards, a card, and in the picture
    shape: _Shape

    @cached_property
    def _shares(self) -> list[float]:
        return [level / 255 for level in cv2.mean(self.layers, self.shape.inside)]

    @property
    def hidden(self) -> float:
        """The share of the card that is under a person or the eggplant."""
        return self._shares[1]

    @property
    def card(self) -> float:
        """The share of it that the segmenter takes for a card."""
        return self._shares[2]

    @property
    def in_view(self) -> float:
        return self._shares[3]

    @cached_property
    def _shares_with_margin(self) -> list[float]:
        return [level / 255 for level in cv2.mean(self.layers, self.shape.with_margin)]

    @property
    def touched(self) -> float:
        """The share of the card and its margin that is under a person or the eggplant."""
        return self._shares_with_margin[1]

    @property
    def is_at_edge(self) -> bool:
        """Whether the card or its margin is partly out of the picture."""
        return self._shares_with_margin[3] < 0.99

    def has_changed(self, before: "Patch") -> bool:
        """A quick test, which a change of light also passes."""
        return cv2.norm(self.layers[..., 0], before.layers[..., 0], cv2.NORM_L1) > NOISE_LEVEL * PATCH_PX**2

    @cached_property
    def _clear(self) -> Mask:
        uncovered = cv2.inRange(self.layers, *_UNCOVERED)
        clear: Mask = self.shape.with_margin & cv2.erode(uncovered, NEXT_TO)
        return clear

    @cached_property
    def _detail(self) -> Numbers:
        return detail(self.layers[..., 0], 7)

    def likeness(self, other: "Patch") -> float | None:
        """Up to 1, whatever the light. None if people hide too much of either to tell."""
        both: Mask = self._clear & other._clear
        shown = cv2.countNonZero(both)
        if shown < MIN_COMPARED * both.size:
            return None
        a, b, floor = (self._detail * both).ravel(), (other._detail * both).ravel(), shown * FLAT**2
        return (float(a.dot(b)) + floor) / sqrt((float(a.dot(a)) + floor) * (float(b.dot(b)) + floor))


@dataclass(frozen=True, eq=False)
class Look:
    t: float
    grey: Picture
    maps: Maps
    to_table: Matrix  # from the small picture
    _patches: dict[Outline, Patch] = field(default_factory=dict)

    @cached_property
    def from_table(self) -> Matrix:
        return inverse(self.to_table)

    @cached_property
    def _layers(self) -> Picture:
        cards = self.maps.chances(Channel.CARD)
        over = self.maps.people | self.maps.mask(Channel.EGGPLANT)
        return cv2.merge([self.grey, over * 255, cards, np.full_like(cards, 255)])

    def patch(self, outline: Outline) -> Patch:
        """`outline` is on the table."""
        if outline not in self._patches:
            matrix, flags = self.from_table @ outline.matrix @ _TO_CARD, cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
            layers = cv2.warpPerspective(self._layers, matrix, (PATCH_PX, PATCH_PX), flags=flags)
            self._patches[outline] = Patch(layers, _ROUND if outline.is_round else _OBLONG)
        return self._patches[outline]

    def is_occupied(self, point: Points) -> bool:
        """Whether something other than a card may lie at a point of the table, or be held over it."""
        chances = self.maps.at(project(self.from_table, point))
        return bool(chances[Channel.PERSON] + chances[Channel.THING] > 0.5)

    def on_table(self, points: Points) -> Points:
        return project(self.to_table, points)
