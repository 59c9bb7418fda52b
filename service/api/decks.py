"""The decks on the shelf, and editing what is known of their cards."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Body, Response
from pydantic import BaseModel, Field

from cardref.datasets.box_contents import DeckGame
from cardref.datasets.deck import Deck
from cardref.datasets.deck_format import CardDetails, Count, Name, SymbolDetails
from cardref.datasets.deck_zip import MOST_ZIP_BYTES, zipped
from cardref.datasets.printing.pack import Paper
from cardref.datasets.teaching import with_card_turned, with_facts, without_views
from cardref.engine.errors import InputError
from cardref.engine.words import Words, verbatim, words
from cardref.service.api.parts import THUMBNAIL_PX, Jpeg, Live, download, jpeg
from cardref.service.errors import MissingError
from cardref.service.games import games_for
from cardref.service.language import Said, said, spoken
from cardref.service.listing import BOX_KINDS, Listing, listing
from cardref.service.printing import printed
from cardref.service.shelf import edited, is_deletable
from cardref.service.table.live import LiveTable
from cardref.vision.finding.detector import within

router = APIRouter(prefix="/decks")

COVER_PICTURES = 3


class NewDeck(BaseModel):
    name: Name
    game: DeckGame


class Size(BaseModel):
    size: Count | None


class Renamed(BaseModel):
    name: Name


class Confirmed(BaseModel):
    confirmed: bool


class Turn(BaseModel):
    quarters: int = Field(1, ge=-3, le=3)  # right angles, clockwise


class Shelved(BaseModel):
    id: str
    name: Said
    fault: Said | None = None  # why it cannot be opened
    game: str | None = None  # the `deck_game` that it is for
    box: Said | None = None  # the title of that
    games: list[str] = []  # the ids of those that can be started with it
    size: int | None = None
    cover: list[str] = []  # the names of a few pictures to know it by
    saved: bool = False  # it has a folder, with its list in it
    teachable: bool = False
    deletable: bool = False
    printable: bool = False


class Deleted(BaseModel):
    id: str


def _cover(deck: Deck) -> list[str]:
    names = [card.name for card in deck.cards] + [symbol.name for symbol in deck.symbols]
    return names[:: max(len(names) // COVER_PICTURES, 1)][:COVER_PICTURES]


@router.get("")
def decks(live: Live, deleted: bool = False) -> list[Shelved]:
    """The decks to choose from, or the `deleted` ones. Namesakes are numbered."""
    ids, find = (live.shelf.deleted_ids, live.shelf.deleted) if deleted else (live.shelf.ids, live.shelf.get)
    met: Counter[tuple[Words, str | None]] = Counter()

    def distinct_name(deck: Deck) -> Words:
        met[deck.title, deck.game] += 1
        number = met[deck.title, deck.game]
        return deck.title if number == 1 else words("deck.numbered", name=deck.title, number=number)

    def entry(deck_id: str) -> Shelved:
        try:
            deck = find(deck_id)
        except InputError as fault:
            return Shelved(id=deck_id, name=verbatim(deck_id), fault=fault.words)
        return Shelved(
            id=deck_id,
            name=distinct_name(deck),
            game=deck.game,
            box=BOX_KINDS[deck.game].title,
            games=games_for(deck),
            size=deck.facts.size,
            cover=_cover(deck),
            saved=deck.saved,
            teachable=bool(deck.folder),
            deletable=is_deletable(deck_id, deck),
            printable=bool(deck.cards) or bool(deck.symbols),
        )

    return [entry(deck_id) for deck_id in ids()]


def _changed(live: LiveTable, deck_id: str, change: Callable[[Deck], Deck]) -> Listing:
    return listing(live.shelf, edited(live.shelf.get(deck_id), change))


@router.post("")
def create(live: Live, new: NewDeck) -> Listing:
    """Start an empty deck. If one of that name and game is still empty, that is the answer."""
    return listing(live.shelf, live.shelf.create(new.name, new.game))


@router.post("/import", max_body_size=MOST_ZIP_BYTES)
def import_(live: Live, file: Annotated[bytes, Body(media_type="application/octet-stream")]) -> Listing:
    """Add a zipped deck, sent as the body. The same file again gives the same deck."""
    return listing(live.shelf, live.shelf.take_in(file, said(words("shelf.that-file"))))


@router.get("/{deck_id}")
def show(live: Live, deck_id: str) -> Listing:
    return listing(live.shelf, live.shelf.get(deck_id))


@router.delete("/{deck_id}")
def delete(live: Live, deck_id: str) -> Deleted:
    """Take a deck off the list. `restore` undoes it."""
    live.shelf.delete(deck_id)
    return Deleted(id=deck_id)


@router.post("/{deck_id}/restore")
def restore(live: Live, deck_id: str) -> Listing:
    """Bring back a deleted deck. Its `id` is a new one if another deck has since taken its place."""
    return listing(live.shelf, live.shelf.get(live.shelf.restore(deck_id)))


@router.put("/{deck_id}/name")
def rename(live: Live, deck_id: str, new: Renamed) -> Listing:
    """Rename a deck. Its `id` stays."""
    return _changed(live, deck_id, lambda deck: replace(deck, name=new.name))


@router.put("/{deck_id}/confirmed")
def confirm(live: Live, deck_id: str, new: Confirmed) -> Listing:
    """Say whether the cards' copies are right. Until they are, a game's counts are "about"."""
    return _changed(live, deck_id, lambda deck: replace(deck, copies_confirmed=new.confirmed))


@router.get("/{deck_id}/deck.zip", response_class=Response)
def export(live: Live, deck_id: str) -> Response:
    """The deck as one file, which `import` and `--deck` take."""
    deck = live.shelf.get(deck_id)
    return download(zipped(deck), f"{said(deck.title)}.zip")


@router.put("/{deck_id}/size")
def resize(live: Live, deck_id: str, new: Size) -> Listing:
    """Set how many cards are in play."""
    return _changed(live, deck_id, lambda deck: replace(deck, size=new.size))


@router.put("/{deck_id}/card")
def describe(live: Live, deck_id: str, name: str, card: CardDetails) -> Listing:
    """Set a card's name, copies, icon or action."""
    return _changed(live, deck_id, lambda deck: with_facts(deck, name, card.facts()))


