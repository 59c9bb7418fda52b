"""What the referee has seen of the table at one frame, with no pixels in it.

Positions are on the table: in a small copy of the picture, as it was before the camera moved.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import Matrix, Points, contains, distance_to_line, length, project

SAME_PLACE = 0.6  # cards whose middles are this near, in card sizes, are on one pile
HAND_WIDTH = 0.5  # from a hand's axis to its side, over its reach
FINGERTIPS = 0.25  # of its reach
_PROBES = np.mgrid[-1:2, -1:2].reshape(2, -1).T * 0.6  # on a card that spans -1 to 1


@dataclass(frozen=True)
class Reading:
    name: str | None
    sure: bool


@dataclass(frozen=True, eq=False)
class RestingCard:
    """One reading of a card that lies on top of its place."""

    id: int  # the same while it is hidden, nudged or read again
    outline: Outline
    landed: float  # when it came to lie exactly here
    face_up: bool
    sure: bool  # that it is a card
    reading: Reading  # which of the deck's faces it is
    shows_back: bool  # the deck's, or what the detector takes for one
    design: int | None  # of a card full of symbols: two views of one card have the same

    @property
    def centre(self) -> Points:
        return self.outline.centre

    @property
    def has_symbols(self) -> bool:
        return self.design is not None

    @property
    def is_plain(self) -> bool:
        """Whether it is surely a card, and known by its name, its symbols or its back."""
        return self.reading.sure or (self.sure and (self.has_symbols or self.shows_back))

    def is_at(self, point: Points) -> bool:
        return length(self.centre - point) < SAME_PLACE * self.outline.size

    def looks_like(self, other: "RestingCard") -> bool:
        return self.has_symbols and self.design == other.design

    def is_unmoved(self, earlier: "RestingCard | None") -> bool:
        """Whether this is only another reading of a card that has not been shifted."""
        return earlier is not None and (earlier.id, earlier.landed) == (self.id, self.landed)


@dataclass(frozen=True)
class Change:
    """What a place showed and what it shows now; None is the bare table."""

    t: float
    before: RestingCard | None
    after: RestingCard | None


@dataclass(frozen=True, eq=False)
class Hand:
    id: int
    centre: Points
    tip: Points  # of the fingers
    entry: Points  # where its arm leaves the picture or joins its body
    origin: Points  # the mean of that over its whole track, which says whose it is

    @cached_property
    def reach(self) -> float:
        return length(self.tip - self.centre)

    def is_on(self, place: Points, size: float) -> bool:
        """Whether it holds or touches a card of this size. Its fingertips are often too thin to be seen."""
        return self.gap_to(place) < size / 2 + FINGERTIPS * self.reach

    def gap_to(self, point: Points) -> float:
        """How far a point is from the hand itself, the arm aside."""
        half = (self.tip - self.centre) * (1 - HAND_WIDTH)
        return max(distance_to_line(point, self.centre - half, self.centre + half) - HAND_WIDTH * self.reach, 0)


@dataclass(frozen=True, eq=False)
class Totem:
    """The thing to grab."""

    home: Points  # where it belongs
    footprint: Points  # its outline where it last rested
    centre: Points  # of that
    length: float
    tip: Points | None  # the end away from the stalk, if it has one
    at: Points | None  # where what shows of it is now
    stirred: float | None  # when it left its footprint; None while it rests there


@dataclass(frozen=True, eq=False)
class Observation:
    t: float
    began: float  # when this table was first seen
    size: tuple[int, int]
    to_frame: Matrix  # from the table to this frame's own pixels
    tilt: float  # of the camera from overhead, in radians
    to_plan: Matrix  # from the table to the table seen from overhead
    cards: tuple[RestingCard, ...]
    changes: tuple[Change, ...]  # since the last observation
    hands: tuple[Hand, ...]
    people: tuple[Points, ...]  # outlines
    unread: tuple[Points, ...]  # outlines of places where a card is moving, or has yet to be read
    totem: Totem | None
    moving: bool  # anything at all

    @property
    def is_first(self) -> bool:
        return self.t == self.began

    def is_under_a_person(self, point: Points) -> bool:
        return any(contains(outline, point) for outline in self.people)

    def hides(self, point: Points) -> bool:
        """Whether what lies at a point is not known just now."""
        return any(contains(outline, point) for outline in (*self.people, *self.unread))

    def hidden(self, card: RestingCard) -> float:
        """The share of a card's place that it hides."""
        if not (self.people or self.unread):
            return 0
        return float(np.mean([self.hides(point) for point in project(card.outline.matrix, _PROBES)]))
