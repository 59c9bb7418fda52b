"""The decks on the shelf, and editing what is known of their cards."""

from collections import Counter
from dataclasses import asdict, replace
from typing import Annotated

from fastapi import APIRouter, Body, Response
from pydantic import BaseModel, Field

from cardref.datasets.deck import CardDetails, Count, Deck, DeckGame, Name
from cardref.datasets.deck_zip import MOST_ZIP_BYTES, zipped
from cardref.datasets.printing.pack import Paper
from cardref.datasets.teaching import (
    with_card_turned,
    with_facts,
    without_views,
)
from cardref.engine.errors import InputError
from cardref.engine.words import Words, verbatim, words
from cardref.service.api.parts import THUMBNAIL_PX, Jpeg, Json, Live, download, jpeg
from cardref.service.errors import MissingError
from cardref.service.games import games_for
from cardref.service.language import Said, spoken
from cardref.service.printing import printed
from cardref.service.shelf import GIVEN, OWN, edited
from cardref.service.table.live import LiveTable
from cardref.vision.finding.detector import within

router = APIRouter(prefix="/decks")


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
    fault: Said | None = None
    game: str | None = None  # the `deck_game` that it is for
    games: list[str] = []  # the ids of those that can be started with it
    size: int | None = None
    teachable: bool = False
    deletable: bool = False
    printable: bool = False


def is_unnamed(deck: Deck) -> bool:
    """Whether it is the deck that a game has with nothing taught, still under the shelf's name for it."""
    return deck.folder is not None and deck.folder.name.startswith(OWN) and deck.name == "Your own box"


def _shown_name(deck: Deck) -> str:
    return "An untaught box" if is_unnamed(deck) else deck.name


def _caveats(deck: Deck) -> list[str]:
    """What a game with this deck would go without."""
    if deck.game == "emojinks" and not any(symbol.special for symbol in deck.symbols):
        return ["No special symbol is marked, so the scores will leave specials out. Mark them under Decks."]
    if deck.game == "emoji-party" and not deck.facts.size_is_known:
        return ["Its counts will be “about” until you confirm its copies under Decks."]
    if deck.game == "kill-them-all" and not any(card.weapons for card in deck.cards):
        return ["It has no Emoji with weapons, so it cannot be played yet. Add cards under Decks."]
    return []


def listing(live: LiveTable, deck: Deck) -> Json:
    return {
        "id": live.shelf.id_of(deck),
        "name": _shown_name(deck),
        "game": deck.game,
        "size": deck.facts.size,
        "caveats": _caveats(deck),
        "about": not deck.facts.size_is_known and deck.game != "emojinks",
        "cards": [asdict(card) for card in deck.cards],
        "symbols": [asdict(symbol) for symbol in deck.symbols],
        "views": {name: len(views) for name, views in deck.views.items() if views},
    }


@router.get("")
def decks(live: Live) -> list[Shelved]:
    """The decks to choose from. One that cannot be opened has a `fault`. Namesakes are numbered."""
    met: Counter[tuple[Words, str | None]] = Counter()

    def distinct_name(deck: Deck) -> Words:
        name = words("deck.untaught-box") if is_unnamed(deck) else deck.title
        met[name, deck.game] += 1
        number = met[name, deck.game]
        return name if number == 1 else words("deck.numbered", name=name, number=number)

    def entry(deck_id: str) -> Shelved:
        try:
            deck = live.shelf.get(deck_id)
        except InputError as fault:
            return Shelved(id=deck_id, name=verbatim(deck_id), fault=fault.words)
        return Shelved(
            id=deck_id,
            name=distinct_name(deck),
            game=deck.game,
            games=games_for(deck),
            size=deck.facts.size,
            teachable=bool(deck.folder),
            deletable=deck.saved and deck_id != GIVEN,
            printable=bool(deck.cards) or bool(deck.symbols),
        )

    return [entry(deck_id) for deck_id in live.shelf.ids()]


@router.post("")
def create(live: Live, new: NewDeck) -> Json:
    """Start an empty deck. If one of that name and game is still empty, that is the answer."""
    return listing(live, live.shelf.create(new.name, new.game))


