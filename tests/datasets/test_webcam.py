"""The simulated webcam."""

import cv2
import numpy as np

from cardref.datasets.simulation.webcam import SOFTNESS_PX, Webcam


def test_blurring_only_what_has_changed_gives_the_picture_that_blurring_it_all_would():
    rng = np.random.default_rng(0)
    picture = rng.integers(0, 256, (18, 32, 3), np.uint8)
    webcam = Webcam((), 30, [np.zeros_like(picture)], rng)
    for number in range(300):
        (top, bottom), (left, right) = np.sort(rng.integers(19, size=2)), np.sort(rng.integers(33, size=2))
        picture = picture.copy()
        picture[top:bottom, left:right, rng.integers(3)] = rng.integers(256)
        assert (webcam.delivered(picture, number) == cv2.blur(picture, SOFTNESS_PX)).all()
