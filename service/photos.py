"""Answers about photos."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain, islice, product
from typing import Literal, TypeAlias

import numpy as np

from cardref.engine.errors import InputError
from cardref.engine.events import Point
from cardref.engine.words import words
from cardref.service.card_finder import card_finder
from cardref.vision.finding.cards import Card
from cardref.vision.finding.detector import resized
from cardref.vision.geometry import Matrix, Picture, Points, length, pixel, placement, project
from cardref.vision.observation import Reading
from cardref.vision.reading.catalogue import Catalogue
from cardref.vision.reading.likeness import correlations, likely_turns
from cardref.vision.reading.matching import pair_odds, shared_symbols
from cardref.vision.reading.symbols import FLAT_CARD_PX, Symbol, turned_portrait

MIN_SYMBOLS = 2  # a card with fewer is no symbol card
SAME_ODDS, DIFFERENT_ODDS = 2.0, -2.5  # log odds; between them the answer is "unsure"
COMPARED_PX = 360
JOINED_PX = (800, 2000)  # the least and the most that a photo is shrunk to in height, to be laid beside others
JOINED_CARD_PX = 2 * FLAT_CARD_PX  # the size of card that such a photo keeps, since more is never read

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
    def of(cls, photos: Iterable[Picture]) -> "Spread":
        """Each is searched alone, since its cards may be of another size than the rest.

        They are opened and shrunk one at a time, since a deck's photos would fill gigabytes.
        """
        photos = iter(photos)
        opening = list(islice(photos, 2))
        if len(opening) == 1:
            return cls._of_one(opening[0])
        return cls._joined([cls._of_one(photo)._shrunk() for photo in chain(opening, photos)])

    @classmethod
    def _of_one(cls, photo: Picture) -> "Spread":
        cards = face_up(photo)
        return cls(photo, cards, [0] * len(cards), [np.eye(3)])

    @classmethod
    def _joined(cls, parts: Sequence["Spread"]) -> "Spread":
        """Each part is of one photo."""
        height = max(len(part.picture) for part in parts)
        parts = [part._scaled_to(height) for part in parts]
        picture = np.hstack([part.picture for part in parts])
        lefts = accumulate((part.picture.shape[1] for part in parts[:-1]), initial=0)
        shifts = [placement((left, 0)) for left in lefts]
        found = [(index, card) for index, part in enumerate(parts) for card in part.cards]
        cards = [_placed(card, picture, shifts[index]) for index, card in found]
        placings = [shift @ part.placings[0] for shift, part in zip(shifts, parts, strict=True)]
        return cls(picture, cards, [index for index, _ in found], placings)

    def _shrunk(self) -> "Spread":
        height = len(self.picture)
        smallest = min((card.outline.size for card in self.cards), default=np.inf)
        needed = round(np.clip(height * JOINED_CARD_PX / smallest, *JOINED_PX))
        return self._scaled_to(min(needed, height))

    def _scaled_to(self, height: int) -> "Spread":
        scale = height / len(self.picture)
        picture, scaling = resized(self.picture, scale), placement((0, 0), scale)
        cards = [_placed(card, picture, scaling) for card in self.cards]
        return Spread(picture, cards, self.photos, [scaling @ placing for placing in self.placings])

    def in_own_photos(self, found: PhotoMatches) -> PhotoMatches:
        """The same, with each position in the photo that its card is from."""
        to_own = [np.linalg.inv(self.placings[photo]) for photo in self.photos]  # for each card

        def own(card: int, points: Sequence[Point]) -> list[Point]:
            return [pixel(point) for point in project(to_own[card], points)]

        cards = [
            replace(card, outline=own(index, card.outline), photo=self.photos[index])
            for index, card in enumerate(found.cards)
        ]
        matches = []
        for match in found.matches:
            [first], [second] = (own(card, [point]) for card, point in zip(match.cards, match.points, strict=True))
            matches.append(replace(match, points=(first, second)))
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
    return _likeness(odds), close_up(a, b, COMPARED_PX)


def _likeness(odds: float) -> Likeness:
    if odds > SAME_ODDS:
        return "same"
    return "different" if odds < DIFFERENT_ODDS else "unsure"
