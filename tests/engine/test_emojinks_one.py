import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardref.engine.errors import InputError
from cardref.engine.events import Correction, Counted, Described, Switched
from cardref.engine.facts import DeckFacts, Special, SymbolFacts
from cardref.engine.spotting.events import AnswerAsked, Claimed, PairDealt, PairTaken, TongueSplit
from cardref.engine.spotting.games import EmojinksOne
from tests.engine.playing import Play, kinds

SYMBOLS = (
    SymbolFacts("three fingers", Special.FINGERS, 3),
    SymbolFacts("tongue", Special.TONGUE),
    SymbolFacts("boy", Special.HOLDER, 2),
)
POINTS = ((1, 1), (2, 2))


class Game(Play):
    def __init__(self, won=(), size=None, symbols=SYMBOLS, names="ABC", **switches):
        super().__init__(EmojinksOne, names, DeckFacts(size, symbols), switches)
        self.add(Counted(cards=dict(zip(names, won, strict=False))))

    def deal(self, symbol=None, sure=True):
        verdicts = self.add(PairDealt(points=POINTS, symbol=symbol, sure=sure))
        self.round = self.last.id
        return verdicts

    def win(self, player, symbol=None):
        self.deal(symbol)
        return self.add(PairTaken(player=player))

    def claim(self, player, right):
        return self.add(Claimed(round=self.round, player=player, right=right))


def test_the_finder_takes_both_cards():
    game = Game()
    assert kinds(game.win("B")) == ["take"]
    assert (game.counts(), game.state.draw) == ([0, 2, 0], 55)


def test_on_a_tie_both_cards_go_under_the_draw_pile_and_specials_do_nothing():
    game = Game(won=(4, 4, 4))
    assert kinds(game.win(None, "three fingers")) == ["tie"]
    assert (game.counts(), game.state.draw) == ([4, 4, 4], 45)


@pytest.mark.parametrize(
    ("symbol", "before", "after", "draw"),
    [
        pytest.param("three fingers", (0, 6, 2), [2, 3, 0], 52, id="fingers return cards to the draw pile"),
        pytest.param("boy", (0, 6, 1), [5, 4, 0], 48, id="the holder takes from each, and nobody overpays"),
        pytest.param("tongue", (0, 4, 8), [12, 2, 0], 43, id="the tongue takes ten, from the richest first"),
        pytest.param("tongue", (0, 1, 2), [5, 0, 0], 52, id="the tongue takes no more than there is"),
    ],
)
def test_specials(symbol, before, after, draw):
    game = Game(won=before)
    game.win("A", symbol)
    assert (game.counts(), game.state.draw) == (after, draw)


def test_no_debt_carries_over():
    game = Game()
    game.win("A", "boy")
    game.win("B")
    assert game.counts() == [2, 2, 0]


def test_the_finder_may_change_the_tongues_split():
    game = Game(won=(0, 8, 9))
    game.win("A", "tongue")
    game.add(TongueSplit(round=game.round, shares={"B": 7, "C": 3}))
    assert game.counts() == [12, 1, 6]


def test_the_game_ends_when_fewer_than_two_cards_are_left_and_equal_scores_share_the_win():
    game = Game(size=5)
    game.win("A")
    take, winner = game.win("C")
    assert (winner.players, winner.t) == (("A", "C"), take.t)


def test_specials_apply_before_asking_whether_the_game_has_ended():
    game = Game(won=(0, 2), size=5)
    assert kinds(game.win("A", "three fingers")) == ["take"]


def test_a_claim_settles_the_round_before_the_cards_land():
    game = Game()
    game.deal()
    assert kinds(game.claim("B", right=True)) == ["take"]
    assert game.add(PairTaken(player="A")) == []
    assert game.counts() == [0, 2, 0]


@pytest.mark.parametrize(("label", "counts"), [("C", [0, 0, 2]), ("Tie", [0, 0, 0])])
def test_one_tap_gives_the_round_to_someone_else(label, counts):
    game = Game()
    game.win("A")
    game.choose(label)
    assert game.counts() == counts


@pytest.mark.parametrize(("cost", "counts"), [("free", [4, 0, 0]), ("sit-out", [2, 0, 0]), ("return-card", [3, 0, 0])])
def test_a_wrong_claim_costs_what_the_house_says(cost, counts):
    game = Game(won=(2,), wrong_claim=cost)
    game.deal()
    assert kinds(game.claim("A", right=False)) == ["wrong_claim"]
    game.claim("A", right=True)
    assert game.counts() == counts


