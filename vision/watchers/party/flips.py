"""What a face on a player's discards may mean."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

from cardref.engine.party.events import Flipped
from cardref.engine.party.rules import EmojiParty
from cardref.vision.moves.clues import CONTRADICTED, Clue, Option, likeliest_first
from cardref.vision.moves.ledger import EARLIEST_S
from cardref.vision.moves.places import TAKEBACK_S, Move, Place, Places
from cardref.vision.moves.trails import Stop
from cardref.vision.observation import Reading
from cardref.vision.reading.reader import UNREAD, Reader
from cardref.vision.watchers.party.lifts import Lifts

DECK, DISCARDS = "deck", "discards"
FLIGHT_S = 0.4  # a card counts as in mid-flip for this long before it lands
REACHING_S = 1.0  # from taking a card off a deck to letting it go
SHUFFLE_S = 2.0  # for which a pile that has been won may show on the table, one face after another
READING_S = 0.5  # from a hand's stopping at a pile, within which a card that it put there is seen to land
LETTING_GO_S = 0.1  # from a hand's stopping to its card's landing
COLLECTING_PILE_S = 1.5  # from a pile's going to the winner's squaring their own
LIKELY_OWNERS = 3  # of a pile; no others are tried
SURE_OF_OWNER = 2  # moves at a pile, from which where it lies counts in full

# The costs of passing over a pile that has shifted.
NUDGE = 3.0  # cheaper than a foul, so that a nudge never accuses anyone
NUDGE_RELIEF = 0.25  # the share of a copy's cost that is taken off that
PLAIN_COPY = 7.0  # the owner's hand plainly came to it from their deck

# The costs of its being a flip.
NO_CARD_TO_FLIP = 3.0
PAIR_SHOWING = 1.0
WHILE_RACING = 4.0  # the eggplant is in a hand
NO_FACE = 3.0  # it seems to be a back, or no card
FLEETING = 1.0  # it did not stay
READ_LATE = 2.0  # it had lain under a hand for a while
SQUARELY_LAID = 2.0  # on its like, so that nothing seemed to change
NO_SIGN = 2.5  # it is a copy and the hand is not the owner's; and again if there is no sign at their deck
FAINT_SIGN = 1.0  # their deck was only touched, or is out of sight
NO_HAND_SEEN = 0.5


def _unlikeliness(player: str, state: EmojiParty) -> float:
    """Nobody flips with no deck or before the prize is taken, and few while a pair shows."""
    if state.choosing or not (state.piles.decks[player] or state.guessed):
        return NO_CARD_TO_FLIP
    return PAIR_SHOWING if state.races.open and not state.turns.together else 0


def _is_on_top(flipped: Flipped, state: EmojiParty) -> bool:
    """Whether the state has this card on top already, or may have."""
    tops = state.piles.discards[flipped.player][-1:]
    return any(top.face == flipped.face or not (top.sure and flipped.sure) for top in tops)


@dataclass
class Flips:
    reader: Reader
    places: Places
    lifts: Lifts
    _copy_costs: WeakKeyDictionary[Move, float] = field(default_factory=WeakKeyDictionary)

    def event(self, t: float, player: str, reading: Reading) -> Flipped:
        smiley = self.reader.catalogue.smiley(reading.name)
        return Flipped(t=t, flight_s=FLIGHT_S, player=player, card=reading.name, sure=reading.sure, smiley=smiley)

    def shown(self, move: Move) -> Clue:
        """A face shows. It was flipped, unless it is the one that was there, or it did not stay."""
        assert move.after
        place, reading = move.place, self.reader.learn(move.after)
        is_no_face = not reading.name and (move.after.shows_back or not move.after.sure)
        is_fleeting, is_uncovered = self._is_fleeting(move), self._is_uncovered(move)
        copy = self._copy_cost(place, move.t, move.hands.get(place.owner, NO_HAND_SEEN))
        copy = self._copy_costs[move] = min(copy, self._copy_costs.get(move, copy))  # a deck may shift later
        oddness = 0.0
        if is_no_face:
            oddness = NO_FACE
        elif is_fleeting:
            oddness = FLEETING
        if self.lifts.is_away(move.t - REACHING_S, move.t):
            oddness += WHILE_RACING

        def if_flipped(flipped: Flipped, state: EmojiParty) -> float:
            is_copy = move.is_nudge or is_uncovered or _is_on_top(flipped, state)
            return _unlikeliness(flipped.player, state) + (copy if is_copy else 0)

        def if_not(state: EmojiParty) -> float:
            is_known = _is_on_top(self.event(move.t, place.owner, reading), state)
            if is_no_face or (is_known and (move.is_found or is_uncovered)):
                return 0
            if is_fleeting:
                return self._takeback_cost(move, reading.name, state)
            if move.is_nudge and copy < NO_SIGN / 2 and self._is_on_its_own(move):
                return PLAIN_COPY
            if move.is_nudge or is_uncovered or is_known or not reading.name or state.ended is not None:
                return NUDGE - NUDGE_RELIEF * copy
            return CONTRADICTED

        options = []
        for player in likeliest_first(place.owners)[:LIKELY_OWNERS]:
            flipped = self.event(move.t, player, reading)
            misplaced = place.owners[player] * min(len(place.moves), SURE_OF_OWNER)
            options.append(Option(flipped, misplaced + oddness, partial(if_flipped, flipped)))
        for t in self._earlier_chances(move):
            flipped = self.event(t, place.owner, reading)
            options.append(Option(flipped, READ_LATE + (NO_FACE if is_no_face else 0), partial(if_flipped, flipped)))
        return Clue(move, move.t, [*options, Option(None, strain=if_not)], is_faint=move.is_nudge)

    def _earlier_chances(self, move: Move) -> list[float]:
        """When else it may have landed, to lie unseen under a hand: as the owner handled the pile or their deck."""
        place, end = move.place, move.t - 2 * READING_S
        start = max([move.t - EARLIEST_S + FLIGHT_S, *(one.t + READING_S for one in place.moves if one.t < move.t)])
        stops = [stop.start for stop in self.places.trails.reaches(start, end) if stop.is_at(place.card)]
        handled = [one.t for deck in self.places.of(DECK, place.owner) for one in deck.moves if start < one.t < end]
        return [] if move.is_nudge else [t for t in (*stops, *handled) if not self.lifts.is_away(t, t)]

    def _is_fleeting(self, move: Move) -> bool:
        """Whether a card was taken back, or was one of a pile being shuffled, before anyone acted on it."""
        gone = next((one for one in move.place.moves if not one.after and 0 < one.t - move.t < SHUFFLE_S), None)
        if self.places.was_taken_back(move):
            gone = move.next
        if gone is None or self.places.faces_between(move.t + FLIGHT_S, gone.t, move.place):
            return False
        decks = self.places.of(DECK, move.place.owner)
        was_the_last = any(not deck.top and abs(deck.moves[-1].t - move.t) < REACHING_S for deck in decks)
        return not (was_the_last or self.lifts.between(move.t - FLIGHT_S, gone.t))

    def _takeback_cost(self, move: Move, name: str | None, state: EmojiParty) -> float:
        """A pair is raced for and not taken back, and a pile that shifted meanwhile may have been played on."""
        gone = move.next.t if move.next else move.t
        tops = [top.card for top in state.piles.tops() if top.player != move.place.owner]
        is_smiley = name in state.cards and state.cards[name].action is None
        if is_smiley and name in tops and gone > move.t + REACHING_S and not move.is_nudge:
            return PLAIN_COPY
        others = [one for place in self.places.of(DISCARDS) if place is not move.place for one in place.moves]
        return NUDGE if any(one.hands and move.t + FLIGHT_S < one.t < gone for one in others) else 0

    def _is_on_its_own(self, nudge: Move) -> bool:
        """Whether a pile has shifted with no race or takeback to account for a hand at both it and its deck."""
        again = next((move for move in nudge.place.moves if 0 < move.t - nudge.t < TAKEBACK_S), None)
        is_repeated = again and again.is_nudge and not self.places.faces_between(nudge.t, again.t, nudge.place)
        piles = (move for move in self.places.moves if move.place.role == DISCARDS)
        is_collecting = any(0 < nudge.t - move.t < COLLECTING_PILE_S for move in piles if not move.after)
        return not (is_repeated or is_collecting or self.lifts.is_away(nudge.t - REACHING_S, nudge.t - REACHING_S))

    def _is_uncovered(self, move: Move) -> bool:
        """Whether a card shows again, because what lay on it was taken back or was no card."""
        covering = next((one for one in move.place.moves if one.next is move and one.is_undone), None)
        if covering is None or covering.after is None or self._is_uncovered(covering):
            return False
        return not covering.after.is_plain or self._is_fleeting(covering)

    def _copy_cost(self, place: Place, t: float, hand_cost: float) -> float:
        """Of a card having been laid on its like: that takes the owner's hand, coming from their deck."""
        decks = self.places.of(DECK, place.owner)
        if any(t - REACHING_S < move.t < t + READING_S for deck in decks for move in deck.moves):
            return min(hand_cost, NO_SIGN)
        was_touched = any(self.places.trails.stops_at(deck.card, t - REACHING_S, t) for deck in decks)
        is_in_hand = not any(deck.top for deck in decks)
        return min(hand_cost, NO_SIGN) + (FAINT_SIGN if was_touched or is_in_hand else NO_SIGN)

    def unseen(self, place: Place, stop: Stop, hand_cost: float) -> Iterator[Clue]:
        """A hand stopped at a pile, and no change was seen: a copy may lie squarely, or a card be hidden."""
        t = stop.start + LETTING_GO_S
        top = next((move.after for move in reversed(place.moves) if move.t < t), None)
        is_unchanged = next((move.t for move in place.moves if move.t > t), place.seen) > stop.end + READING_S
        until = stop.end + READING_S if is_unchanged else t + EARLIEST_S - FLIGHT_S
        is_seen = any(move.after and stop.start - READING_S < move.t < until for move in place.moves)
        if is_seen or (is_unchanged and top is None) or hand_cost > NO_SIGN or self.lifts.is_away(t, t):
            return
        flipped = self.event(t, place.owner, self.reader.learn(top) if top and is_unchanged else UNREAD)
        cost = SQUARELY_LAID + self._copy_cost(place, t, hand_cost)
        options = [Option(None), Option(flipped, cost, partial(_unlikeliness, place.owner))]
        yield Clue((stop, place), t, options, is_ripe=is_unchanged or self.places.trails.latest.t > t + REACHING_S)
