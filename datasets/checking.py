"""Checking what has just been learnt from photos, and showing it to people."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Self

import cv2
import numpy as np

from cardref.datasets.deck import Deck
from cardref.datasets.learning import LearntCard
from cardref.datasets.lookalikes import lazy_catalogue
from cardref.engine.words import Words, sentences, words
from cardref.vision.capture.sources import read_photo
from cardref.vision.finding.cards import Card
from cardref.vision.finding.detector import within
from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import Picture, corners
from cardref.vision.reading.catalogue import Catalogue

RIVAL_SIZE = 0.7  # of the largest card's length, from which another in the photo may as well be the one meant
ODD_SHAPE = 1.25  # times longer or squarer than the deck's usual card: a slanting photo alone does less
BLURRED = 0.6  # of the usual sharpness: whole cards in real photos have over 0.8, and enlarged parts under 0.5
SHARPNESS_PX = 160  # about the size at which a camera sees a card
FEWEST_TO_COMPARE = 3  # cards, for a deck to have a usual look
MOST_TO_COMPARE = 9  # taken from all over the deck, they are enough to show that look
TILE_PX, TILE_MARGIN_PX, SHEET_COLUMNS = 180, 26, 8


@dataclass(frozen=True)
class _Look:
    """A part of a card reads back as itself too, but does not look like a deck's other pictures."""

    elongation: float
    sharpness: float  # the share of its contrast that its steepest edges cross in three pixels

    @classmethod
    def of(cls, picture: Picture) -> Self:
        ink = within(picture, SHARPNESS_PX).min(axis=2)
        edges = cv2.morphologyEx(ink, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        sides = picture.shape[:2]
        return cls(max(sides) / min(sides), float(np.quantile(edges, 0.995)) / (float(np.ptp(ink)) + 1))

    @classmethod
    def usual(cls, looks: Sequence[Self]) -> Self:
        return cls(median(look.elongation for look in looks), median(look.sharpness for look in looks))

    def unlike(self, usual: Self) -> Words | None:
        if not usual.elongation / ODD_SHAPE < self.elongation < usual.elongation * ODD_SHAPE:
            return words("deck-learning.odd-shape")
        return words("deck-learning.blurred") if self.sharpness < BLURRED * usual.sharpness else None


def doubts(deck: Deck, learnt: Sequence[LearntCard]) -> Iterator[Words]:
    """A warning for each thing that would keep these cards, now in the deck, from being read right."""
    catalogue, usual = lazy_catalogue(deck), _usual_look(deck)
    for card in learnt:
        photo = read_photo(card.photo)
        found = card.found_in(photo)
        if (number := _rivals(found)) > 1:
            yield words("deck-learning.seems-several", photo=str(card.photo), count=number, name=repr(card.name))
        elif misreading := _misreading(card, [*found, _filling(photo)], catalogue):
            yield sentences(misreading, words("deck-learning.take-again"))
        elif usual and (oddity := _Look.of(card.picture).unlike(usual)):
            yield words("deck-learning.may-be-a-part", photo=str(card.photo), oddity=oddity)
    yield from catalogue.too_alike(card.name for card in learnt)


def _usual_look(deck: Deck) -> _Look | None:
    drawings = list(deck.cards.values())
    if len(drawings) < FEWEST_TO_COMPARE:
        return None
    sample = drawings[:: math.ceil(len(drawings) / MOST_TO_COMPARE)]
    return _Look.usual([_Look.of(draw()) for draw in sample])


def _rivals(found: Sequence[Card]) -> int:
    """How many whole faces there are of about the largest one's size."""
    sizes = [card.outline.size for card in found if card.face_up and card.whole and card.sure]
    return len([size for size in sizes if size >= RIVAL_SIZE * max(sizes)])


def _filling(photo: Picture) -> Card:
    """The photo taken as a scan, which its card fills."""
    outline = Outline.of_corners(corners(*photo.shape[1::-1]) - 0.5)
    return Card(photo, outline, outline, score=1, face_up=True, visible=1, symbol_outlines=())


def _misreading(learnt: LearntCard, seen: Sequence[Card], catalogue: Catalogue) -> Words | None:
    """What goes wrong when a card's own photo is read, if anything does."""
    name, photo, readings = learnt.name, str(learnt.photo), []
    for card in seen:
        reading = catalogue.name_card(card)
        if reading.name == name and reading.sure:
            return None
        readings.append(reading.name)
    if name in readings:
        return words("deck-learning.reads-unsurely", photo=photo, name=repr(name))
    if other := next(filter(None, readings), None):
        return words("deck-learning.reads-as-other", photo=photo, name=repr(name), other=repr(other))
    return words("deck-learning.does-not-read", photo=photo, name=repr(name))


def contact_sheet(pictures: Sequence[Picture]) -> Picture:
    """The pictures in rows, numbered from 1."""
    pitch, columns = TILE_PX + TILE_MARGIN_PX, min(len(pictures), SHEET_COLUMNS)
    rows = math.ceil(len(pictures) / columns)
    sheet = np.full((rows * pitch + TILE_MARGIN_PX, columns * pitch + TILE_MARGIN_PX, 3), 90, np.uint8)
    for index, picture in enumerate(pictures):
        top, left = (step * pitch + TILE_MARGIN_PX for step in divmod(index, columns))
        tile = within(picture, TILE_PX)
        sheet[top : top + tile.shape[0], left : left + tile.shape[1]] = tile
        cv2.putText(sheet, str(index + 1), (left, top - 5), cv2.FONT_HERSHEY_SIMPLEX, 0.55, (255, 255, 255))
    return sheet
