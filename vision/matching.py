"""Which symbol two cards share."""

from dataclasses import dataclass

import cv2
import numpy as np

from cardref.engine.events import Point
from cardref.vision.cards import Card
from cardref.vision.geometry import Numbers, Picture, length, pixel, project
from cardref.vision.likeness import correlations, same_symbol_odds
from cardref.vision.outline import sampled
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

    @property
    def points(self) -> tuple[Point, Point]:
        return pixel(self.symbols[0].centre), pixel(self.symbols[1].centre)


def shared_symbol(a: Card, b: Card) -> Shared | None:
    """The likeliest pair of symbols, or None if a card shows none."""
    if not (a.symbols and b.symbols):
        return None
    by_turn = correlations([symbol.print for symbol in a.symbols], [symbol.print for symbol in b.symbols])
    rough = by_turn.max(axis=2)
    scored, stacked = [], length(a.outline.centre - b.outline.centre) < 0.5 * a.outline.size
    for i, j in zip(*np.unravel_index(np.argsort(-rough, axis=None)[:CANDIDATES], rough.shape), strict=True):
        ours, theirs = a.symbols[i], b.symbols[j]
        # Where cards side by side overlap, both may claim one symbol, which would then match itself.
        itself = not stacked and length(ours.centre - theirs.centre) < 0.1 * a.outline.size
        if rough[i, j] >= rough.max() - CANDIDATE_REACH and not itself:
            scored.append((pair_odds(ours, theirs, by_turn[i, j]), (ours, theirs)))
    if not scored:
        return None
    (best, symbols), *others = sorted(scored, key=lambda entry: -entry[0])
    rivals = [odds for odds, pair in others if not all(map(Symbol.overlaps, pair, symbols))]
    return Shared(symbols, best, chance(best, [*rivals, NONE_SHARED_ODDS]) >= SURE_CHANCE)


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
