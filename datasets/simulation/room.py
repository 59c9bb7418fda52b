"""What a living room does to the picture: people behind the table, a swaying camera, and poor light."""

from collections.abc import Collection, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets import surfaces
from cardref.datasets.builtin.drawings import drawing
from cardref.datasets.cardstock import card_shape
from cardref.datasets.hands import SKIN_TONES
from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.sprites import Sprite, cut_out, paste, placed
from cardref.vision.geometry import Picture, Points, filled, placement

SWAY_S, SWAY_HZ = 1.0, 4.0
FOCUS_EVERY_S, FOCUS_S = 7.0, 0.9
SHADOW_EVERY_S, SHADOW_S = 11.0, 3.0


class Behind:
    """Furniture, and people who shift about in emoji T-shirts."""

    def __init__(self, rng: Generator, size: tuple[int, int], waists: Sequence[Points]) -> None:
        self._wall = cv2.blur(surfaces.busy(rng, *size), (5, 5))
        self._people = [(_person(rng), waist, rng.uniform(0, 7)) for waist in waists]

    def at(self, t: float) -> Picture:
        picture = self._wall.copy()
        for sprite, waist, phase in self._people:
            lean = 0.07 * np.sin(0.9 * t + phase) + 0.03 * np.sin(2.3 * t + 2 * phase)
            pivot = (sprite.shape[1] / 2, 0.9 * len(sprite))
            paste(
                picture,
                sprite,
                placement(waist + np.array([150 * lean, 0]), 0.62 * len(picture) / len(sprite), lean, pivot),
            )
        return picture


def _person(rng: Generator) -> Sprite:
    shirt = np.array(
        [
            (95, 135),
            (165, 135),
            (225, 165),
            (259, 270),
            (215, 285),
            (220, 419),
            (40, 419),
            (45, 285),
            (0, 270),
            (35, 165),
        ]
    )
    body = cut_out(surfaces.colour(rng, (60, 255), (70, 240)), cv2.blur(255 * filled(shirt, (420, 260)), (3, 3)))
    head = cut_out(SKIN_TONES[rng.integers(len(SKIN_TONES))], card_shape(120, 145, 60))
    for x, y, radius in ((38, 60, 7), (82, 60, 7), (60, 108, 13)):
        cv2.circle(head, (x, y), radius, (40, 40, 70, 255), -1, cv2.LINE_AA)
    print_ = drawing(str(rng.choice(["grinning-face", "winking-face", "face-with-tears-of-joy"])))
    paste(body, head, placed(head, (130, 75), 145))
    paste(body, print_, placed(print_, (130, 260), 105))
    return body


def in_sleeve(card: Sprite, rng: Generator) -> Sprite:
    """Hazy, with a streak of reflected lamp across it."""
    y, x = np.indices(card.shape[:2]) / len(card)
    angle = rng.uniform(0, 7)
    across = (x - 0.4) * np.cos(angle) + (y - 0.5) * np.sin(angle) - rng.uniform(-0.3, 0.3)
    shine = (0.1 + 0.5 * np.exp(-((across / 0.07) ** 2)))[..., None]
    sleeved: Sprite = (card * (1 - shine) + card[..., 3:] * shine).astype(np.uint8)
    return sleeved


def disturbed(picture: Picture, t: float, conditions: Collection[Condition], jolts: Sequence[float]) -> Picture:
    height, width = picture.shape[:2]
    across, down = np.linspace(0, 1, width // 16), np.linspace(0, 1, height // 8)[:, None]
    gain = np.ones((len(down), len(across)), np.float32)
    if Condition.LAMP in conditions:
        gain *= 0.38 + 0.62 * (1 - across) ** 1.5
    if Condition.FLICKER in conditions:  # a rolling shutter turns the mains' beat into creeping bands
        gain *= 0.93 + 0.07 * np.sin(2 * np.pi * (3.3 * down - 1.7 * t))
    if Condition.SHADOW in conditions:
        middle = ((t + 6) % SHADOW_EVERY_S) / SHADOW_S * 1.8 - 0.4
        gain *= 1 - 0.35 * ((0.13 - np.abs(across + 0.2 * down - middle)) / 0.05).clip(0, 1)
    if gain.min() < 1:
        picture = cv2.multiply(picture, cv2.merge([cv2.resize(gain, (width, height))] * 3), dtype=cv2.CV_8U)
    if Condition.FOCUS in conditions and (share := ((t + 3) % FOCUS_EVERY_S) / FOCUS_S) < 1:
        picture = cv2.GaussianBlur(picture, (0, 0), 0.1 + 3 * np.sin(np.pi * share) * height / 720)
    since = min((t - jolt for jolt in jolts if jolt <= t), default=SWAY_S)
    if Condition.SWAY in conditions and since < SWAY_S:
        swing = np.sin(2 * np.pi * SWAY_HZ * since) * (1 - since / SWAY_S) * height / 100
        matrix = placement(
            (width / 2 + 0.5 * swing, height / 2 + swing), 1, swing / height / 2, (width / 2, height / 2)
        )
        picture = cv2.warpAffine(picture, matrix[:2], (width, height), borderMode=cv2.BORDER_REPLICATE)
    return picture
