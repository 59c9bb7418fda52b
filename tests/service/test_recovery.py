"""A camera that is covered, paused or wrong, on simulated tables."""

from dataclasses import replace

import pytest

from cardref.datasets.builtin.drawings import drawing, on_white
from cardref.datasets.deck import load_deck, save_deck
from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.game import Plan
from cardref.datasets.teaching import catalogue_of
from cardref.engine.events import Correction
from cardref.engine.verdicts import Unsure
from cardref.service.games import GAMES, new_game
from cardref.service.referee import Referee
from cardref.service.screen import open_choices, public_verdicts
from cardref.service.shelf import Shelf
from cardref.service.store import Store
from cardref.service.table.play import Play
from cardref.vision.capture.sources import Frame
from cardref.vision.reading.reader import Reader
from tests.tables import faults, verdicts_of

RIG = Rig(720, 15)
THREE = Plan.players[:3]
PLANS = {
    "emojinks-one": Plan(2, cards=6, rig=RIG, pause_s=0.6),
    "emojinks-two": Plan(2, THREE, cards=12, rig=RIG, rowdiness=0),
    "emoji-party": Plan(7, THREE, rig=RIG, rowdiness=0, seconds=12),
    "kill-them-all": Plan(1, THREE[::2], rig=RIG, rowdiness=0, pause_s=0.5, seconds=10),
}


@pytest.fixture(scope="module", params=PLANS)
def filmed(request):
    plan = PLANS[request.param]
    simulation = GAMES[request.param].simulate(plan)
    return new_game(request.param, plan.players, simulation.deck, None, None), list(simulation.frames), simulation.truth


def answer(referee, true):
    """Answer each question as the players would, and return how many there were."""
    asked = 0
    while questions := [offer for offer in open_choices(referee.log, public_verdicts(referee.log)) if offer.question]:
        labels = (true.get("player", "Tie"), "Yes")
        choice = next(choice for label in labels for choice in questions[-1].choices if str(choice.label) == label)
        referee.log.add(replace(choice.event, entered=True))
        asked += 1
    return asked


def test_with_any_one_play_hidden_the_standings_are_right_after_at_most_one_question(filmed):
    game, frames, truth = filmed
    plays = [true for true in truth if true["kind"] in ("flip", "take", "tie", "place", "weapon")]
    assert len(plays) >= 3
    catalogue = catalogue_of(game[1])
    for true in plays:
        start, end = true["t"] - 0.55, true["t"] + (1.0 if true["kind"] in ("take", "tie") else 0.3)
        referee = Referee(*game, reader=Reader(catalogue))
        referee.judge(Frame(frame.t, frame.picture // 32) if start < frame.t < end else frame for frame in frames)
        assert answer(referee, true) <= 1, true
        assert referee.log.state.standings() == truth[-1]["cards"], true
        assert not {"false_grab", "out_of_turn", "illegal_weapon"} & {one.kind for one in referee.log.verdicts()}, true


def test_a_game_that_is_resumed_from_disk_goes_on_without_counting_anything_twice(filmed, tmp_path):
    (started, deck), frames, truth = filmed
    store, shelf = Store(tmp_path), Shelf(tmp_path)
    play = Play.begun(started, replace(deck, folder=None), shelf)
    stop = next(true["t"] for true in truth[2:] if true["kind"] in ("flip", "match", "place", "weapon")) + 0.45
    play.referee.judge(frame for frame in frames if frame.t < stop)
    play.save(store.games)
    resumed = Play.resumed(play.saved.id, store.games, shelf).referee
    shift = resumed.t - stop
    resumed.judge(Frame(frame.t + shift, frame.picture) for frame in frames if frame.t >= stop)
    assert answer(resumed, {}) == 1
    assert not any(isinstance(verdict, Unsure) for verdict in resumed.log.verdicts())
    shifted = [true | {"t": true["t"] + shift} if true["t"] >= stop else true for true in truth[:-1]]
    assert faults([*shifted, truth[-1]], verdicts_of(resumed)) == []


def test_a_corrected_card_stays_corrected_while_the_camera_still_misreads_it_and_teaches_the_deck(tmp_path):
    plan = PLANS["emoji-party"]
    simulation = GAMES["emoji-party"].simulate(plan)
    first = simulation.truth[0]
    # The deck has this card's picture under a wrong name, and a wrong picture under its own.
    true, art = next(entry for entry in simulation.deck.cards.items() if entry[0].name == first["card"])
    cards = {**simulation.deck.cards, true: on_white(drawing, "anchor"), replace(true, name="impostor", copies=1): art}
    deck = save_deck(replace(simulation.deck, cards=cards), tmp_path / "deck")
    play = Play.begun(*new_game("emoji-party", plan.players, deck, None, None), Shelf(tmp_path))
    frames, state = iter(simulation.frames), lambda: play.referee.log.state
    while (frame := next(frames)).t < first["t"] + 0.35:
        play.referee.see(frame)
    (seen,) = state().piles.tops()
    assert seen.card == "impostor"
    play.enter(Correction(target=seen.id, replacement=replace(seen, card=true.name)))
    x, y = 640, 552  # the first player's discards
    for step in range(1, 40):  # a thumb comes and goes, so that the card is read again
        picture = frame.picture.copy()
        if step % 12 < 2:
            picture[y - 15 : y + 15, x - 15 : x + 15] //= 4
        play.referee.see(Frame(frame.t + step / 15, picture))
    assert [top.card for top in state().piles.discards[first["player"]]] == [true.name]
    assert len(load_deck(deck.folder).views[true.name]) == 1
    play.undo()
    assert (state().piles.tops()[0].card, load_deck(deck.folder).views[true.name]) == ("impostor", [])
