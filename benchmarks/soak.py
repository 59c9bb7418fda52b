"""One long game through the real server, with twelve screens of which one never reads: memory, and verdicts' delays.

The game has six parts. In each, a rendered half minute of Emoji Party is decoded from a file and refereed at the
camera's own speed. The time between the parts is skipped: the events that the film last brought are logged again and
again, and are folded, stored and sent to the screens, half a minute's at a time. So the log, the store and the screens'
work grow as in the whole game, but what grows with each frame grows only during the film. To skip nothing, give
`--filmed` the same as `--minutes`.

A delay runs from the frame that brought a verdict being handed to the referee, to a screen in another process having
it. Where the film starts again, every card changes at once, as if the camera had been turned to another table. No
game does that, so the verdicts of that first second have a column of their own.
"""

import json
import signal
import socket
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count, islice
from multiprocessing import Queue, get_context
from pathlib import Path
from queue import Empty

import click
import cv2
import httpx
import numpy as np
import psutil

from cardref.datasets.named_decks import find_deck
from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.game import Plan
from cardref.engine.events import Event, Interrupted, Unexplained
from cardref.service.cameras.feed import Feed
from cardref.service.games import GAMES, new_game
from cardref.service.network import server
from cardref.service.network.link_token import Token
from cardref.service.shelf import Shelf
from cardref.service.store import Store
from cardref.service.table.live import LiveTable
from cardref.service.table.table import Table
from cardref.vision.capture.cameras import Phone
from cardref.vision.capture.sources import Frame, Recording, at_own_speed
from cardref.vision.capture.videos import write_film

GAME = "emoji-party"
READERS, PARTS = 11, 6
FILM_S, SEAM_S = 30, 1.0
SILENCE_S = 1.0  # after which the screens have surely caught up
SPAWN = get_context("spawn")


def render(plan: Plan, film: Path) -> None:
    frames = GAMES[GAME].simulate(plan).frames
    write_film(islice(frames, round(FILM_S * plan.rig.fps)), plan.rig.fps, film)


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


@dataclass(frozen=True)
class Decided:
    handed: float  # when its frame was handed to the referee
    published: float
    is_at_seam: bool


@dataclass
class Figures:
    """Of one part, or of all. Times are in milliseconds."""

    delays: list[float] = field(default_factory=list)
    sending: list[float] = field(default_factory=list)  # the rest of each delay, after its frame's work
    at_seams: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)  # a frame, for each showing of the film

    def cells(self) -> list[str]:
        median, late = np.percentile(self.delays or [np.nan], (50, 95))
        sending, at_seams = np.percentile(self.sending or [np.nan], 95), max(self.at_seams, default=np.nan)
        return [*(f"{ms:.0f}" for ms in (median, late, sending, at_seams)), f"{np.mean(self.cpu):.1f}"]


