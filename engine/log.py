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

CHECKPOINT_EVERY = 50  # events between copies of the state, so that a long game costs no more than a short one
KEPT_CHECKPOINTS = 3  # few corrections go further back, and those have the whole log folded


@dataclass(frozen=True)
class _Checkpoint:
    events: int  # how many had been folded
    verdicts: int  # how many those had brought
    state: Rules


def _is_entry(event: Event) -> bool:
    """A buzz changes nothing, so it makes no screen stale and is not undone."""
    return event.entered and not isinstance(event, Buzzed)


def _not_undone(events: list[Event]) -> list[Event]:
    undone = {event.target for event in events if isinstance(event, Undone)}
    return [event for event in events if event.id not in undone and not isinstance(event, Undone)]


def _as_corrected(events: list[Event]) -> dict[int, Event]:
    """The events that stand, by id."""
    events = _not_undone(events)
    latest: dict[int, Event | None] = {event.id: event for event in events if not isinstance(event, Correction)}
    corrections = [event for event in events if isinstance(event, Correction) and event.target in latest]
    by_camera = [one for one in corrections if not one.entered]
    by_people = [one for one in corrections if one.entered]
    for one in [*by_camera, *by_people]:  # people have the last word
        latest[one.target] = replace(one.replacement, id=one.target, entered=one.entered) if one.replacement else None
    return {key: event for key, event in latest.items() if event}


class Log:
    """Events are only ever added. One that is late, or corrects another, has the log folded again from before it."""

    def __init__(self, rules: type[Rules], started: Started, earlier: Iterable[Event] = ()) -> None:
        """`earlier` are the events after the first of a game that is being taken up again."""
        rules.check(started)
        self.events: list[Event] = [started, *earlier]
        self._entries = list(filter(_is_entry, self.events))
        self.state = rules(started)
        self.standing: dict[int, Event] = {}  # as corrected, by id
        self._folded: list[Event] = []  # the same, in order of their starts
        self._verdicts: list[Verdict] = []
        self._checkpoints: list[_Checkpoint] = []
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
            is_late = bool(self._folded) and event.start < self._folded[-1].start
            if is_late or isinstance(event, Correction | Undone):
                self._fold_again()
            else:
                self.standing[event.id] = event
                self._keep_checkpoint_if_due()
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
        checkpoint = next((one for one in reversed(self._checkpoints) if one.events <= count), None)
        state = deepcopy(checkpoint.state) if checkpoint else self._first_state()
        for event in self._folded[checkpoint.events if checkpoint else 0 : count]:
            state.apply(event)
        return state

    def since(self, t: float) -> list[Event]:
        """The events that stand, and start at or after a time."""
        return self._folded[bisect_left(self._folded, t, key=lambda event: event.start) :]

    def _first_state(self) -> Rules:
        return type(self.state)(self.state.started)

    def _keep_checkpoint_if_due(self) -> None:
        if (len(self._folded) + 1) % CHECKPOINT_EVERY == 0:
            self._checkpoints.append(_Checkpoint(len(self._folded), len(self._verdicts), deepcopy(self.state)))
            self._checkpoints = self._checkpoints[-KEPT_CHECKPOINTS:]

    def _fold(self, event: Event) -> None:
        """Its verdicts get ids such as `7.flip`, with a `+` for each earlier one of the same kind."""
        self._folded.append(event)
        earlier: Counter[str] = Counter()
        for verdict in self.state.apply(event):
            self._verdicts.append(replace(verdict, id=f"{event.id}.{verdict.kind}{'+' * earlier[verdict.kind]}"))
            earlier[verdict.kind] += 1

    def _fold_again(self) -> None:
        """From the latest checkpoint before which nothing has changed."""
        self.standing = _as_corrected(self.events[1:])
        order = sorted(self.standing.values(), key=lambda event: (event.start, event.id))
        self._checkpoints = [one for one in self._checkpoints if order[: one.events] == self._folded[: one.events]]
        checkpoint = self._checkpoints.pop() if self._checkpoints else _Checkpoint(0, 0, self._first_state())
        self.state = checkpoint.state
        self._folded = order[: checkpoint.events]
        self._verdicts = self._verdicts[: checkpoint.verdicts]
        for event in order[checkpoint.events :]:
            if len(order) - len(self._folded) < KEPT_CHECKPOINTS * CHECKPOINT_EVERY:  # an earlier one would be dropped
                self._keep_checkpoint_if_due()
            self._fold(event)
