"""A live table in the test's own process, for what a server in another would hide."""

import time
from itertools import count

import numpy as np

from cardref import Player
from cardref.engine.words import verbatim
from cardref.service.cameras.feed import Feed
from cardref.service.games import new_game
from cardref.service.shelf import Shelf
from cardref.service.store import Store
from cardref.service.table.live import LiveTable
from cardref.vision.capture.cameras import Source
from cardref.vision.capture.sources import Frame

TWO = [Player("Zoë", 6), Player("민준", 12)]


class BareTable(Source):
    name, label = "bare", verbatim("bare")

    def frames(self):
        picture = np.full((180, 320, 3), 120, np.uint8)
        for number in count():
            time.sleep(0.1)
            yield Frame(number / 10, picture)


def idle_table(folder):
    return LiveTable(Feed(BareTable()), Shelf(folder), Store(folder))


def start(live, cards=5000):
    live.start(*new_game("emojinks-two", TWO, None, cards, None))
    return live


def live_table(folder):
    return start(idle_table(folder))


def enter(live, event):
    return live.ask(lambda table: table.enter(event))
