"""The enlarged cards of a spotting game: what a screen shows of them, and what a tap on one means."""

from typing import Any

import numpy as np

from cardref.engine.errors import RefusedError
from cardref.engine.spotting.description import Spotting
from cardref.engine.spotting.pairs import Round, TakingPairs
from cardref.engine.words import words
from cardref.service.close_up import close_up
from cardref.vision.finding.cards import Card
from cardref.vision.geometry import Picture, Points, length, project
from cardref.vision.reading.matching import Shared
from cardref.vision.reading.reader import Pair
from cardref.vision.reading.symbols import portrait
from cardref.vision.watchers.spotting.pairs import PairsWatcher
from cardref.vision.watchers.watcher import Watcher

ENLARGED_PX, PORTRAIT_PX = 560, 160
TAP_SLACK = 1.35  # symbol radii: fingers are blunt


def pair_of(watcher: PairsWatcher | None, round: Round | None) -> Pair | None:
    return watcher.pairs.get(round.dealt.t) if watcher and round else None


def enlarged(pair: Pair, index: int) -> Picture:
    return pair.cards[index].flat(ENLARGED_PX)


def _on_enlarged(card: Card, outline: Points) -> tuple[Points, Points]:
    """A symbol's middle and radii, as shares of the enlarged card's width and height."""
    matrix, size = card.outline.flattening(ENLARGED_PX)
    flat = project(np.linalg.inv(matrix), outline)
    return (flat.min(axis=0) + flat.max(axis=0)) / 2 / size, np.ptp(flat, axis=0).max() / 2 / np.array(size)


def spot(card: Card, outline: Points) -> list[float]:
    return [round(float(share), 3) for share in np.concatenate(_on_enlarged(card, outline))]


def spots(card: Card) -> list[list[float]]:
    """Sorted, since the model's own order might hint at the answer."""
    return sorted(spot(card, outline) for outline in card.symbol_outlines)


def answer(shared: Shared) -> Picture:
    """The larger copy of the shared symbol."""
    return portrait(max(shared.symbols, key=lambda symbol: symbol.ink.size), PORTRAIT_PX)


def answer_to_show(pair: Pair, shared: Shared) -> Picture:
    """The same for people to look at."""
    card, symbol = max(zip(pair.cards, shared.symbols, strict=True), key=lambda copy: copy[1].ink.size)
    return close_up(card, symbol.outline)


def is_right(pair: Pair, index: int, tap: Points) -> bool:
    """Whether a tap, in shares of the enlarged card, is on the shared symbol."""
    card = pair.cards[index]

    def distance(outline: Points) -> float:
        middle, radii = _on_enlarged(card, outline)
        return length((tap - middle) / radii)

    shared = [pair.shared.symbols[index]] if pair.shared else []
    others = [symbol for symbol in card.symbols if not any(map(symbol.overlaps, shared))]
    nearest = min(shared + others, key=lambda symbol: distance(symbol.outline), default=None)
    if pair.shared and nearest and distance(nearest.outline) <= TAP_SLACK:
        return nearest in shared
    if pair.shared and pair.shared.sure:
        raise RefusedError(words("taps.bare-card"))
    return False


def panel(state: Spotting, watcher: Watcher[Any] | None) -> dict[str, Any]:
    if not isinstance(state, TakingPairs):
        return {"claimants": state.claimants()}
    watcher = watcher if isinstance(watcher, PairsWatcher) else None
    shown: dict[str, Any] = {}
    if state.round and (pair := pair_of(watcher, state.round)):
        shown["round"] = {"id": state.round.dealt.id, "spots": [spots(card) for card in pair.cards]}
        shown["claimants"] = state.claimants()
    if (last := state.last) and last.finder:
        is_seen = bool(last.dealt.points and pair_of(watcher, last))
        dealt = last.dealt
        shown["taken"] = {"id": dealt.id, "symbol": dealt.symbol, "seen": is_seen, "tongue_shares": last.tongue_shares}
    return shown
