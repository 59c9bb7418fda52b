"""A recording's own frames round each verdict, which are kept with its game so that it can be disputed later."""

from collections.abc import Sequence
from math import inf

import numpy as np
from pydantic import TypeAdapter

from cardref.engine.verdicts import Verdict
from cardref.service.disputes.replay import AFTER_S, BEFORE_S
from cardref.service.disputes.shots import Shot, next_number
from cardref.service.store import Store
from cardref.vision.observation import Observation

DECIDING_S = 0.5  # to either side of a contested verdict, in which every frame counts
CONTESTED_STEP_S, ROUTINE_STEP_S = 0.09, 0.24  # between the other frames that are kept
MOST_FRAMES = 2000  # about 150 MB

_SHOTS = TypeAdapter(Shot)


def worth_keeping(film: Sequence[Observation], verdicts: Sequence[Verdict]) -> set[float]:
    """The times of frames. If there are too many, those round routine verdicts go first, and the deciding ones last."""
    times = np.array([seen.t for seen in film])
    contested = [verdict.t for verdict in verdicts if not verdict.is_routine]
    every = [verdict.t for verdict in verdicts]

    def near(moments: list[float], before: float, after: float, step: float) -> list[float]:
        chosen: list[float] = []
        for moment in sorted(moments):
            for t in times[(times >= moment - before) & (times <= moment + after)].tolist():
                if not chosen or t > chosen[-1] + step:
                    chosen.append(t)
        return chosen

    kept: set[float] = set()
    for wanted in (
        near(contested, DECIDING_S, DECIDING_S, 0),
        near(contested, BEFORE_S, AFTER_S, CONTESTED_STEP_S),
        near(every, BEFORE_S, AFTER_S, ROUTINE_STEP_S),
    ):
        new = [t for t in wanted if t not in kept]
        evenly = np.linspace(0, len(new) - 1, min(len(new), MOST_FRAMES - len(kept))).astype(int)
        kept.update(new[index] for index in evenly)
    return kept


def keep_shots(store: Store, game: int, shots: Sequence[Shot]) -> None:
    """An arm's player is stored as their seat, since they may yet be named."""
    players, frames = store.games.summary(game)["players"], []
    for shot in shots:
        record = _SHOTS.dump_python(shot, exclude={"number", "jpeg"})
        for arm in record["marks"]["arms"]:
            arm["player"] = players.index(arm["player"])
        frames.append((record, shot.jpeg))
    store.recordings.keep_frames(game, frames)


def kept_shots(store: Store, game: int, start: float = -inf, end: float = inf) -> list[Shot]:
    """A game that was not judged from a video has none."""
    players, shots = store.games.summary(game)["players"], []
    for record, jpeg in store.recordings.frames(game, start, end):
        for arm in record["marks"]["arms"]:
            arm["player"] = players[arm["player"]]
        shots.append(_SHOTS.validate_python(record | {"number": next_number(), "jpeg": jpeg}))
    return shots


def shots_around(store: Store, game: int, t: float) -> list[Shot]:
    return kept_shots(store, game, t - BEFORE_S, t + AFTER_S)


def filmed_verdicts(store: Store, game: int) -> dict[str, float]:
    """The time of each verdict that has kept frames round it, by its id."""
    times = np.array([record["t"] for record in store.recordings.index(game)])
    *verdicts, _ = store.games.verdicts(game)
    return {one["id"]: one["t"] for one in verdicts if np.any(np.abs(times - one["t"]) <= AFTER_S)}
