"""`practice`."""

from pathlib import Path

import click

from cardref.cli.options import server_options
from cardref.cli.speaking import Command, option
from cardref.cli.terminal import say
from cardref.datasets.deck import Deck
from cardref.datasets.named_decks import BUILT_IN_DECKS, find_deck
from cardref.engine.words import words
from cardref.service.cameras.feed import Feed
from cardref.service.cameras.first_camera import first_camera
from cardref.service.practice.export import export
from cardref.service.shelf import shelf_with
from cardref.service.store import Store
from cardref.service.table.live import LiveTable
from cardref.vision.capture.cameras import Phone


def _decks_to_export(given: str | None) -> dict[str, Deck]:
    """By the ids that a phone keeps its results under. The given deck comes first, and so is the default."""
    built_in = {name: find_deck(name) for name in ("emojinks", "emoji-party")}
    if not given:
        return built_in
    name = Path(given).resolve().name
    is_name_taken = name in built_in and given not in BUILT_IN_DECKS
    return {f"taught:{name}" if is_name_taken else name: find_deck(given)} | built_in


@click.command(cls=Command, help=words("help.practice"))
@option("--deck", metavar="DECK", help=words("help.practice-deck"))
@option("--export", "site", type=Path, metavar="DIR", help=words("help.export-site"))
@option("--source", help=words("help.source"))
@server_options
def practice(
    deck: str | None, site: Path | None, source: str | None,
    port: int, host: str, data: Path, browser: bool, new_link: bool, plain_http: bool,
) -> None:  # fmt: skip
    if site:
        export(_decks_to_export(deck), site)
        say(words("cli.site-is-ready", folder=str(site)))
        return
    from cardref.service.network import server

    listening = server.listen(host, port)
    shelf, _ = shelf_with(data, deck)
    camera = first_camera(source, None) if source else Phone()  # no webcam is switched on unasked
    table = LiveTable(Feed(camera), shelf, Store(data))
    server.serve(table, listening, data, show=browser, new_link=new_link, plain_http=plain_http, page="practice.html")
