"""Watches Emojinks game one: two cards come to the centre, and go to a score pile or under the draw pile."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from math import dist

import numpy as np

from cardref.engine.emojinks_one import EmojinksOne, PairDealt, PairTaken
from cardref.engine.events import Correction, Event
from cardref.vision.geometry import Points, length
from cardref.vision.observation import Change, Hand, Observation, RestingCard
from cardref.vision.reading.reader import Pair, Reader
from cardref.vision.tracking.plane import STEEP_TILT
from cardref.vision.watchers.watcher import Watcher

PAIR_GAP = 2.4  # card sizes, between the middles of the two centre cards at most
SIZE_RATIO = 1.4  # by which a mug with a pattern on it is smaller than the cards
LANDING_WAIT_S = 2.5  # for a lifted pair to turn up on a pile
DRAWN_BACK = 1.5  # card sizes of arm still in view
LEAVING_S = 0.3  # from the arm's drawing back, after which a pair that has not turned up is taken to be out of sight
CARRIED_OFF = 1.6  # card sizes from the centre, from which a hand shows where it is going
HIDDEN_SHARE = 0.1  # of the draw pile's top card, from which a hand is on it
TUCK_S = 0.06  # that a hand must pause at the draw pile to have put cards under it


Trail = list[tuple[float, Hand]]


@dataclass
class _Round:
    cards: tuple[RestingCard, RestingCard]
    pair: Pair
    left: list[float] = field(default_factory=list)  # when cards left those places
    lifted: float | None = None
    landings: list[RestingCard] = field(default_factory=list)

    @property
    def places(self) -> list[Points]:
        return [card.centre for card in self.cards]

    def holds(self, card: RestingCard) -> bool:
        return any(card.looks_like(one) for one in self.cards)


class EmojinksOneWatcher(Watcher[EmojinksOne]):
    def __init__(self, reader: Reader, first: Observation, state: EmojinksOne) -> None:
        super().__init__(reader, first, state)
        self.pairs: dict[float, Pair] = {}  # the last few, by the time of their deal
        self._round: _Round | None = None
        self._last: _Round | None = None  # the last that a player took
        self._unlanded: tuple[_Round, PairTaken] | None = None  # the last take, if it was judged by the arm alone
        self._cleared = -np.inf  # when the centre was last cleared
        self._centre: Points | None = None  # where the last pair lay
        self._draw: RestingCard | None = None  # the latest top card of the draw pile
        self._piles: list[Points] = []  # other places where cards have been stacked

    def watch(self, seen: Observation, state: EmojinksOne) -> Iterator[Event]:
        for change in seen.changes:
            self._note(change)
            if change.after:
                yield from self._landed_late(seen, change.after, state)
        if self._round:
            yield from self._follow(seen, self._round, state)
        if not self._round and (seen.changes or not self.pairs) and (cards := self._centre_cards(seen)):
            logged = state.round.dealt if state.round and not self.pairs else None  # from before this watcher began
            dealt = self._deal(seen, cards)
            if logged and _same_round(logged, dealt, 0.1 * cards[0].outline.moved(seen.to_frame).size):
                self.pairs = {logged.t: self.pairs[dealt.t]}
            else:
                yield dealt

    def _note(self, change: Change) -> None:
        """Learn what kind of place this is."""
        before, after = change.before, change.after
        if self._round and before and self._in_centre(before, self._round):
            self._round.left.append(change.t)
        if not after:
            return
        if self._round and (self._round.holds(after) or self._can_only_be(self._round, change)):
            self._round.landings.append(after)
        elif self._draw and self._draw.is_at(after.centre):
            self._draw = after
        elif self._last and self._last.holds(after):  # it was put down late
            self._note_pile(after)
        elif not self._draw and not self._is_pile(after) and _is_next_card(change):
            self._draw = after

    def _can_only_be(self, round: _Round, change: Change) -> bool:
        """Whether a card has turned up on bare table, away from the centre, just as the pair has gone from there."""
        card, size = change.after, round.cards[0].outline.size
        if card is None or change.before or round.lifted is None or not (card.sure and card.has_symbols):
            return False
        if self._is_pile(card):  # an arm that was not seen may only have hidden it
            return False
        return card.landed > round.lifted and all(length(card.centre - at) > CARRIED_OFF * size for at in round.places)

    def _note_pile(self, card: RestingCard) -> None:
        if not self._is_pile(card):
            self._piles.append(card.centre)

    def _is_pile(self, card: RestingCard) -> bool:
        return any(card.is_at(place) for place in self._piles) or bool(self._draw and self._draw.is_at(card.centre))

    def _centre_cards(self, seen: Observation) -> tuple[RestingCard, RestingCard] | None:
        """The two loose cards that lie side by side nearest the centre."""

        def remoteness(pair: tuple[RestingCard, RestingCard]) -> float:
            a, b = pair
            centre = self.seating.middle if self._centre is None else self._centre
            return (length(a.centre - b.centre) + length((a.centre + b.centre) / 2 - centre)) / a.outline.size

        loose = [
            card
            for card in seen.cards
            if card.landed > self._cleared and not self._is_pile(card) and card.has_symbols and card.sure
        ]
        near = [(a, b) for a, b in combinations(loose, 2) if length(a.centre - b.centre) < PAIR_GAP * a.outline.size]
        for a, b in sorted(near, key=remoteness):
            if not (self._last and (self._last.holds(a) or self._last.holds(b))) and not a.looks_like(b):
                return (a, b) if a.centre[0] < b.centre[0] else (b, a)
        return None

    def _deal(self, seen: Observation, cards: tuple[RestingCard, RestingCard], t: float | None = None) -> PairDealt:
        t = max(card.landed for card in cards) if t is None else t
        pair = self.reader.pair(*cards)
        self._round = _Round(cards, pair)
        if seen.tilt >= STEEP_TILT and not self.seating.pinned:
            self.seating.middle = np.mean(self._round.places, axis=0)
        self.pairs = dict([*self.pairs.items(), (t, self._round.pair)][-3:])
        least = max(card.outline.moved(seen.to_plan).size for card in cards) / SIZE_RATIO
        others = [card for card in seen.cards if card not in cards and card.has_symbols]
        others = [card for card in others if card.outline.moved(seen.to_plan).size > least]
        if not self._draw and not self._piles and len(others) == 1:
            self._draw = others[0]
        if not pair.sure:
            self.reader.doubted.update(cards)
        is_named_surely = pair.symbol.sure or not pair.symbol.name
        return PairDealt(t=t, points=pair.points, symbol=pair.symbol.name, sure=pair.sure and is_named_surely)

    def _follow(self, seen: Observation, round: _Round, state: EmojinksOne) -> Iterator[Event]:
        """Wait for both cards to leave, and see where they go."""
        down = [
            card
            for card in seen.cards
            if card in round.cards or (card in round.landings and self._in_centre(card, round))
        ]
        if round.lifted is None and state.round and (again := self._second_look(seen, round, down)):
            yield Correction(t=seen.t, target=state.round.dealt.id, replacement=self._deal(seen, *again))
            return
        landed = next((card for card in round.landings if not self._in_centre(card, round)), None)
        if down and not landed:
            round.lifted = None
            return
        round.lifted = round.lifted or max(round.left, default=seen.t)
        if taken := self._landing(seen, round, round.lifted, landed):
            self._centre, self._cleared, self._round = np.mean(round.places, axis=0), round.lifted, None
            self._last = round if taken.player else None  # a tied pair may be dealt again at once
            for card in round.cards:
                self.reader.remember(card)
            self._unlanded = None if landed else (round, taken)
            yield taken

    def _landed_late(self, seen: Observation, card: RestingCard, state: EmojinksOne) -> Iterator[Correction]:
        """Where the pair lands outranks whose arm seemed to carry it."""
        if not self._unlanded or seen.t > self._unlanded[1].t + LANDING_WAIT_S + 1:
            return
        (round, guess), logged = self._unlanded, state.last and state.last.settled_by
        if round.holds(card) and not self._in_centre(card, round):
            self._unlanded, taken = None, self._landing(seen, round, guess.t, card)
            self._last = round if taken and taken.player else None
            if isinstance(logged, PairTaken) and logged.t == guess.t and taken and taken.sure and taken != guess:
                yield Correction(t=seen.t, target=logged.id, replacement=taken)

    def _in_centre(self, card: RestingCard, round: _Round) -> bool:
        return not self._is_pile(card) and any(
            length(card.centre - place) < 0.9 * card.outline.size for place in round.places
        )

    def _second_look(
        self, seen: Observation, round: _Round, down: list[RestingCard]
    ) -> tuple[tuple[RestingCard, RestingCard], float | None] | None:
        """Better cards to read the round from, and the time of their deal if it stands."""
        if not seen.changes:
            return None
        if len(self.pairs) == 1 and len(down) == 1 and any(self._is_pile(card) for card in round.cards):
            cards = self._centre_cards(seen)  # one of the first pair has turned out to be the draw pile
            return (cards, None) if cards else None
        doubtful = not round.pair.sure
        there = [card for card in seen.cards if card.has_symbols and self._in_centre(card, round)]
        if doubtful and down and len(there) == 2 and set(there) != set(round.cards):
            return (there[0], there[1]), next(reversed(self.pairs))
        return None

    def _landing(self, seen: Observation, round: _Round, lifted: float, landed: RestingCard | None) -> PairTaken | None:
        carriers = self.hands_at(round.places, round.cards[0].outline.size, lifted - 0.4, lifted - 0.05)
        if landed and self._draw and self._draw.is_at(landed.centre):
            return PairTaken(t=lifted, player=None)
        if landed:
            owner = self.seating.nearest(landed.centre)
            self._note_pile(landed)
            return PairTaken(t=lifted, player=owner, sure=self.seating.is_plain(landed.centre) or owner in carriers[:1])
        size = round.cards[0].outline.size
        trail = self._trail(round, lifted, seen.t)
        gone = carriers and not any(self._in_centre(card, round) for card in seen.cards)
        busy = self._draw and seen.hidden(self._draw) > HIDDEN_SHARE
        drawn_back = gone and not busy and seen.t >= max([lifted, *(t for t, _ in trail)]) + LEAVING_S
        if not drawn_back and seen.t < lifted + LANDING_WAIT_S:
            return None
        exit = self._exit(trail, round.places, size)
        if self._draw and self._went_under(self._draw, round, lifted, trail, exit):
            return PairTaken(t=lifted, player=None, sure=not self.too_flat)
        # With no pile in view, the pair is theirs towards whom it left the table.
        if exit is not None:
            receiver, plain = self.seating.nearest(exit), self.seating.is_plain(exit)
            if plain or receiver not in carriers:
                return PairTaken(t=lifted, player=receiver, sure=plain and not self.too_flat)
        sure = len(carriers) == 1 and bool(trail) and self.seating.is_plain(trail[0][1].origin)
        return PairTaken(
            t=lifted, player=carriers[0] if carriers else None, sure=sure and bool(drawn_back) and not self.too_flat
        )

    def _went_under(self, pile: RestingCard, round: _Round, lifted: float, trail: Trail, exit: Points | None) -> bool:
        """Whether the hand stopped at the draw pile, or the cards were last seen there and it went no further."""
        before, *after = self.between(lifted - 0.6, lifted + 1) or [self.latest]
        lying = [card.outline.polygon.mean(axis=0) for card in before.cards]
        middles = (outline.mean(axis=0) for seen in after for outline in seen.unread)
        carried = [at for at in middles if not before.hides(at) and all(length(at - other) > 1 for other in lying)]
        ends = [*carried[-1:], *([] if exit is None else [exit])]
        across = np.ptp(pile.outline.polygon, axis=0).max()
        is_last_there = bool(carried) and all(length(end - pile.centre) < across for end in ends)
        return is_last_there or _paused_at(pile, round.places, trail)

    def _trail(self, round: _Round, lifted: float, now: float) -> Trail:
        """Where the carrying hand has been, until it drew back to the table's edge."""
        size = round.cards[0].outline.size
        carrying = {
            hand.id
            for seen in self.between(lifted - 0.4, lifted)
            for hand in seen.hands
            if any(hand.is_on(place, size) for place in round.places)
        }
        trail = []
        for seen in self.between(lifted, now):
            theirs = (hand for hand in seen.hands if hand.id in carrying)
            if not (hands := [hand for hand in theirs if length(hand.tip - hand.entry) > DRAWN_BACK * size]):
                break
            trail += [(seen.t, hand) for hand in hands]
        laden = Counter(hand.id for seen in self.between(lifted, now) for hand in seen.hands if seen.is_laden(hand))
        most = max((laden[number] for number in carrying), default=0)
        return [(t, hand) for t, hand in trail if 2 * laden[hand.id] >= most]

    def _exit(self, trail: Trail, places: list[Points], card_size: float) -> Points | None:
        """Where the hand took the cards."""
        centre = np.mean(places, axis=0)
        far = [hand.tip for _, hand in trail if length(hand.tip - centre) > CARRIED_OFF * card_size]
        return max(far, key=lambda tip: length(tip - centre), default=None)


def _is_next_card(change: Change) -> bool:
    """Whether a place shows a new card without having been bare, as only the draw pile does."""
    before, after = change.before, change.after
    return bool(before and after and before.has_symbols and not before.looks_like(after))


def _same_round(a: PairDealt, b: PairDealt, slack: float) -> bool:
    return bool(a.points and b.points and all(dist(p, q) < slack for p, q in zip(a.points, b.points, strict=True)))


def _paused_at(pile: RestingCard, centre: list[Points], trail: Trail) -> bool:
    """Whether a hand stopped at a pile for long enough to leave its cards there."""
    size = pile.outline.size
    there = [
        (t, hand.centre)
        for t, hand in trail
        if hand.is_on(pile.centre, size)
        and all(length(hand.tip - pile.centre) < length(hand.tip - at) for at in centre)
    ]
    return any(
        later - t >= TUCK_S and length(at - still) < 0.2 * size for (t, at), (later, still) in combinations(there, 2)
    )
