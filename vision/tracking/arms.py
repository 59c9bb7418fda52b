"""Arms, and whose they are. An arm is a changed region that reaches the picture's edge; no skin colour is needed."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cardref.engine.events import Started
from cardref.vision.geometry import Mask, Matrix, Points, length, project

PILE_REACH_PX = 24  # in the small frame: what lies this near a pile that people have placed is that player's
MIN_ARM_PX, MIN_ENTRY_PX = 40, 5  # in the small frame


@dataclass(frozen=True, eq=False)
class Arm:
    entry: Points  # where it crosses the edge, in the small frame
    edge: Points  # the outline of its region
    alone: bool  # no other arm has merged into that region

    @cached_property
    def tip(self) -> Points:
        tip: Points = self.edge[np.linalg.norm(self.edge - self.entry, axis=1).argmax()]
        return tip

    def passes_over(self, point: Points, size: float) -> bool:
        """Whether it lies across a thing of this size, and reaches well beyond it."""
        if not self.alone:
            return False
        along = (
            complex(*(point - self.entry)) / complex(*(self.tip - self.entry + 1e-6)) * length(self.tip - self.entry)
        )
        return abs(along.imag) < 0.5 * size and 0 < along.real < length(self.tip - self.entry) - 1.2 * size

    def gap_to(self, point: Points, changed: Mask) -> float:
        """How far short of a point it stops. Where arms have merged, each is followed straight in from its entry."""
        if self.alone:
            return max(-cv2.pointPolygonTest(self.edge, (float(point[0]), float(point[1])), True), 0)
        steps = np.linspace(self.entry, point, max(int(length(point - self.entry)), 2))
        across = (steps[1] - steps[0])[::-1] * (3, -3)
        x, y = np.rint(steps[:, None] + across * np.array([[-1], [0], [1]])).astype(int).T
        off = ~changed[y.clip(0, len(changed) - 1), x.clip(0, changed.shape[1] - 1)].any(axis=0)
        breaks = np.flatnonzero(off[:-2] & off[1:-1] & off[2:])
        return float(len(steps) - breaks[0]) if len(breaks) else 0


def find_arms(region: Mask, rim: Mask, origin: tuple[int, int]) -> list[Arm]:
    """The arms in one changed region, given with the picture's rim in a window whose corner is `origin`."""
    _, _, sizes, entries = cv2.connectedComponentsWithStats(cv2.bitwise_and(region, rim))
    entries = entries[1:][sizes[1:, cv2.CC_STAT_AREA] >= MIN_ENTRY_PX]
    if not len(entries) or np.count_nonzero(region) < MIN_ARM_PX:
        return []
    contours, _ = cv2.findContours(region, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=origin)
    edge = max(contours, key=len).reshape(-1, 2)
    return [Arm(entry + origin, edge, len(entries) == 1) for entry in entries]


class Seating:
    def __init__(self, started: Started, size: tuple[int, ...]) -> None:
        self.middle: Points = np.multiply(started.centre, size)
        self.to_plan: Matrix = np.eye(3)  # hours are those of the table seen from overhead
        self.pinned = started.centre != Started.centre  # people have said where the middle is
        self._hours = {player.name: player.hour for player in started.players}
        self._piles = {player.name: np.multiply(player.pile, size) for player in started.players if player.pile}

    def hours_from(self, point: Points) -> dict[str, float]:
        """How far round the clock a point lies from each seat."""
        x, y = project(self.to_plan, point) - project(self.to_plan, self.middle)
        hour = np.arctan2(x, -y) * 6 / np.pi
        away = {name: float(abs((hour - seat + 6) % 12 - 6)) for name, seat in self._hours.items()}
        placed = [(length(point - pile), name) for name, pile in self._piles.items()]
        if placed and min(placed)[0] < PILE_REACH_PX:
            return {name: (hours + 1) * (name != min(placed)[1]) for name, hours in away.items()}
        return away

    def way_to(self, player: str) -> Points:
        angle = self._hours[player] * np.pi / 6
        there = project(self.to_plan, self.middle) + np.array([np.sin(angle), -np.cos(angle)])
        way: Points = project(np.linalg.inv(self.to_plan), there) - self.middle
        return way / length(way)

    def nearest(self, point: Points) -> str:
        away = self.hours_from(point)
        return min(away, key=lambda name: away[name])

    def is_plain(self, point: Points) -> bool:
        """Whether a point is at least twice as near one seat as any other."""
        first, second, *_ = sorted(self.hours_from(point).values())
        return 2 * first <= second
