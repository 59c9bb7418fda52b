"""Places and moves, on observations that are acted out."""

import pytest

from cardref.service.screen import open_choices, public_verdicts
from tests.scripted import Table


def questions(table):
    log = table.referee.log
    return [offer for offer in open_choices(log, public_verdicts(log)) if offer.question]


@pytest.mark.parametrize("beneath", [None, "blush"], ids=["on bare table", "on a pile"])
def test_a_card_that_is_laid_picked_up_and_laid_again_is_one_play_and_no_foul(beneath):
    table, earlier = Table(), [("A", beneath), ("B", "beam"), ("C", "angry")] if beneath else []
    for player, name in [*earlier, ("A", "grin")]:
        table.flip(player, name)
    table.take("A", "A", leaving=beneath)
    assert len(table.plays) == len(earlier)
    table.flip("A", "grin")
    table.flip("B", "wink")
    table.wait(5)
    assert table.plays[len(earlier) :] == [("flip", "A"), ("flip", "B")]
    assert table.said == ["flip"]


def test_a_copy_that_lands_squarely_is_found_when_play_goes_on_and_nobody_is_accused():
    table = Table()
    for player, name in zip("ABC", ("grin", "wink", "beam"), strict=True):
        table.flip(player, name)
    table.flip("A", "grin", seen=False)
    table.flip("B", "angry")
    assert table.plays[3:] == [("flip", "A"), ("flip", "B")]
    assert table.said == ["flip"]


def test_a_flip_out_of_turn_is_called_when_nothing_else_explains_it():
    table = Table()
    table.flip("A", "grin")
    table.flip("C", "wink")
    assert table.plays == [("flip", "A"), ("flip", "C"), ("out_of_turn", "C")]


def test_a_pile_that_an_unseen_sleeve_hid_was_never_taken():
    table = Table()
    table.flip("A", "grin")
    table.flip("B", "wink")
    hidden = table.cards.pop(table.pile_of("A"))
    table.wait(2)
    table.cards[table.pile_of("A")] = hidden
    table.wait(5)
    assert (table.kinds, table.referee.log.state.approximate) == (["flip", "flip"], False)


def test_a_race_gives_a_photo_finish_whose_hand_arrives_before_the_eggplant_moves():
    table = Table()
    table.flip("A", "grin")
    table.flip("B", "grin")
    table.grab("C")
    grab = table.verdicts[-1]
    assert (grab.kind, grab.player) == ("grab", "C")
    assert grab.finish.arrivals["C"] <= grab.finish.moved


def test_a_match_that_has_been_announced_stays_public_when_its_card_pairs_again():
    table = Table()
    table.flip("A", "grin")
    table.flip("B", "grin")
    table.grab("C")
    table.take("C", "A")
    announced = public_verdicts(table.referee.log)
    table.flip("C", "grin")
    assert [verdict.kind for verdict in announced].count("match") == 1
    assert table.kinds.count("match") == 2
    assert public_verdicts(table.referee.log)[:-1] == announced


def test_a_card_that_is_put_down_and_never_read_is_asked_about_within_five_seconds_and_mended_in_one_tap():
    table = Table()
    table.flip("A", "grin")
    table.reach("B", table.deck_of("B"), table.pile_of("B"))
    table.unread = (table.cards[table.pile_of("A")].outline.polygon - table.pile_of("A") + table.pile_of("B"),)
    table.wait(5)
    (question,) = questions(table)
    assert str(question.choices[0].label) == "B flipped a card"
    table.referee.log.add(question.choices[0].event)
    assert table.referee.log.state.standings() == {"A": 9, "B": 9, "C": 10}


def test_a_pile_that_goes_with_no_race_seen_is_asked_about_with_its_taker_first():
    table = Table()
    table.flip("A", "grin")
    table.flip("B", "wink")
    table.take("C", "A")
    table.wait(3)
    assert [str(question.choices[0].label) for question in questions(table)] == ["C"]
    assert table.referee.log.state.approximate


def test_a_deck_that_outlasts_its_count_is_reported_and_names_no_winner_as_certain():
    table = Table(cards=3)
    table.flip("A", "grin")
    table.wait(5)
    (question,) = questions(table)
    assert str(question.choices[0].label) == "A 1, B 1 and C 1"
    table.flip("B", "wink")
    assert "winner" not in table.kinds
