"""The CPU that `serve` takes for each frame of a rendered game, with everything included.

That is decoding the video, the referee, the replay, the store, and one screen that follows the game and shows the
camera as the page does. `speed.py` prints these rows too, beside a stock pass.
"""

import json
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

import click
import cv2
import httpx
import psutil

from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.conditions import LIVELY
from cardref.datasets.simulation.game import Plan
from cardref.engine.events import Player
from cardref.service.games import GAMES
from cardref.vision.capture.sources import Frame, Recording
from cardref.vision.capture.videos import write_film

CARDREF = [sys.executable, "-m", "cardref"]
GAME = "emoji-party"
FPS, PLAY_S, STILL_S = 30, 15, 10
PAGE_PAUSE_S = 0.07  # between one picture's arrival and the request for the next
Row = tuple[str, float, str]  # what, milliseconds, remark


@contextmanager
def served(folder: Path, *arguments: object) -> Iterator[tuple[psutil.Process, httpx.Client, str]]:
    line = [*CARDREF, *map(str, arguments), "--host", "127.0.0.1", "--port", "0", "--data", str(folder)]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout
        address, token = (link := process.stdout.readline().strip()).split("?token=")
        with httpx.Client(base_url=f"{address}api/", params={"token": token}, trust_env=False, timeout=60) as api:
            try:
                yield psutil.Process(process.pid), api, link
            finally:
                process.terminate()


def seated(count: int) -> tuple[Player, ...]:
    return tuple(Player(f"P{number}", 12 * number / count) for number in range(count))


def played(seed: int, players: int, height: int = 720, lively: bool = False) -> Iterator[Frame]:
    """It is cut off during play."""
    conditions = LIVELY if lively else frozenset()
    plan = Plan(seed, seated(players), 6 * players, rig=Rig(height, FPS), seconds=PLAY_S, conditions=conditions)
    return islice(GAMES[GAME].simulate(plan).frames, PLAY_S * FPS)


def at_rest(seed: int) -> Iterator[Frame]:
    """Half a second from after a few flips, over and over. Only the camera's noise changes."""
    plan = Plan(seed, seated(3), 18, rig=Rig(720, FPS), seconds=4)
    last = deque(GAMES[GAME].simulate(plan).frames, maxlen=FPS // 2)
    return islice(cycle(last), STILL_S * FPS)


def follow_to_the_end(api: httpx.Client) -> None:
    with api.stream("GET", "events") as events:
        for line in events.iter_lines():
            if line.startswith('data: {"mode"') and json.loads(line.removeprefix("data: "))["camera"]["trouble"]:
                return


def measured(name: str, film: Path, players: int, folder: Path) -> Row:
    seats = [word for player in seated(players) for word in ("--player", f"{player.name}@{player.hour}")]
    start = time.perf_counter()
    with served(folder, "serve", "--source", film, "--deck", GAME, *seats) as (server, api, _):
        while not api.get("frame.jpg").is_success:
            time.sleep(0.02)
        began, used = time.perf_counter(), sum(server.cpu_times()[:2])
        (following := threading.Thread(target=follow_to_the_end, args=[api])).start()
        while following.is_alive():
            api.get("frame.jpg", params=api.params.set("wait", True))
            time.sleep(PAGE_PAUSE_S)
        ms = 1000 * (sum(server.cpu_times()[:2]) - used) / Recording(film).frame_count
        remark = f"{ms * FPS / 1000:.2f} of a core; {server.memory_info().rss / 1e6:.0f} MB"
    return f"`serve`, {name}: CPU a frame", ms, f"{remark}; first frame after {began - start:.1f} s"


def serving(folder: Path, seed: int) -> Iterator[Row]:
    def filmed(frames: Iterable[Frame], name: str) -> Path:
        write_film(frames, FPS, folder / name)
        return folder / name

    yield measured("720p, tidy play", filmed(played(seed, 3), "tidy.mp4"), 3, folder)
    yield measured("720p, lively play", filmed(played(seed, 3, lively=True), "lively.mp4"), 3, folder)
    yield measured("720p, nobody moves", filmed(at_rest(seed), "still.mp4"), 3, folder)
    yield measured("1080p, 12 players", filmed(played(seed, 12, 1080), "large.mp4"), 12, folder)


@click.command(help=__doc__)
@click.option("--seed", default=1000)
def main(seed: int) -> None:
    cv2.setNumThreads(1)
    print("| | ms | |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for what, ms, remark in serving(Path(folder), seed):
            print(f"| {what} | {ms:.1f} | {remark} |", flush=True)


if __name__ == "__main__":
    main()
