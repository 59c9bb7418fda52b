"""Starting a game, taking one up again, and putting it away."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, ValidationError

from cardref.datasets.deck_format import Count, Name
from cardref.engine.errors import RefusedError
from cardref.engine.events import Player, Started
from cardref.engine.rules import Rules
from cardref.engine.sketch import Sketch
from cardref.engine.words import words
from cardref.service.api.access import NeedGrownUp
from cardref.service.api.parts import Command, Live
from cardref.service.api.state import Screen, screen_of
from cardref.service.games import GAMES, find_game, new_game
from cardref.service.language import Said
from cardref.service.shelf import OWN
from cardref.service.store import Store

router = APIRouter()

Share = Annotated[float, Field(ge=0, le=1)]  # of the picture's width or height


class Seated(BaseModel):
    name: Name
    hour: float = Field(ge=0, le=12)
    pile: tuple[Share, Share] | None = None
    head_start: int = Field(0, ge=0, le=20)


class NewGame(BaseModel):
    game: str
    players: list[Seated]
    deck: str | None = None
    cards: Count | None = None
    rules: dict[str, str] = {}
    centre: tuple[Share, Share] = (0.5, 0.5)


class NoGameYet(BaseModel):
    pass


class HouseRuleChoice(BaseModel):
    title: Said
    help: Said
    values: tuple[str, ...]  # the first is the default
    labels: dict[str, Said]
    any_time: bool
    grown_up: bool


class GameChoice(BaseModel):
    id: str
    title: Said
    tagline: Said
    picture: Sketch  # of its table
    box: Said  # what the box that it comes in is called
    deck_game: str
    players: tuple[int, int]  # the fewest and the most
    how_to_play: tuple[Said, ...]
    head_start: Said
    starter: Said | None  # asks who starts, if that matters; they are to be listed first
    rules: dict[str, HouseRuleChoice]


def _choice(rules: type[Rules]) -> GameChoice:
    return GameChoice(
        id=rules.id,
        title=rules.title,
        tagline=rules.tagline,
        picture=rules.picture,
        box=rules.box,
        deck_game=rules.deck_game,
        players=rules.player_range,
        how_to_play=rules.how_to_play,
        head_start=rules.head_start_is,
        starter=rules.starter,
        rules={name: HouseRuleChoice(**vars(switch), values=switch.values) for name, switch in rules.switches.items()},
    )


def offer_again(store: Store, started: Started) -> None:
    """Have set-up offer the players of a game that the command line started, unless no screen could send them."""
    with suppress(ValidationError):
        players = [Seated(**vars(player)) for player in started.players]
        setup = NewGame(game=started.game, players=players, rules=dict(started.switches))
        store.settings.remember("setup", setup.model_dump())


@router.get("/games")
def games() -> list[GameChoice]:
    """The games, with how many can play and their house rules."""
    return [_choice(game.rules) for game in GAMES.values()]


@router.get("/setup")
def last_setup(live: Live) -> NewGame | NoGameYet:
    """How the last game was started."""
    stored = live.store.settings.recalled("setup")
    return NewGame.model_validate(stored) if stored else NoGameYet()


@router.post("/game")
def start(live: Live, new: NewGame, need_grown_up: NeedGrownUp) -> Screen:
    """Start a game. One that is under way becomes the state's `unfinished`. With no deck, it is the table's own box."""
    rules = find_game(new.game).rules
    for name, switch in rules.switches.items():
        if switch.grown_up and new.rules.get(name, switch.values[0]) != switch.values[0]:
            need_grown_up()
    deck = live.shelf.get(new.deck or OWN + rules.deck_game)
    started, deck = new_game(new.game, [Player(**one.model_dump()) for one in new.players], deck, new.cards, new.rules)
    live.start(replace(started, centre=new.centre), deck)
    live.store.settings.remember("setup", new.model_dump())
    return screen_of(live)


@router.post("/rematch")
def rematch(live: Live, command: Command) -> Screen:
    """Start again with the same players, deck and house rules."""
    live.rematch(command.game)
    return screen_of(live)


@router.post("/resume")
def resume(live: Live) -> Screen:
    """Take up the state's `unfinished` game. One that is under way takes its place there."""
    if not (unfinished := live.snapshot.unfinished):
        raise RefusedError(words("table.nothing-to-resume"))
    live.resume(unfinished.id)
    return screen_of(live)


@router.post("/watch")
def watch(live: Live) -> Screen:
    """Put any game aside, with its replay, and just watch, keeping the last minute for disputes."""
    live.just_watch()
    return screen_of(live)
