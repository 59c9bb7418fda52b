"""The command line."""

import io
import sys
from collections import UserDict
from importlib import import_module
from typing import Any

import click
import cv2

from cardref.cli.speaking import Group, locale_language
from cardref.cli.terminal import complain
from cardref.engine.errors import InputError, SeatingError
from cardref.engine.words import sentences, words
from cardref.service.language import spoken

MODULES = {
    "serve": "games",
    "demo": "games",
    "referee": "recordings",
    "watch": "watching",
    "match": "photos",
    "read": "photos",
    "deck": "decks",
    "history": "history",
    "unlock": "history",
    "practice": "practice",
    "train": "training",
}


class _Imported(UserDict[str, Any]):
    """Each command is imported when it is asked for, so that `match` does not wait for the server's modules."""

    def __getitem__(self, name: str) -> Any:
        return getattr(import_module(f"cardref.cli.{self.data[name]}"), name)


class _Commands(Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spoken.default = locale_language()
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")  # what the terminal cannot show is no reason to stop
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SeatingError as error:
            complain(sentences(error.words, words("cli.seating-hint")))
        except InputError as error:
            complain(error.words)
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, help=words("help.cardref"), commands=_Imported(MODULES))
@click.version_option(package_name="cardref")
def main() -> None:
    cv2.setNumThreads(1)  # on pictures this small, sharing out the work costs more CPU than it saves time
