"""`train`."""

import os
from importlib.util import find_spec
from pathlib import Path

import click

from cardref.cli.speaking import Command, option
from cardref.cli.terminal import say
from cardref.engine.errors import InputError
from cardref.engine.words import words
from cardref.models import FOLDER, WEIGHTS

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True}, cls=Command, help=words("help.train"))
@option("--work", type=Path, default="runs", metavar="DIR", help=words("help.work"))
@option("--model", type=click.Choice(list(WEIGHTS)), help=words("help.model"))
@option("--minutes", type=click.FloatRange(0, min_open=True), default=240, help=words("help.minutes"))
@click.option("--seed", type=click.IntRange(0), default=1)
@click.option("--threads", type=click.IntRange(1), default=os.cpu_count() or 1)
@option("--hands", type=_FOLDER, help=words("help.hands"))
@option("--photos", type=_FOLDER, help=words("help.photos"))
@option("--start", type=_FOLDER, help=words("help.start"))
def train(
    work: Path, model: str | None, minutes: float, seed: int, threads: int, hands: Path | None, photos: Path | None,
    start: Path | None,
) -> None:  # fmt: skip
    if not all(map(find_spec, ("timm", "ultralytics"))):
        raise InputError(words("cli.needs-training-libraries"))
    from cardref.datasets.scenes.supplies import Supplies
    from cardref.models.train import train as run

    names = [model] if model else list(WEIGHTS)
    for name in names:
        if start and not (start / WEIGHTS[name].name).is_file():
            raise InputError(words("cli.no-weights", folder=str(start), file=WEIGHTS[name].name, example=str(FOLDER)))
    supplies = Supplies.gather(work / "artwork", hands, photos)
    for file in run(work, names, supplies, minutes=minutes, seed=seed, threads=threads, start=start):
        say(words("cli.trained", file=str(file), shipped=str(FOLDER / file.name)))
