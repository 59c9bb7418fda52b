"""Whose side of the table a point is on."""

from typing import TypeAlias

import numpy as np

from cardref.engine.events import Started
from cardref.vision.geometry import Matrix, Points, hour_of, length, project
from cardref.vision.observation import Hand

# For each player, how unlikely it is that they are the one: a negative log of odds, 0 for the likeliest.
Costs: TypeAlias = dict[str, float]

PILE_REACH = 0.075  # of the picture's longer side: what lies this near a pile that people have placed is that player's
SEAT_MARGIN = 0.11  # of the picture's shorter side: about where a player's pile lies from its edge
SPREAD_H = 0.85  # hours by which a player's arm or pile is usually off their seat
MOST_PLACE_COST, MOST_HAND_COST = 7.0, 4.0  # people lean and reach, and an arm can be followed wrongly


def from_likeliest(costs: Costs, most: float = np.inf) -> Costs:
    least = min(costs.values(), default=0)
    return {name: min(cost - least, most) for name, cost in costs.items()}


class Seating:
    def __init__(self, started: Started, size: tuple[int, ...]) -> None:
        self.middle: Points = np.multiply(started.centre, size)
        self.to_plan: Matrix = np.eye(3)  # hours are those of the table seen from overhead
        self.pinned = started.centre != Started.centre  # people have said where the middle is
        self.players = [player.name for player in started.players]
        self._hours = {player.name: player.hour for player in started.players}
        self._size = np.array(size)
        self._pile_reach = PILE_REACH * max(size)
        self._piles = {player.name: np.multiply(player.pile, size) for player in started.players if player.pile}

    def from_middle(self, point: Points) -> Points:
        """The way to a point, seen from overhead."""
        there, middle = project(self.to_plan, [point, self.middle])
        way: Points = there - middle
        return way

    def _costs(self, point: Points, most: float) -> Costs:
        hour = hour_of(self.from_middle(point))
        off = {name: (hour - seat + 6) % 12 - 6 for name, seat in self._hours.items()}
        return from_likeliest({name: (hours / SPREAD_H) ** 2 / 2 for name, hours in off.items()}, most)

    def whose_place(self, point: Points) -> Costs:
        distance, owner = min(
            ((length(point - pile), name) for name, pile in self._piles.items()), default=(np.inf, "")
        )
        if distance < self._pile_reach:
            return dict.fromkeys(self.players, MOST_PLACE_COST) | {owner: 0}
        return self._costs(point, MOST_PLACE_COST)

    def whose_hand(self, hand: Hand) -> Costs:
        return self._costs(hand.origin, MOST_HAND_COST)

    def owner(self, hand: Hand) -> str:
        return likeliest(self.whose_hand(hand))

    def seat_of(self, player: str) -> Points:
        """Where the way to a player comes near the picture's edge."""
        way, margin = self.way_to(player), SEAT_MARGIN * min(self._size)
        room = np.where(way > 0, self._size - self.middle, self.middle) - margin
        seat: Points = self.middle + way / np.max(np.abs(way) / np.maximum(room, margin))
        return seat

    def way_to(self, player: str) -> Points:
        angle = self._hours[player] * np.pi / 6
        there = project(self.to_plan, self.middle) + np.array([np.sin(angle), -np.cos(angle)])
        way: Points = project(np.linalg.inv(self.to_plan), there) - self.middle
        return way / length(way)


def likeliest(costs: Costs) -> str:
    return min(costs, key=lambda name: costs[name])
