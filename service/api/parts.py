"""What the routes share: the table, a command's common fields, and pictures as answers."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Annotated, Concatenate, ParamSpec, TypeVar
from urllib.parse import quote

from fastapi import Depends, Request, Response
from pydantic import BaseModel

from cardref.engine.errors import InputError, RefusedError
from cardref.engine.rules import Rules
from cardref.engine.words import words
from cardref.service.lock import Lock
from cardref.service.referee import Referee
from cardref.service.store.records import Json as Json
from cardref.service.table.live import LiveTable
from cardref.service.table.table import Table
from cardref.vision.capture.sources import encoded
from cardref.vision.geometry import Picture

THUMBNAIL_PX = 240

P = ParamSpec("P")
T = TypeVar("T")


async def _live(request: Request) -> LiveTable:
    live: LiveTable = request.app.state.live
    return live


async def _lock(request: Request) -> Lock:
    lock: Lock = request.app.state.lock
    return lock


Live = Annotated[LiveTable, Depends(_live)]
Owned = Annotated[Table, Depends(_live)]  # the first parameter, `table`, of a route that is `on_table`
GrownUps = Annotated[Lock, Depends(_lock)]


def on_table(route: Callable[Concatenate[Table, P], T]) -> Callable[..., T]:
    """Has the table's owner run a route, between two frames. So it must be quick."""

    @wraps(route)
    def handed_over(table: LiveTable, *arguments: P.args, **named: P.kwargs) -> T:
        return table.ask(lambda owned: route(owned, *arguments, **named))

    return handed_over


class Command(BaseModel):
    game: int  # the `number` of the game that the screen shows


class Jpeg(Response):
    media_type = "image/jpeg"

    def __init__(self, content: bytes, status_code: int = 200) -> None:
        super().__init__(content, status_code, {"Cache-Control": "no-store"})


def jpeg(picture: Picture) -> Jpeg:
    return Jpeg(encoded(picture))


def download(content: bytes, name: str) -> Response:
    kinds = {
        "json": "application/json",
        "mp4": "video/mp4",
        "pdf": "application/pdf",
        "webp": "image/webp",
        "zip": "application/zip",
    }
    kind = kinds[name.rpartition(".")[2]]
    saved_as = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, headers={"Content-Disposition": saved_as, "Cache-Control": "no-store"}, media_type=kind)


def check_not_paused(referee: Referee) -> None:
    """For a claim, a buzz or a grab. Corrections may be made during a pause."""
    if referee.paused:
        raise RefusedError(words("table.paused"))


def check_players(state: Rules, names: Iterable[str]) -> None:
    for name in names:
        if name not in state.players:
            raise InputError(words("table.not-playing", name=name))
