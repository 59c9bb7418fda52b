"""Answers about single photos."""

from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from cardref.engine.errors import InputError
from cardref.engine.events import Point
from cardref.engine.words import words
from cardref.service.referee import card_finder
from cardref.vision.finding.cards import Card
from cardref.vision.geometry import Picture, Points, pixel
from cardref.vision.observation import Reading
from cardref.vision.reading.catalogue import Catalogue
from cardref.vision.reading.likeness import correlations, likely_turns
from cardref.vision.reading.matching import pair_odds, shared_symbols
from cardref.vision.reading.symbols import turned_portrait

MIN_SYMBOLS = 2  # a card with fewer is no symbol card
SAME_ODDS, DIFFERENT_ODDS = 2.0, -2.5  # log odds; between them the answer is "unsure"
COMPARED_PX = 360
_INKS = ((40, 40, 230), (220, 120, 0), (200, 0, 200), (0, 150, 255), (160, 160, 0), (90, 50, 130))


@dataclass(frozen=True)
class FoundCard:
    name: str | None
    outline: list[Point]
    sure: bool


@dataclass(frozen=True)
class FoundMatch:
    cards: tuple[int, int]  # indexes into the photo's cards
    points: tuple[Point, Point]
    symbol: str | None
    sure: bool


@dataclass(frozen=True)
class PhotoMatches:
    cards: list[FoundCard]
    matches: list[FoundMatch]


def face_up(photo: Picture) -> list[Card]:
    return [card for card in card_finder().in_photo(photo) if card.face_up]


def _found(card: Card, reading: Reading) -> FoundCard:
    return FoundCard(reading.name, [pixel(point) for point in card.outline.polygon], reading.sure)


def read_cards(photo: Picture, catalogue: Catalogue | None) -> list[FoundCard]:
    if catalogue is None or not catalogue.has_cards:
        return [_found(card, Reading(None, card.sure)) for card in face_up(photo)]
    # A face that the deck knows is face up, whatever the model made of it.
    readings = [(card, catalogue.name_card(card)) for card in card_finder().in_photo(photo)]
    return [
        _found(card, reading)
        for card, reading in readings
        if reading.name or (card.face_up and not catalogue.is_back(card))
    ]


def match_among(cards: list[Card], catalogue: Catalogue | None) -> PhotoMatches:
    matches = []
    for pair, shared in shared_symbols(cards).items():
        if all(len(cards[index].symbols) >= MIN_SYMBOLS for index in pair):
            reading = catalogue.name_symbol(shared) if catalogue else Reading(None, True)
            matches.append(FoundMatch(pair, shared.points, reading.name if reading.sure else None, shared.sure))
    return PhotoMatches([_found(card, Reading(None, card.sure)) for card in cards], matches)


def compared(cards: list[Card], taps: Points) -> tuple[str, Picture]:
    """Whether the symbols at two points are the same, and the two side by side, turned alike."""
    cuts = [[symbol for card in cards for symbol in card.symbols if symbol.is_near(tap)] for tap in taps]
    pairs = [(a, b) for a, b in product(*cuts) if not a.overlaps(b)]
    if not pairs:
        raise InputError(words("taps.two-symbols"))
    odds, a, b = max(((pair_odds(a, b), a, b) for a, b in pairs), key=lambda entry: entry[0])
    turn = likely_turns(correlations([a.print], [b.print])[0, 0])[0]
    halves = [turned_portrait(symbol, COMPARED_PX, angle) for symbol, angle in ((a, 0), (b, -turn))]
    return "same" if odds > SAME_ODDS else "different" if odds < DIFFERENT_ODDS else "unsure", np.hstack(halves)


def marked(photo: Picture, found: PhotoMatches) -> Picture:
    """A copy with each card outlined and each match joined: in colour if sure, in thin grey if not."""
    copy, pen = photo.copy(), max(round(max(photo.shape) / 400), 1)
    for card in found.cards:
        cv2.polylines(copy, [np.array(card.outline)], True, (80, 200, 60), pen, cv2.LINE_AA)
    for number, match in enumerate(found.matches):
        ink, width = (_INKS[number % len(_INKS)], pen + 1) if match.sure else ((140, 140, 140), pen)
        ends = np.array(match.points, float)
        radii = [0.14 * np.ptp(found.cards[index].outline, axis=0).max() for index in match.cards]
        along = (ends[1] - ends[0]) / np.linalg.norm(ends[1] - ends[0])
        for point, radius in zip(match.points, radii, strict=True):
            cv2.circle(copy, point, round(radius), ink, width, cv2.LINE_AA)
        cv2.line(copy, pixel(ends[0] + along * radii[0]), pixel(ends[1] - along * radii[1]), ink, width, cv2.LINE_AA)
    return copy
