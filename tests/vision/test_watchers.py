"""Whole simulated games, from pixels to verdicts."""

from dataclasses import replace

import numpy as np
import pytest

from cardref.datasets.builtin.drawings import drawing
from cardref.datasets.deck import Deck
from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.conditions import LIVELY, Condition
from cardref.datasets.simulation.game import COMPASS_PLAYERS, Plan
from cardref.engine.events import Player
from cardref.service.games import GAMES, new_game
from cardref.service.referee import Referee
from cardref.service.screen import game_screen
from cardref.service.store.games import Saved
from tests.tables import faults, refereed, verdicts_of

LAPTOP_AND_SWAY = frozenset([Condition.LAPTOP, Condition.SWAY])
POOR_LIGHT = frozenset([Condition.LAMP, Condition.FLICKER, Condition.EGGPLANT])
UNTIDY = frozenset([Condition.SHUFFLING, Condition.DRIFT, Condition.MUG, Condition.RESTING])
IN_LAPS = frozenset([Condition.HELD, Condition.CHILD, Condition.POINTING])
SHORT_AND_LIVELY = Plan(1, COMPASS_PLAYERS[:3], rig=Rig(720, 15, 10), pause_s=0.8, conditions=LIVELY)
FIVE = tuple(Player(name, hour) for name, hour in zip("ABCDE", (6, 8.5, 11, 1, 3.5), strict=True))


@pytest.mark.parametrize(
    ("game", "plan", "kinds"),
    [
        ("emojinks-one", Plan(3, cards=9, rig=Rig(720, 15, 25, 2), rowdiness=0.6), {"match", "take", "winner"}),
        ("emoji-party", Plan(2, FIVE, rig=Rig(720, 15, 15), rowdiness=1, seconds=40), {"grab", "false_grab"}),
        ("emojinks-two", Plan(1, cards=17, rig=Rig(720, 15, 10, 3), rowdiness=1), {"place", "winner"}),
        ("tower", replace(SHORT_AND_LIVELY, cards=7), {"take", "winner"}),
        ("well", replace(SHORT_AND_LIVELY, cards=7, switches={"ending": "places"}), {"place", "winner"}),
        ("poisoned-gift", replace(SHORT_AND_LIVELY, seed=2, cards=7), {"give", "winner"}),
        ("catch-them-all", replace(SHORT_AND_LIVELY, cards=7), {"take", "winner"}),
        ("hot-potato", replace(SHORT_AND_LIVELY, cards=6), {"give", "winner"}),
        ("emojinks-one", Plan(4, cards=6, rig=Rig(720, 15, 54), conditions=LAPTOP_AND_SWAY), {"take", "winner"}),
        ("emoji-party", Plan(3, rig=Rig(720, 15, 20), conditions=POOR_LIGHT, seconds=18), {"flip", "false_grab"}),
        ("emoji-party", Plan(5, rig=Rig(720, 15, 10), conditions=UNTIDY, seconds=25), {"flip", "grab"}),
        ("emojinks-one", Plan(6, cards=6, rig=Rig(720, 15, 10), conditions=IN_LAPS), {"take"}),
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


def test_the_screens_are_told_what_cannot_be_judged():
    def notes(game, **conditions):
        _, referee = refereed(game, Plan(3, seconds=2, **conditions))
        screen = game_screen(referee, referee.log.verdicts(), Deck("Ours"), 1, Saved(None))
        return " ".join(map(str, screen.notes))

    def only_its_stalk(name):
        sprite = drawing(name)
        is_green = sprite[..., 1:2] > sprite[..., 2:3]
        return np.where(is_green, sprite, 0) if name == "eggplant" else sprite

    assert "too flat" in notes("emojinks-one", rig=Rig(720, 15, 69), conditions=frozenset([Condition.LAPTOP]))
    assert "cannot find the eggplant" not in notes("emoji-party", rig=Rig(720, 15))
    assert "cannot find the eggplant" in notes("emoji-party", rig=Rig(720, 15, surface=1), art=only_its_stalk)


def test_a_grab_by_a_hand_that_cannot_be_seen_is_asked_about_until_the_next_flip_settles_it():
    plan = Plan(4, FIVE, rig=Rig(720, 15), rowdiness=0, seconds=16)
    simulation = GAMES["emoji-party"].simulate(plan)
    for arm in simulation.frames._stage.arms.values():
        arm.sprite = np.zeros_like(arm.sprite)
    referee, asked = Referee(*new_game("emoji-party", FIVE, simulation.deck, None, None)), {}
    for frame in simulation.frames:
        referee.see(frame)
        asked |= {
            one.id: one.choices[0].player for one in referee.log.verdicts() if one.text == "Who took the eggplant?"
        }
    grabbers = [true["player"] for true in simulation.truth if true["kind"] == "grab"]
    assert grabbers
    assert list(asked.values()) == grabbers
    assert [one.player for one in referee.log.verdicts() if "grab" in one.kind] == grabbers[:-1]  # no flip follows
