"""What is wrong with a camera's view, and what to do about it."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from cardref.engine.words import Words, words
from cardref.vision.finding.cards import Card
from cardref.vision.geometry import Picture

DIM = 70  # of 255, for the picture's brightest twentieth
CLIPPED, GLARE_SHARE = 250, 0.25  # a level in every colour that hides the print, and the share of a card that may
BLUR_PX, BLUR_SHARE = 1.7, 0.012  # blur that is more than any lens has, and also this share of a card's size
SYMBOL_CARD_PX, PLAIN_CARD_PX = 90, 50  # card sizes below which reading falls off (benchmarks/placement.py)
RACE_FPS = 14  # a camera's "15" is often a little less
LEAST_FPS = 6  # below which a hand can come and go between frames
LEAST_WHITENESS = 0.35  # a warm bulb leaves about 0.6. By 0.1 noise has drowned the weakest colour, and reading fails
WASHED_OUT = 120  # of 255: a face's darkest print is brighter than this under glare
FACE_PX = 48
MIDDLE_SHARE = 0.6  # of a card's size: a square that lies within any card, however it is turned
FULL_HD_PX = 1080
FLAT_ROUND, FLAT_OBLONG = 0.5, 0.36  # a card's width over its length, seen 60 degrees from overhead


def rate_advice(fps: float, race: bool) -> Words | None:
    if fps < LEAST_FPS:
        return words("camera.too-slow", fps=max(round(fps), 1))
    if race and fps < RACE_FPS:
        return words("camera.too-slow-for-a-race", fps=round(fps))
    return None


def view_advice(picture: Picture, cards: Sequence[Card]) -> Iterator[Words]:
    if np.quantile(picture[::8, ::8].max(axis=2), 0.95) < DIM:
        yield words("camera.too-dark")
        return
    if not cards:
        yield words("camera.no-cards")
        return
    if _whiteness(cards) < LEAST_WHITENESS:
        yield words("camera.coloured-light")
    if any(_clipped(card) > GLARE_SHARE for card in cards):
        yield words("camera.glare")
    size = float(np.median([card.outline.size for card in cards]))
    if np.median([_blur(card) for card in cards]) > max(BLUR_PX, BLUR_SHARE * size):
        yield words("camera.out-of-focus")
    has_small_symbols = any(card.has_symbols and card.outline.is_round for card in cards)
    if size < (SYMBOL_CARD_PX if has_small_symbols else PLAIN_CARD_PX):
        could_be_sharper = min(picture.shape[:2]) < FULL_HD_PX
        yield words("camera.too-small-below-1080p") if could_be_sharper else words("camera.too-small")
    corners = np.concatenate([card.outline.polygon for card in cards])
    if (corners < 0).any() or (corners > picture.shape[1::-1]).any():
        yield words("camera.cut-off")
    flat = FLAT_ROUND if any(card.outline.is_round for card in cards) else FLAT_OBLONG
    if np.median([_squash(card) for card in cards]) < flat:
        yield words("camera.too-flat")


def _whiteness(cards: Sequence[Card]) -> float:
    """Of the light: the faces' weakest colour at its brightest, over their strongest. Backs may be of one colour."""
    faces = [card.flat(FACE_PX).reshape(-1, 3) for card in cards if card.face_up]
    if not faces:
        return 1
    brightest = np.quantile(np.concatenate(faces), 0.97, axis=0)
    return float(brightest.min() / max(brightest.max(), 1))


def _middle(card: Card) -> Picture:
    """Of a card, at the camera's own scale."""
    side = max(round(MIDDLE_SHARE * card.outline.size), 8)
    return cv2.getRectSubPix(card.picture, (side, side), card.outline.centre.tolist())


def _clipped(card: Card) -> float:
    """White paper may clip and do no harm, so on a face it is glare only if the print is washed out too."""
    least = _middle(card).min(axis=2)
    return float((least > CLIPPED).mean()) if np.quantile(least, 0.03) > WASHED_OUT or not card.face_up else 0


def _blur(card: Card) -> float:
    """In pixels. A further blur flattens the steepest edges less, the more blurred they were."""
    grey = cv2.cvtColor(_middle(card), cv2.COLOR_BGR2GRAY).astype(np.float32)
    sharp, soft = (np.quantile(np.hypot(*np.gradient(one)), 0.98) for one in (grey, cv2.GaussianBlur(grey, (0, 0), 2)))
    return float(2 / np.sqrt(max((sharp / (soft + 1e-6)) ** 2 - 1, 0.01)))


def _squash(card: Card) -> float:
    longer, shorter = np.linalg.svd(card.outline.polygon - card.outline.centre, compute_uv=False)
    return float(shorter / longer)
