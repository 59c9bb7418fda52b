"""Teaching a deck: a picture of each card is all that it takes."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardref.datasets.cropping import card_picture
from cardref.datasets.deck import DECK_FILE, MOST_ENTRIES, Deck, Drawing, load_deck, save_deck
from cardref.engine.errors import InputError
from cardref.engine.facts import CardFacts, SymbolFacts
from cardref.vision.capture.sources import read_photo
from cardref.vision.finding.cards import CardFinder
from cardref.vision.geometry import Picture
from cardref.vision.reading.catalogue import Catalogue


def catalogue_of(deck: Deck) -> Catalogue:
    catalogue = Catalogue(
        symbols={symbol.name: draw() for symbol, draw in deck.symbols.items()},
        cards={card.name: draw() for card, draw in deck.cards.items()},
        complete=bool(deck.cards) and not deck.partial,
        back=deck.back() if deck.back else None,
    )
    for name, drawings in deck.views.items():
        for draw in drawings:
            catalogue.add_view(name, draw())
    return catalogue


def with_cards(deck: Deck, pictures: Mapping[str, Picture]) -> Deck:
    """The deck with these cards added. One that it has already keeps its facts and gets the new picture."""
    facts = {card.name: card for card in deck.cards}
    return replace(
        deck,
        cards={**deck.cards, **{facts.get(name, CardFacts(name)): picture.copy for name, picture in pictures.items()}},
    )


def with_facts(deck: Deck, name: str, facts: CardFacts | SymbolFacts | None, picture: Picture | None = None) -> Deck:
    """The deck with one card or symbol described anew, added if a picture is given, or dropped if `facts` is None."""
    kind = (
        "symbols"
        if isinstance(facts, SymbolFacts) or (facts is None and any(s.name == name for s in deck.symbols))
        else "cards"
    )
    entries = getattr(deck, kind)
    names = [entry.name for entry in entries]
    if facts and facts.name != name and facts.name in names:
        raise InputError(f"The deck already has one called {facts.name!r}. Choose another name.")
    if name not in names and picture is None:
        raise InputError(f"The deck has nothing called {name!r}.")
    changed: dict[Any, Drawing] = {
        facts if entry.name == name else entry: drawing for entry, drawing in entries.items()
    }
    if name not in names and picture is not None:
        changed[facts] = picture.copy
    changed.pop(None, None)
    if kind == "cards" and facts:  # the Emojis that list a weapon follow its new name
        renamed = {name: facts.name}
        deck = replace(deck, views={renamed.get(one, one): views for one, views in deck.views.items()})
        changed = {
            replace(card, weapons=tuple(renamed.get(one, one) for one in card.weapons)): drawing
            for card, drawing in changed.items()
        }
    return replace(deck, symbols=changed) if kind == "symbols" else replace(deck, cards=changed)


def learn_deck(
    photos: Iterable[Path], folder: Path, finder: CardFinder, game: str | None = None
) -> tuple[Deck, list[InputError]]:
    """Make or extend a deck from one photo a card, each named by its file. Returns it and the photos' faults."""
    deck = load_deck(folder) if (folder / DECK_FILE).exists() else Deck(folder.resolve().name)
    pictures: dict[str, Picture] = {}
    faults = []
    for path in photos:
        try:
            if len(pictures) >= MOST_ENTRIES:
                raise InputError(f"{path} was left out: a deck has at most {MOST_ENTRIES} different cards.")
            name = unicodedata.normalize("NFC", path.stem.strip() or path.name)[:100].encode(errors="replace").decode()
            if name in pictures:
                raise InputError(
                    f"{path} is a second photo named {name!r}, and was left out. Give each card its own name."
                )
            pictures[name] = card_picture(read_photo(path), finder)
        except InputError as fault:
            faults.append(fault)
    return save_deck(with_cards(replace(deck, game=game or deck.game), pictures), folder) if pictures else deck, faults
