"""What every watcher has in common."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from cardref.engine.events import Event
from cardref.engine.rules import Rules
from cardref.engine.verdicts import Verdict
from cardref.vision.geometry import Picture, Points
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.reading.reader import Reader
from cardref.vision.tracking.plane import FLAT_TILT
from cardref.vision.watchers.seating import Seating

TOO_FLAT = "The view is too flat to be sure whose hand is whose, so I may ask. Raising the camera will help."
KEPT_PICTURES = 60  # a misread card is corrected within a few turns, or not at all
HISTORY_S = 5.0

R = TypeVar("R", bound=Rules)


class Watcher(ABC, Generic[R]):
    def __init__(self, reader: Reader, first: Observation, state: R) -> None:
        self.reader, self.seating = reader, Seating(state.started, first.size)
        self.pictures: dict[float, Picture] = {}  # the cards named lately, by the time of their event
        self._history = deque([first])

    def see(self, seen: Observation, state: R) -> list[Event]:
        """What an observation shows to have happened. `state` is only read."""
        if seen is not self._history[-1]:
            self._history.append(seen)
        while self._history[0].t < seen.t - HISTORY_S:
            self._history.popleft()
        self.seating.to_plan = seen.to_plan
        return list(self.watch(seen, state))

    @abstractmethod
    def watch(self, seen: Observation, state: R) -> Iterator[Event]: ...

    @property
    def latest(self) -> Observation:
        return self._history[-1]

    @property
    def too_flat(self) -> bool:
        return bool(self.latest.tilt >= FLAT_TILT)

    def between(self, start: float, end: float) -> list[Observation]:
        return [seen for seen in self._history if start <= seen.t <= end]

    def keep_picture(self, t: float, card: RestingCard) -> None:
        if (flat := self.reader.flat(card)) is not None:
            self.pictures = dict([*self.pictures.items(), (t, flat)][-KEPT_PICTURES:])

    def hindrance(self, state: R) -> str | None:
        """What it knows that it cannot judge, for the screens."""
        return TOO_FLAT if self.too_flat else None

    def corrected(self, event: Event) -> Event:
        """People have entered this in the place of what was seen. Returns it with whatever follows from their word."""
        return event

    def exhibit(self, verdict: Verdict) -> Picture | None:
        """The picture that goes with a verdict that has an `exhibit`."""
        return None

    def hands_at(self, places: Sequence[Points], size: float, start: float, end: float) -> list[str]:
        """Whose hands were on cards of this size at these places between two times, the longest there first."""
        touches = [
            self.seating.owner(hand)
            for seen in self.between(start, end)
            for hand in seen.hands
            if any(hand.is_on(place, size) for place in places)
        ]
        counts = Counter(touches).most_common()
        return [name for name, count in counts if 2 * count >= counts[0][1]]
