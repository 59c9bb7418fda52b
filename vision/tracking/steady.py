"""Undoes changes of light and of the camera's pose, so that only what happens on the table differs between frames."""

import cv2
import numpy as np

from cardref.vision.geometry import Mask, Matrix, Numbers, Picture, Points, grown, project, smooth_surface

GRID = (32, 18)  # samples of the light, across and down
LIGHT_DRIFT = 0.012  # median change of log brightness from which the light is fitted again
SHAKE_SHARE = 0.25  # of the sharpest edges that must change at once for the camera to be suspected
BAND_SHARE, BAND_EVENNESS = 0.45, 0.04  # how much of a row must have lost the same light, and to within what
MOST_BANDING = 0.22  # log of brightness
SHADOW_CELLS = 12  # of four pixels: wider than an arm and its own shadow
MIN_LANDMARKS = 8
_RIM = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))
_GREY = np.full(3, 1 / 3, np.float32)


def _light_on(small: Picture) -> Numbers:
    light: Numbers = np.log(cv2.resize(small, GRID).reshape(-1, 3) + np.float32(2))
    return light


class Steadier:
    def __init__(self, reference: Picture) -> None:
        self.to_table: Matrix = np.eye(3)  # from the camera's present pose to its first
        self._area: Mask = np.ones(reference.shape[:2], np.uint8)  # of the table
        self._see(self._area)
        self._usable = np.ones(GRID[0] * GRID[1], bool)  # the samples of the light that lie on it
        self._gain: Numbers | None = None
        self._fitted_to: Numbers | None = None  # the light for which that was found
        self._reference = reference  # the caller keeps it up to date
        self._edges: tuple[Numbers, ...] = ()
        self.renew()

    def _see(self, in_view: Mask) -> None:
        self.in_view, self._sees_all = in_view, bool(in_view.all())
        self.rim: Mask = in_view - cv2.erode(in_view, _RIM, borderType=cv2.BORDER_CONSTANT, borderValue=0)

    def confine(self, area: Mask) -> None:
        """From now on, whatever is outside this is shown as it was."""
        self._area = area
        self._see(self.in_view & area)
        self._usable = cv2.resize(area, GRID, interpolation=cv2.INTER_NEAREST).ravel() > 0
        self.renew()

    def renew(self) -> None:
        """Note the reference's sharpest edge in each part of the picture."""
        gradient = cv2.morphologyEx(self._reference[..., 1].copy(), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        peaks = (gradient == cv2.dilate(gradient, np.ones((13, 13), np.uint8))) & (gradient > 24) & (self.in_view > 0)
        self._edges, self._light = np.nonzero(peaks), _light_on(self._reference)

    def steadied(self, small: Picture) -> Picture:
        steady = self._relit(self._posed(small))
        off = np.abs(steady[self._edges].astype(np.int16) - self._reference[self._edges])
        if len(off) and np.mean(off.max(axis=1) > 10) > SHAKE_SHARE and self._follow_camera(steady):
            steady = self._relit(self._posed(small))
        if not self._sees_all:
            steady = cv2.copyTo(steady, self.in_view, self._reference.copy())
        return self._unshadowed(steady)

    def _unshadowed(self, small: Picture) -> Picture:
        """Lift a shadow that is broader than any arm: it dims every colour alike."""
        then, now = (
            cv2.resize(one, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_NEAREST) for one in (self._reference, small)
        )
        if np.count_nonzero(now[..., 1] < 0.88 * then[..., 1]) < SHADOW_CELLS**2 * 3:
            return small
        lost = (then + np.float32(6)) / (now + np.float32(6))
        gain = lost @ _GREY
        dimmed = (np.ptp(lost, axis=2) < 0.12 * gain) & (gain > 0.95) & (gain < 2.2)
        broad = cv2.blur((dimmed & (gain > 1.12)).astype(np.float32), (SHADOW_CELLS,) * 2) > 0.8
        if not broad.any():
            return small
        near = grown(broad.view(np.uint8), np.ones((SHADOW_CELLS + 8,) * 2, np.uint8)).view(bool)
        weight = (dimmed | ~near).astype(np.float32)
        wanted = weight * np.where(near, gain, 1).astype(np.float32)
        # Where a hand or a new card hides the table, the gain comes from round about.
        close, wide = ([cv2.blur(one, (side, side)) for one in (wanted, weight)] for side in (2, 9))
        smooth = (close[0] + 0.05 * wide[0] + 1e-4) / (close[1] + 0.05 * wide[1] + 1e-4)
        lifted: Picture = small * cv2.resize(smooth, small.shape[1::-1])[..., None]
        return cv2.convertScaleAbs(lifted)

    def _posed(self, small: Picture) -> Picture:
        if (self.to_table == np.eye(3)).all():
            return small
        return cv2.warpAffine(small, self.to_table[:2], small.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)

    def _relit(self, small: Picture) -> Picture:
        relit = small if self._gain is None else cv2.multiply(small, self._gain, dtype=cv2.CV_8U)
        if self._is_steady(self._light, _light_on(relit)):
            return relit
        light = _light_on(small)
        if self._fitted_to is not None and self._is_steady(self._fitted_to, light, LIGHT_DRIFT / 2):
            return relit  # what is left is the table's grain, which a new fit would not mend
        self._fitted_to, bands = light, self._bands(small)
        lost = self._light - light - np.repeat(cv2.resize(bands, (1, GRID[1])), GRID[0], axis=0)
        lamp = np.exp(smooth_surface(lost, np.median(lost[self._usable], axis=0), self._usable, GRID))
        self._gain = cv2.resize(lamp, small.shape[1::-1]) * np.exp(bands)[..., None]
        return cv2.multiply(small, self._gain, dtype=cv2.CV_8U)

    def _is_steady(self, then: Numbers, now: Numbers, within: float = LIGHT_DRIFT) -> bool:
        drifted = np.abs((then - now) @ _GREY) > within
        return bool(2 * np.count_nonzero(drifted & self._usable) < np.count_nonzero(self._usable))

    def _bands(self, small: Picture) -> Numbers:
        """The log of the light lost by each row. Mains lighting dims a row evenly, which no arm or shadow does."""
        then, now = (cv2.blur(picture, (8, 1))[:, 2::8] @ _GREY + 2 for picture in (self._reference, small))
        inside = self._area[:, 2::8] > 0
        lost = np.sort(np.where(inside, np.log(then / now), 9 + np.arange(inside.shape[1])), axis=1)
        count = round(BAND_SHARE * lost.shape[1])
        rows, first = np.arange(len(lost)), (lost[:, count:] - lost[:, :-count]).argmin(axis=1)
        middle, spread = lost[rows, first + count // 2], lost[rows, first + count] - lost[rows, first]
        even = spread < BAND_EVENNESS
        if even.any():
            middle = middle - np.median(middle[even])
        even &= np.abs(middle) < MOST_BANDING
        if even.mean() < 0.2 or np.median(np.abs(middle[even])) < LIGHT_DRIFT:
            return np.zeros((len(lost), 1), np.float32)
        bands: Numbers = np.interp(rows, rows[even], middle[even]).astype(np.float32)[:, None]
        return cv2.medianBlur(bands, 5)

    def _follow_camera(self, steady: Picture) -> bool:
        """Adopt a new pose if landmarks all over the picture agree on one."""
        then, now = (cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) for picture in (self._reference, steady))
        landmarks: Points | None = cv2.goodFeaturesToTrack(then, 60, 0.02, 6)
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
        seen = cv2.warpAffine(np.ones_like(then), self.to_table[:2], then.shape[::-1], flags=cv2.INTER_NEAREST)
        self._see(cv2.bitwise_and(seen, self._area))
        return True
