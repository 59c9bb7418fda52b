"""What is loaded once, for all the processes of `tests/forked.py`."""

import gc

import pytest  # noqa: F401 (each of them imports the program that started it)

import cardref.service.network.server  # noqa: F401
import tests.forked  # noqa: F401
from cardref.service.games import BUILT_IN_DECKS
from cardref.service.referee import models

models()
for symbol in BUILT_IN_DECKS["emojinks"]().symbols.values():
    symbol()  # whose drawing is kept
gc.freeze()  # or collecting garbage would have each process copy all this memory
