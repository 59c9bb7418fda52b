"""Setting up: cameras, the camera check, what is remembered, and how other screens join."""

from io import BytesIO
from typing import Annotated, Literal

import segno
from fastapi import APIRouter, Body, Depends, Query, Request, Response
from pydantic import BaseModel

from cardref.engine.errors import RefusedError
from cardref.service.api.parts import Json, Table, unlocked
from cardref.service.checkup import checkup
from cardref.service.door import CAUSES, Door
from cardref.service.feed import PHONE
from cardref.service.games import find_game
from cardref.service.marks import marks_of
from cardref.vision.capture.cameras import PhoneCamera
from cardref.vision.capture.sources import read_photo

MAX_FRAME_BYTES, MOST_PHONE_PIXELS = 4_000_000, 9_000_000

router = APIRouter()


async def _door(request: Request) -> Door:
    door: Door = request.app.state.door
    return door


WayIn = Annotated[Door, Depends(_door)]


class ChosenCamera(BaseModel):
    name: str
    mirrored: bool = False


@router.get("/camera")
def cameras(table: Table) -> Json:
    feed = table.feed
    return {"names": feed.names(), "name": feed.name, "mirrored": feed.mirrored, "phone": PHONE}


@router.put("/camera")
def choose_camera(table: Table, chosen: ChosenCamera) -> Json:
    """Choose one of the `names`. The choice is remembered."""
    table.choose_camera(chosen.name, chosen.mirrored)
    return cameras(table)


@router.post("/camera/frame", max_body_size=MAX_FRAME_BYTES)
def phone_frame(
    table: Table,
    t: Annotated[float, Query(ge=-1e12, le=1e12)],
    jpeg: Annotated[bytes, Body(media_type="application/octet-stream")],
) -> None:
    """A frame from a phone, taken at `t` seconds by its own clock."""
    if not isinstance(phone := table.feed.source, PhoneCamera):
        raise RefusedError("Another camera has been chosen.")
    phone.receive(t, read_photo(BytesIO(jpeg), "The frame", MOST_PHONE_PIXELS))


@router.get("/camera/check")
def check(table: Table, game: str, deck: str) -> Json:
    """The piles in view, and what to put right before playing this game with this deck."""
    rules, chosen = find_game(game).rules, table.shelf.get(deck)
    if table.frame is None or (table.feed.trouble and table.feed.name == PHONE):
        return {"granted": "No picture yet", "piles": [], "advice": []}
    return checkup(table.frame.picture, table.feed.fps, rules, chosen)


@router.get("/camera/marks")
def seen_now(table: Table) -> Json:
    """The camera's picture `size`, and in its pixels the cards, arms and eggplant that are seen, or the `trouble`."""
    frame, seen, trouble = table.frame, table.observation, table.broadcast.screen["camera"]["trouble"]
    marks = marks_of(seen) if seen and not trouble else None
    return {"size": frame.picture.shape[1::-1] if frame else (1, 1), "marks": marks, "trouble": trouble}


@router.get("/setup")
def last_setup(table: Table) -> Json:
    """How the last game was started from a screen."""
    return table.store.recalled("setup") or {}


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


@router.post("/link", dependencies=[Depends(unlocked)])
def renew(table: Table, door: WayIn) -> Json:
    """Make a new link. Screens that have the old one are shut out."""
    door.renew()
    table.publish()
    return {"token": door.token}
