"""Following a game: its state, its verdicts as they come, and the picture."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from functools import lru_cache

from fastapi import APIRouter, Depends, Request
from fastapi.sse import EventSourceResponse, ServerSentEvent

from cardref.engine.verdicts import Verdict
from cardref.engine.words import Language, Words, words
from cardref.service.api.parts import THUMBNAIL_PX, GrownUps, Jpeg, Live, Owned, jpeg, on_table
from cardref.service.api.state import Screen, screen_of
from cardref.service.errors import BusyError, MissingError
from cardref.service.language import spoken
from cardref.service.store.records import as_text
from cardref.service.table.live import LiveTable
from cardref.service.table.table import Snapshot, Table
from cardref.service.verdict_json import Told, told
from cardref.vision.capture.sources import Frame, encoded
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture

HEARTBEAT_S = 2.0
PREVIEW_PX = 960
MOST_SCREENS = 50

router = APIRouter()


@router.get("/state")
async def state(live: Live) -> Screen:
    """All that a screen shows."""
    return screen_of(live)


@router.get("/locked")
def locked(lock: GrownUps) -> bool:
    """Whether the grown-up lock is on, so that a screen can mark what will ask for the PIN."""
    return lock.is_on


@router.get("/verdicts")
@on_table
def verdicts(table: Owned) -> list[Told]:
    """The game's verdicts as they now stand, and then the standings. An open round's match is left out."""
    referee = table.referee()
    return [*table.snapshot.verdicts.values(), referee.log.standings(referee.t)]


async def _has_room(live: Live) -> None:
    if len(live.listeners) >= MOST_SCREENS:
        raise BusyError(words("table.too-many-screens", most=MOST_SCREENS))


@router.get("/events", response_class=EventSourceResponse, dependencies=[Depends(_has_room)])
async def events(live: Live, request: Request) -> AsyncIterator[ServerSentEvent]:
    """A `snapshot` at once and after every change; each `verdict`; `withdrawn` with an id; a `heartbeat` when idle."""
    changed, loop = asyncio.Event(), asyncio.get_running_loop()

    def wake() -> None:
        loop.call_soon_threadsafe(changed.set)

    live.listeners.add(wake)
    try:
        # A screen is sent the difference from what it last had, so a slow one builds up no queue.
        sent, sent_trouble = None, None
        while not live.closing and request.state.admitted():
            changed.clear()
            now, trouble = live.snapshot, live.trouble
            if now is sent and trouble == sent_trouble:
                yield ServerSentEvent(event="heartbeat", data={})
            else:
                yield ServerSentEvent(event="snapshot", raw_data=_screen_text(live, now, trouble, spoken.get()))
                for event in _news(sent.verdicts if sent and sent.number == now.number else {}, now.verdicts):
                    yield event
                sent, sent_trouble = now, trouble
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT_S)
    finally:
        live.listeners.discard(wake)


@lru_cache(4)
def _screen_text(live: LiveTable, now: Snapshot, trouble: Words | None, _: Language) -> str:
    """Made once for each language, however many screens follow."""
    return as_text(screen_of(live, now))


def _news(before: dict[str, Verdict], now: dict[str, Verdict]) -> Iterator[ServerSentEvent]:
    for key in before.keys() - now.keys():
        yield ServerSentEvent(event="withdrawn", data={"id": key})
    for key, verdict in now.items():
        if before.get(key) is not verdict and before.get(key) != verdict:
            yield ServerSentEvent(event="verdict", raw_data=as_text(told(verdict)))


@router.get("/frame.jpg", response_class=Jpeg)
def frame(live: Live) -> Jpeg:
    """The camera's latest picture, made small."""
    if live.view is None:
        raise MissingError(words("table.no-picture-yet"))
    return Jpeg(_preview(live.view.frame))


@lru_cache(1)
def _preview(frame: Frame) -> bytes:
    """Made once, however many screens ask."""
    return encoded(within(frame.picture, PREVIEW_PX), quality=75)


@router.get("/card.jpg", response_class=Jpeg)
def card(live: Live, name: str) -> Jpeg:
    """A card of the game in play, by name."""
    picture = live.ask(lambda table: table.referee().catalogue.pictures.get(name))
    if picture is None:
        raise MissingError(words("table.no-such-card", name=name))
    return jpeg(within(picture, THUMBNAIL_PX))


@router.get("/exhibit.jpg", response_class=Jpeg)
def exhibit(live: Live, verdict: str) -> Jpeg:
    """The picture that goes with a verdict that has an `exhibit`, by the verdict's id."""

    def picture_of(table: Table) -> Picture | None:
        watcher, found = table.referee().watcher, table.snapshot.verdicts.get(verdict)
        return watcher.exhibit(found) if found and watcher else None

    if (picture := live.ask(picture_of)) is None:
        raise MissingError(words("table.no-exhibit"))
    return jpeg(picture)
