"""`history` and `unlock`."""

import json
from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from cardref.cli.options import data_option, json_option
from cardref.cli.speaking import Command
from cardref.cli.terminal import say, verdict_line
from cardref.engine.words import words
from cardref.service.games import find_game
from cardref.service.language import said, spoken
from cardref.service.lock import Lock
from cardref.service.store import Store
from cardref.service.store.database import FILE
from cardref.service.store.records import Json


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
        say(json.dumps(one) if as_json else _summary_line(one))
    if not games:
        say(words("cli.no-games", folder=str(data)), err=True)


def _summary_line(game: Json) -> str:
    title, winners = find_game(game["game"]).rules.title, tuple(game["winners"])
    result = words("cli.won-by", players=winners) if winners else words("cli.unfinished")
    summary = words("cli.stored-game", game=title, players=tuple(game["players"]), result=result)
    return f"{game['id']:4}  {datetime.fromisoformat(game['begun']):%Y-%m-%d %H:%M}  {said(summary)}"


@click.command(cls=Command, help=words("help.unlock"))
@data_option
def unlock(data: Path) -> None:
    with closing(Store(data)) as store:
        Lock(store).set(None)
    say(words("cli.unlocked"))
