"""Follows the camera's pose, so that a place on the table keeps its position when the camera sways or is moved."""

import cv2
import numpy as np

from cardref.vision.geometry import Mask, Matrix, Picture, Points, inverse, project
from cardref.vision.tracking.looks import NEXT_TO, detail

LANDMARKS, MIN_LANDMARKS = 80, 8
STEADY_PX = 0.25  # by which a landmark may seem to shift, though the camera has not
STEADY_SHARE = 0.35  # of the landmarks: if so many are steady, it is the other things that have moved
AGREEING_SHARE, AGREEING_PX = 0.4, 0.8
CHANGE_LEVEL = 8  # of 255, at a landmark
KEY_S = 1.0  # between the pictures that landmarks are chosen in
MIN_MATCHES = 14  # after a jump
_ROUND_PEOPLE = np.ones((17, 17), np.uint8)  # their shadows and what they hold move with them


def _even(grey: Picture) -> Picture:
    return cv2.convertScaleAbs(detail(grey, 15), alpha=140, beta=128)


class Camera:
    def __init__(self, t: float, grey: Picture, people: Mask) -> None:
        self.to_table: Matrix = np.eye(3)
        self._choose_landmarks(t, grey, people)

    def _choose_landmarks(self, t: float, grey: Picture, people: Mask) -> None:
        self._key, self._key_t, self._key_to_table = _even(grey), t, self.to_table
        found = cv2.goodFeaturesToTrack(self._key, LANDMARKS, 0.02, 8, mask=1 - cv2.dilate(people, _ROUND_PEOPLE))
        self._landmarks: Points = np.zeros((0, 2), np.float32) if found is None else found.reshape(-1, 2)
        self._checked = grey

    def follow(self, t: float, grey: Picture, people: Mask) -> None:
        expected = project(inverse(self.to_table) @ self._key_to_table, self._landmarks).astype(np.float32)
        x, y = np.rint(expected).astype(int).clip(0, (grey.shape[1] - 1, len(grey) - 1)).T
        changed = cv2.dilate(cv2.absdiff(grey, self._checked), NEXT_TO)[y, x] > CHANGE_LEVEL
        clear = cv2.dilate(people, _ROUND_PEOPLE)[y, x] == 0
        if clear.sum() >= MIN_LANDMARKS and changed[clear].mean() > 1 - STEADY_SHARE:
            self._checked = grey
            if not self._track(_even(grey), self._landmarks[clear], expected[clear]):
                self.find_again(grey)
        if t > self._key_t + KEY_S:
            self._choose_landmarks(t, grey, people)

    def _track(self, now: Picture, landmarks: Points, expected: Points) -> bool:
        """Returns whether the landmarks agree on a pose."""
        found, tracked, _ = cv2.calcOpticalFlowPyrLK(
            self._key, now, landmarks, expected.copy(), winSize=(13, 13), flags=cv2.OPTFLOW_USE_INITIAL_FLOW
        )
        kept = tracked.ravel() == 1
        if np.mean(kept & (np.linalg.norm(found - expected, axis=1) < STEADY_PX)) >= STEADY_SHARE:
            return True
        return self._adopt(found[kept], landmarks[kept], AGREEING_PX, max(AGREEING_SHARE * len(kept), MIN_LANDMARKS))

    def find_again(self, grey: Picture) -> bool:
        """After a jump too long to follow. Returns whether this is the same table."""
        features = cv2.ORB.create(400, nlevels=4, edgeThreshold=15, patchSize=21, fastThreshold=12)
        (ours, our_marks), (theirs, their_marks) = (
            features.detectAndCompute(picture, None) for picture in (_even(grey), self._key)
        )
        if min(len(ours), len(theirs)) < MIN_MATCHES:
            return False
        matches = cv2.BFMatcher(cv2.NORM_HAMMING).knnMatch(our_marks, their_marks, 2)
        plain = [best for best, second in matches if best.distance < 0.8 * second.distance]
        now, then = [ours[one.queryIdx].pt for one in plain], [theirs[one.trainIdx].pt for one in plain]
        return self._adopt(np.array(now), np.array(then), 2 * AGREEING_PX, max(len(plain) / 2, MIN_MATCHES))

    def _adopt(self, now: Points, then: Points, within: float, least: float) -> bool:
        if len(now) < least:
            return False
        shift, agreeing = cv2.estimateAffinePartial2D(now, then, ransacReprojThreshold=within)
        if shift is None or agreeing.sum() < least:
            return False
        # On a plain table, a slight zoom can fit the things that stayed together with one card that moved.
        drifts = np.linalg.norm(project(inverse(self._key_to_table) @ self.to_table, now) - then, axis=1)
        if np.mean(drifts[agreeing.ravel() == 1] < STEADY_PX) < STEADY_SHARE:
            self.to_table = self._key_to_table @ np.vstack([shift, (0, 0, 1)])
        return True
