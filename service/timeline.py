"""A game's events as people see and correct them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any

from cardref.engine.errors import InputError
from cardref.engine.events import Event
from cardref.engine.verdicts import Choice, Unsure, Verdict
from cardref.service.referee import Referee
from cardref.service.screen import public_verdicts

ROUTINE = ("flip", "match", "reminder", "winner", "buzz")  # kinds of verdict that are seldom what a dispute is about
_MEASURED = ("t", "flight_s", "points", "round", "right", "agreed", "cards", "arrivals", "frame_s")  # outlast a change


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


def stated(referee: Referee, kind: type[Event], values: Mapping[str, str | None], old: Event | None) -> Event:
    """An event as people state it, free of the camera's doubts. What they leave out is as in the `old` one."""
    choices = options(referee)
    wanted = settable(kind, choices)
    if unknown := values.keys() - wanted.keys():
        raise InputError(f"That kind of event has no {min(unknown)}.")
    given: dict[str, Any] = {name: getattr(old, name) for name in (*_MEASURED, *wanted) if hasattr(old, name)} | dict(
        values
    )
    for name, optional in wanted.items():
        if given.setdefault(name, None) not in [*choices[name], *[None] * optional]:
            raise InputError(f"{given[name]!r} is not a {name} in this game.")
    return kind(**given)


def overrulings(referee: Referee, event: Event, verdicts: list[Verdict]) -> list[Choice]:
    return [
        choice
        for verdict in verdicts
        for choice in (
            verdict.choices if isinstance(verdict, Unsure) else referee.log.state.overrulings(event, verdict)
        )
    ]


def verdicts_by_event(referee: Referee) -> dict[int | None, list[Verdict]]:
    said = defaultdict(list)
    for verdict in public_verdicts(referee.log):
        said[verdict.cause].append(verdict)
    return said


def timeline(referee: Referee) -> dict[str, Any]:
    log, choices, said = referee.log, options(referee), verdicts_by_event(referee)
    labels = {entry.kind: label for label, entry in log.state.entries.items()}
    secret = {verdict.cause for verdict in log.verdicts() if log.state.is_secret(verdict)} - said.keys()
    unsettled = log.state.hidden_events()
    rows: list[dict[str, Any]] = []
    for first in log.events:
        event = log.standing.get(first.id, first)
        if (type(event) in labels or event.id in said) and event.id not in secret:
            names = settable(type(event), choices) if type(event) in labels and event.id not in unsettled else {}
            rows.append({
                "event": event.id, "t": event.t, "label": labels.get(type(event)),
                "struck": event.id not in log.standing, "entered": event.entered,
                "values": {name: getattr(event, name) for name in names},
                "verdicts": [verdict.as_json() for verdict in said.get(event.id, [])],
                "overrulings": [str(choice.label) for choice in overrulings(referee, event, said.get(event.id, []))],
            })  # fmt: skip
    rows.sort(key=lambda row: row["t"])
    spoken = [row for row in rows if row["verdicts"]]
    contested = [row for row in spoken if any(verdict["kind"] not in ROUTINE for verdict in row["verdicts"])]
    return {
        "revision": log.revision,
        "rows": rows,
        "contested": next((row["event"] for row in reversed(contested or spoken)), None),
        "options": choices,
        "kinds": {
            label: {"fields": settable(kind, choices), "insertable": insertable(kind, choices)}
            for kind, label in labels.items()
        },
    }
