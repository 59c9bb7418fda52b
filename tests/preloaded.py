"""What is loaded once, for all the processes of `tests/forked.py`."""

import gc

import cv2
import pytest  # noqa: F401 (each of them imports the program that started it)

import cardref.service.network.server  # noqa: F401
import tests.forked  # noqa: F401
from cardref.datasets.named_decks import BUILT_IN_DECKS
from cardref.datasets.teaching import catalogue_of
from cardref.service.referee import models

cv2.setNumThreads(1)  # a fork copies no thread but its own, and would wait for OpenCV's others for ever
models()
for deck in BUILT_IN_DECKS.values():
    catalogue_of(deck())  # which leaves its artwork drawn
gc.freeze()  # or collecting garbage would have each process copy all this memory