@router.post("/import", max_body_size=MOST_ZIP_BYTES)
def import_(live: Live, file: Annotated[bytes, Body(media_type="application/octet-stream")]) -> Json:
    """Add a zipped deck, sent as the body. The same file again gives the same deck."""
    return listing(live, live.shelf.take_in(file, "That file"))


@router.get("/{deck_id}")
def show(live: Live, deck_id: str) -> Json:
    return listing(live, live.shelf.get(deck_id))


@router.delete("/{deck_id}")
def delete(live: Live, deck_id: str) -> Json:
    """Take a deck off the list. `restore` undoes it."""
    live.shelf.delete(deck_id)
    return {"id": deck_id}


@router.post("/{deck_id}/restore")
def restore(live: Live, deck_id: str) -> Json:
    """Bring back a deleted deck. Its `id` is a new one if another deck has since taken its place."""
    return listing(live, live.shelf.get(live.shelf.restore(deck_id)))


@router.put("/{deck_id}/name")
def rename(live: Live, deck_id: str, new: Renamed) -> Json:
    """Rename a deck. Its `id` stays."""
    return listing(live, edited(live.shelf.get(deck_id), lambda deck: replace(deck, name=new.name)))


@router.put("/{deck_id}/confirmed")
def confirm(live: Live, deck_id: str, new: Confirmed) -> Json:
    """Say whether the cards' copies are right. Until they are, a game's counts are "about"."""
    return listing(live, edited(live.shelf.get(deck_id), lambda deck: replace(deck, copies_confirmed=new.confirmed)))


@router.get("/{deck_id}/deck.zip", response_class=Response)
def export(live: Live, deck_id: str) -> Response:
    """The deck as one file, which `import` and `--deck` take."""
    deck = live.shelf.get(deck_id)
    return download(zipped(deck), f"{deck.name}.zip")


@router.put("/{deck_id}/size")
def resize(live: Live, deck_id: str, new: Size) -> Json:
    """Set how many cards are in play."""
    return listing(live, edited(live.shelf.get(deck_id), lambda deck: replace(deck, size=new.size)))


@router.put("/{deck_id}/card")
def describe(live: Live, deck_id: str, name: str, card: CardDetails) -> Json:
    """Set a card's name, copies, icon or action."""
    return listing(live, edited(live.shelf.get(deck_id), lambda deck: with_facts(deck, name, card.facts())))


@router.post("/{deck_id}/card/turn")
def turn(live: Live, deck_id: str, name: str, turn: Turn) -> Json:
    """Turn a card's picture clockwise."""
    return listing(live, edited(live.shelf.get(deck_id), lambda deck: with_card_turned(deck, name, turn.quarters)))


@router.delete("/{deck_id}/card/views")
def forget_views(live: Live, deck_id: str, name: str) -> Json:
    """Forget the further pictures that corrections gave a card. The listing's `views` counts them."""
    return listing(live, edited(live.shelf.get(deck_id), lambda deck: without_views(deck, name)))


@router.delete("/{deck_id}/card")
def drop(live: Live, deck_id: str, name: str) -> Json:
    """Take a card or symbol off the deck's list. Its picture stays in the folder."""
    return listing(live, edited(live.shelf.get(deck_id), lambda deck: with_facts(deck, name, None)))


@router.get("/{deck_id}/picture.jpg", response_class=Jpeg)
def picture(live: Live, deck_id: str, name: str) -> Jpeg:
    """The picture of a card or symbol."""
    deck = live.shelf.get(deck_id)
    symbols = {symbol.name: drawing for symbol, drawing in deck.symbols.items()}
    drawing = (symbols | {card.name: drawing for card, drawing in deck.cards.items()}).get(name)
    if drawing is None:
        raise MissingError(f"The deck has nothing called {name!r}.")
    return jpeg(within(drawing(), THUMBNAIL_PX))


@router.get("/{deck_id}/print.pdf", response_class=Response)
def print_(live: Live, deck_id: str, paper: Paper = "a4") -> Response:
    """The deck as a print-and-play PDF."""
    deck = live.shelf.get(deck_id)
    return download(printed(deck, paper, spoken.get()), f"{deck.name}.pdf")
