"""What players say of a card or symbol during a game, kept with the deck until they undo it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from cardref.datasets.deck import Deck
from cardref.datasets.names import folded, meant
from cardref.datasets.teaching import with_facts
from cardref.engine.errors import InputError
from cardref.engine.facts import CardFacts, SymbolFacts
from cardref.engine.log import Log
from cardref.engine.words import words
from cardref.service.shelf import edited
from cardref.service.store.games import Saved
from cardref.service.table.game_deck import card_now, files_of
from cardref.vision.geometry import Picture


class Descriptions:
    def __init__(self, log: Log, deck: Deck, saved: Saved) -> None:
        self._log, self._deck, self._saved = log, deck, saved
        self._undoing: dict[int, Callable[[Deck], Deck]] = {}  # puts the deck back, by the event's id

    def remember(self, facts: CardFacts | SymbolFacts, picture: Picture) -> None:
        """Keep what the players have said of a card or symbol with the deck, for later games.

        Their word must be the next event logged, so that undoing it can put the deck back.
        """
        if isinstance(facts, SymbolFacts):
            self._remember_symbol(facts, picture)
        elif facts.name in self._saved.files:
            self._redescribe_card(facts)
        else:
            self._add_card(facts, picture)

    def take_back(self, event: int) -> None:
        if event in self._undoing:
            self._edit(self._undoing.pop(event))

    def _remember_symbol(self, facts: SymbolFacts, picture: Picture) -> None:
        def described(deck: Deck) -> Deck:
            before = next((one for one in deck.symbols if folded(one.name) == folded(facts.name)), None)
            self._undoing[len(self._log.events)] = lambda deck: with_facts(deck, facts.name, before)
            return with_facts(deck, facts.name, facts, picture)

        self._edit(described)

    def _redescribe_card(self, facts: CardFacts) -> None:
        """The card keeps the name and copies that the deck now gives it."""

        def described(deck: Deck, facts: CardFacts) -> Deck:
            if card := card_now(deck, facts.name, self._saved.files):
                return with_facts(deck, card.name, replace(facts, name=card.name, copies=card.copies))
            return deck

        def remembered(deck: Deck) -> Deck:
            if card := card_now(deck, facts.name, self._saved.files):
                before = replace(card, name=facts.name)
                self._undoing[len(self._log.events)] = lambda deck: described(deck, before)
            return described(deck, facts)

        self._edit(remembered)

    def _add_card(self, facts: CardFacts, picture: Picture) -> None:
        """One that was learnt in this game. If another game has since given its name to a card, it is not kept."""

        def added(deck: Deck) -> Deck:
            if meant(facts.name, [card.name for card in deck.cards]):
                raise InputError(words("table.card-name-taken", name=facts.name))
            return with_facts(deck, facts.name, facts, picture)

        def dropped(deck: Deck) -> Deck:
            card = card_now(deck, facts.name, self._saved.files)
            del self._saved.files[facts.name]
            return with_facts(deck, card.name, None) if card else deck

        with suppress(InputError):
            self._deck = edited(self._deck, added)
            self._saved.files[facts.name] = files_of(self._deck)[facts.name]
            self._undoing[len(self._log.events)] = dropped

    def _edit(self, change: Callable[[Deck], Deck]) -> None:
        """The game does not wait on a deck that is built in, read-only, deleted meanwhile or on a full disk."""
        with suppress(InputError):
            self._deck = edited(self._deck, change)
