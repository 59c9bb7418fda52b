"""Looking back: the timeline, and the frames around any moment."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query

from cardref.service.api.parts import Jpeg, Json, Table
from cardref.service.replay import RECENT_S, Shot
from cardref.service.timeline import timeline

router = APIRouter()


def find_shot(table: Table, number: int) -> Shot:
    with table.lock:
        shot = table.replay.shot(number)
    if shot is None:
        raise HTTPException(404, "That frame is no longer kept.")
    return shot


@router.get("/timeline")
def events(table: Table) -> Json:
    """The game's events with their verdicts, which was last `contested`, and how each can be corrected."""
    with table.game() as referee:
        return timeline(referee)


@router.get("/replay")
def replay(table: Table, t: Annotated[float | None, Query(allow_inf_nan=False)] = None) -> list[Json]:
    """The frames around a time, or of the last minute, each with its `box` and `marks` in the camera's pixels."""
    with table.lock:
        shots = table.replay.between(-1, float("inf")) if t is None else table.replay.around(t)
    return [
        {"number": shot.number, "t": shot.t, "box": shot.box, "marks": shot.marks}
        for shot in shots
        if t is not None or shot.t >= shots[-1].t - RECENT_S
    ]


@router.get("/replay/{number}.jpg", response_class=Jpeg)
def frame(table: Table, number: int) -> Jpeg:
    return Jpeg(find_shot(table, number).jpeg, headers={"Cache-Control": "no-store"})
