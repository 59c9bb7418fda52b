"""What `watch` tells of each frame, in the camera's own pixels."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from cardref.engine.events import Point
from cardref.service.referee import models
from cardref.vision.capture.sources import Frame
from cardref.vision.geometry import Points, contains, corners, hour_of, pixel, project
from cardref.vision.observation import Observation
from cardref.vision.tracking.sight import Sight


@dataclass(frozen=True)
class WatchedCard:
    id: int
    face_up: bool
    outline: list[Point]


@dataclass(frozen=True)
class WatchedHand:
    id: int
    point: Point
    hour: float  # at which its arm leaves the picture or joins its body, seen from the picture's middle


@dataclass(frozen=True)
class Watched:
    t: float
    cards: list[WatchedCard]
    hands: list[WatchedHand]
    totem: Point | None = None
    covered: bool = False  # the table cannot be seen

    def as_json(self) -> dict[str, Any]:
        hands = [{"id": hand.id, "point": hand.point, "from": hand.hour} for hand in self.hands]
        line = {"t": round(self.t, 3), "cards": list(map(asdict, self.cards)), "hands": hands, "totem": self.totem}
        return line | {"covered": True} if self.covered else line


def watched(seen: Observation, size: tuple[int, ...]) -> Watched:
    """For a frame of this width and height. Cards that the camera has turned from are left out."""

    def in_frame(points: Points) -> Points:
        return project(seen.to_frame, points)

    cards = [
        WatchedCard(card.id, card.face_up, [pixel(point) for point in in_frame(card.outline.polygon)])
        for card in seen.cards
        if contains(corners(*size), in_frame(card.centre))
    ]
    middle = np.divide(size, 2)
    hands = []
    for hand in seen.hands:
        hour = round(hour_of(in_frame(hand.entry) - middle), 1)
        hands.append(WatchedHand(hand.id, pixel(in_frame(hand.centre)), 12 if hour == 0 else hour))
    at = seen.totem.at if seen.totem else None
    return Watched(seen.t, cards, hands, None if at is None else pixel(in_frame(at)))


def watched_frames(frames: Iterable[Frame]) -> Iterator[tuple[Frame, Observation | None, Watched]]:
    sight = Sight(models())
    for frame in frames:
        seen = sight.update(frame)
        height, width = frame.picture.shape[:2]
        line = watched(seen, (width, height)) if seen else Watched(frame.t, [], [], covered=True)
        yield frame, seen, line
