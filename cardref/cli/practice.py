"""`practice`."""

from pathlib import Path

import click

from cardref.cli.games import server_options
from cardref.cli.terminal import say
from cardref.service.feed import Feed
from cardref.service.games import find_deck
from cardref.service.live import LiveTable
from cardref.service.practice.export import export
from cardref.service.shelf import shelf_with
from cardref.service.store import Store
from cardref.vision.capture.cameras import Phone


@click.command()
@click.option("--deck", metavar="DECK", help="A deck's folder or zip, to offer beside the others.")
@click.option("--export", "site", type=Path, metavar="DIR", help="Write a static site here, which plays offline.")
@server_options
def practice(
    deck: str | None, site: Path | None, port: int, host: str, data: Path, browser: bool, new_link: bool
) -> None:
    """Practise spotting on screen. No camera is needed."""
    if site:
        names = dict.fromkeys([*[deck] * bool(deck), "emojinks", "emoji-party"])
        export({Path(name).resolve().name: find_deck(name) for name in names if name}, site)
        say(f"Put {site} on any HTTPS web server. Once opened on a phone, it plays offline.")
        return
    from cardref.service import server

    listening = server.listen(host, port)
    shelf, _ = shelf_with(data, deck)
    table = LiveTable(Feed(Phone()), shelf, Store(data))
    server.serve(table, listening, data, show=browser, new_link=new_link, page="practice.html")
