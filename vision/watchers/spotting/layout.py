"""The places of a game in which cards are carried, as its description implies them."""

from collections.abc import Sequence
from math import inf, sqrt

import numpy as np

from cardref.engine.spotting.description import Lot, Spotting, Where
from cardref.vision.geometry import Points, length
from cardref.vision.moves.places import Place
from cardref.vision.moves.roles import Layout, Role, Use
from cardref.vision.watchers.rounds import CENTRE, CLUTTER, DRAW, NO_CARD

STACK, RING = "stack", "ring"
ROLE_OF = {Where.MIDDLE: CENTRE, Where.RING: RING, Where.OWN: STACK, Where.RIVAL: STACK}
NO_CARD_OR_BACK = {Use.FACE: 1.5, Use.DOUBTFUL: 1.5}  # where cards may lie face down
SEAT_DISTANCES, RING_DISTANCES = (1.7, inf), (0.9, 2.4)  # card sizes from the middle; where both fit, use decides
MIDDLE_SPREAD = 0.5  # card sizes that a single middle pile may lie off the middle; a grid of them spreads wider
LOPSIDED = 0.4  # card sizes, from a middle card to the mean of its ring
TAKEN_BACK, SLID = 2.5, 2.0  # the costs of a card's going between places other than by the game's move or its deal
CLEARED = 0.2  # that of a round's middle card turning up anywhere, once it has been cleared away
FROM_NOWHERE = 1.5  # the cost of a new card's showing on a pile to which only known ones should come


def layout_of(rules: Spotting) -> Layout:
    deal, move, players = rules.deal, rules.move, len(rules.players)
    source, target = ROLE_OF[move.source], ROLE_OF[move.target]
    roles = {}
    if piles := deal.in_the_middle(players):
        uses = NO_CARD | ({Use.STACKED: 1} if deal.each_round else {Use.BARED: 2})
        roles[CENTRE] = Role(uses=uses, distances=(0, MIDDLE_SPREAD * sqrt(piles)), most=piles)
    roles[STACK] = _stack(rules)
    if deal.ring is not Lot.NONE:
        roles[RING] = Role(0.3, NO_CARD_OR_BACK | {Use.STACKED: 1.5}, RING_DISTANCES, most=players)
    if deal.each_round:
        roles[DRAW] = Role(0.7, NO_CARD_OR_BACK | {Use.BEGUN: 2, Use.BARED: 2}, most=1)
    moves = {(role, role): SLID for role in roles} | {(target, source): TAKEN_BACK, (source, target): 0}
    if deal.each_round:
        moves |= {(DRAW, role): 0 for role in ((CENTRE, RING) if piles else (STACK,))}
        moves |= {(CENTRE, role): CLEARED for role in (DRAW, STACK, "clutter")} | {(CENTRE, RING): SLID}
    return Layout(roles | {"clutter": CLUTTER}, moves)


def _stack(rules: Spotting) -> Role:
    """A player's own pile. Where whole stacks are passed, what they have had to keep is a second one."""
    move, players = rules.move, len(rules.players)
    uses = NO_CARD if rules.two_sided else NO_CARD_OR_BACK
    return Role(
        cost=0.5,
        uses=uses if move.source is Where.OWN else uses | {Use.BARED: 1.5},
        distances=SEAT_DISTANCES if rules.deal.in_the_middle(players) else (0, inf),
        most=2 * players if move.whole_stack else players,
        evidence=_cards_from_nowhere if rules.deal.each_round else None,
        is_filled_by_owner=move.target is not Where.RIVAL,
    )


def _cards_from_nowhere(place: Place) -> float:
    """Those show on a draw pile that lies face up."""
    changes = [move for move in place.lately if move.before and move.after and not move.is_nudge]
    return FROM_NOWHERE * len([move for move in changes if move.source is None])


def middle_of_ring(places: Sequence[Place], count: int) -> Points | None:
    """The place that so many others lie most closely round, if they do so evenly. Those now bare count too."""

    def ways_to_nearest(place: Place) -> list[Points]:
        ways = ((other.centre - place.centre) / place.card.outline.size for other in places if other is not place)
        return sorted(ways, key=length)[:count]

    if len(places) <= count:
        return None
    middle = min(places, key=lambda place: length(ways_to_nearest(place)[-1]))
    ways = ways_to_nearest(middle)
    is_ringed = length(ways[-1]) < RING_DISTANCES[1] and length(np.mean(ways, axis=0)) < LOPSIDED
    return middle.centre if is_ringed else None
