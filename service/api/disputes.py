"""Looking back: the timeline, and the frames around any moment."""

from typing import Annotated

from fastapi import APIRouter, Body, Query, Response

from cardref.service.api.parts import Jpeg, Json, Live, Owned, on_table
from cardref.service.errors import MissingError
from cardref.service.replay import RECENT_S, Shot
from cardref.service.timeline import timeline

router = APIRouter()


def find_shot(live: Live, number: int) -> Shot:
    shot = live.ask(lambda table: table.mode.replay.shot(number))
    if shot is None:
        raise MissingError("That frame is no longer kept.")
    return shot


@router.get("/timeline")
@on_table
def events(table: Owned) -> Json:
    """The game's events with their verdicts, which was last `contested`, and how each can be corrected."""
    referee = table.referee()
    return timeline(referee)


@router.get("/replay")
@on_table
def replay(table: Owned, t: Annotated[float | None, Query(allow_inf_nan=False)] = None) -> list[Json]:
    """The frames around a time, or of the last minute, each with its `box` and `marks` in the camera's pixels."""
    replay = table.mode.replay
    shots = replay.between(-1, float("inf")) if t is None else replay.around(t)
    return [
        {"number": shot.number, "t": shot.t, "box": shot.box, "marks": shot.marks}
        for shot in shots
        if t is not None or shot.t >= shots[-1].t - RECENT_S
    ]


@router.get("/replay/{number}.jpg", response_class=Jpeg)
def frame(live: Live, number: int) -> Jpeg:
    return Jpeg(find_shot(live, number).jpeg)


@router.post("/sound")
@on_table
def hear(table: Owned, samples: Annotated[bytes, Body(media_type="application/octet-stream")]) -> None:
    """Sound that a microphone has just heard: 16,000 little-endian 16-bit samples a second."""
    table.mode.replay.soundtrack.add(samples, table.now)


@router.get("/sound.wav", response_class=Response)
@on_table
def sound(
    table: Owned, start: Annotated[float, Query(ge=0, le=1e7)], seconds: Annotated[float, Query(gt=0, le=2 * RECENT_S)]
) -> Response:
    """The sound of a stretch of the replay, or 204 if there is none."""
    wav = table.mode.replay.soundtrack.wav(start, seconds)
    return Response(wav, 200 if wav else 204, media_type="audio/wav")
