"""Things that lie on tables and are not cards, though some look like them."""

from itertools import pairwise

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.cardstock import blank_card
from cardref.datasets.scenes.supplies import Supplies, pick
from cardref.datasets.sculpture import Rod, sculpted
from cardref.datasets.sprites import Colour, Sprite, cut_out, paste, placed, trimmed
from cardref.datasets.surfaces import colour, noise, off_white, shaded
from cardref.vision.geometry import Picture


def clutter(rng: Generator, supplies: Supplies) -> Sprite:
    kinds = (
        _drawing,
        _drawing,
        _drawing,
        _dish,
        _token,
        _tin,
        _biscuit,
        _slab,
        _book,
        _keyboard,
        cable,
        _scrap,
        _lump,
        piece,
    )
    return pick(rng, kinds)(rng, supplies)


def _drawing(rng: Generator, supplies: Supplies) -> Sprite:
    return pick(rng, supplies.objects)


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
    lines = pick(rng, (1, 1, 2, 3))
    for row in range(lines):
        word = supplies.words(rng, off_white(rng), int(rng.integers(1, 9)))
        paste(token, word, placed(word, (48, 96 * (row + 1) / (lines + 1)), rng.uniform(35, 70) / np.sqrt(lines)))
    return token


def _slab(rng: Generator, supplies: Supplies) -> Sprite:
    """A phone, a napkin, a pen or a mat."""
    width = int(rng.uniform(6, 110))
    plain = off_white(rng), colour(rng, (0, 60), (10, 70)), colour(rng)
    paints: list[Picture | Colour] = [*plain, supplies.texture(rng, width, 128)]
    return blank_card(width, 128, rng.uniform(1, 3), pick(rng, paints))


def _book(rng: Generator, supplies: Supplies) -> Sprite:
    """A spine, a label or a remote control: long, with a word along it."""
    paint, ink = rng.permutation([off_white(rng), colour(rng, value=(20, 200))]).tolist()
    height = int(rng.uniform(22, 58))
    spine, word = blank_card(128, height, 2, paint, colour(rng), pick(rng, (0, 2, 5))), supplies.words(rng, ink, 8)
    paste(spine, word, placed(word, (64, height / 2), rng.uniform(70, 115)))
    return spine


def _keyboard(rng: Generator, _: Supplies) -> Sprite:
    key = blank_card(14, 14, 3, colour(rng, (0, 30)))
    cv2.putText(key, "x", (3, 10), 0, 0.3, (*colour(rng, (0, 30)), 255))
    keys = np.tile(np.pad(key, ((1, 1), (1, 1), (0, 0))), (int(rng.integers(3, 7)), int(rng.integers(4, 12)), 1))
    board = blank_card(keys.shape[1], len(keys), 3, colour(rng, (0, 30)))
    paste(board, keys, np.eye(3))
    return board


def cable(rng: Generator, _: Supplies) -> Sprite:
    alpha = np.zeros((128, 128), np.uint8)
    path = cv2.resize(rng.uniform(10, 118, (6, 1, 2)), (1, 80), interpolation=cv2.INTER_CUBIC)
    cv2.polylines(alpha, [path.astype(np.int32)], False, 255, int(rng.integers(1, 5)), cv2.LINE_AA)
    return cut_out(colour(rng, (0, 80)), alpha)


def _scrap(rng: Generator, supplies: Supplies) -> Sprite:
    """A packet or a cloth: any shape, any print."""
    alpha = pick(rng, supplies.objects)[..., 3]
    return cut_out(supplies.texture(rng, *alpha.shape[::-1]), alpha)


def _tin(rng: Generator, supplies: Supplies) -> Sprite:
    """A game's tin or box, with a picture and a title on its lid, and one side showing."""
    width, radius = (96, 48.0) if rng.random() < 0.75 else (int(rng.uniform(60, 96)), 2.0)
    rim, tin = colour(rng, (30, 255), (50, 220)), np.zeros((140, 96, 4), np.uint8)
    side = blank_card(width, 96, radius, shaded(rim, np.tile(np.hanning(width) * 0.6 + 0.4, (96, 1))))
    for drop in range(int(rng.uniform(8, 40)), 0, -4):
        paste(tin, side, placed(side, (48, 48 + drop), 96))
    lid = blank_card(width, 96, radius, colour(rng, (100, 255), (120, 255)), rim, rng.uniform(2, 8))
    for sprite, y in ((supplies.symbol(rng, True), 34), (supplies.words(rng, colour(rng), 6), 64)):
        paste(lid, sprite, placed(sprite, (width / 2, y), rng.uniform(0.4, 0.75) * width))
    paste(tin, lid, placed(lid, (48, 48), 96))
    return trimmed(tin)


def _biscuit(rng: Generator, _: Supplies) -> Sprite:
    """Round or oblong, with chips or pricked holes."""
    dough = np.array([rng.uniform(0.35, 0.65), rng.uniform(0.62, 0.85), 1]) * rng.uniform(110, 240)
    width, radius = (96, 48) if rng.random() < 0.75 else (int(rng.uniform(60, 96)), 8)
    paint = shaded(dough, 1 + rng.uniform(0, 0.1) * noise(rng, width, 96, 6, 6))
    chip, size = (dough * rng.uniform(0.25, 0.7)).tolist(), rng.uniform(1, 7)
    for spot in rng.integers(10, (width - 10, 86), (rng.integers(5, 16), 2)).tolist():
        axes = rng.uniform(0.6, 1.3, 2) * size + 1
        cv2.ellipse(paint, spot, axes.astype(int).tolist(), rng.uniform(0, 180), 0, 360, chip, -1, cv2.LINE_AA)
    return blank_card(width, 96, radius, paint)


def _lump(rng: Generator, _: Supplies) -> Sprite:
    """Fruit, a pawn or a toy."""
    paint, joints = colour(rng), np.cumsum(rng.normal(0, 13, (rng.integers(2, 5), 3)), axis=0).clip(-38, 38) + 64
    rods = [Rod(a, b, (rng.uniform(6, 24), rng.uniform(6, 24)), paint) for a, b in pairwise(joints)]
    return trimmed(sculpted(rods, (128, 128), rng, gloss=rng.uniform(0, 0.5)))


def piece(rng: Generator, supplies: Supplies) -> Sprite:
    """A die, a lettered block or a tile."""
    paint, ink = rng.permutation([off_white(rng), colour(rng, (100, 255), (60, 255))]).tolist()
    top = blank_card(48, 48, rng.uniform(2, 10), paint, ink, pick(rng, (0, 0, 4)))
    if rng.random() < 0.5:
        letter = supplies.words(rng, ink, 1)
        paste(top, letter, placed(letter, (24, 24), 30))
    else:
        for spot in rng.permutation(9)[: rng.integers(1, 7)].tolist():
            cv2.circle(top, (12 + spot % 3 * 12, 12 + spot // 3 * 12), 4, (*ink, 255), -1, cv2.LINE_AA)
    block, lean = np.zeros((88, 88, 4), np.uint8), rng.uniform(-16, 16, 2)
    side = cut_out(np.multiply(pick(rng, (paint, (120, 170, 215))), 0.7), top[..., 3])
    for share in (1, 0.75, 0.5, 0.25):
        paste(block, side, placed(side, 44 + share * lean, 48))
    paste(block, top, placed(top, (44, 44), 48))
    return trimmed(block)
