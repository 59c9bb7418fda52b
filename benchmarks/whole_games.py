"""Lively simulated games played to their end: how many get the right winner and standings with no help."""

from collections import defaultdict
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

from cardref.datasets.simulation import emoji_party, emojinks_one, emojinks_two, kill_them_all
from cardref.datasets.simulation.camera import SURFACES, Rig
from cardref.datasets.simulation.conditions import LIVELY
from cardref.datasets.simulation.game import Plan
from cardref.datasets.simulation.scoring import ACCUSATIONS, JUDGED, WINDOW_S, agrees
from cardref.engine.events import Player

Verdict = dict[str, Any]
SCRIPTS = {
    "emoji-party": emoji_party.simulate,
    "emojinks-one": emojinks_one.simulate,
    "emojinks-two": emojinks_two.simulate,
    "kill-them-all": kill_them_all.simulate,
}
PLAYERS = {"emoji-party": (3, 6), "emojinks-one": (2, 4), "emojinks-two": (2, 4), "kill-them-all": (2, 3)}
SHORTEST_S = 35
LONGEST_S = {"emoji-party": 100, "emojinks-one": 100, "emojinks-two": 100, "kill-them-all": 125}
ROWDINESS = 0.3
UNEVENNESS = 0.18  # how far a seat may be from its even place, as a share of the gap between seats
SEED_STRIDE = 1_000_003  # between the scripts tried for one seed, so that no two seeds share a script
THUMBNAIL = Rig(height=72)  # a script does not depend on the rig, and a small one is quick to set up


def lively_plan(game: str, seed: int, artwork: Path) -> Plan:
    """The seed fixes the players and the camera. Its script is the first of a series that ends, and in good time."""
    rng = np.random.default_rng(seed)
    players = _seated(game, int(rng.integers(*PLAYERS[game], endpoint=True)), rng)
    fps = 15 if rng.random() < 1 / 3 else 30
    plan = Plan(
        seed,
        players,
        _cards(game, len(players)),
        rig=Rig(720, fps, round(rng.uniform(0, 30)), int(rng.integers(len(SURFACES)))),
        rowdiness=ROWDINESS,
        seconds=LONGEST_S[game],
        conditions=LIVELY,
        art=partial(twemoji, artwork),
    )
    tried = (replace(plan, seed=script_seed) for script_seed in counting(seed, SEED_STRIDE))
    return next(plan for plan in tried if _ends_in_good_time(game, plan))


def _seated(game: str, count: int, rng: Generator) -> tuple[Player, ...]:
    if game == "kill-them-all":  # rows of Emojis need a side of the table each
        hours, gap = np.sort(rng.permutation(4)[:count] * 3.0), 3.0
    else:
        hours, gap = rng.uniform(0, 12) + np.arange(count) * 12 / count, 12 / count
    hours = (hours + gap * rng.uniform(-UNEVENNESS, UNEVENNESS, count)).round(1) % 12
    return tuple(Player(f"P{number + 1}", round(float(hour), 1) or 12) for number, hour in enumerate(hours))


def _cards(game: str, players: int) -> int | None:
    """Kill Them All is played with its whole deck."""
    return {"emoji-party": 3 * players + 6, "emojinks-one": 17, "emojinks-two": 25 + 3 * players}.get(game)


def _ends_in_good_time(game: str, plan: Plan) -> bool:
    simulation = SCRIPTS[game](replace(plan, rig=THUMBNAIL))
    won = any(true["kind"] == "winner" for true in simulation.truth)
    return won and SHORTEST_S <= simulation.frames.seconds <= LONGEST_S[game]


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
@click.option("--seed", default=1000, help="Of the first game.")
@click.option("--count", default=40, type=click.IntRange(1), help="Games in all, of each kind in turn.")
@click.option("--jobs", default=2, type=click.IntRange(1), help="Games played at once.")
@click.option("--artwork", type=Path, default="runs/artwork", help="Where npm keeps the artwork that it fetches.")
def main(seed: int, count: int, jobs: int, artwork: Path) -> None:
    games, seeds = [list(SCRIPTS)[number % len(SCRIPTS)] for number in range(count)], range(seed, seed + count)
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
