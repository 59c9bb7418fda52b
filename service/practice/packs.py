"""Everything that one run of on-screen practice needs, so that no tap waits for the network."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

import numpy as np

from cardref.datasets.deck import Deck
from cardref.engine.practice import Alike, Attempt, Level, deal_drill, deal_pairs
from cardref.service.games import find_deck
from cardref.vision.capture.sources import encoded
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture
from cardref.vision.reading.likeness import correlations
from cardref.vision.reading.symbols import main_symbol, pictured_symbols

PICTURE_PX = 200
PAIRS, FLIPS = 90, 60  # more pairs than anyone finds in a minute
DRILL = "drill"


@dataclass(frozen=True)
class Material:
    pictures: dict[str, str]  # data URLs, by name
    alike: Alike

    def dealt(self, kind: str, attempts: Sequence[Attempt], seed: int) -> list[dict[str, Any]]:
        """`kind` is a level of pairs, or the drill."""
        if kind == DRILL:
            return [asdict(flip) for flip in deal_drill(self.alike, attempts, FLIPS, seed)]
        return [asdict(pair) for pair in deal_pairs(self.alike, Level(kind), attempts, PAIRS, seed)]


def data_url(picture: Picture) -> str:
    return "data:image/webp;base64," + b64encode(encoded(within(picture, PICTURE_PX), ".webp")).decode()


def material(deck: Deck) -> Material:
    """A deck's symbols, or else its cards that are not action cards."""
    return _of_deck(deck) if deck.folder else _of_built_in(deck.game)


@cache
def _of_built_in(name: str) -> Material:
    return _of_deck(find_deck(name))


def _of_deck(deck: Deck) -> Material:
    pictures = {symbol.name: draw() for symbol, draw in deck.symbols.items()}
    pictures = pictures or {card.name: draw() for card, draw in deck.cards.items() if card.action is None}
    cuts = {
        name: (None if deck.symbols else main_symbol(one)) or next(iter(pictured_symbols(one)), None)
        for name, one in pictures.items()
    }
    prints = {name: cut.print for name, cut in cuts.items() if cut}
    if len(prints) < 2:
        return Material({}, dict.fromkeys(prints, ()))
    names, likeness = list(prints), correlations([*prints.values()], [*prints.values()]).max(axis=2)
    np.fill_diagonal(likeness, -np.inf)
    crowding = np.sort(likeness, axis=1)[:, 1:][:, -7:].mean(axis=1)
    alike = {names[row]: [names[other] for other in np.argsort(-likeness[row])[:-1]] for row in np.argsort(-crowding)}
    return Material({name: data_url(pictures[name]) for name in names}, alike)
