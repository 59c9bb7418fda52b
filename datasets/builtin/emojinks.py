"""The built-in Emojinks deck: 57 round cards, each side with eight symbols."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from cardref.datasets.box_contents import CONTENTS
from cardref.datasets.builtin.drawings import CREDIT, PAPER, drawing, on_white
from cardref.datasets.cardstock import blank_card, card_shape, scatter
from cardref.datasets.deck import Deck
from cardref.datasets.sprites import Colour, Sprite
from cardref.engine.facts import Special, SymbolFacts
from cardref.engine.words import words
from cardref.vision.geometry import Points

ORDER = 7  # of the projective plane whose lines are the cards
ROUND_MM, PRINTED_PX = 80, 640
SIZES = (0.29, 0.27, 0.25, 0.24, 0.23, 0.22, 0.21, 0.2)  # of a card's symbols, as shares of its width

SPECIALS = {
    "victory-hand": SymbolFacts("two fingers", Special.FINGERS, 2),
    "three-fingers": SymbolFacts("three fingers", Special.FINGERS, 3),
    "four-fingers": SymbolFacts("four fingers", Special.FINGERS, 4),
    "hand-with-fingers-splayed": SymbolFacts("five fingers", Special.FINGERS, 5),
    "winking-face-with-tongue": SymbolFacts("winking tongue", Special.TONGUE, 10),
    "boy-holding-1": SymbolFacts("boy with one card", Special.HOLDER, 1),
    "boy-holding-2": SymbolFacts("boy with two cards", Special.HOLDER, 2),
    "boy-holding-3": SymbolFacts("boy with three cards", Special.HOLDER, 3),
}
_THINGS = """
    red-apple banana grapes watermelon carrot pizza soft-ice-cream doughnut cactus four-leaf-clover sunflower
    mushroom maple-leaf rainbow fire droplet high-voltage crescent-moon star snowman soccer-ball guitar rocket
    automobile anchor key light-bulb scissors crown wrapped-gift balloon bomb red-heart gem-stone alarm-clock
    umbrella turtle octopus butterfly lady-beetle penguin frog pig-face spouting-whale cookie robot pile-of-poo
    smiling-face-with-sunglasses smiling-face-with-heart-eyes
""".split()
_FACES = """
    grinning-face beaming-face-with-smiling-eyes face-with-tears-of-joy winking-face smiling-face-with-halo
    face-blowing-a-kiss thinking-face zipper-mouth-face neutral-face face-with-rolling-eyes sleeping-face
    face-with-medical-mask nauseated-face cowboy-hat-face partying-face nerd-face face-with-open-mouth flushed-face
    loudly-crying-face face-screaming-in-fear angry-face enraged-face smiling-face-with-horns clown-face star-struck
    money-mouth-face
""".split()


@dataclass(frozen=True)
class Side:
    border: Colour
    symbols: tuple[str, ...]  # the names of 57 drawings


PLAIN = (*_THINGS, *_FACES)  # every symbol that is not special
PURPLE = Side((170, 50, 125), (*SPECIALS, *_THINGS))
YELLOW = Side((20, 195, 250), (*SPECIALS, *_FACES, *_THINGS[-23:]))


def facts(symbol: str) -> SymbolFacts:
    return SPECIALS.get(symbol) or SymbolFacts(symbol.replace("-", " "))


def grid_lines(side: int) -> list[list[int]]:
    """The cells on each line through a square grid that wraps round, with parallel lines together."""
    steps = range(side)
    sloped = [[side * x + (slope * x + y) % side for x in steps] for slope in steps for y in steps]
    upright = [[side * x + y for y in steps] for x in steps]
    return sloped + upright


def plane(order: int = ORDER) -> list[list[int]]:
    """The symbol numbers on each card, such that any two cards share exactly one.

    Lines that cross share a cell. Parallel ones share a further symbol, and the last card has all of those.
    """
    further = list(range(order**2, order**2 + order + 1))
    cards = [[*line, further[number // order]] for number, line in enumerate(grid_lines(order))]
    return [*cards, further]


def card(
    side: Side, number: int, size: int, art: Callable[[str], Sprite] = drawing, order: int = ORDER
) -> tuple[Sprite, dict[str, Points]]:
    """One face of a card, and the outline of each symbol on it."""
    rng = np.random.default_rng([number, *map(int, side.border)])
    symbols = [side.symbols[index] for index in rng.permutation(plane(order)[number])]
    face = blank_card(size, size, size / 2, PAPER, side.border, size * 0.03)
    room = card_shape(size, size, size / 2, size * 0.065)
    sizes = [size * share for share in SIZES[: len(symbols)]]
    outlines = scatter(face, room, [art(symbol) for symbol in symbols], sizes, rng, gap=2)
    return face, dict(zip(symbols, outlines, strict=True))


def deck() -> Deck:
    symbols = {facts(symbol): on_white(drawing, symbol) for symbol in dict.fromkeys(PURPLE.symbols + YELLOW.symbols)}
    numbers = range(len(plane()))
    sides = [(on_white(_face, PURPLE, number), on_white(_face, YELLOW, number)) for number in numbers]
    title = words("deck.built-in", game=CONTENTS["emojinks"].title)
    return Deck(
        str(title),
        "emojinks",
        len(numbers),
        symbols,
        millimetres=ROUND_MM,
        credit=CREDIT,
        two_sided=sides,
        translated_name=title,
    )


def _face(side: Side, number: int) -> Sprite:
    return card(side, number, PRINTED_PX)[0]


def side_for(seed: int) -> Side:
    return YELLOW if seed % 2 else PURPLE


def one_side(side: Side, size: int, art: Callable[[str], Sprite]) -> Deck:
    """A short deck, as a simulated game plays with it."""
    return replace(deck(), size=size, symbols={facts(symbol): on_white(art, symbol) for symbol in side.symbols})
