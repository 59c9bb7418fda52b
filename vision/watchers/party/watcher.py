"""Emoji Party's places, and which clue each move gives."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from cardref.engine.events import Counted, Event
from cardref.engine.log import Log
from cardref.engine.party.events import Flipped, Grabbed, PutBack
from cardref.engine.party.rules import EmojiParty
from cardref.engine.words import Words, words
from cardref.vision.geometry import Points
from cardref.vision.moves.clues import CONTRADICTED, Clue, Option
from cardref.vision.moves.explaining import Finding
from cardref.vision.moves.places import INSTANT_S, ON_A_PILE, Move
from cardref.vision.moves.roles import Layout, Role, Use
from cardref.vision.observation import Observation
from cardref.vision.reading.reader import UNREAD, Reader
from cardref.vision.tracking.totem import LOST_S
from cardref.vision.watchers.party.flips import DECK, DISCARDS, FLIGHT_S, REACHING_S, Flips
from cardref.vision.watchers.party.lifts import Lifts
from cardref.vision.watchers.party.prizes import COLLECTING_S, GONE_S, Prizes, collection, deck_come, deck_gone
from cardref.vision.watchers.watcher import Watcher

NO_TOTEM = words("watchers.no-eggplant")
DECKS_MISSING = 2.0  # the cost of play having begun, when most players have a deck in view and some have none
HELD_AT_FIRST = 0.5  # the cost of a deck's being in a hand, when the table is first seen
BESIDE_A_DECK = 2.0  # card sizes
SEAT_DISTANCES, TOTEM_DISTANCES = (1.4, inf), (0, 0.5)  # card sizes from the middle


def _layout(is_taught: bool) -> Layout:
    """With the whole deck taught, a face that is none of its own is most likely a picture on the cloth."""
    on_deck, on_discards, as_clutter = (1.5, 1.5, 0) if is_taught else (1, 0, 2)
    deck = {Use.NAMED: 3, Use.FACE: on_deck, Use.SYMBOLS: on_deck, Use.DOUBTFUL: 0.7, Use.STACKED: 1}
    discards = {Use.BACK: 2, Use.FACE: on_discards, Use.SYMBOLS: on_discards, Use.DOUBTFUL: 0.7, Use.FOUND: 1.5}
    clutter = {Use.NAMED: 4, Use.FACE: as_clutter, Use.SYMBOLS: as_clutter, Use.BACK: 2}
    roles = {
        DECK: Role(uses=deck, distances=SEAT_DISTANCES),
        DISCARDS: Role(uses=discards, distances=SEAT_DISTANCES),
        "under the totem": Role(cost=0.1, uses={Use.NAMED: 1}, distances=TOTEM_DISTANCES),
        "clutter": Role(uses=clutter),
    }
    return Layout(roles)


class EmojiPartyWatcher(Watcher[EmojiParty]):
    def __init__(self, reader: Reader, first: Observation, log: Log) -> None:
        super().__init__(reader, first, log)
        self._lifts = Lifts(self.trails, self.seating)
        self._flips, self._prizes = Flips(reader, self.places, self._lifts), Prizes(self.places, self._lifts)
        # What the log had before this watcher began:
        self._last_flips = {event.player: event.card for event in log.since(0) if isinstance(event, Flipped)}
        self._piles = [top.player for top in self.state.piles.tops()]

    def layout(self) -> Layout:
        return _layout(self.reader.catalogue.complete)

    def follow(self, seen: Observation) -> bool:
        if not seen.totem or self.state.plays("stampede"):
            return False
        self.seating.middle = seen.totem.home
        return self._lifts.update(seen, seen.totem)

    def under_way(self, found: list[Move]) -> float:
        if any(move.place.role == DISCARDS for move in found):
            return -CONTRADICTED
        decks, players = {move.place.owner for move in found if move.place.role == DECK}, self.state.players
        return DECKS_MISSING if len(players) / 2 <= len(decks) < len(players) else CONTRADICTED

    def clues(self) -> Iterator[Clue]:
        horizon, now, moves = self.ledger.horizon, self.latest.t, self.recent
        for move in moves:
            yield from self._of_move(move)
        lifts = self._lifts.between(horizon - COLLECTING_S, now)
        for lift in lifts:
            yield self._prizes.lift(lift)
            if lift.put_back:
                yield Clue((lift, "back"), lift.put_back, [Option(PutBack(t=lift.put_back))])
        last = max([horizon, *(move.t for move in moves), *(lift.t for lift in lifts)])  # later stops explain nothing
        for stop in self.trails.reaches(horizon, last + FLIGHT_S):
            for place in (place for place in self.places.of(DISCARDS) if stop.is_at(place.card)):
                yield from self._flips.unseen(place, stop, self.seating.whose_hand(stop.hand)[place.owner])
        if horizon <= self.began < now - GONE_S:
            yield from self._missing_at_first()

    def _of_move(self, move: Move) -> Iterator[Clue]:
        if move.place.role == DECK and not (move.is_found or (move.before and move.after)):
            yield deck_come(move) if move.after else self._prizes.deck_gone(move)
        elif move.place.role == DISCARDS and move.before and not move.after:
            if move.before.sure or move.before.is_plain:
                yield self._prizes.pile_gone(move)
        elif move.place.role == DISCARDS and move.after:
            reading, owner = self.reader.learn(move.after), move.place.owner
            self.look_closely(move, reading.sure)
            is_another = reading.sure and self._last_flips.get(owner) not in (reading.name, None)
            if not move.is_found or owner not in self._last_flips or is_another:
                yield self._flips.shown(move)

    def _missing_at_first(self) -> Iterator[Clue]:
        """What the state had when this watcher began, and the table did not."""
        found = {(move.place.role, move.place.owner) for move in self.places.moves if move.is_found}
        for player in self.state.players:
            if player in self._piles and (DISCARDS, player) not in found:
                anyone = dict.fromkeys(self.state.players, 0.0)
                yield collection((DISCARDS, player), self.began - FLIGHT_S - INSTANT_S, player, anyone)
            if (DECK, player) not in found and any(role == DECK for role, _ in found):
                yield deck_gone((DECK, player), self.began + INSTANT_S, player, if_in_hand=HELD_AT_FIRST, if_run_out=0)

    def doubted(self, finding: Finding, event: Event) -> Event:
        match event:
            case Grabbed():
                return replace(event, sure=False) if finding.rival else replace(event, hidden=True)
            case Flipped() if finding.is_excusable:
                return replace(event, hidden=tuple(self.state.players))
        return event

    def plays(self, t: float, at: Points, player: str) -> list[Event]:
        is_at_a_seat = self.places.is_near(at, DISCARDS, ON_A_PILE) or self.places.is_near(at, DECK, BESIDE_A_DECK)
        return [self._flips.event(t, player, UNREAD)] if is_at_a_seat else []

    def count(self) -> Counted | None:
        """A deck that is counted out lies on the table. From a grab to the next flip, cards are being paid."""
        state = self.state
        if state.last_grab and not any(top.t > state.last_grab.t + REACHING_S for top in state.piles.tops()):
            return None
        decks = [deck for deck in self.places.of(DECK) if deck.top and deck.top.sure and deck.top.shows_back]
        in_view = [deck for deck in decks if deck.seen > self.latest.t - GONE_S]
        uncounted = {deck.owner: 1 for deck in in_view if not state.piles.decks[deck.owner]}
        return Counted(cards=state.standings() | uncounted) if uncounted else None

    def hindrance(self) -> Words | None:
        lately = self.trails.between(self.latest.t - LOST_S, self.latest.t)
        is_unseen = all(seen.totem is None or seen.totem.at is None for seen in lately)
        grabbed = self.state.last_grab.t if self.state.last_grab else -1
        is_needed = not self.state.plays("stampede") and any(top.t > grabbed for top in self.state.piles.tops())
        return NO_TOTEM if is_unseen and is_needed else super().hindrance()

    def corrected(self, event: Event) -> Event:
        return replace(event, smiley=self.reader.catalogue.smiley(event.card)) if isinstance(event, Flipped) else event
