from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardref.engine.errors import InputError
from cardref.engine.events import Counted
from cardref.engine.facts import DeckFacts, Special, SymbolFacts
from cardref.engine.log import Log
from cardref.engine.spotting.events import Claimed, Decided, MiddleTaken, Passed, Placed, Redealt
from cardref.engine.spotting.games import CatchThemAll, EmojinksTwo, HotPotato, PoisonedGift, Tower, Well
from tests.engine.playing import Play, kinds


class Game(Play):
    def __init__(self, size=11):
        super().__init__(EmojinksTwo, "ABC", DeckFacts(size, (SymbolFacts("boy", Special.HOLDER, 2),)), {})

    def place(self, player, **details):
        return self.add(Placed(player=player, points=((1, 1), (2, 2)), symbol="boy", **details))


def test_cards_are_dealt_equally_with_the_rest_set_aside_and_each_lays_one_in_the_centre():
    assert (Game(11).counts(), Game(None).counts()) == ([2, 2, 2], [18, 18, 18])


def test_specials_do_nothing_and_the_first_with_no_cards_wins():
    game = Game()
    game.place("A")
    game.place("B")
    _, winner = game.place("A")
    assert (winner.players, game.place("B"), game.counts()) == (("A",), [], [0, 1, 2])


def test_a_challenge_shows_the_symbol_shared_with_the_covered_card_and_the_card_may_stand():
    game = Game()
    game.place("B")
    assert game.choose("B")[0].symbol == "boy"
    game.choose("Yes, it stands")
    assert game.counts() == [2, 1, 2]


def test_a_card_called_wrongly_goes_back_even_the_last():
    game = Game(6)
    game.place("B")
    game.choose("B")
    game.choose("No, it goes back")
    assert (game.counts(), game.state.result()) == ([1, 1, 1], None)


def test_a_card_whose_owner_was_not_seen_is_asked_about():
    game = Game()
    assert kinds(game.place("A", sure=False)) == ["unsure"]
    game.choose("C")
    assert game.counts() == [2, 2, 1]


times = st.floats(0.1, 20)
placements = st.builds(Placed, t=times, player=st.sampled_from("ABC"))
decisions = st.builds(Decided, t=times, placement=st.integers(1, 12), stands=st.booleans())


@given(st.lists(placements | decisions, max_size=30))
def test_no_card_is_made_or_lost_under_any_order_of_events(events):
    game = Game(15)
    for event in events:
        game.add(event)
        assert sum(game.counts()) + len(game.state.plays) == 12


def test_a_card_placed_just_after_a_winning_one_that_goes_back_counts():
    game = Game(6)
    game.place("A")
    game.place("B")
    game.choose("A")
    assert game.choose("No, it goes back")[-1].players == ("B",)


def test_counts_reopen_a_game_that_ended_by_a_miscount():
    game = Game(6)
    game.place("A")
    game.add(Counted(cards={"A": 3, "B": 2}))
    assert (game.state.result(), kinds(game.place("B"))) == (None, ["place"])


class Member(Play):
    def __init__(self, rules, size=None, names="ABC", head_start=0, **switches):
        super().__init__(rules, names, DeckFacts(size), switches)
        first, *others = self.state.started.players
        self.log = Log(rules, replace(self.state.started, players=(replace(first, head_start=head_start), *others)))

    def moves(self, *moves):
        """Each is a player's letter, and for a gift the rival's too. Returns the last one's verdicts."""
        events = [Passed(player=move[0], target=move[1]) if move[1:] else Placed(player=move) for move in moves]
        return [self.add(event) for event in events][-1]


@pytest.mark.parametrize(
    ("rules", "size", "moves", "kind", "counts", "winners"),
    [
        (Tower, 7, "A B B C", "take", [2, 3, 2], ("B",)),
        (Tower, 5, "A B", "take", [2, 2, 1], ("A", "B")),
        (Well, 8, "A C B C", "place", [2, 1, 0], ("C",)),
        (PoisonedGift, 6, "AB CB BA", "give", [2, 3, 1], ("C",)),
        (CatchThemAll, 9, "A A B C A B", "take", [3, 2, 1], ("A",)),
        (HotPotato, 55, "AB BC " * 3 + "CA BA " * 2, "give", [6, 0, 9], ("B",)),
        (HotPotato, 7, "AB BC CA BA", "give", [3, 0, 3], ("B",)),
    ],
)
def test_each_game_ends_and_is_scored_as_its_rules_say(rules, size, moves, kind, counts, winners):
    game, (*earlier, last) = Member(rules, size), moves.split()
    game.moves(*earlier)
    assert game.state.result() is None
    verdict, winner = game.moves(last)
    assert (verdict.kind, game.counts(), winner.players, winner.t) == (kind, counts, winners, verdict.t)


