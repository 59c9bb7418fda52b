"""`train`."""

import os
from importlib.util import find_spec
from pathlib import Path

import click

from cardref.cli.terminal import say
from cardref.engine.errors import InputError
from cardref.models import WEIGHTS

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option(
    "--work", type=Path, default="runs", metavar="DIR", help="Keeps artwork and checkpoints. Run again to resume."
)
@click.option("--model", type=click.Choice(list(WEIGHTS)), help="Train only this one.  [default: both, in turn]")
@click.option("--minutes", type=click.FloatRange(0, min_open=True), default=240, help="For each model.")
@click.option("--seed", type=click.IntRange(0), default=1)
@click.option("--threads", type=click.IntRange(1), default=os.cpu_count() or 1)
@click.option("--hands", type=_FOLDER, help="Green-screen photos of hands, to add to the drawn ones.")
@click.option("--photos", type=_FOLDER, help="Any photos without cards, to add to the made-up tables.")
@click.option("--start", type=_FOLDER, help="A folder of ONNX weights to train on from, such as those that ship.")
def train(
    work: Path, model: str | None, minutes: float, seed: int, threads: int, hands: Path | None, photos: Path | None,
    start: Path | None,
) -> None:  # fmt: skip
    """Train the segmenter and the detector on generated scenes, on a GPU if there is one, and export them as ONNX."""
    if not all(map(find_spec, ("timm", "ultralytics"))):
        raise InputError("Training needs more libraries. In the checkout, run: pip install '.[train]'")
    from cardref.datasets.scenes.supplies import Supplies
    from cardref.models.train import train as run

    names = [model] if model else list(WEIGHTS)
    for name in names:
        if start and not (start / WEIGHTS[name].name).is_file():
            raise InputError(f"{start} has no {WEIGHTS[name].name}. Give a folder such as {WEIGHTS[name].parent}.")
    supplies = Supplies.gather(work / "artwork", hands, photos)
    for file in run(work, names, supplies, minutes=minutes, seed=seed, threads=threads, start=start):
        say(f"{file} is ready. To play with it, copy it over {WEIGHTS[file.stem]}.")
