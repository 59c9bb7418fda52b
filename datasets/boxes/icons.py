"""Finds the few icons that stand in the corners of Emoji Party's smileys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import numpy as np

from cardref.datasets.boxes.artwork import WIDTH_PX, Artwork, Blot, squared
from cardref.datasets.boxes.comparing import Thumbnail, likeness
from cardref.datasets.boxes.designs import Design
from cardref.vision.geometry import Picture

CORNER = (0.36, 0.27)  # of a card's width and height: how far in an icon's middle may be
SIZES = (0.08, 0.4)  # of a card's width
MOST_ASPECT = 2.3  # anything longer is a word or a rule
MARGIN = 0.9  # of an icon's size, left round it so that it is compared about as finely as a card is
SAME_ICON = 0.16  # at the worst spot; strict, since one icon taken for two costs only a tap
SAME_ASPECT = 0.15  # alignment could stretch one person into two
EVERYWHERE = 0.95  # the share of the designs from which a mark is the maker's, if there are others

Meaning: TypeAlias = Literal["own", "any", "all", "nothing"]


@dataclass(eq=False)
class Icon:
    id: int
    picture: Picture
    thumbnail: Thumbnail  # at full contrast, so that pale icons differ as much as dark ones
    aspect: float
    meaning: Meaning | None = None
    designs: list[Design] = field(default_factory=list)  # that show it


class Icons:
    """Outlasts any regrouping of the cards, so that nobody is asked twice."""

    def __init__(self) -> None:
        self.all: list[Icon] = []
        self._looked_at = 0  # designs

    def find_on(self, artworks: Mapping[Design, Artwork]) -> None:
        self._looked_at = len(artworks)
        for icon in self.all:
            icon.designs = []
        for design, artwork in artworks.items():
            for blot in artwork.small_things(in_words=True):
                if _may_be_an_icon(blot, artwork):
                    icon = self._icon_like(artwork.on_white[blot.window])
                    if design not in icon.designs:
                        icon.designs.append(design)

    def worth_asking(self, designs: Sequence[Design]) -> list[Icon]:
        """Those that were answered, and the fewest others that would settle what each of these designs is."""
        marks = [icon for icon in self.all if icon.designs]
        everywhere = [icon for icon in marks if len(icon.designs) >= EVERYWHERE * max(self._looked_at, 2)]
        asked: list[Icon] = []
        unsettled = set(designs)
        for icon in sorted(marks, key=lambda icon: (icon in everywhere, -len(icon.designs))):
            is_needed = unsettled.intersection(icon.designs) and not (icon in everywhere and asked)
            if icon.meaning or is_needed:
                asked.append(icon)
                if icon.meaning != "nothing":
                    unsettled -= set(icon.designs)
        return asked

    def _icon_like(self, drawing: Picture) -> Icon:
        bold = 1 - ((1 - drawing) / np.quantile(1 - drawing.min(axis=2), 0.9).clip(0.2)).clip(0, 1)
        thumbnail = Thumbnail.of(_bytes(squared(bold, MARGIN)), is_round=False)
        aspect = min(drawing.shape[:2]) / max(drawing.shape[:2])
        shaped_so = [icon for icon in self.all if abs(icon.aspect - aspect) < SAME_ASPECT]
        differences = {icon: likeness(icon.thumbnail, thumbnail).difference for icon in shaped_so}
        likest = min(differences, key=lambda icon: differences[icon], default=None)
        if likest and differences[likest] < SAME_ICON:
            return likest
        self.all.append(Icon(len(self.all), _bytes(squared(drawing, 0.12)), thumbnail, aspect))
        return self.all[-1]


def _may_be_an_icon(blot: Blot, artwork: Artwork) -> bool:
    place = np.divide(blot.centre, artwork.inked.shape[::-1])
    in_a_corner = bool((np.minimum(place, 1 - place) < CORNER).all())
    is_compact = blot.size < MOST_ASPECT * min(blot.width, blot.height)
    return in_a_corner and is_compact and SIZES[0] < blot.size / WIDTH_PX < SIZES[1]


def _bytes(drawing: Picture) -> Picture:
    return (drawing * 255).astype(np.uint8)
