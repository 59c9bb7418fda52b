"""Follows each seat's discards in Emoji Party."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from cardref.engine.events import Correction, Event, Interrupted
from cardref.engine.party.events import Collected, Flipped
from cardref.engine.party.rules import EmojiParty
from cardref.vision.geometry import Picture, Points, length, pixel, project
from cardref.vision.tracking.grabs import Grabs, Lift
from cardref.vision.tracking.motion import EDGE_DEPTH
from cardref.vision.tracking.view import Change, Lying, TableView
from cardref.vision.watchers.party_decks import Decks
from cardref.vision.watchers.watcher import Watcher

FLIGHT_S = 0.4  # a card counts as in mid-flip for this long before it lands
FOUL_WAIT_S = 1.0  # for a card that could clear a player
SEAT_SLACK_H = 0.8  # hours round the table by which a pile may be nearer a neighbour than its owner
COPY_WAIT_S = 0.3  # for a card in the air to land, before a shifted print counts as another copy
SLEEVE_S = 1.0  # for a pile that seemed to go to show again
SHUFFLE_S, STRAY_S = 5.0, 1.2  # for so long after a pile is taken, the first card at a new place must lie so long
TOUCHED_SHARE = 0.25  # of a pile's top card, from which a hand or a card has been over it
REREAD_S = 0.35  # within which a card that shifts on its pile is the same flip, seen better


@dataclass
class _Seat:
    discards: Points | None = None
    top: Lying | None = None
    look: Picture | None = None  # the small frame when the pile last lay in plain view, its top card known
    unread_since: float = np.inf  # when a card landed that a hand has hidden ever since
    stirred: float | None = None  # when the pile changed and showed the same smiley: a nudge, or another copy
    flipped: Flipped | None = None
    cleared: float = -np.inf  # when its discards were last found to be gone
    left: float = -np.inf  # when they went
    handled: float = -np.inf  # when something last came over the pile, other than a passing arm
    taken: Collected | None = None  # not yet told, since a sleeve the colour of the table looks the same

    def is_place_of(self, card: Lying) -> bool:
        return self.discards is not None and card.is_at(self.discards)

    @property
    def may_be_a_mug(self) -> bool:
        return bool(self.top and not self.top.card.sure and self.flipped and self.flipped.card is None)


@dataclass
class Race:
    """What is known of the totem, which says what a change of a pile can mean."""

    grabs: Grabs | None = None  # once it has been found
    foul: Lift | None = None  # waiting for cards that were hidden or in the air
    grabbed: float = 0  # when the last grab was
    put_back: float = -np.inf

    @property
    def stirring(self) -> bool:
        return self.grabs is not None and self.grabs.stirring

    @property
    def away(self) -> bool:
        return self.grabs is not None and self.grabs.away

    @property
    def is_on(self) -> bool:
        return self.away or self.foul is not None


class PartyPiles:
    def __init__(self, watcher: Watcher[EmojiParty], view: TableView, players: list[str], race: Race) -> None:
        self.seats, self.race = {name: _Seat() for name in players}, race
        self.flipped = -np.inf  # when the last card landed
        self._watcher, self._catalogue, self._seating = watcher, watcher.catalogue, watcher.seating
        self._decks = Decks(self._catalogue, view)
        self._strays: dict[Lying, float] = {}  # faces that may be a pile being shuffled, and since when

    def watch(self, view: TableView, state: EmojiParty) -> Iterator[Event]:
        if view.is_first and any(self._is_face(card) and not self.in_middle(card) for card in view.cards):
            yield Interrupted(t=view.t, seconds=0)  # the game is under way
        for change in view.changes:
            yield from self._cards(view, change, state)
        yield from self._settled_strays(view, state)
        yield from self._copies(view, state)
        self._note_hands(view)
        if not self.race.is_on and view.t > self.race.put_back + SLEEVE_S:
            yield from self.collections(view.t - SLEEVE_S)
            seats = self.seats.values()
            flips = [(seat.discards, seat.flipped) for seat in seats if seat.flipped and seat.discards is not None]
            yield from self._decks.run_out(view, flips)

    def corrected(self, event: Event) -> Event:
        if not isinstance(event, Flipped):
            return event
        event, seat = replace(event, smiley=self._catalogue.smiley(event.card)), self.seats[event.player]
        if seat.flipped and seat.flipped.t == event.t:
            seat.flipped = replace(event, entered=True)
        return event

    def in_middle(self, card: Lying, roughly: bool = False) -> bool:
        flat = card.outline.moved(self._seating.to_plan)
        reach = 1.2 if roughly or self.race.grabs else 0.5  # until the totem shows it, the middle is only a guess
        return length(flat.centre - project(self._seating.to_plan, self._seating.middle)) < reach * flat.size

    def _is_face(self, card: Lying) -> bool:
        return self._decks.is_face(card, self._on_discards(card))

    def _on_discards(self, card: Lying) -> bool:
        return any(seat.is_place_of(card) for seat in self.seats.values())

    def _cards(self, view: TableView, change: Change, state: EmojiParty) -> Iterator[Event]:
        before, after = change.before, change.after
        owner = next((name for name, seat in self.seats.items() if before and seat.top is before), None)
        if after and not self.in_middle(after) and self._is_face(after):
            if owner or self._on_discards(after) or not self._is_time_to_shuffle(view.t):
                yield from self._landed(view, after, after.landed, owner, state)
            else:
                same = before if before and after.is_unmoved(before.look, after.look) else after
                self._strays[after] = self._strays.get(same, after.landed)
        elif owner:
            taken = Collected(t=max(change.t, self.race.grabbed), pile=owner)
            self.seats[owner] = replace(
                self.seats[owner],
                top=None,
                unread_since=np.inf,
                stirred=None,
                cleared=view.t,
                left=change.t,
                taken=taken,
            )
        elif (card := after or before) and not self.in_middle(card):
            self._decks.note(change)

    def collections(self, until: float) -> Iterator[Collected]:
        """Piles that went by then, and have not shown again."""
        for seat in self.seats.values():
            if seat.taken and seat.cleared <= until:
                yield seat.taken
                seat.taken = None

    @property
    def _cleared(self) -> float:
        """When a pile was last found to be gone."""
        return max(seat.cleared for seat in self.seats.values())

    def _is_time_to_shuffle(self, t: float) -> bool:
        """Whether a pile has lately been taken, and nobody has flipped since."""
        return self._cleared > max(self.flipped, t - SHUFFLE_S)

    def _settled_strays(self, view: TableView, state: EmojiParty) -> Iterator[Event]:
        """Strays that have stayed, or that play has gone on from."""
        self._strays = {card: since for card, since in self._strays.items() if card in view.cards}
        for card, since in list(self._strays.items()):
            if view.t > since + (STRAY_S if view.motion.now.arms else STRAY_S / 2) or self.race.is_on:
                del self._strays[card]
                yield from self._landed(view, card, since, None, state)

    def _note_hands(self, view: TableView) -> None:
        now = view.motion.now
        for name, seat in self.seats.items():
            if (top := seat.top) and now.has_change and now.changed[top.pixels].mean() > TOUCHED_SHARE:
                passing = any(
                    arm.passes_over(top.centre, top.outline.size) or self._seating.nearest(arm.entry) != name
                    for arm in now.arms
                    if arm.gap_to(top.centre, now.changed) < top.outline.size / 2
                )
                seat.handled = -np.inf if passing else now.t

    def _unseen_copy(self, flipped: Flipped, state: EmojiParty) -> Iterator[Flipped]:
        """The player who was due put a hand to their pile, and the next has played on: a copy landed squarely."""
        seat = self.seats[due := state.turns.due]
        since = max(self.flipped, self.race.put_back) + FLIGHT_S
        follows = flipped.player == state.turns.after(due) != due and not (
            state.turns.together or state.plays("fiesta")
        )
        if follows and seat.flipped and seat.top and since < seat.handled < flipped.t - REREAD_S:
            seat.flipped, seat.stirred = replace(seat.flipped, t=seat.handled, entered=False, hidden=(), bare=()), None
            yield seat.flipped

    def _landed(
        self, view: TableView, card: Lying, since: float, covers: str | None, state: EmojiParty
    ) -> Iterator[Event]:
        player = covers or self._whose(view, card, since)
        if player is None:  # a pile being carried, or a card being shown
            return
        seat = self.seats[player]
        bare = seat.top is None and seat.discards is not None
        reading = self._catalogue.name_card(card.card) if card.touched else self._catalogue.recognise(card.card)
        elsewhere = not covers and not seat.is_place_of(card)
        expected = player == state.turns.due and seat.discards is None
        if elsewhere and not (reading.name or card.card.sure or expected):  # a mug or a phone
            return
        seat.top, landed = card, min(since, seat.unread_since)
        if card.touched and not (reading.sure and self._catalogue.complete):
            seat.unread_since = landed
            return
        seat.unread_since, last = np.inf, seat.flipped
        view.doubted.extend([card] * (not reading.sure))
        flipped = Flipped(
            t=landed, flight_s=FLIGHT_S, player=player, card=reading.name, sure=reading.sure,
            smiley=self._catalogue.smiley(reading.name),
        )  # fmt: skip
        logged = next(iter(state.piles.discards[player][-1:]), None)
        unmoved = seat.look is not None and card.is_unmoved(seat.look, card.look)
        if seat.taken and (unmoved or (last and reading.name == last.card and self.race.put_back + SLEEVE_S > view.t)):
            seat.taken, unmoved = None, True
        elif bare and landed > seat.left + 2 * SLEEVE_S:  # the pile really went, and this is another copy
            unmoved = False
        # With no deck, a pile read with the next card's corner over it is learnt as a new card with the same smiley.
        again = bool(covers and last and not self._catalogue.complete and flipped.face == last.face)
        if last is None and logged and logged.card == reading.name:  # it was there before this watcher began
            seat.flipped, seat.discards, seat.look = logged, card.centre, card.look
        elif last and last.entered and unmoved:  # people's word outranks the camera's until the pile changes
            return
        elif (
            last is None
            or seat.look is None
            or (reading.sure and last.sure and reading.name != last.card and not again)
        ):
            self._watcher.keep_picture(landed, card.card)
            yield from self._flip(view, replace(flipped, bare=(player,) * bare), state)
        elif landed - last.t < REREAD_S or unmoved:
            if logged and reading.sure and not logged.sure:
                seat.flipped = replace(logged, card=flipped.card, smiley=flipped.smiley, sure=True)
                yield Correction(t=view.t, target=logged.id, replacement=seat.flipped)
        elif again or (covers and reading.name == last.card):
            seat.stirred = landed
        elif not covers or self._was_handled(view, card, player, landed, state):
            self._watcher.keep_picture(landed, card.card)
            yield from self._flip(view, flipped, state)

    def _flip(self, view: TableView, flipped: Flipped, state: EmojiParty) -> Iterator[Event]:
        seat = self.seats[flipped.player]
        seat.look, seat.stirred = view.motion.now.picture, None
        # Nobody flips while the totem is away; a card that turns up then is being carried.
        grace = FOUL_WAIT_S * flipped.sure  # for one that was on its way; an unreadable one is the grabbing hand
        if self.race.away and flipped.t > self.race.grabbed + grace and not self.race.foul:
            return
        if not flipped.sure and (self.race.stirring or (self.race.foul and self.race.foul.player == flipped.player)):
            return
        yield from self.collections(view.t)
        yield from self._unseen_copy(flipped, state)
        hidden = tuple(name for name in self.seats if name != flipped.player and self._may_have_flipped(view, name))
        seat.discards, self.flipped = seat.top.centre if seat.top else None, max(self.flipped, flipped.t)
        bare = tuple(name for name, other in self.seats.items() if other.top is None and other.discards is not None)
        seat.flipped = replace(flipped, hidden=hidden, bare=(*flipped.bare, *bare))
        yield seat.flipped

    def _copies(self, view: TableView, state: EmojiParty) -> Iterator[Event]:
        """A second copy of a smiley shows only as a shift of the print, which is judged once the hand has gone."""
        now = view.motion.now
        for name, seat in self.seats.items():
            top, last = seat.top, seat.flipped
            if not (top and last) or top.touched or seat.unread_since < np.inf or now.changed[top.pixels].any():
                continue
            if seat.stirred is not None and seat.look is not None:
                if now.t < seat.stirred + COPY_WAIT_S:
                    continue
                landed, seat.stirred = seat.stirred, None
                if not top.is_unmoved(seat.look, now.picture) and self._was_handled(view, top, name, landed, state):
                    yield from self._flip(view, replace(last, t=landed, entered=False, bare=()), state)
            seat.look = now.picture

    def _was_handled(self, view: TableView, card: Lying, player: str, landed: float, state: EmojiParty) -> bool:
        """Whether a pile that has shifted had a card added by its owner, rather than being nudged."""
        if state.choosing or landed < self.race.put_back + FLIGHT_S:  # the winner's arm is still at work
            return False
        shuffling = view.motion.between(self._cleared, landed - 0.3) if self._is_time_to_shuffle(landed) else []
        if shuffling and all(self._reached(view, player, moment.t, moment.t) for moment in shuffling):
            return False
        due = any(seat.name == player and seat.to_play for seat in state.seats())
        if due and len(view.motion.between(landed - 0.35, landed)) < 3:  # the camera was not watching
            return True
        signs = due, self._reached(view, player, landed - 0.3, landed), self._decks.was_handled(view, card, landed)
        return sum(signs) >= 2

    def _reached(self, view: TableView, player: str, start: float, end: float) -> bool:
        arms = (arm for moment in view.motion.between(start, end) for arm in moment.arms)
        return any(self._seating.nearest(arm.entry) == player for arm in arms)

    def _may_have_flipped(self, view: TableView, player: str) -> bool:
        """Whether a player has had a hand out lately, and their pile has not been in plain view since."""
        seat, changed = self.seats[player], view.motion.now.changed
        if seat.top:
            unread = seat.stirred is not None or seat.unread_since < np.inf or changed[seat.top.pixels].mean() > 0.15
        else:
            unread = seat.discards is not None and bool(changed[pixel(seat.discards)[::-1]])
        tidied = max(self.race.put_back, self._cleared) + SLEEVE_S
        return (
            self._watcher.too_flat
            or seat.handled > max(self.flipped + FLIGHT_S, tidied)
            or (unread and self._reached(view, player, view.t - 1.5, view.t))
        )

    def _whose(self, view: TableView, card: Lying, since: float) -> str | None:
        """Whose discards a bare place is: theirs who used it before, or else by where it lies and whose arm came."""
        free = {name: seat for name, seat in self.seats.items() if seat.top not in view.cards or seat.may_be_a_mug}
        for name, seat in free.items():
            if seat.is_place_of(card):
                return name
        away = self._seating.hours_from(card.centre)
        away = {name: away[name] for name in free if away[name] < min(away.values()) + SEAT_SLACK_H}
        moment = view.motion.between(since, view.t)[0]
        arms = [
            self._seating.hours_from(arm.entry)
            for arm in moment.arms
            if arm.gap_to(card.centre, moment.changed) < card.outline.size
        ]
        return min(away, key=lambda name: away[name] + min((arm[name] for arm in arms), default=0), default=None)

    def lingered(self, view: TableView, lift: Lift) -> bool:
        """Whether the grabbing arm came over its own pile early enough to have put a card there on its way."""
        top = self.seats[lift.player].top
        before = view.motion.between(lift.t - 2 * FLIGHT_S, lift.t - FLIGHT_S)
        return top is not None and any(
            moment.t > top.landed + FLIGHT_S and moment.changed[top.pixels].mean() > TOUCHED_SHARE for moment in before
        )

    def is_changing(self, view: TableView, name: str, lift: Lift) -> bool:
        """Whether a pile has not been in plain view at any time since the lift."""
        seat = self.seats[name]
        if seat.top is None:
            reach = EDGE_DEPTH * min(view.motion.background.shape[:2]) * 1.5  # further in than a resting hand
            return name != lift.player and all(
                (seat.discards is not None and moment.changed[pixel(seat.discards)[::-1]])
                or any(
                    self._seating.nearest(arm.entry) == name and length(arm.tip - arm.entry) > reach
                    for arm in moment.arms
                )
                for moment in view.motion.between(lift.t, view.t)
            )
        if seat.unread_since < np.inf:
            return True
        if not self._reached(view, name, seat.top.landed + FLIGHT_S, view.t):  # only its owner adds to it
            return False
        since = max(lift.t + 0.1, seat.top.landed)
        return seat.top.landed < lift.t and all(
            moment.changed[seat.top.pixels].mean() > 0.15 for moment in view.motion.between(since, view.t)
        )
