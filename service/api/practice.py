"""Practice: rounds to play, results to keep, and real cards under the camera."""

import secrets
from typing import Annotated, Literal

from fastapi import APIRouter, Path
from pydantic import AwareDatetime, BaseModel, Field

from cardref.datasets.deck import Name
from cardref.engine.errors import InputError, RefusedError
from cardref.engine.practice import Attempt
from cardref.service import claims
from cardref.service.api.parts import Jpeg, Json, Live, Owned, jpeg, on_table
from cardref.service.practice.export import kinds_of
from cardref.service.practice.packs import material
from cardref.service.shelf import PRACTICE
from cardref.service.table.modes import Practising

router = APIRouter(prefix="/practice")
Kind = Literal["beginner", "normal", "look-alikes", "drill"]


class Tried(BaseModel):
    symbol: Name
    seconds: float = Field(ge=0, le=86_400)
    mistakes: list[Name] = Field([], max_length=100)
    found: bool = True  # not missed, hinted to the end, or swept away


class Run(BaseModel):
    id: Name  # chosen by the screen, so that sending it again changes nothing
    player: Name
    deck: Name
    kind: Kind | Literal["camera"]
    mode: Literal["sprint", "deck", "untimed"]
    when: AwareDatetime
    complete: bool
    attempts: list[Tried] = Field(max_length=2000)


@router.get("")
def choices(live: Live) -> Json:
    """The players who have a profile, and the decks with the kinds of practice that each offers."""
    decks = []
    for deck_id in live.shelf.ids():
        try:
            deck = live.shelf.get(deck_id)
        except InputError:  # the Decks screen says why
            continue
        if len(deck.symbols or deck.cards) >= 5 and deck.game != "kill-them-all":
            decks.append({"id": deck_id, "name": deck.name, "credit": deck.credit, "kinds": kinds_of(deck)})
    return {"players": live.store.runs.players(), "decks": decks, "camera_deck": PRACTICE}


@router.get("/pictures")
def pictures(live: Live, deck: str) -> dict[str, str]:
    """Each symbol as a data URL."""
    return material(live.shelf.get(deck)).pictures


@router.get("/deal")
def deal(live: Live, player: str, deck: str, kind: Kind, seed: int | None = None) -> list[Json]:
    """The rounds of one run, leaning to what this player finds hard."""
    runs = [run for run in live.store.runs.of(player) if run["deck"] == deck]
    attempts = [
        Attempt(one["symbol"], one["seconds"], tuple(one["mistakes"])) for run in runs for one in run["attempts"]
    ]
    return material(live.shelf.get(deck)).dealt(kind, attempts, secrets.randbits(32) if seed is None else seed)


@router.get("/runs")
def runs(live: Live, player: str) -> list[Json]:
    return live.store.runs.of(player)


@router.put("/runs", max_body_size=1_000_000)
def keep(live: Live, run: Run) -> None:
    """Store a run, as far as it has got."""
    live.store.runs.keep(run.id, run.player, run.model_dump(mode="json"))


@router.post("/camera")
def spar(live: Live) -> None:
    """Put any game away and watch for two cards. They then show in the state's `practice`."""
    live.spar()


@router.get("/camera/{number}/{index}.jpg", response_class=Jpeg)
@on_table
def card(table: Owned, number: int, index: Annotated[int, Path(ge=0, le=1)]) -> Jpeg:
    sparring = table.mode.sparring if isinstance(table.mode, Practising) else None
    if not (sparring and sparring.pair and sparring.shown and sparring.shown["id"] == number):
        raise RefusedError("Those cards have gone.")
    return jpeg(claims.enlarged(sparring.pair, index))
