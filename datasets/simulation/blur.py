"""Motion blur."""

import cv2
import numpy as np

from cardref.datasets.simulation.stage import Track
from cardref.datasets.sprites import Sprite
from cardref.vision.geometry import Matrix, Points, length, project

SHUTTER_S = 1 / 60  # a webcam's, indoors
LONGEST_STREAK = 0.06  # picture heights; only a card that jumps into a hand out of the picture goes further
FINEST_STEP_PX = 1.0  # copies any closer than this would not differ


def streak(track: Track, t: float, view: Matrix) -> Points:
    """How far something moves in the picture while the shutter is open."""
    start, end = track.at(t - SHUTTER_S / 2).at, track.at(t + SHUTTER_S / 2).at
    if start == end or abs(end - start) > LONGEST_STREAK:
        return np.zeros(2)
    ends = project(view, [(start.real, start.imag), (end.real, end.imag)])
    moved: Points = ends[1] - ends[0]
    return moved


def smeared(patch: Sprite, moved: Points) -> Sprite:
    """Each pass averages two shifted copies, so a long streak takes few. The patch needs half the streak as margin."""
    height, width = patch.shape[:2]
    step = moved / 4
    while length(step) >= FINEST_STEP_PX:
        x, y = round(step[0]), round(step[1])
        across, down = abs(x), abs(y)
        padded = cv2.copyMakeBorder(patch, down, down, across, across, cv2.BORDER_REPLICATE)
        ahead = padded[down + y : down + y + height, across + x : across + x + width]
        behind = padded[down - y : down - y + height, across - x : across - x + width]
        patch, step = cv2.addWeighted(ahead, 0.5, behind, 0.5, 0), step / 2
    return patch
