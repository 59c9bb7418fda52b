import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardref.engine.events import Correction, Counted, Switched
from cardref.engine.facts import CardFacts, DeckFacts, Effect, Reward
from cardref.engine.party.events import Collected, Flipped, Grabbed, PutBack, RanOut
from cardref.engine.party.rules import EmojiParty
from tests.engine.playing import Play, kinds

CARDS = (
    *(CardFacts(name, 4, Reward.OWN) for name in ("own", "x", "y", "z")),
    CardFacts("any", 4, Reward.ANY),
    CardFacts("all", 4, Reward.ALL),
    CardFacts("smoke", 2, action="Cough."),
    CardFacts("ghost", 2, action="Boo."),
    *(CardFacts(effect.value, action=f"Do {effect}.", effect=effect) for effect in Effect),
)


class Game(Play):
    def __init__(self, decks=(), names="ABCDE", size=50, cards=CARDS, **switches):
        super().__init__(EmojiParty, names, DeckFacts(size, cards=cards), switches)
        if decks:
            self.add(Counted(cards=dict(zip(names, decks, strict=True))))

    def flip(self, plays, after=1, **details):
        """Such as "A:own B:x". Returns the last flip's verdicts."""
        for play in plays.split():
            verdicts = self.add(Flipped(player=play[0], card=play[2:] or None, **details), after)
        return verdicts

    def grab(self, player, after=1, **details):
        return self.add(Grabbed(player=player, **details), after)

    def to_play(self):
        return "".join(seat.name for seat in self.state.seats() if seat.to_play)


def test_spare_cards_of_the_deal_go_one_each_to_the_first_players():
    assert Game(size=52).counts() == [11, 11, 10, 10, 10]


def test_three_or_four_players_remove_the_group_smileys_and_one_of_each_named_action():
    assert sum(Game(names="ABCD").counts()) == 50 - 4 - 2


def test_two_equal_top_discards_are_one_match():
    game = Game()
    _, match = game.flip("A:own B:x C:own")
    assert (match.players, match.symbol) == (("A", "C"), "own")
    assert kinds(game.flip("D:y")) == ["flip"]


def test_cards_that_differ_only_in_their_icons_match_and_the_best_reward_counts():
    game = Game()
    game.flip("A:own B:x")
    game.flip("C:all", smiley="own")
    game.grab("A")
    assert game.counts() == [12, 9, 9, 10, 10]


def test_action_cards_never_match_and_are_read_out():
    (flip,) = Game().flip("A:ghost B:ghost")
    assert flip.text == "B flips ghost. Boo."


def test_own_reward_takes_the_winners_discards_and_the_winner_flips_next():
    game = Game()
    game.flip("A:own B:x C:own")
    (grab,) = game.grab("B")
    assert "Take your own discards" in grab.text
    assert (game.counts(), game.to_play()) == ([9, 10, 9, 10, 10], "B")


@pytest.mark.parametrize(("card", "winner"), [("any", "A"), ("own", "E")], ids=["group", "own, with no discards"])
def test_any_one_pile_is_the_one_seen_to_be_taken(card, winner):
    game = Game()
    game.flip(f"A:{card} B:x C:{card}")
    game.grab(winner)
    game.add(Collected(pile="B"))
    game.add(Collected(pile="C"))
    assert [top.player for top in game.state.piles.tops()] == ["A", "C"]
    assert sum(game.counts()) == 48


def test_a_choice_of_pile_that_was_not_seen_is_asked_about():
    game = Game()
    game.flip("A:any B:x C:any")
    game.grab("E")
    assert "unsure" in kinds(game.flip("E:y"))
    game.choose("C")
    assert ([top.player for top in game.state.piles.tops()], game.state.approximate) == (["A", "B", "E"], False)


def test_with_several_pairs_the_best_reward_counts():
    game = Game()
    game.flip("A:own B:all C:own D:all")
    assert "every discard pile" in game.grab("E")[0].text
    assert game.counts() == [9, 9, 9, 9, 14]


@pytest.mark.parametrize(
    ("card", "switch", "prize"),
    [("own", "one-pile", "any one"), ("all", "one-pile", "any one"), ("all", "all-piles", "every")],
)
def test_with_three_or_four_players_the_winner_takes_any_one_pile(card, switch, prize):
    game = Game(names="ABC", small_gold=switch)
    game.flip(f"A:{card} B:{card}")
    assert f"Take {prize} discard pile" in game.grab("A")[0].text


def test_a_false_grab_gives_two_cards_to_each_other_player_who_has_a_deck():
    game = Game(decks=(9, 0, 5, 0, 5))
    (verdict,) = game.grab("A")
    assert verdict.text == "False grab by A. No pair was showing. Give two cards each to C and E."
    assert game.counts() == [5, 0, 7, 0, 7]


