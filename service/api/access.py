"""Which routes the grown-up lock leaves open. Any that is not listed here needs the PIN."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.concurrency import run_in_threadpool

from cardref.engine.errors import InputError
from cardref.service.api.parts import GrownUps, Live

OPEN = {
    # Following a game
    "GET /state",
    "GET /events",
    "GET /locked",
    "GET /verdicts",
    "GET /frame.jpg",
    "GET /card.jpg",
    "GET /exhibit.jpg",
    # Playing one. Hints, and the choices that correct a game or change a deck, still need the PIN.
    "GET /games",
    "GET /setup",
    "POST /game",
    "POST /rematch",
    "POST /resume",
    "POST /watch",
    "POST /pause",
    "POST /buzz",
    "POST /choose",
    "GET /evening",
    "GET /rounds",
    "GET /rounds/{number}/cards/{index}.jpg",
    "GET /rounds/{number}/symbol.jpg",
    "POST /rounds/{number}/claim",
    # Looking back, without ruling
    "GET /dispute",
    "GET /dispute/picture.jpg",
    "GET /timeline",
    "GET /replay",
    "GET /replay/{number}.jpg",
    "GET /photos/{number}.jpg",
    "GET /sound.wav",
    "GET /shouts",
    "GET /clock",
    "POST /sound",
    # Sending and following a video that a grown-up has announced
    "GET /recording",
    "PUT /recording/{number}/video",
    # Cameras and screens
    "GET /camera",
    "GET /camera/check",
    "GET /camera/marks",
    "POST /camera/frame",
    "GET /link",
    "GET /link.svg",
    # Looking at decks
    "GET /decks",
    "GET /decks/{deck_id}",
    "GET /decks/{deck_id}/picture.jpg",
    "GET /decks/{deck_id}/print.pdf",
    # Practice
    "GET /practice",
    "GET /practice/pictures",
    "GET /practice/deal",
    "GET /practice/runs",
    "PUT /practice/runs",
    "GET /practice/camera/{number}/{index}.jpg",
}

# While a game is on the table or waiting to be resumed, these would give its answer away or blind the referee.
OPEN_BETWEEN_GAMES = {
    "PUT /camera",
    "POST /photos",
    "POST /photos/of-frame/{number}",
    "POST /photos/{number}/compare",
    "POST /practice/camera",
}

Pin = Annotated[str | None, Header(alias="X-Pin")]


async def gate(request: Request, live: Live, lock: GrownUps, pin: Pin = None) -> None:
    route = f"{request.method} {request.scope['route'].path.removeprefix('/api')}"
    is_open = route in OPEN or (route in OPEN_BETWEEN_GAMES and not live.snapshot.has_game_under_way)
    if not is_open:
        await run_in_threadpool(lock.check, pin)


def _check_ahead(lock: GrownUps, pin: Pin = None) -> Callable[[], None]:
    """Hashing a PIN is slow, so it is done before the table's owner is asked whether one is needed."""
    try:
        lock.check(pin)
    except InputError as refusal:
        return partial(_refuse, refusal)
    return lambda: None


def _refuse(refusal: InputError) -> None:
    raise refusal


# For an open route that needs the PIN only for some requests: calling it raises unless the PIN came.
NeedGrownUp = Annotated[Callable[[], None], Depends(_check_ahead)]
