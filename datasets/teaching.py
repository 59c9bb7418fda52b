"""Teaching a deck: a picture of each card is all that it takes."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from cardref.datasets.deck import DECK_FILE, MOST_ENTRIES, Deck, Drawing, load_deck, save_deck
from cardref.engine.errors import InputError
from cardref.engine.facts import CardFacts, SymbolFacts
from cardref.vision.capture.sources import read_photo
from cardref.vision.finding.cards import Card, CardFinder
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture, area, filled
from cardref.vision.reading.catalogue import Catalogue

TAUGHT_PX = 480  # a stored card's longer side
CARD_SHARES = (0.02, 0.72)  # of a photo: anything smaller or larger is an icon or a frame printed on the card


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


def card_picture(photo: Picture, finder: CardFinder) -> Picture:
    """The flat face of the largest card in a photo, or the photo itself if the card fills it."""
    least, most = (share * photo.shape[0] * photo.shape[1] for share in CARD_SHARES)
    cards = [card for card in finder.in_photo(photo) if card.whole and not _is_printed(card)]
    largest = max(cards, key=lambda card: card.outline.size, default=None)
    if largest and least < area(largest.outline.polygon) < most:
        return largest.flat(TAUGHT_PX)
    return within(photo, TAUGHT_PX)


def _is_printed(card: Card) -> bool:
    """Whether a seeming round card is a smiley or a badge on white paper."""
    whiteness, inside = card.picture.min(axis=2), filled(card.outline.polygon, card.picture.shape) > 0
    on_it, around = whiteness[inside], whiteness[~inside]
    return card.outline.is_round and around.size > 0 and bool(np.quantile(around, 0.3) > 1.3 * np.quantile(on_it, 0.7))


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
