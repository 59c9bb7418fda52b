"""Setting up: what is remembered, and how other screens join."""

from io import BytesIO
from typing import Annotated, Literal

import segno
from fastapi import APIRouter, Depends, Request, Response

from cardref.service.api.parts import Json, Live
from cardref.service.door import CAUSES, Door

router = APIRouter()


async def _door(request: Request) -> Door:
    door: Door = request.app.state.door
    return door


WayIn = Annotated[Door, Depends(_door)]


@router.get("/setup")
def last_setup(live: Live) -> Json:
    """How the last game was started from a screen."""
    return live.store.settings.recalled("setup") or {}


@router.get("/link")
def link(door: WayIn) -> Json:
    """The links for other screens, whether one has joined, and the likely causes if none can."""
    return {
        "links": [door.link(address=address) for address in door.addresses],
        "secure_port": door.secure_port,
        "camera": door.secure_port and door.link("camera.html", secure=True),
        "joined": door.joined,
        "causes": CAUSES,
    }


@router.get("/link.svg", response_class=Response)
def code(door: WayIn, to: Literal["screen", "camera"] = "screen") -> Response:
    """A link as a QR code."""
    file, address = BytesIO(), door.link("camera.html", secure=True) if to == "camera" else door.link()
    segno.make(address).save(file, kind="svg", scale=6, light="white")
    return Response(file.getvalue(), media_type="image/svg+xml", headers={"Cache-Control": "no-store"})


@router.post("/link")
def renew(live: Live, door: WayIn) -> Json:
    """Make a new link. Screens that have the old one are shut out."""
    door.renew()
    live.publish()
    return {"token": door.token}
