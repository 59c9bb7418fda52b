"""Stored games, players' records, downloads, and the grown-up lock."""

from collections import Counter
from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, Field

from cardref.datasets.deck import Name
from cardref.engine.words import words
from cardref.service.api.parts import GrownUps, Json, Live, download
from cardref.service.api.state import Screen, screen_of
from cardref.service.errors import MissingError
from cardref.service.language import spoken
from cardref.service.replay import Shot, animation
from cardref.service.store.records import as_record, as_text
from cardref.service.table.table import Table

router = APIRouter()
GameId = Annotated[int, Path(ge=1, lt=2**63)]


class Pin(BaseModel):
    pin: str | None = Field(pattern=r"^[0-9]{4,12}$")


class Locked(BaseModel):
    locked: bool


class Kept(BaseModel):
    verdict: Name
    keep: bool


def _shots(table: Table, game: int, verdict: str) -> list[Shot]:
    """A verdict's frames, if its game is the one on the table."""
    now = table.snapshot
    is_live = now.game and now.game.stored == game and verdict in now.verdicts
    return table.mode.replay.around(now.verdicts[verdict].t) if is_live else []


def _clip(live: Live, game: int, verdict: str) -> bytes:
    if kept := live.store.clips.content(game, verdict):
        return kept
    if shots := live.ask(lambda table: _shots(table, game, verdict)):
        return animation(shots)
    raise MissingError(words("store.clip-gone"))


@router.get("/history")
def history(live: Live, lock: GrownUps) -> Json:
    """The stored games, the newest first, and each player's record over those that have a winner."""
    games = live.store.games.summaries(spoken.get())
    played, won = (
        Counter(name for game in games if game["winners"] for name in game[key]) for key in ("players", "winners")
    )
    players = [{"name": name, "played": count, "won": won[name]} for name, count in played.most_common()]
    return {"games": games, "players": players, "locked": lock.is_on}


@router.get("/history/{game}")
def verdicts(live: Live, game: GameId) -> Json:
    """A game's verdicts as announced, the ids of those whose clips are `kept`, and any such since `overruled`."""
    games, kept = live.store.games, live.store.clips.kept(game)
    overruled = [verdict for verdict in games.withdrawn(game, spoken.get()) if verdict["id"] in kept]
    return {"verdicts": games.verdicts(game, spoken.get()), "kept": kept, "overruled": overruled}


@router.get("/history/{game}/log.json", response_class=Response)
def log(live: Live, game: GameId) -> Response:
    """Everything stored of a game but its pictures."""
    games = live.store.games
    content = {"verdicts": games.verdicts(game, spoken.get()), "withdrawn": games.withdrawn(game, spoken.get())}
    content["events"] = [as_record(event) for event in games.events(game)]
    return download(as_text(content, indent=1).encode(), f"game-{game}.json")


@router.get("/history/{game}/clip.webp", response_class=Response)
def clip(live: Live, game: GameId, verdict: str) -> Response:
    return download(_clip(live, game, verdict), f"game-{game}-{verdict}.webp")


@router.post("/history/{game}/keep")
def keep(live: Live, game: GameId, kept: Kept) -> Json:
    """Keep a verdict's clip on disk, or drop one. That can be kept again until the referee is next started."""
    if kept.keep:
        live.store.clips.keep(game, kept.verdict, _clip(live, game, kept.verdict))
    else:
        live.store.clips.drop(game, kept.verdict)
    return verdicts(live, game)


@router.post("/history/{game}/reopen")
def reopen(live: Live, game: GameId) -> Screen:
    """Put a stored game on the table, to play on or to correct it. One that is under way becomes `unfinished`."""
    live.resume(game)
    return screen_of(live)


@router.put("/lock")
def lock(lock: GrownUps, new: Pin) -> Locked:
    """Set the PIN, or with null remove it. While it is set, locked routes need it in the `X-Pin` header."""
    lock.set(new.pin)
    return Locked(locked=lock.is_on)
