"""The frames that a dispute looks back at: all of the last minute, and those around each earlier verdict."""

import threading
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import count
from typing import Any

import numpy as np

from cardref.engine.verdicts import Verdict
from cardref.service.disputes.soundtrack import Soundtrack
from cardref.service.marks import marks_of
from cardref.vision.capture.sources import encoded, read_photo
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture, Points, project
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.watchers.watcher import Watcher

RECENT_S = 60.0
BEFORE_S, AFTER_S = 2.0, 1.2  # of a verdict
MOST_CONTESTED_BYTES, MOST_ROUTINE_BYTES = 260_000_000, 40_000_000  # apart, so that flips never crowd out a grab
FRAME_PX, QUALITY = 1280, 78
ROUND_CARDS = 1.6  # card sizes of table that are kept round the outermost cards
STILL_S = 1.0  # between frames of a table where nothing moves
Box = tuple[int, int, int, int]  # left, top, right, bottom, in the camera's picture
next_number = count().__next__  # of a shot


@dataclass(frozen=True)
class ShownCard:
    box: Box
    name: str | None
    face_up: bool


@dataclass(frozen=True)
class ShownChange:
    """A card came to a place or left it. That is seen a little after it happens, so `t` is before its frame's."""

    t: float
    card: ShownCard
    has_come: bool


@dataclass(frozen=True)
class Shot:
    number: int
    t: float
    box: Box
    jpeg: bytes
    marks: dict[str, Any]  # what the referee saw in this very frame, in the camera's pixels
    cards: tuple[ShownCard, ...] = ()
    changes: tuple[ShownChange, ...] = ()

    def picture(self) -> Picture:
        return read_photo(BytesIO(self.jpeg))


def _shown(card: RestingCard, seen: Observation) -> ShownCard:
    corners = project(seen.to_frame, card.outline.polygon)
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    return ShownCard((int(left), int(top), int(right), int(bottom)), card.reading.name, card.face_up)


def _changes(seen: Observation) -> tuple[ShownChange, ...]:
    return tuple(
        ShownChange(change.t, _shown(card, seen), has_come=change.after is not None)
        for change in seen.changes
        if (card := change.after or change.before) and not card.is_unmoved(change.after and change.before)
    )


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
    """One thread records, and any may look back."""

    def __init__(self, kept: Sequence[Shot] = ()) -> None:
        """`kept` are the frames of a recording."""
        self.verdicts: Sequence[Verdict] = ()  # in order of time; the owner keeps it up to date
        self._recent = deque(kept)
        self._contested, self._routine = _Older(MOST_CONTESTED_BYTES), _Older(MOST_ROUTINE_BYTES)
        self._lock = threading.Lock()
        self.soundtrack = Soundtrack()
        self._extent: Points | None = None  # the corners of all the table that has had cards on it

    def record(self, picture: Picture, seen: Observation, watcher: Watcher[Any] | None) -> None:
        if self._recent and not (seen.moving or seen.changes or seen.t >= self._recent[-1].t + STILL_S):
            return
        marks = marks_of(seen, watcher.seating if watcher else None)
        left, top, right, bottom = box = self._box(seen, picture.shape[1::-1])
        jpeg = encoded(within(picture[top:bottom, left:right], FRAME_PX), quality=QUALITY)
        cards = tuple(_shown(card, seen) for card in seen.cards)
        with self._lock:
            self._recent.append(Shot(next_number(), seen.t, box, jpeg, marks, cards, _changes(seen)))
            while self._recent[0].t < seen.t - RECENT_S:
                self._keep_if_near_a_verdict(self._recent.popleft())

    def _keep_if_near_a_verdict(self, shot: Shot) -> None:
        first, last = (
            bisect_left(self.verdicts, shot.t + s, key=lambda one: one.t) for s in (-AFTER_S, BEFORE_S + STILL_S)
        )
        if near := self.verdicts[first:last]:
            (self._routine if all(one.is_routine for one in near) else self._contested).add(shot)

    def _box(self, seen: Observation, size: tuple[int, ...]) -> Box:
        for card in (change.after for change in seen.changes if change.after and change.after.sure):
            outline = card.outline.moved(seen.to_frame)
            reach = outline.centre + np.array([[-1], [1]]) * (0.5 + ROUND_CARDS) * outline.size
            both = reach if self._extent is None else np.concatenate([self._extent, reach])
            self._extent = np.array([both.min(axis=0), both.max(axis=0)])
        whole = (0, 0, size[0], size[1])
        left, top, right, bottom = whole if self._extent is None else self._extent.clip(0, size).astype(int).flat
        return (int(left), int(top), int(right), int(bottom)) if left < right and top < bottom else whole

    def _shots(self) -> list[Shot]:
        with self._lock:
            return [*self._recent, *self._contested.shots, *self._routine.shots]

    def between(self, start: float, end: float) -> list[Shot]:
        """With the frame that still showed at `start`."""
        shots = [shot for shot in self._shots() if start - STILL_S - 0.1 <= shot.t <= end]
        shots.sort(key=lambda shot: shot.t)
        return shots[max(bisect_right(shots, start, key=lambda shot: shot.t) - 1, 0) :]

    def around(self, t: float) -> list[Shot]:
        return self.between(t - BEFORE_S, t + AFTER_S)

    def filmed_verdicts(self) -> set[str]:
        """The ids of those that `around` has frames of."""
        times = sorted(shot.t for shot in self._shots())
        return {
            one.id
            for one in self.verdicts
            if bisect_left(times, one.t - BEFORE_S) < bisect_right(times, one.t + AFTER_S)
        }

    def shot(self, number: int) -> Shot | None:
        return next((shot for shot in self._shots() if shot.number == number), None)
