"""A symbol for people to look at. The reader's own cut of it is too small and soft to enlarge."""

import cv2
import numpy as np

from cardref.vision.finding.cards import Card
from cardref.vision.finding.outline import sampled
from cardref.vision.geometry import Picture, Points, area, filled, placement, project

CLOSE_UP_PX = 280  # as many as a tablet has pixels to show it with
SYMBOL_SHARE = 0.86  # of the close-up's side
RIM_PX = 13  # of card that is kept round the symbol's outline, which may cut its corners
SHARPENING = 0.8  # times the detail that is finer than one of the camera's pixels


def close_up(card: Card, outline: Points) -> Picture:
    """The symbol with this outline, seen squarely and alone on white, with all the detail that the camera has."""
    flattening, _ = card.outline.flattening(CLOSE_UP_PX)
    on_card = project(np.linalg.inv(flattening), outline)
    middle, side = (on_card.min(axis=0) + on_card.max(axis=0)) / 2, np.ptp(on_card, axis=0).max() / SYMBOL_SHARE
    matrix = flattening @ placement(middle, side / CLOSE_UP_PX, 0, (CLOSE_UP_PX / 2, CLOSE_UP_PX / 2))
    picture = sampled(card.picture, matrix, (CLOSE_UP_PX, CLOSE_UP_PX))
    enlarged_outline = project(np.linalg.inv(matrix), outline)
    camera_pixel = float(np.sqrt(area(enlarged_outline) / area(outline)))
    sharp = cv2.addWeighted(picture, 1 + SHARPENING, cv2.GaussianBlur(picture, (0, 0), camera_pixel), -SHARPENING, 0)
    symbol = cv2.dilate(filled(enlarged_outline, picture.shape), np.ones((RIM_PX, RIM_PX), np.uint8))
    paper = np.maximum(np.median(picture[symbol == 0], axis=0), 1)
    kept = cv2.blur(symbol.astype(np.float32), (RIM_PX, RIM_PX))[..., None]
    on_white: Picture = cv2.convertScaleAbs(kept * sharp / paper + (1 - kept), alpha=255)
    return on_white
