"""`history` and `unlock`."""

import json
from contextlib import closing
from pathlib import Path

import click

from cardref.cli.games import data_option, json_option, verdict_line
from cardref.cli.terminal import say
from cardref.engine.words import words
from cardref.service.lock import Lock
from cardref.service.store import FILE, Store


@click.command()
@click.argument("game", type=int, required=False, metavar="[ID]")
@data_option
@json_option
def history(game: int | None, data: Path, as_json: bool) -> None:
    """List the stored games, or one game's verdicts."""
    with closing(Store(data if (data / FILE).exists() else None)) as store:
        if game is not None:
            for verdict in store.verdicts(game):
                say(verdict_line(verdict, as_json))
            return
        games = store.games()
    for one in reversed(games):
        result = words("cli.won-by", players=tuple(one["winners"])) if one["winners"] else words("cli.unfinished")
        about = words("cli.stored-game", game=one["title"], players=tuple(one["players"]), result=result)
        say(json.dumps(one) if as_json else f"{one['id']:4}  {one['begun'][:16].replace('T', ' ')}  {about}")
    if not games:
        say(f"No games are stored in {data}.", err=True)


@click.command()
@data_option
def unlock(data: Path) -> None:
    """Remove the grown-up lock, if its PIN is forgotten."""
    with closing(Store(data)) as store:
        Lock(store).set(None)
    say("The lock is off.")
