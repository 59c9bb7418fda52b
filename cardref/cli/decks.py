"""`deck learn`, `deck export` and `deck print`."""

import sys
from pathlib import Path
from typing import get_args

import click
from tqdm import tqdm

from cardref.cli.terminal import say
from cardref.datasets.checking import contact_sheet, doubts
from cardref.datasets.deck import Deck, DeckGame, deck_file
from cardref.datasets.deck_zip import zipped
from cardref.datasets.learning import LearntCard, learn_deck
from cardref.datasets.names import unused_path
from cardref.datasets.printing.pack import Paper
from cardref.engine import wording
from cardref.engine.errors import InputError
from cardref.service.game_deck import files_of
from cardref.service.games import find_deck
from cardref.service.printing import printed
from cardref.service.referee import card_finder
from cardref.vision.capture.sources import encoded

SHEET_FILE = "just-learnt.sheet.jpg"  # in the deck's folder; no stored picture's name has two dots


@click.group()
def deck() -> None:
    """Make, export and print decks."""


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
@click.option("--replace", "replacing", is_flag=True, help="Give a card that the deck already has the new picture.")
def learn(photos: tuple[Path, ...], folder: Path, game: str | None, replacing: bool) -> None:
    """Make a deck from one photo a card, each named by its file, and check that each reads back as itself."""
    learnt = learn_deck(tqdm(photos, unit="card", disable=None, leave=False), folder, card_finder(), game, replacing)
    for fault in learnt.faults:
        say(f"Error: {fault}", err=True)
    if cards := list(learnt.cards.values()):
        _show_stored(cards, learnt.deck, folder / SHEET_FILE)
        for doubt in doubts(learnt.deck, cards, card_finder()):
            say(f"Warning: {doubt}", err=True)
    if learnt.unchanged:
        say(f"Already in the deck, and unchanged: {', '.join(learnt.unchanged)}.")
    if cards or learnt.unchanged:
        say(f"{deck_file(folder)} lists {wording.cards(len(learnt.deck.cards))}.")
        if learnt.deck.game == "emoji-party" and learnt.deck.approximate:
            confirm = " and set copies_confirmed = true" if learnt.deck.copies_confirmed is False else ""
            say(f'Scores are "about" until you give each card its copies there{confirm}.')
    sys.exit(1 if learnt.faults else 0)


def _show_stored(cards: list[LearntCard], stored_in: Deck, sheet: Path) -> None:
    files = files_of(stored_in)
    for number, card in enumerate(cards, 1):
        height, width = card.picture.shape[:2]
        say(f"{number:3}. {card.name}: stored as {files[card.name]}, {width} x {height} pixels")
    _write(sheet, encoded(contact_sheet([card.picture for card in cards])))
    say(f"Look at {sheet}: each number should be one whole card.")


def _write(file: Path, content: bytes) -> None:
    try:
        file.write_bytes(content)
    except OSError as error:
        raise InputError(f"Cannot write {file}: {error.strerror}. Choose another place with --to.") from None


@deck.command()
@click.argument("name", metavar="DECK")
@click.option("--to", "file", type=Path, metavar="FILE", help="[default: a new file here, named after the deck]")
def export(name: str, file: Path | None) -> None:
    """Save a deck as one zip file, which `--deck` and the tablet take."""
    content = zipped(find_deck(name))
    file = file or unused_path(Path(), Path(name).resolve().name, ".zip")
    _write(file, content)
    say(f"{file} holds the whole deck.")


@deck.command("print")
@click.argument("name", metavar="DECK")
@click.option("--to", "file", type=Path, metavar="FILE", help="[default: a new file here, named after the deck]")
@click.option("--paper", type=click.Choice(get_args(Paper), case_sensitive=False), default="a4", show_default=True)
def print_(name: str, file: Path | None, paper: Paper) -> None:
    """Make a print-and-play PDF of a built-in deck, a deck folder or a zipped one."""
    pdf = printed(find_deck(name), paper)
    file = file or unused_path(Path(), Path(name).resolve().name, ".pdf")
    _write(file, pdf)
    say(f"Print {file} at actual size, on both sides, flipping on the long edge.")
