"""Watches Emoji Party: flips onto each seat's discards, the race for the totem, and the piles that are won."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cardref.engine.events import Counted, Event
from cardref.engine.log import Log
from cardref.engine.party.events import Collected, Flipped, Grabbed, PutBack, RanOut
from cardref.engine.party.rules import EmojiParty
from cardref.vision.geometry import Points, length
from cardref.vision.moves.explaining import CONTRADICTED, Clue, Finding, Option, options_for
from cardref.vision.moves.places import LATEST_S, Move, Place
from cardref.vision.moves.roles import Layout, Role, Use
from cardref.vision.moves.seating import likeliest
from cardref.vision.moves.trails import Stop
from cardref.vision.observation import Observation, Reading
from cardref.vision.reading.reader import UNREAD, Reader
from cardref.vision.tracking.totem import LOST_S
from cardref.vision.watchers.grabs import Grabs, Lift
from cardref.vision.watchers.watcher import Watcher

DECK, DISCARDS = "deck", "discards"
FLIGHT_S = 0.4  # a card counts as in mid-flip for this long before it lands
REACHING_S = 1.0  # from taking a card off a deck to letting it go
GONE_S = 1.0  # for a pile that seemed to go to show again, since a sleeve may be the colour of the table
SHUFFLE_S = 2.0  # for which a pile that has been won may show on the table, one face after another
COLLECTING_S = 6.0  # after a grab, in which the winner takes a pile
NO_TOTEM = "I cannot find the eggplant, so I cannot judge grabs. Put it in the middle, in plain view."
LAYOUT = Layout(
    {
        DECK: Role(uses={Use.NAMED: 3, Use.FACE: 1, Use.SYMBOLS: 1, Use.DOUBTFUL: 0.7, Use.STACKED: 1}, distances=(1.4, 99)),
        DISCARDS: Role(uses={Use.BACK: 2, Use.DOUBTFUL: 0.7, Use.FOUND: 1.5}, distances=(1.4, 99)),
        "under the totem": Role(uses={Use.NAMED: 1}, distances=(0, 0.5)),
        "clutter": Role(uses={Use.NAMED: 4, Use.FACE: 2, Use.SYMBOLS: 2, Use.BACK: 2, Use.STACKED: 1}),
    }
)


def _top(state: EmojiParty, player: str) -> Flipped | None:
    return next(iter(state.piles.discards[player][-1:]), None)


def _shows(state: EmojiParty, flipped: Flipped) -> bool:
    """Whether the state has this card on top already, or may have."""
    top = _top(state, flipped.player)
    return top is not None and (top.face == flipped.face or not (top.sure and flipped.sure))


def _flip_strain(state: EmojiParty, player: str) -> float:
    """Nobody flips with no deck or before the prize is taken, and few while a pair shows."""
    if not (state.piles.decks[player] or state.guessed) or state.choosing:
        return 3
    return 1 if state.races.open and not state.turns.together else 0


class EmojiPartyWatcher(Watcher[EmojiParty]):
    def __init__(self, reader: Reader, first: Observation, log: Log) -> None:
        super().__init__(reader, first, log)
        self._grabs = Grabs(self.trails, self.seating)
        flips = (event for event in log.since(0) if isinstance(event, Flipped))
        self._last_flips = {flipped.player: flipped.card for flipped in flips}  # from before this watcher began
        self._piles_before = [top.player for top in self.state.piles.tops()]

    def layout(self) -> Layout:
        return LAYOUT

    def follow(self, seen: Observation) -> bool:
        if not seen.totem or self.state.plays("stampede"):
            return False
        self.seating.middle = seen.totem.home
        return self._grabs.update(seen, seen.totem)

    def under_way(self, found: list[Move]) -> float:
        if any(move.place.role == DISCARDS for move in found):
            return -CONTRADICTED
        decks = {move.place.owner for move in found if move.place.role == DECK}
        return 2 if len(self.state.players) / 2 <= len(decks) < len(self.state.players) else CONTRADICTED

    def clues(self) -> Iterator[Clue]:
        for move in self.recent:
            if move.place.role == DISCARDS and not self._was_logged(move):
                yield self._face(move) if move.after else self._pile_gone(move)
            elif move.place.role == DECK and not (move.is_found or move.is_nudge):
                yield self._deck_come(move) if move.after else self._deck_gone(move)
        lifts = self._grabs.between(self.ledger.horizon - COLLECTING_S, self.latest.t)
        last = max((play.t for play in (*self.recent, *lifts)), default=0) + FLIGHT_S  # a later stop explains nothing
        stops = [stop for stop in self.trails.stops if self.ledger.horizon <= stop.start < last and stop.is_after_reach]
        for place in self.places.of(DISCARDS):
            yield from self._unseen_flips(place, [stop for stop in stops if stop.is_at(place.card)])
        for lift in lifts:
            if lift.t >= self.ledger.horizon:
                yield self._lift(lift)
            if lift.put_back is not None:
                yield Clue((lift, "back"), lift.put_back, [Option(PutBack(t=lift.put_back))])
        if self.began >= self.ledger.horizon and self.latest.t > self.began + GONE_S:
            yield from self._missing_at_first()

    def _was_logged(self, move: Move) -> bool:
        """Whether a card that was found on the table had been flipped before this watcher began."""
        if not (move.is_found and move.after and move.place.owner in self._last_flips):
            return False
        reading = self.reader.learn(move.after)
        return not reading.sure or self._last_flips[move.place.owner] in (reading.name, None)

    def _flipped(self, t: float, player: str, reading: Reading) -> Flipped:
        smiley = self.reader.catalogue.smiley(reading.name)
        return Flipped(t=t, flight_s=FLIGHT_S, player=player, card=reading.name, sure=reading.sure, smiley=smiley)

    def _face(self, move: Move) -> Clue:
        """A face shows on a pile. It was flipped, unless it is the one that was there, or it did not stay."""
        assert move.after
        reading, owners = self.reader.learn(move.after), move.place.owners
        owner = likeliest(owners)
        if not reading.sure:
            self.reader.doubted.add(move.after)
        if not move.is_nudge:
            self.keep_picture(move.t, move.after)
        copy_cost = self._copy_cost(move.place, move.t, move.hands.get(owner, 0.5))
        is_fleeting = self._is_fleeting(move)
        is_uncovered = any(earlier.next is move and earlier.is_undone and (not (earlier.after and earlier.after.reading.name) or self._is_fleeting(earlier)) for earlier in move.place.moves)
        is_old = move.is_nudge or (is_uncovered and move.before is not None)
        is_no_face = not reading.name and (move.after.shows_back or not move.after.sure)
        t = self.began if move.is_found else move.t

        def flip(player: str) -> Option:
            flipped = self._flipped(t, player, reading)
            cost = owners[player] * min(len(move.place.moves), 2) + (3 if is_no_face else 1 if is_fleeting else 0) + (4 if self._grabs.is_away(move.t - REACHING_S, move.t) else 0)
            return Option(
                flipped, cost, lambda state: _flip_strain(state, player) + (copy_cost if is_old or _shows(state, flipped) else 0)
            )

        def unflipped(state: EmojiParty) -> float:
            is_known = _shows(state, self._flipped(t, owner, reading))
            if is_fleeting or is_no_face or (is_known and (move.is_found or is_old) and not move.is_nudge):
                return 0
            if is_old:
                return 3 - copy_cost / 4
            return CONTRADICTED if reading.name and not is_known and state.ended is None else 3.5

        flips = [flip(player) for player in sorted(owners, key=lambda name: owners[name])[:3]]
        return Clue(move, t, [*flips, Option(None, strain=unflipped)])

    def _is_fleeting(self, move: Move) -> bool:
        """Whether a card was taken back, or was one of a pile being shuffled, before anyone acted on it."""
        cleared = next((one for one in move.place.moves if not one.after and 0 < one.t - move.t < SHUFFLE_S), None)
        is_shuffled = cleared is not None and not self.places.faces_between(move.t + FLIGHT_S, cleared.t, move.place)
        gone = move.next if self.places.was_taken_back(move) else cleared if is_shuffled else None
        if any(not deck.top and abs(deck.moves[-1].t - move.t) < REACHING_S for deck in self.places.of(DECK, move.place.owner)):
            return False  # it was the last of its deck
        return gone is not None and not self._grabs.between(move.t - FLIGHT_S, gone.t)

    def _copy_cost(self, place: Place, t: float, hand_cost: float) -> float:
        """Of a card having been laid on its like: that takes the owner's hand, coming from their deck."""
        owner = place.owner
        decks = self.places.of(DECK, owner)
        changes = [move for deck in decks for move in deck.moves if t - REACHING_S < move.t < t + REACHING_S / 2]
        touches = [stop for deck in decks for stop in self.trails.stops_at(deck.card, t - REACHING_S, t)]
        is_held = not any(deck.top for deck in decks)
        return min(hand_cost, 2.5) + (0 if changes else 1 if touches or is_held else 2.5)

    def _unseen_flips(self, place: Place, stops: list[Stop]) -> Iterator[Clue]:
        """The owner's hand stopped at their pile, and no change was seen: a copy lies squarely, or a card is hidden."""
        owner = place.owner
        for stop in stops:
            t, hand_cost = stop.start + 0.1, self.seating.whose_hand(stop.hand)[owner]
            if hand_cost > 2 or self._grabs.is_away(t, t):
                continue
            if any(move.after and stop.start - 0.5 < move.t < stop.end + 0.5 for move in place.moves):
                continue
            earlier = [move.after for move in place.moves if move.t < t]
            later = [move.t for move in place.moves if move.t > t]
            is_seen_since = min(later, default=place.seen) > stop.end + 0.5
            top = earlier[-1] if earlier else None
            if is_seen_since and top is None:
                continue
            flipped = self._flipped(t, owner, self.reader.learn(top) if top and is_seen_since else UNREAD)
            cost = 2 + self._copy_cost(place, t, hand_cost)
            options = [Option(None), Option(flipped, cost, lambda state: _flip_strain(state, owner))]
            yield Clue((stop, place), t, options, is_ripe=is_seen_since or self.latest.t > t + REACHING_S)

    def _pile_gone(self, move: Move) -> Clue:
        pile, lifts = move.place.owner, self._grabs.between(move.t - COLLECTING_S, move.t + FLIGHT_S)
        t = max([move.t, *(lift.t + 1e-3 for lift in lifts)])
        is_back = move.is_undone
        clue = self._collection(move, t, pile, move.hands, left_there=1 if is_back else CONTRADICTED)
        return replace(clue, is_ripe=self.latest.t > move.t + (GONE_S if not lifts else 0))

    def _collection(self, key: object, t: float, pile: str, hands: dict[str, float], left_there: float) -> Clue:
        def if_on_the_table(cost: float) -> Callable[[EmojiParty], float]:
            return lambda state: cost if state.piles.discards[pile] and state.ended is None else 0

        def unwon(state: EmojiParty) -> float:
            is_prize = state.choosing or (state.last_grab and state.rewards_unknown(pile))
            return hands.get(state.choosing or "", 0) / 2 if is_prize else if_on_the_table(CONTRADICTED)(state)

        takers = {name: 6 + hands.get(name, 0) / 2 for name in self.state.players}
        unseen = options_for(takers, lambda name: Collected(t=t, pile=pile, player=name))
        prize = Option(Collected(t=t, pile=pile), strain=unwon)
        return Clue(key, t, [prize, Option(None, 0.1, if_on_the_table(left_there)), *unseen])

    def _missing_at_first(self) -> Iterator[Clue]:
        """What the state had when this watcher began, and the table did not."""
        found = {(move.place.role, move.place.owner) for move in self.places.moves if move.is_found}
        has_decks = any(role == DECK for role, _ in found)
        for player in self.state.players:
            if player in self._piles_before and (DISCARDS, player) not in found:
                yield self._collection((DISCARDS, player), self.began - FLIGHT_S - 1e-3, player, {}, CONTRADICTED)
            if has_decks and (DECK, player) not in found:
                ran_out = Option(RanOut(t=self.began + 1e-3, player=player), strain=lambda state: 0 if state.guessed else 6)
                in_hand = Option(None, strain=lambda state: 0.5 if state.guessed else 0)
                yield Clue((DECK, player), self.began, [in_hand, ran_out])

    def _deck_come(self, move: Move) -> Clue:
        """A player who has a deck has cards, whatever the counts say."""
        player, t = move.place.owner, move.t + FLIGHT_S

        def uncounted(state: EmojiParty) -> float:
            return 0 if state.piles.decks[player] or state.choosing or move.before else 3

        return Clue(move, t, [Option(None, strain=uncounted)])

    def _deck_gone(self, move: Move) -> Clue:
        """It has run out, or is in a hand. Where the deal was counted, the counts say which."""
        player, t = move.place.owner, move.t + REACHING_S
        flips = (one for place in self.places.of(DISCARDS, player) for one in place.moves if one.after)
        went_with_a_flip = any(abs(flip.t - move.t) < REACHING_S for flip in flips)
        is_back = move.next is not None and not self._grabs.between(move.t, move.next.t)

        def in_hand(state: EmojiParty) -> float:
            return 0 if is_back or not state.piles.decks[player] else 3 if went_with_a_flip else 1

        def run_out(state: EmojiParty) -> float:
            return (2 if is_back or not went_with_a_flip else 0) + (0.5 if state.guessed else 5)

        options = [Option(None, strain=in_hand), Option(RanOut(t=t, player=player), strain=run_out)]
        return Clue(move, t, options, is_ripe=self.latest.t > t + GONE_S / 2)

    def _lift(self, lift: Lift) -> Clue:
        """A lift is a grab, unless it is to put cards under the totem or to put that straight."""
        discards = [move for move in self.places.moves if move.place.role == DISCARDS]
        later = (move for move in self.places.moves if lift.put_back and 0 < move.t - lift.put_back < COLLECTING_S / 2)
        next_hand = next((move.hands for move in later if move.hands), {})  # the one who collects, or who pays
        costs = {name: cost + next_hand.get(name, 0) / 3 + lift.oddness for name, cost in lift.players.items()}
        piles = {move.place.owner: move for move in discards if move.t < lift.t}
        with_cards = [name for name, move in piles.items() if move.after or move.t > lift.t - LATEST_S]
        gone = [move for place in self.places.of(DECK) if not (move := place.moves[-1]).after and move.t < lift.t]
        emptied = [move.place.owner for move in gone if move.t > lift.t - COLLECTING_S]
        last_flip = max((move.t for move in discards if move.after and not move.is_nudge and move.t < lift.t), default=0)

        def housekeeping(state: EmojiParty) -> float:
            if state.races.open:
                return max(3 - lift.oddness / 2, 0)
            is_tidying = state.last_grab is not None and state.last_grab.t > last_flip
            run_out = [name for name in with_cards if not state.piles.decks[name] or name in emptied]
            if is_tidying or state.ended is not None:
                return 0
            return min([max(6 - lift.oddness, 0), *(lift.players[name] / 1.5 for name in run_out)])

        return Clue(lift, lift.t, [*options_for(costs, lift.grab_by), Option(None, 1, housekeeping)], self.latest.t >= lift.ripe)

    def doubted(self, finding: Finding, event: Event) -> Event:
        match event:
            case Grabbed() if finding.rival:
                return replace(event, sure=False)
            case Grabbed():
                return replace(event, hidden=True)
            case Flipped() if finding.is_excusable:
                return replace(event, hidden=tuple(self.state.players))
        return event

    def plays(self, t: float, at: Points, player: str) -> list[Event]:
        is_at_a_seat = self.places.is_near(at, DISCARDS, 1) or self.places.is_near(at, DECK, 2)
        return [self._flipped(t, player, UNREAD)] if is_at_a_seat else []

    def hindrance(self) -> str | None:
        lately = self.trails.between(self.latest.t - LOST_S, self.latest.t)
        is_unseen = all(seen.totem is None or seen.totem.at is None for seen in lately)
        grabbed = self.state.last_grab.t if self.state.last_grab else -1
        is_needed = not self.state.plays("stampede") and any(top.t > grabbed for top in self.state.piles.tops())
        return NO_TOTEM if is_unseen and is_needed else super().hindrance()

    def corrected(self, event: Event) -> Event:
        return replace(event, smiley=self.reader.catalogue.smiley(event.card)) if isinstance(event, Flipped) else event
