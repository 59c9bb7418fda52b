"""The command line."""

import io
import sys
from typing import Any

import click
import cv2

from cardref.cli import decks, games, history, photos, practice, training, watching
from cardref.cli.terminal import printable
from cardref.engine.errors import InputError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(printable(str(error))) from None


@click.group(
    cls=_Commands,
    commands=[
        games.serve,
        games.demo,
        games.referee,
        watching.watch,
        photos.match,
        photos.read,
        decks.deck,
        history.history,
        history.unlock,
        practice.practice,
        training.train,
    ],
)
@click.version_option(package_name="cardref")
def main() -> None:
    """A webcam referee for physical card games. To see it work, run `cardref demo`."""
    cv2.setNumThreads(1)  # on pictures this small, sharing out the work costs more CPU than it saves time
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name that the terminal cannot show is no reason to stop