def test_with_too_few_cards_a_false_grab_deals_them_out_clockwise():
    game = Game(decks=(5, 5, 5, 5, 5))
    game.grab("C")
    assert game.counts() == [6, 6, 0, 7, 6]


def test_a_false_grab_does_not_change_whose_turn_it_is():
    game = Game()
    game.flip("A:x")
    game.grab("D")
    assert game.to_play() == "B"


def test_a_player_whose_deck_runs_out_puts_their_discards_under_the_eggplant_for_the_next_good_grab():
    game = Game(decks=(1, 5, 5, 5, 5))
    assert "under the eggplant" in game.flip("A:x")[-1].text
    game.flip("B:own C:own")
    assert "the one card under the eggplant" in game.grab("B")[0].text
    assert game.counts() == [0, 6, 4, 5, 5]


def test_a_last_card_that_makes_a_pair_stays_until_that_race_is_over():
    game = Game(decks=(5, 1, 5, 5, 5))
    game.flip("A:own B:own")
    assert game.state.piles.under == 0
    game.grab("A")
    assert game.state.piles.under == 1


def test_players_with_no_deck_are_skipped():
    game = Game(decks=(5, 0, 0, 5, 5))
    assert kinds(game.flip("A:x D:y")) == ["flip"]


def test_a_player_with_no_deck_may_grab_back_in():
    game = Game(decks=(5, 5, 5, 5, 0))
    game.flip("A:all B:all")
    assert kinds(game.grab("E")) == ["grab"]
    assert (game.counts()[-1], game.to_play()) == (2, "E")


def test_a_false_grab_with_no_deck_bars_that_player_from_the_next_match_only():
    game = Game(decks=(5, 5, 5, 5, 0))
    assert "Sit the next race out" in game.grab("E")[0].text
    game.flip("A:all B:all")
    assert "the race is still on" in game.grab("E")[0].text
    assert kinds(game.grab("A")) == ["grab"]
    game.flip("A:all B:all")
    assert kinds(game.grab("E")) == ["grab"]


def test_a_grab_is_good_if_the_card_then_in_mid_flip_makes_a_pair_even_when_seen_later():
    game = Game()
    game.flip("A:all")
    game.grab("C")
    assert kinds(game.flip("B:all", after=0.2, flight_s=0.4)) == ["grab", "flip", "match"]
    assert "false_grab" not in kinds(game.log.verdicts())


def test_a_grab_is_good_while_the_card_that_will_cover_the_pair_is_in_the_air():
    game = Game()
    game.flip("A:own B:x C:y D:z E:own")
    game.grab("C")
    game.flip("A:any", after=0.2, flight_s=0.4)
    assert "grab" in kinds(game.log.verdicts())


@pytest.mark.parametrize(("late", "close"), [(0.2, True), (0.4, False)])
def test_a_pair_covered_just_before_is_a_false_grab_marked_a_close_call(late, close):
    game = Game()
    game.flip("A:own B:x C:y D:z E:own A:any")
    (verdict,) = game.grab("C", after=late)
    assert (verdict.kind, verdict.close_call) == ("false_grab", close)


def test_when_two_hands_hold_it_the_purple_tip_decides_or_the_players_are_asked():
    game = Game()
    game.flip("A:all B:all")
    assert "by the purple tip" in game.grab("C", by_tip=True)[0].text
    game.flip("C:all D:all")
    assert kinds(game.grab("A", sure=False, rivals=("B",))) == ["unsure"]
    assert game.choose("B")[0].player == "B"


@pytest.mark.parametrize(("switch", "kind"), [("race-again", "grab"), ("spent", "false_grab")])
def test_a_pair_still_showing_after_it_was_won(switch, kind):
    game = Game(standing_pair=switch)
    game.flip("A:own B:x C:own")
    game.grab("B")
    game.add(PutBack())
    assert kinds(game.grab("A")) == [kind]


def test_a_flip_out_of_turn_is_flagged_costs_nothing_and_play_goes_on_from_there():
    game = Game()
    assert kinds(game.flip("A:x C:y")) == ["flip", "out_of_turn"]
    assert (game.counts(), game.to_play()) == ([9, 10, 9, 10, 10], "D")


def test_an_undescribed_card_may_have_turned_play_round():
    game = Game()
    game.flip("A:new E:x D:y")
    assert kinds(game.log.verdicts()) == ["flip"] * 3


