"""What the routes share: the table, a command's common fields, and pictures as answers."""

from collections.abc import Iterable
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Header, Request, Response
from pydantic import BaseModel

from cardref.engine.errors import InputError
from cardref.engine.rules import Rules
from cardref.service.live import LiveTable
from cardref.service.lock import Lock
from cardref.service.store import Json as Json
from cardref.vision.capture.sources import encoded
from cardref.vision.geometry import Picture

THUMBNAIL_PX = 240


async def _table(request: Request) -> LiveTable:
    table: LiveTable = request.app.state.table
    return table


Table = Annotated[LiveTable, Depends(_table)]


async def _lock(request: Request) -> Lock:
    lock: Lock = request.app.state.lock
    return lock


GrownUps = Annotated[Lock, Depends(_lock)]
Pin = Annotated[str | None, Header(alias="X-Pin")]


def unlocked(lock: GrownUps, pin: Pin = None) -> None:
    lock.check(pin)


class Command(BaseModel):
    game: int  # the `number` of the game that the screen shows


class Jpeg(Response):
    media_type = "image/jpeg"

    def __init__(self, content: bytes, status_code: int = 200) -> None:
        super().__init__(content, status_code, {"Cache-Control": "no-store"})


def jpeg(picture: Picture) -> Jpeg:
    return Jpeg(encoded(picture))


def download(content: bytes, name: str) -> Response:
    kinds = {"pdf": "application/pdf", "json": "application/json", "webp": "image/webp", "zip": "application/zip"}
    kind = kinds[name.rpartition(".")[2]]
    saved_as = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, headers={"Content-Disposition": saved_as, "Cache-Control": "no-store"}, media_type=kind)


def check_players(state: Rules, names: Iterable[str]) -> None:
    for name in names:
        if name not in state.players:
            raise InputError(f"{name!r} is not playing.")
