"""Places where a card was sought in vain, so that the detector is not asked the same thing over and over."""

from dataclasses import dataclass

from cardref.vision.finding.outline import Outline
from cardref.vision.tracking.history import STILL
from cardref.vision.tracking.looks import Look, Patch

TAKEN_IN = 0.7  # share of a place that an earlier one must take in, to count for it


@dataclass(frozen=True)
class Miss:
    t: float
    place: Outline
    patch: Patch  # how it looked
    was_hindered: bool  # something like a card was there, but not ready to be read


class Misses:
    def __init__(self, kept_s: float) -> None:
        self._kept_s = kept_s
        self._misses: list[Miss] = []

    def add(self, place: Outline, look: Look, was_hindered: bool = False) -> None:
        self._misses = [*self._recent(look), Miss(look.t, place, look.patch(place), was_hindered)]

    def at(self, place: Outline, look: Look) -> list[Miss]:
        """The oldest first, or none if the place has changed since the last."""
        earlier = [miss for miss in self._recent(look) if place.share_within(miss.place) > TAKEN_IN]
        if earlier and (look.patch(earlier[-1].place).likeness(earlier[-1].patch) or 1) > STILL:
            return earlier
        return []

    def _recent(self, look: Look) -> list[Miss]:
        return [miss for miss in self._misses if miss.t > look.t - self._kept_s]
