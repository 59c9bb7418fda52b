"""Microphones: setting their clocks, taking in their sound, and playing it back with its shouts."""

from typing import Annotated

from fastapi import APIRouter, Body, Query, Response
from pydantic import BaseModel, Field

from cardref.datasets.deck_format import Name
from cardref.engine.errors import InputError
from cardref.engine.words import words
from cardref.service.api.parts import Live, Owned, on_table
from cardref.service.disputes.hearing import Hearing, hearing_of
from cardref.service.disputes.replay import RECENT_S
from cardref.service.disputes.shouts import loudness
from cardref.service.disputes.soundtrack import RATE, UNSTAMPED_S, Microphone, Soundtrack, as_wav, computer_time

SAMPLE_BYTES = 2

router = APIRouter()

Start = Annotated[float, Query(ge=0, le=1e7)]
Seconds = Annotated[float, Query(gt=0, le=2 * RECENT_S)]


class Clock(BaseModel):
    seconds: float


class Stamp(BaseModel):
    device: Name = Field("main", description="Anything that tells this microphone from the others")
    player: Name | None = Field(None, description="Whose buzzer it is")
    began: float | None = Field(None, allow_inf_nan=False, description="By `clock`. If left out, it has just ended.")
    within: float = Field(UNSTAMPED_S, ge=0, le=10, description="Seconds by which that may be out")


def _soundtrack(live: Live) -> Soundtrack:
    return live.ask(lambda table: table.mode.replay.soundtrack)


@router.get("/clock")
async def clock() -> Clock:
    """The computer's clock, by which a microphone stamps its sound. Ask several times, and trust the quickest."""
    return Clock(seconds=computer_time())


@router.post("/sound")
@on_table
def hear(
    table: Owned,
    samples: Annotated[bytes, Body(media_type="application/octet-stream")],
    stamp: Annotated[Stamp, Query()],
) -> None:
    """Sound that a microphone has just heard: 16,000 little-endian 16-bit samples a second."""
    seconds = len(samples) // SAMPLE_BYTES / RATE
    began = computer_time() - seconds if stamp.began is None else stamp.began
    if abs(began - computer_time()) > RECENT_S:
        raise InputError(words("disputes.sound-out-of-step"))
    table.mode.replay.soundtrack.add(Microphone(stamp.device, stamp.player), samples, began, stamp.within, table.lag)


@router.get("/sound.wav", response_class=Response)
def sound(live: Live, start: Start, seconds: Seconds, device: str | None = None) -> Response:
    """The sound of a stretch of the replay, from one device or else the loudest. 204 if there is none."""
    tracks = _soundtrack(live).tracks(start, seconds)
    sounds = [track.sound for track in tracks if device in (None, track.microphone.device)]
    return Response(as_wav(max(sounds, key=loudness)), media_type="audio/wav") if sounds else Response(None, 204)


@router.get("/shouts")
def shouts(live: Live, start: Start, seconds: Seconds) -> Hearing:
    """Where shouts begin in a stretch of the replay, and how each microphone heard the first."""
    return hearing_of(_soundtrack(live), start, start + seconds)
