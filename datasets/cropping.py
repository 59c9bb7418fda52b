"""Cutting the card out of a photo that it is taught from."""

import cv2
import numpy as np

from cardref.engine.errors import InputError
from cardref.engine.words import words
from cardref.vision.finding.cards import UNOBSCURED_SCORE, Card, CardFinder
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture, area, filled

TAUGHT_PX = 480  # a stored card's longer side
LEAST_SHARE = 0.02  # of a photo: anything smaller may be an icon printed on the card
MOST_SHARE = 0.72  # anything larger may be a frame printed on it
MORE_TABLE = 0.3  # of a photo, added at each side for a card that has too little table round it to be found
RIVAL_SIZE = 0.6  # of the largest card, from which another is not just lying in the background
OVAL = 1.4  # length over width, from which it is no round card, since nobody teaches from so low an angle
PAPER_WHITER = 1.3  # how many times whiter paper is than a smiley or a badge that is printed on it
PANEL_SHARE = 0.25  # of a photo: a smaller card on a table of its own colour may well have other things round it
SAME_PAPER = 0.12  # of its brightness, by which one sheet varies
INK_LEVEL, PRINTED_SHARE = 0.6, 0.01  # of the paper: darker than a card's shadow, and more than specks


def card_picture(photo: Picture, finder: CardFinder, found: list[Card] | None = None) -> Picture:
    """The flat face of the card in a photo, or the photo itself if the card fills it.

    `found` is what the finder saw in the photo, if it has looked already.
    """
    cards = _cards_in(photo, finder) if found is None else [card for card in found if _is_card(card)]
    if not any(card.score >= UNOBSCURED_SCORE for card in cards):
        rim = round(MORE_TABLE * max(photo.shape))
        table = np.median(np.concatenate([photo[0], photo[-1], photo[:, 0], photo[:, -1]]), axis=0).tolist()
        roomy = cv2.copyMakeBorder(photo, rim, rim, rim, rim, cv2.BORDER_CONSTANT, value=table)
        cards = _cards_in(roomy, finder) or cards
    largest = max(cards, key=lambda card: (card.face_up, card.outline.size), default=None)
    if largest is None or area(largest.outline.polygon) > MOST_SHARE * photo[..., 0].size:
        return within(photo, TAUGHT_PX)
    rivals = [card for card in cards if card.face_up and card.outline.size > RIVAL_SIZE * largest.outline.size]
    if len([card for card in rivals if card.is_plain]) > 1:
        raise InputError(words("deck-learning.several-cards", count=len(rivals)))
    return largest.flat(TAUGHT_PX)


def _cards_in(photo: Picture, finder: CardFinder) -> list[Card]:
    return [card for card in finder.in_photo(photo) if _is_card(card)]


def _share(card: Card) -> float:
    return area(card.outline.polygon) / card.picture[..., 0].size


def _is_card(card: Card) -> bool:
    """Whether it is a whole card, and not a part of one that fills the photo."""
    looks_printed = not card.face_up or _share(card) < LEAST_SHARE  # a solid shape passes for a back
    if not card.whole or (looks_printed and card.score < UNOBSCURED_SCORE):
        return False
    return not (_is_printed(card) if card.outline.is_round else _is_panel(card))


def _is_printed(card: Card) -> bool:
    """Whether a seeming round card is an oval, or a smiley or a badge on white paper."""
    length, width = np.linalg.svd(card.outline.matrix[:2, :2], compute_uv=False)
    if length > OVAL * width:
        return True
    whiteness, inside = card.picture.min(axis=2), filled(card.outline.polygon, card.picture.shape) > 0
    on_it, around = whiteness[inside], whiteness[~inside]
    return around.size > 0 and bool(np.quantile(around, 0.3) > PAPER_WHITER * np.quantile(on_it, 0.7))


def _is_panel(card: Card) -> bool:
    """Whether a seeming oblong card is a large frame, with more print round it on the same paper."""
    inside = filled(card.outline.polygon, card.picture.shape) > 0
    on_it, around = card.picture[inside], card.picture[~inside]
    if _share(card) < PANEL_SHARE or around.size == 0:
        return False
    paper = np.quantile(on_it, 0.8, axis=0)
    is_same_paper = np.abs(np.median(around, axis=0) - paper).max() < SAME_PAPER * paper.max()
    return bool(is_same_paper and (around < INK_LEVEL * paper).any(axis=1).mean() > PRINTED_SHARE)
