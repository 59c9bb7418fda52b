"""Teaching a whole box from spreads of its cards. One box is taught at a time."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from io import BytesIO
from itertools import chain, count
from typing import Annotated, Protocol, TypeVar

from fastapi import APIRouter, Body
from pydantic import BaseModel

from cardref.datasets.box_contents import CONTENTS, DeckGame
from cardref.datasets.boxes.finding import with_missed
from cardref.datasets.deck import Deck
from cardref.datasets.deck_format import Name
from cardref.engine.errors import InputError, RefusedError
from cardref.engine.words import words
from cardref.service.api.decks import Renamed
from cardref.service.api.parts import Live
from cardref.service.api.photos import KEPT_PX, MAX_PHOTO_BYTES, one_photo_at_a_time
from cardref.service.card_finder import card_finder
from cardref.service.language import said
from cardref.service.listing import BOX_KINDS, Listing, listing
from cardref.service.shelf import OWN, Shelf
from cardref.service.teaching import Progress, Teaching
from cardref.vision.capture.sources import read_photo
from cardref.vision.finding.detector import within

router = APIRouter(prefix="/teaching")


@dataclass
class _Desk:
    teaching: Teaching | None = None
    begun: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)


_desk = _Desk()


class NewBox(BaseModel):
    game: DeckGame


class MoreCards(BaseModel):
    deck: str


class Counting(BaseModel):
    all_new: bool


class Saving(BaseModel):
    name: Name | None = None


class _Numbered(Protocol):
    id: int


T = TypeVar("T", bound=_Numbered)


def with_id(things: Iterable[T], wanted: int) -> T:
    for thing in things:
        if thing.id == wanted:
            return thing
    raise RefusedError(words("teaching.not-there"))


@contextmanager
def open_box(number: int) -> Iterator[Teaching]:
    with _desk.lock:
        if _desk.teaching is None or _desk.teaching.number != number:
            raise RefusedError(words("teaching.box-is-over"))
        yield _desk.teaching


def _deck_for(shelf: Shelf, game: DeckGame) -> Deck:
    if CONTENTS[game].symbols:  # which is played with the table's own box, as that needs nothing more
        return shelf.get(OWN + game)
    return Deck(_new_name(shelf, game), game)


def _new_name(shelf: Shelf, game: str | None) -> str:
    title = BOX_KINDS[game].title
    taken = set()
    for deck_id in shelf.ids():
        with suppress(InputError):
            taken.add(shelf.get(deck_id).name)
    numbered = (words("teaching.our-numbered-deck", game=title, number=number) for number in count(2))
    names = map(said, chain([words("teaching.our-deck", game=title)], numbered))
    return next(name for name in names if name not in taken)


@router.get("")
def unfinished() -> Progress | None:
    """The box that is being taught, if any."""
    with _desk.lock:
        return _desk.teaching.progress() if _desk.teaching else None


@router.post("")
def begin(live: Live, what: NewBox | MoreCards) -> Progress:
    """Begin a new box for a `game`, or add to a `deck`. One that is unfinished is dropped."""
    deck = _deck_for(live.shelf, what.game) if isinstance(what, NewBox) else live.shelf.get(what.deck)
    if isinstance(what, MoreCards) and deck.folder is None:
        raise RefusedError(words("shelf.built-in"))
    name = _new_name(live.shelf, deck.game) if deck.translated_name else None  # unless people have named it
    with _desk.lock:
        _desk.begun += 1
        _desk.teaching = Teaching(_desk.begun, deck, name)
        return _desk.teaching.progress()


@router.put("/{number}/name")
def name_deck(number: int, new: Renamed) -> str:
    """Keep the name that the deck will be saved as."""
    with open_box(number) as teaching:
        teaching.name = new.name
        return teaching.name


@router.post("/{number}/look")
def look(live: Live, number: int) -> Progress:
    """Add the spread that the camera sees now."""
    if (view := live.view) is None:
        raise RefusedError(words("teaching.no-picture"))
    with open_box(number) as teaching:
        picture = within(view.frame.picture, KEPT_PX)
        teaching.box.add(picture, with_missed(card_finder().on_table(picture), card_finder()))
        return teaching.progress()


@router.post("/{number}/spreads", max_body_size=MAX_PHOTO_BYTES)
def add_photo(number: int, photo: Annotated[bytes, Body(media_type="application/octet-stream")]) -> Progress:
    """Add a photo of a spread, sent as the body."""
    with open_box(number) as teaching:
        with one_photo_at_a_time:
            picture = within(read_photo(BytesIO(photo), words("shelf.that-file")), KEPT_PX)
        teaching.box.add(picture, with_missed(card_finder().in_photo(picture), card_finder()))
        return teaching.progress()


@router.put("/{number}/spreads/{spread}")
def recount(number: int, spread: int, counting: Counting) -> Progress:
    """Say whether cards that lie just as in an earlier spread are other cards all the same."""
    with open_box(number) as teaching:
        with_id(teaching.box.spreads, spread).all_new = counting.all_new
        return teaching.progress()


@router.delete("/{number}/spreads/{spread}")
def remove(number: int, spread: int) -> Progress:
    with open_box(number) as teaching:
        teaching.box.remove(with_id(teaching.box.spreads, spread))
        return teaching.progress()


@router.post("/{number}/spreads/{spread}/restore")
def restore(number: int, spread: int) -> Progress:
    """Undo the last removal, unless cards have been added or regrouped since."""
    with open_box(number) as teaching:
        teaching.box.restore(spread)
        return teaching.progress()


@router.post("/{number}/deck")
def save(live: Live, number: int, saving: Saving) -> Listing:
    """Save the deck, which confirms its counts."""
    with open_box(number) as teaching:
        deck = teaching.save(live.shelf, saving.name)
        _desk.teaching = None
        return listing(live.shelf, deck)
