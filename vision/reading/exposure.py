"""A long exposure, for cards that were hard to read: the mean of several still frames has far less noise than one."""

import cv2
import numpy as np

from cardref.vision.geometry import Numbers, Picture

FRAMES = 8


class Exposure:
    def __init__(self) -> None:
        self._sum: Numbers | None = None
        self._count = 0

    def spoil(self) -> None:
        self._sum, self._count = None, 0

    def add(self, picture: Picture) -> Picture | None:
        """Returns the mean once there is enough of it."""
        if self._sum is None:
            self._sum = np.zeros(picture.shape, np.float32)
        cv2.accumulate(picture, self._sum)
        self._count += 1
        if self._count < FRAMES:
            return None
        mean = cv2.convertScaleAbs(self._sum, alpha=1 / FRAMES)
        self.spoil()
        return mean
