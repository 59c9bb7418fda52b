"""A long exposure of cards that were hard to read: the mean of several still frames has far less noise than one."""

import cv2
import numpy as np

from cardref.vision.geometry import Numbers, Picture
from cardref.vision.tracking.view import Lying

FRAMES = 8
MOST_TRIES = 3  # for one card; a lens that was hunting has found its focus by then


class Exposure:
    def __init__(self) -> None:
        self.doubted: list[Lying] = []  # watchers add to this
        self._sum: Numbers | None = None
        self._count = 0

    def add(self, picture: Picture, cards: list[Lying]) -> tuple[list[Lying], Picture] | None:
        """`cards` are the doubted ones that lie still. Returns them with their picture, once there is enough of it."""
        if not cards:
            self._count = 0
            return None
        if self._sum is None or self._count == 0:
            self._sum = np.zeros(picture.shape, np.float32)
        cv2.accumulate(picture, self._sum)
        self._count += 1
        if self._count < FRAMES:
            return None
        self._count, self.doubted[:] = 0, []
        return cards, cv2.convertScaleAbs(self._sum, alpha=1 / FRAMES)
