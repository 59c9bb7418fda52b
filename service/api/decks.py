"""Teaching decks by showing their cards to the camera, and editing what is known of each."""

from dataclasses import asdict, replace

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel

from cardref.datasets.cropping import TAUGHT_PX
from cardref.datasets.deck import CardDetails, Count, Deck, DeckGame, Name
from cardref.datasets.printing.pack import Paper
from cardref.datasets.teaching import catalogue_of, with_cards, with_facts
from cardref.engine.errors import InputError, RefusedError
from cardref.service.api.parts import THUMBNAIL_PX, Jpeg, Json, Table, download, jpeg
from cardref.service.printing import printed
from cardref.service.referee import card_finder
from cardref.service.shelf import edited
from cardref.vision.finding.detector import within

router = APIRouter(prefix="/decks")


class NewDeck(BaseModel):
    name: Name
    game: DeckGame


class Size(BaseModel):
    size: Count | None


def _listing(deck: Deck, remarks: list[str] | None = None) -> Json:
    return {
        "id": deck.folder and deck.folder.name, "name": deck.name, "game": deck.game, "size": deck.facts.size,
        "cards": [asdict(card) for card in deck.cards], "symbols": [asdict(symbol) for symbol in deck.symbols],
        "remarks": remarks or [],
    }  # fmt: skip


@router.get("")
def decks(table: Table) -> list[Json]:
    """The decks to choose from. One that cannot be opened has a `fault`."""

    def entry(deck_id: str) -> Json:
        try:
            deck = table.shelf.get(deck_id)
        except InputError as fault:
            return {"id": deck_id, "name": deck_id, "fault": str(fault)}
        return {
            "id": deck_id,
            "name": deck.name,
            "game": deck.game,
            "size": deck.facts.size,
            "teachable": bool(deck.folder),
            "printable": bool(deck.cards) or bool(deck.symbols),
        }

    return [entry(deck_id) for deck_id in table.shelf.ids()]


@router.post("")
def create(table: Table, new: NewDeck) -> Json:
    """Start an empty deck."""
    return _listing(edited(table.shelf.blank(new.name, new.game), replace))


@router.get("/{deck_id}")
def show(table: Table, deck_id: str) -> Json:
    return _listing(table.shelf.get(deck_id))


@router.put("/{deck_id}/size")
def resize(table: Table, deck_id: str, new: Size) -> Json:
    """Set how many cards are in play."""
    return _listing(edited(table.shelf.get(deck_id), lambda deck: replace(deck, size=new.size)))


@router.post("/{deck_id}/look")
def look(table: Table, deck_id: str) -> Json:
    """Add every new face-up card that the camera sees now."""
    if table.frame is None:
        raise RefusedError("The camera has sent no picture yet.")
    found = card_finder().on_table(table.frame.picture)
    seen = [card for card in found if card.face_up and card.sure and card.whole]
    remarks: list[str] = []

    def taught(deck: Deck) -> Deck:
        catalogue = catalogue_of(replace(deck, symbols={}, partial=True))
        known = set(catalogue.pictures)
        names = [catalogue.recognise(card, TAUGHT_PX).name for card in seen]
        new = {name: picture for name, picture in catalogue.pictures.items() if name not in known}
        remarks[:] = [
            f"{len(new)} new of the {len(seen)} in view."
            if seen
            else "No card is in view. Lay some face up, apart from each other."
        ]
        if old := sorted(known.intersection(names)):
            remarks.append(f"Already in the deck: {', '.join(old)}.")
        remarks.extend(catalogue.too_alike(new))
        return with_cards(deck, new)

    return _listing(edited(table.shelf.get(deck_id), taught), remarks)


@router.put("/{deck_id}/card")
def describe(table: Table, deck_id: str, name: str, card: CardDetails) -> Json:
    """Set a card's name, copies, icon or action."""
    return _listing(edited(table.shelf.get(deck_id), lambda deck: with_facts(deck, name, card.facts())))


@router.delete("/{deck_id}/card")
def drop(table: Table, deck_id: str, name: str) -> Json:
    """Take a card or symbol off the deck's list. Its picture stays in the folder."""
    return _listing(edited(table.shelf.get(deck_id), lambda deck: with_facts(deck, name, None)))


@router.get("/{deck_id}/picture.jpg", response_class=Jpeg)
def picture(table: Table, deck_id: str, name: str) -> Jpeg:
    """The picture of a card or symbol."""
    deck = table.shelf.get(deck_id)
    symbols = {symbol.name: drawing for symbol, drawing in deck.symbols.items()}
    drawing = (symbols | {card.name: drawing for card, drawing in deck.cards.items()}).get(name)
    if drawing is None:
        raise HTTPException(404, f"The deck has nothing called {name!r}.")
    return jpeg(within(drawing(), THUMBNAIL_PX))


@router.get("/{deck_id}/print.pdf", response_class=Response)
def print_(table: Table, deck_id: str, paper: Paper = "a4") -> Response:
    """The deck as a print-and-play PDF."""
    deck = table.shelf.get(deck_id)
    return download(printed(deck, paper), f"{deck.name}.pdf")
