"""`serve`, `demo` and `referee`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs
from tqdm import tqdm

from cardref.cli.terminal import clock, say
from cardref.datasets.simulation.game import Plan, write_video
from cardref.engine.errors import InputError
from cardref.engine.events import Player
from cardref.service.demo import DemoTable
from cardref.service.feed import Feed
from cardref.service.first_camera import first_camera
from cardref.service.games import GAMES, find_deck, find_game, new_game
from cardref.service.live import LiveTable
from cardref.service.referee import Referee
from cardref.service.shelf import OWN, Shelf, shelf_with
from cardref.service.store import Store
from cardref.vision.capture.sources import Recording

F = TypeVar("F", bound=Callable[..., Any])
FIRST_GAME = next(iter(GAMES))


def _players(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> tuple[Player, ...]:
    def seated(text: str) -> Player:
        name, _, hour = text.rpartition("@")
        if not (name.strip() and hour.replace(".", "", 1).isdecimal() and float(hour) <= 12):
            raise InputError(f"--player {text!r} should be NAME@HOUR with an hour up to 12, such as South@6.")
        return Player(name.strip(), float(hour))

    return tuple(map(seated, given))


def _rules(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    return {name: value or "on" for name, _, value in (text.partition("=") for text in given)}


def _options(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


_table_options = _options(
    click.option("--game", metavar="ID", help=f"{', '.join(GAMES)}.  [default: the deck's, or {FIRST_GAME}]"),
    click.option(
        "--player",
        "players",
        multiple=True,
        callback=_players,
        metavar="NAME@HOUR",
        help="Once per player, in turn order. 12 is the top of the picture.",
    ),
    click.option(
        "--cards", type=click.IntRange(2, 10_000), help="How many cards are in play.  [default: the deck's size]"
    ),
    click.option(
        "--rule", "rules", multiple=True, callback=_rules, metavar="NAME=VALUE", help="A house rule or variant."
    ),
)
_deck_option = click.option(
    "--deck", metavar="DECK", help="A deck's folder or zip, or a built-in deck.  [default: your own box]"
)
data_option = click.option(
    "--data",
    type=Path,
    default=platformdirs.user_data_path("cardref"),
    metavar="DIR",
    help="Where games and taught decks are kept.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
server_options = _options(
    click.option(
        "--port", type=click.IntRange(0, 65535), default=8420, show_default=True, help="0 takes any free port."
    ),
    click.option(
        "--host", default="0.0.0.0", help="The address to listen on.  [default: all, so that a tablet can join]"
    ),
    data_option,
    click.option("--browser/--no-browser", default=True, help="Open the page on this computer too."),
    click.option("--new-link", is_flag=True, help="Shut out the screens that have the old link."),
)


@click.command()
@click.option("--source", help="A camera's number or name, a stream's URL, a video file, or `browser` for a phone.")
@_table_options
@_deck_option
@server_options
def serve(
    source: str | None, game: str | None, players: tuple[Player, ...], cards: int | None, rules: dict[str, str],
    deck: str | None, port: int, host: str, data: Path, browser: bool, new_link: bool,
) -> None:  # fmt: skip
    """Watch a table, and print the tablet's link. With players, the game starts at once."""
    from cardref.service import server  # the web libraries are slow to load, and most commands need none

    listening = server.listen(host, port)
    shelf, chosen = shelf_with(data, deck)
    store = Store(data)
    remembered = store.recalled("camera") or {}
    camera = first_camera(source, remembered.get("name"))
    feed = Feed(camera, mirrored=camera.name == remembered.get("name") and remembered["mirrored"])
    table = LiveTable(feed, shelf, store)
    if players or game or cards or rules:
        chosen = chosen or table.shelf.get(OWN + find_game(game or FIRST_GAME).rules.deck_game)
        table.start(*new_game(game, players, chosen, cards, rules))
    server.serve(table, listening, data, show=browser, new_link=new_link)


@click.command()
@_table_options
@click.option("--seed", type=click.IntRange(0), default=2, help="Another number plays another game.")
@click.option("--record", type=Path, metavar="FILE", help="Save the game as an MP4 video instead of serving it.")
@server_options
def demo(
    game: str | None, players: tuple[Player, ...], cards: int | None, rules: dict[str, str],
    seed: int, record: Path | None, port: int, host: str, data: Path, browser: bool, new_link: bool,
) -> None:  # fmt: skip
    """Referee a simulated table. No camera or cards are needed."""
    from cardref.service import server

    chosen, plan = find_game(game or FIRST_GAME), Plan(seed, players or Plan.players, cards, rules)
    chosen.rules.check(new_game(chosen.rules.id, plan.players, find_deck(chosen.rules.deck_game), cards, rules)[0])
    simulated = DemoTable(chosen.simulate, plan)
    if record:
        film = simulated.first_game.frames
        write_video(
            tqdm(film, total=round(film.seconds * plan.rig.fps), unit="frame", disable=None), plan.rig.fps, record
        )
        return
    table = LiveTable(Feed(simulated), Shelf(data), Store(None))
    table.start(*new_game(chosen.rules.id, plan.players, simulated.first_game.deck, None, rules))
    server.serve(table, server.listen(host, port), data, show=browser, new_link=new_link)


@click.command()
@click.argument("video", type=Path)
@_table_options
@_deck_option
@json_option
def referee(
    video: Path, game: str | None, players: tuple[Player, ...], cards: int | None, rules: dict[str, str],
    deck: str | None, as_json: bool,
) -> None:  # fmt: skip
    """Judge a recording, as fast as possible."""
    recording = Recording(video)
    judge = Referee(*new_game(game, players, find_deck(deck) if deck else None, cards, rules))
    for verdict in judge.judge(
        tqdm(recording, total=recording.frame_count or None, unit="frame", disable=None, leave=False)
    ):
        say(verdict_line(verdict.as_json(), as_json))
    if recording.is_cut_off:
        say(f"Warning: {video} seems to be cut off. It was judged as far as it goes.", err=True)


def verdict_line(verdict: dict[str, Any], as_json: bool) -> str:
    return json.dumps(verdict) if as_json else f"{clock(verdict['t'])}  {verdict['text']}"
