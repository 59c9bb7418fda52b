"""Remembers cards whole. Symbols too small to tell apart still identify their card together, by their fixed layout."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from cardref.vision.finding.cards import Card
from cardref.vision.geometry import Numbers, length, placement, project
from cardref.vision.reading.catalogue import SAME_DESIGN
from cardref.vision.reading.cut_outs import CutOut
from cardref.vision.reading.faces import CANDIDATES, Face, differences
from cardref.vision.reading.likeness import correlations, likely_turns
from cardref.vision.reading.matching import Shared, shared_symbol
from cardref.vision.reading.symbols import Symbol
from cardref.vision.reading.taught import likest

KEPT_VIEWS = 240  # both sides of a deck, twice
SAME_SPOT = 0.07  # card sizes


@dataclass(frozen=True, eq=False)
class _View:
    """Hundreds are kept, so it has only what finds it again. All else is worked out when it is wanted."""

    cut_out: CutOut
    spectrum: Numbers

    @property
    def face(self) -> Face:
        return self.cut_out.in_its_frame().face


class CardMemory:
    def __init__(self) -> None:
        self._views: deque[_View] = deque(maxlen=KEPT_VIEWS)

    def remember(self, card: Card) -> None:
        """Only once it has left the table, so that it is never its own second opinion."""
        self._views.append(_View(CutOut(card), card.face.relief.spectrum))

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
        near = [self._views[index] for index in likest(card.face, self._views, CANDIDATES)]
        found = differences(card.face, [view.face for view in near])
        same = [near[index].cut_out for index, difference in found.items() if difference < SAME_DESIGN]
        return max(same, key=lambda cut_out: cut_out.size).in_its_frame() if same else card


def _found_again(symbol: Symbol, then: Card, now: Card) -> Symbol | None:
    """The symbol at the same place on the card."""
    turn = likely_turns(correlations([then.face.inner], [now.face.inner])[0, 0])[0]
    then_to_now = now.outline.matrix @ placement((0, 0), 1, turn) @ np.linalg.inv(then.outline.matrix)
    place = project(then_to_now, symbol.centre)
    nearest = min(now.symbols, key=lambda one: length(one.centre - place))
    return nearest if length(nearest.centre - place) < SAME_SPOT * now.outline.size else None
