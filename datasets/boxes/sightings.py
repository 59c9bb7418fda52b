"""Cuts the cards out of a spread, flat and evenly lit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cardref.datasets.cropping import TAUGHT_PX
from cardref.vision.finding.cards import Card
from cardref.vision.finding.outline import SQUARE, Outline, sampled
from cardref.vision.geometry import Numbers, Picture, project, smooth_surface

LIGHT_GRID = (24, 24)  # samples of a card's paper
WHITE = 245  # what white paper is stored as, which leaves room for noise
MOST_CAST = 1.7  # between the colours of a lamp; a stronger tint is the paper's own
MOST_GAIN = 2.5  # a darker card is dark by design
LAMP_FALL = 0.6  # the least that white paper far from the lamp has of the brightest; less is coloured paper


@dataclass(frozen=True, eq=False)
class Sighting:
    """One card in one spread."""

    card: Card
    outline: Outline  # the card's own, turned so that its longer sides run up and down
    light: Numbers  # the lamp's blue, green and red on this card, as white paper would show them

    @cached_property
    def length_px(self) -> float:
        return self.outline.size / float(np.sqrt(self.outline.aspect))

    @cached_property
    def way_up(self) -> complex:
        """Where the top of its picture points in the photo."""
        x, y = project(self.outline.matrix, (0, -1)) - self.outline.centre
        return complex(x, y) / abs(complex(x, y))

    def picture(self, length_px: int = TAUGHT_PX) -> Picture:
        flat = sampled(self.card.picture, *self.outline.flattening(length_px))
        paper = _paper(flat)
        slope = cv2.resize(paper / paper.mean(axis=(0, 1)), flat.shape[1::-1])
        even: Picture = (flat / slope * (WHITE / self.light)).clip(0, 255).astype(np.uint8)
        return even


def sightings_of(cards: Sequence[Card]) -> list[Sighting]:
    """For the cards of one picture, whose palest paper shows the colour of the lamp."""
    if not cards:
        return []
    papers = [_paper(card.flat(4 * LIGHT_GRID[0])).mean(axis=(0, 1)) for card in cards]
    palest = max(papers, key=lambda paper: float(paper.min()))
    lamp = np.maximum(palest, palest.max() / MOST_CAST)
    lamp = lamp * max(WHITE / MOST_GAIN / lamp.max(), 1)
    sightings = []
    for card, paper in zip(cards, papers, strict=True):
        share = float((paper / lamp).max())
        sightings.append(Sighting(card, _standing(card.outline), lamp * (share if share > LAMP_FALL else 1)))
    return sightings


def _standing(outline: Outline) -> Outline:
    if outline.aspect <= 1:
        return outline
    return Outline.of_corners(np.roll(project(outline.matrix, SQUARE), 1, axis=0))


def _paper(flat: Picture) -> Picture:
    """The colour of a card's commonest ground at each point of a grid, as the light falls on it."""
    colours = np.log(cv2.resize(flat, LIGHT_GRID, interpolation=cv2.INTER_AREA).reshape(-1, 3) + 4.0)
    paper: Picture = np.exp(smooth_surface(colours, commonest(colours, 0.12), np.ones(len(colours)), LIGHT_GRID))
    return paper


def commonest(colours: Numbers, within: float) -> Numbers:
    """The colour that most of these lie near."""
    tried = colours[:: max(len(colours) // 64, 1)]
    near = np.abs(tried[:, None] - colours).max(axis=2) < within
    usual: Numbers = np.median(colours[near[near.sum(axis=1).argmax()]], axis=0)
    return usual
