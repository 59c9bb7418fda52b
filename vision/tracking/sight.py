"""Follows the table through a camera that may be covered, moved or paused."""

import cv2
import numpy as np

from cardref.engine.events import Place
from cardref.vision.capture.sources import Frame
from cardref.vision.geometry import Picture
from cardref.vision.observation import Observation
from cardref.vision.reading.reader import Reader
from cardref.vision.tracking.pace import small_copy
from cardref.vision.tracking.table import Models, Table

THUMBNAIL = (48, 27)
STEADY = 6  # of 255, the mean change below which a frame is plainly the same table
DARK, LIT_SHARE = 14, 0.005  # of 255: a picture is black if less than that share of it is so bright
UNLIKE = 0.35  # log of brightness, by which a part differs after allowing for the light on the whole
COVERED_SHARE = 0.55  # of the picture that must differ; a race's arms take up a third at most
BLANK = 0.3  # of the contrast that the table had, below which something lies over the lens
GAP_S = 0.45  # without a frame, in which a card could have been played
NEW_SCENE_S = 2.0  # after which a different picture, if it shows cards, is the table seen anew
IN_THE_WAY = 0.3  # of the picture: a person who fills more has not moved the camera, but stands before it


def _is_black(thumbnail: Picture) -> bool:
    return bool(np.count_nonzero(thumbnail >= DARK) < LIT_SHARE * thumbnail.size)


def _contrast(thumbnail: Picture) -> float:
    return float(thumbnail.std(axis=(0, 1)).max())


class Sight:
    def __init__(self, models: Models, reader: Reader | None = None, race_at: Place | None = None) -> None:
        """`race_at` is the table's middle, if the players race for something that lies there."""
        self._reader = reader or Reader()
        self.observation: Observation | None = None  # the latest
        self.covered = False
        self.blind_s = 0.0  # how long the table went unseen before the latest observation; 0 if it did not
        self._models, self._race_at = models, race_at
        self._table: Table | None = None
        self._thumbnail: Picture | None = None  # of the latest frame that showed the table
        self._searched = -np.inf

    def forget(self) -> None:
        """Take the next frame for a table that has not been seen before."""
        self._table = self._thumbnail = None

    def update(self, frame: Frame) -> Observation | None:
        """None while the table cannot be seen."""
        thumbnail = cv2.resize(frame.picture, THUMBNAIL)
        unseen = frame.t - self.observation.t if self.observation else 0
        if frame.new_view or (self._table and self._table.shape != frame.picture.shape):
            self.forget()
        steady = (
            self._thumbnail is not None and cv2.norm(thumbnail, self._thumbnail, cv2.NORM_L1) < STEADY * thumbnail.size
        )
        self.covered = _is_black(thumbnail)
        if self._table and not (steady or self.covered) and self._is_unlike(thumbnail):
            self.covered = not self._finds_table(self._table, frame, unseen)
        if self.covered:
            return None
        if self._table:
            self._table.update(frame)
        else:
            self._table = Table(self._models, self._reader, frame, self._race_at)
        self.observation, self._thumbnail = self._table.observation, thumbnail
        self.blind_s = unseen if unseen > GAP_S else 0
        return self.observation

    def _finds_table(self, table: Table, frame: Frame, unseen: float) -> bool:
        """In a picture unlike the last: the same table, or after a while any table with cards on it."""
        if frame.t < self._searched + GAP_S / 2:
            return False
        self._searched = frame.t
        if table.recognises(frame):
            return True
        if unseen < NEW_SCENE_S:
            return False
        maps = self._models.segmenter.maps(small_copy(frame.picture))
        if maps.cards.any() and maps.people.mean() < IN_THE_WAY:
            self._table = None
        return self._table is None

    def _is_unlike(self, thumbnail: Picture) -> bool:
        assert self._thumbnail is not None
        change = np.log((thumbnail + np.float32(8)) / (self._thumbnail + np.float32(8))).reshape(-1, 3)
        light = np.median(change, axis=0)
        is_blank = _contrast(thumbnail) < BLANK * _contrast(self._thumbnail) * np.exp(light.min())
        return bool(is_blank or (np.abs(change - light).max(axis=1) > UNLIKE).mean() > COVERED_SHARE)
