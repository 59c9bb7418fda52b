"""The watcher of games in which cards are carried, on observations that are acted out with no pixels."""

from dataclasses import replace
from itertools import count, pairwise

import numpy as np
import pytest

from cardref.engine.events import Player
from cardref.service.games import new_game
from cardref.service.referee import Referee
from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import placement
from cardref.vision.observation import Hand, Observation, Reading, RestingCard
from cardref.vision.reading.reader import UNREAD, Pair

FPS, SIZE, MIDDLE = 10, (320, 180), np.array([160.0, 90.0])
WAYS = {"A": np.array([0.0, 1.0]), "B": np.array([-1.0, 0.0]), "C": np.array([1.0, 0.0])}
OFFSETS = {name: 70 * way for name, way in WAYS.items()} | {
    "middle": (0, 0),
    "ring 1": (0, -30),
    "ring 2": (26, 15),
    "ring 3": (-26, 15),
    "A's kept": (32, 72),
    "lap": None,
}


class Table:
    """`piles` says how many cards lie at each place."""

    def __init__(self, game, cards, piles, shift=(0, 0)):
        players = Player("A", 6), Player("B", 9), Player("C", 3)
        self.referee = Referee(*new_game(game, players, None, cards, None))
        self.referee.reader.pair = lambda *cards: Pair(cards, None, UNREAD)
        self.referee.reader.remember = lambda card: None
        self.t, self._middle, self._numbers, self._tops = 0, MIDDLE + shift, count(1), {}
        self.piles = {place: [next(self._numbers) for _ in range(piles.get(place, 0))] for place in OFFSETS}
        for place in piles:
            self.show(place)
        self.wait(1)

    def show(self, place, design=None):
        """Its top card, or one that it is misread as."""
        self._tops.pop(place, None)
        if self.piles[place] and OFFSETS[place] is not None:
            outline = Outline(True, placement(self._middle + OFFSETS[place], 13))
            read = {"reading": Reading(None, False), "shows_back": False, "design": design or self.piles[place][-1]}
            self._tops[place] = RestingCard(next(self._numbers), outline, self.t, face_up=True, sure=True, **read)

    def read_again(self, place, design):
        """The tracker takes it for the same card, and the reader for another."""
        self._tops[place] = replace(self._tops[place], design=design, landed=self.t)
        self.wait(0.5)

    def wait(self, seconds, hands=()):
        for _ in range(round(seconds * FPS)):
            cards = tuple(self._tops.values())
            seen = Observation(self.t, 0, SIZE, np.eye(3), 0, np.eye(3), cards, (), hands, (), (), None, False)
            self.referee.follow(seen)
            self.t += 1 / FPS

    def reach(self, player, *places, number=None):
        """A hand goes from place to place, and pauses at the last."""
        way, number = WAYS[player], number or next(self._numbers)
        points = [self._middle + (95 * way if OFFSETS[place] is None else OFFSETS[place]) for place in places]
        for at in [*(at for a, b in pairwise(points) for at in np.linspace(a, b, 3)), *points[-1:] * 2]:
            self.wait(1 / FPS, (Hand(number, at + 10 * way, at - 5 * way, *[self._middle + 95 * way] * 2),))
        return number

    def carry(self, player, source, target, cards=1, rest=1.0):
        hand = self.reach(player, "lap", source)
        self.piles[source], carried = self.piles[source][:-cards], self.piles[source][-cards:]
        self.show(source)
        self.reach(player, source, target, number=hand)
        self.piles[target] += carried
        self.show(target)
        self.wait(rest)

    def deal(self, *places):
        for place in places:
            self.piles["lap"].append(next(self._numbers))
            self.carry("B", "lap", place, rest=0.2)
        self.wait(1)

    @property
    def said(self):
        """Such as "give A B"."""
        facts = [(one.kind, getattr(one, "player", ""), getattr(one, "target", "")) for one in self.verdicts]
        return [" ".join(filter(None, fact)) for fact in facts]

    @property
    def verdicts(self):
        return self.referee.log.verdicts()

    @property
    def counts(self):
        return str(self.referee.log.state)


def tower(game="tower", cards=13, middle=10, **more):
    return Table(game, cards, {"middle": middle, "A": 1, "B": 1, "C": 1}, **more)


def test_a_card_is_theirs_on_whose_pile_it_lands_wherever_the_middle_is():
    table = tower(shift=(35, -15))
    for carrier, pile in ("AA", "CC", "AB"):
        table.carry(carrier, "middle", pile)
    assert table.said == ["take A", "take C", "take B"]


def test_a_gift_is_from_the_hand_to_the_pile_however_often_one_player_gives():
    table = tower("poisoned-gift")
    for _ in range(5):
        table.carry("A", "middle", "B")
    table.carry("B", "middle", "C")
    assert table.said == ["give A B"] * 5 + ["give B C"]


