"""A game's events as people see and correct them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, replace
from typing import Any

from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Correction, Counted, Event, Undone
from cardref.engine.log import Log
from cardref.engine.verdicts import Choice, Unsure, Verdict
from cardref.engine.words import words
from cardref.service.referee import Referee
from cardref.service.screen import public_verdicts

# What was measured or ruled outlasts a change of an event's other fields. The camera's doubts do not.
_MEASURED = ("t", "flight_s", "points", "round", "cards", "arrivals", "frame_s", "uncovered")
_RULED = ("right", "agreed", "ruled_good", "ruled_in_turn")


@dataclass(frozen=True)
class Row:
    event: Event  # as it stands, or as it last stood
    verdicts: list[Verdict]
    is_struck: bool
    is_changeable: bool  # it is of a kind that people may enter, and its details give no round away

    @property
    def is_routine(self) -> bool:
        return all(verdict.is_routine for verdict in self.verdicts)


def options(referee: Referee) -> dict[str, list[str]]:
    """The fields that people may set, and what to."""
    state = referee.log.state
    emojis = [card.name for card in state.cards.values() if card.weapons]
    cards = [name for name in dict.fromkeys([*state.cards, *referee.catalogue.pictures]) if name not in emojis]
    return {
        "player": state.players,
        "pile": state.players,
        "card": cards,
        "target": state.targets(),
        "symbol": [*state.symbols],
    }


def settable(kind: type[Event], choices: Mapping[str, list[str]]) -> dict[str, bool]:
    """Those fields of a kind of event, and whether each may be left empty."""
    return {field.name: isinstance(None, field.type) for field in fields(kind) if field.name in choices}  # type: ignore[arg-type]


def insertable(kind: type[Event], choices: Mapping[str, list[str]]) -> bool:
    needed = (field.name for field in fields(kind) if field.default is field.default_factory is MISSING)
    return all(name in choices for name in needed)


def stated(
    choices: Mapping[str, list[str]], kind: type[Event], values: Mapping[str, str | None], old: Event | None
) -> Event:
    """An event as people state it, free of the camera's doubts. What they leave out is as in the `old` one."""
    wanted = settable(kind, choices)
    if unknown := values.keys() - wanted.keys():
        raise InputError(words("disputes.no-such-field", field=min(unknown)))
    kept: dict[str, Any] = {name: getattr(old, name) for name in (*_MEASURED, *_RULED, *wanted) if hasattr(old, name)}
    given: dict[str, Any] = {name: None for name in wanted if name not in kept} | dict(values)
    for name, value in given.items():
        if value not in choices[name] and not (value is None and wanted[name]):
            raise InputError(words("disputes.not-in-game", value=repr(value), field=name))
    return kind(**kept | given)


def overrulings(log: Log, row: Row) -> list[Choice]:
    return [
        choice
        for verdict in row.verdicts
        for choice in (verdict.choices if isinstance(verdict, Unsure) else log.state.overrulings(row.event, verdict))
    ]


def rows(log: Log) -> list[Row]:
    """In order of time. What was undone is left out, and so is what would give a round away."""
    said: dict[int | None, list[Verdict]] = defaultdict(list)
    for verdict in public_verdicts(log):
        said[verdict.cause].append(verdict)
    secret = {verdict.cause for verdict in log.verdicts() if log.state.is_secret(verdict)} - said.keys()
    undone = {event.target for event in log.events if isinstance(event, Undone)}
    last_stood = {
        event.target: event.replacement
        for event in log.events
        if isinstance(event, Correction) and event.replacement and event.id not in undone
    }
    kinds, hidden = {entry.kind for entry in log.state.entries.values()}, log.state.hidden_events()
    found = []
    for first in log.events:
        event = log.standing.get(first.id) or replace(last_stood.get(first.id, first), id=first.id)
        is_shown = type(event) in kinds or isinstance(event, Counted) or event.id in said
        if is_shown and event.id not in secret and event.id not in undone:
            is_changeable = type(event) in kinds and event.id not in hidden
            found.append(Row(event, said.get(event.id, []), event.id not in log.standing, is_changeable))
    return sorted(found, key=lambda row: row.event.t)


def contested(all_rows: list[Row]) -> Row | None:
    """The latest that people are likely to argue about."""
    spoken = [row for row in reversed(all_rows) if row.verdicts]
    return next((row for row in spoken if not row.is_routine), spoken[0] if spoken else None)


def standing_row(log: Log, event: int) -> Row:
    found = next((row for row in rows(log) if row.event.id == event and not row.is_struck), None)
    if found is None:
        raise RefusedError(words("disputes.event-gone"))
    return found
