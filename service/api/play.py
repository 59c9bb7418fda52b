"""Starting games, and the commands that every game has."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from cardref.datasets.deck import Count, Name
from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Buzzed, Counted, Player, Switched
from cardref.service.api.parts import Command, GrownUps, Json, Pin, Table, check_players, unlocked
from cardref.service.games import GAMES, find_game, new_game
from cardref.service.screen import open_choices, public_verdicts
from cardref.service.shelf import OWN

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


class Chosen(Command):
    id: str
    index: int = Field(ge=0)


class Counts(Command):
    cards: dict[str, Annotated[int, Field(ge=0, le=10_000)]]
    final: bool = False
    revision: int | None = None  # as the screen last heard it


class Buzzer(Command):
    player: str


class Pause(Command):
    paused: bool


class HouseRule(Command):
    name: str
    value: str


@router.get("/games")
def games() -> list[Json]:
    """The games, with how many can play and their house rules."""
    return [
        {
            "id": rules.id, "title": str(rules.title), "deck_game": rules.deck_game, "players": rules.player_range,
            "how_to_play": list(map(str, rules.how_to_play)), "head_start": str(rules.head_start_is),
            "rules": {
                name: {"values": switch.values, "help": str(switch.help), "any_time": switch.any_time}
                for name, switch in rules.switches.items()
            },
        }
        for rules in (game.rules for game in GAMES.values())
    ]  # fmt: skip


@router.post("/game")
def start(table: Table, new: NewGame) -> Json:
    """Start a game, in place of any that is under way. With no deck, it is the table's own box."""
    deck = table.shelf.get(new.deck or OWN + find_game(new.game).rules.deck_game)
    started, deck = new_game(new.game, [Player(**one.model_dump()) for one in new.players], deck, new.cards, new.rules)
    table.start(replace(started, centre=new.centre), deck)
    table.store.remember("setup", new.model_dump())
    return table.broadcast.screen


@router.post("/rematch")
def rematch(table: Table, command: Command) -> Json:
    """Start again with the same players, deck and house rules."""
    table.rematch(command.game)
    return table.broadcast.screen


@router.post("/choose")
def choose(table: Table, chosen: Chosen, lock: GrownUps, pin: Pin = None) -> list[Json]:
    """Answer a question or take up an offer from the state's `choices`. Returns the verdicts that follow."""
    with table.game(chosen.game) as referee:
        offers = open_choices(referee.log, public_verdicts(referee.log))
        offer = next((offer for offer in offers if offer.id == chosen.id), None)
        if offer is None or chosen.index >= len(offer.choices):
            raise RefusedError("That choice is no longer open.")
        if offer.grown_up:
            lock.check(pin)
        return table.enter(offer.choices[chosen.index].event)


@router.post("/buzz")
def buzz(table: Table, buzz: Buzzer) -> list[Json]:
    """A player presses their buzzer. Only the first in a few seconds is announced."""
    with table.game(buzz.game) as referee:
        check_players(referee.log.state, [buzz.player])
        return table.enter(Buzzed(player=buzz.player))


@router.post("/pause")
def pause(table: Table, pause: Pause) -> Json:
    """Stop watching, or go on. What has changed on the table meanwhile is then taken in."""
    with table.game(pause.game) as referee:
        referee.paused = pause.paused
        table.publish()
        return table.broadcast.screen


@router.post("/resume")
def resume(table: Table) -> Json:
    """Take up the state's `unfinished` game."""
    if not (unfinished := table.broadcast.screen["unfinished"]):
        raise RefusedError("No game is waiting to be resumed.")
    table.resume(unfinished["id"])
    return table.broadcast.screen


@router.post("/watch")
def watch(table: Table) -> Json:
    """Put any game away and just watch, keeping the last minute for disputes."""
    table.just_watch()
    return table.broadcast.screen


@router.post("/counts", dependencies=[Depends(unlocked)])
def counts(table: Table, counted: Counts) -> list[Json]:
    """Set players' counts from the table. With `final`, the game ends."""
    with table.game(counted.game, counted.revision) as referee:
        check_players(referee.log.state, counted.cards)
        return table.enter(Counted(cards=counted.cards, final=counted.final))


@router.post("/rule", dependencies=[Depends(unlocked)])
def rule(table: Table, rule: HouseRule) -> list[Json]:
    """Change a house rule that may be changed during a game."""
    with table.game(rule.game) as referee:
        state = referee.log.state
        state.check(replace(state.started, switches={rule.name: rule.value}))
        if not state.switches[rule.name].any_time:
            raise InputError(f"{rule.name} can be set only before a game.")
        return table.enter(Switched(switch=rule.name, value=rule.value))
