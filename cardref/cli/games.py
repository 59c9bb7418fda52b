"""`serve` and `demo`."""

from pathlib import Path

import click
from tqdm import tqdm

from cardref.cli.options import deck_option, server_options, table_options
from cardref.cli.speaking import Command, option
from cardref.cli.terminal import say
from cardref.datasets.named_decks import find_deck
from cardref.datasets.simulation.game import Plan
from cardref.engine.events import Player
from cardref.engine.words import words
from cardref.service.cameras.demo import DemoTable
from cardref.service.cameras.feed import Feed
from cardref.service.cameras.first_camera import first_camera
from cardref.service.games import FIRST_GAME, find_game, new_game
from cardref.service.language import said
from cardref.service.shelf import OWN, Shelf, shelf_with
from cardref.service.store import Store
from cardref.service.table.live import LiveTable
from cardref.vision.capture.cameras import PHONE
from cardref.vision.capture.videos import write_film

DEMO_NAMES = {6: words("cli.south"), 9: words("cli.west"), 12: words("cli.north"), 3: words("cli.east")}  # by hour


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
    started, _ = new_game(chosen.rules.id, players, find_deck(chosen.rules.deck_game), cards, rules)
    chosen.rules.check(started)  # before the simulation is asked for a game that cannot be played
    simulated = DemoTable(chosen.simulate, plan)
    if record:
        film = simulated.first_game.frames
        frames = tqdm(film, total=round(film.seconds * plan.rig.fps), unit="frame", disable=None)
        write_film(frames, plan.rig.fps, record)
        return
    table = LiveTable(Feed(simulated), Shelf(data), Store(None))
    table.start(*new_game(chosen.rules.id, plan.players, simulated.first_game.deck, None, rules))
    server.serve(table, server.listen(host, port), data, show=browser, new_link=new_link, plain_http=plain_http)
