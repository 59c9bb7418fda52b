"""How other screens join."""

from io import BytesIO
from typing import Annotated, Literal

import segno
from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from cardref.engine.words import words
from cardref.service.api.parts import Live
from cardref.service.errors import MissingError
from cardref.service.language import Said
from cardref.service.network.door import CAUSES, Door

PAGES = {"screen": "", "camera": "camera.html"}

router = APIRouter()


async def _door(request: Request) -> Door:
    door: Door = request.app.state.door
    return door


WayIn = Annotated[Door, Depends(_door)]


class Links(BaseModel):
    links: list[str]  # one for each of this computer's addresses, or none if no other device can get in
    secure_port: int | None
    camera: str | None  # for a phone that is to be the camera
    joined: bool  # another device has come in
    causes: list[Said]  # if none can


class Renewed(BaseModel):
    token: str


@router.get("/link")
def link(door: WayIn) -> Links:
    """The links for other screens, whether one has joined, and the likely causes if none can."""
    links = door.links()
    camera = door.links(PAGES["camera"])[0] if links and door.secure_port else None
    return Links(links=links, secure_port=door.secure_port, camera=camera, joined=door.joined, causes=list(CAUSES))


@router.get("/link.svg", response_class=Response)
def code(door: WayIn, to: Literal["screen", "camera"] = "screen") -> Response:
    """A link as a QR code."""
    if not (links := door.links(PAGES[to])):
        raise MissingError(words("link.this-computer-only"))
    file = BytesIO()
    segno.make(links[0]).save(file, kind="svg", scale=6, light="white")
    return Response(file.getvalue(), media_type="image/svg+xml", headers={"Cache-Control": "no-store"})


@router.post("/link")
def renew(live: Live, door: WayIn) -> Renewed:
    """Make a new link. Screens that have the old one are shut out."""
    door.token.renew()
    live.publish()
    return Renewed(token=door.token.text)
