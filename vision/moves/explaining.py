"""Finds the likeliest account of what has lately been seen, by changing what one clue is taken for at a time."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from cardref.engine.events import Event
from cardref.vision.moves.clues import CLOSE, NO_GAIN, Clue
from cardref.vision.moves.snapshots import Snapshot
from cardref.vision.moves.trials import ROUNDING, Account, Trials

DETOURS = 4  # changes for the worse that are followed up, in case they lead to a better account


@dataclass(frozen=True)
class Finding:
    """What a clue most likely means, and how far that can be trusted."""

    clue: Clue
    event: Event | None
    cost: float
    is_foul: bool
    rival: Event | None  # another of its events that is about as likely
    is_excusable: bool  # it is a foul, but not in another account that is about as likely


class _Change(NamedTuple):
    """Another option for one clue of an account."""

    clue: int
    choices: tuple[int, ...]
    least_cost: float  # of the changed account, as far as can be told without trying it


class Explainer:
    def __init__(self, state: Snapshot, fixed: Sequence[Event], clues: Sequence[Clue], ids: Sequence[int]) -> None:
        """`state` is from before the clues, `fixed` are the later events that are not in question, and `ids` are
        those that the clues' events have in the log, or any that are free."""
        self._trials, self._clues = Trials(state, fixed, clues, ids), clues
        self._starts = [min([clue.t, *(one.event.start for one in clue.options if one.event)]) for clue in clues]

    def findings(self, earlier: Mapping[Hashable, Event | None]) -> list[Finding]:
        """Starting from what each clue was taken for before, one is changed at a time for as long as that helps."""
        best = self._improved(self._trials.account(tuple(_first_choice(clue, earlier) for clue in self._clues)))
        is_news = any(clue.key not in earlier for clue in self._clues)
        if is_news and (best.fouls or max(best.paid) > CLOSE):  # a better account may be two or three changes away
            detours = (self._improved(step, away_from=best) for step in self._first_steps(best))
            best = min([best, *detours], key=_cost)
        tried = (self._cheaper_than(best.cost + CLOSE, change) for change in self._changes(best))
        close = sorted(filter(None, tried), key=_cost)
        return [self._finding(index, best, close) for index in range(len(self._clues))]

    def _first_steps(self, account: Account) -> list[Account]:
        """The cheapest change at each of a few clues, among those changes that bear on the rest."""
        steps: dict[int, Account] = {}
        for change in self._changes(account, leeway=max(*account.paid, CLOSE)):
            to_beat = sorted(steps.values(), key=_cost)[DETOURS - 1 :]
            if change.clue in steps:
                to_beat.append(steps[change.clue])
            step = self._cheaper_than(min(map(_cost, to_beat), default=inf), change)
            if step and step.rule_costs != account.rule_costs:
                steps[change.clue] = step
        return sorted(steps.values(), key=_cost)[:DETOURS]

    def _improved(self, account: Account, away_from: Account | None = None) -> Account:
        better, to_beat = None, account.cost - NO_GAIN
        for change in self._changes(account):
            if (other := self._cheaper_than(to_beat, change)) and other is not away_from:
                better, to_beat = other, other.cost
        return self._improved(better) if better else account

    def _changes(self, account: Account, leeway: float = CLOSE) -> Iterator[_Change]:
        """Those that could come close. A change can only spare costs that come after it."""
        for index, (clue, chosen) in enumerate(zip(self._clues, account.choices, strict=True)):
            later = sum(cost for t, cost in account.rule_costs if t >= self._starts[index])
            spared = clue.options[chosen].cost + later
            for choice, option in enumerate(clue.options):
                if choice != chosen and option.cost < spared + leeway:
                    choices = (*account.choices[:index], choice, *account.choices[index + 1 :])
                    yield _Change(index, choices, account.cost - spared + option.cost)

    def _cheaper_than(self, limit: float, change: _Change) -> Account | None:
        return self._trials.if_cheaper(change.choices, limit) if change.least_cost < limit + ROUNDING else None

    def _finding(self, index: int, best: Account, close: list[Account]) -> Finding:
        clue = self._clues[index]
        event = clue.options[best.choices[index]].event
        rivals = (clue.options[account.choices[index]].event for account in close)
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
