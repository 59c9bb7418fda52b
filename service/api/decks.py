"""Teaching decks by showing their cards to the camera, and editing what is known of each."""

import threading
from dataclasses import asdict, replace
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel

from cardref.datasets.deck import CardDetails, Count, Deck, DeckGame, Name, save_deck
from cardref.datasets.teaching import TAUGHT_PX, catalogue_of, with_cards, with_facts
from cardref.engine.errors import InputError, RefusedError
from cardref.service.api.parts import Jpeg, Json, Table, download, jpeg
from cardref.service.printing import printed
from cardref.service.referee import card_finder
from cardref.vision.detector import resized

router = APIRouter(prefix="/decks")
_editing = threading.Lock()  # each edit reads a deck and writes it back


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


def _folder(deck: Deck) -> Path:
    if deck.folder is None:
        raise RefusedError("A built-in deck cannot be changed.")
    return deck.folder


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
    with _editing:
        deck = table.shelf.blank(new.name, new.game)
        return _listing(save_deck(deck, _folder(deck)))


@router.get("/{deck_id}")
def show(table: Table, deck_id: str) -> Json:
    return _listing(table.shelf.get(deck_id))


@router.put("/{deck_id}/size")
def resize(table: Table, deck_id: str, new: Size) -> Json:
    """Set how many cards are in play."""
    with _editing:
        deck = table.shelf.get(deck_id)
        return _listing(save_deck(replace(deck, size=new.size), _folder(deck)))


@router.post("/{deck_id}/look")
def look(table: Table, deck_id: str) -> Json:
    """Add every new face-up card that the camera sees now."""
    if table.frame is None:
        raise RefusedError("The camera has sent no picture yet.")
    found = card_finder().on_table(table.frame.picture)
    seen = [card for card in found if card.face_up and card.sure and card.whole]
    with _editing:
        deck = table.shelf.get(deck_id)
        catalogue = catalogue_of(replace(deck, symbols={}, partial=True))
        known = set(catalogue.pictures)
        names = [catalogue.recognise(card, TAUGHT_PX).name for card in seen]
        new = {name: picture for name, picture in catalogue.pictures.items() if name not in known}
        remarks = [
            f"{len(new)} new of the {len(seen)} in view."
            if seen
            else "No card is in view. Lay some face up, apart from each other."
        ]
        remarks += [f"Already in the deck: {', '.join(old)}."] if (old := sorted(known.intersection(names))) else []
        return _listing(save_deck(with_cards(deck, new), _folder(deck)), remarks + catalogue.too_alike(new))


@router.put("/{deck_id}/card")
def describe(table: Table, deck_id: str, name: str, card: CardDetails) -> Json:
    """Set a card's name, copies, icon or action."""
    with _editing:
        deck = table.shelf.get(deck_id)
        return _listing(save_deck(with_facts(deck, name, card.facts()), _folder(deck)))


@router.delete("/{deck_id}/card")
def drop(table: Table, deck_id: str, name: str) -> Json:
    """Take a card or symbol off the deck's list. Its picture stays in the folder."""
    with _editing:
        deck = table.shelf.get(deck_id)
        return _listing(save_deck(with_facts(deck, name, None), _folder(deck)))


@router.get("/{deck_id}/picture.jpg", response_class=Jpeg)
def picture(table: Table, deck_id: str, name: str) -> Jpeg:
    """The picture of a card or symbol."""
    deck = table.shelf.get(deck_id)
    symbols = {symbol.name: drawing for symbol, drawing in deck.symbols.items()}
    drawing = (symbols | {card.name: drawing for card, drawing in deck.cards.items()}).get(name)
    if drawing is None:
        raise HTTPException(404, f"The deck has nothing called {name!r}.")
    drawn = drawing()
    return jpeg(resized(drawn, min(240 / max(drawn.shape), 1)))


@router.get("/{deck_id}/print.pdf", response_class=Response)
def print_(table: Table, deck_id: str, paper: Literal["a4", "letter"] = "a4") -> Response:
    """The deck as a print-and-play PDF."""
    deck = table.shelf.get(deck_id)
    return download(printed(deck, paper), f"{deck.name}.pdf")
