"""Printed cloths and mats, made with nothing that has to be downloaded."""

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets import surfaces
from cardref.datasets.builtin.drawings import drawing
from cardref.datasets.cardstock import blank_card
from cardref.datasets.sprites import Sprite, lay, lettering, paste, placed
from cardref.vision.geometry import Picture

WORDS = ("FIESTA", "Cheers!", "LUCKY 7", "Bon appetit", "PLAY", "coffee", "WELL DONE", "Home", "1984")
MOTIFS = ("sunflower", "maple-leaf", "balloon", "star", "butterfly", "watermelon", "anchor", "four-leaf-clover")


def covered(table: Picture, rng: Generator) -> Picture:
    """The table under a mat, or under a cloth printed with words, pictures or dots."""
    height, width = table.shape[:2]
    match rng.integers(4):
        case 0:
            return _under_mat(table, rng)
        case 1:
            ink = surfaces.off_white(rng) if rng.random() < 0.7 else surfaces.colour(rng)
            words = [lettering(str(word), ink, weight=4) for word in rng.choice(WORDS, 4)]
            prints = [(word, 0.065 * word.shape[1] / len(word)) for word in words]
            pitch = (max(size for _, size in prints) + 0.06, rng.uniform(0.2, 0.33))
        case 2:
            prints = [(drawing(str(name)), rng.uniform(0.05, 0.11)) for name in rng.choice(MOTIFS, 2)]
            pitch = (rng.uniform(0.22, 0.4), rng.uniform(0.18, 0.3))
        case _:
            prints = [(blank_card(64, 64, 32, surfaces.off_white(rng)), rng.uniform(0.025, 0.07))]
            pitch = (rng.uniform(0.14, 0.24), rng.uniform(0.12, 0.2))
    cloth = np.full_like(table, surfaces.colour(rng, (40, 220), (70, 210)))
    _print_rows(cloth, prints, pitch, rng)
    folds, weave = surfaces.noise(rng, width, height, height / 2, height / 7), surfaces.noise(rng, width, height, 2, 2)
    return surfaces.shaded(cloth, 0.93 + 0.035 * folds + 0.015 * weave)


def _print_rows(cloth: Picture, prints: list[tuple[Sprite, float]], pitch: tuple[float, float], rng: Generator) -> None:
    """Like bricks in a wall. The prints' sizes and the pitch are in picture heights."""
    height, width = cloth.shape[:2]
    left, top = -rng.random(2) * pitch
    for row, y in enumerate(np.arange(top, 1 + pitch[1], pitch[1])):
        for x in np.arange(left - row % 2 * pitch[0] / 2, width / height + pitch[0], pitch[0]):
            sprite, size = prints[rng.integers(len(prints))]
            paste(cloth, sprite, placed(sprite, (x * height, y * height), size * height))


def _under_mat(table: Picture, rng: Generator) -> Picture:
    height, width = table.shape[:2]
    across, down = int(width * rng.uniform(0.6, 0.85)), int(height * rng.uniform(0.65, 0.88))
    felt, inset = surfaces.plain(rng, across, down), height // 30
    cv2.rectangle(felt, (inset, inset), (across - inset, down - inset), surfaces.colour(rng), height // 150 + 1)
    mat, picture = blank_card(across, down, height * rng.uniform(0, 0.05), felt), table.copy()
    middle = np.array([width, height]) / 2 + rng.normal(0, height / 40, 2)
    lay(picture, mat, placed(mat, middle, across, rng.normal(0, 0.03)), np.array([1, 2]), 0.3)
    return picture
