from hypothesis import given
from hypothesis import strategies as st

from cardref.engine.emojinks_two import Decided, EmojinksTwo, Placed
from cardref.engine.events import Counted
from cardref.engine.facts import DeckFacts, Special, SymbolFacts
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
        assert sum(game.counts()) + len(game.state.placed) == 12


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
