"""The places where cards lie, and each change that is seen at one. No game is known here."""

from collections import deque
from dataclasses import dataclass, field

from cardref.vision.geometry import Points, length
from cardref.vision.moves.seating import Costs, likeliest
from cardref.vision.moves.trails import HANDLED_S, REMEMBERED_S, Trails
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.tracking.sight import GAP_S

KEPT_MOVES, KEPT_AT_A_PLACE = 60, 10  # however long ago they were
SETTLING_S = 0.35  # within which a card that shifts on its pile is the same play, seen better
LIFTING_S = 0.5  # for which a pile may seem to have gone or shifted, while its top card is changed
DOUBT_S = 1.3  # for which something vague must lie on a plain card
LATEST_S = 3.0  # by which a change may be seen after it happened
GLANCE_S = SETTLING_S / 3  # between checks of whether a place is in view
FRAME_S = 0.05  # by which a hand may be seen after the change that it made
INSTANT_S = 1e-3  # between two things that happen at once, to put them in order
SAME_HAND = 2.0  # the most that it may cost for two moves to be one player's
ON_A_PILE = 1.0  # card sizes from its middle, within which something is laid on it
MOST_ALIKE = 2  # places that may show one design, since a card can be read at both ends of its journey
TAKEBACK_S = 6.0  # within which a card that is picked up again was not played


@dataclass(eq=False)
class Place:
    card: RestingCard  # the latest that was seen here, even if it has gone
    moves: deque["Move"]
    top: RestingCard | None = None
    role: str = ""
    owners: Costs = field(default_factory=dict)
    seen: float = 0  # when it was last in plain view

    @property
    def centre(self) -> Points:
        return self.card.centre

    @property
    def owner(self) -> str:
        return likeliest(self.owners)

    @property
    def lately(self) -> list["Move"]:
        """The moves that say what it is for."""
        return list(self.moves)[-KEPT_AT_A_PLACE:]

    def pile(self, t: float) -> list[RestingCard]:
        """The cards that most likely lay here just before a time, as far as they were seen. The top is last."""
        cards: list[RestingCard] = []
        for card in (move.after for move in self.moves if move.t < t and not move.is_nudge):
            if card is None:
                cards.clear()
            elif len(cards) > 1 and is_same(cards[-2], card):
                cards.pop()
            else:
                cards.append(card)
        return cards


@dataclass(eq=False)
class Move:
    """A place shows something else than it did. None is the bare table."""

    place: Place
    t: float
    before: RestingCard | None
    after: RestingCard | None
    hands: Costs  # whose hand did it; empty if none was seen
    is_found: bool  # the card was there when the place first came into view
    is_after_gap: bool  # it may have been made at any time while the table was unseen
    source: Place | None = None  # where `after` was last seen, which is this very place if it has been uncovered

    @property
    def is_nudge(self) -> bool:
        """Or else a copy of the card has been laid on it."""
        return is_same(self.before, self.after)

    @property
    def next(self) -> "Move | None":
        """At the same place, nudges aside."""
        return next((move for move in self.place.moves if move.t > self.t and not move.is_nudge), None)

    @property
    def previous(self) -> "Move | None":
        return next((move for move in reversed(self.place.moves) if move.t < self.t and not move.is_nudge), None)

    @property
    def is_undone(self) -> bool:
        """Whether the place was soon put back as it had been."""
        if self.next is None or self.is_found or self.is_nudge:
            return False
        return self.next.t < self.t + TAKEBACK_S and is_same(self.before, self.next.after)


def is_same(a: RestingCard | None, b: RestingCard | None) -> bool:
    if a is None or b is None:
        return a is b
    if a.reading.sure and b.reading.sure:
        return a.reading.name == b.reading.name
    return a.looks_like(b) or (a.id == b.id and not (a.has_symbols and b.has_symbols))


