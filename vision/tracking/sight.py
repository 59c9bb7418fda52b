"""Follows the table through a camera that may be covered, moved or paused."""

import cv2
import numpy as np

from cardref.vision.capture.sources import Frame
from cardref.vision.finding.cards import CardFinder
from cardref.vision.geometry import Picture
from cardref.vision.tracking.table import Table
from cardref.vision.tracking.view import TableView

THUMBNAIL = (48, 27)
STEADY = 6  # of 255, the mean change below which a frame is plainly the same table
DARK = 14  # of 255: a picture whose brightest part is below this is black
UNLIKE = 0.35  # log of brightness, by which a part differs after allowing for the light on the whole
COVERED_SHARE = 0.55  # of the picture that must differ; a race's arms take up a third at most
GAP_S = 0.45  # without a frame, in which a card could have been played
NEW_SCENE_S = 6.0  # after which a different picture, if it shows cards, is the table seen anew


def is_black(picture: Picture) -> bool:
    thumbnail = cv2.resize(picture, THUMBNAIL)
    return bool(np.count_nonzero(thumbnail >= DARK) < 0.005 * thumbnail.size)


class Sight:
    def __init__(self, finder: CardFinder) -> None:
        self.view: TableView | None = None  # the latest
        self.covered = False
        self.blind_s = 0.0  # how long the table went unseen before the latest view; 0 if it did not
        self._finder = finder
        self._table: Table | None = None
        self._thumbnail: Picture | None = None  # of the latest view
        self._searched = 0.0

    def forget(self) -> None:
        """The camera has been changed, so the next frame shows the table anew."""
        self._table = None

    def update(self, frame: Frame) -> TableView | None:
        """None while the table cannot be seen."""
        thumbnail = cv2.resize(frame.picture, THUMBNAIL)
        unseen = frame.t - self.view.t if self.view else 0
        if self._table and self._table.shape != frame.picture.shape:
            self._table = None
        steady = (
            self._thumbnail is not None and cv2.norm(thumbnail, self._thumbnail, cv2.NORM_L1) < STEADY * thumbnail.size
        )
        self.covered = is_black(thumbnail) or (self._table is not None and not steady and self._is_unlike(thumbnail))
        if self.covered:
            if unseen < NEW_SCENE_S or frame.t < self._searched + 1:
                return None
            self._searched = frame.t
            if not any(card.sure for card in self._finder.on_table(frame.picture)):
                return None
            self._table, self.covered = None, False
        self._table = self._table or Table(self._finder, frame)
        self.view, self._thumbnail = self._table.update(frame), thumbnail
        self.blind_s = unseen if unseen > GAP_S else 0
        return self.view

    def _is_unlike(self, thumbnail: Picture) -> bool:
        assert self._thumbnail is not None
        change = np.log((thumbnail + np.float32(8)) / (self._thumbnail + np.float32(8))).reshape(-1, 3)
        light = np.median(change, axis=0)
        flat = thumbnail.std(axis=(0, 1)).max() < 0.3 * self._thumbnail.std(axis=(0, 1)).max() * np.exp(light.min())
        return bool(flat or (np.abs(change - light).max(axis=1) > UNLIKE).mean() > COVERED_SHARE)
