"""Answers about photos."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, product
from typing import Literal, TypeAlias

import numpy as np

from cardref.engine.errors import InputError
from cardref.engine.events import Point
from cardref.engine.words import words
from cardref.service.referee import card_finder
from cardref.vision.finding.cards import Card
from cardref.vision.finding.detector import resized
from cardref.vision.geometry import Matrix, Picture, Points, length, pixel, placement, project
from cardref.vision.observation import Reading
from cardref.vision.reading.catalogue import Catalogue
from cardref.vision.reading.likeness import correlations, likely_turns
from cardref.vision.reading.matching import pair_odds, shared_symbols
from cardref.vision.reading.symbols import Symbol, turned_portrait

MIN_SYMBOLS = 2  # a card with fewer is no symbol card
SAME_ODDS, DIFFERENT_ODDS = 2.0, -2.5  # log odds; between them the answer is "unsure"
COMPARED_PX = 360
JOINED_PX = 2000  # the most that photos are high once they are laid side by side

Likeness: TypeAlias = Literal["same", "different", "unsure"]


@dataclass(frozen=True)
class FoundCard:
    name: str | None
    outline: list[Point]
    sure: bool
    photo: int = 0  # which it is in, where several are matched together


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

    def of_card(self, card: int | None) -> "PhotoMatches":
        """One card against the rest, by its index. With None, every pair."""
        if card is None:
            return self
        if not 0 <= card < len(self.cards):
            raise InputError(words("photos.no-such-card", number=card + 1, count=len(self.cards)))
        return PhotoMatches(self.cards, [match for match in self.matches if card in match.cards])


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


@dataclass(frozen=True)
class Spread:
    """The face-up cards of one photo, or of several that are laid side by side."""

    picture: Picture
    cards: list[Card]
    photos: list[int]  # which photo each card is from
    placings: list[Matrix]  # from each photo to the picture

    @classmethod
    def of(cls, photos: Sequence[Picture]) -> "Spread":
        """Each is searched alone, since its cards may be of another size than the rest."""
        if len(photos) == 1:
            cards = face_up(photos[0])
            return cls(photos[0], cards, [0] * len(cards), [np.eye(3)])
        height = min(max(len(photo) for photo in photos), JOINED_PX)
        parts = [resized(photo, height / len(photo))[:height] for photo in photos]
        lefts = accumulate((part.shape[1] for part in parts), initial=0)
        placings = [placement((left, 0), height / len(photo)) for photo, left in zip(photos, lefts, strict=False)]
        picture = np.hstack(parts)
        found = [(index, card) for index, photo in enumerate(photos) for card in face_up(photo)]
        cards = [_placed(card, picture, placings[index]) for index, card in found]
        return cls(picture, cards, [index for index, _ in found], placings)

    def in_own_photos(self, found: PhotoMatches) -> PhotoMatches:
        """The same, with each position in the photo that its card is from."""

        def own(card: int, point: Point) -> Point:
            return pixel(project(np.linalg.inv(self.placings[self.photos[card]]), point))

        cards = [
            replace(card, outline=[own(index, point) for point in card.outline], photo=self.photos[index])
            for index, card in enumerate(found.cards)
        ]
        matches = [
            replace(one, points=(own(one.cards[0], one.points[0]), own(one.cards[1], one.points[1])))
            for one in found.matches
        ]
        return PhotoMatches(cards, matches)


def _placed(card: Card, picture: Picture, matrix: Matrix) -> Card:
    symbols = tuple(project(matrix, outline) for outline in card.symbol_outlines)
    outline, rough = card.outline.moved(matrix), card.rough.moved(matrix)
    return replace(card, picture=picture, outline=outline, rough=rough, symbol_outlines=symbols)


def symbols_of(cards: Sequence[Card], match: FoundMatch) -> tuple[Symbol, Symbol]:
    first, second = (
        min(cards[index].symbols, key=lambda symbol: length(symbol.centre - point))
        for index, point in zip(match.cards, match.points, strict=True)
    )
    return first, second


def close_up(a: Symbol, b: Symbol, side: int) -> Picture:
    """Two symbols side by side, each on a white square, and turned alike."""
    turn = likely_turns(correlations([a.print], [b.print])[0, 0])[0]
    return np.hstack([turned_portrait(a, side, 0), turned_portrait(b, side, -turn)])


def compared(cards: list[Card], taps: Points) -> tuple[Likeness, Picture]:
    """Whether the symbols at two points are the same, and their close-up."""
    cuts = [[symbol for card in cards for symbol in card.symbols if symbol.is_near(tap)] for tap in taps]
    pairs = [(a, b) for a, b in product(*cuts) if not a.overlaps(b)]
    if not pairs:
        raise InputError(words("taps.two-symbols"))
    odds, a, b = max(((pair_odds(a, b), a, b) for a, b in pairs), key=lambda entry: entry[0])
    picture = close_up(a, b, COMPARED_PX)
    return "same" if odds > SAME_ODDS else "different" if odds < DIFFERENT_ODDS else "unsure", picture
