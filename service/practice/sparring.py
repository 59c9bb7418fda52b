"""Practice with real cards: two are laid under the camera, and their shared symbol is learnt for later."""

from contextlib import suppress
from itertools import combinations, count
from typing import Any

from cardref.datasets.deck import Deck
from cardref.datasets.teaching import catalogue_of, with_facts
from cardref.engine.errors import InputError
from cardref.engine.facts import SymbolFacts
from cardref.service import claims
from cardref.service.practice.packs import data_url
from cardref.service.shelf import edited
from cardref.vision.geometry import length
from cardref.vision.reading.catalogue import same_face
from cardref.vision.reading.matching import Shared, shared_symbol
from cardref.vision.tracking.view import TableView
from cardref.vision.watchers.emojinks_one import PAIR_GAP, Pair

_numbers = count(1)


class Sparring:
    def __init__(self, deck: Deck) -> None:
        self.pair: Pair | None = None
        self.shown: dict[str, Any] | None = None  # the player is alone, so the screen may hold the answer
        self._deck, self._catalogue = deck, catalogue_of(deck)
        self._taken = {symbol.name for symbol in deck.symbols}

    def see(self, view: TableView) -> bool:
        """Returns whether a pair has come or gone."""
        if not view.changes:
            return False
        cards = [card for card in view.cards if card.card.has_symbols]
        if self.pair:
            here = [card for card in cards if any(one.is_at(card.centre) for one in self.pair.cards)]
            if sum(card.touched or card in self.pair.cards or self.pair.holds(card) for card in here) == 2:
                return False
        gone, self.pair, self.shown = self.pair is not None, None, None
        middle = view.motion.background.shape[1::-1]
        near = [
            (a, b) for a, b in combinations((card for card in cards if not card.touched), 2)
            if length(a.centre - b.centre) < PAIR_GAP * a.outline.size and not same_face(a.card, b.card)
        ]  # fmt: skip
        # Of two that were just laid and a pile beside them, the two are meant.
        near.sort(
            key=lambda pair: (-min(card.landed for card in pair), length(pair[0].centre + pair[1].centre - middle))
        )
        for a, b in near[:1]:
            if (shared := shared_symbol(a.card, b.card)) and shared.sure:
                self.pair = Pair((a, b), shared)
                self.shown = {
                    "id": next(_numbers),
                    "symbol": self._learnt(shared),
                    "picture": data_url(claims.answer(shared)),
                    "spots": [claims.spots(card.card) for card in (a, b)],
                    "answers": [
                        claims.spot(card.card, one.outline) for card, one in zip((a, b), shared.symbols, strict=True)
                    ],
                }
        return gone or self.pair is not None

    def _learnt(self, shared: Shared) -> str:
        """Only a symbol found on two cards is kept, since that shows it to be cut out whole."""
        if name := self._catalogue.name_symbol(shared).name:
            return name
        name = next(name for name in (f"symbol {number}" for number in count(1)) if name not in self._taken)
        self._taken.add(name)
        picture = claims.answer(shared)
        self._catalogue.add_symbol(name, picture)
        with suppress(InputError):  # practice goes on though the disk is full
            self._deck = edited(self._deck, lambda deck: with_facts(deck, name, SymbolFacts(name), picture))
        return name
