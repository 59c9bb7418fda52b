"""Watches Emoji Party: the race for the totem, beside what the piles show."""

from collections.abc import Iterator

import numpy as np

from cardref.engine.events import Correction, Event
from cardref.engine.party.events import Grabbed, PutBack
from cardref.engine.party.rules import EmojiParty
from cardref.vision.geometry import Points
from cardref.vision.reading.catalogue import Catalogue
from cardref.vision.tracking.grabs import Grabs, Lift
from cardref.vision.tracking.motion import alike
from cardref.vision.tracking.totem import Totem
from cardref.vision.tracking.view import Lying, TableView
from cardref.vision.watchers.party_piles import FLIGHT_S, FOUL_WAIT_S, PartyPiles, Race
from cardref.vision.watchers.watcher import Watcher

QUICKEST_GRAB_S = 0.8  # to carry the totem off, put it back just as it lay, and let go
REACHING_S = 0.5  # before a grab, in which the grabbing arm may have hidden a pile
PLAYED_ON_S = 1.5  # a flip so long after discards were picked up shows that they have been put under
SEARCH_S = 0.5  # between searches for the totem
NO_TOTEM = "I cannot find the eggplant, so I cannot judge grabs. Put it in the middle, on a colour unlike its own."


class EmojiPartyWatcher(Watcher[EmojiParty]):
    def __init__(self, catalogue: Catalogue, view: TableView, state: EmojiParty) -> None:
        super().__init__(catalogue, view, state)
        self._race = Race()
        self._piles = PartyPiles(self, view, state.players, self._race)
        self._searched = -np.inf

    def totem(self) -> tuple[Points, float] | None:
        grabs = self._race.grabs
        return (grabs.where, grabs.totem.length / 2) if grabs and grabs.where is not None else None

    def hindrance(self, state: EmojiParty) -> str | None:
        lost = not (self._race.grabs or state.plays("stampede")) and self._piles.flipped > -np.inf
        return NO_TOTEM if lost else super().hindrance(state)

    def corrected(self, event: Event) -> Event:
        return self._piles.corrected(event)

    def watch(self, view: TableView, state: EmojiParty) -> Iterator[Event]:
        race, news = self._race, list(self._piles.watch(view, state))
        if race.grabs and not view.motion.steadier.in_view[race.grabs.totem.pixels].any():
            race.grabs = race.foul = None  # it was found before the table's edge was, and lies beyond
        if race.grabs:
            was_away, lift = race.away, race.grabs.update(view.motion)
            race.foul = lift or race.foul
            news += self._piles.collections(lift.t - REACHING_S) if lift else []
            if race.foul and not news:  # the state has yet to hear of those
                news += self._judge(view, race.foul, state)
            if was_away and not race.away:
                news += self._back(view, race.grabs.never_left, state)
        elif not state.plays("stampede"):
            self._search(view)
        yield from news

    def _back(self, view: TableView, never_left: bool, state: EmojiParty) -> Iterator[Event]:
        if never_left and self._race.foul:
            self._race.foul = None
        elif never_left and state.last_grab and view.t < state.last_grab.t + QUICKEST_GRAB_S:
            yield Correction(t=view.t, target=state.last_grab.id, replacement=None)
        else:
            self._race.put_back = view.t
            yield PutBack(t=view.t)

    def _search(self, view: TableView) -> None:
        if view.cards and view.t > self._searched + SEARCH_S:
            self._searched = view.t
            cards = [card for card in view.cards if not self._may_be_totem(view, card)] or view.cards
            size = float(np.median([card.outline.size for card in cards]))
            taken = np.maximum.reduce([1 - view.motion.steadier.in_view, *(card.mask for card in cards)])
            if totem := Totem.find(view.motion.background, taken, self.seating.middle, size):
                self.seating.middle = totem.home
                self._race.grabs = Grabs(totem, self.seating)

    def _may_be_totem(self, view: TableView, card: Lying) -> bool:
        """The model takes some eggplants for the back of a card, but decks come in one colour."""
        odd = not card.card.face_up and sum(bool(alike(card.colour, other.colour, 24)) for other in view.cards) == 1
        return not card.card.sure or self._piles.in_middle(card, roughly=odd)

    def _judge(self, view: TableView, lift: Lift, state: EmojiParty) -> Iterator[Event]:
        """A lift is a grab unless it is housekeeping. A seeming foul waits for any pile that is changing or hidden."""
        hidden = False
        if not state.races.between(lift.t):
            changing = [name for name in state.players if self._piles.is_changing(view, name, lift)]
            if (changing or view.t < lift.t + FLIGHT_S + 0.15) and view.t < lift.t + FOUL_WAIT_S:
                return
            seat = self._piles.seats[lift.player]
            in_hand = seat.left > max(lift.t - 3, self._race.put_back, self._piles.flipped - PLAYED_ON_S)
            putting_under = not state.piles.decks[lift.player] and (seat.top is not None or in_hand)
            hidden = any(name != lift.player or self._piles.lingered(view, lift) for name in changing)
            tidying = self._piles.flipped < self._race.grabbed and not hidden
            if putting_under or tidying or not lift.towards_player:
                self._race.foul = None
                return
        self._race.foul, self._race.grabbed = None, lift.t
        yield Grabbed(
            t=lift.t,
            player=lift.player,
            sure=lift.sure and not self.too_flat,
            rivals=lift.rivals,
            arrivals=lift.arrivals,
            frame_s=lift.frame_s,
            by_tip=lift.by_tip,
            hidden=hidden,
        )
