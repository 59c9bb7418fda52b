"""Tries accounts of what has been seen on the game's own rules, to learn what each costs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import inf
from operator import attrgetter, is_

from cardref.engine.events import Event
from cardref.engine.rules import Rules
from cardref.vision.moves.clues import AFTER_THE_END, FOUL, Clue, Option
from cardref.vision.moves.snapshots import Snapshot

ROUNDING = 1e-9  # by which the same costs may differ when added in another order
NO_CLUE = -1  # as the clue of an event that is not in question


@dataclass(frozen=True)
class Account:
    """A choice of one option for each clue."""

    choices: tuple[int, ...]
    cost: float
    paid: tuple[float, ...]  # for each clue, by its option and its strain
    rule_costs: tuple[tuple[float, float], ...]  # when each strain and foul came, and what it cost
    fouls: frozenset[int]  # the clues whose events broke a rule


@dataclass(frozen=True, eq=False)
class _Step:
    order: tuple[float, int]  # its time and id, by which the log sorts events
    clue: int
    option: Option


@dataclass(eq=False)
class _Moment:
    """The game after some events. Most accounts begin alike, so what each step costs from here is worked out once."""

    is_over: bool
    events: tuple[Event, ...] = ()
    is_foul: bool = False  # the last of them
    strains: dict[_Step, float] = field(default_factory=dict)
    later: dict[_Step, "_Moment"] = field(default_factory=dict)


class Trials:
    def __init__(self, start: Snapshot, fixed: Sequence[Event], clues: Sequence[Clue], ids: Sequence[int]) -> None:
        self._start, self._clues, self._ids = start, clues, ids
        self._fixed = [_Step((event.start, event.id), NO_CLUE, Option(event)) for event in fixed]
        self._steps: dict[tuple[int, int], _Step] = {}  # by clue and choice
        self._accounts: dict[tuple[int, ...], Account] = {}
        self._state = start.copy()
        self._folded: tuple[Event, ...] = ()  # into that state
        self._first = _Moment(self._state.ended is not None)

    def account(self, choices: tuple[int, ...]) -> Account:
        account = self._played(choices, inf)
        assert account
        return account

    def if_cheaper(self, choices: tuple[int, ...], limit: float) -> Account | None:
        account = self._accounts.get(choices) or self._played(choices, limit)
        return account if account and account.cost < limit else None

    def _played(self, choices: tuple[int, ...], limit: float) -> Account | None:
        """Gives up as soon as the costs pass `limit`."""
        chosen = [self._step(index, choice) for index, choice in enumerate(choices)]
        paid = [step.option.cost for step in chosen]
        for_options, for_rules = sum(paid), 0.0
        moment, rule_costs, fouls = self._first, [], set()
        for step in sorted([*self._fixed, *chosen], key=attrgetter("order")):
            t, event = step.order[0], step.option.event
            if strain := self._strain(moment, step):
                paid[step.clue] += strain
                rule_costs.append((t, strain))
                for_rules += strain
            if event and moment.is_over and step.clue != NO_CLUE:
                rule_costs.append((t, AFTER_THE_END))
                for_rules += AFTER_THE_END
            if for_options + for_rules > limit + ROUNDING:
                return None
            if event:
                moment = self._after(moment, step, event)
            if event and moment.is_foul:
                fouls.add(step.clue)
                rule_costs.append((t, FOUL))
                for_rules += FOUL
        account = Account(choices, for_options + for_rules, tuple(paid), tuple(rule_costs), frozenset(fouls))
        self._accounts[choices] = account
        return account

    def _step(self, index: int, choice: int) -> _Step:
        if (index, choice) not in self._steps:
            clue, number = self._clues[index], self._ids[index]
            option, t = clue.options[choice], clue.t
            if event := option.event:
                option, t = Option(replace(event, id=number), option.cost, option.strain), event.start
            self._steps[index, choice] = _Step((t, number), index, option)
        return self._steps[index, choice]

    def _strain(self, moment: _Moment, step: _Step) -> float:
        if step.option.strain and step not in moment.strains:
            moment.strains[step] = step.option.strain(self._state_at(moment))
        return moment.strains.get(step, 0)

    def _after(self, moment: _Moment, step: _Step, event: Event) -> _Moment:
        if step not in moment.later:
            state = self._state_at(moment)
            is_foul = any(verdict.is_foul for verdict in state.apply(event))
            self._folded = (*moment.events, event)
            moment.later[step] = _Moment(state.ended is not None, self._folded, is_foul)
        return moment.later[step]

    def _state_at(self, moment: _Moment) -> Rules:
        """There is one state, which goes on from where it is if it can, and otherwise starts again."""
        done = len(self._folded)
        if done > len(moment.events) or not all(map(is_, self._folded, moment.events)):
            self._state, done = self._start.copy(), 0
        for event in moment.events[done:]:
            self._state.apply(event)
        self._folded = moment.events
        return self._state
