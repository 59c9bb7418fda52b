"""Judging a video that a screen sends, and naming the players who were found in it."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends, Query, Request
from pydantic import BaseModel, Field

from cardref.datasets.deck_format import Count, Name
from cardref.engine.events import Started
from cardref.engine.words import words
from cardref.service.api.history import GameId
from cardref.service.api.parts import Live
from cardref.service.data_urls import data_url
from cardref.service.errors import MissingError
from cardref.service.games import find_game
from cardref.service.language import Said, spoken
from cardref.service.recordings.job import Job, Jobs
from cardref.service.recordings.naming import named
from cardref.service.recordings.worker import Order, Stage
from cardref.service.store.records import as_record
from cardref.service.table.play import Play

MOST_VIDEO_BYTES, MOST_PART_BYTES = 20_000_000_000, 8_000_000

router = APIRouter()


class NewRecording(BaseModel):
    name: str = Field(min_length=1, max_length=255)  # of the file
    size: int = Field(ge=1, le=MOST_VIDEO_BYTES)
    deck: str | None = None  # with none, the cards are untaught
    game: str | None = None  # with none, it is worked out
    cards: Count | None = None


class Suggestion(BaseModel):
    text: Said
    game: Said | None  # the title of the one that would fit
    cards: int | None


class RecordingJob(BaseModel):
    number: int
    name: str
    stage: Stage
    share: float | None  # of the stage that is done, if that is known
    suggestion: Suggestion | None  # while it is `asking`
    game: int | None  # its id in the history, once it is `done`
    message: Said | None  # why it `failed`, or what to know of it


class Followed(BaseModel):
    follow: bool


class FoundSeat(BaseModel):
    name: str
    hour: float


class FoundSeats(BaseModel):
    picture: str | None  # the table, as a data URL, unless its pictures have been deleted
    seats: list[FoundSeat]  # in turn order


class PlayerNames(BaseModel):
    names: list[Name]


async def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.recordings
    return jobs


AllJobs = Annotated[Jobs, Depends(_jobs)]


def _find(jobs: Jobs, number: int) -> Job:
    if (job := jobs.latest) and job.number == number:
        return job
    raise MissingError(words("recordings.gone"))


def _shown(job: Job) -> RecordingJob:
    now, suggestion = job.progress, None
    if now.misfit:
        title = find_game(now.misfit.fits_game).rules.title if now.misfit.fits_game else None
        suggestion = Suggestion(text=now.misfit.words, game=title, cards=now.misfit.fits_cards)
    return RecordingJob(
        number=job.number,
        name=job.order.name,
        stage=now.stage,
        share=now.share,
        suggestion=suggestion,
        game=now.game,
        message=now.message,
    )


@router.post("/recording")
def begin(jobs: AllJobs, new: NewRecording) -> RecordingJob:
    """Announce a video, whose parts are then sent in order. One is judged at a time."""
    return _shown(jobs.begin(Order(**new.model_dump(), language=spoken.get())))


@router.get("/recording")
def latest(jobs: AllJobs) -> RecordingJob | None:
    """How far the latest video has got."""
    return _shown(job) if (job := jobs.latest) else None


@router.put("/recording/{number}/video", max_body_size=MOST_PART_BYTES)
def send_part(
    jobs: AllJobs,
    number: int,
    offset: Annotated[int, Query(ge=0)],
    part: Annotated[bytes, Body(media_type="application/octet-stream")],
) -> RecordingJob:
    """Up to 8 MB of the video. With the last byte, judging begins."""
    job = _find(jobs, number)
    job.receive(offset, part)
    return _shown(job)


@router.post("/recording/{number}/answer")
def answer(jobs: AllJobs, number: int, followed: Followed) -> RecordingJob:
    """Have it judged again as the `suggestion` says, or kept as it is."""
    job = _find(jobs, number)
    job.answer(followed.follow)
    return _shown(job)


@router.delete("/recording/{number}")
def cancel(jobs: AllJobs, number: int) -> None:
    """Stop, and delete the upload. A game that is already in the history stays there."""
    jobs.end(_find(jobs, number))


def _check_is_recording(live: Live, game: int) -> None:
    if not live.store.games.summary(game).get("recording"):
        raise MissingError(words("recordings.not-a-recording"))


@router.get("/history/{game}/seats")
def seats(live: Live, game: GameId) -> FoundSeats:
    """Where the players of a recording sat."""
    _check_is_recording(live, game)
    still = live.store.recordings.still(game)
    started = live.store.games.events(game)[0]
    assert isinstance(started, Started)
    found = [FoundSeat(name=player.name, hour=player.hour) for player in started.players]
    return FoundSeats(picture=data_url(still) if still else None, seats=found)


@router.put("/history/{game}/seats")
def name_players(live: Live, game: GameId, new: PlayerNames) -> FoundSeats:
    """Name them, in the order of the `seats`. Every verdict is worded again."""
    _check_is_recording(live, game)
    games = live.store.games
    named(games.events(game), new.names)  # bad names are refused here, before the game is taken off the table
    was_on_the_table = live.ask(lambda table: table.put_down(game))
    games.claim(game)
    live.store.recordings.rewrite_events(game, [as_record(event) for event in named(games.events(game), new.names)])
    Play.resumed(game, games, live.shelf).save(games)
    if was_on_the_table:
        live.resume(game)
    else:
        games.release(game)
    return seats(live, game)


@router.delete("/history/{game}/frames")
def delete_frames(live: Live, game: GameId) -> None:
    """Delete the pictures that were kept from a recording's video. Its verdicts and any kept clips stay."""
    _check_is_recording(live, game)
    was_on_the_table = live.ask(lambda table: table.put_down(game))
    live.store.recordings.delete_pictures(game)
    if was_on_the_table:
        live.resume(game)
