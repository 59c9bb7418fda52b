"""`history` and `unlock`."""

import json
from contextlib import closing
from pathlib import Path

import click

from cardref.cli.games import data_option, json_option, verdict_line
from cardref.cli.speaking import Command
from cardref.cli.terminal import say
from cardref.engine.words import words
from cardref.service.games import find_game
from cardref.service.language import said, spoken
from cardref.service.lock import Lock
from cardref.service.store import Store
from cardref.service.store.database import FILE


@click.command(cls=Command, help=words("help.history"))
@click.argument("game", type=int, required=False, metavar="[ID]")
@data_option
@json_option
def history(game: int | None, data: Path, as_json: bool) -> None:
    with closing(Store(data if (data / FILE).exists() else None)) as store:
        if game is not None:
            for verdict in store.games.verdicts(game, spoken.get()):
                say(verdict_line(verdict, as_json))
            return
        games = store.games.summaries(spoken.get())
    for one in reversed(games):
        result = words("cli.won-by", players=tuple(one["winners"])) if one["winners"] else words("cli.unfinished")
        summary = words(
            "cli.stored-game", game=find_game(one["game"]).rules.title, players=tuple(one["players"]), result=result
        )
        say(json.dumps(one) if as_json else f"{one['id']:4}  {one['begun'][:16].replace('T', ' ')}  {said(summary)}")
    if not games:
        say(words("cli.no-games", folder=str(data)), err=True)


@click.command(cls=Command, help=words("help.unlock"))
@data_option
def unlock(data: Path) -> None:
    with closing(Store(data)) as store:
        Lock(store).set(None)
    say(words("cli.unlocked"))
