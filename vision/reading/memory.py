"""Remembers cards whole. Symbols too small to tell apart still identify their card together, by their fixed layout."""

from collections import deque
from dataclasses import replace

import numpy as np

from cardref.vision.finding.cards import Card
from cardref.vision.geometry import length, placement, project
from cardref.vision.reading.catalogue import SAME_DESIGN
from cardref.vision.reading.cut_outs import CutOut
from cardref.vision.reading.faces import differences
from cardref.vision.reading.likeness import correlations, likely_turns
from cardref.vision.reading.matching import Shared, shared_symbol
from cardref.vision.reading.symbols import Symbol

KEPT_VIEWS = 240  # both sides of a deck, twice
SAME_SPOT = 0.07  # card sizes


class CardMemory:
    def __init__(self) -> None:
        self._views: deque[CutOut] = deque(maxlen=KEPT_VIEWS)

    def remember(self, card: Card) -> None:
        """Only once it has left the table, so that it is never its own second opinion."""
        self._views.append(CutOut(card))

    def shared_symbol(self, a: Card, b: Card) -> Shared | None:
        """Where this view leaves doubt, earlier views of the cards may settle it."""
        shared = shared_symbol(a, b)
        if shared is None or shared.sure or not self._views:
            return shared
        earlier = self._best_view(a), self._best_view(b)
        if earlier != (a, b) and (again := shared_symbol(*earlier)) and again.sure:
            ours, theirs = map(_found_again, again.symbols, earlier, (a, b))
            if ours and theirs:
                return replace(again, symbols=(ours, theirs))
        return shared

    def _best_view(self, card: Card) -> Card:
        """The largest earlier view of this card, or else this one."""
        found = differences(card.face, [view.face for view in self._views])
        views = [self._views[index] for index, difference in found.items() if difference < SAME_DESIGN]
        return max(views, key=lambda view: view.size).in_its_frame() if views else card


def _found_again(symbol: Symbol, then: Card, now: Card) -> Symbol | None:
    """The symbol at the same place on the card."""
    turn = likely_turns(correlations([then.face.inner], [now.face.inner])[0, 0])[0]
    place = project(now.outline.matrix @ placement((0, 0), 1, turn) @ np.linalg.inv(then.outline.matrix), symbol.centre)
    nearest = min(now.symbols, key=lambda one: length(one.centre - place))
    return nearest if length(nearest.centre - place) < SAME_SPOT * now.outline.size else None
