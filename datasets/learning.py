"""Making a deck from one photo a card."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from cardref.datasets.cropping import card_picture
from cardref.datasets.deck import Deck, deck_file, load_deck, save_deck
from cardref.datasets.deck_format import MOST_ENTRIES
from cardref.datasets.names import meant
from cardref.datasets.teaching import with_cards
from cardref.engine.errors import InputError
from cardref.engine.words import words
from cardref.vision.capture.sources import read_photo
from cardref.vision.finding.cards import Card, CardFinder
from cardref.vision.geometry import Picture

_NO_PIXELS = np.empty((0, 0, 3), np.uint8)


@dataclass(frozen=True)
class LearntCard:
    name: str
    photo: Path
    picture: Picture  # as it was stored
    found: list[Card]  # all that was seen in the photo, without its pixels, since there may be hundreds of photos

    def found_in(self, photo: Picture) -> list[Card]:
        """What was seen, given the photo's pixels again."""
        return [replace(card, picture=photo) for card in self.found]


@dataclass
class Learnt:
    deck: Deck
    cards: dict[str, LearntCard] = field(default_factory=dict)  # those stored just now, by name
    unchanged: list[str] = field(default_factory=list)  # the deck had this very picture of each already
    faults: list[InputError] = field(default_factory=list)  # one for each photo that was left out


def learn_deck(
    photos: Iterable[Path], folder: Path, finder: CardFinder, game: str | None = None, replacing: bool = False
) -> Learnt:
    """Make or extend a deck, naming each card by its file. Only if `replacing` does a card get a new picture."""
    deck = load_deck(folder) if deck_file(folder).exists() else Deck(folder.resolve().name)
    learnt, known = Learnt(deck), {card.name: drawing for card, drawing in deck.cards.items()}
    for path in photos:
        try:
            name = _name_of(path)
            name = meant(name, known.keys() | learnt.cards.keys()) or name
            if name in learnt.cards:
                raise InputError(words("deck-learning.second-photo", photo=str(path), name=repr(name)))
            if len(known.keys() | learnt.cards.keys() | {name}) > MOST_ENTRIES:
                raise InputError(words("deck-learning.deck-is-full", photo=str(path), most=MOST_ENTRIES))
            card = _card_in(path, name, finder)
            if name not in known or replacing:
                learnt.cards[name] = card
            elif np.array_equal(card.picture, known[name]()):
                learnt.unchanged.append(name)
            else:
                raise InputError(words("deck-learning.name-is-taken", photo=str(path), name=repr(name)))
        except InputError as fault:
            learnt.faults.append(fault)
    if learnt.cards or learnt.unchanged:
        pictures = {name: card.picture for name, card in learnt.cards.items()}
        learnt.deck = save_deck(with_cards(replace(deck, game=game or deck.game), pictures), folder)
    return learnt


def _name_of(photo: Path) -> str:
    name = unicodedata.normalize("NFC", photo.stem.strip() or photo.name)[:100].strip()
    return name.encode(errors="replace").decode()


def _card_in(path: Path, name: str, finder: CardFinder) -> LearntCard:
    photo = read_photo(path)
    found = finder.in_photo(photo)
    try:
        picture = card_picture(photo, finder, found)
    except InputError as fault:
        raise InputError(words("deck-learning.left-out", photo=str(path), cause=fault.words)) from None
    return LearntCard(name, path, picture, [replace(card, picture=_NO_PIXELS) for card in found])