def test_nobody_is_out_of_turn_after_a_player_whose_pile_was_hidden():
    game = Game()
    game.flip("A:x")
    assert kinds(game.flip("C:y", hidden=("B",))) == ["flip", "unsure"]
    assert kinds(game.choose("No")) == ["out_of_turn"]


@pytest.mark.parametrize(("plays", "hidden"), [("A:", False), ("A:never-described", False), ("A:x", True)])
def test_nobody_is_accused_while_a_card_that_could_clear_them_is_unread_or_undescribed(plays, hidden):
    game = Game()
    game.flip(plays)
    assert kinds(game.grab("B", hidden=hidden)) == ["unsure"]
    assert kinds(game.choose("No")) == ["false_grab"]


def test_the_last_player_with_a_deck_wins_once_no_pair_is_showing():
    game = Game(decks=(5, 1, 0, 0, 0))
    assert "winner" not in kinds(game.flip("A:own B:own"))
    grab, winner = game.grab("A")
    assert (winner.players, winner.t) == (("A",), grab.t)


def test_the_other_ending_plays_on_until_one_player_holds_every_card():
    game = Game(decks=(5, 1, 0, 0, 0), ending="every-card")
    assert "winner" not in kinds(game.flip("A:x B:y A:own A:own"))
    assert game.grab("A")[-1].players == ("A",)
    assert game.counts() == [6, 0, 0, 0, 0]


def test_the_winner_hands_the_poop_card_on_for_the_next_deal():
    game = Game(decks=(1, 5, 0, 0, 0))
    game.flip("A:x")
    game.choose("D")
    assert str(EmojiParty(game.state.rematch(0)).seats()[3].note) == "Has the poop card"


@pytest.mark.parametrize(("effect", "next_up"), [("reverse", "E"), ("skip", "C"), ("all-flip", "ABCDE")])
def test_effects_on_the_turn(effect, next_up):
    game = Game()
    game.flip(f"A:{effect}")
    assert game.to_play() == next_up


def test_effect_swap_decks():
    game = Game(decks=(3, 9, 5, 5, 5))
    game.flip("A:swap-decks")
    assert game.counts()[:2] == [9, 2]


def test_effect_bar_next_race():
    game = Game()
    game.flip("A:bar-next-race B:own C:own")
    assert "sits this race out" in game.grab("A")[0].text


def test_effect_race_calls_one_race_with_no_pair():
    game = Game()
    game.flip("A:race B:x")
    assert kinds(game.grab("C")) == ["grab"]
    game.add(Collected(pile="B"))
    game.add(PutBack())
    assert kinds(game.grab("C")) == ["false_grab"]


def test_fiesta_has_no_smoke_cards_and_nobody_is_out_of_turn():
    game = Game(fiesta="on")
    game.flip("D:x A:y C:z E:own B:own", after=0.01)
    assert kinds(game.log.verdicts()) == ["flip"] * 5 + ["match"]
    assert sum(game.counts()) == 50 - 2 - 5


def test_in_stampede_the_grab_is_entered_on_the_tablet():
    game = Game(stampede="on")
    game.flip("A:all B:all")
    assert game.choose("D")[0].player == "D"


def test_in_faces_the_players_are_told_to_make_the_face():
    assert "Make that face" in Game(faces="on").flip("A:x")[0].text


def test_on_fire_three_grabs_in_a_row_take_every_pile():
    game, prizes = Game(on_fire="on"), []
    game.flip("A:own B:own")
    for _ in range(3):
        prizes += ["every" in game.grab("A")[0].text]
        game.flip("A:own")
    assert prizes == [False, False, True]


def test_in_elimination_there_is_no_grabbing_back_in():
    game = Game(decks=(5, 5, 5, 5, 0), elimination="on")
    game.flip("A:all B:all")
    assert "is out of the game" in game.grab("E")[0].text
    assert game.counts()[-1] == 0


def test_a_deck_seen_to_run_out_corrects_the_count():
    game = Game()
    game.flip("A:x")
    game.add(RanOut(player="A"))
    assert (game.counts()[0], game.state.approximate) == (0, True)


def test_a_pair_is_secret_until_its_race_is_over_unless_hints_are_on():
    game = Game()
    _, match = game.flip("A:all B:all")
    assert game.state.is_secret(match)
    game.add(Switched(switch="hints", value="on"))
    assert not game.state.is_secret(match)


def test_an_untaught_card_is_asked_about_only_after_it_has_decided_a_race():
    game = Game(size=None, cards=())
    game.flip("A:new B:other C:new")
    assert game.state.offers() == []
    game.grab("A")
    assert [offer.card for offer in game.state.offers() if offer.card] == ["new"]
    game.choose("A gold eggplant")
    assert game.state.piles.tops() == []


