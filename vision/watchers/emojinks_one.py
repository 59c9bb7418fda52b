"""Watches Emojinks game one: two cards come to the centre, and go to a score pile or under the draw pile."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from math import dist

import cv2
import numpy as np

from cardref.engine.emojinks_one import EmojinksOne, PairDealt, PairTaken
from cardref.engine.events import Correction, Event
from cardref.vision.geometry import Points, length, pixel
from cardref.vision.reading.catalogue import Catalogue, same_face
from cardref.vision.reading.matching import Shared
from cardref.vision.tracking.arms import Arm
from cardref.vision.tracking.motion import Moment, alike
from cardref.vision.tracking.view import Change, Lying, TableView
from cardref.vision.watchers.watcher import Watcher

PAIR_GAP = 2.4  # card sizes, between the middles of the two centre cards at most
LANDING_WAIT_S = 2.5  # for a lifted pair to turn up on a pile
DRAWN_BACK = 1.5  # card sizes of arm still in view
LEAVING_S = 0.3  # from the arm's drawing back, after which a pair that has not turned up is taken to be out of sight
CARRIED_OFF = 1.6  # card sizes from the centre, from which a hand shows where it is going
HIDDEN_SHARE = 0.1  # of the draw pile's top card, from which a hand is on it
TUCK_S = 0.12  # that a hand must pause at the draw pile to have put cards under it


Trail = list[tuple[Moment, Arm]]


@dataclass(frozen=True, eq=False)
class Pair:
    """What was dealt, as the claim screen shows it."""

    cards: tuple[Lying, Lying]
    shared: Shared | None

    def holds(self, card: Lying) -> bool:
        return any(same_face(card.card, one.card) for one in self.cards)


@dataclass
class _Round:
    pair: Pair
    places: list[Points]
    left: list[float] = field(default_factory=list)  # when cards left those places
    lifted: float | None = None
    landings: list[Lying] = field(default_factory=list)


class EmojinksOneWatcher(Watcher[EmojinksOne]):
    def __init__(self, catalogue: Catalogue, view: TableView, state: EmojinksOne) -> None:
        super().__init__(catalogue, view, state)
        self.pairs: dict[float, Pair] = {}  # the last few, by the time of their deal
        self._round: _Round | None = None
        self._last: Pair | None = None  # the last pair that a player took
        self._unlanded: tuple[_Round, PairTaken] | None = None  # the last take, if it was judged by the arm alone
        self._cleared = -np.inf  # when the centre was last cleared
        self._centre: Points | None = None  # where the last pair lay
        self._draw: Lying | None = None  # the latest top card of the draw pile
        self._piles: list[Points] = []  # other places where cards have been stacked

    def watch(self, view: TableView, state: EmojinksOne) -> Iterator[Event]:
        for change in view.changes:
            self._note(change)
            if change.after:
                yield from self._landed_late(view, change.after, state)
        if self._round:
            yield from self._follow(view, self._round, state)
        if not self._round and (view.changes or not self.pairs) and (cards := self._centre_cards(view)):
            logged = state.round.dealt if state.round and not self.pairs else None  # from before this watcher began
            dealt = self._deal(view, cards)
            if logged and _same_round(logged, dealt, 0.1 * cards[0].card.outline.size):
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
        if self._round and (self._round.pair.holds(after) or self._can_only_be(self._round, change)):
            self._round.landings.append(after)
        elif self._draw and self._draw.is_at(after.centre):
            self._draw = after
        elif self._last and self._last.holds(after):  # it was put down late
            self._piles += [after.centre] * (not self._is_pile(after))
        elif not self._draw and not self._is_pile(after) and _is_next_card(change):
            self._draw = after

    def _can_only_be(self, round: _Round, change: Change) -> bool:
        """Whether a card has turned up on bare table, away from the centre, just as the pair has gone from there."""
        card, size = change.after, round.pair.cards[0].outline.size
        if card is None or change.before or round.lifted is None or not (card.card.sure and card.card.has_symbols):
            return False
        return card.landed > round.lifted and all(length(card.centre - at) > CARRIED_OFF * size for at in round.places)

    def _is_pile(self, card: Lying) -> bool:
        return any(card.is_at(place) for place in self._piles) or bool(self._draw and self._draw.is_at(card.centre))

    def _centre_cards(self, view: TableView) -> tuple[Lying, Lying] | None:
        """The two loose cards that lie side by side nearest the centre."""

        def remoteness(pair: tuple[Lying, Lying]) -> float:
            a, b = pair
            centre = self.seating.middle if self._centre is None else self._centre
            return (length(a.centre - b.centre) + length((a.centre + b.centre) / 2 - centre)) / a.outline.size

        loose = [
            card
            for card in view.cards
            if card.landed > self._cleared and not self._is_pile(card) and card.card.has_symbols and card.card.sure
        ]
        near = [(a, b) for a, b in combinations(loose, 2) if length(a.centre - b.centre) < PAIR_GAP * a.outline.size]
        for a, b in sorted(near, key=remoteness):
            if not (self._last and (self._last.holds(a) or self._last.holds(b))) and not same_face(a.card, b.card):
                return (a, b) if a.centre[0] < b.centre[0] else (b, a)
        return None

    def _deal(self, view: TableView, cards: tuple[Lying, Lying], t: float | None = None) -> PairDealt:
        t = max(card.landed for card in cards) if t is None else t
        shared = self.memory.shared_symbol(cards[0].card, cards[1].card)
        self._round = _Round(Pair(cards, shared), [card.centre for card in cards])
        if view.plane and view.plane.area is not None and not self.seating.pinned:
            self.seating.middle = np.mean(self._round.places, axis=0)
        self.pairs = dict([*self.pairs.items(), (t, self._round.pair)][-3:])
        others = [card for card in view.cards if card not in cards and card.card.has_symbols]
        if not self._draw and not self._piles and len(others) == 1:
            self._draw = others[0]
        if not (shared and shared.sure):
            view.doubted.extend(cards)
        if shared is None:
            return PairDealt(t=t, sure=False)
        reading = self.catalogue.name_symbol(shared)
        return PairDealt(
            t=t, points=shared.points, symbol=reading.name, sure=shared.sure and (reading.sure or not reading.name)
        )

    def _follow(self, view: TableView, round: _Round, state: EmojinksOne) -> Iterator[Event]:
        """Wait for both cards to leave, and see where they go."""
        down = [
            card
            for card in view.cards
            if card in round.pair.cards or (card in round.landings and self._in_centre(card, round))
        ]
        if round.lifted is None and state.round and (again := self._second_look(view, round, down)):
            yield Correction(t=view.t, target=state.round.dealt.id, replacement=self._deal(view, *again))
            return
        landed = next((card for card in round.landings if not self._in_centre(card, round)), None)
        if down and not landed:
            round.lifted = None
            return
        round.lifted = round.lifted or max(round.left, default=view.t)
        if taken := self._landing(view, round, round.lifted, landed):
            self._centre, self._cleared, self._round = np.mean(round.places, axis=0), round.lifted, None
            self._last = round.pair if taken.player else None  # a tied pair may be dealt again at once
            for card in round.pair.cards:
                self.memory.remember(card.card)
            self._unlanded = None if landed else (round, taken)
            yield taken

    def _landed_late(self, view: TableView, card: Lying, state: EmojinksOne) -> Iterator[Correction]:
        """Where the pair lands outranks whose arm seemed to carry it."""
        if not self._unlanded or view.t > self._unlanded[1].t + LANDING_WAIT_S + 1:
            return
        (round, guess), logged = self._unlanded, state.last and state.last.settled_by
        if round.pair.holds(card) and not self._in_centre(card, round):
            self._unlanded, taken = None, self._landing(view, round, guess.t, card)
            self._last = round.pair if taken and taken.player else None
            if isinstance(logged, PairTaken) and logged.t == guess.t and taken and taken.sure and taken != guess:
                yield Correction(t=view.t, target=logged.id, replacement=taken)

    def _in_centre(self, card: Lying, round: _Round) -> bool:
        return not self._is_pile(card) and any(
            length(card.centre - place) < 0.9 * card.outline.size for place in round.places
        )

    def _second_look(
        self, view: TableView, round: _Round, down: list[Lying]
    ) -> tuple[tuple[Lying, Lying], float | None] | None:
        """Better cards to read the round from, and the time of their deal if it stands."""
        if not view.changes:
            return None
        if len(self.pairs) == 1 and len(down) == 1 and any(self._is_pile(card) for card in round.pair.cards):
            cards = self._centre_cards(view)  # one of the first pair has turned out to be the draw pile
            return (cards, None) if cards else None
        doubtful = not (round.pair.shared and round.pair.shared.sure)
        there = [
            card for card in view.cards if card.card.has_symbols and not card.touched and self._in_centre(card, round)
        ]
        if doubtful and down and len(there) == 2 and set(there) != set(round.pair.cards):
            return (there[0], there[1]), next(reversed(self.pairs))
        return None

    def _landing(self, view: TableView, round: _Round, lifted: float, landed: Lying | None) -> PairTaken | None:
        carriers = self.hands_at(view, round.places, round.pair.cards[0].outline.size, lifted - 0.4, lifted - 0.05)
        if landed and self._draw and self._draw.is_at(landed.centre):
            return PairTaken(t=lifted, player=None)
        if landed:
            owner, known = self.seating.nearest(landed.centre), self._is_pile(landed)
            self._piles += [landed.centre] * (not known)
            return PairTaken(t=lifted, player=owner, sure=self.seating.is_plain(landed.centre) or owner in carriers[:1])
        size = round.pair.cards[0].outline.size
        trail = self._trail(view, lifted, carriers, size)
        gone = carriers and not any(self._in_centre(card, round) for card in view.cards)
        busy = self._draw and (self._draw.touched or view.motion.now.changed[self._draw.pixels].mean() > HIDDEN_SHARE)
        drawn_back = gone and not busy and view.t >= max([lifted, *(moment.t for moment, _ in trail)]) + LEAVING_S
        if not drawn_back and view.t < lifted + LANDING_WAIT_S:
            return None
        exit = self._exit(trail, round.places, size)
        if draw := self._draw:
            elsewhere = exit is not None and length(exit - draw.centre) > 3 * size
            if _left_at(draw, trail, view) or (not elsewhere and _paused_on(draw, view, lifted)):
                return PairTaken(t=lifted, player=None, sure=not self.too_flat)
        # With no pile in view, the pair is theirs towards whom it left the table.
        if exit is not None:
            receiver, plain = self.seating.nearest(exit), self.seating.is_plain(exit)
            if plain or receiver not in carriers:
                return PairTaken(t=lifted, player=receiver, sure=plain and not self.too_flat)
        entries = [
            arm.entry for moment, _ in trail[:1] for arm in moment.arms if self.seating.nearest(arm.entry) in carriers
        ]
        sure = len(carriers) == 1 and bool(entries) and all(map(self.seating.is_plain, entries))
        return PairTaken(
            t=lifted, player=carriers[0] if carriers else None, sure=sure and bool(drawn_back) and not self.too_flat
        )

    def _trail(self, view: TableView, lifted: float, carriers: list[str], card_size: float) -> Trail:
        """Where the carrying arm has been, until it drew back to the table's edge."""
        trail = []
        for moment in view.motion.between(lifted, view.t):
            theirs = (arm for arm in moment.arms if self.seating.nearest(arm.entry) in carriers)
            if not (arms := [arm for arm in theirs if length(arm.tip - arm.entry) > DRAWN_BACK * card_size]):
                break
            trail += [(moment, arm) for arm in arms]
        return trail

    def _exit(self, trail: Trail, places: list[Points], card_size: float) -> Points | None:
        """Where the hand took the cards. One that reaches out of the picture makes its arm cross the edge twice."""

        def crossings(moment: Moment) -> Counter[str]:
            return Counter(self.seating.nearest(arm.entry) for arm in moment.arms)

        for moment, arm in trail:
            new = crossings(moment) - crossings(trail[0][0])
            for other in moment.arms:
                if other is not arm and other.edge is arm.edge and self.seating.nearest(other.entry) in new:
                    return other.entry
        centre = np.mean(places, axis=0)
        far = [arm.tip for _, arm in trail if arm.alone and length(arm.tip - centre) > CARRIED_OFF * card_size]
        # The place that a card has left bare seems part of the arm.
        far = [tip for tip in far if all(length(tip - place) > card_size for place in places)]
        return max(far, key=lambda tip: length(tip - centre), default=None)


