"""Puts the two ends of a card's journey together: its leaving one kind of place, and its landing on another."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

from cardref.engine.spotting.description import Carry, Where
from cardref.vision.moves.places import Move, Place, is_same
from cardref.vision.watchers.rounds import DRAW
from cardref.vision.watchers.spotting.layout import ROLE_OF

CARRYING_S = 2.0  # from a card's leaving its place to its landing, unless it is held
HIDDEN_S = 4.0  # for which a hand may hide that a card has left, when it has landed already
FLEETING_S = 0.6  # nobody finds a symbol so fast, so a face that showed for less was misread
TOGETHER_S = 1.0  # between two ends that are taken for one journey by their times alone


@dataclass(frozen=True)
class Journey:
    """Either end may have gone unseen, but not both."""

    lift: Move | None
    landing: Move | None
    origin: Place | None = None  # where this very card is known to have lain

    @property
    def last(self) -> Move:
        """Its landing, or failing that its lift."""
        move = self.landing or self.lift
        assert move
        return move

    @property
    def has_uncovered_a_card(self) -> bool:
        under = self.lift.after if self.lift and self.origin else None
        return under is not None and under.sure and under.has_symbols

    @cached_property
    def oldest_card_t(self) -> float:
        """When the card that it moved, or the one that it covered, was first seen in that place."""
        return min((_first_read(end) for end in (self.lift, self.landing) if end and end.before), default=inf)


def journeys(moves: Sequence[Move], carry: Carry) -> list[Journey]:
    """Ends are joined by the card's design, and those that are left by their times."""
    source, target, whole_stack = ROLE_OF[carry.source], ROLE_OF[carry.target], carry.whole_stack
    changes = [move for move in moves if not (move.is_found or move.is_nudge or move.is_undone)]
    lifts = [move for move in changes if move.place.role == source and _is_lift(move, carry)]
    found, strays = [], []
    undone = [move for move in moves if move.place.role == source and move.is_undone]
    landings = [move for move in changes if move.place.role == target and _is_landing(move, whole_stack)]
    for landing in (move for move in landings if not _went_back(move, undone)):
        earlier = [lift for lift in lifts if _could_lead_to(lift, landing)]
        came_from = landing.source if landing.source is not landing.place else None
        if lift := _nearest([lift for lift in earlier if is_same(lift.before, landing.after)], landing):
            lifts.remove(lift)
            found.append(Journey(lift, landing, lift.place))
        elif came_from and came_from.role == source:
            misread = [one for one in lifts if one.place is came_from and abs(one.t - landing.t) < TOGETHER_S]
            if lift := _nearest([one for one in misread if not _shows_again(one, moves)], landing):
                lifts.remove(lift)
            found.append(Journey(lift, landing, came_from))
        elif came_from is None or came_from.role == DRAW:
            strays.append(landing)
    clear = [move for move in moves if not any(move.place is one.place and move.t > one.t for one in strays)]
    lifts = [lift for lift in lifts if not _shows_again(lift, clear)]  # a stray may be this card, misread
    found = [_with_misreadings(journey, lifts, strays) for journey in found]
    for landing in strays:
        near = [lift for lift in lifts if lift.place is not landing.place and abs(lift.t - landing.t) < TOGETHER_S]
        if lift := _nearest(near if landing.before or not whole_stack else [], landing):
            lifts.remove(lift)
        if lift or not _is_second_reading(landing):
            found.append(Journey(lift, landing))
    lifts = [lift for lift in lifts if not _shows_again(lift, moves)]
    had_lain = [lift for lift in lifts if lift.after is None or lift.t > lain_since(lift) + FLEETING_S]
    return [*found, *(Journey(lift, None, lift.place) for lift in had_lain)]


def _with_misreadings(journey: Journey, lifts: list[Move], strays: list[Move]) -> Journey:
    """Under a finger, a card may pass for another. Moves of one that is seen nowhere else, made while this card
    was still on its way, are this card's own, and are taken off the lists."""
    lift, landing = journey.lift, journey.last
    while lift and (later := lift.next) and later in lifts and later.t < landing.t:
        lifts.remove(later)
        lift = later
    while lift and (earlier := landing.previous) and earlier in strays and earlier.t > lift.t:
        strays.remove(earlier)
        landing = earlier
    return Journey(lift, landing, journey.origin)


def _could_lead_to(lift: Move, landing: Move) -> bool:
    """A lift may be seen late, but its card must have lain there before the landing."""
    return lift.place is not landing.place and lain_since(lift) < landing.t and lift.t < landing.t + HIDDEN_S


def _nearest(lifts: Sequence[Move], landing: Move) -> Move | None:
    return min(lifts, key=lambda lift: abs(lift.t - landing.t), default=None)


def _is_lift(move: Move, carry: Carry) -> bool:
    """What lay there has gone, and is not just covered by a card that came from elsewhere."""
    if move.before is None or not move.before.is_plain:
        return False
    if move.after is None:  # a card that all must see to race for lies face up
        return move.before.has_symbols or (carry.source is Where.OWN and not carry.whole_stack)
    is_covered = move.source is not None and move.source is not move.place
    return not (carry.whole_stack or is_covered or move.before.shows_back)


def _is_landing(move: Move, whole_stack: bool) -> bool:
    """A face shows that is not one that lay under the last, nor a stack that has come home."""
    if whole_stack and move.before is None and move.previous and move.previous.is_undone:
        return False
    card = move.after
    if card is None or not card.has_symbols:
        return False
    has_been_elsewhere = move.source is not None and move.source is not move.place
    under = [one for one in move.place.pile(move.t)[:-1] if one.has_symbols]
    is_read_better = any(one.id == card.id and not one.looks_like(card) for one in under)
    return not is_read_better and (has_been_elsewhere or not any(one.looks_like(card) for one in under))


def _went_back(landing: Move, undone: Sequence[Move]) -> bool:
    """Whether its card soon lay where it had come from again, whatever this place showed once it had gone."""
    lifts = (lift for lift in undone if lift.place is not landing.place and is_same(lift.before, landing.after))
    return any(lift.next and lift.t - TOGETHER_S < landing.t < lift.next.t for lift in lifts)


def _is_second_reading(landing: Move) -> bool:
    """Of a card that the tracker takes to be still there, and that has only just landed or has had no hand near it."""
    is_still_there = landing.before is not None and landing.after is not None and landing.before.id == landing.after.id
    return is_still_there and (landing.t < lain_since(landing) + TOGETHER_S or not landing.hands)


def _shows_again(lift: Move, moves: Sequence[Move]) -> bool:
    """Whether the card turned up somewhere that is no business of the game's move."""
    since = max(lift.t - CARRYING_S, lain_since(lift))
    later = (move for move in moves if move.t > (lift.t if move.place is lift.place else since))
    return any(lift.before and move.after and move.after.looks_like(lift.before) for move in later)


def lain_since(move: Move) -> float:
    """When the card that a move took away or covered had come to its place."""
    return move.previous.t if move.previous else move.t


def _first_read(move: Move) -> float:
    """The same, though the card has since been read as another."""
    shown = move.previous
    if shown and shown.before and shown.after and shown.before.id == shown.after.id:
        return _first_read(shown)
    return lain_since(move)
