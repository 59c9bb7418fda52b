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
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.reading.matching import Shared
from cardref.vision.reading.reader import Pair, Reader
from cardref.vision.watchers.rounds import PAIR_GAP

_numbers = count(1)


class Sparring:
    def __init__(self, deck: Deck) -> None:
        self.pair: Pair | None = None
        self._cards: tuple[RestingCard, ...] = ()  # of that pair
        self.shown: dict[str, Any] | None = None  # the player is alone, so the screen may hold the answer
        self._deck, self._catalogue = deck, catalogue_of(deck)
        self.reader = Reader(self._catalogue)
        self._taken = {symbol.name for symbol in deck.symbols}

    def see(self, seen: Observation) -> bool:
        """Returns whether a pair has come or gone."""
        if not seen.changes:
            return False
        cards = [card for card in seen.cards if card.has_symbols]
        here = [card for card in cards if any(one.is_at(card.centre) and one.looks_like(card) for one in self._cards)]
        if len(here) == 2:
            return False
        gone, self.pair, self._cards, self.shown = self.pair is not None, None, (), None
        near = [
            (a, b) for a, b in combinations(cards, 2)
            if length(a.centre - b.centre) < PAIR_GAP * a.outline.size and not a.looks_like(b)
        ]  # fmt: skip
        # Of two that were just laid and a pile beside them, the two are meant.
        near.sort(
            key=lambda pair: (-min(card.landed for card in pair), length(pair[0].centre + pair[1].centre - seen.size))
        )
        for a, b in near[:1]:
            pair = self.reader.pair(a, b)
            if (shared := pair.shared) and shared.sure:
                self.pair, self._cards = pair, (a, b)
                self.shown = {
                    "id": next(_numbers),
                    "symbol": self._learnt(shared),
                    "picture": data_url(claims.answer(shared)),
                    "spots": [claims.spots(card) for card in pair.cards],
                    "answers": [
                        claims.spot(card, one.outline) for card, one in zip(pair.cards, shared.symbols, strict=True)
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
