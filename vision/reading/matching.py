"""Which symbol two cards share."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import TypeAlias

import cv2
import numpy as np

from cardref.engine.events import Point
from cardref.vision.finding.cards import Card
from cardref.vision.finding.outline import sampled
from cardref.vision.geometry import Numbers, Picture, length, pixel, project
from cardref.vision.reading.likeness import CERTAIN_ODDS, correlations, is_out_of_reach, same_symbol_odds, shortfall
from cardref.vision.reading.symbols import Symbol

CANDIDATES = 10  # pairs that get the careful comparison
CANDIDATE_REACH = 0.15  # of correlation below the best, past which a pair has no chance
SURE_CHANCE = 0.7
ATTACHED_COST = 3  # log odds against a cut that is wholly surrounded by ink, and so likely a part of a symbol
NONE_SHARED_ODDS = -1.0  # log odds that the shared symbol is not among those compared
NO_RIVAL = 0.5  # the correlation that stands in for a rival's where the cards have no other symbols
STACKED, SAME_SPOT = 0.5, 0.1  # card sizes: between the middles of two cards on one pile, and of one symbol cut twice

SymbolPair: TypeAlias = tuple[Symbol, Symbol]
Indexes: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Shared:
    symbols: SymbolPair
    odds: float  # log odds that the two are one, rivals aside
    chance: float  # that it is the shared symbol

    @property
    def sure(self) -> bool:
        return self.chance >= SURE_CHANCE

    @property
    def points(self) -> tuple[Point, Point]:
        return pixel(self.symbols[0].centre), pixel(self.symbols[1].centre)


@dataclass(frozen=True)
class _Compared:
    symbols: SymbolPair
    correlation: float
    odds: float
    score: float  # the odds, allowing for how far ahead of any other pair its correlation is


def pair_odds(a: Symbol, b: Symbol, by_turn: Numbers | None = None) -> float:
    """The log odds that two cut-outs are one whole symbol."""
    by_turn = correlations([a.print], [b.print])[0, 0] if by_turn is None else by_turn
    return same_symbol_odds(a.print, b.print, by_turn) - ATTACHED_COST * (a.attached + b.attached)


class _Copies:
    """Two certain copies of one symbol need not be compared with each other. That spares most of a deck's pairs."""

    def __init__(self) -> None:
        self._certain: dict[Symbol, dict[Symbol, float]] = defaultdict(dict)  # each one's copies, with their odds

    def odds(self, a: Symbol, b: Symbol, by_turn: Numbers) -> float:
        ours, theirs = self._certain[a], self._certain[b]
        if both := ours.keys() & theirs.keys():
            return max(min(ours[third], theirs[third]) for third in both)
        odds = pair_odds(a, b, by_turn)
        if odds >= CERTAIN_ODDS:
            ours[b] = theirs[a] = odds
        return odds


def shared_symbol(a: Card, b: Card, odds_of: Callable[[Symbol, Symbol, Numbers], float] = pair_odds) -> Shared | None:
    """The likeliest pair of symbols, or None if a card shows none."""
    if not (a.symbols and b.symbols):
        return None
    by_turn = correlations([symbol.print for symbol in a.symbols], [symbol.print for symbol in b.symbols])
    rough = by_turn.max(axis=2)
    ranked = [divmod(index, len(b.symbols)) for index in np.argsort(-rough, axis=None).tolist()]

    def best_rival(pair: SymbolPair) -> float:
        rivals = (rough[i, j] for i, j in ranked if not _same_cuts(pair, (a.symbols[i], b.symbols[j])))
        return float(next(rivals, NO_RIVAL))

    compared: list[_Compared] = []
    shared = None
    for candidates in _candidates(rough, ranked):
        for i, j in candidates:
            pair, correlation = (a.symbols[i], b.symbols[j]), float(rough[i, j])
            is_beaten = any(is_out_of_reach(correlation, one.correlation, one.odds) for one in compared)
            if not is_beaten and not _is_claimed_by_both(pair, a, b):
                odds = odds_of(*pair, by_turn[i, j])
                compared.append(_Compared(pair, correlation, odds, _among_rivals(odds, correlation, best_rival(pair))))
        shared = _likeliest(compared, in_view=min(a.visible, b.visible))
        if shared and shared.sure:
            break
    return shared


