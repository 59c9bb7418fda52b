"""The set-up screen's look at the table: advice about the camera and the deck."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic import BaseModel

from cardref.datasets.deck import Deck
from cardref.datasets.named_decks import find_deck
from cardref.datasets.teaching import catalogue_of
from cardref.engine.rules import Rules
from cardref.engine.words import Words, words
from cardref.service.card_finder import card_finder
from cardref.service.language import Said
from cardref.vision.capture.checkup import rate_advice, view_advice
from cardref.vision.finding.cards import Card
from cardref.vision.geometry import Picture
from cardref.vision.reading.catalogue import Catalogue

LOOKED_AT = 4  # cards, for telling the deck
# Shares of the cards or symbols that a deck knows.
FEW_KNOWN, MOST_KNOWN = 0.3, 0.6
MIRROR_LEAD = 0.25


class Checkup(BaseModel):
    granted: Said  # the picture's size and rate
    advice: list[Said]
    good: bool  # everything has been checked, and nothing is wrong


NO_PICTURE = Checkup(granted=words("camera.no-picture"), advice=[], good=False)


@lru_cache(4)
def _built_in(deck_game: str) -> Catalogue:
    return catalogue_of(find_deck(deck_game))


def checkup(picture: Picture, fps: float | None, rules: type[Rules], deck: Deck, for_any_game: bool = False) -> Checkup:
    cards = [card for card in card_finder().on_table(picture) if card.sure]
    height, width = picture.shape[:2]
    of_view = list(view_advice(picture, cards))
    of_deck = _about_deck(cards[:LOOKED_AT], rules, deck, is_clear=not of_view)
    of_rate = rate_advice(fps, rules.races_by_hand or for_any_game) if fps else None
    advice = [line for line in (of_rate, *of_view, of_deck) if line]
    return Checkup(
        granted=_granted(width, height, fps),
        advice=advice,
        good=fps is not None and not advice,
    )


def _granted(width: int, height: int, fps: float | None) -> Words:
    if fps is None:
        return words("camera.size", width=str(width), height=str(height))
    return words("camera.size-and-rate", width=str(width), height=str(height), fps=round(fps))


def _about_deck(cards: Sequence[Card], rules: type[Rules], deck: Deck, is_clear: bool) -> Words | None:
    """Cards that are not recognised speak against the deck only if the view `is_clear` of every fault."""
    ours = _built_in(rules.deck_game)
    chosen = catalogue_of(deck) if deck.folder else ours
    known = chosen.knows(cards)
    if chosen.knows(cards, mirrored=True) > known + MIRROR_LEAD:
        return words("camera.mirrored")
    if known >= FEW_KNOWN:
        return None
    if deck.folder and ours.knows(cards) > MOST_KNOWN:
        return words("camera.printed-cards")
    if is_clear and any(card.face_up for card in cards) and (chosen.complete or not deck.folder):
        return words("camera.other-deck")
    return None
