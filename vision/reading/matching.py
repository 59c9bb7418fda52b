"""Which symbol two cards share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

import cv2
import numpy as np

from cardref.engine.events import Point
from cardref.vision.finding.cards import Card
from cardref.vision.finding.outline import sampled
from cardref.vision.geometry import Numbers, Picture, length, pixel, project
from cardref.vision.reading.likeness import correlations, same_symbol_odds
from cardref.vision.reading.symbols import Symbol

CANDIDATES = 10  # pairs that get the careful comparison
CANDIDATE_REACH = 0.15  # of correlation below the best, past which a pair has no chance
SURE_CHANCE = 0.7
ATTACHED_COST = 3  # log odds against a cut that is wholly surrounded by ink, and so likely a part of a symbol
NONE_SHARED_ODDS = -1.0  # log odds that the shared symbol is not among those compared


@dataclass(frozen=True)
class Shared:
    symbols: tuple[Symbol, Symbol]
    odds: float  # log odds that the two are one, rivals aside
    chance: float  # that it is the shared symbol

    @property
    def sure(self) -> bool:
        return self.chance >= SURE_CHANCE

    @property
    def points(self) -> tuple[Point, Point]:
        return pixel(self.symbols[0].centre), pixel(self.symbols[1].centre)


def shared_symbol(a: Card, b: Card) -> Shared | None:
    """The likeliest pair of symbols, or None if a card shows none."""
    if not (a.symbols and b.symbols):
        return None
    by_turn = correlations([symbol.print for symbol in a.symbols], [symbol.print for symbol in b.symbols])
    rough = by_turn.max(axis=2)
    ranked = list(zip(*np.unravel_index(np.argsort(-rough, axis=None), rough.shape), strict=True))
    stacked = length(a.outline.centre - b.outline.centre) < 0.5 * a.outline.size
    likeliest = [(i, j) for i, j in ranked[:CANDIDATES] if rough[i, j] >= rough.max() - CANDIDATE_REACH]
    # Look-alikes can crowd out a symbol that is poorly cut, so in doubt each symbol's own best partner is tried too.
    partners = [
        (i, j) for i, j in ranked if (i, j) not in likeliest and rough[i, j] in (rough[i].max(), rough[:, j].max())
    ]
    scored, shared = [], None
    for candidates in (likeliest, partners):
        for i, j in candidates:
            pair = a.symbols[i], b.symbols[j]
            # Where cards side by side overlap, both may claim one symbol, which would then match itself.
            if stacked or length(pair[0].centre - pair[1].centre) >= 0.1 * a.outline.size:
                others = (rough[u, v] for u, v in ranked if not _same_cuts(pair, (a.symbols[u], b.symbols[v])))
                odds = pair_odds(*pair, by_turn[i, j])
                scored.append((_among_rivals(odds, rough[i, j], next(others, 0.5)), odds, pair))
        if scored:
            best, odds, symbols = max(scored, key=lambda entry: entry[0])
            rivals = [score for score, _, pair in scored if not _same_cuts(pair, symbols)]
            in_view = min(
                a.visible, b.visible
            )  # the true symbol may be on a part that is hidden, and this a look-alike
            if (shared := Shared(symbols, odds, min(chance(best, [*rivals, NONE_SHARED_ODDS]), in_view))).sure:
                break
    return shared


def _same_cuts(pair: tuple[Symbol, Symbol], other: tuple[Symbol, Symbol]) -> bool:
    return all(map(Symbol.overlaps, pair, other))


def _among_rivals(odds: float, correlation: float, rival: float) -> float:
    """A likeness counts for more where no other pair comes near it."""
    return float(0.85 * odds + 2 * max(np.log((1.005 - rival) / (1.005 - correlation)), 0) - 0.4)


def shared_symbols(cards: Sequence[Card]) -> dict[tuple[int, int], Shared]:
    """For every two cards, by their indexes. Two that both share one symbol with a third share it with each other."""
    pairs = combinations(enumerate(cards), 2)
    found = {(i, j): shared for (i, a), (j, b) in pairs if (shared := shared_symbol(a, b))}
    sure = {pair: shared for pair, shared in found.items() if shared.sure}
    sure |= {(j, i): replace(shared, symbols=shared.symbols[::-1]) for (i, j), shared in sure.items()}
    for (i, j), third in product(found.keys() - sure.keys(), range(len(cards))):
        ours, theirs = sure.get((i, third)), sure.get((j, third))
        if ours and theirs and ours.symbols[1].overlaps(theirs.symbols[1]):
            odds = min(ours.odds, theirs.odds)
            found[i, j] = Shared((ours.symbols[0], theirs.symbols[0]), odds, ours.chance * theirs.chance)
    return found


def pair_odds(a: Symbol, b: Symbol, by_turn: Numbers | None = None) -> float:
    """The log odds that two cut-outs are one whole symbol."""
    by_turn = correlations([a.print], [b.print])[0, 0] if by_turn is None else by_turn
    return same_symbol_odds(a.print, b.print, by_turn) - ATTACHED_COST * (a.attached + b.attached)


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
    return float(1 / (1 + np.exp(np.array(rivals) - odds).sum()))
