"""All that a screen shows."""

from typing import Literal

from pydantic import BaseModel

from cardref.service.language import Said
from cardref.service.practice.sparring import ShownPair
from cardref.service.screen import Game, Unfinished
from cardref.service.table.live import LiveTable
from cardref.service.table.modes import Idle, Playing, Practising, Watching
from cardref.service.table.table import Snapshot

ModeName = Literal["idle", "watching", "practising", "playing"]
_MODE_NAMES: dict[type, ModeName] = {Idle: "idle", Watching: "watching", Practising: "practising", Playing: "playing"}


class Camera(BaseModel):
    trouble: Said | None  # why frames are not being judged
    size: tuple[int, int] | None
    name: str
    simulated: bool


class Screen(BaseModel):
    mode: ModeName
    watching: bool  # people have put the table to use with no game
    game: Game | None
    unfinished: Unfinished | None  # the game that `resume` would take up
    practice: ShownPair | None
    camera: Camera
    unsaved: Said | None


def screen_of(live: LiveTable, snapshot: Snapshot | None = None) -> Screen:
    now, feed = snapshot or live.snapshot, live.feed
    return Screen(
        mode=_MODE_NAMES[now.mode],
        watching=now.mode in (Watching, Practising),
        game=now.game,
        unfinished=now.unfinished,
        practice=now.practice,
        camera=Camera(trouble=live.trouble, size=now.size, name=feed.name, simulated=feed.simulated),
        unsaved=now.unsaved,
    )
