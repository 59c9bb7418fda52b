"""What is made of play that is only partly seen: hands that race, cards that go out of sight, and none found at all."""

from dataclasses import replace

import numpy as np
import pytest

from cardref.vision.geometry import corners
from cardref.vision.observation import Hand
from cardref.vision.watchers.watcher import NO_CARDS
from tests.vision.test_carrying import FPS, MIDDLE, OFFSETS, WAYS, Table

RING = "ring 1", "ring 2", "ring 3"


def catch_them_all():
    return Table("catch-them-all", 20, dict.fromkeys(("middle", *RING), 1))


def hand(player, tip):
    """With its fingertips so far from the table's middle."""
    way, tip = WAYS[player], MIDDLE + tip
    return Hand(ord(player), tip + 15 * way, tip, *[MIDDLE + 95 * way] * 2)


def look(table, *hands, gone=None):
    if gone:
        table.piles[gone].pop()
        table.show(gone)
    table.wait(1 / FPS, hands)


def test_a_card_is_taken_by_the_hand_that_stops_at_it_and_not_by_one_that_passes_over():
    table = catch_them_all()
    look(table, hand("C", (26, 15)))
    look(table, hand("C", (-22, 15)), hand("A", (26, 60)))
    look(table, hand("C", (-22, 15)), hand("A", (26, 32)))
    look(table, hand("C", (0, 15)), hand("A", (26, 32)), gone="ring 3")
    look(table, hand("C", (26, 15)), hand("A", (24, 40)), gone="ring 2")
    look(table, hand("C", (70, 5)), hand("A", (10, 65)))
    table.wait(3)
    assert table.said == ["take C", "take A"]


@pytest.mark.parametrize("player", WAYS)
def test_a_card_whose_hand_is_not_seen_is_theirs_towards_whom_it_flies(player):
    table = catch_them_all()
    lay, seat = MIDDLE + OFFSETS["ring 1"], MIDDLE + WAYS[player] * (140, 70)
    look(table, gone="ring 1")
    flying = lay + 55 * (seat - lay) / np.linalg.norm(seat - lay) + corners(16, 16) - 8
    table.referee.follow(replace(table.referee.watcher.latest, t=table.t - 0.01, unread=(flying,)))
    table.wait(3)
    assert table.said == [f"take {player}"]


def test_a_face_down_pile_that_leaves_the_ring_is_no_take():
    table = Table("catch-them-all", 20, dict.fromkeys(("middle", *RING[:2]), 1))
    table.piles["ring 3"].append(99)
    table.show("ring 3")
    table._tops["ring 3"] = replace(table._tops["ring 3"], shows_back=True, face_up=False, design=None)
    table.wait(1)
    table.carry("B", "ring 3", "lap", rest=4)
    assert table.said == []


def test_a_take_that_left_no_trace_is_asked_about_at_the_next_deal():
    table = Table("catch-them-all", 20, dict.fromkeys(("middle", *RING[:2]), 1))  # the third card is never found
    table.carry("A", "ring 1", "A")
    table.carry("C", "ring 2", "C")
    table.carry("B", "middle", "lap")
    table.deal("middle", *RING)
    table.wait(3)
    assert table.said == ["take A", "take C", "unsure"]
    assert "B took a card" in [str(choice.label) for choice in table.verdicts[-1].choices]


def test_a_card_that_is_put_back_is_no_play_though_the_pile_that_it_left_is_then_lost():
    table = catch_them_all()
    table.carry("A", "ring 1", "A")
    table.carry("A", "ring 2", "A")
    table.piles["A"].pop(0)
    table.carry("A", "A", "ring 2", rest=0.2)
    table.carry("A", "ring 2", "lap", rest=4)
    assert table.said == ["take A", "take A"]
    assert table.verdicts[-1].t == pytest.approx(table.t - 4.5, abs=0.3)


def test_a_card_that_is_put_by_did_not_come_from_there_to_where_it_was_read_before():
    table = Table("hot-potato", 30, {"A": 1, "B": 1, "C": 1})
    table.carry("B", "B", "C")
    table.show("A", design=999)  # it had been misread, and is now found afresh
    table.piles["A"] = [999]
    table.wait(0.5)
    table.carry("A", "A", "C", rest=0.3)
    table.carry("C", "C", "lap", cards=3, rest=5)
    assert table.said == ["give B C", "give A C"]


def reach_across(table, players):
    for player in players:
        table.reach(player, "lap", "B" if player == "C" else "C")
        table.wait(1)
    table.wait(2)


def test_the_table_is_told_while_players_reach_for_cards_that_are_not_found():
    table = Table("hot-potato", 30, {})
    reach_across(table, "ABCAB")
    assert table.referee.watcher.hindrance() == NO_CARDS
    assert table.said == ["unsure"]
    table.deal(*"ABC")
    assert table.referee.watcher.hindrance() is None
    assert table.counts == "A about 0, B about 0, C about 0"


@pytest.mark.parametrize(("piles", "players"), [({}, "BBBBBB"), ({"middle": 9, "A": 1}, "ABCABC")])
def test_one_person_who_tidies_and_hands_that_wander_over_cards_in_sight_raise_no_doubt(piles, players):
    table = Table("tower", 30, piles)
    reach_across(table, players)
    assert (table.referee.watcher.hindrance(), table.said) == (None, [])
