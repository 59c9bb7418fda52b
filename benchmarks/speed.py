"""Times every interface beside one pass of stock YOLO26n on one core, in one run. Needs the `benchmark` extra."""

import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import click
import cv2
import numpy as np
from photos import photos_and_films
from playwright.sync_api import sync_playwright
from serving import Row, seated, served, serving

from cardref.datasets.builtin import party
from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.conditions import LIVELY
from cardref.datasets.simulation.game import Plan
from cardref.engine.events import Correction
from cardref.engine.party.events import Flipped
from cardref.models.train import keep_ultralytics_offline
from cardref.service.cameras.feed import Feed
from cardref.service.games import GAMES, new_game
from cardref.service.referee import Referee
from cardref.service.shelf import Shelf
from cardref.service.store import Store
from cardref.service.table.live import LiveTable
from cardref.vision.capture.cameras import Phone

TIMED_GAMES, PLAY_S = ("emoji-party", "emojinks-one", "kill-them-all", "tower"), 20


def timed(action: Callable[[], object], repeats: int = 5) -> float:
    spans = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        spans.append(1000 * (time.perf_counter() - start))
    return float(np.median(spans))


def export_stock(folder: Path) -> None:
    keep_ultralytics_offline(folder)
    os.chdir(folder)
    sys.stdout = sys.stderr
    from ultralytics import YOLO

    YOLO("yolo26n.yaml").export(format="onnx", imgsz=(384, 640), verbose=False)  # untrained weights time the same


def stock(folder: Path) -> Iterator[Row]:
    (process := get_context("spawn").Process(target=export_stock, args=[folder])).start()
    process.join()
    os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", ORT_DISABLE_TELEMETRY="1")
    import onnxruntime
    import openvino

    blob, options = np.random.default_rng(0).random((1, 3, 384, 640), np.float32), onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(folder / "yolo26n.onnx", options)
    compiled = openvino.compile_model(folder / "yolo26n.onnx", "CPU", {"INFERENCE_NUM_THREADS": 1})
    runs = {"onnxruntime": lambda: session.run(None, {"images": blob}), "OpenVINO": lambda: compiled(blob)}
    fastest, name = min((timed(run, 15), name) for name, run in runs.items())
    yield "Stock YOLO26n, one pass at 640 x 384", fastest, name


def refereed(name: str, plans: Iterable[tuple[str, Plan]]) -> Row:
    """The CPU that a frame costs, the first of each game aside."""
    by_game, deciding = defaultdict(list), []
    for game, plan in plans:
        simulation = GAMES[game].simulate(plan)
        referee, frames = Referee(*new_game(game, plan.players, simulation.deck, None, None)), iter(simulation.frames)
        referee.see(next(frames))
        for frame in frames:
            start = time.thread_time()
            is_deciding = referee.see(frame)
            by_game[game].append(1000 * (time.thread_time() - start))
            if is_deciding:
                deciding.append(by_game[game][-1])
    means = {game: float(np.mean(costs)) for game, costs in by_game.items()}
    remark = ", ".join(f"{game} {ms:.1f}" for game, ms in means.items())
    remark += f"; a frame that brings a verdict: {np.median(deciding):.0f} ms, and {max(deciding):.0f} at most"
    return f"`referee`, {name}: CPU a frame", float(np.mean(list(means.values()))), remark


def games(seed: int) -> Iterator[Row]:
    tidy = [(game, Plan(seed, seated(3), seconds=PLAY_S)) for game in TIMED_GAMES]
    yield refereed("720p, tidy games", tidy)
    yield refereed("720p, lively games", [(game, replace(plan, conditions=LIVELY)) for game, plan in tidy])
    crowd = Plan(seed, seated(12), rig=Rig(1080), seconds=PLAY_S)
    yield refereed("1080p, 12 players", [("emoji-party", crowd)])


def pages(folder: Path) -> Iterator[Row]:
    until = """async ([tap, shown]) => {
        const start = performance.now();
        eval(tap).click();
        while (!eval(shown)) await new Promise(requestAnimationFrame);
        return performance.now() - start;
    }"""
    with served(folder, "demo", "--game", "emoji-party") as (_, _, link), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(bypass_csp=True)
        page.goto(link)
        page.get_by_text("wins the race").wait_for(timeout=60_000)
        steps = ["document.querySelector('nav .main')", "document.querySelector('dialog[open] output')?.value"]
        yield "Dispute: from the tap to the frame", page.evaluate(until, steps), "in Chromium, during play"
        page.get_by_role("button", name="Close", exact=True).click()
        page.get_by_role("button", name="Pause").click()
        page.goto(link.replace("?", "practice.html?"))
        page.locator(".kinds [data-kind=normal]").click()
        page.locator("[data-ready]").wait_for()
        right = """[...(window.old = document.querySelector('[data-ready]')).children[0].children]
            .find((one) => old.children[1].querySelector(`[aria-label='${one.ariaLabel}']`))"""
        spans = [
            page.evaluate(until, [right, "![null, old].includes(document.querySelector('[data-ready]'))"])
            for _ in range(20)
        ]
        yield (
            "Practice: from a tap to the next pair",
            float(np.median(spans)),
            f"in Chromium; {max(spans):.0f} ms at most",
        )


def long_log(folder: Path) -> Iterator[Row]:
    table, players = LiveTable(Feed(Phone()), Shelf(folder), Store(folder)), Plan.players
    table.start(*new_game("emoji-party", players, party.deck(), 10_000, {"ending": "every-card"}))
    log = table.ask(lambda owned: owned.referee().log)
    names = [card.name for card in party.CARDS if card.reward]
    for number in range(9_900):
        flip = log.add(Flipped(t=number + 1, player=players[number % 4].name, card=names[number % 12]))
    table.publish()
    correction = Correction(target=5, replacement=replace(flip, t=5, player=players[0].name))
    yield (
        "A correction in a 10,000-event log, stored",
        timed(lambda: table.ask(lambda owned: owned.enter(correction)), 3),
        "",
    )


@click.command(help=__doc__)
@click.option("--seed", default=1000)
def main(seed: int) -> None:
    cv2.setNumThreads(1)
    print("| | ms | of a stock pass | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder, unit = Path(scratch), 0.0
        for rows in (
            stock(folder),
            photos_and_films(folder, seed),
            games(seed),
            serving(folder, seed),
            pages(folder),
            long_log(folder),
        ):
            for what, ms, remark in rows:
                unit = unit or ms
                ratio = (
                    f"1/{unit / ms:.0f}"
                    if ms < unit / 3
                    else f"{ms / unit:.2g}"
                    if ms < 10 * unit
                    else f"{ms / unit:.0f}"
                )
                print(f"| {what} | {ms:.{int(ms < 20)}f} | {ratio} | {remark} |", flush=True)


if __name__ == "__main__":
    main()
