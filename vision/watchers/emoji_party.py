"""Watches Emoji Party: each seat's deck and discards, and the race for the totem."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from cardref.engine.events import Correction, Event
from cardref.engine.party.events import Collected, Flipped, Grabbed, PutBack, RanOut
from cardref.engine.party.rules import EmojiParty
from cardref.vision.catalogue import Catalogue, Reading
from cardref.vision.geometry import Points, length
from cardref.vision.grabs import Grabs, Lift
from cardref.vision.motion import alike
from cardref.vision.table import Change, Lying, TableView
from cardref.vision.totem import Totem
from cardref.vision.watchers.watcher import Watcher

FLIGHT_S = 0.4  # a card counts as in mid-flip for this long before it lands
FOUL_WAIT_S = 1.0  # for a card that could clear a player
SEAT_SLACK_H = 0.8  # hours round the table by which a pile may be nearer a neighbour than its owner
SEARCH_S = 0.5  # between searches for the totem
REREAD_S = 0.35  # within which a card that shifts on its pile is the same flip, seen better


@dataclass
class _Seat:
    discards: Points | None = None
    top: Lying | None = None
    read: Lying | None = None  # the last sight of the pile that could be read
    unread_since: float = np.inf  # when a card landed that a hand has hidden ever since
    flipped: Flipped | None = None
    cleared: float = -np.inf  # when its discards last left the table


class EmojiPartyWatcher(Watcher[EmojiParty]):
    def __init__(self, catalogue: Catalogue, view: TableView, state: EmojiParty) -> None:
        super().__init__(catalogue, view, state)
        self.grabs: Grabs | None = None
        self._seats = {name: _Seat() for name in state.players}
        self._searched = -np.inf
        # Whatever lies there at the start, and is not one of the deck's faces, is a deck or no card at all.
        self._decks = [card for card in view.cards if not catalogue.name_card(card.card).name]
        self._foul: Lift | None = None  # waiting for cards that were hidden or in the air
        self._grabbed = 0.0  # when the last grab was
        self._flipped = -np.inf  # when the last card landed
        self._bared: list[Change] = []  # decks whose places have lately become bare

    @property
    def totem(self) -> Totem | None:
        return self.grabs.totem if self.grabs else None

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
            if totem := Totem.find(
                view.motion.background, np.maximum.reduce([card.mask for card in cards]), self.seating.middle, size
            ):
                self.seating.middle = totem.home
                self.grabs = Grabs(totem, self.seating)

    def _in_middle(self, card: Lying) -> bool:
        return length(card.centre - self.seating.middle) < 1.2 * card.outline.size

    def _is_face(self, card: Lying) -> bool:
        """The model mistakes some backs for faces, so what is known of this table's decks comes first."""
        on_a_deck = any(deck.is_at(card.centre) for deck in self._decks)
        like_a_back = bool(self._decks) and bool(
            alike(card.colour, np.median([deck.colour for deck in self._decks], axis=0), 24)
        )
        if on_a_deck and like_a_back:
            return False
        white_backs = like_a_back and card.colour.min() > 0.75 * card.colour.max()
        plainly = card.card.face_up and not on_a_deck and (white_backs or not like_a_back)
        return (plainly and (card.card.sure or not self.catalogue.complete)) or bool(
            self.catalogue.name_card(card.card).name
        )

    def _cards(self, view: TableView, change: Change, state: EmojiParty) -> Iterator[Event]:
        before, after = change.before, change.after
        owner = next((name for name, seat in self._seats.items() if before and seat.top is before), None)
        if after and not self._in_middle(after) and self._is_face(after):
            yield from self._landed(view, after, owner, state)
        elif owner:
            self._seats[owner] = replace(self._seats[owner], top=None, unread_since=np.inf, cleared=view.t)
            yield Collected(t=max(change.t, self._grabbed), pile=owner)
        elif before and not after and not self._in_middle(before):
            self._bared.append(change)

    def _landed(self, view: TableView, card: Lying, covers: str | None, state: EmojiParty) -> Iterator[Event]:
        player = covers or self._whose(view, card)
        if player is None:  # a pile being carried, or a card being shown
            return
        seat = self._seats[player]
        seat.top, landed = card, min(card.landed, seat.unread_since)
        reading = self.catalogue.name_card(card.card) if card.touched else self.catalogue.recognise(card.card)
        if card.touched and not (reading.sure and self.catalogue.complete):
            seat.unread_since = landed
            return
        old, seat.read, seat.unread_since = seat.read, card, np.inf
        smiley = self.catalogue.smiley(reading.name)
        if (
            old
            and seat.flipped
            and (
                not self._is_new(view, card, old, landed, reading, seat.flipped, state)
                if covers
                else old.is_unmoved(card)
            )
        ):
            logged = state.piles.discards[player][-1:]
            if logged and reading.sure and not logged[0].sure:
                seat.flipped = replace(logged[0], card=reading.name, smiley=smiley, sure=True)
                yield Correction(t=view.t, target=logged[0].id, replacement=seat.flipped, by_camera=True)
        elif not (
            self.grabs and self.grabs.away and landed > self._grabbed + FOUL_WAIT_S and not self._foul
        ):  # nobody flips then
            seat.discards, self._flipped = card.centre, max(self._flipped, landed)
            seat.flipped = Flipped(
                t=landed, flight_s=FLIGHT_S, player=player, card=reading.name, smiley=smiley, sure=reading.sure
            )
            yield seat.flipped

    def _is_new(
        self,
        view: TableView,
        card: Lying,
        old: Lying,
        landed: float,
        reading: Reading,
        last: Flipped,
        state: EmojiParty,
    ) -> bool:
        """Whether a pile has had a card added, rather than been nudged or seen more clearly."""
        if reading.sure and last.sure and reading.name != last.card:
            return True
        if old.is_unmoved(card) or landed - last.t < REREAD_S:
            return False
        due = any(seat.name == last.player and seat.to_play for seat in state.seats())
        arms = [arm for moment in view.motion.between(landed - 0.3, landed) for arm in moment.arms]
        own_hand = any(self.seating.nearest(arm.entry) == last.player for arm in arms)
        return own_hand and (due or self._deck_changed(view, card, landed))

    def _deck_changed(self, view: TableView, card: Lying, landed: float) -> bool:
        """Whether the deck beside a pile was handled just before this card landed."""
        decks = [
            other
            for other in view.cards
            if any(deck.is_at(other.centre) for deck in self._decks)
            and length(other.centre - card.centre) < 2.2 * card.outline.size
        ]
        decks += [change.before for change in self._bared if change.before]
        moments = view.motion.between(landed - 0.5, landed - 0.1)
        return any(moment.changed[deck.pixels].mean() > 0.3 for deck in decks for moment in moments)

    def _whose(self, view: TableView, card: Lying) -> str | None:
        """Whose discards a bare place is: theirs who used it before, or else by where it lies and whose arm came."""
        free = {name: seat for name, seat in self._seats.items() if seat.top not in view.cards}
        for name, seat in free.items():
            if seat.discards is not None and card.is_at(seat.discards):
                return name
        away = self.seating.hours_from(card.centre)
        away = {name: away[name] for name in free if away[name] < min(away.values()) + SEAT_SLACK_H}
        moment = view.motion.between(card.landed, view.t)[0]
        arms = [
            self.seating.hours_from(arm.entry)
            for arm in moment.arms
            if arm.gap_to(card.centre, moment.changed) < card.outline.size
        ]
        return min(away, key=lambda name: away[name] + min((arm[name] for arm in arms), default=0), default=None)

    def _empty_decks(self, view: TableView) -> Iterator[Event]:
        """A deck whose place went bare as its owner flipped has run out. At any other time it is only in a hand."""
        for change in [change for change in self._bared if view.t > change.t + 1.5]:
            self._bared.remove(change)
            deck = change.before
            if deck is None or any(card.is_at(deck.centre) for card in view.cards):
                continue
            flips = [
                (length(seat.discards - deck.centre), seat.flipped)
                for seat in self._seats.values()
                if seat.flipped and seat.discards is not None
            ]
            distance, flipped = min(flips, key=lambda entry: entry[0], default=(0, None))
            if flipped and distance < 2.2 * deck.outline.size and abs(flipped.t - change.t) < 0.6:
                yield RanOut(t=flipped.t, player=flipped.player)

    def _judge(self, view: TableView, lift: Lift, state: EmojiParty) -> Iterator[Event]:
        """A lift is a grab unless it is housekeeping. A seeming foul waits for any pile that is changing or hidden."""
        hidden = False
        if not state.races.between(lift.t):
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
        yield Grabbed(
            t=lift.t,
            player=lift.player,
            sure=lift.sure,
            rivals=lift.rivals,
            lead_s=lift.lead_s,
            by_tip=lift.by_tip,
            hidden=hidden,
        )

    def _is_changing(self, view: TableView, name: str, seat: _Seat, lift: Lift) -> bool:
        """Whether a pile has not been in plain view at any time since the lift."""
        if seat.top is None:
            return name != lift.player and all(
                any(self.seating.nearest(arm.entry) == name for arm in moment.arms)
                for moment in view.motion.between(lift.t, view.t)
            )
        if seat.unread_since < np.inf:
            return True
        since = max(lift.t + 0.1, seat.top.landed)
        return seat.top.landed < lift.t and all(
            moment.changed[seat.top.pixels].mean() > 0.15 for moment in view.motion.between(since, view.t)
        )
