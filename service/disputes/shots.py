"""One frame of the replay, with what the referee saw in it."""

from dataclasses import dataclass
from io import BytesIO
from itertools import count
from typing import Any

from cardref.vision.capture.sources import read_photo
from cardref.vision.geometry import Picture, project
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.watchers.party.flips import DISCARDS
from cardref.vision.watchers.watcher import Watcher

Box = tuple[int, int, int, int]  # left, top, right, bottom, in the camera's picture
next_number = count().__next__  # of a shot


@dataclass(frozen=True)
class ShownCard:
    box: Box
    name: str | None
    face_up: bool
    seat: int | None = None  # of the player on whose discards it lies


@dataclass(frozen=True)
class ShownChange:
    """A card came to a place or left it. That is seen a little after it happens, so `t` is before its frame's."""

    t: float
    card: ShownCard
    has_come: bool


@dataclass(frozen=True)
class ShotNotes:
    """All of a shot but its picture."""

    number: int
    t: float
    box: Box
    marks: dict[str, Any]  # what the referee saw in this very frame, in the camera's pixels
    cards: tuple[ShownCard, ...] = ()
    changes: tuple[ShownChange, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Shot(ShotNotes):
    jpeg: bytes

    def picture(self) -> Picture:
        return read_photo(BytesIO(self.jpeg))

    def notes(self) -> ShotNotes:
        return ShotNotes(self.number, self.t, self.box, self.marks, self.cards, self.changes)


def shown_cards(seen: Observation, watcher: Watcher[Any] | None) -> tuple[ShownCard, ...]:
    return tuple(_shown(card, seen, _seat_of(card, watcher) if watcher else None) for card in seen.cards)


def _seat_of(card: RestingCard, watcher: Watcher[Any]) -> int | None:
    owner = next((place.owner for place in watcher.places.of(DISCARDS) if card.is_at(place.centre)), None)
    return None if owner is None else watcher.seating.players.index(owner)


def shown_changes(seen: Observation) -> tuple[ShownChange, ...]:
    shown = []
    for change in seen.changes:
        if change.after and not change.after.is_unmoved(change.before):
            shown.append(ShownChange(change.t, _shown(change.after, seen), has_come=True))
        elif change.before and not change.after:
            shown.append(ShownChange(change.t, _shown(change.before, seen), has_come=False))
    return tuple(shown)


def _shown(card: RestingCard, seen: Observation, seat: int | None = None) -> ShownCard:
    corners = project(seen.to_frame, card.outline.polygon)
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    return ShownCard((int(left), int(top), int(right), int(bottom)), card.reading.name, card.face_up, seat)
