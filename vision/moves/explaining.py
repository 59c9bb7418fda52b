"""Finds the likeliest account of what has lately been seen, by trying each account on the game's own rules.

A cost is the negative log of how likely something is, beside the usual: 0 is plain, 3 is rare, 8 all but ruled out.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf
from typing import Any, TypeVar

from cardref.engine.events import Event
from cardref.engine.rules import Rules

FOUL = 4.0  # players do break the rules
AFTER_THE_END = 2.0  # and play on when the game is over
CONTRADICTED = 14.0  # a state that differs from what the table plainly shows
CLOSE = 1.5  # an account that costs less than this more than the best may as well be the true one
DETOURS = 4
REPAIR_ONLY = inf  # the cost of an option that people may choose, and the referee never does

T = TypeVar("T")


@dataclass(frozen=True)
class Option:
    """One thing that a clue may mean. None is nothing that the game cares for."""

    event: Event | None
    cost: float = 0
    # A further cost, from the state that the game would be in just then.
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


@dataclass(frozen=True)
class Account:
    """A choice of one option for each clue."""

    choices: tuple[int, ...]
    cost: float
    paid: tuple[float, ...]  # for each clue, by its option and its strain
    rule_costs: tuple[tuple[float, float], ...]  # when each strain and foul came, and what it cost
    fouls: frozenset[int]  # the clues whose events broke a rule


@dataclass(frozen=True)
class Finding:
    """What a clue most likely means, and how far that can be trusted."""

    clue: Clue
    event: Event | None
    cost: float
    is_foul: bool
    rival: Event | None  # another of its events that is about as likely
    is_excusable: bool  # it is a foul, but not in another account that is about as likely


class Explainer:
    def __init__(self, state: Rules, fixed: Sequence[Event], clues: Sequence[Clue], ids: Sequence[int]) -> None:
        """`state` is from before the clues, `fixed` are the later events that are not in question, and `ids` are
        those that the clues' events have in the log, or any that are free."""
        self._state, self._clues = state, clues
        self._fixed = [(event.start, event.id, -1, event) for event in fixed]
        self._events = [
            [option.event and replace(option.event, id=number) for option in clue.options]
            for clue, number in zip(clues, ids, strict=True)
        ]
        self._ids = ids
        self._accounts: dict[tuple[int, ...], Account] = {}

    def findings(self, earlier: Mapping[Hashable, Event | None]) -> list[Finding]:
        """Starting from what each clue was taken for before, one is changed at a time for as long as that helps."""
        best = self._improved(self._tried(tuple(_first_choice(clue, earlier) for clue in self._clues)))
        is_news = any(clue.key not in earlier for clue in self._clues)
        if is_news and (best.fouls or max(best.paid) > CLOSE):  # a better account may be two or three changes away
            detours = (self._improved(step, away_from=best) for step in self._first_steps(best))
            best = min([best, *detours], key=_cost)
        close = [account for account in self._neighbours(best) if account.cost < best.cost + CLOSE]
        return [self._finding(index, best, close) for index in range(len(self._clues))]

    def _first_steps(self, account: Account) -> list[Account]:
        """The cheapest change at each of a few clues, among those changes that bear on the rest."""
        steps: dict[int, Account] = {}
        for step in sorted(self._neighbours(account, leeway=max(*account.paid, CLOSE)), key=_cost):
            index = next(index for index, choice in enumerate(step.choices) if choice != account.choices[index])
            if step.rule_costs != account.rule_costs:
                steps.setdefault(index, step)
        return list(steps.values())[:DETOURS]

    def _improved(self, account: Account, away_from: Account | None = None) -> Account:
        others = [other for other in self._neighbours(account) if other is not away_from]
        better = min(others, key=_cost, default=account)
        return self._improved(better) if better.cost < account.cost - 1e-6 else account

    def _neighbours(self, account: Account, leeway: float = CLOSE) -> list[Account]:
        """Those that differ in one clue, and could come close. A change can only spare costs that come after it."""
        found = []
        for index, (clue, chosen) in enumerate(zip(self._clues, account.choices, strict=True)):
            start = min([clue.t, *(event.start for event in self._events[index] if event)])
            spared = clue.options[chosen].cost + sum(cost for t, cost in account.rule_costs if t >= start)
            for choice, option in enumerate(clue.options):
                if choice != chosen and option.cost < spared + leeway:
                    found.append(self._tried((*account.choices[:index], choice, *account.choices[index + 1 :])))
        return found

    def _tried(self, choices: tuple[int, ...]) -> Account:
        if choices not in self._accounts:
            self._accounts[choices] = self._played(choices)
        return self._accounts[choices]

    def _played(self, choices: tuple[int, ...]) -> Account:
        steps: list[tuple[float, int, int, Event | None]] = list(self._fixed)
        for index, (clue, choice) in enumerate(zip(self._clues, choices, strict=True)):
            event = self._events[index][choice]
            steps.append((event.start if event else clue.t, self._ids[index], index, event))
        options = [clue.options[choice] for clue, choice in zip(self._clues, choices, strict=True)]
        state, paid, rule_costs, fouls = deepcopy(self._state), [option.cost for option in options], [], set()
        for t, _, index, event in sorted(steps, key=lambda step: step[:2]):
            strain = options[index].strain if index >= 0 else None
            if strain and (cost := strain(state)):
                paid[index] += cost
                rule_costs.append((t, cost))
            if event and state.ended is not None and index >= 0:
                rule_costs.append((t, AFTER_THE_END))
            if event and any(verdict.is_foul for verdict in state.apply(event)):
                fouls.add(index)
                rule_costs.append((t, FOUL))
        total = sum(option.cost for option in options) + sum(cost for _, cost in rule_costs)
        return Account(choices, total, tuple(paid), tuple(rule_costs), frozenset(fouls))

    def _finding(self, index: int, best: Account, close: list[Account]) -> Finding:
        clue = self._clues[index]
        event = clue.options[best.choices[index]].event
        rivals = (clue.options[account.choices[index]].event for account in sorted(close, key=_cost))
        return Finding(
            clue,
            event,
            cost=best.paid[index],
            is_foul=index in best.fouls,
            rival=next((rival for rival in rivals if rival and rival != event), None),
            is_excusable=index in best.fouls and any(index not in account.fouls for account in close),
        )


def _first_choice(clue: Clue, earlier: Mapping[Hashable, Event | None]) -> int:
    """What it was taken for before, or else the option that is listed first."""
    events = [option.event for option in clue.options]
    return events.index(earlier[clue.key]) if clue.key in earlier and earlier[clue.key] in events else 0


def _cost(account: Account) -> float:
    return account.cost
