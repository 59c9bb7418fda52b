"""A verdict as the API sends it."""

from typing import Annotated, Any, NotRequired

from pydantic import PlainSerializer, SerializeAsAny
from typing_extensions import TypedDict

from cardref.engine.events import Point
from cardref.engine.verdicts import Tone, Verdict
from cardref.service.language import as_it_is, spoken


class PhotoFinish(TypedDict):
    pair_appeared: float | None
    pair_covered: float | None
    arrivals: dict[str, float]
    moved: float
    margin: float | None
    uncertainty: float
    too_close: bool
    text: str


class VerdictJson(TypedDict):
    """Which of the further fields it has depends on its `kind`."""

    kind: str
    id: str
    t: float
    text: str
    tone: NotRequired[Tone]  # the first release stored none
    player: NotRequired[str]
    players: NotRequired[list[str]]
    target: NotRequired[str]
    card: NotRequired[str]
    pair: NotRequired[list[str]]
    symbol: NotRequired[str | None]
    round: NotRequired[int]
    points: NotRequired[tuple[Point, Point]]
    finish: NotRequired[PhotoFinish | None]
    close_call: NotRequired[bool]
    exhibit: NotRequired[float]
    stands: NotRequired[bool]
    fair: NotRequired[bool]
    question: NotRequired[str]
    choices: NotRequired[list[str]]
    cards: NotRequired[dict[str, int]]
    about: NotRequired[bool]
    game: NotRequired[str]
    hours: NotRequired[dict[str, float]]
    fits_game: NotRequired[str | None]
    fits_cards: NotRequired[int | None]
    is_certain: NotRequired[bool]


def told(verdict: Verdict) -> dict[str, Any]:
    return verdict.as_json(spoken.get())


# A field of a response that holds a verdict, and is sent as its JSON.
Told = Annotated[Verdict, as_it_is(Verdict), PlainSerializer(told, return_type=SerializeAsAny[VerdictJson])]
