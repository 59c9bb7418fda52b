"""Names cards and symbols by comparing them with a deck's pictures, and learns cards that the deck lacks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import cv2
import numpy as np

from cardref.vision.finding.cards import Card
from cardref.vision.finding.detector import overlap
from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import Picture, corners
from cardref.vision.observation import Reading
from cardref.vision.reading.faces import CLEAN, Face, differences
from cardref.vision.reading.likeness import (
    Print,
    aligned,
    correlations,
    likely_turns,
    mismatch,
    same_symbol_odds,
    turned,
)
from cardref.vision.reading.matching import SURE_CHANCE, Shared, chance
from cardref.vision.reading.symbols import main_symbol, pictured_symbols

# These four are differences between faces, from 0 to about 1.
SAME_DESIGN = 0.2  # the most that two views of one face differ
SAME_LEARNT, NEW_LEARNT = 0.04, 0.06  # with no deck: surely a card met before, and surely not
TOO_ALIKE = 0.015  # two cards of a deck that a camera cannot be trusted to tell apart
SURE_LEAD = 1.25  # how many times more the next likeliest face must differ
SAME_SMILEY = 0.02  # mismatch in detail between two cards' main pictures
SAME_OUTLINE = 0.9  # intersection over union, from which a second outline would read no differently
PLAIN_ODDS = 3.0  # log odds from which a symbol is plainly a listed one
NAME_CANDIDATES = 4
UNLISTED_ODDS = 3.5  # how far below its copies' log odds a symbol's best name may fall before it is likelier unlisted
LEARNT_PX = 320


@dataclass(frozen=True, eq=False)
class _Entry:
    picture: Picture
    seen: Face | None = None  # with what lay round it, if it was learnt from the table

    @cached_property
    def face(self) -> Face:
        return Face.of(self.picture, Outline.of_corners(corners(*self.picture.shape[1::-1]) - 0.5))

    @cached_property
    def main(self) -> Print | None:
        symbol = main_symbol(self.picture)
        return symbol.print if symbol else None


class Catalogue:
    def __init__(
        self, symbols: Mapping[str, Picture], cards: Mapping[str, Picture], complete: bool, back: Picture | None = None
    ) -> None:
        self.complete = complete  # every card in play is among these
        self._cards = {name: _Entry(picture) for name, picture in cards.items()}
        self._back = None if back is None else _Entry(back)
        self._views: list[tuple[str, _Entry]] = []  # further pictures of cards, from corrections
        self._smileys: dict[str, str] = {}
        self._symbols: list[tuple[str, Print]] = []
        for name, picture in symbols.items():
            self.add_symbol(name, picture)

    @property
    def pictures(self) -> dict[str, Picture]:
        return {name: entry.picture for name, entry in self._cards.items()}

    def add_card(self, name: str, picture: Picture) -> None:
        self._cards[name] = _Entry(picture)

    def add_view(self, name: str, picture: Picture) -> None:
        """Know a card also by how it looked when it was misread."""
        self._views.append((name, _Entry(picture)))

    def drop_view(self, picture: Picture) -> None:
        self._views = [view for view in self._views if view[1].picture is not picture]

    def add_symbol(self, name: str, picture: Picture) -> None:
        self._symbols += [(name, symbol.print) for symbol in pictured_symbols(picture)]

    def name_symbol(self, shared: Shared) -> Reading:
        """What a shared symbol is called. It must be nearly as like a listed one as its two copies are alike."""
        if not self._symbols:
            return Reading(None, True)
        names, known = zip(*self._symbols, strict=True)
        copies = [symbol.print for symbol in shared.symbols]
        by_turn = correlations(copies, known)
        odds: dict[str, float] = {}
        for index in np.argsort(-by_turn.max(axis=2).mean(axis=0))[:NAME_CANDIDATES]:
            both = (same_symbol_odds(copy, known[index], by_turn[i, index]) for i, copy in enumerate(copies))
            odds[names[index]] = max(*both, odds.get(names[index], -np.inf))
        best, *others = sorted(odds, key=lambda name: -odds[name])
        likelihood = chance(odds[best], [*(odds[name] for name in others), max(shared.odds - UNLISTED_ODDS, 0)])
        return Reading(best if likelihood > 1 - SURE_CHANCE else None, likelihood >= SURE_CHANCE)

    def _ranked(self, face: Face, among: Iterable[str]) -> list[tuple[float, str]]:
        names = dict.fromkeys(among)
        known = [*((name, self._cards[name]) for name in names), *(view for view in self._views if view[0] in names)]
        found = differences(face, [entry.face for _, entry in known]) if known else {}
        least = {known[index][0]: found[index] for index in sorted(found, key=lambda index: -found[index])}
        return sorted((difference, name) for name, difference in least.items())

    def _likest(self, card: Card) -> list[tuple[float, str]]:
        ranked = self._ranked(card.face, self._cards)
        if ranked and ranked[0][0] > CLEAN and overlap(card.outline.polygon, card.rough.polygon) < SAME_OUTLINE:
            ranked = min(ranked, self._ranked(Face.of(card.picture, card.rough), self._cards))
        return ranked

    def is_back(self, card: Card) -> bool:
        """Whether it shows the deck's back, if that is known."""
        return self._back is not None and differences(card.face, [self._back.face])[0] < SAME_DESIGN

    def knows(self, cards: Sequence[Card], mirrored: bool = False) -> float:
        """The share of these cards, or of the symbols on them, that are plainly this deck's."""

        def seen(one: Print) -> Print:
            return Print(one.ink[:, ::-1].copy()) if mirrored else one

        known = [entry.face for entry in (*self._cards.values(), self._back) if entry]
        if self._cards:
            faces = [Face(seen(card.face.wide), card.face.is_round) for card in cards]
            return float(np.mean([min(differences(face, known).values()) < CLEAN for face in faces] or 0))
        symbols = [seen(symbol.print) for card in cards for symbol in card.symbols[: len(card.symbol_outlines)]]
        if not (symbols and self._symbols):
            return 0
        listed = [one for _, one in self._symbols]
        by_turn = correlations(symbols, listed)
        likest = by_turn.max(axis=2).argmax(axis=1)
        return float(
            np.mean([same_symbol_odds(symbols[i], listed[j], by_turn[i, j]) > PLAIN_ODDS for i, j in enumerate(likest)])
        )

    def name_card(self, card: Card) -> Reading:
        """Which of the deck's cards this is."""
        return _reading(self._likest(card), SAME_DESIGN)

    def recognise(self, card: Card, size: int = LEARNT_PX) -> Reading:
        """As `name_card`, but a card that an incomplete deck lacks is learnt, `size` pixels long, under a new name."""
        if self.complete:
            return self.name_card(card)
        ranked = self._likest(card)
        if ranked and ranked[0][0] > SAME_LEARNT:
            ranked = sorted((min(difference, self._within(name, card)), name) for difference, name in ranked)
        if ranked and ranked[0][0] < NEW_LEARNT:
            return _reading(ranked, SAME_LEARNT, ranked[0][1])
        if not card.whole:
            return Reading(None, False)
        name = next(name for name in (f"card {number}" for number in count(1)) if name not in self._cards)
        flat = card.flat(size)
        upright = cv2.rotate(flat, cv2.ROTATE_90_CLOCKWISE) if flat.shape[1] > flat.shape[0] else flat
        self._cards[name] = _Entry(upright, card.face)
        return Reading(name, True)

    def _within(self, name: str, card: Card) -> float:
        """The difference the other way about, for a learnt picture that took in some of the pile beneath."""
        seen = self._cards[name].seen
        return differences(seen, [card.face])[0] if seen else np.inf

    def smiley(self, name: str | None) -> str | None:
        """An earlier card with the same main picture as this one, if any: they differ only in their icons."""
        if name not in self._cards:
            return None
        if name not in self._smileys:
            earlier = list(self._cards)[: list(self._cards).index(name)]
            self._smileys[name] = next((other for other in earlier if self._same_main(name, other)), name)
        return self._smileys[name] if self._smileys[name] != name else None

    def _same_main(self, name: str, other: str) -> bool:
        a, b = self._cards[name].main, self._cards[other].main
        if not (a and b) or (by_turn := correlations([a], [b])[0, 0]).max() < 0.97:
            return False
        detail, colour = mismatch(a.tones, aligned(a, b, turned(a, b, likely_turns(by_turn)[0])))
        return detail + colour < SAME_SMILEY

    def too_alike(self, names: Iterable[str]) -> list[str]:
        """A warning for each pair of cards, one of them among `names`, that a camera may confuse."""
        pairs = {tuple(sorted((name, other))) for name in names for other in self._twins(name)}
        return [
            f"{a!r} and {b!r} are too alike to tell apart. If they are one card, keep one and set its copies."
            for a, b in sorted(pairs)
        ]

    def _twins(self, name: str) -> list[str]:
        face, others = self._cards[name].face, [other for other in self._cards if other != name]
        rough = (
            correlations([face.inner], [self._cards[other].face.inner for other in others])[0].max(axis=1)
            if others
            else []
        )
        close = [other for other, correlation in zip(others, rough, strict=True) if correlation > 0.97]
        return [other for difference, other in self._ranked(face, close) if difference < TOO_ALIKE]


def _reading(ranked: list[tuple[float, str]], limit: float, otherwise: str | None = None) -> Reading:
    if not ranked or ranked[0][0] > limit:
        return Reading(otherwise, False)
    (least, name), *others = ranked
    return Reading(name, all(difference > SURE_LEAD * least for difference, _ in others))
