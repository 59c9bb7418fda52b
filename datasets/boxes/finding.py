"""Finds every card of a spread. A missed one is a wrong count, so the gaps between them get a second look."""

import cv2
import numpy as np

from cardref.vision.finding.cards import Card, CardFinder, rough_outline
from cardref.vision.geometry import Picture, Points, area, shared_area

LOOKS_PX = (32, 52)  # a card's size in each further look
LEAST_SCORE = 0.7  # lower than a lone card needs, since this one must also be the size of the others
SAME_SIZE = 1.2
CLEAR = 0.2  # the most of a card's area that another may share
AROUND = 1.8  # times a card's size: the table that it is compared with
INNER, OUTER = 0.9, 1.1  # times a card's size: what is surely on it, and surely clear of it
LEAST_UNLIKE = 0.1  # of what shows of a card, the share whose colours the table around it does not have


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


def is_bare_table(card: Card, cards: list[Card]) -> bool:
    """Whether it has only the colours around it, as the gap between a card and the picture's edge has."""

    def covered_by(some: list[Card], scale: float) -> Picture:
        mask = np.zeros(card.picture.shape[:2], np.uint8)
        for outline in (one.outline for one in some):
            polygon = outline.centre + scale * (outline.polygon - outline.centre)
            cv2.fillPoly(mask, [polygon.astype(np.int32)], (1,))
        return mask

    others = [other for other in cards if other is not card]
    inside = card.picture[covered_by([card], INNER) > covered_by(others, 1)]
    table = card.picture[covered_by([card], AROUND) > covered_by(cards, OUTER)]
    if not (len(inside) and len(table)):
        return False
    darkest, palest = np.percentile(table, (1, 99), axis=0)
    return bool(((inside < darkest) | (inside > palest)).any(axis=1).mean() < LEAST_UNLIKE)
