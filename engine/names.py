"""How cards and symbols are spoken of. Names that cardref gave are translated; those that users typed are not."""

import re
from collections.abc import Mapping
from typing import Self

from cardref.engine.builtin_names import ACTIONS, EMOJI_PARTY, EMOJINKS, KILL_THEM_ALL
from cardref.engine.facts import DeckFacts
from cardref.engine.words import Words, verbatim, words

SYMBOLS_A_SIDE = 57  # a game of Emojinks may know of only one side of the cards
_NUMBERED = re.compile(r"(card|symbol|smiley|action|weapon|emoji) (\d+)")  # learnt with no name given


class Names:
    def __init__(self, deck: DeckFacts) -> None:
        self._translated = _built_in(deck)

    def shown(self, name: str) -> Words:
        """For a card's or a symbol's name, or a card's action."""
        if name in self._translated:
            return self._translated[name]
        if numbered := _NUMBERED.fullmatch(name):
            return words("names.numbered", noun=numbered[1], number=numbered[2])
        return verbatim(name)

    def __deepcopy__(self, _: object) -> Self:
        return self  # it never changes


def _built_in(deck: DeckFacts) -> Mapping[str, Words]:
    """A game's log does not say where its deck came from, so a built-in one is known by its whole list of names."""
    symbols, cards = {symbol.name for symbol in deck.symbols}, {card.name for card in deck.cards}
    if len(symbols) >= SYMBOLS_A_SIDE and symbols <= EMOJINKS.keys():
        return EMOJINKS
    return next((names | ACTIONS for names in (EMOJI_PARTY, KILL_THEM_ALL) if cards == names.keys()), {})
