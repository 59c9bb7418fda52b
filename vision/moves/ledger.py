"""Keeps the log in step with the likeliest account: events are added, changed and withdrawn as evidence comes in."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from cardref.engine.events import Correction, Event, Unexplained
from cardref.engine.log import Log
from cardref.vision.moves.clues import Clue
from cardref.vision.moves.explaining import Explainer, Finding
from cardref.vision.moves.snapshots import Snapshot
from cardref.vision.moves.trails import REMEMBERED_S

OPEN_S, OPEN_EVENTS = 8.0, 5  # a clue is open to second thoughts for so long, and until so many more are logged
CLOSING_STEP_S = 2.0  # clues are closed some at a time, since folding the log takes a while
LONGEST_OPEN_S = REMEMBERED_S / 2  # so that what led up to an open clue is still remembered
EARLIEST_S = 4.0  # by which an event may start before its clue
UNEXPLAINED, SILENCE_S = 4.0, 2.5  # a clue that it costs so much to pass over is put to the players after so long
MOST_REPAIRS = 3

# Gives an event that the rules will ask about, in the place of one that is not sure.
Doubting: TypeAlias = Callable[[Finding, Event], Event]


@dataclass
class _Entry:
    t: float
    meant: Event | None  # what the clue was taken for
    logged: Event | None = None  # that, or the same with its doubts
    id: int | None = None
    is_settled: bool = False  # people have had their say since


class Ledger:
    def __init__(self, log: Log, began: float) -> None:
        self.horizon = began - EARLIEST_S  # clues from before this are closed
        self._log, self._revision = log, log.revision
        self._entries: dict[Hashable, _Entry] = {}
        self._state = Snapshot(log.state_before(self.horizon - EARLIEST_S))
        self._explained: tuple[list[Clue], int] = [], -1  # the last clues, and how long the log then was
        self._findings: list[Finding] = []

    def explain(self, clues: Sequence[Clue], now: float) -> list[Finding]:
        self._close(now)
        clues = [clue for clue in clues if self._is_open(clue)]
        if self._explained != (clues, len(self._log.events)):
            ours = {entry.id for entry in self._entries.values() if self._is_revisable(entry)}
            fixed = [event for event in self._log.since(self.horizon - EARLIEST_S) if event.id not in ours]
            ids = [self._id_of(clue) or len(self._log.events) + number for number, clue in enumerate(clues)]
            earlier = {finding.clue.key: finding.event for finding in self._findings}
            self._findings = Explainer(self._state, fixed, clues, ids).findings(earlier)
            self._explained = clues, len(self._log.events)
        return self._findings

    def is_logged(self, finding: Finding) -> bool:
        entry = self._entries.get(finding.clue.key)
        return entry is not None and entry.meant == finding.event

    def logged_id(self, key: Hashable) -> int | None:
        """Of the event that stands in the log for a clue."""
        entry = self._entries.get(key)
        return entry.id if entry and entry.logged else None

    def write(self, findings: Sequence[Finding], now: float, until: float, doubted: Doubting) -> None:
        """Log the findings, but none that starts at or after `until`."""
        keys = {finding.clue.key for finding in findings}
        for key, entry in self._entries.items():
            if key not in keys and self._is_revisable(entry):
                entry.meant = None
                self._enter(entry, None, now)
        for finding in sorted(findings, key=lambda finding: finding.clue.t):
            clue, event = finding.clue, finding.event
            entry = self._entries.setdefault(clue.key, _Entry(clue.t, None))
            if (event.start if event else clue.t) >= until:
                continue
            entry.t, entry.meant = clue.t, event
            if event and (finding.rival or finding.is_excusable):
                event = doubted(finding, event)
            elif not event and finding.cost >= UNEXPLAINED and _is_worth_asking(clue, now):
                event = _unexplained(clue)
            self._enter(entry, event, now)
        self._explained = self._explained[0], len(self._log.events)

    def _enter(self, entry: _Entry, event: Event | None, now: float) -> None:
        if event == entry.logged:
            return
        entry.logged = event
        if entry.id is not None:
            self._log.add(Correction(t=now, target=entry.id, replacement=event))
        elif event:
            entry.id = self._log.add(event).id

    def _id_of(self, clue: Clue) -> int | None:
        return self._entries[clue.key].id if clue.key in self._entries else None

    def _is_revisable(self, entry: _Entry) -> bool:
        return entry.t >= self.horizon and not entry.is_settled

    def _is_open(self, clue: Clue) -> bool:
        entry = self._entries.get(clue.key)
        return clue.t >= self.horizon and (entry is None or self._is_revisable(entry))

    def _close(self, now: float) -> None:
        """What people have answered stands, and so does what play has long gone on from."""
        has_entry, self._revision = self._log.revision != self._revision, self._log.revision
        logged = [entry for entry in self._entries.values() if entry.logged]
        if has_entry:
            for entry in logged:
                entry.is_settled = True
        latest = sorted(entry.t for entry in logged)[-OPEN_EVENTS:]
        horizon = max(min([now - OPEN_S, *latest[:1]]), now - LONGEST_OPEN_S)
        if has_entry or horizon > self.horizon + CLOSING_STEP_S:
            self.horizon = max(self.horizon, horizon)
            self._state = Snapshot(self._log.state_before(self.horizon - EARLIEST_S))
            self._entries = {key: one for key, one in self._entries.items() if one.t > self.horizon - LONGEST_OPEN_S}


def _unexplained(clue: Clue) -> Unexplained:
    repairs = [option.event for option in sorted(clue.options, key=lambda option: option.cost) if option.event]
    return Unexplained(t=clue.t, repairs=tuple(repairs[:MOST_REPAIRS]))


def _is_worth_asking(clue: Clue, now: float) -> bool:
    return clue.is_ripe and not clue.is_faint and now >= clue.t + SILENCE_S
