"""Putting a game right: overrule, change, delete, insert and undo."""

from dataclasses import replace

from fastapi import APIRouter, Depends
from pydantic import Field

from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Correction, Event
from cardref.service import timeline
from cardref.service.api.parts import Command, Json, Table, unlocked
from cardref.service.referee import Referee

router = APIRouter(prefix="/log", dependencies=[Depends(unlocked)])


class Revised(Command):
    revision: int  # as the screen last heard it


class Overruled(Revised):
    index: int = Field(ge=0)


class Changed(Revised):
    values: dict[str, str | None]


class Inserted(Changed):
    label: str
    t: float | None = Field(None, gt=0, allow_inf_nan=False)  # if left out, now


def _standing(referee: Referee, event: int) -> Event:
    found = referee.log.standing.get(event)
    if found is None:
        raise RefusedError("That event is no longer in the game.")
    return found


@router.post("/{event}/overrule")
def overrule(table: Table, event: int, command: Overruled) -> list[Json]:
    """Take one of the `overrulings` that the timeline lists for an event."""
    with table.game(command.game, command.revision) as referee:
        choices = timeline.overrulings(referee, _standing(referee, event), timeline.verdicts_by_event(referee)[event])
        if command.index >= len(choices):
            raise RefusedError("That choice is no longer open.")
        return table.enter(choices[command.index].event)


@router.post("/{event}/change")
def change(table: Table, event: int, command: Changed) -> list[Json]:
    """Set some of an event's `values`."""
    with table.game(command.game, command.revision) as referee:
        old = _standing(referee, event)
        if type(old) not in [entry.kind for entry in referee.log.state.entries.values()]:
            raise InputError("That event cannot be changed. Delete it instead.")
        return table.enter(
            Correction(target=event, replacement=timeline.stated(referee, type(old), command.values, old))
        )


@router.post("/{event}/delete")
def delete(table: Table, event: int, command: Revised) -> list[Json]:
    """Strike an event out. It stays in the log."""
    with table.game(command.game, command.revision) as referee:
        return table.enter(Correction(target=_standing(referee, event).id, replacement=None))


@router.post("/insert")
def insert(table: Table, command: Inserted) -> list[Json]:
    """Add an event that the camera missed, by one of the labels in the timeline's `kinds`."""
    with table.game(command.game, command.revision) as referee:
        entry = referee.log.state.entries.get(command.label)
        kind = entry.kind if entry else None
        if kind is None or not timeline.insertable(kind, timeline.options(referee)):
            raise InputError(f"{command.label!r} is not something that can be added to this game.")
        ended = referee.log.state.ended
        if ended is not None and (command.t or referee.t) >= ended:
            raise InputError(
                "The game was over by then. Add it before an earlier moment, or reopen the game in Counts."
            )
        event = timeline.stated(referee, kind, command.values, None)
        return table.enter(replace(event, t=min(command.t or referee.t, referee.t)))


@router.post("/undo")
def undo(table: Table, command: Revised) -> Json:
    """Take back the last thing that people entered."""
    with table.playing(command.game, command.revision) as play:
        play.undo()
        table.publish()
        return table.broadcast.screen
