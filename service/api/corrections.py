"""Putting a game right: rule, overrule, change, delete, restore, insert and undo."""

from dataclasses import replace

from fastapi import APIRouter
from pydantic import Field

from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Correction, Event
from cardref.engine.rules import Rules
from cardref.engine.words import Words, words
from cardref.service.api.parts import Command, Live, Owned, on_table
from cardref.service.api.state import Screen, screen_of
from cardref.service.disputes import questions, timeline
from cardref.service.disputes.entries import entry_words
from cardref.service.disputes.outcome import Outcome, outcome_of
from cardref.service.language import Said
from cardref.service.referee import Referee
from cardref.service.table.table import Table
from cardref.service.verdict_json import Told

router = APIRouter(prefix="/log")


class Revised(Command):
    revision: int  # as the screen last heard it


class Overruled(Revised):
    index: int = Field(ge=0)


class Ruled(Overruled):
    topic: questions.Topic


class Changed(Revised):
    values: dict[str, str | None]


class Inserted(Changed):
    label: str
    t: float | None = Field(None, gt=0, allow_inf_nan=False)  # if left out, now


class AfterUndo(Screen):
    undone: Said  # a sentence that says what was taken back


def _standing(referee: Referee, event: int) -> Event:
    found = referee.log.standing.get(event)
    if found is None:
        raise RefusedError(words("disputes.event-gone"))
    return found


@router.post("/{event}/rule")
@on_table
def rule(table: Owned, event: int, command: Ruled) -> list[Told]:
    """Take one of the `rulings` that `dispute` lists for an event and a topic."""
    referee = table.referee(command.game, command.revision)
    row, state, options = timeline.standing_row(referee.log, event), referee.log.state, timeline.options(referee)
    can_ask = questions.can_ask(command.topic, row, state, options)
    rulings = questions.question_of(command.topic, row, state, options).rulings if can_ask else []
    if command.index >= len(rulings):
        raise RefusedError(words("table.choice-closed"))
    entry = rulings[command.index].event
    return table.enter(entry) if entry else []


@router.post("/{event}/overrule")
@on_table
def overrule(table: Owned, event: int, command: Overruled) -> list[Told]:
    """Take one of the `overrulings` that the timeline lists for an event."""
    log = table.referee(command.game, command.revision).log
    choices = timeline.overrulings(log, timeline.standing_row(log, event))
    if command.index >= len(choices):
        raise RefusedError(words("table.choice-closed"))
    return table.enter(choices[command.index].event)


@router.post("/{event}/change")
@on_table
def change(table: Owned, event: int, command: Changed) -> list[Told]:
    """Set some of an event's `values`."""
    referee = table.referee(command.game, command.revision)
    old = _standing(referee, event)
    if type(old) not in [entry.kind for entry in referee.log.state.entries.values()]:
        raise InputError(words("disputes.cannot-change"))
    new = timeline.stated(timeline.options(referee), type(old), command.values, old)
    return table.enter(Correction(target=event, replacement=new))


@router.post("/{event}/delete")
@on_table
def delete(table: Owned, event: int, command: Revised) -> list[Told]:
    """Strike an event out. It stays in the log."""
    referee = table.referee(command.game, command.revision)
    return table.enter(Correction(target=_standing(referee, event).id, replacement=None))


@router.post("/{event}/restore")
@on_table
def restore(table: Owned, event: int, command: Revised) -> list[Told]:
    """Put an event that was struck out back, as it last stood."""
    rows = timeline.rows(table.referee(command.game, command.revision).log)
    struck = next((row.event for row in rows if row.event.id == event and row.is_struck), None)
    if struck is None:
        raise RefusedError(words("disputes.not-struck"))
    return table.enter(Correction(target=event, replacement=struck))


@router.post("/insert")
@on_table
def insert(table: Owned, command: Inserted) -> list[Told]:
    """Add an event that the camera missed, by one of the labels in the timeline's `kinds`."""
    referee = table.referee(command.game, command.revision)
    entry, options = referee.log.state.entries.get(command.label), timeline.options(referee)
    if entry is None or not timeline.insertable(entry.kind, options):
        raise InputError(words("disputes.cannot-add", label=repr(command.label)))
    ended = referee.log.state.ended
    if ended is not None and (command.t or referee.t) >= ended:
        raise InputError(words("disputes.over-by-then"))
    event = timeline.stated(options, entry.kind, command.values, None)
    return table.enter(replace(event, t=min(command.t or referee.t, referee.t)))


@router.get("/outcome")
def outcome(live: Live) -> Outcome:
    """What the last thing that people entered has changed, and which cards must move."""

    def log_so_far(table: Table) -> tuple[type[Rules], list[Event], Event | None]:
        log = table.referee().log
        return type(log.state), list(log.events), log.last_entry()

    rules, events, entry = live.ask(log_so_far)
    return outcome_of(rules, events, entry) if entry else Outcome()


@router.post("/undo")
def undo(live: Live, command: Revised) -> AfterUndo:
    """Take back the last thing that people entered. The answer is the state, and what was `undone`."""

    def take_back(table: Table) -> Words:
        play = table.play(command.game, command.revision)
        entry = play.undo()
        table.publish()
        return words("disputes.undone", entry=entry_words(play.referee.log, entry))

    undone = live.ask(take_back)
    return AfterUndo(**dict(screen_of(live)), undone=undone)
