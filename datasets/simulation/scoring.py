"""Holds a referee's verdicts against a simulation's truth."""

from math import dist
from typing import Any

JUDGED = {
    "flip",
    "match",
    "grab",
    "false_grab",
    "out_of_turn",
    "take",
    "tie",
    "winner",
    "standings",
    "place",
    "give",
    "wrong_card",
    "weapon",
    "illegal_weapon",
    "kill",
    "early_flip",
    "wrong_target",
    "idle_discard",
    "second_discard",
    "hand",
}
ACCUSATIONS = {
    "wrong_card",
    "false_grab",
    "out_of_turn",
    "illegal_weapon",
    "early_flip",
    "wrong_target",
    "idle_discard",
    "second_discard",
}
WINDOW_S, GRAB_WINDOW_S = 1.0, 0.15
POINT_TOLERANCE_PX = 15


def agrees(true: dict[str, Any], verdict: dict[str, Any]) -> bool:
    def same(key: str) -> bool:
        match key:
            case "t":
                return bool(abs(true["t"] - verdict["t"]) <= (GRAB_WINDOW_S if "grab" in true["kind"] else WINDOW_S))
            case "points":
                return all(
                    min(dist(point, given) for given in verdict[key]) <= POINT_TOLERANCE_PX for point in true[key]
                )
            case "players":
                return sorted(true[key]) == sorted(verdict[key])
        return bool(true[key] == verdict.get(key))

    return true["kind"] == verdict["kind"] and all(map(same, true.keys() - {"case"}))
