"""`practice`."""

from pathlib import Path

import click

from cardref.cli.games import server_options
from cardref.cli.speaking import Command, option
from cardref.cli.terminal import say
from cardref.engine.words import words
from cardref.service.feed import Feed
from cardref.service.games import find_deck
from cardref.service.practice.export import export
from cardref.service.shelf import shelf_with
from cardref.service.store import Store
from cardref.service.table.live import LiveTable
from cardref.vision.capture.cameras import Phone


@click.command(cls=Command, about=words("help.practice"))
@option("--deck", metavar="DECK", about=words("help.practice-deck"))
@option("--export", "site", type=Path, metavar="DIR", about=words("help.export-site"))
@server_options
def practice(
    deck: str | None, site: Path | None,
    port: int, host: str, data: Path, browser: bool, new_link: bool, plain_http: bool,
) -> None:  # fmt: skip
    if site:
        names = dict.fromkeys([*[deck] * bool(deck), "emojinks", "emoji-party"])
        export({Path(name).resolve().name: find_deck(name) for name in names if name}, site)
        say(words("cli.site-is-ready", folder=str(site)))
        return
    from cardref.service import server

    listening = server.listen(host, port)
    shelf, _ = shelf_with(data, deck)
    table = LiveTable(Feed(Phone()), shelf, Store(data))
    server.serve(table, listening, data, show=browser, new_link=new_link, plain_http=plain_http, page="practice.html")
