"""What every watcher has in common."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

import cv2
import numpy as np

from cardref.engine.events import Event
from cardref.engine.rules import Rules
from cardref.engine.verdicts import Verdict
from cardref.vision.finding.cards import Card
from cardref.vision.geometry import Picture, Points, hull, project
from cardref.vision.reading.catalogue import LEARNT_PX, Catalogue
from cardref.vision.reading.memory import CardMemory
from cardref.vision.tracking.arms import Seating
from cardref.vision.tracking.plane import FLAT_TILT
from cardref.vision.tracking.view import TableView

TOO_FLAT = "The view is too flat to be sure whose hand is whose, so I may ask. Raising the camera will help."
KEPT_PICTURES = 60  # a misread card is corrected within a few turns, or not at all
HOLDING = 0.4  # card sizes from a card's middle, within which a hand is on it

R = TypeVar("R", bound=Rules)


class Watcher(ABC, Generic[R]):
    def __init__(self, catalogue: Catalogue, view: TableView, state: R) -> None:
        self.catalogue, self.too_flat = catalogue, False
        self.memory = CardMemory()  # the referee puts its own here
        self._centred = False  # on the table's area
        self.pictures: dict[float, Picture] = {}  # the cards named lately, by the time of their event
        self.seating = Seating(state.started, view.motion.background.shape[1::-1])

    def survey(self, view: TableView) -> None:
        """Take in the table's plane, once it is known."""
        if view.plane is None or view.plane.to_plan is self.seating.to_plan:
            return
        self.seating.to_plan, self.too_flat = view.plane.to_plan, view.plane.tilt >= FLAT_TILT
        if view.plane.area is not None and not (self.seating.pinned or self._centred):
            self._centred = True
            plan = cv2.moments(hull(project(view.plane.to_plan, np.argwhere(view.plane.area)[::7, ::-1])))
            centre = np.array([plan["m10"], plan["m01"]]) / plan["m00"]
            self.seating.middle = project(np.linalg.inv(view.plane.to_plan), centre)

    def keep_picture(self, t: float, card: Card) -> None:
        self.pictures = dict([*self.pictures.items(), (t, card.flat(LEARNT_PX))][-KEPT_PICTURES:])

    @abstractmethod
    def watch(self, view: TableView, state: R) -> Iterator[Event]:
        """What this frame shows to have happened. `state` is only read."""

    def hindrance(self, state: R) -> str | None:
        """What it knows that it cannot judge, for the screens."""
        return TOO_FLAT if self.too_flat else None

    def corrected(self, event: Event) -> Event:
        """People have entered this in the place of what was seen. Returns it with whatever follows from their word."""
        return event

    def totem(self) -> tuple[Points, float] | None:
        """The middle and radius of the thing to grab, in the small frame."""
        return None

    def exhibit(self, verdict: Verdict) -> Picture | None:
        """The picture that goes with a verdict that has an `exhibit`."""
        return None

    def hands_at(self, view: TableView, places: Sequence[Points], size: float, start: float, end: float) -> list[str]:
        """Whose hands were on cards of this size at these places between two times, the longest there first."""
        touches = [
            self.seating.nearest(arm.entry)
            for moment in view.motion.between(start, end)
            for arm in moment.arms
            if any(
                arm.gap_to(place, moment.changed) < HOLDING * size and not arm.passes_over(place, 2 * size)
                for place in places
            )
        ]
        counts = Counter(touches).most_common()
        return [name for name, count in counts if 2 * count >= counts[0][1]]
