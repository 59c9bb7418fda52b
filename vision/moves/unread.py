"""Notices something like a card that a hand has put down, and that stays unread."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cardref.vision.geometry import Points, area, length
from cardref.vision.moves.places import Place
from cardref.vision.moves.seating import Costs
from cardref.vision.moves.trails import Trails
from cardref.vision.observation import Observation

KEPT_FIXTURES = 20
UNREAD_S = 2.0  # in plain view, by which any card that can be read has been
PUT_DOWN_S = 1.0  # before it first showed, in which the hand that brought it stopped there
ARMS_LENGTH = 3.0  # sizes of a thing, within which a moving hand may be about to put it down
CARD_SIZED = 0.6, 1.5  # of the table's usual card


@dataclass(eq=False)
class Spot:
    t: float
    centre: Points
    size: float
    hands: Costs
    free_since: float  # of people


class Unread:
    def __init__(self, trails: Trails) -> None:
        self._trails = trails
        self._spots: list[Spot] = []
        self._fixtures: deque[Points] = deque(maxlen=KEPT_FIXTURES)  # where something showed that no hand had brought

    def update(self, seen: Observation) -> None:
        self._spots = [spot for spot in self._spots if seen.hides(spot.centre)]
        for spot in self._spots:
            if seen.t < spot.free_since + UNREAD_S and seen.is_under_a_person(spot.centre):
                spot.free_since = seen.t
        for outline in seen.unread:
            centre, size = outline.mean(axis=0), np.sqrt(area(outline))
            if any(length(at - centre) < size for at in (*self._fixtures, *(spot.centre for spot in self._spots))):
                continue
            if hands := self._trails.put_down(centre, size, PUT_DOWN_S):
                self._spots.append(Spot(seen.t, centre, size, hands, seen.t))
            elif not seen.moving or not any(length(hand.centre - centre) < ARMS_LENGTH * size for hand in seen.hands):
                self._fixtures.append(centre)

    def laid(self, places: Sequence[Place]) -> list[Spot]:
        cards = [place.top for place in places if place.top]
        usual = np.median([place.card.outline.size for place in places]) if places else None

        def is_new_card(spot: Spot) -> bool:
            is_card_sized = usual is None or CARD_SIZED[0] < spot.size / usual < CARD_SIZED[1]
            return is_card_sized and all(length(card.centre - spot.centre) > card.outline.size for card in cards)

        now = self._trails.latest.t
        return [spot for spot in self._spots if now >= spot.free_since + UNREAD_S and is_new_card(spot)]
