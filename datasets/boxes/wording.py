"""From what is printed on a box's cards, and what people call them, to their names and effects."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count

from cardref.datasets.boxes.designs import Design
from cardref.engine.facts import Effect

MOST_NAME = 90  # letters; a deck takes 100, and a number may be added
MOST_NAMESAKES = 4  # cards with one title. If more have it, it is the game's own title and no card's.
_EFFECT_WORDS = {
    Effect.BAR_NEXT_RACE: r"sits? .*out|(cannot|can't|may not) (grab|race)",
    Effect.SKIP: r"skip|(miss|lose)\w* ?(a|their|your|one) ?turn",
    Effect.REVERSE: r"revers|turns? .*way|other ?way|direction",
    Effect.SWAP_DECKS: r"(swap|trade|exchange|switch).*deck",
    Effect.ALL_FLIP: r"(every|all ).*flip",
    Effect.RACE: r"(every|all ).*(race|grab)",
}


def effect_of(action: str) -> Effect | None:
    return next((effect for effect, pattern in _EFFECT_WORDS.items() if re.search(pattern, action.casefold())), None)


def unique_names(
    wanted: Mapping[Design, str | None], nouns: Mapping[Design, str], others: Iterable[str]
) -> dict[Design, str]:
    """Names that people gave come first, then printed titles, then numbered nouns, which `Names` translates.

    `others` are the names of the deck's other cards.
    """
    namesakes = Counter(wanted.values())
    taken = {name.casefold() for name in others}
    names: dict[Design, str] = {}
    for design in sorted(wanted, key=lambda design: (not design.said.name, not wanted[design])):
        name = wanted[design]
        if name and not design.said.name:
            name = name[:MOST_NAME] if namesakes[name] <= MOST_NAMESAKES else None
        if not name:
            name = _numbered(nouns[design], 1, taken)
        elif name.casefold() in taken:
            name = _numbered(name[:MOST_NAME], 2, taken)
        names[design] = name
        taken.add(name.casefold())
    return names


def _numbered(stem: str, first: int, taken: set[str]) -> str:
    numbered = (f"{stem} {number}" for number in count(first))
    return next(name for name in numbered if name.casefold() not in taken)
