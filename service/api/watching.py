"""Following a game: its state, its verdicts as they come, and the picture."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import lru_cache

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.sse import EventSourceResponse, ServerSentEvent

from cardref.service.api.parts import THUMBNAIL_PX, Jpeg, Json, Table, jpeg
from cardref.service.records import as_text
from cardref.service.screen import public_verdicts
from cardref.vision.capture.sources import Frame, encoded
from cardref.vision.finding.detector import within

HEARTBEAT_S = 2.0
PREVIEW_PX = 960
MOST_SCREENS = 50

router = APIRouter()


@router.get("/state")
def state(table: Table) -> Json:
    """All that a screen shows."""
    return table.broadcast.screen


@router.get("/verdicts")
def verdicts(table: Table) -> list[Json]:
    """The game's verdicts as they now stand, and then the standings. An open round's match is left out."""
    with table.game() as referee:
        return [verdict.as_json() for verdict in (*public_verdicts(referee.log), referee.log.standings(referee.t))]


async def _has_room(table: Table) -> None:
    if len(table.listeners) >= MOST_SCREENS:
        raise HTTPException(503, f"At most {MOST_SCREENS} screens can follow a table. Close one.")


@router.get("/events", response_class=EventSourceResponse, dependencies=[Depends(_has_room)])
async def events(table: Table, request: Request) -> AsyncIterator[ServerSentEvent]:
    """A `snapshot` at once and after every change; each `verdict`; `withdrawn` with an id; a `heartbeat` when idle."""
    changed, loop = asyncio.Event(), asyncio.get_running_loop()

    def wake() -> None:
        loop.call_soon_threadsafe(changed.set)

    table.listeners.add(wake)
    try:
        # A screen is sent the difference from what it last had, so a slow one builds up no queue.
        sent, told = None, dict[str, Json]()
        while not table.closing and request.state.admitted():
            changed.clear()
            if (now := table.broadcast) is sent:
                yield ServerSentEvent(event="heartbeat", data={})
            else:
                yield ServerSentEvent(event="snapshot", raw_data=now.screen_text)
                if sent and sent.number != now.number:
                    told = {}
                for key in told.keys() - now.verdicts.keys():
                    yield ServerSentEvent(event="withdrawn", data={"id": key})
                for key, verdict in now.verdicts.items():
                    if told.get(key) != verdict:
                        yield ServerSentEvent(event="verdict", raw_data=as_text(verdict))
                sent, told = now, now.verdicts
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT_S)
    finally:
        table.listeners.discard(wake)


@router.get("/frame.jpg", response_class=Jpeg)
def frame(table: Table) -> Jpeg:
    """The camera's latest picture, made small."""
    if table.frame is None:
        raise HTTPException(404, "The camera has sent no picture yet.")
    return Jpeg(_preview(table.frame))


@lru_cache(1)
def _preview(frame: Frame) -> bytes:
    """Made once, however many screens ask."""
    return encoded(within(frame.picture, PREVIEW_PX), quality=75)


@router.get("/card.jpg", response_class=Jpeg)
def card(table: Table, name: str) -> Jpeg:
    """A card of the game in play, by name."""
    with table.game() as referee:
        picture = referee.catalogue.pictures.get(name)
    if picture is None:
        raise HTTPException(404, f"There is no card {name!r}.")
    return jpeg(within(picture, THUMBNAIL_PX))


@router.get("/exhibit.jpg", response_class=Jpeg)
def exhibit(table: Table, verdict: str) -> Jpeg:
    """The picture that goes with a verdict that has an `exhibit`, by the verdict's id."""
    with table.game() as referee:
        found = next((one for one in public_verdicts(referee.log) if one.id == verdict), None)
        picture = referee.watcher.exhibit(found) if found and referee.watcher else None
    if picture is None:
        raise HTTPException(404, "That verdict has no picture.")
    return jpeg(picture)
