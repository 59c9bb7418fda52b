"""The frames that a dispute looks back at: all of the last minute, and those around each earlier verdict."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, count, pairwise
from typing import Any

import numpy as np
from PIL import Image

from cardref.engine.verdicts import Verdict
from cardref.service.marks import marks_of
from cardref.service.soundtrack import Soundtrack
from cardref.service.timeline import ROUTINE
from cardref.vision.capture.sources import encoded, read_photo
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture, Points
from cardref.vision.observation import Observation
from cardref.vision.watchers.watcher import Watcher

RECENT_S = 60.0
BEFORE_S, AFTER_S = 2.0, 1.2  # of a verdict
MOST_CONTESTED_BYTES, MOST_ROUTINE_BYTES = 260_000_000, 40_000_000  # apart, so that flips never crowd out a grab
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
        return read_photo(BytesIO(self.jpeg))


class _Older:
    """Frames from before the last minute. Past a size, the oldest go."""

    def __init__(self, room: int) -> None:
        self.shots: deque[Shot] = deque()
        self._room = room

    def add(self, shot: Shot) -> None:
        self.shots.append(shot)
        self._room -= len(shot.jpeg)
        while self._room < 0:
            self._room += len(self.shots.popleft().jpeg)


class Replay:
    def __init__(self) -> None:
        self.verdicts: Sequence[Verdict] = ()  # in order of time; the owner keeps it up to date
        self._recent: deque[Shot] = deque()
        self._contested, self._routine = _Older(MOST_CONTESTED_BYTES), _Older(MOST_ROUTINE_BYTES)
        self.soundtrack = Soundtrack()
        self._extent: Points | None = None  # the corners of all the table that has had cards on it

    def record(self, picture: Picture, seen: Observation, watcher: Watcher[Any] | None) -> None:
        if self._recent and not (seen.moving or seen.changes or seen.t >= self._recent[-1].t + STILL_S):
            return
        marks = marks_of(seen, watcher.seating if watcher else None)
        left, top, right, bottom = box = self._box(seen, picture.shape[1::-1])
        part = picture[top:bottom, left:right]
        jpeg = encoded(within(part, FRAME_PX), quality=QUALITY)
        self._recent.append(Shot(next(_numbers), seen.t, box, jpeg, marks))
        while self._recent[0].t < seen.t - RECENT_S:
            shot = self._recent.popleft()
            first, last = (
                bisect_left(self.verdicts, shot.t + s, key=lambda one: one.t) for s in (-AFTER_S, BEFORE_S + STILL_S)
            )
            if near := self.verdicts[first:last]:
                (self._routine if all(one.kind in ROUTINE for one in near) else self._contested).add(shot)

    def _box(self, seen: Observation, size: tuple[int, ...]) -> Box:
        for card in (change.after for change in seen.changes if change.after and change.after.sure):
            outline = card.outline.moved(seen.to_frame)
            reach = outline.centre + np.array([[-1], [1]]) * (0.5 + ROUND_CARDS) * outline.size
            both = reach if self._extent is None else np.concatenate([self._extent, reach])
            self._extent = np.array([both.min(axis=0), both.max(axis=0)])
        whole = (0, 0, size[0], size[1])
        left, top, right, bottom = whole if self._extent is None else self._extent.clip(0, size).astype(int).flat
        return (int(left), int(top), int(right), int(bottom)) if left < right and top < bottom else whole

    def _shots(self) -> Iterator[Shot]:
        return chain(self._recent, self._contested.shots, self._routine.shots)

    def between(self, start: float, end: float) -> list[Shot]:
        """With the frame that still showed at `start`."""
        shots = [shot for shot in self._shots() if start - STILL_S - 0.1 <= shot.t <= end]
        shots.sort(key=lambda shot: shot.t)
        return shots[max(bisect_right(shots, start, key=lambda shot: shot.t) - 1, 0) :]

    def around(self, t: float) -> list[Shot]:
        return self.between(t - BEFORE_S, t + AFTER_S)

    def shot(self, number: int) -> Shot | None:
        return next((shot for shot in self._shots() if shot.number == number), None)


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
