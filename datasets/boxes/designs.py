"""One of a box's different cards: all its copies that were seen, and what people have said about it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np

from cardref.datasets.boxes.comparing import SIDE_PX, Thumbnail, roughly_alike
from cardref.datasets.boxes.sightings import Sighting
from cardref.datasets.deck import Drawing
from cardref.engine.facts import CardFacts, Effect
from cardref.vision.geometry import Picture

SHARP_ENOUGH = 0.85  # of the largest copy's length, for a copy to be the one that is stored
SQUARE_ASPECT = 0.95  # from which a stored picture is taken for a round card's

# The first three are smileys, by their reward. A "card" is of a deck for no game, and "nothing" is left out.
Role: TypeAlias = Literal["own", "any", "all", "action", "emoji", "weapon", "card", "back", "nothing"]
LeafletName: TypeAlias = Literal["smoke", "nauseous", "lips", "ghost"]


@dataclass(frozen=True, eq=False)
class Copy:
    sighting: Sighting
    thumbnail: Thumbnail
    quarters: int = 0  # anticlockwise quarter turns that stand it as the design's other copies stand

    @classmethod
    def of(cls, sighting: Sighting) -> "Copy":
        return cls(sighting, Thumbnail.of(sighting.picture(2 * SIDE_PX), sighting.outline.is_round))

    @cached_property
    def picture(self) -> Picture:
        return turned(self.sighting.picture(), self.quarters)

    @property
    def way_up(self) -> complex:
        return self.sighting.way_up * 1j**self.quarters


@dataclass(frozen=True, eq=False)
class Stored:
    """A card that the deck had already."""

    facts: CardFacts
    drawing: Drawing

    @cached_property
    def picture(self) -> Picture:
        return self.drawing()

    @cached_property
    def thumbnail(self) -> Thumbnail:
        height, width = self.picture.shape[:2]
        return Thumbnail.of(self.picture, min(width / height, height / width) > SQUARE_ASPECT)


@dataclass
class Said:
    """None is for what nobody has said."""

    role: Role | None = None
    name: str | None = None
    action: str | None = None
    effect: Effect | Literal["none"] | None = None
    weapons: list[int] | None = None  # their designs' ids
    leaflet: LeafletName | None = None
    quarters: int | None = None
    extra_copies: int = 0  # more than were seen, or fewer, so that later spreads still count
    checked: bool = False  # they have seen its doubts, and it is right as it is


@dataclass(eq=False)
class Design:
    id: int
    copies: list[Copy] = field(default_factory=list)  # some may be one card seen twice
    stored: Stored | None = None
    said: Said = field(default_factory=Said)

    @property
    def model(self) -> Copy | Stored:
        """Whose picture stands for it: the copy most like the others, and so with no glare or thumb on it."""
        if self.stored:
            return self.stored
        longest = max(copy.sighting.length_px for copy in self.copies)
        sharp = [copy for copy in self.copies if copy.sighting.length_px >= SHARP_ENOUGH * longest]
        return max(sharp, key=lambda copy: sum(roughly_alike(copy.thumbnail, one.thumbnail) for one in self.copies))

    @property
    def seems_a_back(self) -> bool:
        if self.said.role and self.said.role != "nothing":
            return self.said.role == "back"
        backs = [copy for copy in self.copies if not copy.sighting.card.face_up]
        return self.stored is None and len(backs) > len(self.copies) / 2


def turned(picture: Picture, quarters: int) -> Picture:
    """Anticlockwise."""
    return np.ascontiguousarray(np.rot90(picture, quarters))
