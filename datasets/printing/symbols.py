"""Choosing the symbols of a printed Emojinks deck. If one came in twice, some two cards would share two."""

from collections.abc import Mapping, Sequence

import numpy as np

from cardref.datasets.builtin import emojinks
from cardref.datasets.builtin.drawings import drawing, on_white
from cardref.datasets.deck import Deck
from cardref.datasets.names import folded
from cardref.vision.geometry import Picture
from cardref.vision.reading.likeness import Print, correlations, same_symbol_odds
from cardref.vision.reading.symbols import pictured_symbols

CANDIDATES = 4  # the roughly likest, which get the careful comparison
SAME_ODDS = 2.0  # log odds from which two of a deck's symbols are one that was learnt twice


def own_symbols(deck: Deck, most: int) -> dict[str, Picture]:
    """The deck's symbols by name, specials first, and each once."""
    chosen: dict[str, Picture] = {}
    prints: list[Print] = []
    for symbol in sorted(deck.symbols, key=lambda symbol: not symbol.special):
        if len(chosen) == most:
            break
        picture = deck.symbols[symbol]()
        cuts = _prints(picture)
        if symbol.special or _odds_among(cuts, prints) < SAME_ODDS:  # people have told the specials apart
            chosen[symbol.name] = picture
            prints += cuts
    return chosen


def fillers(own: Mapping[str, Picture], wanted: int) -> list[str]:
    """So many built-in symbols: those least like the deck's own, which may be learnt from our cards under any name."""
    names = {folded(name) for name in own}
    free = [name for name in emojinks.PLAIN if not names & {name, emojinks.facts(name).name}]
    prints = [cut for picture in own.values() for cut in _prints(picture)]
    if not (prints and wanted):
        return free[:wanted]
    return sorted(free, key=lambda name: _odds_among(_prints(on_white(drawing, name)()), prints))[:wanted]


def _prints(picture: Picture) -> list[Print]:
    return [symbol.print for symbol in pictured_symbols(picture)]


def _odds_among(cuts: Sequence[Print], others: Sequence[Print]) -> float:
    """The log odds that a symbol, cut out in any of these ways, is one of the others."""
    if not (cuts and others):
        return -np.inf
    return max(
        same_symbol_odds(cut, others[index], by_turn[index])
        for cut, by_turn in zip(cuts, correlations(cuts, others), strict=True)
        for index in np.argsort(-by_turn.max(axis=1))[:CANDIDATES]
    )
