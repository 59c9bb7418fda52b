"""Where the hands have been lately, and where they stopped."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from operator import attrgetter

from cardref.vision.geometry import Points, length
from cardref.vision.moves.seating import MOST_HAND_COST, Costs, Seating, from_likeliest
from cardref.vision.observation import Hand, Observation, RestingCard

KEPT_S, REMEMBERED_S = 6.0, 80.0  # whole observations, and the stops and moves that they showed
PAUSE_S, PAUSE_REACH = 0.12, 0.45  # a hand that is within so many of its reaches of where it was has paused or turned
HANDLED_S = 0.4  # before a change, in which the hand that made it was there
REACH_S = 0.5  # in which a hand comes to a place
LOST_S = 0.3  # after which a moving card that has not shown is lost
RESTING_S = 1.5  # a hand that has been still for so long is resting, and moves no cards
RESTING_COST = 2.0
GAP_COST = 2.0  # for each card size between a hand and the middle of a card
LYING_S = 1.0  # something unread that showed so long before a card left is not that card in flight
# Card sizes.
GRIP_REACH = 0.9  # from a hand's grip to the middle of a card that it has stopped at
SHIFTED = 1 / 6  # by which something unread must have moved, not to be what lay there before
LONGEST_STEP = 2.0  # that a carried card goes between two looks
PLAINLY_AWAY = 1.5  # from its place, from which a card shows where it is going

_time = attrgetter("t")


@dataclass(eq=False)
class Stop:
    """A hand pauses, or turns back. Cards are picked up and put down only then."""

    hand: Hand
    start: float
    end: float
    is_after_reach: bool  # the hand has come some way, and is not only fidgeting

    @cached_property
    def grip(self) -> Points:
        """Where a thing that it held would be."""
        grip: Points = (self.hand.centre + 2 * self.hand.tip) / 3
        return grip

    def is_at(self, card: RestingCard) -> bool:
        return length(self.grip - card.centre) < GRIP_REACH * card.outline.size


class Trails:
    def __init__(self, seating: Seating, first: Observation) -> None:
        self.stops: deque[Stop] = deque()
        self._seating, self._history = seating, [first]
        self._last_stops: dict[int, Stop] = {}  # of the hands now in view

    @property
    def latest(self) -> Observation:
        return self._history[-1]

    def update(self, seen: Observation) -> None:
        is_new_look = seen.hands is not self.latest.hands or not seen.moving
        if seen is not self.latest:
            self._history.append(seen)
        del self._history[: bisect_left(self._history, seen.t - KEPT_S, key=_time)]
        while self.stops and self.stops[0].start < seen.t - REMEMBERED_S:
            self.stops.popleft()
        if is_new_look:
            self._note_stops(seen)

    def _note_stops(self, seen: Observation) -> None:
        then = next((one for one in reversed(self._history) if one.t <= seen.t - PAUSE_S), self._history[0])
        earlier, last_stops = {hand.id: hand for hand in then.hands}, self._last_stops
        self._last_stops = {hand.id: last_stops[hand.id] for hand in seen.hands if hand.id in last_stops}
        for hand in seen.hands:
            if hand.id not in earlier or not _is_near(hand, earlier[hand.id]):
                continue
            last = last_stops.get(hand.id)
            if last and last.end >= then.t and _is_near(hand, last.hand):
                last.end = seen.t
            else:
                has_come = length(self._hand_at(then.t - REACH_S, hand).centre - hand.centre) > hand.reach
                self.stops.append(Stop(self._hand_at((then.t + seen.t) / 2, hand), then.t, seen.t, has_come))
                self._last_stops[hand.id] = self.stops[-1]

    def _hand_at(self, t: float, hand: Hand) -> Hand:
        later = (one for seen in self.between(t, self.latest.t) for one in seen.hands if one.id == hand.id)
        return next(later, hand)

    def between(self, start: float, end: float) -> list[Observation]:
        history = self._history
        return history[bisect_left(history, start, key=_time) : bisect_right(history, end, key=_time)]

    def looks(self, start: float, end: float) -> list[Observation]:
        """The observations between two times that are not repeats of the one before."""
        every = self.between(start, end)
        return every[:1] + [seen for last, seen in pairwise(every) if not _repeats(seen, last)]

    def reaches(self, start: float, end: float) -> list[Stop]:
        """The stops that began between two times, of hands that had come some way."""
        return [stop for stop in self._began_between(start, end) if stop.is_after_reach]

    def _began_between(self, start: float, end: float) -> list[Stop]:
        lately = takewhile(lambda stop: stop.start >= start, reversed(self.stops))
        return [stop for stop in lately if stop.start <= end][::-1]

    def stops_at(self, card: RestingCard, start: float, end: float) -> list[Stop]:
        """Those that began between two times."""
        return [stop for stop in self._began_between(start, end) if stop.is_at(card)]

    def put_down(self, point: Points, size: float, seconds: float) -> Costs:
        """Whose hand came and stopped at a point within the last so many seconds. Empty if none did."""
        lately = reversed(self.reaches(self.latest.t - seconds, self.latest.t))
        return next((self._seating.whose_hand(stop.hand) for stop in lately if length(stop.grip - point) < size), {})

    def hands_on(self, card: RestingCard, start: float, end: float) -> list[Hand]:
        sightings = (hand for seen in self.looks(start, end) for hand in seen.hands)
        return [hand for hand in sightings if hand.is_on(card.centre, card.outline.size)]

    def carried_to(self, cards: Sequence[RestingCard], left: float, seconds: float) -> Points:
        """The furthest that cards were seen to go from their places, or failing that the hand that took them."""
        start, size, looks = cards[0].centre, cards[0].outline.size, self.between(left, left + seconds)
        earlier = self.between(left - LYING_S, left - HANDLED_S)
        still = [outline.mean(axis=0) for seen in earlier for outline in seen.unread]
        still += [card.centre for card in cards]  # a card that is in doubt is unread where it lay
        middles = ((seen.t, outline.mean(axis=0)) for seen in looks for outline in seen.unread)
        moving = [(t, at) for t, at in middles if all(length(at - other) > SHIFTED * size for other in still)]
        end = _furthest(start, left, moving, LONGEST_STEP * size)
        hands = self.hands_on(cards[0], left - HANDLED_S, left)
        if length(end - start) > PLAINLY_AWAY * size or not hands:
            return end
        carrier = min(hands, key=lambda hand: hand.gap_to(start)).id
        stops = [stop for stop in self.stops if stop.hand.id == carrier and stop.start > left]
        let_go = next((stop.end for stop in stops if not any(map(stop.is_at, cards))), left + seconds)
        tips = [(seen.t, hand.tip) for seen in looks for hand in seen.hands if hand.id == carrier and seen.t <= let_go]
        return _furthest(start, left, tips, LONGEST_STEP * size)

    def suspects(self, card: RestingCard, start: float, end: float) -> Costs:
        """Who handled a card between two times. Empty if no hand was seen there."""
        resting = {stop.hand.id for stop in self.stops if stop.start < end - RESTING_S and stop.end >= start}
        costs: Costs = {}
        for hand in self.hands_on(card, start, end):
            cost = GAP_COST * hand.gap_to(card.centre) / card.outline.size + (RESTING_COST if hand.id in resting else 0)
            for name, seat_cost in self._seating.whose_hand(hand).items():
                costs[name] = min(cost + seat_cost, costs.get(name, cost + seat_cost))
        return from_likeliest(costs, MOST_HAND_COST)


def _repeats(seen: Observation, last: Observation) -> bool:
    return seen.hands is last.hands and seen.totem is last.totem and seen.unread is last.unread


def _is_near(hand: Hand, earlier: Hand) -> bool:
    return length(hand.centre - earlier.centre) < PAUSE_REACH * hand.reach


def _furthest(start: Points, left: float, sightings: list[tuple[float, Points]], longest_step: float) -> Points:
    """Follow something away from where it lay, until it is lost."""
    at, lost = start, left + HANDLED_S + LOST_S
    for t, point in sightings:
        if t < lost and length(point - start) > length(at - start) and length(point - at) < longest_step:
            at, lost = point, t + LOST_S
    return at
