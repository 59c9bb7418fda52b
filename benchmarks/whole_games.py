"""Lively simulated games played to their end: how many get the right winner and standings with no help."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import count as counting
from pathlib import Path
from typing import Any

import click
import cv2
import numpy as np
from games import judged, twemoji
from numpy.random import Generator

from cardref.datasets.simulation.camera import SURFACES, Rig
from cardref.datasets.simulation.conditions import LIVELY
from cardref.datasets.simulation.game import Plan
from cardref.datasets.simulation.scoring import ACCUSATIONS, JUDGED, WINDOW_S, agrees
from cardref.engine.events import Player
from cardref.service.games import GAMES

Verdict = dict[str, Any]
SHORTEST_S = 35
ROWDINESS = 0.3
UNEVENNESS = 0.18  # how far a seat may be from its even place, as a share of the gap between seats
SEED_STRIDE = 1_000_003  # between the scripts tried for one seed, so that no two seeds share a script
THUMBNAIL = Rig(height=72)  # a script does not depend on the rig, and a small one is quick to set up


@dataclass(frozen=True)
class Sitting:
    """How a game is set up, so that it lasts about a minute."""

    cards: Callable[[int], int | None]  # for so many players; None is the whole deck
    players: tuple[int, int] = (2, 4)  # the fewest and the most
    longest_s: float = 100
    side_each: bool = False  # rows of cards need a side of the table each


SITTINGS = {
    "emoji-party": Sitting(lambda players: 3 * players + 6, (3, 6)),
    "emojinks-one": Sitting(lambda players: 17),
    "emojinks-two": Sitting(lambda players: 25 + 3 * players),
    "kill-them-all": Sitting(lambda players: None, (2, 3), longest_s=125, side_each=True),
    "tower": Sitting(lambda players: 21 + players, (2, 5)),
    "well": Sitting(lambda players: 30, (2, 5)),
    "poisoned-gift": Sitting(lambda players: 21 + players, (2, 5)),
    "catch-them-all": Sitting(lambda players: 17),
    "hot-potato": Sitting(lambda players: 30),
}


def lively_plan(game: str, seed: int, artwork: Path) -> Plan:
    """The seed fixes the players and the camera. Its script is the first of a series that ends, and in good time."""
    rng, sitting = np.random.default_rng(seed), SITTINGS[game]
    players = _seated(sitting, int(rng.integers(*sitting.players, endpoint=True)), rng)
    fps = 15 if rng.random() < 1 / 3 else 30
    plan = Plan(
        seed,
        players,
        sitting.cards(len(players)),
        rig=Rig(720, fps, round(rng.uniform(0, 30)), int(rng.integers(len(SURFACES)))),
        rowdiness=ROWDINESS,
        seconds=sitting.longest_s,
        conditions=LIVELY,
        art=partial(twemoji, artwork),
    )
    tried = (replace(plan, seed=script_seed) for script_seed in counting(seed, SEED_STRIDE))
    return next(plan for plan in tried if _ends_in_good_time(game, plan))


def _seated(sitting: Sitting, count: int, rng: Generator) -> tuple[Player, ...]:
    if sitting.side_each:
        hours, gap = np.sort(rng.permutation(4)[:count] * 3.0), 3.0
    else:
        hours, gap = rng.uniform(0, 12) + np.arange(count) * 12 / count, 12 / count
    hours = (hours + gap * rng.uniform(-UNEVENNESS, UNEVENNESS, count)).round(1) % 12
    return tuple(Player(f"P{number + 1}", round(float(hour), 1) or 12) for number, hour in enumerate(hours))


def _ends_in_good_time(game: str, plan: Plan) -> bool:
    simulation = GAMES[game].simulate(replace(plan, rig=THUMBNAIL))
    won = any(true["kind"] == "winner" for true in simulation.truth)
    return won and SHORTEST_S <= simulation.frames.seconds <= plan.seconds


@dataclass(frozen=True)
class Score:
    """Of one game."""

    right_result: bool  # the winner and the final standings, with no "about"
    questions: int
    accused: list[Verdict]  # wrongly
    right: int
    wrong: list[Verdict]
    missed: list[Verdict]  # from the truth

    @property
    def perfect(self) -> bool:
        return self.right_result and not (self.questions or self.wrong or self.missed)


def score_game(truth: list[Verdict], verdicts: list[Verdict]) -> Score:
    """The verdicts must come from a game that nobody corrected. Standings that say "about" are missed, not wrong."""
    left, missed = [verdict for verdict in verdicts if verdict["kind"] in JUDGED and not verdict.get("about")], []
    for true in truth:
        if found := next((verdict for verdict in left if agrees(true, verdict)), None):
            left.remove(found)
        else:
            missed.append(true)
    return Score(
        right_result=_right_result(truth, verdicts),
        questions=len(_of_kind(verdicts, "unsure")),
        accused=[verdict for verdict in verdicts if verdict["kind"] in ACCUSATIONS and not _deserved(verdict, truth)],
        right=len(truth) - len(missed),
        wrong=left,
        missed=missed,
    )


def _of_kind(verdicts: list[Verdict], kind: str) -> list[Verdict]:
    return [verdict for verdict in verdicts if verdict["kind"] == kind]


def _right_result(truth: list[Verdict], verdicts: list[Verdict]) -> bool:
    """Whenever it was announced: a late winner is a wrong verdict, but still the right result."""
    true_winners, winners = ([sorted(one["players"]) for one in _of_kind(told, "winner")] for told in (truth, verdicts))
    standings = _of_kind(verdicts, "standings")
    if not standings or standings[-1].get("about"):
        return False
    return winners == true_winners and standings[-1]["cards"] == _of_kind(truth, "standings")[-1]["cards"]


def _deserved(accusation: Verdict, truth: list[Verdict]) -> bool:
    return any(
        true["player"] == accusation.get("player") and abs(true["t"] - accusation["t"]) <= WINDOW_S
        for true in _of_kind(truth, accusation["kind"])
    )


def played(game: str, seed: int, artwork: Path) -> Score:
    cv2.setNumThreads(1)
    truth, verdicts, _ = judged(game, lively_plan(game, seed, artwork))
    return score_game(truth, verdicts)


def _faults(score: Score) -> str:
    def listed(verdicts: list[Verdict], most: int = 4) -> str:
        first = [f"{one['kind']} at {one['t']:.1f}" if "t" in one else one["kind"] for one in verdicts[:most]]
        return f"{len(verdicts)} ({', '.join(first)})" if verdicts else "0"

    return (
        f"result {'right' if score.right_result else 'WRONG'}; questions {score.questions}; "
        f"accused {listed(score.accused)}; wrong {listed(score.wrong)}; missed {listed(score.missed)}"
    )


def _row(name: str, scores: list[Score]) -> str:
    cells = (
        name,
        len(scores),
        len([score for score in scores if score.right_result]),
        f"{np.mean([score.questions for score in scores]):.1f}",
        sum(len(score.accused) for score in scores),
        sum(score.right for score in scores),
        sum(len(score.wrong) for score in scores),
        sum(len(score.missed) for score in scores),
    )
    return f"| {' | '.join(map(str, cells))} |"


@click.command(help=__doc__)
@click.option("--game", "kinds", type=click.Choice(list(SITTINGS)), multiple=True, default=list(SITTINGS))
@click.option("--seed", default=1000, help="Of the first game.")
@click.option("--count", default=10 * len(SITTINGS), type=click.IntRange(1), help="Games in all, of each kind in turn.")
@click.option("--jobs", default=2, type=click.IntRange(1), help="Games played at once.")
@click.option("--artwork", type=Path, default="runs/artwork", help="Where npm keeps the artwork that it fetches.")
def main(kinds: tuple[str, ...], seed: int, count: int, jobs: int, artwork: Path) -> None:
    games, seeds = [kinds[number % len(kinds)] for number in range(count)], range(seed, seed + count)
    twemoji(artwork, "eggplant")  # fetch the artwork once, before the processes race to
    by_game: dict[str, list[Score]] = defaultdict(list)
    with ProcessPoolExecutor(jobs) as pool:
        scores = pool.map(partial(played, artwork=artwork), games, seeds)
        for game, game_seed, score in zip(games, seeds, scores, strict=True):
            by_game[game].append(score)
            if not score.perfect:
                print(f"{game} {game_seed}: {_faults(score)}", flush=True)
    print("\n| | games | right winner and standings | questions a game | wrongly accused | right | wrong | missed |")
    print("|---" * 8 + "|")
    for game, of_game in by_game.items():
        print(_row(game, of_game))
    print(_row("all", [score for of_game in by_game.values() for score in of_game]))


if __name__ == "__main__":
    main()
