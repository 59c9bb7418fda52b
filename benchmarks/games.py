"""Simulated games in artwork that the model never saw: verdicts right, wrong and unsure, by kind and by hard case."""

import time
from collections import Counter, defaultdict
from functools import cache, partial
from pathlib import Path
from typing import Any

import click
import cv2
import numpy as np
from tqdm import tqdm

from cardref.datasets.artwork import icon_set, rendered
from cardref.datasets.builtin.drawings import drawing
from cardref.datasets.simulation.camera import SURFACES, Rig
from cardref.datasets.simulation.game import Plan
from cardref.datasets.simulation.scoring import JUDGED, agrees
from cardref.datasets.sprites import Sprite
from cardref.engine.events import Player
from cardref.service.games import GAMES, new_game
from cardref.service.referee import Referee

VARIANTS: tuple[dict[str, str], ...] = (
    {},
    {"on-fire": "on"},
    {},
    {"elimination": "on"},
    {"faces": "on"},
    {},
    {"fiesta": "on"},
)
Tally = dict[str, Counter[str]]
_icon_set = cache(icon_set)


@cache
def twemoji(artwork: Path, name: str) -> Sprite:
    icons = _icon_set("twemoji", artwork)
    return rendered(icons[name], 256) if name in icons else drawing(name)


def plan(game: str, seed: int, artwork: Path) -> Plan:
    rng, (fewest, most) = np.random.default_rng(seed), GAMES[game].rules.player_range
    party = game == "emoji-party"
    count = fewest + seed % (most - fewest + 1 if party else min(most - fewest + 1, 4))
    hours = (
        np.sort(rng.permutation(12)[:count] + 1)
        if count > 6
        else (np.arange(count) * 12 / count + rng.integers(12)) % 12
    )
    if game == "kill-them-all":  # rows of Emojis need a side of the table each
        hours = np.sort(rng.permutation(4)[:count] * 3.0)
    players = tuple(Player(f"P{number + 1}", float(hour)) for number, hour in enumerate(hours))
    rig = Rig(720, 15 if seed % 3 == 0 else 30, round(rng.uniform(0, 35)), int(rng.integers(len(SURFACES))))
    switches = VARIANTS[seed % len(VARIANTS)] if party else {}
    return Plan(
        seed,
        players,
        None,
        switches,
        rig,
        pause_s=1.0,
        rowdiness=0.9 if party else 0.4,
        seconds=40 if game.startswith("emojinks") else 70,
        art=partial(twemoji, artwork),
    )


def score(truth: list[dict[str, Any]], verdicts: list[dict[str, Any]], tally: Tally) -> None:
    """An unsure verdict near a missing one stands in for it. Standings that say "about" are unsure."""
    left = [verdict for verdict in verdicts if verdict["kind"] in JUDGED and not verdict.get("about")]
    doubts = [verdict["t"] for verdict in verdicts if verdict["kind"] == "unsure"]
    for true in truth:
        found = next((verdict for verdict in left if agrees(true, verdict)), None)
        doubted = (
            verdicts[-1]["about"] if true["kind"] == "standings" else any(abs(t - true["t"]) < 0.6 for t in doubts)
        )
        if found:
            left.remove(found)
        for row in filter(None, (true["kind"], true.get("case"))):
            tally[row]["right" if found else "unsure" if doubted else "missed"] += 1
    for verdict in left:
        tally[verdict["kind"]]["wrong"] += 1
        if verdict["kind"] == "false_grab" and not any(
            agrees(true | {"t": verdict["t"]}, verdict) and abs(true["t"] - verdict["t"]) < 1 for true in truth[:-1]
        ):
            tally["players wrongly accused"]["wrong"] += 1
        for case in {true["case"] for true in truth if "case" in true and abs(true["t"] - verdict["t"]) < 0.3}:
            tally[case]["wrong"] += 1


@click.command(help=__doc__)
@click.option("--game", type=click.Choice(list(GAMES)), required=True)
@click.option("--seed", default=1000, help="Of the first game.")
@click.option("--count", default=20)
@click.option("--artwork", type=Path, default="runs/artwork", help="Where npm keeps the artwork that it fetches.")
def main(game: str, seed: int, count: int, artwork: Path) -> None:
    cv2.setNumThreads(1)
    tally: Tally = defaultdict(Counter, {"players wrongly accused": Counter()})
    cpu_s, frames = 0.0, 0
    for number in tqdm(range(seed, seed + count), unit="game", disable=None):
        planned = plan(game, number, artwork)
        simulation = GAMES[game].simulate(planned)
        referee = Referee(*new_game(game, planned.players, simulation.deck, None, planned.switches))
        for frame in simulation.frames:
            start = time.thread_time()
            referee.see(frame)
            cpu_s, frames = cpu_s + time.thread_time() - start, frames + 1
        score(simulation.truth, [verdict.as_json() for verdict in referee.judge([])], tally)
    tally["all"] = sum((tally[kind] for kind in JUDGED & tally.keys()), Counter())
    print("| | right | wrong | unsure | missed |\n|---|---|---|---|---|")
    for row in sorted(tally, key=lambda row: (row not in JUDGED, row != "all", row)):
        print(
            f"| {row} | {' | '.join(str(tally[row][outcome]) for outcome in ('right', 'wrong', 'unsure', 'missed'))} |"
        )
    print(f"{1000 * cpu_s / frames:.1f} ms of CPU a frame")


if __name__ == "__main__":
    main()
