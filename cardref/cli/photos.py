"""`match` and `read`."""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

import click
import numpy as np
from numpy.typing import ArrayLike

from cardref.cli.speaking import Command, option
from cardref.cli.terminal import complain, say
from cardref.datasets.lookalikes import lazy_catalogue
from cardref.datasets.named_decks import find_deck
from cardref.datasets.names import unused_path
from cardref.engine.errors import InputError, disk_fault
from cardref.engine.facts import DeckFacts
from cardref.engine.names import Names
from cardref.engine.words import Words, words
from cardref.service.language import said
from cardref.service.photo_sheets import match_sheet, numbered
from cardref.service.photos import FoundCard, FoundMatch, PhotoMatches, Spread, match_among, read_cards
from cardref.vision.capture.sources import encoded, read_photo
from cardref.vision.geometry import Picture, corners
from cardref.vision.reading.catalogue import Catalogue

T = TypeVar("T")
NINTHS = (
    words("photos.top-left"),
    words("photos.top"),
    words("photos.top-right"),
    words("photos.left"),
    words("photos.middle"),
    words("photos.right"),
    words("photos.bottom-left"),
    words("photos.bottom"),
    words("photos.bottom-right"),
)

_photos = click.argument("photos", nargs=-1, required=True, metavar="PHOTO...")
_deck = option("--deck", metavar="DECK", help=words("help.photo-deck"))
_draw = option("--draw", type=Path, metavar="DIR", help=words("help.draw-photos"))
_json = option("--json", "as_json", is_flag=True, help=words("help.photo-json"))


def _deck_named(name: str | None) -> tuple[Catalogue | None, Names]:
    if not name:
        return None, Names(DeckFacts())
    deck = find_deck(name)
    return lazy_catalogue(deck), Names(deck.facts)


def _for_each(groups: Sequence[Sequence[str]], answer: Callable[[Sequence[str]], T], as_json: bool) -> list[T]:
    """Photos that cannot be answered are reported in their turn, and make the exit status 1."""
    results = []
    for files in groups:
        try:
            results.append(answer(files))
        except InputError as error:
            complain(error.words)
            if as_json:
                say(json.dumps({"file": files[0], "error": said(error.words)}))
    if len(results) < len(groups):
        sys.exit(1)
    return results


@click.command(cls=Command, help=words("help.match"))
@_photos
@_deck
@option("--card", type=click.IntRange(1), metavar="NUMBER", help=words("help.one-card"))
@option("--together", is_flag=True, help=words("help.together"))
@_draw
@_json
def match(
    photos: tuple[str, ...], deck: str | None, card: int | None, together: bool, draw: Path | None, as_json: bool
) -> None:
    catalogue, names = _deck_named(deck)

    def matched(files: Sequence[str]) -> PhotoMatches:
        spread = Spread.of(read_photo(Path(file)) for file in files)
        found = match_among(spread.cards, catalogue).of_card(card - 1 if card else None)
        if as_json:
            named = {"files": files} if together else {}
            say(json.dumps({"file": files[0]} | named | asdict(spread.in_own_photos(found))))
        else:
            say(_count(files, found.cards), *(_match_line(one, found.cards, names) for one in found.matches))
        if draw:
            symbols = [_shown(one.symbol, names) for one in found.matches]
            _save(match_sheet(spread, found, symbols), draw, files)
        return found

    results = _for_each([photos] if together else [(file,) for file in photos], matched, as_json)
    if len(results) > 1 and all(len(found.cards) == 1 for found in results):
        say(words("photos.try-together"), err=True)


@click.command(cls=Command, help=words("help.read"))
@_photos
@_deck
@_draw
@_json
def read(photos: tuple[str, ...], deck: str | None, draw: Path | None, as_json: bool) -> None:
    catalogue, names = _deck_named(deck)

    def listed(files: Sequence[str]) -> None:
        photo = read_photo(Path(files[0]))
        cards = read_cards(photo, catalogue)
        if as_json:
            say(json.dumps({"file": files[0], "cards": [asdict(card) for card in cards]}))
        else:
            lines = (_card_line(number, card, photo, names) for number, card in enumerate(cards, 1))
            say(_count(files, cards), *lines)
        if draw:
            _save(numbered(photo, cards, [_shown(card.name, names) for card in cards]), draw, files)

    _for_each([(file,) for file in photos], listed, as_json)
    if deck is None and not as_json:
        say(words("photos.try-deck"), err=True)


def _save(picture: Picture, folder: Path, files: Sequence[str]) -> None:
    """A folder that cannot be written would refuse every photo, so this ends the command."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = unused_path(folder, " ".join(Path(file).stem for file in files), ".jpg")
        path.write_bytes(encoded(picture))
    except OSError as error:
        complain(words("cli.cannot-draw", folder=str(folder), cause=disk_fault(error)))
        sys.exit(1)
    say(words("cli.saved", file=str(path)), err=True)


def _shown(name: str | None, names: Names) -> str:
    return said(names.shown(name)) if name else ""


def _count(files: Sequence[str], cards: list[FoundCard]) -> Words:
    return words("cli.cards-in-photo", photo=tuple(files), count=len(cards))


def _whereabouts(point: ArrayLike, within: ArrayLike) -> Words:
    """In which ninth of the box round some points it lies."""
    least, most = np.min(within, axis=0), np.max(within, axis=0)
    column, row = np.clip(3 * (np.asarray(point) - least) // (most - least), 0, 2).astype(int)
    return NINTHS[3 * int(row) + int(column)]


def _match_line(found: FoundMatch, cards: list[FoundCard], names: Names) -> str:
    first, second = (index + 1 for index in found.cards)
    on_first, on_second = (
        _whereabouts(point, cards[index].outline) for index, point in zip(found.cards, found.points, strict=True)
    )
    symbol = names.shown(found.symbol) if found.symbol else words("photos.a-symbol")
    line = words("photos.share", first=first, second=second, symbol=symbol, on_first=on_first, on_second=on_second)
    return "  " + said(line if found.sure else words("cli.unsure", line=line))


def _card_line(number: int, card: FoundCard, photo: Picture, names: Names) -> str:
    name = names.shown(card.name) if card.name else words("rules.a-card")
    where = _whereabouts(np.mean(card.outline, axis=0), corners(*photo.shape[1::-1]))
    line = words("photos.card", number=number, card=name, where=where)
    return "  " + said(line if card.sure else words("cli.unsure", line=line))
