"""Watches Emoji Party: each seat's deck and discards, and the race for the totem."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from cardref.engine.events import Correction, Event
from cardref.engine.party.events import Collected, Flipped, Grabbed, PutBack, RanOut
from cardref.engine.party.rules import EmojiParty
from cardref.vision.catalogue import Catalogue
from cardref.vision.geometry import Points, length
from cardref.vision.grabs import Grabs, Lift
from cardref.vision.table import Change, Lying, TableView
from cardref.vision.totem import Totem
from cardref.vision.watchers.watcher import Watcher

FLIGHT_S = 0.4  # a card counts as in mid-flip for this long before it lands
FOUL_WAIT_S = 1.0  # for a card that could clear a player
SEARCH_S = 0.5  # between searches for the totem
REREAD_S = 1.0  # within which a card that shifts on its pile is the same flip, seen better


@dataclass
class _Seat:
    discards: Points | None = None
    top: Lying | None = None
    flipped: Flipped | None = None
    cleared: float = -np.inf  # when its discards last left the table


class EmojiPartyWatcher(Watcher[EmojiParty]):
    def __init__(self, catalogue: Catalogue, view: TableView, state: EmojiParty) -> None:
        super().__init__(catalogue, view, state)
        self.grabs: Grabs | None = None
        self._seats = {name: _Seat() for name in state.players}
        self._began, self._searched = view.t, -np.inf
        self._foul: Lift | None = None  # waiting for cards that were hidden or in the air
        self._grabbed = 0.0  # when the last grab was
        self._flipped = -np.inf  # when the last card landed
        self._bared: list[Change] = []  # decks whose places have lately become bare

    @property
    def totem(self) -> Totem | None:
        return self.grabs and self.grabs.totem

    def watch(self, view: TableView, state: EmojiParty) -> Iterator[Event]:
        flips = [event for change in view.changes for event in self._cards(view, change, state)]
        yield from flips
        yield from self._empty_decks(view)
        if state.plays("stampede"):
            return
        if self.grabs is None:
            self._search(view)
            return
        was_away = self.grabs.away
        if lift := self.grabs.update(view.motion):
            self._foul = lift
        if self._foul and not flips:  # the state has yet to hear of those
            yield from self._judge(view, self._foul, state)
        if was_away and not self.grabs.away:
            yield PutBack(t=view.t)

    def _search(self, view: TableView) -> None:
        if view.cards and view.t > self._searched + SEARCH_S:
            self._searched = view.t
            cards = [card for card in view.cards if card.card.sure and not self._in_middle(card)] or view.cards
            size = float(np.median([card.outline.size for card in cards]))
            if totem := Totem.find(view.motion.background, np.maximum.reduce([card.mask for card in cards]), self.seating.middle, size):
                self.seating.middle = totem.home
                self.grabs = Grabs(totem, self.seating)

    def _in_middle(self, card: Lying) -> bool:
        return length(card.centre - self.seating.middle) < 1.2 * card.outline.size

    def _cards(self, view: TableView, change: Change, state: EmojiParty) -> Iterator[Event]:
        before, after = change.before, change.after
        owner = next((name for name, seat in self._seats.items() if before and seat.top is before), None)
        if after and not self._in_middle(after) and self.catalogue.is_face(after.card):
            yield from self._landed(view, after, owner, state)
        elif owner:
            self._seats[owner].top, self._seats[owner].cleared = None, view.t
            yield Collected(t=max(change.t, self._grabbed), pile=owner)
        elif before and not after and not self._in_middle(before):
            self._bared.append(change)

    def _landed(self, view: TableView, card: Lying, covers: str | None, state: EmojiParty) -> Iterator[Event]:
        player = covers or self._whose(view, card)
        seat = self._seats[player]
        if not covers and seat.top in view.cards:  # their pile is elsewhere, so this is one being carried or shown
            return
        if card.landed <= self._began and not self.catalogue.name_card(card.card).name:
            return  # it lay there from the start, and may be anything
        reading = self.catalogue.recognise(card.card)
        old, seat.top = seat.top, card
        if covers and seat.flipped and old and not self._is_new(view, card, old, reading.name == seat.flipped.card, player, state):
            logged = state.piles.discards[player][-1:]
            if logged and reading.sure and (not logged[0].sure or logged[0].card != reading.name):
                seat.flipped = replace(logged[0], card=reading.name, smiley=self.catalogue.smiley(reading.name), sure=True)
                yield Correction(t=view.t, target=logged[0].id, replacement=seat.flipped, by_camera=True)
            return
        if self.grabs and self.grabs.away and card.landed > self._grabbed + FOUL_WAIT_S and not self._foul:
            return  # nobody flips while the totem is held
        seat.discards, self._flipped = card.centre, max(self._flipped, card.landed)
        smiley = self.catalogue.smiley(reading.name)
        seat.flipped = Flipped(t=card.landed, flight_s=FLIGHT_S, player=player, card=reading.name, smiley=smiley, sure=reading.sure)
        yield seat.flipped

    def _is_new(self, view: TableView, card: Lying, old: Lying, same_name: bool, player: str, state: EmojiParty) -> bool:
        """Whether a pile has had a card added, rather than been nudged or seen more clearly."""
        flipped = self._seats[player].flipped
        if flipped and card.landed - flipped.t < 0.35:
            return False
        if not same_name and old.card.whole and flipped and flipped.sure:
            return True
        due = any(seat.name == player and seat.to_play for seat in state.seats())
        arms = [arm for moment in view.motion.between(card.landed - 0.3, card.landed) for arm in moment.arms]
        own_hand = any(self.seating.nearest(arm.entry) == player for arm in arms)
        return own_hand and (due or self._deck_changed(view, card))

    def _deck_changed(self, view: TableView, card: Lying) -> bool:
        """Whether the deck beside a pile was handled just before this card landed."""
        decks = [other for other in view.cards if not other.card.face_up and length(other.centre - card.centre) < 2.2 * card.outline.size]
        decks += [change.before for change in self._bared if change.before]
        moments = view.motion.between(card.landed - 0.5, card.landed - 0.1)
        return any(moment.changed[deck.pixels].mean() > 0.3 for deck in decks for moment in moments)

    def _whose(self, view: TableView, card: Lying) -> str:
        """Whose discards a bare place is: theirs who used it before, or else by where it lies and whose arm came."""
        for name, seat in self._seats.items():
            if seat.discards is not None and card.is_at(seat.discards):
                return name
        away = self.seating.hours_from(card.centre)
        moment = view.motion.between(card.landed, view.t)[0]
        arms = [self.seating.hours_from(arm.entry) for arm in moment.arms if arm.gap_to(card.centre, moment.changed) < card.outline.size]
        return min(away, key=lambda name: away[name] + min((arm[name] for arm in arms), default=0))

    def _empty_decks(self, view: TableView) -> Iterator[Event]:
        """A deck whose place went bare as its owner flipped has run out. One lifted at any other time is only in a hand."""
        for change in [change for change in self._bared if view.t > change.t + 1.5]:
            self._bared.remove(change)
            deck = change.before
            if deck is None or any(card.is_at(deck.centre) for card in view.cards):
                continue
            flips = [(length(seat.discards - deck.centre), seat.flipped) for seat in self._seats.values() if seat.flipped and seat.discards is not None]
            distance, flipped = min(flips, key=lambda entry: entry[0], default=(0, None))
            if flipped and distance < 2.2 * deck.outline.size and abs(flipped.t - change.t) < 0.6:
                yield RanOut(t=flipped.t, player=flipped.player)

    def _judge(self, view: TableView, lift: Lift, state: EmojiParty) -> Iterator[Event]:
        """A lift is a grab unless it is housekeeping. A seeming foul waits for any pile that is changing or hidden."""
        hidden = False
        if not state.race_at(lift.t):
            changing = [name for name, seat in self._seats.items() if self._is_changing(view, name, seat, lift)]
            if (changing or view.t < lift.t + FLIGHT_S + 0.15) and view.t < lift.t + FOUL_WAIT_S:
                return
            seat = self._seats[lift.player]
            putting_under = not state.piles.decks[lift.player] and (seat.top is not None or seat.cleared > lift.t - 3)
            if putting_under or self._flipped < self._grabbed or not lift.towards_player:
                self._foul = None
                return
            hidden = any(name != lift.player for name in changing)
        self._foul, self._grabbed = None, lift.t
        yield Grabbed(t=lift.t, player=lift.player, sure=lift.sure, rivals=lift.rivals, lead_s=lift.lead_s, by_tip=lift.by_tip, hidden=hidden)

    def _is_changing(self, view: TableView, name: str, seat: _Seat, lift: Lift) -> bool:
        """Whether a pile has not been in plain view at any time since the lift."""
        if seat.top is None:
            return name != lift.player and all(
                any(self.seating.nearest(arm.entry) == name for arm in moment.arms) for moment in view.motion.between(lift.t, view.t)
            )
        since = max(lift.t + 0.1, seat.top.landed)
        return seat.top.landed < lift.t and all(moment.changed[seat.top.pixels].mean() > 0.15 for moment in view.motion.between(since, view.t))
