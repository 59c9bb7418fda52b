import pytest

from cardref.engine.errors import InputError
from cardref.engine.events import Interrupted
from cardref.engine.facts import CardFacts, DeckFacts
from cardref.engine.kill_them_all.events import (
    Dealt,
    Discarded,
    Drew,
    EmojiFlipped,
    HandShown,
    WeaponLaid,
    WeaponLifted,
)
from cardref.engine.kill_them_all.rules import KillThemAll
from tests.engine.playing import Play, kinds

CARDS = (
    *(CardFacts(name, weapons=("axe", "bomb")) for name in ("a1", "a2", "a3", "b1", "b2")),
    CardFacts("b3", weapons=("fire", "fire")),
    CardFacts("spy", action="Look at a hand."),
)


class Game(Play):
    def __init__(self, cards=CARDS):
        super().__init__(KillThemAll, "AB", DeckFacts(cards=cards), {})
        self.add(Dealt(owners={card.name: card.name[0].upper() for card in cards if card.weapons}))

    def lay(self, player, target, *cards, **details):
        return [kinds(self.add(WeaponLaid(player=player, card=card, target=target, **details))) for card in cards][-1]


def test_an_emoji_with_all_its_weapons_is_dead_and_the_screens_show_what_each_still_needs():
    game = Game()
    assert game.lay("A", "a1", "axe", "bomb") == ["weapon", "kill"]
    game.lay("A", "a2", "bomb")
    assert game.counts() == [2, 3]
    showing = [(emoji.is_dead, emoji.needs) for emoji in game.state.seats()[0].showing]
    assert showing == [(True, ()), (False, ("axe",)), (False, ("axe", "bomb"))]


@pytest.mark.parametrize(("card", "why"), [("fire", "does not need"), ("axe", "already has")])
def test_a_weapon_that_is_not_listed_or_is_there_already_is_illegal(card, why):
    game = Game()
    assert game.lay("A", "a1", "axe", card) == ["illegal_weapon"]
    assert why in game.log.verdicts()[-1].text
    game.add(WeaponLifted(card=card, target="a1"))
    assert game.state.emojis["a1"].needs == ["bomb"]


def test_a_weapon_listed_twice_is_needed_twice():
    assert Game().lay("B", "b3", "fire", "fire") == ["weapon", "kill"]


def test_a_weapon_taken_away_is_needed_again():
    game = Game()
    game.lay("A", "a1", "axe")
    game.add(WeaponLifted(card="axe", target="a1"))
    assert game.lay("A", "a1", "bomb") == ["weapon"]


def test_flipping_an_emoji_early_is_flagged_and_kills_nothing():
    game = Game()
    game.lay("A", "a1", "axe", "bomb")
    assert game.add(EmojiFlipped(target="a1")) == []
    assert (kinds(game.add(EmojiFlipped(target="a2"))), game.counts()) == (["early_flip"], [2, 3])


def test_nobody_is_accused_of_flipping_early_while_a_weapon_is_unread():
    game = Game()
    assert game.lay("A", "a1", "axe", None) == ["unsure"]
    assert kinds(game.add(EmojiFlipped(target="a1"))) == ["unsure"]
    assert kinds(game.choose("bomb")) == ["weapon", "kill"]


def test_a_kill_counts_for_the_owner_whoever_played_the_last_weapon():
    game = Game()
    game.lay("A", "a1", "axe")
    game.lay("B", "a1", "bomb")
    assert (game.log.verdicts()[-1].player, game.counts()) == ("A", [2, 3])


def test_playing_on_an_opponent_is_flagged_only_after_playing_on_your_own_that_turn():
    game = Game()
    game.lay("A", "a1", "axe")
    assert game.lay("A", "b1", "axe") == ["weapon", "wrong_target"]
    game.add(Drew(player="B"))
    assert game.lay("A", "b2", "axe") == ["weapon"]


def test_a_discard_ends_the_turn_and_a_special_action_does_not():
    game = Game()
    (special,) = game.add(Discarded(player="A", card="spy"))
    assert (special.text, game.state.turn.player) == ("A plays spy. Look at a hand.", "A")
    game.add(Discarded(player="A", card="axe"))
    assert game.state.turn.player == "B"


def test_a_special_action_may_not_be_drawn_from_the_discards():
    game = Game()
    assert (game.add(Drew(player="A", card="axe")), kinds(game.add(Drew(player="A", card="spy")))) == ([], ["unsure"])


@pytest.mark.parametrize(("cards", "fair"), [(("saw", "spy"), True), (("saw", "fire"), False)])
def test_a_hand_laid_on_the_table_is_checked_and_a_hidden_one_is_taken_on_trust(cards, fair):
    game = Game()
    assert game.add(HandShown(player="A", cards=cards))[0].fair == fair
    assert "on trust" in str(game.state.notes()[0])


def test_a_weapon_between_two_emojis_is_asked_about():
    game = Game()
    assert game.lay("A", "a1", "axe", other_target="a2") == ["unsure"]
    assert game.choose("a2")[0].target == "a2"


def test_the_first_whose_three_emojis_are_dead_wins():
    game = Game()
    assert [game.lay("A", target, "axe", "bomb")[-1] for target in ("a1", "a2", "a3")] == ["kill", "kill", "winner"]
    assert game.state.result().players == ("A",)


def test_a_box_must_be_taught_first():
    with pytest.raises(InputError, match="Teach the deck"):
        Game(cards=())


@pytest.mark.parametrize(
    ("first", "second"), [("a1", "b1"), ("b1", "a1"), ("b1", "b2")], ids=["own first", "own last", "two on opponents"]
)
def test_a_weapon_on_an_opponent_must_be_the_only_one_of_its_turn(first, second):
    game = Game()
    assert game.lay("A", first, "axe") == ["weapon"]
    assert game.lay("A", second, "axe") == ["weapon", "wrong_target"]


def test_a_discard_must_follow_a_weapon_or_a_shown_hand_and_only_one_is_allowed():
    game = Game()
    assert kinds(game.add(Discarded(player="A", card="fire"))) == ["idle_discard"]
    game.add(HandShown(player="B", cards=("spy",)))
    assert kinds(game.add(Discarded(player="B", card="fire"))) == []
    assert kinds(game.add(Discarded(player="B", card="axe"))) == ["second_discard"]
    game.lay("A", "a1", "axe")
    assert kinds(game.add(Discarded(player="A", card="fire"))) == []


@pytest.mark.parametrize("doubt", [Interrupted(seconds=2), Discarded(player="B", card=None)], ids=["gap", "unread"])
def test_no_discard_is_called_idle_in_a_turn_that_was_not_all_seen(doubt):
    game = Game()
    game.add(doubt)
    assert kinds(game.add(Discarded(player="A", card="fire"))) == []
