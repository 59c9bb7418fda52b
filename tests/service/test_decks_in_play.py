"""What a game does to its deck, and what changes to the deck do to a game."""

import shutil
from dataclasses import replace
from itertools import islice, takewhile
from types import SimpleNamespace

import numpy as np
import pytest

from cardref import InputError
from cardref.datasets.builtin import party
from cardref.datasets.deck import load_deck, save_deck
from cardref.datasets.simulation.game import Plan
from cardref.datasets.teaching import with_card_turned, with_cards, with_facts
from cardref.engine.events import Correction, Described, Player
from cardref.engine.facts import CardFacts, Reward
from cardref.engine.party.events import Flipped
from cardref.service.games import GAMES, new_game
from cardref.service.shelf import Shelf, edited
from cardref.service.store import Store
from cardref.service.table.play import AWAY_S, Play

PLAYERS = [Player("A", 2), Player("B", 6), Player("C", 10)]
GRIN, WINK, *_ = party.CARDS


class Evening:
    """A game of Emoji Party in which the camera has read one flip, as a grin."""

    def __init__(self, data):
        self.shelf, self.store = Shelf(data), Store(None)
        self.deck = save_deck(party.deck(), data / "decks/ours")
        self.play = Play.begun(*new_game("emoji-party", PLAYERS, self.deck, None, None), self.shelf)
        self.play.referee.watcher = SimpleNamespace(pictures={1: self.deck.cards[GRIN]()}, corrected=lambda one: one)
        self.flip = self.play.referee.log.add(Flipped(t=1, player="A", card="grin"))

    def correct(self, card):
        self.play.enter(Correction(target=self.flip.id, replacement=card and replace(self.flip, card=card)))

    def resume(self):
        self.play.save(self.store.games)
        self.play = Play.resumed(self.play.saved.id, self.store.games, self.shelf)

    def edit(self, name, facts):
        edited(self.deck, lambda deck: with_facts(deck, name, facts))

    def views(self):
        return {name: len(views) for name, views in load_deck(self.deck.folder).views.items() if views}


@pytest.fixture
def evening(tmp_path):
    return Evening(tmp_path)


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize(("then", "views"), [("grin", {}), ("neutral", {"neutral": 1}), (None, {})])
def test_a_correction_that_is_changed_or_deleted_leaves_no_picture_in_the_wrong_card(evening, resumed, then, views):
    evening.correct("wink")
    assert evening.views() == {"wink": 1}
    if resumed:
        evening.resume()
    evening.correct(then)
    assert evening.views() == views
    evening.play.undo()
    assert evening.views() == {"wink": 1}
    evening.play.undo()
    assert evening.views() == {}


def test_a_correction_teaches_the_card_that_was_meant_though_names_have_since_been_swapped(evening):
    evening.edit("wink", replace(WINK, name="squint"))
    evening.edit("grin", replace(GRIN, name="wink"))
    evening.correct("wink")
    assert evening.views() == {"squint": 1}


def test_describing_a_card_that_has_since_been_renamed_adds_no_second(evening):
    evening.edit("wink", replace(WINK, name="squint", copies=9))
    for act, reward in (
        (lambda: evening.play.enter(Described(facts=replace(WINK, reward=Reward.ALL))), Reward.ALL),
        (evening.play.undo, Reward.OWN),
    ):
        act()
        cards = list(load_deck(evening.deck.folder).cards)
        assert (len(cards), cards[1]) == (len(party.CARDS), CardFacts("squint", 9, reward))


def test_a_card_learnt_in_play_is_kept_once_described_and_goes_with_the_undo(evening):
    evening.play.referee.catalogue.add_card("card 1", np.zeros((80, 60, 3), np.uint8))
    for reward in (Reward.ALL, Reward.ANY):
        evening.play.enter(Described(facts=CardFacts("card 1", reward=reward)))
    for last in (CardFacts("card 1", reward=Reward.ANY), CardFacts("card 1", reward=Reward.ALL)):
        assert list(load_deck(evening.deck.folder).cards)[-1] == last
        evening.play.undo()
    assert list(load_deck(evening.deck.folder).cards) == list(party.CARDS)


def test_a_game_does_not_bring_a_deleted_deck_back_in_pieces(evening):
    evening.shelf.delete("ours")
    evening.correct("wink")
    assert "ours" not in evening.shelf.ids()
    with pytest.raises(InputError, match="deleted"):
        edited(evening.deck, replace)


def test_a_resumed_game_knows_its_cards_as_they_were_whatever_has_been_done_to_the_deck(evening):
    before = evening.play.referee.catalogue.pictures
    evening.edit("wink", replace(WINK, name="squint"))
    evening.edit("grin", replace(GRIN, name="wink"))
    evening.edit("ghost", None)
    edited(evening.deck, lambda deck: with_cards(with_card_turned(deck, "beam", 1), {"new": before["grin"]}))
    evening.shelf.delete("ours")
    evening.resume()
    after = evening.play.referee.catalogue.pictures
    assert after.keys() == before.keys()
    assert all(np.array_equal(after[name], before[name]) for name in before)


@pytest.mark.parametrize("change", ["renamed", "renamed, and stored by the first release", "gone"])
def test_kill_them_all_goes_on_after_its_deck_has_changed(tmp_path, change):
    plan, shelf, store = Plan(seed=1), Shelf(tmp_path), Store(None)
    simulation = GAMES["kill-them-all"].simulate(plan)
    deck = save_deck(simulation.deck, tmp_path / "decks/ours")
    play = Play.begun(*new_game("kill-them-all", plan.players, deck, None, None), shelf)
    frames = iter(simulation.frames)
    for frame in islice(frames, 30):
        play.referee.see(frame)
    play.save(store.games)
    if change == "gone":
        shutil.rmtree(deck.folder)
    else:
        for card in list(deck.cards):
            now = next(one for one in deck.cards if one.name == card.name)
            deck = with_facts(deck, card.name, replace(now, name=f"our {card.name}"))
        save_deck(deck, deck.folder)
    if "first release" in change:
        with store.database.transaction() as connection:
            connection.execute("DELETE FROM pictures")
    referee = Play.resumed(play.saved.id, store.games, shelf).referee
    first = next(true for true in simulation.truth if true["kind"] == "weapon")
    for frame in takewhile(lambda frame: frame.t < first["t"] + 3, frames):
        referee.see(replace(frame, t=frame.t + AWAY_S))
    weapons = [verdict.card for verdict in referee.log.verdicts() if verdict.kind == "weapon"]
    assert weapons[:1] == ([] if change == "gone" else [first["card"]])
