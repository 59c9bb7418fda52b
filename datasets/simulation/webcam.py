"""What a webcam does to the light that reaches it: exposure, white balance, noise, compression and repeated frames."""

from collections.abc import Collection, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.sprites import Window
from cardref.vision.geometry import Numbers, Picture

REPEAT_CHANCE = (0.02, 0.07)
JPEG_QUALITY = (55, 85)
LAG_S = (0.4, 1.2)
METERING_STEP_PX = 16
SOFTNESS_PX = (2, 2)  # of its lens
MID_GREY = 120
# How much of a difference it makes up for: from grey at the start, and from its first picture afterwards.
TOWARDS_GREY, TOWARDS_FIRST = 0.1, 0.8
GAINS = (0.7, 1.35)


class Webcam:
    """Holds what one run of frames remembers, so each run needs its own."""

    def __init__(self, conditions: Collection[Condition], fps: float, grain: Sequence[Picture], rng: Generator) -> None:
        self._conditions, self._grain, self._rng = conditions, grain, rng
        self._repeat_chance, self._quality = rng.uniform(*REPEAT_CHANCE), int(rng.integers(*JPEG_QUALITY))
        self._catching_up = 1 - np.exp(-1 / (fps * rng.uniform(*LAG_S)))  # the share of the way made up in a frame
        self._first: Numbers | None = None
        self._gains = np.ones(3)
        self._last: tuple[Picture, Picture] | None = None  # the last picture, sharp and soft

    def repeats(self) -> bool:
        return Condition.REPEATED_FRAMES in self._conditions and self._rng.random() < self._repeat_chance

    def exposed(self, picture: Picture, lamp: Numbers) -> Picture:
        """`lamp` is the light on the picture, as a gain for each colour."""
        if Condition.AUTO_EXPOSURE in self._conditions:
            self._meter(lamp * cv2.mean(picture[::METERING_STEP_PX, ::METERING_STEP_PX])[:3] + 1)
        return cv2.transform(picture, np.diag(lamp * self._gains))

    def _meter(self, mean: Numbers) -> None:
        first = mean if self._first is None else self._first
        wanted = np.clip((MID_GREY / first) ** TOWARDS_GREY * (first / mean) ** TOWARDS_FIRST, *GAINS)
        self._gains = wanted if self._first is None else self._gains + self._catching_up * (wanted - self._gains)
        self._first = first

    def delivered(self, picture: Picture, number: int) -> Picture:
        grain = self._grain[number % len(self._grain)]
        if Condition.COMPRESSION not in self._conditions:
            return cv2.add(self._softened(picture), grain)
        noisy = cv2.add(cv2.GaussianBlur(picture, (3, 3), 0), grain)
        decoded = cv2.imdecode(
            cv2.imencode(".jpg", noisy, [cv2.IMWRITE_JPEG_QUALITY, self._quality])[1], cv2.IMREAD_COLOR
        )
        assert decoded is not None
        return decoded

    def _softened(self, picture: Picture) -> Picture:
        """Blurring is slow, so it is done again only where the picture differs from the last."""
        if self._last is None:
            soft = cv2.blur(picture, SOFTNESS_PX)
        else:
            last, soft = self._last
            window = _changed_part(last, picture)
            top, left = (1 if side.start else 0 for side in window)  # these lack the pixels before them
            soft[window][top:, left:] = cv2.blur(picture[window], SOFTNESS_PX)[top:, left:]
        self._last = picture, soft
        return soft


def _changed_part(before: Picture, after: Picture) -> Window:
    """With room round it for a blur to spread into."""
    height, _, channels = after.shape
    x, y, across, down = cv2.boundingRect(cv2.absdiff(before, after).reshape(height, -1))
    left, right, margin = x // channels, (x + across) // channels, max(SOFTNESS_PX)
    return slice(max(y - margin, 0), y + down + margin), slice(max(left - margin, 0), right + margin)
