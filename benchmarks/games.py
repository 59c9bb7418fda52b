"""Simulated games in artwork that the model never saw: verdicts right, wrong and unsure, by kind and by hard case."""

import time
from collections import Counter, defaultdict
from dataclasses import replace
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
from cardref.datasets.simulation.scoring import ACCUSATIONS, JUDGED, agrees
from cardref.datasets.sprites import Sprite
from cardref.engine.events import Player
from cardref.service.games import GAMES, new_game
from cardref.service.referee import Referee
from cardref.vision.reading.memory import CardMemory

VARIANTS: tuple[dict[str, str], ...] = (
    {},
    {"on-fire": "on"},
    {},
    {"elimination": "on"},
    {"faces": "on"},
    {},
    {"fiesta": "on"},
)
ENOUGH_CASES = 20  # of each hard case, for its row to mean something
SAME_PLAY_S = 1.0  # a verdict further from a play is about another
STANDS_IN_S = 0.6  # a question this near to a play is about it
SAME_CASE_S = 0.3  # a wrong verdict this near to a hard case is counted against it
OUTCOMES = ("right", "wrong", "unsure", "missed")
Json = dict[str, Any]
Tally = dict[str, Counter[str]]
_icon_set = cache(icon_set)


@cache
def twemoji(artwork: Path, name: str) -> Sprite:
    icons = _icon_set("twemoji", artwork)
    return rendered(icons[name], 256) if name in icons else drawing(name)


def plan(game: str, seed: int, artwork: Path) -> Plan:
    rng, (fewest, most) = np.random.default_rng(seed), GAMES[game].rules.player_range
    party = game == "emoji-party"
    table_sizes = most - fewest + 1 if party else min(most - fewest + 1, 4)
    count = fewest + seed % table_sizes
    if count > 6:
        hours = np.sort(rng.permutation(12)[:count] + 1)
    else:
        hours = (np.arange(count) * 12 / count + rng.integers(12)) % 12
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


def small(planned: Plan) -> Plan:
    """Cards 90 px across, on which symbols are 18 to 26 px."""
    return replace(
        planned, cards=57, seconds=150, rowdiness=0, pause_s=0.8, rig=replace(planned.rig, height=392, fps=15)
    )


def seeds(game: str, first: int, count: int, artwork: Path) -> list[int]:
    """So many in a row, and then those whose scripts are rich in a hard case that has come up too seldom."""
    chosen, cases = [], Counter[str]()
    for seed in range(first, first + 20 * count):
        scarce = {case for case, number in cases.items() if number < ENOUGH_CASES}
        if seed >= first + count and not (scarce and game == "emoji-party"):
            break
        scripted = [true["case"] for true in GAMES[game].simulate(plan(game, seed, artwork)).truth if "case" in true]
        if seed < first + count or len([case for case in scripted if case in scarce]) >= 2:
            chosen.append(seed)
            cases.update(scripted)
    return chosen


def judged(
    game: str, planned: Plan, taught: bool = True, memory: CardMemory | None = None
) -> tuple[list[Json], list[Json], float]:
    """The truth, the verdicts, and the referee's milliseconds of CPU a frame."""
    simulation, costs = GAMES[game].simulate(planned), []
    referee = Referee(*new_game(game, planned.players, simulation.deck if taught else None, None, planned.switches))
    referee.reader.memory = memory or referee.reader.memory
    for frame in simulation.frames:
        start = time.thread_time()
        referee.see(frame)
        costs.append(1000 * (time.thread_time() - start))
    return simulation.truth, [verdict.as_json() for verdict in referee.judge([])], float(np.mean(costs))


def score(truth: list[Json], verdicts: list[Json], tally: Tally, fps: float) -> None:
    """An unsure verdict near a missing one stands in for it. Standings that say "about" are unsure."""
    left = [verdict for verdict in verdicts if verdict["kind"] in JUDGED and not verdict.get("about")]
    for true in truth:
        found = next((verdict for verdict in left if agrees(true, verdict)), None)
        if found:
            left.remove(found)
            outcome = "right"
        else:
            outcome = "unsure" if is_doubted(true, verdicts) else "missed"
        tally[true["kind"]][outcome] += 1
        if true.get("case"):
            tally[true["case"]][outcome] += 1
        if "grab" in true["kind"] and (error := timing_error(true, verdicts)) < SAME_PLAY_S:
            tally["grabs timed within one frame"]["right" if error <= 1 / fps else "missed"] += 1
    for verdict in left:
        tally[verdict["kind"]]["wrong"] += 1
        if verdict["kind"] in ACCUSATIONS and not is_only_mistimed(verdict, truth):
            tally["players wrongly accused"]["wrong"] += 1
        for case in {true["case"] for true in truth if "case" in true and abs(true["t"] - verdict["t"]) < SAME_CASE_S}:
            tally[case]["wrong"] += 1


def is_doubted(true: Json, verdicts: list[Json]) -> bool:
    if true["kind"] == "standings":
        return verdicts[-1]["about"]
    return any(one["kind"] == "unsure" and abs(one["t"] - true["t"]) < STANDS_IN_S for one in verdicts)


def timing_error(true: Json, verdicts: list[Json]) -> float:
    """Seconds to the nearest verdict of its kind."""
    return min((abs(one["t"] - true["t"]) for one in verdicts if one["kind"] == true["kind"]), default=np.inf)


def is_only_mistimed(verdict: Json, truth: list[Json]) -> bool:
    *plays, _standings = truth
    return any(
        agrees(true | {"t": verdict["t"]}, verdict) and abs(true["t"] - verdict["t"]) < SAME_PLAY_S for true in plays
    )


@click.command(help=__doc__)
@click.option("--game", type=click.Choice(list(GAMES)), required=True)
@click.option("--seed", default=1000, help="Of the first game.")
@click.option("--count", default=20)
@click.option("--artwork", type=Path, default="runs/artwork", help="Where npm keeps the artwork that it fetches.")
@click.option("--faces-20-px", is_flag=True, help="Emojinks' yellow side from afar, scored from the second game on.")
def main(game: str, seed: int, count: int, artwork: Path, faces_20_px: bool) -> None:
    cv2.setNumThreads(1)
    tally: Tally = defaultdict(Counter, {"players wrongly accused": Counter()})
    costs, memory = [], CardMemory() if faces_20_px else None
    chosen = seeds(game, seed, count, artwork)
    for number in tqdm(chosen, unit="game", disable=None):
        planned = small(plan(game, 2 * number + 1, artwork)) if faces_20_px else plan(game, number, artwork)
        truth, verdicts, cpu_ms = judged(game, planned, memory=memory)
        if not (faces_20_px and number == seed):
            score(truth, verdicts, tally, planned.rig.fps)
        costs.append(cpu_ms)
    tally["all"] = sum((tally[kind] for kind in JUDGED & tally.keys()), Counter())
    print("| | right | wrong | unsure | missed |\n|---|---|---|---|---|")
    for row in sorted(tally, key=lambda row: (row not in JUDGED, row != "all", row)):
        print(f"| {row} | {' | '.join(str(tally[row][outcome]) for outcome in OUTCOMES)} |")
    print(f"{len(chosen)} games; {np.mean(costs):.1f} ms of CPU a frame")


if __name__ == "__main__":
    main()
