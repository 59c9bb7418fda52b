"""`deck learn` and `deck print`."""

import sys
from pathlib import Path
from typing import get_args

import click
from tqdm import tqdm

from cardref.cli.terminal import say
from cardref.datasets.deck import DECK_FILE, DeckGame
from cardref.datasets.names import unused_path
from cardref.datasets.printing.pack import Paper
from cardref.datasets.teaching import catalogue_of, learn_deck
from cardref.engine.errors import InputError
from cardref.service.games import find_deck
from cardref.service.printing import printed
from cardref.service.referee import card_finder


@click.group()
def deck() -> None:
    """Make and print decks."""


@deck.command()
@click.argument("photos", nargs=-1, required=True, type=Path, metavar="PHOTO...")
@click.option(
    "--to",
    "folder",
    required=True,
    type=Path,
    metavar="DIR",
    help="The deck's folder. A deck already there is added to.",
)
@click.option("--game", type=click.Choice(get_args(DeckGame)), help="The game that the deck is for.")
def learn(photos: tuple[Path, ...], folder: Path, game: str | None) -> None:
    """Make a deck from one photo a card, each named by its file."""
    learnt, faults = learn_deck(tqdm(photos, unit="card", disable=None, leave=False), folder, card_finder(), game)
    for fault in faults:
        say(f"Error: {fault}", err=True)
    if len(faults) < len(photos):
        catalogue = catalogue_of(learnt)
        for remark in catalogue.too_alike(catalogue.pictures):
            say(f"Warning: {remark}", err=True)
        say(f"{folder / DECK_FILE} lists {len(learnt.cards)} card{'s' * (len(learnt.cards) != 1)}.")
    sys.exit(bool(faults))


@deck.command("print")
@click.argument("name", metavar="DECK")
@click.option("--to", "file", type=Path, metavar="FILE", help="[default: a new file here, named after the deck]")
@click.option("--paper", type=click.Choice(get_args(Paper), case_sensitive=False), default="a4", show_default=True)
def print_(name: str, file: Path | None, paper: Paper) -> None:
    """Make a print-and-play PDF of a built-in deck or a deck folder."""
    pdf = printed(find_deck(name), paper)
    file = file or unused_path(Path(), Path(name).resolve().name, ".pdf")
    try:
        file.write_bytes(pdf)
    except OSError as error:
        raise InputError(f"Cannot write {file}: {error.strerror}. Choose another place with --to.") from None
    say(f"Print {file} at actual size, on both sides, flipping on the long edge.")
