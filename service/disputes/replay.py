"""The frames that a dispute looks back at: all of the last minute, and those around each earlier verdict."""

import pickle
import threading
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

import numpy as np

from cardref.engine.verdicts import Verdict
from cardref.service.disputes.shots import Box, Shot, ShotNotes, next_number, shown_cards, shown_changes
from cardref.service.disputes.soundtrack import Soundtrack
from cardref.service.disputes.spool import Spool, Spooled
from cardref.service.marks import marks_of
from cardref.vision.capture.jpeg_stream import JpegStream
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture, Points
from cardref.vision.observation import Observation
from cardref.vision.watchers.watcher import Watcher

RECENT_S = 60.0
BEFORE_S, AFTER_S = 2.0, 1.2  # of a verdict
MOST_CONTESTED_BYTES, MOST_ROUTINE_BYTES = 300_000_000, 50_000_000  # apart, so that flips never crowd out a grab
FRAME_PX, QUALITY = 1280, 78
ROUND_CARDS = 1.6  # card sizes of table that are kept round the outermost cards
STILL_S = 1.0  # between frames of a table where nothing moves
LONGEST_SHOWN_S = STILL_S + 0.1  # after which no frame came, rather than nothing moved
MOST_AGED = 4  # frames that leave the last minute at each new one, so that the end of a pause holds nothing up

_time = attrgetter("t")


@dataclass(frozen=True, slots=True)
class _Entry:
    """A shot that is on disk."""

    number: int
    t: float
    size: int  # in bytes
    pickled_notes: Spooled
    jpeg: Spooled

    def notes(self) -> ShotNotes:
        notes: ShotNotes = pickle.loads(self.pickled_notes())
        return notes

    def shot(self) -> Shot:
        return Shot(**vars(self.notes()), jpeg=self.jpeg())


class _Older:
    """Frames from before the last minute. Past a size, the oldest go."""

    def __init__(self, room: int) -> None:
        self.entries: deque[_Entry] = deque()
        self._room, self._spool = room, Spool()

    def add(self, entry: _Entry) -> None:
        """It is copied, or it would hold on to a whole file of the last minute's."""
        notes, jpeg = self._spool.add(entry.pickled_notes()), self._spool.add(entry.jpeg())
        self.entries.append(replace(entry, pickled_notes=notes, jpeg=jpeg))
        self._room -= entry.size
        while self._room < 0:
            self._room += self.entries.popleft().size


class Replay:
    """One thread records, and any may look back."""

    def __init__(self, kept: Iterable[Shot] = ()) -> None:
        """`kept` are the frames of a recording."""
        self.verdicts: Sequence[Verdict] = ()  # in order of time; the owner keeps it up to date
        self.soundtrack = Soundtrack()
        self._spool, self._jpegs = Spool(), JpegStream(QUALITY)
        self._recent = deque(map(self._spooled, kept))
        self._contested, self._routine = _Older(MOST_CONTESTED_BYTES), _Older(MOST_ROUTINE_BYTES)
        self._lock = threading.Lock()
        self._extent: Points | None = None  # the corners of all the table that has had cards on it

    # Recording

    def record(self, picture: Picture, seen: Observation, watcher: Watcher[Any] | None) -> None:
        if self._recent and not (seen.moving or seen.changes or seen.t >= self._recent[-1].t + STILL_S):
            return
        marks = marks_of(seen, watcher.seating if watcher else None)
        left, top, right, bottom = box = self._box(seen, picture.shape[1::-1])
        # People pore over the frame in which a card was read, so all of that one is new.
        jpeg = self._jpegs.encoded(within(picture[top:bottom, left:right], FRAME_PX), afresh=bool(seen.changes))
        shot = Shot(next_number(), seen.t, box, marks, shown_cards(seen, watcher), shown_changes(seen), jpeg=jpeg)
        entry = self._spooled(shot)
        with self._lock:
            self._recent.append(entry)
            for _ in range(MOST_AGED):
                if self._recent[0].t < seen.t - RECENT_S:
                    self._keep_if_near_a_verdict(self._recent.popleft())

    def _spooled(self, shot: Shot) -> _Entry:
        notes = pickle.dumps(shot.notes())
        size = len(notes) + len(shot.jpeg)
        return _Entry(shot.number, shot.t, size, self._spool.add(notes), self._spool.add(shot.jpeg))

    def _keep_if_near_a_verdict(self, entry: _Entry) -> None:
        first = bisect_left(self.verdicts, entry.t - AFTER_S, key=_time)
        last = bisect_left(self.verdicts, entry.t + BEFORE_S + STILL_S, key=_time)
        if near := self.verdicts[first:last]:
            older = self._routine if all(verdict.is_routine for verdict in near) else self._contested
            older.add(entry)

    def _box(self, seen: Observation, size: tuple[int, ...]) -> Box:
        for card in (change.after for change in seen.changes if change.after and change.after.sure):
            outline = card.outline.moved(seen.to_frame)
            reach = (0.5 + ROUND_CARDS) * outline.size
            corners = np.array([outline.centre - reach, outline.centre + reach])
            if self._extent is not None:
                corners = np.concatenate([self._extent, corners])
            self._extent = np.array([corners.min(axis=0), corners.max(axis=0)])
        whole = (0, 0, size[0], size[1])
        left, top, right, bottom = whole if self._extent is None else self._extent.clip(0, size).astype(int).flat
        return (int(left), int(top), int(right), int(bottom)) if left < right and top < bottom else whole

    # Looking back

    def between(self, start: float, end: float) -> list[Shot]:
        """With the frame that still showed at `start`."""
        return [entry.shot() for entry in self._entries_between(start, end)]

    def around(self, t: float) -> list[Shot]:
        return self.between(t - BEFORE_S, t + AFTER_S)

    def notes_between(self, start: float, end: float) -> list[ShotNotes]:
        return [entry.notes() for entry in self._entries_between(start, end)]

    def notes_around(self, t: float) -> list[ShotNotes]:
        return self.notes_between(t - BEFORE_S, t + AFTER_S)

    def recent_notes(self) -> list[ShotNotes]:
        """Of the last minute."""
        entries = self._entries()
        return [entry.notes() for entry in entries if entry.t >= entries[-1].t - RECENT_S]

    def filmed_verdicts(self) -> set[str]:
        """The ids of those that `around` has frames of."""
        times = [entry.t for entry in self._entries()]
        return {
            one.id
            for one in self.verdicts
            if bisect_left(times, one.t - BEFORE_S) < bisect_right(times, one.t + AFTER_S)
        }

    def shot(self, number: int) -> Shot | None:
        return next((entry.shot() for entry in self._entries() if entry.number == number), None)

    def _entries(self) -> list[_Entry]:
        """In order of time."""
        with self._lock:
            return sorted([*self._contested.entries, *self._routine.entries, *self._recent], key=_time)

    def _entries_between(self, start: float, end: float) -> list[_Entry]:
        entries = [entry for entry in self._entries() if start - LONGEST_SHOWN_S <= entry.t <= end]
        return entries[max(bisect_right(entries, start, key=_time) - 1, 0) :]
