"""What it may mean when the totem is lifted, a discard pile goes, or a deck goes or comes."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from cardref.engine.party.events import Collected, RanOut
from cardref.engine.party.rules import EmojiParty
from cardref.vision.moves.clues import CONTRADICTED, Clue, Option, options_for
from cardref.vision.moves.places import INSTANT_S, LATEST_S, Move, Places
from cardref.vision.moves.seating import Costs, from_likeliest
from cardref.vision.watchers.party.flips import DECK, DISCARDS, FLIGHT_S, REACHING_S, SHUFFLE_S
from cardref.vision.watchers.party.lifts import Lift, Lifts

GONE_S = 1.0  # for a pile that seemed to go to show again, since a sleeve may be the colour of the table
COLLECTING_S = 6.0  # after a grab, in which the winner takes a pile

# The costs of what a pile's or a deck's going may mean.
UNSEEN_RACE = 11.0  # a pile was won in a race that left no trace
ONLY_HIDDEN = 0.1  # so that a prize is preferred where both fit
HIDDEN_AND_BACK = 1.0  # it was there all along, and soon showed again
MISCOUNTED = 3.0  # a deck disagrees with the counts; cheaper than a foul, so that wrong counts never accuse anyone
GUESSED_WRONG, COUNTED_WRONG = 0.2, 3.3  # a deck has run out before its count; it is likelier in a hand
WITH_NO_FLIP = 2.0  # it has run out, though no card came from it or it is back
PICKED_UP = 1.0  # it is in a hand
HAND_WEIGHT = 0.5  # of whose hand took a pile, beside what the rules say

# The costs of what a lift of the totem may mean.
NO_GRAB = 1.0
IDLE_LIFT = 7.0  # it is no grab, and has no other reason
IDLE_IN_A_RACE = 0.5  # the share of that which counts while a pair shows
TIDIER_WEIGHT = 2 / 3  # of whose hand it was, if it was to put their last cards under it
NEEDLESS_GRAB = 2.5  # it is a grab with no pair showing, though it has another reason
OTHER_DECK = 2.0  # the most that it says against a player that a hand next went to another's deck


def collection(key: Hashable, t: float, pile: str, hands: Costs, if_hidden: float = CONTRADICTED) -> Clue:
    """A pile has gone: as a prize that the state knows of, or one of a race that was missed. Or it is only hidden."""

    def is_there(state: EmojiParty) -> bool:
        return bool(state.piles.discards[pile]) and state.ended is None

    def if_a_prize(state: EmojiParty) -> float:
        if state.choosing or (state.last_grab and state.rewards_unknown(pile)):
            return HAND_WEIGHT * hands.get(state.choosing or "", 0)
        return CONTRADICTED if is_there(state) else 0

    takers = {name: UNSEEN_RACE + HAND_WEIGHT * cost for name, cost in hands.items()}
    prize = Option(Collected(t=t, pile=pile), strain=if_a_prize)
    hidden = Option(None, ONLY_HIDDEN, lambda state: if_hidden if is_there(state) else 0)
    return Clue(key, t, [prize, hidden, *options_for(takers, lambda name: Collected(t=t, pile=pile, player=name))])


def deck_come(move: Move) -> Clue:
    """A player who has a deck has cards, whatever the counts say."""

    def miscounted(state: EmojiParty) -> float:
        return 0 if state.piles.decks[move.place.owner] or state.choosing else MISCOUNTED

    return Clue(move, move.t + FLIGHT_S, [Option(None, strain=miscounted)])


def deck_gone(key: Hashable, t: float, player: str, if_in_hand: float, if_run_out: float) -> Clue:
    """It has run out, or is in a hand. Where the deal was counted, the counts mostly say which."""
    in_hand = Option(None, strain=lambda state: if_in_hand if state.piles.decks[player] else 0)
    event = RanOut(t=t, player=player)
    ran_out = Option(event, if_run_out, lambda state: GUESSED_WRONG if state.guessed else COUNTED_WRONG)
    return Clue(key, t, [in_hand, ran_out])


@dataclass
class Prizes:
    places: Places
    lifts: Lifts

    @property
    def _now(self) -> float:
        return self.places.trails.latest.t

    def pile_gone(self, move: Move) -> Clue:
        lifts = self.lifts.between(move.t - COLLECTING_S, move.t + FLIGHT_S)
        t = max([move.t, *(lift.t + INSTANT_S for lift in lifts)])
        hands = dict.fromkeys(move.place.owners, 0.0) | move.hands
        clue = collection(move, t, move.place.owner, hands, HIDDEN_AND_BACK if move.is_undone else CONTRADICTED)
        return replace(clue, is_ripe=bool(lifts) or self._now > move.t + GONE_S)

    def deck_gone(self, move: Move) -> Clue:
        player, t = move.place.owner, move.t + REACHING_S
        flips = (one for place in self.places.of(DISCARDS, player) for one in place.moves if one.after)
        if move.next and not self.lifts.between(move.t, move.next.t):  # it is back, and was not won back
            clue = deck_gone(move, t, player, if_in_hand=0, if_run_out=WITH_NO_FLIP)
        elif any(abs(flip.t - move.t) < REACHING_S for flip in flips):
            clue = deck_gone(move, t, player, if_in_hand=MISCOUNTED, if_run_out=0)
        else:
            clue = deck_gone(move, t, player, if_in_hand=PICKED_UP, if_run_out=WITH_NO_FLIP)
        return replace(clue, is_ripe=self._now > t + GONE_S / 2)

    def lift(self, lift: Lift) -> Clue:
        """A lift is a grab, unless it is to put cards under the totem or to put that straight."""
        earlier = [move for move in self.places.moves if move.t < lift.t and not move.is_nudge]
        piles = {move.place.owner: move for move in earlier if move.place.role == DISCARDS}
        decks = {move.place.owner: move for move in earlier if move.place.role == DECK}
        last_flip = max((move.t for move in earlier if move.place.role == DISCARDS and move.after), default=0)
        in_hand_since = max(lift.t - LATEST_S, last_flip - GONE_S)
        with_discards = [name for name, move in piles.items() if move.after or move.t > in_hand_since]
        gone = [move for move in decks.values() if not (move.after or move.place.top)]
        emptied = [move.place.owner for move in gone if move.t > lift.t - COLLECTING_S]
        idle = max(IDLE_LIFT - lift.oddness, 0)

        def if_no_grab(state: EmojiParty) -> float:
            if state.races.open:
                return IDLE_IN_A_RACE * idle
            if state.ended is not None or (state.last_grab and state.last_grab.t > last_flip):
                return 0
            run_out = [name for name in with_discards if not state.piles.decks[name] or name in emptied]
            return min([idle, *(TIDIER_WEIGHT * lift.players[name] for name in run_out)])

        def if_a_grab(_: str, state: EmojiParty) -> float:
            if state.races.open:
                return MISCOUNTED if state.choosing else 0  # the last prize has yet to be taken
            return max(NEEDLESS_GRAB - if_no_grab(state), 0)

        next_deck = self._next_deck(lift.put_back) if lift.put_back else {}
        who = {name: cost + min(next_deck.get(name, 0), OTHER_DECK) for name, cost in lift.players.items()}
        costs = {name: cost + lift.oddness for name, cost in from_likeliest(who).items()}
        options = [*options_for(costs, lift.grab_by, if_a_grab), Option(None, NO_GRAB, if_no_grab)]
        return Clue(lift, lift.t, options, is_ripe=self._now >= lift.ripe)

    def _next_deck(self, t: float) -> Costs:
        """Whose deck a hand came to first after a time: the winner's gets the prize, and a false grabber's pays."""
        stops = self.places.trails.reaches(t - FLIGHT_S, t + SHUFFLE_S)
        return next((deck.owners for stop in stops for deck in self.places.of(DECK) if stop.is_at(deck.card)), {})