def test_a_claim_is_not_called_wrong_when_the_camera_is_unsure():
    game = Game()
    game.deal(sure=False)
    assert kinds(game.claim("A", right=False)) == ["unsure"]
    assert kinds(game.choose("Yes")) == ["take"]


@pytest.mark.parametrize("end", [lambda round: AnswerAsked(round=round), lambda _: PairTaken(player="A")])
def test_the_match_is_secret_until_the_round_is_settled_or_someone_asks(end):
    game = Game()
    (match,) = game.deal()
    assert game.state.is_secret(match)
    game.add(end(game.round))
    assert not game.state.is_secret(match)


def test_counts_that_rest_on_a_question_are_confirmed_before_they_name_a_winner():
    game = Game(size=3)
    game.deal()
    assert kinds(game.add(PairTaken(player="B", sure=False))) == ["unsure", "unsure"]
    assert str(game.state) == "A about 0, B about 2, C about 0"
    assert game.choose("A")[-1].players == ("A",)


def test_a_take_that_was_never_seen_is_asked_about():
    game = Game()
    game.deal()
    assert kinds(game.deal()) == ["unsure", "match"]
    game.choose("C")
    assert (game.counts(), game.state.approximate) == ([0, 0, 2], False)


def test_scores_say_that_they_leave_specials_out_until_one_is_marked_or_they_are_switched_off():
    marked, switched = Game(symbols=()), Game(symbols=())
    assert "leave out special" in marked.log.standings(0).text
    assert marked.state.offers() == []
    marked.add(Described(facts=SYMBOLS[0]))
    switched.add(Switched(switch="specials", value="off"))
    assert "special" not in marked.log.standings(0).text + switched.log.standings(0).text


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"names": "A"}, "2 to 12"), ({"names": "AA"}, "called A"), ({"wrong_claim": "jail"}, "cannot be 'jail'")],
)
def test_a_game_that_cannot_start_says_why(options, cause):
    with pytest.raises(InputError, match=cause):
        Game(**options)


times, names = st.floats(0.1, 30), st.sampled_from("ABC")
plain_events = st.one_of(
    st.builds(PairDealt, t=times, symbol=st.sampled_from([None, *(s.name for s in SYMBOLS)]), sure=st.booleans()),
    st.builds(PairTaken, t=times, player=st.none() | names, sure=st.booleans()),
    st.builds(Claimed, t=times, round=st.integers(1, 9), player=names, right=st.booleans()),
    st.builds(TongueSplit, t=times, round=st.integers(1, 9), shares=st.dictionaries(names, st.integers(0, 20))),
)
corrections = st.builds(Correction, t=times, target=st.integers(2, 20), replacement=st.none() | plain_events)


@given(st.lists(plain_events | corrections, max_size=40), st.sampled_from(["free", "sit-out", "return-card"]))
def test_no_card_is_made_or_lost_under_any_order_of_events(events, cost):
    game = Game(size=21, wrong_claim=cost)
    for event in events:
        game.add(event)
        assert sum(game.counts()) + game.state.draw == 21
        assert min(game.counts()) >= 0


@given(st.lists(st.tuples(names, st.sampled_from([None, "boy", "tongue"])), max_size=8), st.randoms())
def test_the_order_in_which_evidence_arrives_changes_nothing(rounds, random):
    events = [
        event
        for t, (player, symbol) in enumerate(rounds, 2)
        for event in (PairDealt(t=t, points=POINTS, symbol=symbol), PairTaken(t=t + 0.5, player=player))
    ]
    in_order, shuffled = Game(), Game()
    for event, any_event in zip(events, random.sample(events, len(events)), strict=True):
        in_order.add(event)
        shuffled.add(any_event)
    assert [verdict.text for verdict in shuffled.log.verdicts()] == [v.text for v in in_order.log.verdicts()]


def test_tidying_up_does_not_change_a_result_that_the_players_confirmed():
    game = Game()
    game.deal()
    game.add(Counted(cards={"A": 5, "B": 4}, final=True))
    game.win("B")
    assert game.state.result().players == ("A",)


def test_an_answer_that_is_asked_for_is_the_latest_verdict():
    game = Game()
    game.deal("boy")
    game.claim("A", right=False)
    game.choose("Show the answer")
    assert game.log.verdicts()[-1].text == "It is the boy."


def test_a_take_that_people_enter_just_after_the_camera_booked_it_counts_once():
    game = Game()
    game.win("A")
    game.add(PairTaken(player="A", entered=True))
    assert game.counts() == [2, 0, 0]
