"""`match` and `read`."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from cardref import library
from cardref.cli.speaking import Command, option
from cardref.cli.terminal import complain, say
from cardref.datasets.lookalikes import lazy_catalogue
from cardref.datasets.names import unused_path
from cardref.engine.errors import InputError, disk_fault
from cardref.engine.facts import DeckFacts
from cardref.engine.names import Names
from cardref.engine.words import Words, words
from cardref.service.games import find_deck
from cardref.service.language import said
from cardref.service.photos import FoundCard, FoundMatch, marked
from cardref.vision.capture.sources import encoded, read_photo
from cardref.vision.geometry import Picture
from cardref.vision.reading.catalogue import Catalogue

_photos = click.argument("photos", nargs=-1, required=True, metavar="PHOTO...")
_deck = option("--deck", metavar="DECK", about=words("help.photo-deck"))
_json = option("--json", "as_json", is_flag=True, about=words("help.photo-json"))


def _deck_named(name: str | None) -> tuple[Catalogue | None, Names]:
    if not name:
        return None, Names(DeckFacts())
    deck = find_deck(name)
    return lazy_catalogue(deck), Names(deck.facts)


def _opened(files: tuple[str, ...], as_json: bool) -> Iterator[tuple[str, Picture]]:
    """Each readable photo. The others are reported in their turn, and make the exit status 1."""
    failed = False
    for file in files:
        try:
            yield file, read_photo(Path(file))
        except InputError as error:
            failed = True
            complain(error.words)
            if as_json:
                say(json.dumps({"file": file, "error": said(error.words)}))
    if failed:
        sys.exit(1)


@click.command(cls=Command, about=words("help.match"))
@_photos
@_deck
@option("--draw", type=Path, metavar="DIR", about=words("help.draw-photos"))
@_json
def match(photos: tuple[str, ...], deck: str | None, draw: Path | None, as_json: bool) -> None:
    catalogue, names = _deck_named(deck)
    for file, photo in _opened(photos, as_json):
        found = library.match(photo, catalogue)
        lines = [_count(file, found.cards), *(_match_line(one, names) for one in found.matches)]
        say(*[json.dumps({"file": file} | asdict(found))] if as_json else lines)
        if draw:
            try:
                draw.mkdir(parents=True, exist_ok=True)
                unused_path(draw, Path(file).stem, ".jpg").write_bytes(encoded(marked(photo, found)))
            except OSError as error:
                raise InputError(words("cli.cannot-draw", folder=str(draw), cause=disk_fault(error))) from None


@click.command(cls=Command, about=words("help.read"))
@_photos
@_deck
@_json
def read(photos: tuple[str, ...], deck: str | None, as_json: bool) -> None:
    catalogue, names = _deck_named(deck)
    for file, photo in _opened(photos, as_json):
        cards = library.read(photo, catalogue)
        lines = [_count(file, cards), *(_card_line(card, names) for card in cards)]
        say(*[json.dumps({"file": file, "cards": [asdict(card) for card in cards]})] if as_json else lines)


def _count(file: str, cards: list[FoundCard]) -> Words:
    return words("cli.cards-in-photo", photo=file, count=len(cards))


def _match_line(found: FoundMatch, names: Names) -> str:
    first, second = (index + 1 for index in found.cards)
    symbol = names.shown(found.symbol) if found.symbol else words("cli.the-symbol")
    points = tuple(map(str, found.points))
    if found.sure:
        return "  " + said(words("cli.share", first=first, second=second, symbol=symbol, points=points))
    return "  " + said(words("cli.may-share", first=first, second=second, symbol=symbol, points=points))


def _card_line(card: FoundCard, names: Names) -> str:
    x, y = (round(sum(values) / len(values)) for values in zip(*card.outline, strict=True))
    line = words("cli.card-at", card=names.shown(card.name) if card.name else words("rules.a-card"), point=str((x, y)))
    return "  " + said(line if card.sure else words("cli.unsure", line=line))
