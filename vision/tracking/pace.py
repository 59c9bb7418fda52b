"""Decides from motion which frames are worth the segmenter's time."""

from enum import Enum, auto

import cv2
import numpy as np

from cardref.vision.capture.sources import Frame
from cardref.vision.finding.detector import resized
from cardref.vision.geometry import Picture

SMALL_PIXELS = 320 * 180  # in the copy of a frame that the segmenter sees
LOOK_S = 0.06  # the least time between looks, which is every other frame at 30 a second, except in a race
IDLE_LOOK_S = 0.5  # the most
CHANGE_LEVEL = 12  # of 255: above a webcam's noise once the frame is shrunk
MOVING = 0.0002  # share of the picture that must have changed
FIDGETING = 0.002  # below which it is only a resting hand or a nodding head, and half as many looks will do
# Nothing so large stops dead. Frames that repeat after such a jump are a stalled stream, and get one look in all.
JUMP, STALL_S = 0.06, 0.7


class Worth(Enum):
    """Of a frame."""

    NOTHING = auto()
    UNCHANGED = auto()  # the last look still shows it
    IDLE_LOOK = auto()  # nothing moves, but the last look is old
    MOVING_LOOK = auto()


def small_copy(picture: Picture) -> Picture:
    return resized(picture, np.sqrt(SMALL_PIXELS / (picture.shape[0] * picture.shape[1])))


class Pace:
    def __init__(self, first: Frame) -> None:
        self.small = small_copy(first.picture)  # of the latest frame that was worth a look
        self._looked_at = self._compared_at = self._stalled_until = first.t
        self._was_moving = False

    def worth(self, frame: Frame, is_racing: bool) -> Worth:
        if frame.t < self._compared_at + LOOK_S and not is_racing:
            return Worth.NOTHING
        self._compared_at, small = frame.t, small_copy(frame.picture)
        changed = np.count_nonzero(cv2.absdiff(small, self.small) > CHANGE_LEVEL) / small.size
        is_moving = bool(changed > MOVING)
        if is_moving and changed < FIDGETING and frame.t < self._looked_at + 2 * LOOK_S and not is_racing:
            return Worth.NOTHING
        if is_moving:
            self._stalled_until = frame.t + STALL_S if changed > JUMP else -np.inf
        elif frame.t < self._stalled_until and not self._was_moving:
            return Worth.NOTHING
        self._was_moving = is_moving
        if not is_moving and frame.t < self._looked_at + IDLE_LOOK_S:
            return Worth.UNCHANGED
        self.small, self._looked_at = small, frame.t
        return Worth.MOVING_LOOK if is_moving else Worth.IDLE_LOOK
