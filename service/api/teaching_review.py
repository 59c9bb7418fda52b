"""Reviewing the box that is being taught: putting its cards, icons and symbols right."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field, StringConstraints

from cardref.datasets.boxes.designs import Design, LeafletName, Role
from cardref.datasets.boxes.icons import Meaning
from cardref.datasets.deck_format import Count, Name
from cardref.engine.errors import InputError
from cardref.engine.facts import Effect, Special
from cardref.engine.words import words
from cardref.service.api.teaching import open_box, with_id
from cardref.service.teaching import Review, Teaching

router = APIRouter(prefix="/teaching")


class IconMeaning(BaseModel):
    meaning: Meaning


class CardChanges(BaseModel):
    """Only what is given changes."""

    role: Role | None = None
    name: Name | None = None
    copies: Count | None = None
    action: Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)] | None = None
    effect: Effect | Literal["none"] | None = None
    weapons: list[int] | None = None
    leaflet: LeafletName | Literal["none"] | None = None
    turn: int = Field(0, ge=-3, le=3)  # right angles, clockwise
    checked: bool | None = None


class SameAs(BaseModel):
    card: int


class Differing(BaseModel):
    copies: set[int]


class Marking(BaseModel):
    special: Special | None
    count: int = Field(1, ge=1, le=10)


@router.get("/{number}/review")
def review(number: int) -> Review:
    """The deck as it would be saved, with what is in doubt. After a new spread this takes some seconds."""
    with open_box(number) as teaching:
        return teaching.review()


@router.put("/{number}/icons/{icon}")
def explain(number: int, icon: int, said: IconMeaning) -> Review:
    """Say what a corner icon means, for every card that shows it."""
    with open_box(number) as teaching:
        with_id(teaching.study.icons.all, icon).meaning = said.meaning
        return teaching.review()


@router.delete("/{number}/leaflet/{name}")
def go_without(number: int, name: LeafletName) -> Review:
    """Say that none of the box's action cards is this one of the leaflet's."""
    with open_box(number) as teaching:
        teaching.go_without(name)
        return teaching.review()


def _change(teaching: Teaching, design: Design, changes: CardChanges) -> None:
    teaching.study.catch_up()
    others = [other.said for other in teaching.box.designs if other is not design]
    if changes.name and changes.name.casefold() in [other.name.casefold() for other in others if other.name]:
        raise InputError(words("deck.name-is-taken", name=repr(changes.name)))
    for other in others:  # a box has one back, and one of each of the leaflet's cards
        if changes.role == other.role == "back":
            other.role = "nothing"
        if changes.leaflet == other.leaflet:
            other.leaflet = None
    design.said = replace(design.said, **changes.model_dump(exclude={"copies", "turn"}, exclude_none=True))
    if changes.leaflet == "none":
        design.said.leaflet = None
    if changes.copies:
        teaching.box.set_copies(design, changes.copies)
    if changes.turn:
        design.said.quarters = (teaching.study.quarters(design) - changes.turn) % 4


@router.patch("/{number}/cards/{card}")
def describe(number: int, card: int, changes: CardChanges) -> Review:
    """Put a card right. `checked` says that it is right in spite of its `doubt`."""
    with open_box(number) as teaching:
        _change(teaching, with_id(teaching.box.designs, card), changes)
        return teaching.review()


@router.get("/{number}/cards/{card}/copies")
def copies(number: int, card: int) -> list[str]:
    """Every picture that was grouped as this card, as data URLs."""
    with open_box(number) as teaching:
        return teaching.copies(with_id(teaching.box.designs, card))


@router.post("/{number}/cards/{card}/merge")
def merge(number: int, card: int, same: SameAs) -> Review:
    """Say that it is a copy of another card."""
    with open_box(number) as teaching:
        teaching.box.merge(with_id(teaching.box.designs, card), with_id(teaching.box.designs, same.card))
        return teaching.review()


@router.post("/{number}/cards/{card}/split")
def split(number: int, card: int, differing: Differing) -> Review:
    """Say which of its `copies`, by index, are another card."""
    with open_box(number) as teaching:
        teaching.box.split(with_id(teaching.box.designs, card), differing.copies)
        return teaching.review()


@router.put("/{number}/symbols/{symbol}")
def mark(number: int, symbol: int, marking: Marking) -> Review:
    """Say which of Emojinks' specials a symbol is, if any."""
    with open_box(number) as teaching:
        seen = with_id(teaching.sheet.symbols(), symbol)
        seen.special, seen.count = marking.special, marking.count
        return teaching.review()
