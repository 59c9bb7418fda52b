"""What a watcher is shown of the table at each frame."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cardref.vision.capture.sources import Frame
from cardref.vision.finding.cards import Card
from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import Mask, Matrix, Numbers, Picture, Points, length
from cardref.vision.tracking.motion import Motion, alike
from cardref.vision.tracking.plane import Plane

SAME_PLACE = 0.6  # cards whose middles are this near, in card sizes, are on one pile
SHIFTED_SHARE = 0.22  # of a card's printed edges that must differ for it to have moved or been covered
_DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3))


@dataclass(frozen=True, eq=False)
class Lying:
    """A card at rest on top of its place. Positions are in the steadied small frame."""

    card: Card
    outline: Outline
    landed: float
    mask: Mask
    look: Picture  # the whole small frame, as it was read
    touched: bool  # an arm was at it, so it will be read again
    tries: int = 0  # long exposures that have been taken of it

    @property
    def centre(self) -> Points:
        return self.outline.centre

    @cached_property
    def pixels(self) -> tuple[Numbers, ...]:
        return np.nonzero(self.mask)

    @cached_property
    def window(self) -> tuple[slice, slice]:
        """Round it and its rim."""
        x, y, width, height = cv2.boundingRect(self.mask)
        return np.s_[max(y - 3, 0) : y + height + 3, max(x - 3, 0) : x + width + 3]

    @cached_property
    def rim(self) -> tuple[Numbers, ...]:
        """The pixels just outside it."""
        return np.nonzero(cv2.dilate(self.mask, _DISC, iterations=2) > self.mask)

    @cached_property
    def colour(self) -> Numbers:
        colour: Numbers = np.median(self.look[self.pixels], axis=0)
        return colour

    def is_unmoved(self, before: Picture, after: Picture) -> bool:
        """Whether two small frames show the very same print at this place, not even shifted."""
        edges = np.nonzero((cv2.morphologyEx(before, cv2.MORPH_GRADIENT, _DISC).max(axis=2) > 24) & self.mask)
        same = alike(after[edges], before[edges], 13) | alike(before[edges], after[edges], 13)
        return bool((~same).sum() < SHIFTED_SHARE * len(same))

    def is_at(self, point: Points) -> bool:
        return length(self.centre - point) < SAME_PLACE * self.outline.size


@dataclass(frozen=True)
class Change:
    """What a place showed and what it shows now; None is the bare table."""

    t: float
    before: Lying | None
    after: Lying | None


@dataclass(frozen=True)
class TableView:
    frame: Frame
    motion: Motion
    cards: list[Lying]
    changes: list[Change]
    to_frame: Matrix  # from the steadied small frame
    plane: Plane | None  # once there is a card to find it by
    doubted: list[Lying]  # a watcher adds the cards that it wants a better look at

    @property
    def t(self) -> float:
        return self.frame.t

    @property
    def is_first(self) -> bool:
        return self.t == self.motion.began