class Soak:
    def __init__(self, film: Path, minutes: float, filmed: float, folder: Path, port: int) -> None:
        self._film, self._port = film, port
        self._showings = max(round(60 * filmed / FILM_S / PARTS), 1)  # of the film, in each part
        self._skips = max(round((60 * minutes / FILM_S - PARTS * self._showings) / (PARTS - 1)), 0)  # between two
        self.table = LiveTable(Direct(self._frames()), Shelf(folder), Store(folder))
        self._heard = SPAWN.Queue()
        self._t = 0.0  # at which the next showing starts

    def _frames(self) -> Iterator[Frame]:
        arguments = self._port, Token(self.table.store).text, self._heard
        (others := SPAWN.Process(target=screens, args=arguments, daemon=True)).start()
        while len(self.table.listeners) <= READERS:
            time.sleep(0.1)
        print(
            "| Minutes of play | Verdicts | MB | Delay, ms: median | 95th percentile | Of which sending "
            "| At the seam, at most | CPU, ms a frame |\n" + "|---" * 8 + "|"
        )
        whole = Figures()
        for number in range(PARTS):
            if number > 0:
                self._skip()
            part = Figures()
            for _ in range(self._showings):
                yield from self._showing(part, whole)
            self._report(f"{self._t / 60:.1f}", part)
        self._report("All", whole)
        others.terminate()
        signal.raise_signal(signal.SIGINT)

    def _showing(self, *figures: Figures) -> Iterator[Frame]:
        decided, spent, recording = dict[str, Decided](), time.process_time(), Recording(self._film)
        for frame in at_own_speed(recording):
            before, handed = self.table.snapshot, time.monotonic()
            yield Frame(self._t + frame.t, frame.picture, new_view=frame.t == 0)
            if self.table.snapshot is not before:
                now = Decided(handed, time.monotonic(), frame.t < SEAM_S)
                decided |= dict.fromkeys(self.table.snapshot.verdicts.keys() - before.verdicts.keys(), now)
        self._t += FILM_S
        cpu_ms = 1000 * (time.process_time() - spent) / recording.frame_count
        heard = [(decided[key], when) for key, when in self._heard_lately() if key in decided]
        for one in figures:
            one.cpu.append(cpu_ms)
            _add_delays(one, heard)

    def _heard_lately(self) -> list[tuple[str, float]]:
        """When each screen first had each verdict, once all have caught up. One that is amended is sent again."""
        heard = []
        with suppress(Empty):
            while True:
                heard.append(self._heard.get(timeout=SILENCE_S))
        counters = {key: count() for key, _ in heard}
        return [(key, when) for key, when in heard if next(counters[key]) < READERS]

    def _skip(self) -> None:
        start = self._t - FILM_S
        shown = self.table.ask(lambda table: table.referee().log.since(start))
        plays = [event for event in shown if not isinstance(event, Interrupted | Unexplained)]
        for _ in range(self._skips):
            again = [replace(event, t=event.t - start + self._t) for event in plays]
            self.table.ask(partial(_log, again))
            self._t += FILM_S
        self._heard_lately()

    def _report(self, when: str, figures: Figures) -> None:
        megabytes = psutil.Process().memory_info().rss / 1e6
        cells = [when, str(len(self.table.snapshot.verdicts)), f"{megabytes:.0f}", *figures.cells()]
        print(f"| {' | '.join(cells)} |", flush=True)


def _log(events: list[Event], table: Table) -> None:
    """As the camera's events are."""
    for event in events:
        table.referee().log.add(event)
    table.publish()


def _add_delays(figures: Figures, heard: list[tuple[Decided, float]]) -> None:
    for decided, when in heard:
        if decided.is_at_seam:
            figures.at_seams.append(1000 * (when - decided.handed))
        else:
            figures.delays.append(1000 * (when - decided.handed))
            figures.sending.append(1000 * max(when - decided.published, 0))


@click.command(help=__doc__)
@click.option("--minutes", default=120.0, show_default=True, help="Of play.")
@click.option("--filmed", default=3.0, show_default=True, help="Minutes of that which are refereed from the film.")
@click.option("--height", default=720, show_default=True)
@click.option("--fps", default=30, show_default=True)
@click.option("--seed", default=1000)
def main(minutes: float, filmed: float, height: int, fps: int, seed: int) -> None:
    cv2.setNumThreads(1)
    plan = Plan(seed, cards=60, rig=Rig(height, fps), pause_s=1, seconds=FILM_S)
    with tempfile.TemporaryDirectory() as scratch:
        folder, port = Path(scratch), server.listen("127.0.0.1", 0)
        (rendering := SPAWN.Process(target=render, args=(plan, folder / "film.mp4"))).start()  # its memory is not ours
        rendering.join()
        soak = Soak(folder / "film.mp4", minutes, filmed, folder, port.getsockname()[1])
        soak.table.start(*new_game(GAME, plan.players, find_deck(GAME), 10_000, {}))
        server.serve(soak.table, port, folder, show=False, new_link=False, plain_http=False)


if __name__ == "__main__":
    main()
