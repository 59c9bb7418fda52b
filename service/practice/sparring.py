"""Practice with real cards: two are laid under the camera, and their shared symbol is learnt for later."""

from contextlib import suppress
from itertools import count

from pydantic import BaseModel

from cardref.datasets.deck import Deck
from cardref.datasets.teaching import catalogue_of, with_facts
from cardref.engine.errors import InputError
from cardref.engine.facts import SymbolFacts
from cardref.service import claims
from cardref.service.practice.packs import small_picture
from cardref.service.shelf import edited
from cardref.vision.moves.places import is_same
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.reading.matching import Shared
from cardref.vision.reading.reader import Pair, Reader
from cardref.vision.watchers.practice import LaidPair

_numbers = count(1)


class ShownPair(BaseModel):
    """A spot is a symbol's middle and radii, as shares of its card."""

    id: int
    symbol: str
    picture: str  # of the shared symbol, as a data URL
    spots: list[list[list[float]]]  # of each card's symbols
    answers: list[list[float]]  # the shared symbol's spot on each card


class Sparring:
    def __init__(self, deck: Deck) -> None:
        self.pair: Pair | None = None
        self._laid: LaidPair | None = None
        self._cards: tuple[RestingCard, ...] = ()  # the two that lie there, whether or not they could be read
        self.shown: ShownPair | None = None  # the player is alone, so the screen may hold the answer
        self._deck, self._catalogue = deck, catalogue_of(deck)
        self.reader = Reader(self._catalogue)
        self._taken = {symbol.name for symbol in deck.symbols}

    def see(self, seen: Observation) -> bool:
        """Returns whether a pair has come or gone."""
        if seen.is_first or not self._laid:
            self._laid = LaidPair(seen)
        cards = self._laid.see(seen)
        is_shown = self.pair is not None and bool(cards) and all(map(is_same, cards, self._cards))
        if is_shown or cards == self._cards:
            return False
        had_pair = self.pair is not None
        self.pair = self.shown = None
        self._cards = cards
        if cards:
            pair = self.reader.pair(*cards)
            if not pair.sure:
                self.reader.doubted.update(cards)
            elif shared := pair.shared:
                self.pair = pair
                self.shown = self._described(pair, shared)
        return had_pair or self.pair is not None

    def _described(self, pair: Pair, shared: Shared) -> ShownPair:
        return ShownPair(
            id=next(_numbers),
            symbol=self._learnt(shared),
            picture=small_picture(claims.answer(shared)),
            spots=[claims.spots(card) for card in pair.cards],
            answers=[claims.spot(card, one.outline) for card, one in zip(pair.cards, shared.symbols, strict=True)],
        )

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
