"""Whole simulated games, from pixels to verdicts."""

import pytest

from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.simulation.game import Plan
from cardref.engine.events import Player
from tests.tables import faults, refereed, verdicts_of

LAPTOP_AND_SWAY = frozenset([Condition.LAPTOP, Condition.SWAY])
POOR_LIGHT = frozenset([Condition.LAMP, Condition.FLICKER, Condition.EGGPLANT])
FIVE = tuple(Player(name, hour) for name, hour in zip("ABCDE", (6, 8.5, 11, 1, 3.5), strict=True))


@pytest.mark.parametrize(
    ("game", "plan", "kinds"),
    [
        ("emojinks-one", Plan(3, cards=9, rig=Rig(720, 15, 25, 2), rowdiness=0.6), {"match", "take", "winner"}),
        ("emoji-party", Plan(2, FIVE, rig=Rig(720, 15, 15), rowdiness=1, seconds=40), {"grab", "false_grab"}),
        ("emojinks-two", Plan(1, cards=17, rig=Rig(720, 15, 10, 3), rowdiness=1), {"place", "winner"}),
        ("emojinks-one", Plan(4, cards=6, rig=Rig(720, 15, 54), conditions=LAPTOP_AND_SWAY), {"take", "winner"}),
        ("emoji-party", Plan(3, rig=Rig(720, 15, 20), conditions=POOR_LIGHT, seconds=18), {"flip", "false_grab"}),
        (
            "kill-them-all",
            Plan(1, FIVE[:3:2], rig=Rig(720, 15), pause_s=0.5, rowdiness=1, seconds=45),
            {"weapon", "illegal_weapon", "early_flip", "kill"},
        ),
    ],
)
def test_every_verdict_of_a_simulated_game_is_right(game, plan, kinds):
    truth, referee = refereed(game, plan)
    assert kinds <= {verdict["kind"] for verdict in truth}
    assert faults(truth, verdicts_of(referee)) == []


def test_with_no_deck_at_all_equal_smileys_still_match():
    truth, referee = refereed("emoji-party", Plan(4, FIVE, rig=Rig(720, 15), rowdiness=0, seconds=16), taught=False)
    races = [
        {key: value for key, value in verdict.items() if key != "symbol"}
        for verdict in truth
        if verdict["kind"] in ("match", "grab")
    ]
    assert races
    assert faults(races, [one for one in verdicts_of(referee) if one["kind"] in ("match", "grab", "false_grab")]) == []
