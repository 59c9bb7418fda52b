"""A game's log, and its fold into state and verdicts."""

from collections import Counter
from dataclasses import replace

from cardref.engine.events import Correction, Event, Started
from cardref.engine.rules import Rules
from cardref.engine.verdicts import Standings, Verdict


class Log:
    """Events are only ever added. One that is late, or corrects another, has the whole log folded again."""

    def __init__(self, rules: type[Rules], started: Started) -> None:
        rules.check(started)
        self.events: list[Event] = [started]
        self.state = rules(started)
        self._verdicts: list[Verdict] = []
        self._latest = started.start

    def add(self, event: Event) -> Event:
        """Log an event, and return it with its id."""
        event = replace(event, id=len(self.events))
        self.events.append(event)
        if isinstance(event, Correction) or event.start < self._latest:
            self.state, self._verdicts = type(self.state)(self.state.started), []
            for standing in sorted(self._corrected(), key=lambda one: (one.start, one.id)):
                self._fold(standing)
        else:
            self._fold(event)
        return event

    def verdicts(self) -> list[Verdict]:
        """In order of time, ending with the winner if there is one."""
        result = self.state.result()
        return sorted(self._verdicts, key=lambda verdict: verdict.t) + (
            [replace(result, id=f"end.{result.kind}")] if result else []
        )

    def standings(self, t: float) -> Standings:
        text = f"{self.state.counting.capitalize()}: {self.state}."
        return Standings(
            t=t,
            id="standings",
            text=" ".join([text, *self.state.notes()]),
            cards=self.state.standings(),
            about=self.state.about,
        )

    def _fold(self, event: Event) -> None:
        self._latest = event.start
        seen: Counter[str] = Counter()
        for verdict in self.state.apply(event):
            self._verdicts.append(replace(verdict, id=f"{event.id}.{verdict.kind}{'+' * seen[verdict.kind]}"))
            seen[verdict.kind] += 1

    def _corrected(self) -> list[Event]:
        standing: dict[int, Event | None] = {
            event.id: event for event in self.events[1:] if not isinstance(event, Correction)
        }
        corrections = [event for event in self.events if isinstance(event, Correction)]
        for correction in sorted(corrections, key=lambda one: not one.by_camera):
            standing[correction.target] = correction.replacement and replace(
                correction.replacement, id=correction.target
            )
        return [event for event in standing.values() if event]
