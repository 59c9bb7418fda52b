"""What is wrong with a camera's view, and what to do about it."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from cardref.vision.finding.cards import Card
from cardref.vision.geometry import Picture

DIM = 70  # of 255, for the picture's brightest twentieth
CLIPPED, GLARE_SHARE = 250, 0.25  # a level in every colour that hides the print, and the share of a card that may
BLUR_PX, BLUR_SHARE = 1.7, 0.012  # blur that is more than any lens has, and also this share of a card's size
SYMBOL_CARD_PX, PLAIN_CARD_PX = 90, 50  # card sizes below which reading falls off (benchmarks/placement.py)
RACE_FPS = 14
FLAT_ROUND, FLAT_OBLONG = 0.5, 0.36  # a card's width over its length, seen 60 degrees from overhead


def advice(picture: Picture, cards: Sequence[Card], fps: float | None, race: bool) -> Iterator[str]:
    if np.quantile(picture[::8, ::8].max(axis=2), 0.95) < DIM:
        yield "It is too dark. Switch on a lamp, and uncover the camera."
        return
    if race and fps and fps < RACE_FPS:
        yield f"Only {fps:.0f} frames a second: too few for a race. More light often speeds a camera up."
    if not cards:
        yield "No cards are in view. Lay some out, and aim the camera down at them."
        return
    if any(_clipped(card) > GLARE_SHARE for card in cards):
        yield "There is glare on a card. Move the lamp to one side, or dim it."
    size = float(np.median([card.outline.size for card in cards]))
    if np.median([_blur(card) for card in cards]) > max(BLUR_PX, BLUR_SHARE * size):
        yield "The cards are out of focus. Wipe the lens, refocus, or move the camera a little further off."
    if size < (SYMBOL_CARD_PX if any(card.has_symbols and card.outline.is_round for card in cards) else PLAIN_CARD_PX):
        yield f"The symbols are too small. Move the camera closer{' or use 1080p' * (min(picture.shape[:2]) < 1080)}."
    corners = np.concatenate([card.outline.polygon for card in cards])
    if (corners < 0).any() or (corners > picture.shape[1::-1]).any():
        yield "A pile is partly out of view. Push it in, or move the camera back."
    flat = FLAT_ROUND if any(card.outline.is_round for card in cards) else FLAT_OBLONG
    if np.median([_squash(card) for card in cards]) < flat:
        yield "The view is too flat. Raise the camera: stand the laptop on a box."


def _middle(card: Card) -> Picture:
    """Of a card, at the camera's own scale."""
    side = max(round(0.6 * card.outline.size), 8)
    return cv2.getRectSubPix(card.picture, (side, side), card.outline.centre.tolist())


def _clipped(card: Card) -> float:
    """White paper may clip and do no harm, so on a face it is glare only if the print is washed out too."""
    least = _middle(card).min(axis=2)
    return float((least > CLIPPED).mean()) if np.quantile(least, 0.03) > 120 or not card.face_up else 0


def _blur(card: Card) -> float:
    """In pixels. A further blur flattens the steepest edges less, the more blurred they were."""
    grey = cv2.cvtColor(_middle(card), cv2.COLOR_BGR2GRAY).astype(np.float32)
    sharp, soft = (np.quantile(np.hypot(*np.gradient(one)), 0.98) for one in (grey, cv2.GaussianBlur(grey, (0, 0), 2)))
    return float(2 / np.sqrt(max((sharp / (soft + 1e-6)) ** 2 - 1, 0.01)))


def _squash(card: Card) -> float:
    longer, shorter = np.linalg.svd(card.outline.polygon - card.outline.centre, compute_uv=False)
    return float(shorter / longer)
