"""Simulated games under each condition of a living room, under all at once, and with a large untaught deck."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import click
import cv2
import numpy as np
from games import JUDGED, OUTCOMES, Tally, judged, plan, score

from cardref.datasets.simulation.conditions import LIVELY, Condition
from cardref.datasets.simulation.game import Plan
from cardref.engine.events import Player

ALL, UNTAUGHT = "all together", "eight players, 100 untaught cards"
FPS = 15
ROOM = [condition for condition in Condition if condition not in LIVELY]
ONE_GAME = {
    Condition.POINTING: "emojinks-one", Condition.CHILD: "emojinks-one", Condition.SHUFFLING: "emoji-party",
    Condition.EGGPLANT: "emoji-party", UNTAUGHT: "emoji-party",
}  # fmt: skip


def conditions_of(row: str) -> frozenset[Condition]:
    if row == UNTAUGHT:
        return frozenset()
    return frozenset(ROOM if row == ALL else [Condition(row)])


def room_plan(game: str, row: str, seed: int, artwork: Path) -> Plan:
    """Three to five players for half a minute, at 15 frames a second."""
    conditions = conditions_of(row)
    planned, count = plan(game, seed, artwork), 8 if row == UNTAUGHT else 3 + seed % 3
    tilt = np.random.default_rng(seed).uniform(45, 70) if Condition.LAPTOP in conditions else planned.rig.tilt_degrees
    return replace(
        planned, conditions=conditions, switches={}, rowdiness=0.3,
        rig=replace(planned.rig, fps=FPS, tilt_degrees=tilt),
        players=tuple(Player(f"P{number + 1}", (6 + 12 * number / count) % 12) for number in range(count)),
        cards=100 if row == UNTAUGHT else None, seconds=60 if row == UNTAUGHT else 30,
    )  # fmt: skip


@click.command(help=__doc__)
@click.option("--seed", default=1000, help="Of the first game.")
@click.option("--count", default=2, help="Games of each kind for each row.")
@click.option("--rows", default=":", help="Which to play, such as 0:9.")
@click.option("--artwork", type=Path, default="runs/artwork", help="Where npm keeps the artwork that it fetches.")
def main(seed: int, count: int, rows: str, artwork: Path) -> None:
    cv2.setNumThreads(1)
    print("| | games | right | wrong | unsure | missed | wrongly accused | questions a game |\n" + "|---" * 8 + "|")
    chosen = slice(*(int(end) if end else None for end in rows.split(":")))
    for number, row in list(enumerate([*ROOM, ALL, UNTAUGHT]))[chosen]:
        tally: Tally = defaultdict(Counter)
        games, questions = [ONE_GAME[row]] * 2 if row in ONE_GAME else ["emojinks-one", "emoji-party"], 0
        for index, game in enumerate(games * count):
            planned = room_plan(game, row, seed + 50 * number + index, artwork)
            truth, verdicts, _ = judged(game, planned, taught=row != UNTAUGHT)
            if row == UNTAUGHT:  # its cards have no names and its size is unknown
                truth = [{key: true[key] for key in true.keys() - {"card", "symbol"}} for true in truth]
            score(truth, verdicts, tally, FPS)
            questions += len([verdict for verdict in verdicts if verdict.get("choices")])
        total = sum((tally[kind] for kind in JUDGED), Counter[str]())
        cells = [2 * count, *(total[outcome] for outcome in OUTCOMES)]
        cells += [tally["players wrongly accused"]["wrong"], round(questions / count / 2, 1)]
        print(f"| {row} | {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
