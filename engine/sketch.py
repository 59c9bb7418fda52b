"""A small picture of a game's table, as data, from which a screen can draw a tile for any game."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Look: TypeAlias = Literal["round", "oblong", "back", "totem"]  # a face of either shape, an oblong back, a thing to grab


@dataclass(frozen=True)
class Heap:
    """A card, a pile or the totem. A card is about a quarter as wide as the picture, which is square."""

    x: float  # shares of the picture's side, to its middle
    y: float
    look: Look = "round"
    cards: int = 1  # to draw, from 1 to 3
    seat: int | None = None  # whose it is, counting from 0


@dataclass(frozen=True)
class Sketch:
    piles: tuple[Heap, ...]
    arrows: tuple[tuple[int, int], ...]  # a typical move, from one of the piles to another by their indices
