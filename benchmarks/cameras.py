"""How far a network camera's frames lag, and how soon the referee sees again after a change of camera.

The stream is H.264 over RTSP on loopback. A lag runs from a picture going to the encoder to the feed handing it over.
"""

import tempfile
import time
from itertools import islice
from pathlib import Path

import click
import cv2
import numpy as np

from cardref.service.cameras.feed import Feed
from cardref.vision.capture.cameras import PHONE, Stream
from cardref.vision.capture.sources import encoded
from tests.rtsp import FPS, number_of, rtsp_camera
from tests.running import served, until
from tests.tables import FACES, laid, still_video

SWITCHES = 5


def stream_lags(size: tuple[int, int], seconds: int) -> list[float]:
    with rtsp_camera(size) as (address, sent):
        feed = Feed(Stream(address))
        frames = islice(filter(None, feed), 2 * FPS, (2 + seconds) * FPS)
        lags = [time.perf_counter() - sent[number_of(frame.picture)] for frame in frames]
        feed.close()
    return lags


def switching_delays(folder: Path) -> list[float]:
    """From choosing a camera that shows another table, to its cards being marked."""
    video = still_video(laid([(FACES[0], (400, 300))]), folder / "table.mp4")
    jpeg = encoded(laid([(FACES[1], (500, 400)), (FACES[2], (900, 300))], np.full((720, 1280, 3), (70, 120, 40), "u1")))
    delays = []
    with served(folder, "serve", "--source", video) as server:
        cards_by_camera = {PHONE: 2, server.api.get("camera").json()["name"]: 1}

        def cards_marked(name: str) -> int:
            if name == PHONE:
                headers = {"Content-Type": "application/octet-stream"}
                server.api.post("camera/frame", params={"t": time.perf_counter()}, content=jpeg, headers=headers)
            marks = server.api.get("camera/marks").json()["marks"]
            return len(marks["cards"]) if marks else 0

        until(lambda: cards_marked("") == 1)
        for name, cards in [*cards_by_camera.items()] * SWITCHES:
            began = time.perf_counter()
            server.api.put("camera", json={"name": name})
            until(lambda name=name, cards=cards: cards_marked(name) == cards)
            delays.append(time.perf_counter() - began)
    return delays


@click.command(help=__doc__)
@click.option("--seconds", default=5, show_default=True, help="Of each stream.")
def main(seconds: int) -> None:
    cv2.setNumThreads(1)
    rows = {f"RTSP lag at {size[1]}p": stream_lags(size, seconds) for size in ((1280, 720), (1920, 1080))}
    with tempfile.TemporaryDirectory() as folder:
        rows["From a change of camera to its cards"] = switching_delays(Path(folder))
    print("| | Median, ms | Most |\n|---|---|---|")
    for name, spans in rows.items():
        print(f"| {name} | {1000 * np.median(spans):.0f} | {1000 * max(spans):.0f} |")


if __name__ == "__main__":
    main()
