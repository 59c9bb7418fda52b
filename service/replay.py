"""The frames that a dispute looks back at: all of the last minute, and those around each earlier verdict."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import count, pairwise
from typing import Any

import cv2
import numpy as np
from PIL import Image

from cardref.service.soundtrack import Soundtrack
from cardref.vision.detector import resized
from cardref.vision.geometry import Picture, Points, project
from cardref.vision.view import TableView
from cardref.vision.watchers.watcher import Watcher

RECENT_S = 60.0
BEFORE_S, AFTER_S = 2.0, 1.2  # of a verdict
MOST_BYTES = 300_000_000  # of older frames; past it the oldest go
FRAME_PX, CLIP_PX, QUALITY = 1280, 720, 78
ROUND_CARDS = 1.6  # card sizes of table that are kept round the outermost cards
STILL_S = 1.0  # between frames of a table where nothing moves
Box = tuple[int, int, int, int]  # left, top, right, bottom, in the camera's picture
_numbers = count()


@dataclass(frozen=True)
class Shot:
    number: int
    t: float
    box: Box
    jpeg: bytes
    marks: dict[str, Any]  # what the referee saw in this very frame, in the camera's pixels

    def picture(self) -> Picture:
        decoded = cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)
        assert decoded is not None
        return decoded


class Replay:
    def __init__(self) -> None:
        self.verdict_times: Sequence[float] = ()  # in order; the owner keeps it up to date
        self._recent: deque[Shot] = deque()
        self._older: deque[Shot] = deque()
        self._older_bytes = 0
        self.soundtrack = Soundtrack()
        self._extent: Points | None = None  # the corners of all the table that has had cards on it

    def record(self, view: TableView, watcher: Watcher[Any] | None) -> None:
        moving = view.motion.moved_at.max() >= np.float32(view.t - 0.1)
        if self._recent and not (moving or view.changes or view.t >= self._recent[-1].t + STILL_S):
            return
        marks, picture = _marks(view, watcher), view.frame.picture
        left, top, right, bottom = box = self._box(view)
        part = picture[top:bottom, left:right]
        jpeg = cv2.imencode(
            ".jpg", resized(part, min(FRAME_PX / max(part.shape), 1)), [cv2.IMWRITE_JPEG_QUALITY, QUALITY]
        )
        self._recent.append(Shot(next(_numbers), view.t, box, jpeg[1].tobytes(), marks))
        while self._recent[0].t < view.t - RECENT_S:
            shot, times = self._recent.popleft(), self.verdict_times
            if bisect_left(times, shot.t - AFTER_S) < bisect_right(times, shot.t + BEFORE_S + STILL_S):
                self._older.append(shot)
                self._older_bytes += len(shot.jpeg)
        while self._older_bytes > MOST_BYTES:
            self._older_bytes -= len(self._older.popleft().jpeg)

    def _box(self, view: TableView) -> Box:
        height, width = view.frame.picture.shape[:2]
        size = width, height
        for card in (change.after.card for change in view.changes if change.after and change.after.card.sure):
            reach = card.outline.centre + np.array([[-1], [1]]) * (0.5 + ROUND_CARDS) * card.outline.size
            both = reach if self._extent is None else np.concatenate([self._extent, reach])
            self._extent = np.array([both.min(axis=0), both.max(axis=0)])
        left, top, right, bottom = (
            (0, 0, *size) if self._extent is None else self._extent.clip(0, size).astype(int).flat
        )
        return (int(left), int(top), int(right), int(bottom)) if left < right and top < bottom else (0, 0, *size)

    def between(self, start: float, end: float) -> list[Shot]:
        """With the frame that still showed at `start`."""
        shots = [shot for shot in (*self._older, *self._recent) if start - STILL_S - 0.1 <= shot.t <= end]
        return shots[max(bisect_right(shots, start, key=lambda shot: shot.t) - 1, 0) :]

    def around(self, t: float) -> list[Shot]:
        return self.between(t - BEFORE_S, t + AFTER_S)

    def shot(self, number: int) -> Shot | None:
        return next((shot for shot in reversed((*self._older, *self._recent)) if shot.number == number), None)


def _marks(view: TableView, watcher: Watcher[Any] | None) -> dict[str, Any]:
    to_frame = view.to_frame

    def pixels(points: Points) -> Any:
        return project(to_frame, points).round().astype(int).tolist()

    totem = watcher.totem() if watcher else None
    return {
        "cards": [pixels(card.outline.polygon) for card in view.cards if card.card.sure],
        "arms": [
            {
                "outline": pixels(cv2.approxPolyDP(arm.edge, 1, True).reshape(-1, 2)),
                "entry": pixels(arm.entry),
                "player": watcher.seating.nearest(arm.entry) if watcher else None,
            }
            for arm in view.motion.now.arms
        ],
        "totem": [*pixels(totem[0]), round(totem[1] * to_frame[0, 0])] if totem else None,
    }


def animation(shots: Sequence[Shot]) -> bytes:
    """An animated WebP, which every browser plays, cropped as the last frame is."""
    left, top, right, bottom = shots[-1].box
    scale = min(CLIP_PX / max(right - left, bottom - top), 1)
    frames = []
    for shot in shots:
        x, y, x_end, y_end = (round(side * scale) for side in np.subtract(shot.box, (left, top, left, top)))
        frame = Image.new("RGB", (round((right - left) * scale), round((bottom - top) * scale)))
        frame.paste(Image.open(BytesIO(shot.jpeg)).resize((x_end - x, y_end - y), Image.Resampling.BILINEAR), (x, y))
        frames.append(frame)
    durations, file = [round(1000 * (b.t - a.t)) for a, b in pairwise(shots)] + [600], BytesIO()
    frames[0].save(file, "WEBP", save_all=True, append_images=frames[1:], duration=durations, quality=70, method=0)
    return file.getvalue()
