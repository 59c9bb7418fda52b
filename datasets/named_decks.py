"""The deck that a name or a path stands for."""

from collections.abc import Callable
from pathlib import Path

from cardref.datasets.builtin import emojinks, kill_them_all, party
from cardref.datasets.deck import DECK_FILE, Deck, load_deck
from cardref.datasets.deck_zip import opened_for_now
from cardref.engine.errors import InputError
from cardref.engine.words import series, words

BUILT_IN_DECKS: dict[str, Callable[[], Deck]] = {
    "emojinks": emojinks.deck,
    "emoji-party": party.deck,
    "kill-them-all": kill_them_all.deck,
}


def find_deck(name: str | Path) -> Deck:
    """A built-in deck by name, a deck folder or its list, or a zip of one."""
    if name in BUILT_IN_DECKS:
        return BUILT_IN_DECKS[str(name)]()
    if Path(name).name == DECK_FILE:
        return load_deck(Path(name).parent)
    if Path(name).is_file():
        return opened_for_now(Path(name))
    if not Path(name).is_dir():
        raise InputError(words("deck.no-such-deck", name=repr(str(name)), known=series(BUILT_IN_DECKS)))
    return load_deck(Path(name))
