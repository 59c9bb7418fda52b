"""Follows each seat's discards in Emoji Party."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from cardref.engine.events import Correction, Event, Interrupted
from cardref.engine.party.events import Collected, Flipped
from cardref.engine.party.rules import EmojiParty
from cardref.vision.geometry import Points, length, project
from cardref.vision.observation import Change, Observation, RestingCard
from cardref.vision.watchers.grabs import Grabs, Lift
from cardref.vision.watchers.party_decks import Decks
from cardref.vision.watchers.watcher import Watcher

FLIGHT_S = 0.4  # a card counts as in mid-flip for this long before it lands
FOUL_WAIT_S = 1.0  # for a card that could clear a player
SEAT_SLACK_H = 0.8  # hours round the table by which a pile may be nearer a neighbour than its owner
SLEEVE_S = 1.0  # for a pile that seemed to go to show again
SHUFFLE_S, STRAY_S = 5.0, 1.2  # for so long after a pile is taken, the first card at a new place must lie so long
RESTING_DEPTH = 0.24  # of the picture's shorter side: further in than a resting hand reaches
LONGEST_HOLD_S = 3.0  # after which a totem that cannot be seen is lost, and no longer in a hand
MIDDLE = 1.2  # card sizes from the table's middle, within which cards lie under the totem
REREAD_S = 0.35  # within which a card that shifts on its pile is the same flip, seen better


@dataclass
class _Seat:
    discards: Points | None = None
    top: RestingCard | None = None
    flipped_card: RestingCard | None = None  # the latest reading of the card last flipped, even if it has gone
    flipped: Flipped | None = None
    cleared: float = -np.inf  # when its discards were last found to be gone
    left: float = -np.inf  # when they went
    handled: float = -np.inf  # when its owner's hand was last on the pile
    taken: Collected | None = None  # not yet told, since a sleeve the colour of the table looks the same

    def is_place_of(self, card: RestingCard) -> bool:
        return self.discards is not None and card.is_at(self.discards)

    def is_hidden(self, seen: Observation) -> bool:
        if self.top:
            return seen.hidden(self.top) > 0
        return self.discards is not None and seen.hides(self.discards)

    @property
    def may_be_a_mug(self) -> bool:
        return bool(self.top and not self.top.sure and self.flipped and self.flipped.card is None)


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
    def __init__(self, watcher: Watcher[EmojiParty], first: Observation, players: list[str], race: Race) -> None:
        self.seats, self.race = {name: _Seat() for name in players}, race
        self.flipped = -np.inf  # when the last card landed
        self._watcher, self._catalogue, self._seating = watcher, watcher.reader.catalogue, watcher.seating
        self._decks = Decks(first, self._catalogue.complete)
        self._strays: dict[RestingCard, float] = {}  # faces that may be a pile being shuffled, and since when

    def watch(self, seen: Observation, state: EmojiParty) -> Iterator[Event]:
        if seen.is_first and any(self._is_face(card) and not self.in_middle(card) for card in seen.cards):
            yield Interrupted(t=seen.t, seconds=0)  # the game is under way
        for change in seen.changes:
            yield from self._cards(seen, change, state)
        yield from self._settled_strays(seen, state)
        self._note_hands(seen)
        if not self.race.is_on and seen.t > self.race.put_back + SLEEVE_S:
            yield from self.collections(seen.t - SLEEVE_S)
            seats = self.seats.values()
            flips = [(seat.discards, seat.flipped) for seat in seats if seat.flipped and seat.discards is not None]
            yield from self._decks.run_out(seen, flips)

    def corrected(self, event: Event) -> Event:
        if not isinstance(event, Flipped):
            return event
        event, seat = replace(event, smiley=self._catalogue.smiley(event.card)), self.seats[event.player]
        if seat.flipped and seat.flipped.t == event.t:
            seat.flipped = replace(event, entered=True)
        return event

    def in_middle(self, card: RestingCard) -> bool:
        """Until the totem shows it, the middle is only a guess, and no face is thought to lie there."""
        flat, middle = card.outline.moved(self._seating.to_plan), project(self._seating.to_plan, self._seating.middle)
        reach = MIDDLE / 2 if card.reading.name else MIDDLE  # the cards put there lie face down
        return bool(self.race.grabs or not card.face_up) and length(flat.centre - middle) < reach * flat.size

    def _is_face(self, card: RestingCard) -> bool:
        return self._decks.is_face(card, self._on_discards(card))

    def _on_discards(self, card: RestingCard) -> bool:
        return any(seat.is_place_of(card) for seat in self.seats.values())

    def _cards(self, seen: Observation, change: Change, state: EmojiParty) -> Iterator[Event]:
        before, after = change.before, change.after
        owner = next((name for name, seat in self.seats.items() if before and seat.top is before), None)
        if after and not self.in_middle(after) and self._is_face(after):
            if owner or self._on_discards(after) or not self._is_time_to_shuffle(seen.t):
                yield from self._landed(seen, after, after.landed, owner, state)
            else:
                same = before if before and after.is_unmoved(before) else after
                self._strays[after] = self._strays.get(same, after.landed)
        elif owner:
            taken = Collected(t=max(change.t, self.race.grabbed), pile=owner)
            self.seats[owner] = replace(self.seats[owner], top=None, cleared=seen.t, left=change.t, taken=taken)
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

    def _settled_strays(self, seen: Observation, state: EmojiParty) -> Iterator[Event]:
        """Strays that have stayed, or that play has gone on from."""
        self._strays = {card: since for card, since in self._strays.items() if card in seen.cards}
        for card, since in list(self._strays.items()):
            if seen.t > since + (STRAY_S if seen.moving else STRAY_S / 2) or self.race.is_on:
                del self._strays[card]
                yield from self._landed(seen, card, since, None, state)

    def _note_hands(self, seen: Observation) -> None:
        for hand in seen.hands:
            seat = self.seats[self._seating.owner(hand)]
            if seat.top and hand.is_on(seat.top.centre, seat.top.outline.size):
                seat.handled = seen.t

    def _unseen_copy(self, flipped: Flipped, state: EmojiParty) -> Iterator[Flipped]:
        """The player who was due put a hand to their pile, and the next has played on: a copy landed squarely."""
        seat = self.seats[due := state.turns.due]
        since = max(self.flipped, self.race.put_back, self._cleared) + FLIGHT_S
        follows = flipped.player == state.turns.after(due) != due and not (
            state.turns.together or state.plays("fiesta")
        )
        if follows and seat.flipped and seat.top and since < seat.handled < flipped.t - REREAD_S:
            seat.flipped = replace(seat.flipped, t=seat.handled, entered=False, hidden=(), bare=())
            yield seat.flipped

    def _landed(
        self, seen: Observation, card: RestingCard, landed: float, covers: str | None, state: EmojiParty
    ) -> Iterator[Event]:
        player = covers or self._whose(seen, card, landed)
        if player is None:  # a pile being carried, or a card being shown
            return
        seat, reading = self.seats[player], self._watcher.reader.learn(card)
        elsewhere = not covers and not seat.is_place_of(card)
        expected = player == state.turns.due and seat.discards is None
        alike = [other for other in seen.cards if other.outline.is_round == card.outline.is_round]
        if elsewhere and not (
            reading.name or expected or (card.sure and 2 * len(alike) > len(seen.cards))
        ):  # a mug or a phone
            return
        if not reading.sure:
            self._watcher.reader.doubted.add(card)
        bare = (player,) if seat.top is None and seat.discards is not None else ()
        flipped = Flipped(
            t=landed, flight_s=FLIGHT_S, player=player, card=reading.name, sure=reading.sure,
            smiley=self._catalogue.smiley(reading.name), bare=bare,
        )  # fmt: skip
        last, logged = seat.flipped, next(iter(state.piles.discards[player][-1:]), None)
        unmoved = card.is_unmoved(seat.flipped_card)
        seat.top = seat.flipped_card = card
        if seat.taken and last and reading.name == last.card:  # it was only hidden
            seat.taken, unmoved = None, True
        if last is None and logged and logged.card == reading.name:  # it was there before this watcher began
            seat.flipped, seat.discards = logged, card.centre
        elif last and (unmoved or (landed - last.t < REREAD_S and not self._differs(flipped, last))):
            # People's word outranks the camera's until the pile changes.
            if logged and reading.sure and not (logged.sure or last.entered):
                seat.flipped = replace(logged, card=flipped.card, smiley=flipped.smiley, sure=True)
                yield Correction(t=seen.t, target=logged.id, replacement=seat.flipped)
        elif not (last and covers) or self._differs(flipped, last) or self._was_handled(seen, card, flipped, state):
            self._watcher.keep_picture(landed, card)
            yield from self._flip(seen, flipped, state)

    def _differs(self, flipped: Flipped, last: Flipped) -> bool:
        """With no deck, a pile read with the next card's corner over it is learnt as a card with the same smiley."""
        if self._catalogue.complete:
            return flipped.sure and last.sure and flipped.card != last.card
        return flipped.sure and last.sure and flipped.face != last.face

    def _flip(self, seen: Observation, flipped: Flipped, state: EmojiParty) -> Iterator[Event]:
        seat = self.seats[flipped.player]
        # Nobody flips while the totem is away; a card that turns up then is being carried.
        grace = FOUL_WAIT_S * flipped.sure  # for one that was on its way; an unreadable one is the grabbing hand
        is_held = seen.totem is not None and (seen.totem.at is not None or seen.t < self.race.grabbed + LONGEST_HOLD_S)
        if self.race.away and is_held and flipped.t > self.race.grabbed + grace and not self.race.foul:
            return
        if not flipped.sure and (self.race.stirring or (self.race.foul and self.race.foul.player == flipped.player)):
            return
        yield from self.collections(seen.t)
        yield from self._unseen_copy(flipped, state)
        hidden = tuple(
            name for name in self.seats if name != flipped.player and self._may_have_flipped(seen, name, state)
        )
        seat.discards, self.flipped = seat.top.centre if seat.top else None, max(self.flipped, flipped.t)
        bare = tuple(name for name, other in self.seats.items() if other.top is None and other.discards is not None)
        seat.flipped = replace(flipped, hidden=hidden, bare=(*flipped.bare, *bare))
        yield seat.flipped

    def _was_handled(self, seen: Observation, card: RestingCard, flipped: Flipped, state: EmojiParty) -> bool:
        """Whether a pile that has shifted had a card added by its owner, rather than being nudged."""
        player, landed, between = flipped.player, flipped.t, self._watcher.between
        if state.choosing or landed < self.race.put_back + FLIGHT_S:  # the winner's arm is still at work
            return False
        shuffling = between(self._cleared, landed - 0.3) if self._is_time_to_shuffle(landed) else []
        if shuffling and all(self._is_reaching(then, player) for then in shuffling):
            return False
        due = any(seat.name == player and seat.to_play for seat in state.seats())
        if due and len(between(landed - 0.35, landed)) < 3:  # the camera was not watching
            return True
        reached = player in self._watcher.hands_at([card.centre], card.outline.size, landed - 0.3, landed)
        return [due, reached, self._decks.was_handled(seen, card, between(landed - 0.5, landed - 0.1))].count(True) >= 2

    def _is_reaching(self, seen: Observation, player: str) -> bool:
        """Whether a player has a hand out over the table."""
        far_in = (hand for hand in seen.hands if length(hand.tip - hand.entry) > RESTING_DEPTH * min(seen.size))
        return any(self._seating.owner(hand) == player for hand in far_in)

    def _may_have_flipped(self, seen: Observation, player: str, state: EmojiParty) -> bool:
        """Whether a player's pile is not in plain view, or their hand has been on it since the last flip."""
        seat, tidied = self.seats[player], max(self.race.put_back, self._cleared) + SLEEVE_S
        was_handled = seat.handled > max(self.flipped + FLIGHT_S, tidied)
        return was_handled or seat.is_hidden(seen) or self._watcher.hindrance(state) is not None

    def _whose(self, seen: Observation, card: RestingCard, landed: float) -> str | None:
        """Whose discards a bare place is: theirs who used it before, or else by where it lies and whose hand came."""
        free = {name: seat for name, seat in self.seats.items() if seat.top not in seen.cards or seat.may_be_a_mug}
        for name, seat in free.items():
            if seat.is_place_of(card):
                return name
        away = self._seating.hours_from(card.centre)
        away = {name: away[name] for name in free if away[name] < min(away.values()) + SEAT_SLACK_H}
        hands = [
            self._seating.hours_from(hand.origin)
            for then in self._watcher.between(landed - 0.15, landed)
            for hand in then.hands
            if hand.gap_to(card.centre) < card.outline.size
        ]
        return min(away, key=lambda name: away[name] + min((hand[name] for hand in hands), default=0), default=None)

    def lingered(self, lift: Lift) -> bool:
        """Whether the grabbing hand came to its own pile early enough to have put a card there on its way."""
        top = self.seats[lift.player].top
        if top is None:
            return False
        start = max(lift.t - 2 * FLIGHT_S, top.landed + FLIGHT_S)
        return lift.player in self._watcher.hands_at([top.centre], top.outline.size, start, lift.t - FLIGHT_S)

    def is_changing(self, seen: Observation, name: str, lift: Lift) -> bool:
        """Whether a pile has not been in plain view at any time since the lift."""
        seat, between = self.seats[name], self._watcher.between
        if seat.top is None:
            after = between(lift.t, seen.t)
            return name != lift.player and all(seat.is_hidden(then) or self._is_reaching(then, name) for then in after)
        since = seat.top.landed + FLIGHT_S
        if seat.handled < since and not any(self._is_reaching(then, name) for then in between(since, seen.t)):
            return False  # only its owner adds to it
        return seat.top.landed < lift.t and all(map(seat.is_hidden, between(lift.t + 0.1, seen.t)))
