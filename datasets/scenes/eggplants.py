"""Eggplants: drawn as emoji are, rounded as toys are, or folded as the printed one is."""

from itertools import pairwise

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.scenes.supplies import Supplies, pick
from cardref.datasets.sculpture import Rod, sculpted
from cardref.datasets.sprites import Colour, Sprite, cut_out, trimmed
from cardref.vision.geometry import Mask


def purple(rng: Generator) -> Colour:
    return _between(rng, (128, 90, 50), (156, 230, 200))


def eggplant(rng: Generator, supplies: Supplies) -> tuple[Sprite, Mask]:
    """An eggplant, and its stalk."""
    style = rng.random()
    if style < 0.3:
        sprite = pick(rng, supplies.eggplants)
    elif style < 0.4:
        sprite = _folded(rng)
    else:
        sprite = _modelled(rng)
    sprite = cv2.resize(sprite, None, fx=1, fy=rng.uniform(0.75, 1.25))
    sprite = sprite[::-1].copy() if rng.random() < 0.5 else sprite
    is_green = sprite[..., 1] > sprite[..., 0].astype(int) + 8
    return sprite, np.where(is_green, 255, 0).astype(np.uint8)


def _between(rng: Generator, low: tuple[int, int, int], high: tuple[int, int, int]) -> Colour:
    hsv = rng.integers(low, high).astype(np.uint8)
    return [float(level) for level in cv2.cvtColor(hsv[None, None], cv2.COLOR_HSV2BGR)[0, 0]]


def _green(rng: Generator) -> Colour:
    return _between(rng, (38, 110, 90), (65, 230, 200))


def _folded(rng: Generator) -> Sprite:
    paper = np.full((int(rng.uniform(30, 44)), 115, 3), purple(rng), np.float32)
    paper[:, :22] = _green(rng)
    paper[: rng.integers(len(paper))] *= rng.uniform(0.55, 0.95)
    return cut_out(paper, np.full(paper.shape[:2], 255, np.uint8))


def _modelled(rng: Generator) -> Sprite:
    skin, green = purple(rng), _green(rng)
    bend, belly, neck = rng.uniform(0, 16), rng.uniform(15, 26), rng.uniform(9, 16)
    shares = np.linspace(0, 1, 6)
    spine = [np.array([30 + 70 * share, 50 + bend * (2 * share - 1) ** 2, 0]) for share in shares]
    radii = neck + (belly - neck) * np.cos(shares * np.pi / 2) ** rng.uniform(0.5, 2)
    rods = [Rod(*ends, pair, skin) for ends, pair in zip(pairwise(spine), pairwise(radii), strict=True)]
    way = (spine[-1] - spine[-2]) / np.linalg.norm(spine[-1] - spine[-2])
    top = spine[-1] + 0.8 * neck * way + (0, 0, neck)
    rods.append(Rod(top, top + way * rng.uniform(6, 18), (4, 3), green))
    leaf = rng.uniform(0.8, 1.7) * neck
    for angle in np.arctan2(way[1], way[0]) + np.pi + np.linspace(-1, 1, rng.integers(3, 6)) * rng.uniform(0.7, 1.3):
        rods.append(Rod(top, top + leaf * np.array([np.cos(angle), np.sin(angle), 0]), (6, 2), green))
    sprite = trimmed(sculpted(rods, (144, 110), rng, gloss=rng.uniform(0, 0.5)))
    if rng.random() < 0.35:  # in flat colours
        is_stalk = sprite[..., 1:2] > sprite[..., :1]
        return cut_out(np.where(is_stalk, green, skin), sprite[..., 3])
    return sprite
