"""What each place is for, and whose it is: a running estimate from where it lies and how it has lately been used.

Every number here is a cost: the negative log of how likely something is, beside the usual.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import combinations
from math import inf

from cardref.vision.geometry import length
from cardref.vision.moves.clues import NO_GAIN
from cardref.vision.moves.places import Move, Place
from cardref.vision.moves.seating import Costs, Seating, from_likeliest, likeliest

MISPLACED = 2.5  # for each card size by which a place lies outside its role's distances
ONE_TOO_MANY = 2.0  # for each place beyond the most that its role has
ODD_MOVE = 4.0  # of a card between two roles that the game does not join
HAS_ANOTHER = 3.0  # of a place being someone's who has one of that role already
HAND_WEIGHT = 0.5  # of each hand that has filled a place, beside where it lies
MOST_HABIT = 3.0  # of a place being someone's, though another's hand is always the one there


class Use(Enum):
    """What a move shows of its place."""

    NAMED = auto()  # one of the deck's faces
    SYMBOLS = auto()  # a card full of symbols, with no name
    FACE = auto()  # some other face
    BACK = auto()
    DOUBTFUL = auto()  # perhaps no card at all
    FOUND = auto()  # it was there at the start
    BEGUN = auto()  # a card was laid on the bare table
    STACKED = auto()  # one card followed another, with no bare table between
    BARED = auto()


@dataclass(frozen=True)
class Role:
    cost: float = 0
    uses: Mapping[Use, float] = field(default_factory=dict)
    distances: tuple[float, float] = (0, inf)  # from the table's middle, in card sizes
    most: float = inf  # places with cards on them
    evidence: Callable[[Place], float] | None = None  # any other cost
    is_filled_by_owner: bool = True  # so the hands that put cards there say whose it is


@dataclass(frozen=True)
class Layout:
    """A game's places."""

    roles: Mapping[str, Role]
    moves: Mapping[tuple[str, str], float] = field(default_factory=dict)  # of unique cards, from a role to a role


def _uses(move: Move) -> Iterator[Use]:
    card = move.after
    if card is None:
        yield Use.BARED
        return
    if card.reading.name:
        yield Use.NAMED
    elif not card.sure:
        yield Use.DOUBTFUL
    elif card.has_symbols:
        yield Use.SYMBOLS
    else:
        yield Use.BACK if card.shows_back else Use.FACE
    if move.before is None:
        yield Use.FOUND if move.is_found else Use.BEGUN
    elif not move.is_nudge and card.is_plain and move.before.is_plain:
        yield Use.STACKED


def _own_costs(place: Place, layout: Layout, seating: Seating) -> dict[str, float]:
    uses = [use for move in place.lately for use in _uses(move)]
    distance = length(seating.from_middle(place.centre)) / place.card.outline.moved(seating.to_plan).size
    costs = {}
    for name, role in layout.roles.items():
        nearest, furthest = role.distances
        costs[name] = role.cost + MISPLACED * max(nearest - distance, distance - furthest, 0)
        costs[name] += sum(role.uses.get(use, 0) for use in uses) + (role.evidence(place) if role.evidence else 0)
    return costs


def estimate_roles(places: Sequence[Place], layout: Layout, seating: Seating) -> None:
    """Give the places the roles that cost least together, by changing one or swapping two for as long as that helps."""
    own = {place: _own_costs(place, layout, seating) for place in places}
    arrivals = [(move.source, place) for place in places for move in place.lately] if layout.moves else []
    traffic = [(source, target) for source, target in arrivals if source and source in own and source is not target]

    def cost(roles: dict[Place, str]) -> float:
        counts = Counter(role for place, role in roles.items() if place.top)
        crowding = sum(ONE_TOO_MANY * max(count - layout.roles[role].most, 0) for role, count in counts.items())
        moving = sum(layout.moves.get((roles[source], roles[target]), ODD_MOVE) for source, target in traffic)
        return crowding + moving + sum(own[place][role] for place, role in roles.items())

    def improved(roles: dict[Place, str]) -> dict[Place, str]:
        changes = [{place: role} for place in places for role in layout.roles if role != roles[place]]
        if layout.moves:
            changes += [{a: roles[b], b: roles[a]} for a, b in combinations(places, 2) if roles[a] != roles[b]]
        better = min((roles | change for change in changes), key=cost, default=roles)
        return improved(better) if cost(better) < cost(roles) - NO_GAIN else roles

    afresh = {place: min(costs, key=costs.__getitem__) for place, costs in own.items()}
    as_before = {place: place.role or afresh[place] for place in places}
    starts = [as_before] if as_before == afresh else [as_before, afresh]
    for place, role in min(map(improved, starts), key=cost).items():
        place.role = role


def estimate_owners(places: Sequence[Place], layout: Layout, seating: Seating) -> None:
    """By where each lies and whose hands put cards there. A player seldom has two places of one role."""
    own = {place: _owner_costs(place, layout.roles[place.role], seating) for place in places}
    taken = {(place.role, likeliest(costs)) for place, costs in own.items()}
    for place, costs in own.items():
        elsewhere = [name for name in costs if (place.role, name) in taken and name != likeliest(costs)]
        place.owners = costs | {name: costs[name] + HAS_ANOTHER for name in elsewhere}


def _owner_costs(place: Place, role: Role, seating: Seating) -> Costs:
    handled = [move.hands for move in place.lately if move.after and move.hands and role.is_filled_by_owner]
    by_hands = {name: HAND_WEIGHT * sum(hands[name] for hands in handled) for name in seating.players}
    habit = from_likeliest(by_hands, MOST_HABIT)
    return from_likeliest({name: cost + habit[name] for name, cost in seating.whose_place(place.centre).items()})
