"""Finds every card of a spread. A missed one is a wrong count, so the gaps between them get a second look."""

import numpy as np

from cardref.vision.finding.cards import Card, CardFinder, rough_outline
from cardref.vision.geometry import Points, area, shared_area

LOOKS_PX = (32, 52)  # a card's size in each further look
LEAST_SCORE = 0.7  # lower than a lone card needs, since this one must also be the size of the others
SAME_SIZE = 1.2
CLEAR = 0.2  # the most of a card's area that another may share


def with_missed(cards: list[Card], finder: CardFinder) -> list[Card]:
    """These cards of one picture, and any more of their size that lie clear of them."""
    if not cards:
        return []
    picture, size = cards[0].picture, float(np.median([card.outline.size for card in cards]))
    found = list(cards)

    def is_clear(polygon: Points) -> bool:
        return all(shared_area(polygon, card.outline.polygon) < CLEAR * area(polygon) for card in found)

    for look_px in LOOKS_PX:
        for candidate in finder.candidates(picture, min(look_px / size, 1)):
            if candidate.score >= LEAST_SCORE and is_clear(candidate.outline):
                card = finder.close_look(picture, rough_outline(candidate), LEAST_SCORE)
                if card and 1 / SAME_SIZE < card.outline.size / size < SAME_SIZE and is_clear(card.outline.polygon):
                    found.append(card)
    return found
