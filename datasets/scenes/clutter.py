"""Things that lie on tables and are not cards, though some look like them."""

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.cardstock import blank_card
from cardref.datasets.scenes.supplies import Supplies, pick
from cardref.datasets.sprites import Colour, Sprite, cut_out, lettering, paste, placed
from cardref.datasets.surfaces import colour, off_white
from cardref.vision.geometry import Picture


def clutter(rng: Generator, supplies: Supplies) -> Sprite:
    return pick(rng, (_drawing, _drawing, _drawing, _dish, _token, _slab, _keyboard, _cable, _scrap))(rng, supplies)


def _drawing(rng: Generator, supplies: Supplies) -> Sprite:
    return supplies.symbol(rng, outlined=False)


def _dish(rng: Generator, supplies: Supplies) -> Sprite:
    """A plate, mug or disc: rings within rings."""
    dish = blank_card(96, 96, 48, off_white(rng) if rng.random() < 0.6 else colour(rng))
    for size in np.sort(rng.uniform(12, 90, rng.integers(1, 4)))[::-1]:
        paints: list[Picture | Colour] = [off_white(rng), colour(rng), supplies.texture(rng, 96, 96)]
        ring = blank_card(96, 96, 48, pick(rng, paints), colour(rng, (0, 60)), 2)
        paste(dish, ring, placed(ring, 48 + rng.normal(0, 1, 2), size))
    return dish


def _token(rng: Generator, supplies: Supplies) -> Sprite:
    """A coaster, lid or counter, with words on it."""
    token = blank_card(96, 96, 48, colour(rng, (100, 255)) if rng.random() < 0.6 else supplies.texture(rng, 96, 96))
    for row in range(lines := pick(rng, (1, 1, 2, 3))):
        word = lettering("".join(rng.choice(list("ABDEGKMORSTX"), rng.integers(1, 9))), off_white(rng), weight=3)
        paste(token, word, placed(word, (48, 96 * (row + 1) / (lines + 1)), rng.uniform(35, 70) / np.sqrt(lines)))
    return token


def _slab(rng: Generator, supplies: Supplies) -> Sprite:
    """A phone, a napkin, a pen or a mat."""
    width = int(rng.uniform(6, 110))
    plain = off_white(rng), colour(rng, (0, 60), (10, 70)), colour(rng)
    paints: list[Picture | Colour] = [*plain, supplies.texture(rng, width, 128)]
    return blank_card(width, 128, rng.uniform(1, 3), pick(rng, paints))


def _keyboard(rng: Generator, _: Supplies) -> Sprite:
    key = blank_card(14, 14, 3, colour(rng, (0, 30)))
    cv2.putText(key, "x", (3, 10), 0, 0.3, (*colour(rng, (0, 30)), 255))
    keys = np.tile(np.pad(key, ((1, 1), (1, 1), (0, 0))), (int(rng.integers(3, 7)), int(rng.integers(4, 12)), 1))
    board = blank_card(keys.shape[1], len(keys), 3, colour(rng, (0, 30)))
    paste(board, keys, np.eye(3))
    return board


def _cable(rng: Generator, _: Supplies) -> Sprite:
    alpha = np.zeros((128, 128), np.uint8)
    path = cv2.resize(rng.uniform(10, 118, (6, 1, 2)), (1, 80), interpolation=cv2.INTER_CUBIC)
    cv2.polylines(alpha, [path.astype(np.int32)], False, 255, int(rng.integers(1, 5)), cv2.LINE_AA)
    return cut_out(colour(rng, (0, 80)), alpha)


def _scrap(rng: Generator, supplies: Supplies) -> Sprite:
    """A packet or a cloth: any shape, any print."""
    alpha = pick(rng, supplies.emoji)[..., 3]
    return cut_out(supplies.texture(rng, *alpha.shape[::-1]), alpha)
