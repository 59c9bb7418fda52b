"""Whose side of the table a point is on."""

import numpy as np

from cardref.engine.events import Started
from cardref.vision.geometry import Matrix, Points, hour_of, length, project
from cardref.vision.observation import Hand

PILE_REACH = 0.075  # of the picture's longer side: what lies this near a pile that people have placed is that player's


class Seating:
    def __init__(self, started: Started, size: tuple[int, ...]) -> None:
        self.middle: Points = np.multiply(started.centre, size)
        self.to_plan: Matrix = np.eye(3)  # hours are those of the table seen from overhead
        self.pinned = started.centre != Started.centre  # people have said where the middle is
        self._hours = {player.name: player.hour for player in started.players}
        self._pile_reach = PILE_REACH * max(size)
        self._piles = {player.name: np.multiply(player.pile, size) for player in started.players if player.pile}

    def hours_from(self, point: Points) -> dict[str, float]:
        """How far round the clock a point lies from each seat."""
        away = self._hours_off(point)
        placed = [(length(point - pile), name) for name, pile in self._piles.items()]
        if placed and min(placed)[0] < self._pile_reach:
            return {name: hours + 1 for name, hours in away.items()} | {min(placed)[1]: 0}
        return away

    def _hours_off(self, point: Points) -> dict[str, float]:
        hour = hour_of(project(self.to_plan, point) - project(self.to_plan, self.middle))
        return {name: abs((hour - seat + 6) % 12 - 6) for name, seat in self._hours.items()}

    def owner(self, hand: Hand) -> str:
        away = self._hours_off(hand.origin)
        return min(away, key=lambda name: away[name])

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
