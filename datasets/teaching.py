"""Changing what a deck knows of its cards, and handing their pictures to the reader."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

import numpy as np

from cardref.datasets.deck import Deck, Drawing
from cardref.datasets.names import meant
from cardref.engine.errors import InputError
from cardref.engine.facts import CardFacts, SymbolFacts, Thinned
from cardref.engine.words import words
from cardref.vision.geometry import Picture
from cardref.vision.reading.catalogue import Catalogue
from cardref.vision.reading.taught import Taught

Facts = TypeVar("Facts", CardFacts, SymbolFacts)


def catalogue_of(deck: Deck, taught: Callable[[Drawing], Picture | Taught] = lambda draw: draw()) -> Catalogue:
    """Unless `taught` says otherwise, every card's pictures are opened now."""
    catalogue = Catalogue(
        symbols={symbol.name: draw() for symbol, draw in deck.symbols.items()},
        cards={card.name: taught(draw) for card, draw in deck.cards.items()},
        complete=bool(deck.cards) and not deck.partial,
        back=deck.back() if deck.back else None,
    )
    for card in deck.cards:
        for draw in deck.further_pictures(card.name):
            catalogue.add_view(card.name, taught(draw))
    return catalogue


def with_cards(deck: Deck, pictures: Mapping[str, Picture]) -> Deck:
    """The deck with these cards added. One that it has already keeps its facts and gets the new picture.

    Nobody has said how many copies a new card has, so the deck's counts are to be confirmed again.
    """
    facts = {card.name: card for card in deck.cards}
    if deck.cards and not deck.approximate and pictures.keys() - facts.keys():
        deck = replace(deck, copies_confirmed=False)
    added = {facts.get(name, CardFacts(name)): picture.copy for name, picture in pictures.items()}
    return replace(deck, cards={**deck.cards, **added})


def with_facts(deck: Deck, name: str, facts: CardFacts | SymbolFacts | None, picture: Picture | None = None) -> Deck:
    """The deck with one card or symbol described anew, added if a picture is given, or dropped if `facts` is None."""
    if isinstance(facts, SymbolFacts) or (facts is None and any(symbol.name == name for symbol in deck.symbols)):
        return replace(deck, symbols=_with_entry(deck.symbols, name, facts, picture))
    before = _entry_called(name, deck.cards)
    if before is None or facts is None:
        return replace(deck, cards=_with_entry(deck.cards, name, facts, picture))
    loses_its_thinning = facts.thinning is not before.thinning and before.thinning is not Thinned.NEVER
    if facts.thinned is None and loses_its_thinning:
        facts = replace(facts, thinned=before.thinning)  # the smoke card is still that under another name
    renamed = {before.name: facts.name}
    cards = {
        replace(card, weapons=tuple(renamed.get(one, one) for one in card.weapons)): drawing
        for card, drawing in _with_entry(deck.cards, name, facts, picture).items()
    }
    return replace(deck, cards=cards, views={renamed.get(one, one): views for one, views in deck.views.items()})


def with_card_turned(deck: Deck, name: str, quarters: int) -> Deck:
    """The deck with a card's picture turned clockwise by so many right angles."""
    card = _card_called(name, deck)
    return with_cards(deck, {card.name: np.rot90(deck.cards[card](), -quarters)})


def without_views(deck: Deck, name: str) -> Deck:
    """The deck without the further pictures that corrections gave a card."""
    return replace(deck, views={**deck.views, _card_called(name, deck).name: ()})


def _card_called(name: str, deck: Deck) -> CardFacts:
    if card := _entry_called(name, deck.cards):
        return card
    raise InputError(words("deck.no-such-card", name=repr(name)))


def _entry_called(name: str, entries: Iterable[Facts]) -> Facts | None:
    by_name = {entry.name: entry for entry in entries}
    return by_name.get(meant(name, by_name) or name)


def _with_entry(
    entries: Mapping[Facts, Drawing], name: str, facts: Facts | None, picture: Picture | None
) -> dict[Facts, Drawing]:
    before = _entry_called(name, entries)
    if facts and (namesake := _entry_called(facts.name, entries)) and namesake != before:
        raise InputError(words("deck.name-is-taken", name=repr(namesake.name)))
    if before is None:
        if facts is None or picture is None:
            raise InputError(words("deck.no-such-entry", name=repr(name)))
        return {**entries, facts: picture.copy}
    if facts is None:
        return {entry: drawing for entry, drawing in entries.items() if entry != before}
    return {facts if entry == before else entry: drawing for entry, drawing in entries.items()}
