"""Follows a pair of cards that is laid in the centre and taken away, in a game of pairs and in practice."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

from cardref.vision.geometry import length
from cardref.vision.moves.places import Move, Place, is_same
from cardref.vision.moves.roles import Layout, Role, Use
from cardref.vision.observation import RestingCard

CENTRE, DRAW, PILE = "centre", "draw pile", "score pile"
PAIR_GAP = 2.4  # card sizes, between the middles of the two centre cards at most
NO_CARD = {Use.FACE: 1.5, Use.BACK: 1.5, Use.DOUBTFUL: 1.5}
CLUTTER = Role(cost=1, uses={Use.SYMBOLS: 3, Use.STACKED: 2})
LAYOUT = Layout(
    roles={
        CENTRE: Role(uses=NO_CARD | {Use.STACKED: 1}, distances=(0, 1), most=2),
        DRAW: Role(cost=0.7, uses=NO_CARD | {Use.BEGUN: 2, Use.BARED: 1.5}, most=1),
        PILE: Role(cost=1, uses=NO_CARD | {Use.BARED: 0.3}, distances=(1.5, inf)),
        "clutter": CLUTTER,
    },
    moves={
        (DRAW, CENTRE): 0,
        (CENTRE, PILE): 0,
        (CENTRE, CENTRE): 2,  # one is slid, or put on the other
        (CENTRE, DRAW): 1.5,  # a tied pair comes up again
        (PILE, PILE): 0.5,  # a special is paid
        (PILE, DRAW): 1.5,
        (DRAW, DRAW): 2,
    },
)


@dataclass(eq=False)
class Round:
    deal: Move  # of its second card
    cards: tuple[RestingCard, RestingCard]  # from left to right
    left: dict[Place, Move] = field(default_factory=dict)  # the moves that have emptied its places
    is_over: bool = False

    @property
    def lift(self) -> Move:
        """Of the card that left last."""
        return max(self.left.values(), key=lambda move: move.t)

    def holds(self, card: RestingCard | None) -> bool:
        return any(is_same(card, one) for one in self.cards)


def rounds(moves: Sequence[Move]) -> list[Round]:
    """A round begins when two cards lie side by side in the centre, and is over when neither is left there."""
    found: list[Round] = []
    centre: dict[Place, RestingCard] = {}
    for move in (move for move in moves if move.place.role == CENTRE):
        centre.pop(move.place, None)
        if move.after and move.after.has_symbols:
            centre[move.place] = move.after
        pair, latest = _pair(list(centre.values())), found[-1] if found and not found[-1].is_over else None
        if latest:
            if latest.holds(move.before) and not latest.holds(centre.get(move.place)):
                latest.left[move.place] = move
            latest.is_over = bool(latest.left) and not any(map(latest.holds, centre.values()))
            if pair and any(map(latest.holds, pair)):  # one was nudged, changed or put back
                latest.cards, latest.left = pair, {}
        if pair and (latest is None or latest.is_over):
            found.append(Round(move, pair))
    return found


def _pair(cards: list[RestingCard]) -> tuple[RestingCard, RestingCard] | None:
    """Of the two that were laid last."""
    if len(cards) < 2:
        return None
    a, b = sorted(cards[-2:], key=lambda card: card.centre[0])
    return (a, b) if length(a.centre - b.centre) < PAIR_GAP * a.outline.size and not a.looks_like(b) else None
