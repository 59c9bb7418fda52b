"""How cards and symbols are spoken of. Names that cardref gave are translated; those that users typed are not."""

import re
from collections.abc import Mapping
from typing import Self

from cardref.engine.builtin_names import ACTIONS, EMOJI_PARTY, EMOJINKS, KILL_THEM_ALL
from cardref.engine.facts import DeckFacts
from cardref.engine.words import Words, verbatim, words

FEWEST_SYMBOLS = 15  # those of two cards; a few names such as "star" and "key" may be anyone's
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

    def in_a_sentence(self, card: str) -> Words:
        """Such as "the angry face", where a label has just "angry"."""
        if card in self._translated:
            return words("names.in-a-sentence", id=card.replace(" ", "-"), name=self._translated[card])
        return self.shown(card)

    def __deepcopy__(self, _: object) -> Self:
        return self  # it never changes


def _built_in(deck: DeckFacts) -> Mapping[str, Words]:
    """A game's log does not say where its deck came from, so a built-in one is known by its names.

    It may have been shortened, or copied and then changed, so it is enough that most of them are cardref's.
    """
    symbols = [symbol for symbol in deck.symbols if symbol.name in EMOJINKS]
    if len(symbols) >= FEWEST_SYMBOLS and len(symbols) > len(deck.symbols) / 2:
        return EMOJINKS
    for names in (EMOJI_PARTY, KILL_THEM_ALL):
        cards = [card for card in deck.cards if card.described and card.name in names]
        if len(cards) > len(deck.cards) / 2:
            return names | ACTIONS
    return {}
