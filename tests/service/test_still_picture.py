"""A screen that shows the camera is sent little while nothing moves."""

import time
from itertools import count
from types import SimpleNamespace

import anyio
import cv2
import numpy as np
from anyio.from_thread import start_blocking_portal

from cardref.service.api import watching
from cardref.service.cameras.feed import Feed
from cardref.service.shelf import Shelf
from cardref.service.store import Store
from cardref.service.table.live import LiveTable
from cardref.vision.capture.cameras import Phone
from cardref.vision.capture.sources import Frame

BARE = np.full((180, 320, 3), 120, np.uint8)
TOUCHED = cv2.rectangle(BARE.copy(), (100, 0), (160, 90), (60, 90, 200), cv2.FILLED)


def test_a_still_picture_is_held_back_until_something_moves_or_a_second_is_up(tmp_path, monkeypatch):
    live, numbers = LiveTable(Feed(Phone()), Shelf(tmp_path), Store(None)), count()

    def see(picture):
        live.ask(lambda table: table.see(Frame(next(numbers) / 10, picture)))

    def fetched(wait, coming):
        """How many frames went by meanwhile, and the picture."""
        seen, sleep = [], anyio.sleep

        async def next_frame(seconds):
            seen.append(next(coming, BARE))
            see(seen[-1])
            await sleep(seconds)

        monkeypatch.setattr(watching, "asyncio", SimpleNamespace(sleep=next_frame))
        with start_blocking_portal() as portal:  # on another thread, since Playwright may have a loop in this one
            jpeg = portal.call(watching.frame, live, wait).body
        return len(seen), cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)

    for _ in range(10):
        see(BARE)
    assert fetched(False, iter([]))[0] == 0
    began = time.monotonic()
    fetched(True, iter([]))
    assert time.monotonic() >= began + watching.MOST_WAIT_S
    waited, picture = fetched(True, iter([BARE, TOUCHED]))
    assert waited == 2
    assert cv2.absdiff(picture, TOUCHED).mean() < 2
    assert fetched(True, iter([]))[0] == 0