class Places:
    def __init__(self, trails: Trails, kept_at_a_place: int = KEPT_AT_A_PLACE) -> None:
        self._kept_at_a_place = kept_at_a_place
        self.all: list[Place] = []
        self.moves: list[Move] = []  # in order of time
        self.trails, self._began = trails, trails.latest.t
        self._seeing_since = self._latest = self._began  # with no gap
        self._oblong_lead = 0  # how many more of the cards that were named were oblong than round
        self._cards: tuple[RestingCard, ...] = ()
        self._whereabouts: dict[int, Move] = {}  # by design, the move that last showed it

    def of(self, role: str, owner: str | None = None) -> list[Place]:
        return [place for place in self.all if place.role == role and (owner is None or place.owner == owner)]

    def is_near(self, point: Points, role: str, card_sizes: float) -> bool:
        return any(length(place.centre - point) < card_sizes * place.card.outline.size for place in self.of(role))

    def was_taken_back(self, move: Move) -> bool:
        """Whether it was undone by the player who did it, as far as can be seen, before any other face was played."""
        if not (move.next and move.is_undone):
            return False
        same_hand = min((cost + move.next.hands.get(name, 0) for name, cost in move.hands.items()), default=0)
        return same_hand < SAME_HAND and not self.faces_between(move.t + SETTLING_S, move.next.t, move.place)

    def faces_between(self, start: float, end: float, away_from: Place | None = None) -> list[Move]:
        moves = (move for move in self.moves if start < move.t < end and move.place is not away_from)
        return [move for move in moves if move.after and not (move.after.shows_back or move.is_nudge)]

    def landing(self, card: RestingCard, away_from: Place, since: float) -> Move | None:
        """Where a card of a unique design was next seen."""
        elsewhere = (move for move in self.moves if move.t > since and move.place is not away_from)
        return next((move for move in elsewhere if move.after and move.after.looks_like(card)), None)

    def update(self, seen: Observation) -> bool:
        """Returns whether any place has changed."""
        if seen.t > self._latest + GAP_S:
            self._seeing_since = seen.t
        self._latest = seen.t
        for place in self.all:
            if place.seen < seen.t - GLANCE_S and not seen.hides(place.centre):
                place.seen = seen.t
        designs = [card.design for card in seen.cards]
        cards = tuple(self._believed(card, seen.t) for card in seen.cards if not self._is_printed(card, designs))
        if cards == self._cards:
            return False
        new, self._cards = [card for card in cards if card not in self._cards], cards
        for card in new:
            if card.reading.sure:
                self._oblong_lead += -1 if card.outline.is_round else 1
            place = self._place_of(card)
            self._show(seen, place, card, seen.t if card.is_unmoved(place.top) else card.landed)
        for place in self.all:
            if place.top and place.top not in cards:
                left = next((change.t for change in seen.changes if change.before is place.top), seen.t)
                self._show(seen, place, None, left)
        self.moves.sort(key=lambda move: move.t)
        while len(self.moves) > KEPT_MOVES and self.moves[0].t < seen.t - REMEMBERED_S:
            del self.moves[0]
        self.all = [place for place in self.all if place.top or place.moves[-1] in self.moves]
        return True

    def _is_printed(self, card: RestingCard, designs: list[int | None]) -> bool:
        """Whether a seeming round face is a picture on the cloth: it is repeated, or the deck's cards are oblong."""
        if card.reading.name or card.shows_back or not card.outline.is_round:
            return False
        return self._oblong_lead > 0 or (card.has_symbols and designs.count(card.design) > MOST_ALIKE)

    def _believed(self, card: RestingCard, t: float) -> RestingCard:
        """Something vague where a plain card lay is most often a thing held over it, which will not stay."""
        if card in self._cards or card.is_plain or t > card.landed + DOUBT_S:
            return card
        return next((old for old in self._cards if old.is_plain and old.is_at(card.centre)), card)

    def _place_of(self, card: RestingCard) -> Place:
        free = [place for place in self.all if place.top not in self._cards and card.is_at(place.centre)]
        if not free:
            self.all.append(Place(card, deque(maxlen=self._kept_at_a_place)))
            return self.all[-1]
        return min(free, key=lambda place: (place.top is None, length(place.centre - card.centre)))

    def _show(self, seen: Observation, place: Place, card: RestingCard | None, t: float) -> None:
        before, last = place.top, place.moves[-1] if place.moves else None
        place.top, place.card, place.seen = card, card or place.card, seen.t
        if card and last and last.after and is_same(card, last.after) and _is_worse(card, last.after):
            return  # a finger is over it
        if card and before and last and _is_read_again(card, before, last):
            move, last.after = last, card
        elif card and last and (last.is_nudge or not before) and t < last.t + LIFTING_S:  # all one handling
            move, last.after, last.t = last, card, max(t, last.t)
        else:
            t = max(t, self._seeing_since, seen.t - LATEST_S, last.t + INSTANT_S if last else 0)
            hands = self.trails.suspects(place.card, t - HANDLED_S, t + FRAME_S)
            is_found = last is None and (t == self._began or self._was_hidden(place.card, t))
            is_after_gap = self._seeing_since > max(self._began, t - SETTLING_S)
            shown = last.after if last else None
            move = Move(place, self._began if is_found else t, shown, card, hands, is_found, is_after_gap)
            place.moves.append(move)
            self.moves.append(move)
        self._trace(move)

    def _was_hidden(self, card: RestingCard, until: float) -> bool:
        """Whether the place of a card had not been in plain view since the table was first seen."""
        is_early = until < self._began + LATEST_S
        return is_early and all(
            seen.hidden(card) for seen in self.trails.between(self._began, max(until - SETTLING_S, self._began))
        )

    def _trace(self, move: Move) -> None:
        """A card that is the only one of its design shows where it has come from."""
        if move.after is None or move.after.design is None:
            return
        earlier, self._whereabouts[move.after.design] = self._whereabouts.get(move.after.design), move
        if earlier and earlier is not move and not move.is_nudge:
            move.source = earlier.place


def _is_read_again(card: RestingCard, before: RestingCard, last: Move) -> bool:
    is_plainly_another = not is_same(card, before) and card.is_plain and before.is_plain
    return not is_plainly_another and (card.is_unmoved(before) or card.landed < last.t + SETTLING_S)


def _is_worse(card: RestingCard, earlier: RestingCard) -> bool:
    return earlier.reading.sure and not card.reading.sure
