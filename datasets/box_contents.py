"""What each game's box holds. Teaching, printing and practice go by this, and never by the game's name."""

from dataclasses import dataclass
from typing import Literal

from cardref.engine.words import Words, words

DeckGame = Literal["emojinks", "emoji-party", "kill-them-all"]


@dataclass(frozen=True)
class Contents:
    title: Words
    symbols: bool = False  # every card differs, and any two share one
    smileys: bool = False  # with their rewards, and action cards, a totem and a booby prize
    weapons: bool = False  # and the Emojis that list them


CONTENTS: dict[str | None, Contents] = {
    "emojinks": Contents(words("deck.emojinks"), symbols=True),
    "emoji-party": Contents(words("party.title"), smileys=True),
    "kill-them-all": Contents(words("kill.title"), weapons=True),
    None: Contents(words("shelf.any-game")),  # a plain set of named cards
}