def test_the_well_shares_out_every_card_of_whichever_box_and_one_tap_changes_the_box():
    game = Member(Well, names="ABCD")
    assert game.counts() == [14, 14, 13, 13]
    game.choose("30 cards (junior)")
    assert game.counts() == Member(Well, names="ABCD", box="30").counts() == [8, 7, 7, 7]


def test_the_well_may_be_played_on_for_places():
    game = Member(Well, 7, ending="places")
    assert kinds(game.moves("B", "B")) == ["place"]
    assert game.state.claimants() == ["A", "C"]
    assert game.moves("C", "A", "A")[-1].players == ("B",)
    assert sorted("ABC", key=game.state.ranks().get) == ["B", "A", "C"]
    assert [seat.note and str(seat.note) for seat in game.state.seats()] == ["Out, in place 2", "Out, in place 1", None]


@pytest.mark.parametrize(("rules", "moves"), [(Tower, ("B", "C")), (PoisonedGift, ("BA", "CB"))])
def test_a_head_start_decides_the_winner_and_leaves_the_counts_as_the_piles_have_them(rules, moves):
    game = Member(rules, 5, head_start=2)
    assert (game.moves(*moves)[-1].players, sum(game.counts())) == (("A",), 5)


def test_a_stack_that_goes_back_reopens_its_round():
    game = Member(HotPotato)
    assert game.moves("AB", "BC")[0].text == "B passes to C. C keeps three cards."
    game.choose("B")
    game.choose("No, it goes back")
    assert (game.counts(), game.state.tally.stacks) == ([0, 0, 0], {"A": 0, "B": 2, "C": 1})


@pytest.mark.parametrize("sign", [Redealt(), Passed(player="A", target="C")])
def test_a_round_that_ended_unseen_is_guessed_and_said_to_be(sign):
    game = Member(HotPotato)
    game.moves("AB")
    assert kinds(game.add(sign))[0] == "unsure"
    assert str(game.state) == "A about 0, B about 3, C about 0"


def test_doubt_about_who_gave_a_card_leaves_the_counts_sure_but_doubt_about_who_got_it_does_not():
    game = Member(PoisonedGift)
    assert kinds(game.add(Passed(player="A", target="B", sure=False))) == ["unsure"]
    assert not game.state.approximate
    game.add(Passed(player="A", target="B", target_sure=False))
    assert game.state.approximate
    game.choose("C")
    assert (game.counts(), game.state.approximate) == ([1, 2, 2], False)


@pytest.mark.parametrize("rules", [Tower, Well])
def test_nobody_wins_while_a_card_shows_under_what_should_have_been_the_last(rules):
    game = Member(rules, 4)
    assert kinds(game.add(Placed(player="A", uncovered=True)))[1:] == ["unsure"]
    assert (game.state.result(), game.state.approximate) == (None, True)


def test_claims_and_taking_the_middle_card_are_told_and_change_no_count():
    game = Member(CatchThemAll)
    claims = [Claimed(round=1, player="A", right=right) for right in (False, True)]
    said = [game.add(event)[0].kind for event in (*claims, replace(claims[0], sure=False), MiddleTaken(player="B"))]
    assert (said, game.counts()) == (["wrong_claim", "right_claim", "unsure", "wrong_card"], [0, 0, 0])


def test_a_deck_too_short_for_one_round_is_refused():
    with pytest.raises(InputError, match="at least 4 cards for 3 players"):
        Member(CatchThemAll, 3)


names = st.sampled_from("ABC")
gifts = st.builds(Passed, t=times, player=names, target=names, sure=st.booleans(), target_sure=st.booleans())


@given(st.lists(gifts | decisions | st.builds(Redealt, t=times), max_size=40))
def test_hot_potato_keeps_whole_rounds_under_any_order_of_events(events):
    game = Member(HotPotato)
    for event in events:
        game.add(event)
        assert sum(game.state.tally.stacks.values()) == 3
        assert [count % 3 for count in game.counts()] == [0, 0, 0]