def _is_next_card(change: Change) -> bool:
    """Whether a place shows a new card without having been bare, as only the draw pile does."""
    before, after = change.before, change.after
    return bool(before and after and before.card.has_symbols and not same_face(before.card, after.card))


def _same_round(a: PairDealt, b: PairDealt, slack: float) -> bool:
    return bool(a.points and b.points and all(dist(p, q) < slack for p, q in zip(a.points, b.points, strict=True)))


def _paused_on(pile: Lying, view: TableView, since: float) -> bool:
    """Whether a hand came to rest on a pile, which shows even when its sleeve is the colour of the table."""
    moments = view.motion.between(since, since + 1)
    resting = [
        now.t - before.t
        for before, now in pairwise(moments)
        if now.changed[pile.pixels].mean() > HIDDEN_SHARE
        and alike(now.picture[pile.pixels], before.picture[pile.pixels]).mean() > 0.97
        and not any(arm.passes_over(pile.centre, pile.outline.size) for arm in now.arms)
    ]
    return sum(resting) >= TUCK_S


def _left_at(pile: Lying, trail: Trail, view: TableView) -> bool:
    """Whether a hand left its cards at a pile: it paused there, or came away empty."""
    size = pile.outline.size
    there = [(moment.t, arm.tip) for moment, arm in trail if length(arm.tip - pile.centre) < size]
    if any(
        later - t >= TUCK_S and length(tip - still) < 0.2 * size for (t, tip), (later, still) in combinations(there, 2)
    ):
        return True
    paper = np.percentile(view.motion.background[pile.pixels], 70, axis=0)

    def holds_cards(moment: Moment, arm: Arm) -> bool:
        hand = cv2.circle(np.zeros_like(moment.in_arms), pixel(arm.tip), int(1.2 * size), 1, -1) & moment.in_arms
        return bool(alike(moment.picture[hand > 0], paper, 28).sum() > 0.08 * size**2)

    if not there or not any(holds_cards(*step) for step in trail if step[0].t <= there[0][0]):
        return False
    after = [step for step in trail if step[0].t > there[-1][0]]
    return bool(after) and not any(holds_cards(*step) for step in after)
