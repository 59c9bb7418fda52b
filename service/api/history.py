"""Stored games, players' records, downloads, and the grown-up lock."""

from collections import Counter
from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, Field

from cardref.datasets.deck_format import Name
from cardref.engine.words import words
from cardref.service.api.parts import GrownUps, Live, download
from cardref.service.api.state import Screen, screen_of
from cardref.service.disputes.replay import Replay
from cardref.service.disputes.shots import Shot
from cardref.service.errors import MissingError
from cardref.service.history import clips
from cardref.service.history.keeping import KEEPS_RACES, keeps_races
from cardref.service.history.story import Story, story_of
from cardref.service.language import spoken
from cardref.service.recordings.frames import filmed_verdicts, shots_around
from cardref.service.store.records import as_record, as_text
from cardref.service.verdict_json import VerdictJson

router = APIRouter()
GameId = Annotated[int, Path(ge=1, lt=2**63)]


class Pin(BaseModel):
    pin: str | None = Field(pattern=r"^[0-9]{4,12}$")


class Locked(BaseModel):
    locked: bool


class Kept(BaseModel):
    verdict: Name
    keep: bool


class Keeping(BaseModel):
    keeps_races: bool  # the clips of each game's closest races are kept without being asked for


class PastGame(BaseModel):
    id: int
    begun: str
    reopened: str | None = None
    game: str
    title: str
    players: list[str]
    over: bool
    began: float
    winners: list[str]
    standings: VerdictJson


class PlayerRecord(BaseModel):
    name: str
    played: int
    won: int


class History(Locked, Keeping):
    games: list[PastGame]
    players: list[PlayerRecord]


class PastVerdicts(BaseModel):
    verdicts: list[VerdictJson]
    kept: list[str]
    overruled: list[VerdictJson]


def _replay(live: Live, game: int) -> Replay | None:
    return live.ask(lambda table: table.replay_of(game))


def _shots(live: Live, game: int, verdict: str) -> list[Shot]:
    if replay := _replay(live, game):
        found = next((one for one in replay.verdicts if one.id == verdict), None)
        if found and (shots := replay.around(found.t)):
            return shots
    elif (t := filmed_verdicts(live.store, game).get(verdict)) is not None:
        return shots_around(live.store, game, t)
    raise MissingError(words("store.clip-gone"))


@router.get("/history")
def history(live: Live, lock: GrownUps) -> History:
    """The stored games, the newest first, and each player's record over those that have a winner."""
    games = [PastGame(**summary) for summary in live.store.games.summaries(spoken.get())]
    played = Counter(name for game in games if game.winners for name in game.players)
    won = Counter(name for game in games for name in game.winners)
    players = [PlayerRecord(name=name, played=count, won=won[name]) for name, count in played.most_common()]
    return History(games=games, players=players, locked=lock.is_on, keeps_races=keeps_races(live.store))


@router.put("/keeping")
def keeping(live: Live, wanted: Keeping) -> Keeping:
    """Say whether the clips of later games' closest races are to be kept."""
    live.store.settings.remember(KEEPS_RACES, wanted.keeps_races)
    return Keeping(keeps_races=keeps_races(live.store))


@router.get("/history/{game}")
def verdicts(live: Live, game: GameId) -> PastVerdicts:
    """A game's verdicts as announced, the ids of those whose clips are `kept`, and any such since `overruled`."""
    games, kept = live.store.games, live.store.clips.kept(game)
    overruled = [verdict for verdict in games.withdrawn(game, spoken.get()) if verdict["id"] in kept]
    return PastVerdicts.model_validate(
        {"verdicts": games.verdicts(game, spoken.get()), "kept": kept, "overruled": overruled}
    )


@router.get("/history/{game}/story")
def story(live: Live, game: GameId) -> Story:
    """What a game's page shows: the result, the lead over time, reaction times and the closest races."""
    replay = _replay(live, game)
    filmed = replay.filmed_verdicts() if replay else filmed_verdicts(live.store, game)
    return story_of(live.store, game, spoken.get(), filmed)


@router.get("/history/{game}/log.json", response_class=Response)
def log(live: Live, game: GameId) -> Response:
    """Everything stored of a game but its pictures."""
    games = live.store.games
    content = {"verdicts": games.verdicts(game, spoken.get()), "withdrawn": games.withdrawn(game, spoken.get())}
    content["events"] = [as_record(event) for event in games.events(game)]
    return download(as_text(content, indent=1).encode(), f"game-{game}.json")


@router.get("/history/{game}/clip.mp4", response_class=Response)
def clip(live: Live, game: GameId, verdict: str) -> Response:
    """The seconds round a verdict, as a silent video."""
    kept = live.store.clips.content(game, verdict)
    video = clips.kept_as_video(kept) if kept else clips.video_of(_shots(live, game, verdict))
    return download(video, f"game-{game}-{verdict}.mp4")


@router.get("/history/{game}/clip.webp", response_class=Response)
def animation(live: Live, game: GameId, verdict: str) -> Response:
    """The same as an animated picture."""
    if kept := live.store.clips.content(game, verdict):
        content = clips.kept_as_animation(kept)
    else:
        content = clips.as_animation(clips.frames_of_shots(_shots(live, game, verdict)))
    return download(content, f"game-{game}-{verdict}.webp")


@router.post("/history/{game}/keep")
def keep(live: Live, game: GameId, kept: Kept) -> PastVerdicts:
    """Keep a verdict's clip on disk, or drop one. That can be kept again until the referee is next started."""
    stored = live.store.clips
    if kept.keep:
        content = stored.content(game, kept.verdict) or clips.video_of(_shots(live, game, kept.verdict))
        stored.keep(game, kept.verdict, content)
    else:
        stored.drop(game, kept.verdict)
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
