"""Putting a game right: overrule, change, delete, insert and undo."""

from dataclasses import replace

from fastapi import APIRouter
from pydantic import Field

from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Correction, Event
from cardref.engine.words import Words, words
from cardref.service import timeline
from cardref.service.api.parts import Command, Live, Owned, on_table
from cardref.service.api.state import Screen, screen_of
from cardref.service.entries import entry_words
from cardref.service.language import Said
from cardref.service.referee import Referee
from cardref.service.table.table import Table
from cardref.service.verdict_json import Told

router = APIRouter(prefix="/log")


class Revised(Command):
    revision: int  # as the screen last heard it


class Overruled(Revised):
    index: int = Field(ge=0)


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
        raise RefusedError("That event is no longer in the game.")
    return found


@router.post("/{event}/overrule")
@on_table
def overrule(table: Owned, event: int, command: Overruled) -> list[Told]:
    """Take one of the `overrulings` that the timeline lists for an event."""
    referee = table.referee(command.game, command.revision)
    choices = timeline.overrulings(referee, _standing(referee, event), timeline.verdicts_by_event(referee)[event])
    if command.index >= len(choices):
        raise RefusedError("That choice is no longer open.")
    return table.enter(choices[command.index].event)


@router.post("/{event}/change")
@on_table
def change(table: Owned, event: int, command: Changed) -> list[Told]:
    """Set some of an event's `values`."""
    referee = table.referee(command.game, command.revision)
    old = _standing(referee, event)
    if type(old) not in [entry.kind for entry in referee.log.state.entries.values()]:
        raise InputError("That event cannot be changed. Delete it instead.")
    return table.enter(Correction(target=event, replacement=timeline.stated(referee, type(old), command.values, old)))


@router.post("/{event}/delete")
@on_table
def delete(table: Owned, event: int, command: Revised) -> list[Told]:
    """Strike an event out. It stays in the log."""
    referee = table.referee(command.game, command.revision)
    return table.enter(Correction(target=_standing(referee, event).id, replacement=None))


@router.post("/insert")
@on_table
def insert(table: Owned, command: Inserted) -> list[Told]:
    """Add an event that the camera missed, by one of the labels in the timeline's `kinds`."""
    referee = table.referee(command.game, command.revision)
    entry = referee.log.state.entries.get(command.label)
    kind = entry.kind if entry else None
    if kind is None or not timeline.insertable(kind, timeline.options(referee)):
        raise InputError(f"{command.label!r} is not something that can be added to this game.")
    ended = referee.log.state.ended
    if ended is not None and (command.t or referee.t) >= ended:
        raise InputError("The game was over by then. Add it before an earlier moment, or reopen the game in Counts.")
    event = timeline.stated(referee, kind, command.values, None)
    return table.enter(replace(event, t=min(command.t or referee.t, referee.t)))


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
