"""How well the play that was seen fits one way of judging it, going by what the game's own rules make of it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from cardref.engine.errors import InputError
from cardref.engine.events import Event, Unexplained
from cardref.engine.log import Log
from cardref.engine.rules import TIDYING_S, Rules
from cardref.engine.verdicts import Unsure, Verdict

QUESTION_COST, FOUL_COST = 2, 1  # in plain verdicts: players do break the rules, but seldom puzzle the referee
MOST_CARDS = 120  # that are tried: two boxes' worth


@dataclass(frozen=True)
class Fit:
    plays: int  # verdicts that are neither of these two
    questions: int
    fouls: int

    @classmethod
    def of(cls, verdicts: Sequence[Verdict]) -> "Fit":
        questions = [verdict for verdict in verdicts if isinstance(verdict, Unsure)]
        fouls = [verdict for verdict in verdicts if verdict.is_foul and not isinstance(verdict, Unsure)]
        return cls(len(verdicts) - len(questions) - len(fouls), len(questions), len(fouls))

    @property
    def trouble(self) -> int:
        return QUESTION_COST * self.questions + FOUL_COST * self.fouls


def late_plays(state: Rules, events: Iterable[Event]) -> int:
    """How many came after the game had ended."""
    if state.ended is None:
        return 0
    kinds = tuple(entry.kind for entry in state.entries.values())
    return len([event for event in events if isinstance(event, kinds) and event.t > state.ended + TIDYING_S])


@dataclass(frozen=True)
class Count:
    """What the logged play comes to with one number of cards."""

    is_over: bool
    trouble: int  # as a fit's, and one for each play after the end


def _refolded(log: Log, cards: int | None) -> Count:
    """The camera's puzzlement is left out, since it was at the count that the log has."""
    started, rules = log.state.started, type(log.state)
    if cards is not None:
        started = replace(started, deck=replace(started.deck, size=cards, counted=True))
    rules.check(started)
    state, events = rules(started), [event for event in log.since(-1) if not isinstance(event, Unexplained)]
    verdicts = [verdict for event in events for verdict in state.apply(event)]
    if result := state.result():
        verdicts.append(result)
    return Count(state.ended is not None, Fit.of(verdicts).trouble + late_plays(state, events))


@dataclass(frozen=True)
class BetterCounts:
    cards: list[int]  # in order; they fit equally well
    gain: int  # how much less trouble they give than the log's own count


def better_counts(log: Log) -> BetterCounts | None:
    """The numbers of cards with which the game ends with least trouble, unless its own number does as well."""
    own, ending = _refolded(log, None), {}
    for cards in range(len(log.state.players), MOST_CARDS + 1):
        with suppress(InputError):
            if (count := _refolded(log, cards)).is_over:
                ending[cards] = count.trouble
    least = min(ending.values(), default=None)
    if least is None or least > own.trouble or (own.is_over and least == own.trouble):
        return None
    return BetterCounts([cards for cards, trouble in ending.items() if trouble == least], own.trouble - least)
