"""Undoes changes of light and of the camera's pose, so that only what happens on the table differs between frames."""

import cv2
import numpy as np

from cardref.vision.geometry import Mask, Matrix, Numbers, Picture, Points, project, smooth_surface

GRID = (32, 18)  # samples of the light, across and down
LIGHT_DRIFT = 0.012  # median change of log brightness from which the light is fitted again
SHAKE_SHARE = 0.25  # of the sharpest edges that must change at once for the camera to be suspected
MIN_LANDMARKS = 8


class Steadier:
    def __init__(self, reference: Picture) -> None:
        self.to_table: Matrix = np.eye(3)  # from the camera's present pose to its first
        self.in_view: Mask = np.ones(reference.shape[:2], np.uint8)
        self._gain: Numbers | None = None
        self._reference = reference  # the caller keeps it up to date
        self._edges: tuple[Numbers, ...] = ()
        self.renew()

    def renew(self) -> None:
        """Note the reference's sharpest edge in each part of the picture."""
        gradient = cv2.morphologyEx(self._reference[..., 1].copy(), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        peaks = (gradient == cv2.dilate(gradient, np.ones((13, 13), np.uint8))) & (gradient > 24)
        self._edges = np.nonzero(peaks)

    def steadied(self, small: Picture) -> Picture:
        steady = self._relit(self._posed(small))
        off = np.abs(steady[self._edges].astype(np.int16) - self._reference[self._edges])
        if len(off) and np.mean(off.max(axis=1) > 10) > SHAKE_SHARE and self._follow_camera(steady):
            steady = self._relit(self._posed(small))
        if not self.in_view.all():
            steady = cv2.copyTo(steady, self.in_view, self._reference.copy())
        return steady

    def _posed(self, small: Picture) -> Picture:
        if (self.to_table == np.eye(3)).all():
            return small
        return cv2.warpAffine(small, self.to_table[:2], small.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)

    def _relit(self, small: Picture) -> Picture:
        relit = small if self._gain is None else cv2.multiply(small, self._gain, dtype=cv2.CV_8U)
        if np.median(np.abs(self._light_lost(relit).mean(axis=1))) < LIGHT_DRIFT:
            return relit
        lost = self._light_lost(small)
        gain = np.exp(smooth_surface(lost, np.median(lost, axis=0), np.ones(len(lost)), GRID))
        self._gain = cv2.resize(gain, small.shape[1::-1])
        return cv2.multiply(small, self._gain, dtype=cv2.CV_8U)

    def _light_lost(self, small: Picture) -> Numbers:
        then, now = (cv2.resize(picture, GRID).reshape(-1, 3) + np.float32(2) for picture in (self._reference, small))
        lost: Numbers = np.log(then / now)
        return lost

    def _follow_camera(self, steady: Picture) -> bool:
        """Adopt a new pose if landmarks all over the picture agree on one."""
        then, now = (cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) for picture in (self._reference, steady))
        landmarks: Points | None = cv2.goodFeaturesToTrack(then, 100, 0.004, 9)
        if landmarks is None or len(landmarks) < MIN_LANDMARKS:
            return False
        found, tracked, _ = cv2.calcOpticalFlowPyrLK(then, now, landmarks, landmarks.copy(), winSize=(13, 13))
        before, after = (points.reshape(-1, 2)[tracked.ravel() == 1] for points in (landmarks, found))
        if len(before) < MIN_LANDMARKS:
            return False
        shift, agreeing = cv2.estimateAffine2D(after, before, ransacReprojThreshold=0.4)
        agreed = before[agreeing.ravel() == 1]
        if len(agreed) < max(MIN_LANDMARKS, 0.35 * len(before)) or np.ptp(agreed, axis=0).max() < 0.3 * max(then.shape):
            return False
        matrix = np.vstack([shift, (0, 0, 1)])
        if np.abs(project(matrix, agreed) - agreed).mean() < 0.12:
            return False
        self.to_table = matrix @ self.to_table
        self.in_view = cv2.warpAffine(np.ones_like(then), self.to_table[:2], then.shape[::-1], flags=cv2.INTER_NEAREST)
        return True
