"""`match` and `read`."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from cardref import library
from cardref.cli.terminal import say
from cardref.datasets.names import unused_path
from cardref.engine.errors import InputError
from cardref.service.photos import FoundCard, FoundMatch, marked
from cardref.vision.capture.sources import encoded, read_photo
from cardref.vision.geometry import Picture

_photos = click.argument("photos", nargs=-1, required=True, metavar="PHOTO...")
_deck = click.option("--deck", metavar="DECK", help="A deck's folder or zip, or a built-in deck, to take names from.")
_json = click.option("--json", "as_json", is_flag=True, help="One JSON object a photo.")


def _opened(files: tuple[str, ...], as_json: bool) -> Iterator[tuple[str, Picture]]:
    """Each readable photo. The others are reported in their turn, and make the exit status 1."""
    failed = False
    for file in files:
        try:
            yield file, read_photo(Path(file))
        except InputError as error:
            failed = True
            say(f"Error: {error}", err=True)
            if as_json:
                say(json.dumps({"file": file, "error": str(error)}))
    if failed:
        sys.exit(1)


@click.command()
@_photos
@_deck
@click.option("--draw", type=Path, metavar="DIR", help="Save marked copies here.")
@_json
def match(photos: tuple[str, ...], deck: str | None, draw: Path | None, as_json: bool) -> None:
    """Find the shared symbol of every pair of cards in each photo."""
    catalogue = library.open_deck(deck) if deck else None
    for file, photo in _opened(photos, as_json):
        found = library.match(photo, catalogue)
        lines = [_count(file, found.cards), *map(_match_line, found.matches)]
        say(*[json.dumps({"file": file} | asdict(found))] if as_json else lines)
        if draw:
            try:
                draw.mkdir(parents=True, exist_ok=True)
                unused_path(draw, Path(file).stem, ".jpg").write_bytes(encoded(marked(photo, found)))
            except OSError as error:
                raise InputError(
                    f"Cannot save in {draw}: {error.strerror}. Choose another folder for --draw."
                ) from None


@click.command()
@_photos
@_deck
@_json
def read(photos: tuple[str, ...], deck: str | None, as_json: bool) -> None:
    """List the face-up cards in each photo."""
    catalogue = library.open_deck(deck) if deck else None
    for file, photo in _opened(photos, as_json):
        cards = library.read(photo, catalogue)
        lines = [_count(file, cards), *map(_card_line, cards)]
        say(*[json.dumps({"file": file, "cards": [asdict(card) for card in cards]})] if as_json else lines)


def _count(file: str, cards: list[FoundCard]) -> str:
    return f"{file}: {len(cards) or 'no'} card{'s' * (len(cards) != 1)}"


def _match_line(found: FoundMatch) -> str:
    where = f"{found.symbol or 'the symbol'} at {found.points[0]} and {found.points[1]}"
    verb = "share" if found.sure else "may share (unsure)"
    return f"  cards {found.cards[0] + 1} and {found.cards[1] + 1} {verb} {where}"


def _card_line(card: FoundCard) -> str:
    x, y = (round(sum(values) / len(values)) for values in zip(*card.outline, strict=True))
    return f"  {card.name or 'a card'} at ({x}, {y}){'' if card.sure else ' (unsure)'}"
