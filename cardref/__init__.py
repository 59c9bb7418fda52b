"""A webcam referee for physical card games."""

from cardref.engine.errors import InputError
from cardref.engine.events import Player
from cardref.library import match, open_deck, read, referee

__all__ = ["InputError", "Player", "match", "open_deck", "read", "referee"]