def test_until_its_icon_is_told_a_card_wins_whatever_piles_are_seen_to_be_taken():
    game = Game(cards=())
    game.flip("A:new B:other C:new")
    game.grab("E")
    for pile in "AB":
        game.add(Collected(pile=pile))
    assert game.counts() == [9, 9, 9, 10, 12]


times, names = st.floats(0.1, 20), st.sampled_from("ABCDE")
cards = st.sampled_from([None, "new", *(card.name for card in CARDS)])
plain_events = st.one_of(
    st.builds(Flipped, t=times, player=names, card=cards, sure=st.booleans(), flight_s=st.just(0.4)),
    st.builds(Flipped, t=times, player=names, card=st.sampled_from(["own", "any", "all"])),
    st.builds(Grabbed, t=times, player=names, sure=st.booleans(), ruled_good=st.none() | st.booleans()),
    st.builds(Collected, t=times, pile=names),
    st.builds(PutBack, t=times),
    st.builds(RanOut, t=times, player=names),
)
corrections = st.builds(Correction, t=times, target=st.integers(1, 20), replacement=st.none() | plain_events)
houses = st.fixed_dictionaries({name: st.sampled_from(switch.values) for name, switch in EmojiParty.switches.items()})


@given(st.lists(plain_events | corrections, min_size=15, max_size=40), houses, st.sampled_from([None, 12, 50]))
def test_no_card_is_made_or_lost_under_any_order_of_events(events, house, size):
    game = Game(size=size, **house)
    dealt = len(game.state.piles)
    for event in events:
        game.add(event)
        assert len(game.state.piles) == dealt
        assert min(game.counts()) >= 0
        assert game.state.approximate or game.state.piles.miscounted == 0
        assert all(offer.choices for offer in game.state.offers())


def test_in_stampede_the_loser_of_a_race_is_not_fined_and_a_standing_pair_is_raced_again():
    game = Game(stampede="on")
    game.flip("A:x B:own C:y D:own")
    game.grab("A")
    assert game.grab("E", after=0.2) == []
    game.flip("A:z")
    assert kinds(game.grab("E", after=4)) == ["grab"]


def test_nothing_comes_off_a_count_of_the_cards_on_the_table():
    assert sum(Play(EmojiParty, "ABC", DeckFacts(30, cards=CARDS, counted=True), {}).counts()) == 30


def test_a_pair_covered_within_a_frame_after_the_grab_is_asked_about():
    game = Game()
    game.flip("A:own B:own")
    game.flip("A:x", flight_s=0.4)
    (question,) = game.grab("C", after=-0.03, frame_s=0.04)
    assert question.text == "Was a pair showing when C grabbed?"


def test_a_flip_after_a_neighbour_whose_pile_was_hidden_is_asked_about():
    game = Game()
    game.flip("A:own")
    assert game.flip("D:x", hidden=("C",))[-1].text == "Did C flip a card that I missed?"


def test_a_card_that_could_not_be_read_is_never_called_out_of_turn():
    assert "out_of_turn" not in kinds(Game().flip("C:", sure=False))


def test_in_fiesta_a_last_card_makes_no_pair_with_one_that_is_being_covered():
    game = Game((2, 5, 5, 5, 5), fiesta="on")
    game.flip("A:own B:x C:y D:z E:any", after=0.01)
    game.flip("A:x")
    game.flip("B:own C:z D:any E:y", after=0.01)
    assert "match" not in kinds(game.log.verdicts())


def test_a_pile_seen_bare_just_before_its_card_was_found_has_not_been_won():
    game = Game(fiesta="on")
    game.flip("A:own B:own", after=0.01, flight_s=0.4)
    assert kinds(game.flip("C:x", after=0.01, flight_s=0.4, bare=("A",))) == ["flip"]


def test_a_false_grab_costs_nothing_when_nobody_else_has_a_deck():
    game = Game((5, 1, 0), "ABC", ending="every-card")
    game.flip("A:own B:x")
    assert (
        game.grab("A")[0].text == "False grab by A. No pair was showing. Nobody else has a deck, so it costs nothing."
    )


def test_the_notes_say_where_the_cards_are_that_are_in_no_deck():
    game = Game((1, 5, 5), "ABC")
    game.flip("A:own B:x C:y")
    assert list(map(str, game.state.notes())) == ["2 cards are in the discards.", "1 card is under the eggplant."]


def test_only_what_a_flipped_card_tells_the_players_to_do_is_spoken():
    game = Game()
    assert game.flip("A:own")[0].aloud is None
    assert game.flip("B:smoke")[0].aloud.say("ko") == "Cough."
