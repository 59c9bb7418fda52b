"""Which symbol two cards share."""

from dataclasses import dataclass

import numpy as np

from cardref.vision.cards import Card
from cardref.vision.geometry import length
from cardref.vision.likeness import correlations, same_symbol_odds
from cardref.vision.symbols import Symbol

CANDIDATES = 10  # pairs that get the careful comparison
CANDIDATE_REACH = 0.15  # of correlation below the best, past which a pair has no chance
SURE_CHANCE = 0.7
ATTACHED_COST = 8  # log odds against a cut that is wholly surrounded by ink, and so likely a part of a symbol
NONE_SHARED_ODDS = -1.0  # log odds that the shared symbol is not among those compared


@dataclass(frozen=True)
class Shared:
    symbols: tuple[Symbol, Symbol]
    odds: float  # log odds that the two are one, rivals aside
    sure: bool


def shared_symbol(a: Card, b: Card) -> Shared | None:
    """The likeliest pair of symbols, or None if a card shows none."""
    if not (a.symbols and b.symbols):
        return None
    by_turn = correlations([symbol.print for symbol in a.symbols], [symbol.print for symbol in b.symbols])
    rough = by_turn.max(axis=2)
    scored = []
    for i, j in zip(*np.unravel_index(np.argsort(-rough, axis=None)[:CANDIDATES], rough.shape), strict=True):
        ours, theirs = a.symbols[i], b.symbols[j]
        # Where cards overlap, both may claim one symbol, which would then match itself.
        if rough[i, j] >= rough.max() - CANDIDATE_REACH and length(ours.centre - theirs.centre) > 0.1 * a.outline.size:
            odds = same_symbol_odds(ours.print, theirs.print, by_turn[i, j])
            scored.append((odds - ATTACHED_COST * (ours.attached + theirs.attached), (ours, theirs)))
    if not scored:
        return None
    (best, symbols), *others = sorted(scored, key=lambda entry: -entry[0])
    rivals = [odds for odds, pair in others if not all(map(Symbol.overlaps, pair, symbols))]
    return Shared(symbols, best, chance(best, [*rivals, NONE_SHARED_ODDS]) >= SURE_CHANCE)


def chance(odds: float, rivals: list[float]) -> float:
    return float(1 / (1 + np.exp(np.array(rivals) - odds).sum()))
