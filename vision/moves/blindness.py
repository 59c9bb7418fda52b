"""Notices that people are playing with cards that the camera does not find."""

from cardref.engine.events import Interrupted
from cardref.engine.rules import LONG_BLINDNESS_S
from cardref.vision.geometry import length
from cardref.vision.moves.places import Places
from cardref.vision.moves.seating import Seating
from cardref.vision.moves.trails import Stop

LONG_ARM = 3.5  # of a hand's own reach; one that rests at the table's edge shows less of its arm
READING_S = 1.5  # after a hand has stopped, by which a card that it laid there has been read
PLAYING_REACHES, PLAYING_PEOPLE = 5, 2  # fewer may be someone who is clearing the table


class Blindness:
    """While the cards that play needs are not in sight, it counts the reaches for places where nothing is seen."""

    def __init__(self, places: Places, seating: Seating) -> None:
        self._places, self._seating = places, seating
        self._counted_from = places.trails.latest.t
        self.is_missing_play = False

    def update(self, are_cards_in_sight: bool) -> Interrupted | None:
        """Returns an event each time that enough has gone unseen to put the counts in doubt."""
        now = self._places.trails.latest.t
        if are_cards_in_sight:
            self._counted_from, self.is_missing_play = now, False
        if now <= self._counted_from + LONG_BLINDNESS_S:
            return None
        stops = list(filter(self._is_for_nothing, self._places.trails.reaches(self._counted_from, now - READING_S)))
        if len(stops) < PLAYING_REACHES or len({self._seating.owner(stop.hand) for stop in stops}) < PLAYING_PEOPLE:
            return None
        seconds, self._counted_from, self.is_missing_play = now - self._counted_from, now, True
        return Interrupted(t=now, seconds=seconds)

    def _is_for_nothing(self, stop: Stop) -> bool:
        totem = self._places.trails.latest.totem
        if totem and length(stop.grip - totem.home) < totem.length:
            return False
        is_far = length(stop.grip - stop.hand.entry) > LONG_ARM * stop.hand.reach
        return is_far and not any(stop.is_at(place.card) for place in self._places.all)