@router.put("/{deck_id}/symbol")
def describe_symbol(live: Live, deck_id: str, name: str, symbol: SymbolDetails) -> Listing:
    """Set a symbol's name, and which special it is."""
    return _changed(live, deck_id, lambda deck: with_facts(deck, name, symbol.facts()))


@router.post("/{deck_id}/card/turn")
def turn(live: Live, deck_id: str, name: str, turn: Turn) -> Listing:
    """Turn a card's picture clockwise."""
    return _changed(live, deck_id, lambda deck: with_card_turned(deck, name, turn.quarters))


@router.delete("/{deck_id}/card/views")
def forget_views(live: Live, deck_id: str, name: str) -> Listing:
    """Forget the further pictures that corrections gave a card. The listing's `views` counts them."""
    return _changed(live, deck_id, lambda deck: without_views(deck, name))


@router.delete("/{deck_id}/card")
def drop(live: Live, deck_id: str, name: str) -> Listing:
    """Take a card or symbol off the deck's list. Its picture stays in the folder."""
    return _changed(live, deck_id, lambda deck: with_facts(deck, name, None))


@router.get("/{deck_id}/picture.jpg", response_class=Jpeg)
def picture(live: Live, deck_id: str, name: str) -> Jpeg:
    """The picture of a card or symbol."""
    deck = live.shelf.get(deck_id)
    symbols = {symbol.name: drawing for symbol, drawing in deck.symbols.items()}
    cards = {card.name: drawing for card, drawing in deck.cards.items()}
    drawing = {**symbols, **cards, **deck.translated.get(spoken.get(), {})}.get(name)
    if drawing is None:
        raise MissingError(words("deck.no-such-entry", name=repr(name)))
    return jpeg(within(drawing(), THUMBNAIL_PX))


@router.get("/{deck_id}/print.pdf", response_class=Response)
def print_(live: Live, deck_id: str, paper: Paper = "a4") -> Response:
    """The deck as a print-and-play PDF."""
    deck = live.shelf.get(deck_id)
    return download(printed(deck, paper, spoken.get()), f"{said(deck.title)}.pdf")
