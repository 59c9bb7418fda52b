"""What there is to practise, as the referee tells a screen and as an exported site holds it."""

from pydantic import BaseModel

from cardref.datasets.builtin.drawings import CREDIT
from cardref.datasets.deck import Deck
from cardref.engine.errors import InputError
from cardref.engine.names import Names
from cardref.engine.words import Words, verbatim, words
from cardref.service.language import Said
from cardref.service.practice.packs import Kind, drawings_of
from cardref.service.shelf import Shelf

FEWEST_SYMBOLS = 5  # for two cards of three, or four piles and a card that is on none
LEVELS: list[Kind] = ["beginner", "normal", "look-alikes"]


class PracticeDeck(BaseModel):
    id: str
    name: Said
    credit: Said | None
    kinds: list[Kind]
    labels: dict[str, Said]  # what each symbol is called, by its name


class PracticeChoices(BaseModel):
    players: list[str]  # whoever practised last is first
    decks: list[PracticeDeck]  # the first that offers a kind is its default
    camera_deck: str | None  # which learns the symbols of real cards


def offer(deck_id: str, deck: Deck) -> PracticeDeck:
    names = Names(deck.facts)
    return PracticeDeck(
        id=deck_id,
        name=deck.title,
        credit=_credit(deck.credit) if deck.credit else None,
        kinds=["drill"] if deck.holds.smileys else LEVELS,
        labels={name: names.shown(name) for name in drawings_of(deck)},
    )


def _credit(credit: str) -> Words:
    return words("printing.credit") if credit == CREDIT else verbatim(credit)


def offers_on(shelf: Shelf) -> list[PracticeDeck]:
    """Whole decks come before those that know only the cards met so far."""
    decks = {}
    for deck_id in shelf.ids():
        try:
            deck = shelf.get(deck_id)
        except InputError:  # the Decks screen says why
            continue
        if len(drawings_of(deck)) >= FEWEST_SYMBOLS and not deck.holds.weapons:
            decks[deck_id] = deck
    return [offer(deck_id, decks[deck_id]) for deck_id in sorted(decks, key=lambda deck_id: decks[deck_id].partial)]
