"""`deck learn`."""

import sys
from pathlib import Path
from typing import get_args

import click
from tqdm import tqdm

from cardref.datasets.deck import DECK_FILE, DeckGame
from cardref.datasets.teaching import catalogue_of, learn_deck
from cardref.service.referee import card_finder


@click.group()
def deck() -> None:
    """Make decks."""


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
        click.echo(f"Error: {fault}", err=True)
    if len(faults) < len(photos):
        catalogue = catalogue_of(learnt)
        for remark in catalogue.too_alike(catalogue.pictures):
            click.echo(f"Warning: {remark}", err=True)
        click.echo(f"{folder / DECK_FILE} lists {len(learnt.cards)} card{'s' * (len(learnt.cards) != 1)}.")
    sys.exit(bool(faults))
