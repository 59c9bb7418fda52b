"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import platformdirs

from cardref.cli.speaking import F, option
from cardref.engine.errors import InputError
from cardref.engine.events import Player
from cardref.engine.words import series, words
from cardref.service.games import FIRST_GAME, GAMES


def _player(text: str) -> Player:
    name, _, hour = text.rpartition("@")
    is_number = hour.replace(".", "", 1).isdecimal()
    if not (name.strip() and is_number and float(hour) <= 12):
        raise InputError(words("cli.bad-player", given=repr(text)))
    return Player(name.strip(), float(hour))


def _players(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> tuple[Player, ...]:
    return tuple(map(_player, given))


def _rules(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    """A name alone turns its rule on."""
    rules = {}
    for text in given:
        name, _equals, value = text.partition("=")
        rules[name] = value or "on"
    return rules


def _options(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for one in reversed(options):
            command = one(command)
        return command

    return decorate


table_options = _options(
    option("--game", metavar="ID", help=words("help.game", games=series(GAMES), first=FIRST_GAME)),
    option("--player", "players", multiple=True, callback=_players, metavar="NAME@HOUR", help=words("help.player")),
    option("--cards", type=click.IntRange(2, 10_000), help=words("help.cards")),
    option("--rule", "rules", multiple=True, callback=_rules, metavar="NAME=VALUE", help=words("help.rule")),
)
deck_option = option("--deck", metavar="DECK", help=words("help.game-deck"))
data_option = option(
    "--data", type=Path, default=platformdirs.user_data_path("cardref"), metavar="DIR", help=words("help.data")
)
json_option = option("--json", "as_json", is_flag=True, help=words("help.json"))
server_options = _options(
    option("--port", type=click.IntRange(0, 65535), default=8420, show_default=True, help=words("help.port")),
    option("--host", default="0.0.0.0", help=words("help.host")),
    data_option,
    option("--browser/--no-browser", default=True, help=words("help.browser")),
    option("--new-link", is_flag=True, help=words("help.new-link")),
    option("--plain-http", is_flag=True, help=words("help.plain-http")),
)