def _candidates(rough: Numbers, ranked: list[Indexes]) -> Iterator[list[Indexes]]:
    """First the pairs that correlate best, and then, for use in doubt, each symbol with its own best partner.

    Look-alikes can crowd a symbol that is poorly cut out of the first list.
    """
    least = rough.max() - CANDIDATE_REACH
    likeliest = [pair for pair in ranked[:CANDIDATES] if rough[pair] >= least]
    yield likeliest
    is_best_partner = (rough == rough.max(axis=0)) | (rough == rough.max(axis=1, keepdims=True))
    yield [pair for pair in ranked if is_best_partner[pair] and pair not in likeliest]


def _is_claimed_by_both(pair: SymbolPair, a: Card, b: Card) -> bool:
    """Where cards side by side overlap, both may claim one symbol, which would then match itself."""
    is_stacked = length(a.outline.centre - b.outline.centre) < STACKED * a.outline.size
    return not is_stacked and length(pair[0].centre - pair[1].centre) < SAME_SPOT * a.outline.size


def _likeliest(compared: Sequence[_Compared], in_view: float) -> Shared | None:
    """Its chance is at most the share of the cards that is `in_view`, since the true symbol may be hidden."""
    if not compared:
        return None
    best = max(compared, key=lambda one: one.score)
    rivals = [one.score for one in compared if not _same_cuts(one.symbols, best.symbols)]
    return Shared(best.symbols, best.odds, min(chance(best.score, [*rivals, NONE_SHARED_ODDS]), in_view))


def _same_cuts(pair: SymbolPair, other: SymbolPair) -> bool:
    return pair[0].overlaps(other[0]) and pair[1].overlaps(other[1])


def _among_rivals(odds: float, correlation: float, rival: float) -> float:
    """A likeness counts for more where no other pair comes near it."""
    lead = max(np.log(shortfall(rival) / shortfall(correlation)), 0)
    return float(0.85 * odds + 2 * lead - 0.4)


def shared_symbols(cards: Sequence[Card]) -> dict[Indexes, Shared]:
    """For every two cards, by their indexes. Two that both share one symbol with a third share it with each other."""
    copies, pairs = _Copies(), combinations(enumerate(cards), 2)
    found = {(i, j): shared for (i, a), (j, b) in pairs if (shared := shared_symbol(a, b, copies.odds))}
    sure = {pair: shared for pair, shared in found.items() if shared.sure}
    sure |= {(j, i): replace(shared, symbols=shared.symbols[::-1]) for (i, j), shared in sure.items()}
    for (i, j), third in product(found.keys() - sure.keys(), range(len(cards))):
        ours, theirs = sure.get((i, third)), sure.get((j, third))
        if ours and theirs and ours.symbols[1].overlaps(theirs.symbols[1]):
            odds = min(ours.odds, theirs.odds)
            found[i, j] = Shared((ours.symbols[0], theirs.symbols[0]), odds, ours.chance * theirs.chance)
    return found


def side_by_side(cards: tuple[Card, Card], shared: Shared, side: int = 360) -> Picture:
    """Both cards flat, with the shared symbol ringed."""
    halves = []
    for card, symbol in zip(cards, shared.symbols, strict=True):
        matrix, canvas = card.outline.flattening(side, (side, side))
        middle, radius = cv2.minEnclosingCircle(project(np.linalg.inv(matrix), symbol.outline).astype(np.float32))
        flat = sampled(card.picture, matrix, canvas)
        halves.append(cv2.circle(flat, pixel(np.array(middle)), round(radius) + 6, (60, 200, 0), 5, cv2.LINE_AA))
    return np.hstack(halves)


def chance(odds: float, rivals: list[float]) -> float:
    """That one choice is right and not any of its rivals, from the log odds of each."""
    return float(1 / (1 + np.exp(np.array(rivals) - odds).sum()))
