"""Blank cards, and symbols scattered on them."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.sprites import Colour, Sprite, cut_out, paste, placed, silhouette
from cardref.vision.geometry import Mask, Picture, Points, placement, project

PACKING_GRID = 72  # cells along a card's longer side when looking for room
SHRINKING = 0.88  # of its size, at each try to fit a symbol in


def card_shape(width: int, height: int, radius: float, inset: float = 0) -> Mask:
    """A rounded rectangle, smooth-edged, 0 to 255. A square with half its side as radius is a disc."""
    radius = max(radius - inset, 0.5)
    across = (np.abs(np.arange(width, dtype=np.float32) - (width - 1) / 2) - (width / 2 - inset - radius)).clip(0)
    down = (np.abs(np.arange(height, dtype=np.float32) - (height - 1) / 2) - (height / 2 - inset - radius)).clip(0)
    shape: Mask = ((radius + 0.5 - np.sqrt(across**2 + down[:, None] ** 2)).clip(0, 1) * 255).astype(np.uint8)
    return shape


def blank_card(
    width: int, height: int, radius: float, paper: Picture | Colour, border: Colour = (0, 0, 0), border_px: float = 0
) -> Sprite:
    if not border_px:
        return cut_out(paper, card_shape(width, height, radius))
    card = cut_out(border, card_shape(width, height, radius))
    paste(card, cut_out(paper, card_shape(width, height, radius, border_px)), np.eye(3))
    return card


def scatter(
    card: Sprite, room: Mask, symbols: Sequence[Sprite], sizes: Sequence[float], rng: Generator, gap: int = 1
) -> list[Points]:
    """Print symbols on a card at random turns, none overlapping, and return their outlines.

    Each is shrunk from its size until it fits, so give the largest first; once there is no room, the rest are left
    out. `gap` is in cells of the packing grid.
    """
    cell = max(room.shape) / PACKING_GRID
    taken = (cv2.resize(room, None, fx=1 / cell, fy=1 / cell) < 200).astype(np.float32)
    outlines: list[Points] = []
    for symbol, size in zip(symbols, sizes, strict=True):
        shape, angle = silhouette(symbol), rng.uniform(0, 2 * np.pi)
        while True:
            outline = project(placed(symbol, (0, 0), size, angle), shape) / cell
            low = np.floor(outline.min(axis=0)) - gap
            stamp = np.zeros((np.ceil(outline.max(axis=0) - low) + gap + 1).astype(int)[::-1], np.float32)
            cv2.fillConvexPoly(stamp, np.rint(outline - low).astype(np.int32), 1)
            if stamp.shape[0] <= taken.shape[0] and stamp.shape[1] <= taken.shape[1]:
                spaced = cv2.dilate(stamp, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * gap + 1,) * 2))
                spots = np.argwhere(cv2.matchTemplate(taken, spaced, cv2.TM_CCORR) < 0.5)
                if len(spots):
                    break
            size *= SHRINKING
            if size < cell:
                return outlines
        # Of a few free spots, the one nearest the rim leaves most room for the rest.
        choices = spots[rng.integers(len(spots), size=5)]
        row, column = max(choices, key=lambda spot: np.hypot(*(spot - low[::-1] - np.array(taken.shape) / 2)))
        taken[row : row + stamp.shape[0], column : column + stamp.shape[1]] += stamp
        matrix = placement((np.array([column, row]) - low + 0.5) * cell - 0.5) @ placed(symbol, (0, 0), size, angle)
        paste(card, symbol, matrix)
        outlines.append(project(matrix, shape))
    return outlines
