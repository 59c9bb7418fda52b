"""What people's corrections teach: how a card looked when the camera misread it.

The lessons follow the corrections that stand, so one that is changed, deleted or undone leaves nothing in the deck.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

from cardref.datasets.deck import Deck
from cardref.engine.errors import InputError
from cardref.engine.events import Correction
from cardref.engine.facts import CardFacts
from cardref.engine.log import Log
from cardref.service.shelf import edited
from cardref.service.store.games import Saved
from cardref.service.table.game_deck import card_now, file_of
from cardref.vision.geometry import Picture
from cardref.vision.reading.catalogue import Catalogue


@dataclass
class _Lesson:
    picture: Picture
    name: str | None = None  # the card that it is taught as just now


class Lessons:
    def __init__(self, log: Log, catalogue: Catalogue, deck: Deck, saved: Saved) -> None:
        self._log, self._catalogue, self._deck, self._saved = log, catalogue, deck, saved
        self._lessons: dict[int, _Lesson] = {}  # by the id of the event that was corrected
        listed = {file_of(deck, view): view for views in deck.views.values() for view in views}
        for event, file in saved.views.items():  # of a game that is being taken up again
            if file in listed and (name := self._true_name(event)):
                self._lessons[event] = _Lesson(listed[file](), name)
                catalogue.add_view(name, self._lessons[event].picture)

    def note(self, event: int, picture: Picture) -> None:
        """Keep the camera's picture of an event's card, which people are correcting."""
        self._lessons.setdefault(event, _Lesson(picture))

    def follow_log(self) -> None:
        """Teach and unteach, until the game and the deck have just what the standing corrections say."""
        for event, lesson in self._lessons.items():
            name = self._true_name(event)
            if name == lesson.name:
                continue
            lesson.name = name
            self._catalogue.drop_view(lesson.picture)
            if name:
                self._catalogue.add_view(name, lesson.picture)
            with suppress(InputError):  # the game does not wait on a deck that is built in, deleted or on a full disk
                self._keep(event, lesson)

    def _true_name(self, event: int) -> str | None:
        """The card that people say an event showed, unless the camera was sure of that already."""
        standing, seen = self._log.standing.get(event), self._log.events[event]
        for later in self._log.events[event:]:
            if isinstance(later, Correction) and later.target == event and not later.entered:
                seen = later.replacement or seen
        name: str | None = getattr(standing, "card", None)
        was_read_right = name == getattr(seen, "card", None) and getattr(seen, "sure", True)
        return name if standing and standing.entered and not was_read_right else None

    def _keep(self, event: int, lesson: _Lesson) -> None:
        """Put a lesson's picture under its card in the deck's folder, and under no other."""
        earlier = self._saved.views.get(event)

        def card_in(deck: Deck) -> CardFacts | None:
            return card_now(deck, lesson.name, self._saved.files) if lesson.name else None

        def taught(deck: Deck) -> Deck:
            views = {name: [one for one in old if file_of(deck, one) != earlier] for name, old in deck.views.items()}
            if card := card_in(deck):
                views.setdefault(card.name, []).append(lesson.picture.copy)
            return replace(deck, views=views)

        deck = edited(self._deck, taught)
        self._saved.views.pop(event, None)
        if (card := card_in(deck)) and (file := file_of(deck, deck.views[card.name][-1])):
            self._saved.views[event] = file