def test_dealing_from_the_middle_pile_is_no_play():
    table = Table("tower", 13, {"middle": 13})
    for player in "ABC":
        table.carry("A", "middle", player, rest=0.3)
    table.carry("B", "middle", "B")
    assert (table.said, table.counts) == (["take B"], "A 1, B 2, C 1")


@pytest.mark.parametrize("place", ["middle", "A"])
def test_a_card_that_is_misread_under_a_finger_is_no_play_and_is_played_once(place):
    table = tower()
    table.reach("A", "lap", place)
    table.show(place, design=999)
    table.wait(3)
    table.carry("A", "middle", "A", rest=5)
    assert table.said == ["take A"]


def test_in_the_well_a_card_that_is_misread_under_a_rivals_finger_is_not_theirs():
    table = Table("well", 13, {"middle": 1, "A": 4, "B": 4, "C": 4})
    table.carry("A", "A", "middle", rest=3)
    table.reach("B", "lap", "middle")
    table.show("middle", design=999)
    table.wait(3)
    assert table.said == ["place A"]


@pytest.mark.parametrize(("lying_s", "said"), [(1, ["take B"]), (7, ["take A", "ruling A", "take B"])])
def test_a_card_that_is_put_back_soon_or_late_does_not_count(lying_s, said):
    table = tower()
    table.carry("A", "middle", "A", rest=lying_s)
    table.carry("A", "A", "middle", rest=3)
    table.carry("B", "middle", "B", rest=3)
    assert (table.said, table.counts) == (said, "A 1, B 2, C 1")


def test_a_junior_box_is_known_when_its_cards_run_out():
    table = tower(cards=None, middle=27)
    for turn in range(27):
        table.carry("AAB"[turn % 3], "middle", "AAB"[turn % 3], rest=0.3)
    table.wait(6)
    assert (table.said[-2:], table.counts) == (["take B", "winner"], "A 19, B 10, C 1")


def test_a_middle_that_runs_out_against_the_counts_is_asked_about():
    table = tower(middle=1)
    table.carry("A", "middle", "A", rest=5)
    assert str(table.verdicts[-1].choices[0].label) == "The game is over: A 2, B 1 and C 1"


def test_winnings_may_go_to_a_lap_and_taking_the_middle_card_is_flagged_only_while_others_lie_round_it():
    table = Table("catch-them-all", 20, {"middle": 1, "ring 1": 1, "ring 2": 1, "ring 3": 1})
    table.carry("A", "ring 1", "A")
    table.carry("C", "ring 2", "lap")
    table.carry("B", "ring 3", "B")
    table.carry("B", "middle", "lap")
    table.deal("middle", "ring 1", "ring 2", "ring 3")
    table.carry("A", "middle", "A", rest=3)
    assert table.said == ["take A", "take C", "take B", "wrong_card A"]


def test_a_card_that_was_taken_back_counts_when_it_is_taken_again_out_of_sight():
    table = Table("catch-them-all", 20, {"middle": 1, "ring 1": 1, "ring 2": 1, "ring 3": 1})
    table.carry("C", "ring 2", "C", rest=0.2)
    table.carry("C", "C", "ring 2", rest=0.2)
    table.carry("C", "ring 2", "lap", rest=3)
    assert table.said == ["take C"]


def test_a_lost_stack_that_is_read_again_before_it_is_put_by_raises_no_question():
    table = Table("hot-potato", 30, {"A": 1, "B": 1, "C": 1})
    table.carry("A", "A", "B")
    table.carry("B", "B", "C", cards=2)
    table.read_again("C", design=999)
    table.carry("C", "C", "lap", cards=3, rest=5)
    assert table.said == ["give A B", "give B C"]


def test_a_ring_may_be_dealt_wide(monkeypatch):
    for place in ("ring 1", "ring 2", "ring 3"):
        monkeypatch.setitem(OFFSETS, place, 1.6 * np.array(OFFSETS[place]))
    table = Table("catch-them-all", 20, {})
    table.deal("middle", "ring 1", "ring 2", "ring 3")
    table.carry("B", "ring 1", "B", rest=3)
    assert table.said == ["take B"]


def test_hot_potato_that_is_joined_in_mid_round_is_followed_from_the_next_deal():
    table = Table("hot-potato", 30, {"A": 2, "C": 1})
    table.carry("A", "A", "C", cards=2)
    table.carry("C", "C", "lap", cards=3)
    table.deal(*"ABC")
    table.carry("A", "A", "B")
    table.carry("B", "B", "C", cards=2, rest=3)
    assert [said for said in table.said if said != "unsure"] == ["give A C", "give A B", "give B C"]
    assert table.counts == "A about 0, B about 0, C about 6"


def test_in_hot_potato_dealing_and_putting_a_lost_stack_by_are_no_plays():
    table = Table("hot-potato", 6, {})
    for _ in range(2):
        table.deal(*"ABC")
        table.carry("B", "B", "C")
        table.carry("C", "C", "A", cards=2)
        table.carry("A", "A", "A's kept", cards=3)
    assert (table.said, table.counts) == (["give B C", "give C A"] * 2 + ["winner"], "A 6, B 0, C 0")
