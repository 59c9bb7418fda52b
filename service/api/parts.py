"""What the routes share: the table, a command's common fields, and pictures as answers."""

from collections.abc import Iterable
from typing import Annotated, Any
from urllib.parse import quote

import cv2
from fastapi import Depends, Header, Request, Response
from pydantic import BaseModel

from cardref.engine.errors import InputError
from cardref.engine.rules import Rules
from cardref.service.live import LiveTable
from cardref.service.lock import Lock
from cardref.vision.geometry import Picture


async def _table(request: Request) -> LiveTable:
    table: LiveTable = request.app.state.table
    return table


Table = Annotated[LiveTable, Depends(_table)]
Json = dict[str, Any]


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


def jpeg(picture: Picture, quality: int = 90) -> Jpeg:
    content = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
    return Jpeg(content, headers={"Cache-Control": "no-store"})


def download(content: bytes, name: str) -> Response:
    kind = {"pdf": "application/pdf", "json": "application/json", "webp": "image/webp"}[name.rpartition(".")[2]]
    saved_as = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, headers={"Content-Disposition": saved_as}, media_type=kind)


def check_players(state: Rules, names: Iterable[str]) -> None:
    for name in names:
        if name not in state.players:
            raise InputError(f"{name!r} is not playing.")
