"""The commands that every game has."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Counted, Switched
from cardref.engine.words import words
from cardref.service.api.access import NeedGrownUp
from cardref.service.api.parts import Command, Live, Owned, check_not_paused, check_players, on_table
from cardref.service.api.rounds import open_rounds
from cardref.service.api.state import Screen, screen_of
from cardref.service.screen import open_choices, public_verdicts
from cardref.service.table.table import Table
from cardref.service.verdict_json import Told

router = APIRouter()


class Chosen(Command):
    id: str
    index: int = Field(ge=0)


class Counts(Command):
    cards: dict[str, Annotated[int, Field(ge=0, le=10_000)]]
    final: bool = False
    revision: int | None = None  # as the screen last heard it
    shown: dict[str, int] = Field({}, description="The counts that people began from. Play since then is kept.")


class Buzzer(Command):
    player: str


class Pause(Command):
    paused: bool


class HouseRule(Command):
    name: str
    value: str


@router.post("/choose")
@on_table
def choose(table: Owned, chosen: Chosen, need_grown_up: NeedGrownUp) -> list[Told]:
    """Answer a question or take up an offer from the state's `choices`. Returns the verdicts that follow."""
    referee = table.referee(chosen.game)
    offers = open_choices(referee.log, public_verdicts(referee.log))
    offer = next((offer for offer in offers if offer.id == chosen.id), None)
    if offer is None or chosen.index >= len(offer.choices):
        raise RefusedError(words("table.choice-closed"))
    if offer.is_race:
        check_not_paused(referee)
    if offer.grown_up:
        need_grown_up()
    return table.enter(offer.choices[chosen.index].event)


@router.post("/buzz")
@on_table
def buzz(table: Owned, buzz: Buzzer) -> list[Told]:
    """A player presses their buzzer. Only the first in a few seconds brings a verdict, and none with no cards down."""
    referee = table.referee(buzz.game)
    check_players(referee.log.state, [buzz.player])
    check_not_paused(referee)
    if referee.game.panel and not open_rounds(table, buzz.player):
        return []
    event = referee.log.state.buzz_of(buzz.player)
    return table.enter(event) if event else []


@router.post("/pause")
def pause(live: Live, pause: Pause) -> Screen:
    """Stop watching, or go on. What has changed on the table meanwhile is then taken in."""

    def set_paused(table: Table) -> None:
        table.referee(pause.game).paused = pause.paused
        table.publish()

    live.ask(set_paused)
    return screen_of(live)


@router.post("/counts")
@on_table
def counts(table: Owned, counted: Counts) -> list[Told]:
    """Set players' counts from the table. With `final`, the game ends."""
    referee = table.referee(counted.game, counted.revision)
    check_players(referee.log.state, counted.cards)
    most, total = referee.log.state.most_counted(), sum(counted.cards.values())
    if most is not None and total > most:
        raise InputError(words("disputes.too-many", total=total, most=most))
    now = referee.log.state.standings()
    played = {name: now[name] - counted.shown.get(name, now[name]) for name in counted.cards}
    cards = {name: max(count + played[name], 0) for name, count in counted.cards.items()}
    return table.enter(Counted(cards=cards, final=counted.final))


@router.post("/rule")
@on_table
def rule(table: Owned, rule: HouseRule) -> list[Told]:
    """Change a house rule that may be changed during a game."""
    referee = table.referee(rule.game)
    state = referee.log.state
    state.check(replace(state.started, switches={rule.name: rule.value}))
    if not state.switches[rule.name].any_time:
        raise InputError(words("table.rule-is-fixed"))
    return table.enter(Switched(switch=rule.name, value=rule.value))
