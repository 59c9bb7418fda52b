"""The real server in the test's own process, so that a test can change the table and enter any event."""

import threading
import time
from contextlib import contextmanager
from itertools import count

import numpy as np
import uvicorn

from cardref.datasets import surfaces
from cardref.engine.words import verbatim
from cardref.service.api.app import create_app
from cardref.service.cameras.feed import Feed
from cardref.service.network.door import Door
from cardref.service.network.link_token import Token
from cardref.service.network.server import listen
from cardref.service.shelf import Shelf
from cardref.service.store import Store
from cardref.service.table.live import LiveTable
from cardref.vision.capture.cameras import Source
from cardref.vision.capture.sources import Frame
from tests.running import Server, until
from tests.staged import dealt_pair

FPS = 4


class StillCamera(Source):
    name, label = "still", verbatim("still")

    def __init__(self):
        self.dealt = dealt_pair()
        self.bare = surfaces.wood(np.random.default_rng(0), *self.dealt.shape[1::-1])
        self.picture = self.bare

    def frames(self):
        for number in count():
            time.sleep(1 / FPS)
            yield Frame(number / FPS, self.picture)


class Hosted(Server):
    def __init__(self, live, camera, link):
        super().__init__(None, link)
        self.live, self._camera = live, camera

    def enter(self, *events):
        for event in events:
            self.live.ask(lambda table, event=event: table.enter(event))
            self._await_frame()

    def clear_table(self):
        self.show(self._camera.bare)

    def show(self, picture):
        self._camera.picture = picture
        until(lambda: self.live.view and np.array_equal(self.live.view.frame.picture, picture))

    def deal(self):
        """Lays two Emojinks cards down, and returns their round and the spots on the first: the right one first."""
        self._camera.picture = self._camera.dealt
        round = until(lambda: self.game()["panel"]["round"])
        right = self.api.get(f"rounds/{round['id']}/answer").json()["spots"][0]
        return round["id"], sorted(round["spots"][0], key=lambda spot: np.hypot(*np.subtract(spot, right)[:2]))

    def _await_frame(self):
        """So that the next event has a later time."""
        view = self.live.view
        until(lambda: self.live.view is not view)


@contextmanager
def hosted(folder):
    camera, port = StillCamera(), listen("127.0.0.1", 0)
    with LiveTable(Feed(camera), Shelf(folder), Store(folder)) as live:
        door = Door(Token(live.store), *port.getsockname())
        running = uvicorn.Server(uvicorn.Config(create_app(live, door), log_level="error", timeout_graceful_shutdown=2))
        thread = threading.Thread(target=running.run, args=([port],))
        thread.start()
        try:
            server = Hosted(live, camera, door.local_link())
            with server.api:
                server.clear_table()
                yield server
        finally:
            live.close()
            running.should_exit = True
            thread.join()
