"""The shadows of people: those at the table, and one who comes to stand before the lamp."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.simulation.people import Figure
from cardref.vision.geometry import Matrix, Picture, placement, project

MASK_PX = (128, 72)  # soft shadows need no more
SUBPIXEL_BITS = 4  # so that a shadow glides rather than jumps by whole pixels of the mask
FALL = (0.06, 0.13)  # how far from a reaching arm its shadow lies, in picture heights
DARKNESS, SOFTNESS_PX = (0.2, 0.42), (1.0, 2.2)
STAYING_CHANCE, STAYING_DARKNESS, STAYING_FALLS_S = 0.4, (0.25, 0.45), 0.7
STAYING_EDGE = 0.08  # the width of its penumbra, in picture heights


class Shadows:
    def __init__(self, rng: Generator, seconds: float) -> None:
        self._fall = complex(rng.uniform(*FALL) * np.exp(2j * np.pi * rng.random()))
        self._darkness, self._softness = rng.uniform(*DARKNESS), rng.uniform(*SOFTNESS_PX)
        self.staying_t = rng.uniform(0.15, 0.6) * seconds if rng.random() < STAYING_CHANCE else np.inf
        self._staying_darkness = rng.uniform(*STAYING_DARKNESS)
        rows, columns = np.indices(MASK_PX[::-1])
        from_middle = (columns - MASK_PX[0] / 2 + 1j * (rows - MASK_PX[1] / 2)) / MASK_PX[1]
        self._past_middle = (from_middle * np.exp(2j * np.pi * rng.random())).real.astype(np.float32)

    def cast(self, picture: Picture, figures: Sequence[Figure], t: float, view: Matrix) -> Picture:
        height, width = picture.shape[:2]
        to_mask, mask = placement((0, 0), MASK_PX[1] / height) @ view, np.zeros(MASK_PX[::-1], np.uint8)
        for figure in figures:
            tip = figure.track.at(t).at
            start = tip + figure.radius * (figure.root - tip) / abs(figure.root - tip)
            ends = [end + figure.height * self._fall for end in (start, figure.root)]
            near, far = (project(to_mask, [(end.real, end.imag) for end in ends]) * 2**SUBPIXEL_BITS).astype(int)
            thickness = round(1.7 * figure.radius * MASK_PX[1])
            cv2.line(mask, near.tolist(), far.tolist(), 255, thickness, cv2.LINE_AA, SUBPIXEL_BITS)
        light = 255 - self._darkness * cv2.GaussianBlur(mask.astype(np.float32), (0, 0), self._softness)
        if t > self.staying_t:
            still_to_come = max(1 - (t - self.staying_t) / STAYING_FALLS_S, 0)
            light *= 1 - self._staying_darkness * ((self._past_middle - still_to_come) / STAYING_EDGE).clip(0, 1)
        gain = cv2.cvtColor(cv2.resize(light.astype(np.uint8), (width, height)), cv2.COLOR_GRAY2BGR)
        return cv2.multiply(picture, gain, scale=1 / 255)
