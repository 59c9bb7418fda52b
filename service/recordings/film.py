"""What was seen of a recording, kept so that it can be judged again in another way without being seen again."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from cardref.datasets.deck import Deck
from cardref.engine.events import Started
from cardref.service.referee import Referee
from cardref.vision.observation import Change, Observation
from cardref.vision.reading.reader import Reader

OPENING_CARDS = 60  # laid or uncovered, by which it is plain what is being played: a minute or two


@dataclass(frozen=True)
class _Sighting:
    seen: Observation
    blind_s: float


def _is_new_face(change: Change) -> bool:
    card = change.after
    if card is None or not (card.face_up and card.sure):
        return False
    return change.before is None or change.before.id != card.id


class Film:
    def __init__(self, reader: Reader, deck: Deck) -> None:
        self._reader, self._deck = reader, deck
        self._sightings: list[_Sighting] = []
        self.new_cards = 0  # that have come face up since the table was first seen

    def add(self, seen: Observation, blind_s: float) -> None:
        self._sightings.append(_Sighting(seen, blind_s))
        self.new_cards += len([change for change in seen.changes if change.t > seen.began and _is_new_face(change)])

    @property
    def observations(self) -> list[Observation]:
        return [sighting.seen for sighting in self._sightings]

    @property
    def has_whole_opening(self) -> bool:
        return self.new_cards >= OPENING_CARDS

    def opening(self, cards: int = OPENING_CARDS) -> Self:
        """As far as so many new cards."""
        opening = type(self)(self._reader, self._deck)
        for sighting in self._sightings:
            if opening.new_cards >= cards:
                break
            opening.add(sighting.seen, sighting.blind_s)
        return opening

    def judged(self, started: Started) -> Referee:
        referee = Referee(started, self._deck, reader=self._reader)
        for sighting in self._sightings:
            referee.follow(sighting.seen, sighting.blind_s)
        return referee

    def followed(self, started: Started) -> Iterator[tuple[Referee, Observation]]:
        """One referee, after each observation in turn."""
        referee = Referee(started, self._deck, reader=self._reader)
        for sighting in self._sightings:
            referee.follow(sighting.seen, sighting.blind_s)
            yield referee, sighting.seen
