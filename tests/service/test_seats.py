"""Finding seats, on made-up hands."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from cardref.datasets.builtin import kill_them_all
from cardref.service.recordings.seats import Outlook, players_at, seatings
from cardref.service.recordings.setting import Given
from cardref.vision.observation import Hand

OUTLOOK = Outlook(np.array([160.0, 90.0]), np.eye(3))


def moving(hour, depths, number):
    """A hand whose fingertips get so far from its seat to the middle."""
    way = np.array([np.sin(hour * np.pi / 6), -np.cos(hour * np.pi / 6)])
    origin = OUTLOOK.middle + 100 * way
    tips = (origin - 100 * depth * way for depth in depths)
    return [SimpleNamespace(size=(200, 200), hands=[Hand(number, tip + 12 * way, tip, origin, origin)]) for tip in tips]


def film(reaches):
    """Each player reaches so often, and all the while fidgets with the other hand."""
    rng, seen = np.random.default_rng(0), []
    for hour, count in reaches.items():
        for _ in range(count):
            seen += moving(hour + rng.normal(0, 0.15), np.linspace(0.2, 0.9, 8), len(seen))
        seen += moving(hour + 0.9, rng.normal(0.2, 0.004, 300), len(seen))
    return seen


@pytest.mark.parametrize(
    "reaches",
    [{6: 9, 12: 9}, {5.5: 20, 7.8: 2, 1: 8}, {6: 5, 8: 9, 9.8: 5, 11.7: 7, 1.5: 5, 4: 6}],
    ids=["two", "one seldom plays", "six"],
)
def test_seats_are_where_reaches_come_from_and_resting_hands_make_none(reaches):
    players = players_at(seatings(film(reaches), OUTLOOK)[0], OUTLOOK, "en")
    assert len(players) == len(reaches)
    assert all(abs((player.hour - hour + 6) % 12 - 6) < 0.3 for player, hour in zip(players, reaches, strict=True))


def test_a_crowded_table_is_offered_as_another_seating():
    assert [len(seats) for seats in seatings(film({6: 9, 6.9: 9, 12: 9}), OUTLOOK)] == [2, 3]


def test_players_are_named_by_position_and_no_two_alike():
    seats = [moving(hour, [0], 1)[0].hands[0].origin for hour in (2, 11.4, 6, 0.6)]
    assert [one.name for one in players_at(seats, OUTLOOK, "en")] == ["Bottom", "Top 1", "Top 2", "Top right"]
    assert players_at(seats, OUTLOOK, "ko")[0].name == "아래쪽"


def test_a_deck_that_is_enough_for_two_can_be_judged_before_the_players_are_known():
    deck = kill_them_all.deck()
    spare = [card for card in deck.cards if card.weapons][6:]
    for_two = replace(deck, cards={card: picture for card, picture in deck.cards.items() if card not in spare})
    assert len(Given(for_two).started("kill-them-all").players) == 2
