"""A webcam referee for physical card games."""

import os

# OpenCV reads this as it loads. Without it, Windows takes seconds over each setting of a camera.
os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
# NumPy reads this as it loads. On matrices this small its threads only wait for one another, and on a busy computer
# that makes naming a card several times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from cardref.engine.errors import InputError
from cardref.engine.events import Player
from cardref.library import learn, match, open_deck, read, referee, watch

__all__ = ["InputError", "Player", "learn", "match", "open_deck", "read", "referee", "watch"]
