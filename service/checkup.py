"""The set-up screen's look at the table: the piles, the centre, and advice about the camera and the deck."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from cardref.datasets.deck import Deck
from cardref.datasets.teaching import catalogue_of
from cardref.engine.rules import Rules
from cardref.service.games import find_deck
from cardref.service.referee import card_finder
from cardref.vision.capture.checkup import advice
from cardref.vision.finding.cards import Card
from cardref.vision.geometry import Picture
from cardref.vision.reading.catalogue import Catalogue

LOOKED_AT = 4  # cards, for telling the deck


@lru_cache(4)
def _built_in(deck_game: str) -> Catalogue:
    return catalogue_of(find_deck(deck_game))


def checkup(picture: Picture, fps: float | None, rules: type[Rules], deck: Deck) -> dict[str, Any]:
    """Positions are shares of the picture's width and height."""
    cards = [card for card in card_finder().on_table(picture) if card.sure]
    size = np.array(picture.shape[1::-1])
    return {
        "granted": f"{size[0]} x {size[1]}" + (f", {fps:.0f} frames a second" if fps else ""),
        "piles": [(card.outline.polygon / size).round(4).tolist() for card in cards],
        "advice": [*advice(picture, cards, fps, rules.races_by_hand), *_about_deck(cards[:LOOKED_AT], rules, deck)],
    }


def _about_deck(cards: Sequence[Card], rules: type[Rules], deck: Deck) -> Iterator[str]:
    ours = _built_in(rules.deck_game)
    chosen = catalogue_of(deck) if deck.folder else ours
    straight, mirrored = chosen.knows(cards), chosen.knows(cards, mirrored=True)
    if mirrored > straight + 0.25:
        yield "The picture seems to be mirrored. Switch Mirrored."
    elif deck.folder and straight < 0.3 and ours.knows(cards) > 0.6:
        yield "These look like cardref's printed cards. Choose them as the deck."
    elif straight < 0.3 and any(card.face_up for card in cards) and (chosen.complete or not deck.folder):
        yield "These cards do not look like the chosen deck. Choose another, or an untaught box."
