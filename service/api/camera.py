"""Choosing the camera, a phone's frames, and the check of the view."""

from io import BytesIO
from typing import Annotated

import numpy as np
from fastapi import APIRouter, Body, Query
from pydantic import BaseModel

from cardref.engine.errors import RefusedError
from cardref.engine.words import words
from cardref.service.api.marks import FrameMarks
from cardref.service.api.parts import Live
from cardref.service.cameras.checkup import NO_PICTURE, Checkup, checkup
from cardref.service.games import GAMES, find_game
from cardref.service.language import Said
from cardref.service.marks import marks_of
from cardref.service.shelf import OWN
from cardref.vision.capture.cameras import PHONE, Phone
from cardref.vision.capture.sources import read_photo
from cardref.vision.geometry import project
from cardref.vision.tracking.waves import waving

MAX_FRAME_BYTES, MOST_PHONE_PIXELS = 4_000_000, 9_000_000

router = APIRouter()


class ChosenCamera(BaseModel):
    name: str
    mirrored: bool = False


class Cameras(BaseModel):
    names: list[str]
    labels: dict[str, Said]  # by name
    name: str  # of the one in use
    mirrored: bool
    phone: str  # the name of a phone's camera


class Wave(BaseModel):
    hand: int  # the same for as long as that hand stays in view
    origin: tuple[float, float]  # of its arm, in shares of the picture's width and height


class Seen(BaseModel):
    size: tuple[int, int]
    marks: FrameMarks | None = None
    waves: list[Wave] = []
    to_overhead: list[list[float]] = np.eye(3).tolist()  # from pixels to the view in which seats' hours are reckoned
    trouble: Said | None = None


@router.get("/camera")
def cameras(live: Live) -> Cameras:
    feed = live.feed
    labels = {name: source.label for name, source in feed.choices().items()}
    return Cameras(names=list(labels), labels=labels, name=feed.name, mirrored=feed.mirrored, phone=PHONE)


@router.put("/camera")
def choose_camera(live: Live, chosen: ChosenCamera) -> Cameras:
    """Choose one of the `names`. The choice is remembered."""
    live.feed.choose(chosen.name, chosen.mirrored)
    live.store.settings.remember("camera", chosen.model_dump())
    live.publish()
    return cameras(live)


@router.post("/camera/frame", max_body_size=MAX_FRAME_BYTES)
def phone_frame(
    live: Live,
    t: Annotated[float, Query(ge=-1e12, le=1e12)],
    jpeg: Annotated[bytes, Body(media_type="application/octet-stream")],
) -> None:
    """A frame from a phone, taken at `t` seconds by its own clock."""
    if not isinstance(phone := live.feed.source, Phone):
        raise RefusedError(words("camera.another-chosen"))
    phone.receive(t, read_photo(BytesIO(jpeg), words("camera.frame"), MOST_PHONE_PIXELS))


@router.get("/camera/check")
def check(live: Live, game: str | None = None, deck: str | None = None) -> Checkup:
    """What to put right before playing a game. With none named, the rate must suit a race."""
    rules, picture = find_game(game or next(iter(GAMES))).rules, live.feed.picture
    chosen = live.shelf.get(deck or OWN + rules.deck_game)
    if picture is None or (live.feed.trouble and live.feed.source.live):
        return NO_PICTURE
    return checkup(picture, live.feed.fps, rules, chosen, for_any_game=game is None)


@router.get("/camera/marks")
def seen_now(live: Live) -> Seen:
    """The picture's `size`, in its pixels the cards, arms and eggplant, and the hands that wave; or the `trouble`."""
    view, trouble = live.view, live.trouble
    if view is None or view.observation is None or trouble:
        return Seen(size=view.size if view else (1, 1), trouble=trouble)
    seen = view.observation
    return Seen(
        size=view.size,
        marks=FrameMarks.model_validate(marks_of(seen)),
        waves=[
            Wave(hand=hand.id, origin=(project(seen.to_frame, hand.origin) / view.size).tolist())
            for hand in waving(view.recent)
        ],
        to_overhead=(seen.to_plan @ np.linalg.inv(seen.to_frame)).tolist(),
    )
