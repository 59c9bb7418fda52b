"""Cutting the card out of a photo that it is taught from."""

import numpy as np

from cardref.vision.finding.cards import Card, CardFinder
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture, area, filled

TAUGHT_PX = 480  # a stored card's longer side
CARD_SHARES = (0.02, 0.72)  # of a photo: anything smaller or larger is an icon or a frame printed on the card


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
