"""Practice: rounds to play, results to keep, and real cards under the camera."""

import secrets
from typing import Annotated, Literal

from fastapi import APIRouter, Path
from pydantic import AwareDatetime, BaseModel, Field, StringConstraints

from cardref.datasets.deck_format import Name
from cardref.engine.errors import RefusedError
from cardref.engine.practice import Attempt, DrillFlip, Pair
from cardref.engine.words import words
from cardref.service import claims
from cardref.service.api.parts import Jpeg, Live, Owned, jpeg, on_table
from cardref.service.practice.offers import PracticeChoices, offers_on
from cardref.service.practice.packs import Kind, material
from cardref.service.shelf import PRACTICE
from cardref.service.table.modes import Practising

router = APIRouter(prefix="/practice")


class Tried(BaseModel):
    symbol: Name
    seconds: float = Field(ge=0, le=86_400)
    mistakes: list[Name] = Field([], max_length=100)
    found: bool = True  # not missed, hinted to the end, or swept away


class PracticeRun(BaseModel):
    id: Name  # chosen by the screen, so that sending it again changes nothing
    player: Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)]  # empty for the guest
    deck: Name
    kind: Kind | Literal["camera"]
    mode: Literal["sprint", "deck", "untimed"]
    when: AwareDatetime
    complete: bool
    attempts: list[Tried] = Field(max_length=2000)


@router.get("")
def choices(live: Live) -> PracticeChoices:
    """The players who have a profile, and the decks with the kinds of practice that each offers."""
    return PracticeChoices(players=live.store.runs.players(), decks=offers_on(live.shelf), camera_deck=PRACTICE)


@router.get("/pictures")
def pictures(live: Live, deck: str) -> dict[str, str]:
    """Each symbol as a data URL, those with the closest look-alikes first."""
    return material(live.shelf.get(deck)).pictures


@router.get("/deal")
def deal(live: Live, player: str, deck: str, kind: Kind, seed: int | None = None) -> list[Pair] | list[DrillFlip]:
    """The rounds of one run, leaning to what this player finds hard."""
    tried = [one for run in runs(live, player) if run.deck == deck for one in run.attempts]
    attempts = [Attempt(one.symbol, one.seconds, tuple(one.mistakes)) for one in tried]
    return material(live.shelf.get(deck)).dealt(kind, attempts, secrets.randbits(32) if seed is None else seed)


@router.get("/runs")
def runs(live: Live, player: str) -> list[PracticeRun]:
    """The oldest first, however the player's name was spelt."""
    return [PracticeRun.model_validate(run) for run in live.store.runs.of(player)]


@router.put("/runs", max_body_size=1_000_000)
def keep(live: Live, run: PracticeRun) -> None:
    """Store a run, as far as it has got."""
    live.store.runs.keep(run.id, run.player, run.model_dump(mode="json"))


@router.post("/camera")
def spar(live: Live) -> None:
    """Watch for two cards, which show in the state's `practice`. A game under way becomes its `unfinished`."""
    live.spar()


@router.get("/camera/{number}/{index}.jpg", response_class=Jpeg)
@on_table
def card(table: Owned, number: int, index: Annotated[int, Path(ge=0, le=1)]) -> Jpeg:
    sparring = table.mode.sparring if isinstance(table.mode, Practising) else None
    if not (sparring and sparring.pair and sparring.shown and sparring.shown.id == number):
        raise RefusedError(words("practice.cards-gone"))
    return jpeg(claims.enlarged(sparring.pair, index))
