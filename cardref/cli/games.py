"""`serve` and `demo`, and the options that describe a game."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs
from tqdm import tqdm

from cardref.cli.speaking import Command, option
from cardref.cli.terminal import clock, say
from cardref.datasets.simulation.game import Plan
from cardref.engine.errors import InputError
from cardref.engine.events import Player
from cardref.engine.words import series, words
from cardref.service.cameras.demo import DemoTable
from cardref.service.cameras.feed import Feed
from cardref.service.cameras.first_camera import first_camera
from cardref.service.games import GAMES, find_deck, find_game, new_game
from cardref.service.language import said
from cardref.service.shelf import OWN, Shelf, shelf_with
from cardref.service.store import Store
from cardref.service.table.live import LiveTable
from cardref.vision.capture.cameras import PHONE
from cardref.vision.capture.videos import write_film

F = TypeVar("F", bound=Callable[..., Any])
FIRST_GAME = next(iter(GAMES))
DEMO_NAMES = {6: words("cli.south"), 9: words("cli.west"), 12: words("cli.north"), 3: words("cli.east")}  # by hour


def _players(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> tuple[Player, ...]:
    def seated(text: str) -> Player:
        name, _, hour = text.rpartition("@")
        if not (name.strip() and hour.replace(".", "", 1).isdecimal() and float(hour) <= 12):
            raise InputError(words("cli.bad-player", given=repr(text)))
        return Player(name.strip(), float(hour))

    return tuple(map(seated, given))


def _rules(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    return {name: value or "on" for name, _, value in (text.partition("=") for text in given)}


def _options(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for one in reversed(options):
            command = one(command)
        return command

    return decorate


table_options = _options(
    option("--game", metavar="ID", help=words("help.game", games=series(GAMES), first=FIRST_GAME)),
    option(
        "--player",
        "players",
        multiple=True,
        callback=_players,
        metavar="NAME@HOUR",
        help=words("help.player"),
    ),
    option("--cards", type=click.IntRange(2, 10_000), help=words("help.cards")),
    option("--rule", "rules", multiple=True, callback=_rules, metavar="NAME=VALUE", help=words("help.rule")),
)
deck_option = option("--deck", metavar="DECK", help=words("help.game-deck"))
data_option = option(
    "--data",
    type=Path,
    default=platformdirs.user_data_path("cardref"),
    metavar="DIR",
    help=words("help.data"),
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


@click.command(cls=Command, help=words("help.serve"))
@option("--source", help=words("help.source"))
@table_options
@deck_option
@server_options
def serve(
    source: str | None, game: str | None, players: tuple[Player, ...], cards: int | None, rules: dict[str, str],
    deck: str | None, port: int, host: str, data: Path, browser: bool, new_link: bool, plain_http: bool,
) -> None:  # fmt: skip
    from cardref.service.api.starting import offer_again
    from cardref.service.network import server  # the web libraries are slow to load, and most commands need none

    listening = server.listen(host, port)
    shelf, chosen = shelf_with(data, deck)
    store = Store(data)
    remembered = store.settings.recalled("camera") or {}
    camera = first_camera(source, remembered.get("name"))
    if not source and camera.name == PHONE:
        say(words("camera.offering-phone"), err=True)
    feed = Feed(camera, mirrored=camera.name == remembered.get("name") and remembered["mirrored"])
    table = LiveTable(feed, shelf, store)
    if players or game or cards or rules:
        chosen = chosen or table.shelf.get(OWN + find_game(game or FIRST_GAME).rules.deck_game)
        started, chosen = new_game(game, players, chosen, cards, rules)
        table.start(started, chosen)
        offer_again(store, started)
    server.serve(table, listening, data, show=browser, new_link=new_link, plain_http=plain_http)


@click.command(cls=Command, help=words("help.demo"))
@table_options
@option("--seed", type=click.IntRange(0), default=2, help=words("help.seed"))
@option("--record", type=Path, metavar="FILE", help=words("help.record"))
@server_options
def demo(
    game: str | None, players: tuple[Player, ...], cards: int | None, rules: dict[str, str],
    seed: int, record: Path | None, port: int, host: str, data: Path, browser: bool, new_link: bool, plain_http: bool,
) -> None:  # fmt: skip
    from cardref.service.network import server

    players = players or tuple(Player(said(name), hour) for hour, name in DEMO_NAMES.items())
    chosen, plan = find_game(game or FIRST_GAME), Plan(seed, players, cards, rules)
    chosen.rules.check(new_game(chosen.rules.id, plan.players, find_deck(chosen.rules.deck_game), cards, rules)[0])
    simulated = DemoTable(chosen.simulate, plan)
    if record:
        film = simulated.first_game.frames
        write_film(
            tqdm(film, total=round(film.seconds * plan.rig.fps), unit="frame", disable=None), plan.rig.fps, record
        )
        return
    table = LiveTable(Feed(simulated), Shelf(data), Store(None))
    table.start(*new_game(chosen.rules.id, plan.players, simulated.first_game.deck, None, rules))
    server.serve(table, server.listen(host, port), data, show=browser, new_link=new_link, plain_http=plain_http)


def verdict_line(verdict: dict[str, Any], as_json: bool) -> str:
    return json.dumps(verdict) if as_json else f"{clock(verdict['t'])}  {verdict['text']}"
