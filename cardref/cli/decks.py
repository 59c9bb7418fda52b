"""`deck learn`, `deck export` and `deck print`."""

import sys
from pathlib import Path
from typing import get_args

import click
from tqdm import tqdm

from cardref.cli.speaking import Group, option
from cardref.cli.terminal import complain, say, warn
from cardref.datasets.box_contents import DeckGame
from cardref.datasets.checking import contact_sheet, doubts
from cardref.datasets.deck import Deck, deck_file
from cardref.datasets.deck_zip import zipped
from cardref.datasets.learning import LearntCard, learn_deck
from cardref.datasets.named_decks import find_deck
from cardref.datasets.names import unused_path
from cardref.datasets.printing.pack import Paper
from cardref.engine import wording
from cardref.engine.errors import InputError, disk_fault
from cardref.engine.words import series, words
from cardref.service.card_finder import card_finder
from cardref.service.language import said, spoken
from cardref.service.table.game_deck import files_of
from cardref.vision.capture.sources import encoded

SHEET_FILE = "just-learnt.sheet.jpg"  # in the deck's folder; no stored picture's name has two dots


deck = Group("deck", help=words("help.deck"))


@deck.command(help=words("help.learn"))
@click.argument("photos", nargs=-1, required=True, type=Path, metavar="PHOTO...")
@option("--to", "folder", required=True, type=Path, metavar="DIR", help=words("help.deck-folder"))
@option("--game", type=click.Choice(get_args(DeckGame)), help=words("help.deck-game"))
@option("--replace", "replacing", is_flag=True, help=words("help.replace"))
def learn(photos: tuple[Path, ...], folder: Path, game: str | None, replacing: bool) -> None:
    learnt = learn_deck(tqdm(photos, unit="card", disable=None, leave=False), folder, card_finder(), game, replacing)
    for fault in learnt.faults:
        complain(fault.words)
    if cards := list(learnt.cards.values()):
        _show_stored(cards, learnt.deck, folder / SHEET_FILE)
        for doubt in doubts(learnt.deck, cards):
            warn(doubt)
    if learnt.unchanged:
        say(words("cli.unchanged", names=series(learnt.unchanged)))
    if cards or learnt.unchanged:
        say(words("cli.deck-lists", file=str(deck_file(folder)), cards=wording.cards(len(learnt.deck.cards))))
        if learnt.deck.holds.smileys and learnt.deck.approximate:
            say(words("cli.confirm-copies") if learnt.deck.copies_confirmed is False else words("cli.give-copies"))
    sys.exit(1 if learnt.faults else 0)


def _show_stored(cards: list[LearntCard], stored_in: Deck, sheet: Path) -> None:
    files = files_of(stored_in)
    for number, card in enumerate(cards, 1):
        height, width = card.picture.shape[:2]
        stored = words("cli.stored-card", name=card.name, file=files[card.name], size=f"{width} x {height}")
        say(f"{number:3}. {said(stored)}")
    _write(sheet, encoded(contact_sheet([card.picture for card in cards])))
    say(words("cli.look-at-sheet", file=str(sheet)))


def _write(file: Path, content: bytes) -> None:
    try:
        file.write_bytes(content)
    except OSError as error:
        raise InputError(words("cli.cannot-write", file=str(file), cause=disk_fault(error))) from None


@deck.command(help=words("help.export"))
@click.argument("name", metavar="DECK")
@option("--to", "file", type=Path, metavar="FILE", help=words("help.new-file"))
def export(name: str, file: Path | None) -> None:
    content = zipped(find_deck(name))
    file = file or unused_path(Path(), Path(name).resolve().name, ".zip")
    _write(file, content)
    say(words("cli.exported", file=str(file)))


@deck.command("print", help=words("help.print"))
@click.argument("name", metavar="DECK")
@option("--to", "file", type=Path, metavar="FILE", help=words("help.new-file"))
@click.option("--paper", type=click.Choice(get_args(Paper), case_sensitive=False), default="a4", show_default=True)
def print_(name: str, file: Path | None, paper: Paper) -> None:
    from cardref.service.printing import printed  # and so every game, which `learn` need not wait for

    pdf = printed(find_deck(name), paper, spoken.get())
    file = file or unused_path(Path(), Path(name).resolve().name, ".pdf")
    _write(file, pdf)
    say(words("cli.printed", file=str(file)))
