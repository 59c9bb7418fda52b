"""Arms as sprites. Every arm points left, with its fingertips at the left edge and its shoulder at the right."""

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.sprites import Sprite, cut_out
from cardref.datasets.surfaces import colour, noise, shaded

HAND_PX = 150  # from wrist to fingertip, in an arm's sprite
SKIN_TONES = np.array([(175, 200, 240), (140, 170, 220), (105, 140, 195), (70, 100, 150), (45, 62, 95)], float)


def drawn_arm(rng: Generator, length: int = 520) -> Sprite:
    """A hand with each finger out or curled, on a bare or sleeved arm `length` pixels long."""
    height, middle = 170, 85
    shape = np.zeros((height, length), np.uint8)
    cv2.ellipse(shape, (105, middle), (52, 38), 0, 0, 360, 255, -1, cv2.LINE_AA)
    forearm = np.array([(130, middle - 26), (length, middle - 44), (length, middle + 44), (130, middle + 26)])
    cv2.fillConvexPoly(shape, forearm, 255, cv2.LINE_AA)
    spread = rng.uniform(1, 1.9)
    for offset, tip in ((-27, 20), (-9, 9), (9, 14), (26, 30)):
        end = (tip if rng.random() < 0.75 else 52, middle + int(offset * spread))
        cv2.line(shape, (80, middle + offset), end, 255, 15, cv2.LINE_AA)
    thumb_tip = int(rng.uniform(60, 85)), middle - int(rng.uniform(45, 70))
    cv2.line(shape, (120, middle - 20), thumb_tip, 255, 18, cv2.LINE_AA)
    paint = np.empty((height, length, 3), np.float32)
    paint[:] = SKIN_TONES[rng.integers(len(SKIN_TONES))] * rng.uniform(0.9, 1.05, 3)
    if rng.random() < 0.6:
        paint[:, rng.integers(165, 260) :] = colour(rng)
    roundness = np.sqrt(cv2.distanceTransform(shape, cv2.DIST_L2, 3).clip(0, 16) / 16)
    arm = cut_out(shaded(paint, 0.6 + 0.4 * roundness + 0.04 * noise(rng, length, height, 14, 9)), shape)
    return arm[::-1].copy() if rng.random() < 0.5 else arm
