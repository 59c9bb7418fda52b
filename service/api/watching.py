"""Following a game: its state, its verdicts as they come, and the picture."""

import asyncio
import time
from collections.abc import AsyncIterator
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
from cardref.service.store.games import changed_verdicts
from cardref.service.store.records import as_text
from cardref.service.table.live import LiveTable
from cardref.service.table.table import Snapshot, Table
from cardref.service.verdict_json import Told, told
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture

HEARTBEAT_S = 2.0
MOST_WAIT_S, WAIT_STEP_S = 1.0, 0.07  # for something to move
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
                withdrawn, new = _difference(sent, now)
                for key in withdrawn:
                    yield ServerSentEvent(event="withdrawn", data={"id": key})
                for verdict in new:
                    yield ServerSentEvent(event="verdict", raw_data=as_text(told(verdict)))
                sent, sent_trouble = now, trouble
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT_S)
    finally:
        live.listeners.discard(wake)


@lru_cache(4)
def _screen_text(live: LiveTable, now: Snapshot, trouble: Words | None, _: Language) -> str:
    """Made once for each language, however many screens follow."""
    return as_text(screen_of(live, now))


@lru_cache(2)
def _difference(sent: Snapshot | None, now: Snapshot) -> tuple[set[str], list[Verdict]]:
    """The ids that were withdrawn, and the verdicts that are new. Worked out once for all the screens that keep up."""
    before = sent.verdicts if sent and sent.number == now.number else {}
    return before.keys() - now.verdicts.keys(), changed_verdicts(before, now.verdicts)


@router.get("/frame.jpg", response_class=Jpeg)
async def frame(live: Live, wait: bool = False) -> Jpeg:
    """The camera's latest picture, made small. With `wait`, a still table's is held back for up to a second."""
    deadline = time.monotonic() + MOST_WAIT_S
    while wait and live.view and live.view.is_still and time.monotonic() < deadline:
        await asyncio.sleep(WAIT_STEP_S)
    if live.view is None:
        raise MissingError(words("table.no-picture-yet"))
    return Jpeg(live.preview.of(live.view.frame))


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
