"""Clues, and what each may mean.

A cost is the negative log of how likely something is, beside the usual: 0 is plain, 3 is rare, 8 all but ruled out.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import Any, TypeVar

from cardref.engine.events import Event

FOUL = 4.0  # players do break the rules
AFTER_THE_END = 2.0  # and play on when the game is over
CONTRADICTED = 14.0  # a state that differs from what the table plainly shows
CLOSE = 1.5  # an account that costs less than this more than the best may as well be the true one
NO_GAIN = 1e-6  # a change must spare more than this, or equal choices would take turns for ever
NEEDLESS = 1.0  # an event that only puts the counts right, so that none is logged when they are
REPAIR_ONLY = inf  # the cost of an option that people may choose, and the referee never does

T = TypeVar("T")


@dataclass(frozen=True)
class Option:
    """One thing that a clue may mean. None is nothing that the game cares for."""

    event: Event | None
    cost: float = 0
    # A further cost, from the state that the game would be in just then. It is never negative.
    strain: Callable[[Any], float] | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Clue:
    """Something seen. Exactly one of its options is true."""

    key: Hashable  # the same for as long as it is the same thing, however well it is understood
    t: float
    options: Sequence[Option]
    is_ripe: bool = True  # false while more evidence is plainly on its way
    is_faint: bool = False  # no card has plainly moved, so passing over it is never worth a question


def likeliest_first(costs: Mapping[T, float]) -> list[T]:
    return sorted(costs, key=lambda key: costs[key])


def options_for(
    costs: Mapping[str, float],
    event: Callable[[str], Event],
    strain: Callable[[str, Any], float] | None = None,
) -> list[Option]:
    """The same event by each player, the likeliest first."""
    ranked = likeliest_first(costs)
    return [Option(event(name), costs[name], partial(strain, name) if strain else None) for name in ranked]
