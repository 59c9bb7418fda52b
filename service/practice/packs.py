"""Everything that one run of on-screen practice needs, so that no tap waits for the network."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import numpy as np

from cardref.datasets.deck import Deck, Drawing, deck_file, load_deck
from cardref.datasets.named_decks import find_deck
from cardref.engine.practice import Alike, Attempt, DrillFlip, Level, Pair, deal_drill, deal_pairs
from cardref.service.data_urls import data_url
from cardref.vision.capture.sources import encoded
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture
from cardref.vision.reading.likeness import correlations
from cardref.vision.reading.symbols import Symbol, main_symbol, pictured_symbols

PICTURE_PX = 200
PAIRS, FLIPS = 90, 60  # more pairs than anyone finds in a minute
CLOSEST = 7  # look-alikes, by whose mean likeness a symbol is hard: the rest of a card

Kind = Literal["beginner", "normal", "look-alikes", "drill"]


@dataclass(frozen=True)
class Material:
    pictures: dict[str, str]  # data URLs by name, those with the closest look-alikes first
    alike: Alike

    def dealt(self, kind: Kind, attempts: Sequence[Attempt], seed: int) -> list[Pair] | list[DrillFlip]:
        if kind == "drill":
            return deal_drill(self.alike, attempts, FLIPS, seed)
        return deal_pairs(self.alike, Level(kind), attempts, PAIRS, seed)


def small_picture(picture: Picture) -> str:
    return data_url(encoded(within(picture, PICTURE_PX), ".webp"), "image/webp")


def drawings_of(deck: Deck) -> dict[str, Drawing]:
    """A deck's symbols, or else its cards that are not action cards."""
    symbols = {symbol.name: draw for symbol, draw in deck.symbols.items()}
    return symbols or {card.name: draw for card, draw in deck.cards.items() if card.action is None}


def material(deck: Deck) -> Material:
    """Comparing every picture with every other is slow, so it is done again only when the deck has changed."""
    if deck.folder is None:
        return _of_built_in(deck.game)
    if not deck.saved:
        return _of_deck(deck)
    return _of_folder(deck.folder, deck_file(deck.folder).stat().st_mtime_ns)


@lru_cache(maxsize=8)
def _of_folder(folder: Path, _changed_ns: int) -> Material:
    return _of_deck(load_deck(folder))


@cache
def _of_built_in(name: str) -> Material:
    return _of_deck(find_deck(name))


def _of_deck(deck: Deck) -> Material:
    pictures = {name: draw() for name, draw in drawings_of(deck).items()}
    symbols = {name: _symbol_in(picture, is_card=not deck.symbols) for name, picture in pictures.items()}
    prints = {name: symbol.print for name, symbol in symbols.items() if symbol}
    if len(prints) < 2:
        return Material({}, dict.fromkeys(prints, ()))
    names, likeness = list(prints), correlations([*prints.values()], [*prints.values()]).max(axis=2)
    np.fill_diagonal(likeness, -np.inf)  # so that each is the least like itself
    likest_others = np.argsort(-likeness, axis=1)[:, :-1]
    hardness = np.take_along_axis(likeness, likest_others[:, :CLOSEST], axis=1).mean(axis=1)
    alike = {names[row]: [names[other] for other in likest_others[row]] for row in np.argsort(-hardness)}
    return Material({name: small_picture(pictures[name]) for name in alike}, alike)


def _symbol_in(picture: Picture, is_card: bool) -> Symbol | None:
    if is_card and (symbol := main_symbol(picture)):
        return symbol
    return next(iter(pictured_symbols(picture)), None)
