"""A game's log, and its fold into state and verdicts."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, replace

from cardref.engine.events import Buzzed, Correction, Event, Started, Undone
from cardref.engine.rules import Rules
from cardref.engine.verdicts import Standings, Verdict
from cardref.engine.words import sentences, words

MARK_EVERY, KEPT_MARKS = 50, 3  # events between copies of the state, so that a long game costs no more than a short one


@dataclass(frozen=True)
class _Mark:
    events: int  # folded so far
    verdicts: int
    state: Rules


def _is_entry(event: Event) -> bool:
    """A buzz changes nothing, so it makes no screen stale and is not undone."""
    return event.entered and not isinstance(event, Buzzed)


def _not_undone(events: list[Event]) -> list[Event]:
    undone = {event.target for event in events if isinstance(event, Undone)}
    return [event for event in events if event.id not in undone and not isinstance(event, Undone)]


class Log:
    """Events are only ever added. One that is late, or corrects another, has the log folded again from before it."""

    def __init__(self, rules: type[Rules], started: Started, earlier: Iterable[Event] = ()) -> None:
        """`earlier` are the events after the first of a game that is being taken up again."""
        rules.check(started)
        self.events: list[Event] = [started, *earlier]
        self._entries = list(filter(_is_entry, self.events))
        self.state = rules(started)
        self._folded: list[Event] = []
        self._verdicts: list[Verdict] = []
        self._marks: list[_Mark] = []
        self._fold_again()

    @property
    def revision(self) -> int:
        """How many entries people have made. A screen that knows of fewer is stale."""
        return len(self._entries)

    def add(self, event: Event) -> Event:
        """Log an event, and return it with its id."""
        event = replace(event, id=len(self.events))
        self.events.append(event)
        try:
            if isinstance(event, Correction | Undone) or (self._folded and event.start < self._folded[-1].start):
                self._fold_again()
            else:
                self.standing[event.id] = event
                self._fold(event)
        except Exception:  # once stored, an event that cannot be folded would keep the game from ever opening
            self.events.pop()
            self._fold_again()
            raise
        if _is_entry(event):
            self._entries.append(event)
        return event

    def last_entry(self) -> Event | None:
        """What an undo would take back."""
        return next(reversed(_not_undone(self._entries)), None)

    def verdicts(self) -> list[Verdict]:
        """In order of time, ending with the winner if there is one."""
        result = self.state.result()
        ending = [replace(result, id=f"end.{result.kind}")] if result else []
        return sorted(self._verdicts, key=lambda verdict: verdict.t) + ending

    def standings(self, t: float) -> Standings:
        state = self.state
        said = sentences(words("rules.standings", counting=state.counting, scores=state.scores()), *state.notes())
        return Standings(t=t, id="standings", words=said, cards=state.standings(), about=state.approximate)

    def state_before(self, t: float) -> Rules:
        """A copy of the state as it was before the events that start at or after a time."""
        count = bisect_left(self._folded, t, key=lambda event: event.start)
        mark = next((mark for mark in reversed(self._marks) if mark.events <= count), None)
        state = deepcopy(mark.state) if mark else type(self.state)(self.state.started)
        for event in self._folded[mark.events if mark else 0 : count]:
            state.apply(event)
        return state

    def since(self, t: float) -> list[Event]:
        """The events that stand, and start at or after a time."""
        return self._folded[bisect_left(self._folded, t, key=lambda event: event.start) :]

    def _fold(self, event: Event, marking: bool = True) -> None:
        if marking and len(self._folded) % MARK_EVERY == MARK_EVERY - 1:
            self._marks = [*self._marks, _Mark(len(self._folded), len(self._verdicts), deepcopy(self.state))][
                -KEPT_MARKS:
            ]
        self._folded.append(event)
        seen: Counter[str] = Counter()
        for verdict in self.state.apply(event):
            self._verdicts.append(replace(verdict, id=f"{event.id}.{verdict.kind}{'+' * seen[verdict.kind]}"))
            seen[verdict.kind] += 1

    def _fold_again(self) -> None:
        events = _not_undone(self.events[1:])
        corrected: dict[int, Event | None] = {event.id: event for event in events if not isinstance(event, Correction)}
        corrections = [event for event in events if isinstance(event, Correction) and event.target in corrected]
        for one in sorted(corrections, key=lambda one: one.entered):
            corrected[one.target] = one.replacement and replace(one.replacement, id=one.target, entered=one.entered)
        self.standing = {key: event for key, event in corrected.items() if event}  # as corrected, by id
        order = sorted(self.standing.values(), key=lambda one: (one.start, one.id))
        self._marks = [mark for mark in self._marks if order[: mark.events] == self._folded[: mark.events]]
        mark = self._marks.pop() if self._marks else _Mark(0, 0, type(self.state)(self.state.started))
        self.state, self._folded, self._verdicts = mark.state, order[: mark.events], self._verdicts[: mark.verdicts]
        for event in order[mark.events :]:
            self._fold(event, marking=len(self._folded) > len(order) - KEPT_MARKS * MARK_EVERY)
