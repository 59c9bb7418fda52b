"""One long game through the real server, with twelve screens of which one never reads: memory, and verdicts' delays.

A rendered minute of Emoji Party is played over and over. A delay runs from the frame that brought a verdict being
handed to the referee, to a screen in another process having it.
"""

import json
import signal
import socket
import tempfile
import threading
import time
from collections.abc import Iterator
from itertools import count
from multiprocessing import Queue, get_context
from pathlib import Path

import click
import cv2
import httpx
import numpy as np
import psutil

from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.game import Plan
from cardref.service.cameras.feed import Feed
from cardref.service.games import GAMES, new_game
from cardref.service.network import server
from cardref.service.network.link_token import Token
from cardref.service.shelf import Shelf
from cardref.service.store import Store
from cardref.service.table.live import LiveTable
from cardref.vision.capture.cameras import Phone
from cardref.vision.capture.sources import Frame, at_own_speed, encoded

READERS, PARTS = 11, 6


def screens(port: int, token: str, heard: Queue) -> None:
    def follow() -> None:
        url = f"http://127.0.0.1:{port}/api/events?token={token}"
        with httpx.stream("GET", url, timeout=None, trust_env=False) as response:
            kind = ""
            for line in response.iter_lines():
                if kind == "event: verdict":
                    heard.put((json.loads(line.removeprefix("data: "))["id"], time.monotonic()))
                kind = line

    with socket.create_connection(("127.0.0.1", port)) as deaf:
        deaf.sendall(f"GET /api/events?token={token} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        for _ in range(READERS):
            threading.Thread(target=follow, daemon=True).start()
        threading.Event().wait()


class Direct(Feed):
    """Hands over frames with no thread between, so that it is known which one brought a verdict."""

    def __init__(self, frames: Iterator[Frame]) -> None:
        super().__init__(Phone())
        self._frames = frames

    def __iter__(self) -> Iterator[Frame]:
        return self._frames


class Soak:
    def __init__(self, film: list[bytes], fps: int, minutes: float, live: bool, folder: Path, port: int) -> None:
        self._film, self._fps, self._frames, self._port = film, fps, round(60 * minutes * fps), port
        self.table = LiveTable(Direct(self._watched(live)), Shelf(folder), Store(folder))
        self._spawn = get_context("spawn")
        self._heard = self._spawn.Queue()

    def _played(self) -> Iterator[Frame]:
        for number in count():
            yield Frame(
                number / self._fps, cv2.imdecode(np.frombuffer(self._film[number % len(self._film)], np.uint8), 1)
            )

    def _watched(self, live: bool) -> Iterator[Frame]:
        table, handed = self.table, dict[str, float]()
        arguments = self._port, Token(table.store).text, self._heard
        (others := self._spawn.Process(target=screens, args=arguments, daemon=True)).start()
        while len(table.listeners) <= READERS:
            time.sleep(0.1)
        print("| Minutes of play | Verdicts | MB | Delay, ms: median | 95th percentile | CPU, ms a frame |")
        print("|---" * 6 + "|")
        spent = time.process_time()
        for number, frame in enumerate(at_own_speed(self._played()) if live else self._played(), 1):
            before, now = table.snapshot, time.monotonic()
            yield frame
            if table.snapshot is not before:
                verdicts = table.snapshot.verdicts.items()
                handed |= {key: now for key, one in verdicts if before.verdicts.get(key) != one}
            if number % (self._frames // PARTS) == 0:
                cpu_ms, spent = 1000 * (time.process_time() - spent) / (self._frames // PARTS), time.process_time()
                self._report(frame.t, handed, cpu_ms)
            if number >= self._frames:
                others.terminate()
                signal.raise_signal(signal.SIGINT)
                return

    def _report(self, t: float, handed: dict[str, float], cpu_ms: float) -> None:
        heard = [self._heard.get() for _ in range(self._heard.qsize())]
        delays = [1000 * (when - handed[key]) for key, when in heard if when > handed.get(key, np.inf)]
        cells = [t / 60, len(self.table.snapshot.verdicts), psutil.Process().memory_info().rss / 1e6]
        cells += np.percentile(delays or [np.nan], (50, 95)).tolist()
        print(f"| {' | '.join(f'{cell:.0f}' for cell in cells)} | {cpu_ms:.1f} |", flush=True)


@click.command(help=__doc__)
@click.option("--minutes", default=120.0, show_default=True)
@click.option("--height", default=720, show_default=True)
@click.option("--fps", default=15, show_default=True)
@click.option("--live", is_flag=True, help="At the camera's own speed, and not as fast as it goes.")
@click.option("--seed", default=1000)
def main(minutes: float, height: int, fps: int, live: bool, seed: int) -> None:
    cv2.setNumThreads(1)
    plan = Plan(seed, cards=60, rig=Rig(height, fps), pause_s=1, seconds=55)
    simulation = GAMES["emoji-party"].simulate(plan)
    film = [encoded(frame.picture, quality=80) for frame in simulation.frames]
    with tempfile.TemporaryDirectory() as folder:
        port = server.listen("127.0.0.1", 0)
        soak = Soak(film, fps, minutes, live, Path(folder), port.getsockname()[1])
        soak.table.start(*new_game("emoji-party", plan.players, simulation.deck, 10_000, {}))
        server.serve(soak.table, port, Path(folder), show=False, new_link=False, plain_http=False)


if __name__ == "__main__":
    main()
