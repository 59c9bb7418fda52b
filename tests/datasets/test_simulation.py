from dataclasses import replace
from itertools import groupby, islice, pairwise

import numpy as np
import pytest

from cardref.datasets.simulation import emoji_party, kill_them_all
from cardref.datasets.simulation.blur import smeared
from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.conditions import LIVELY, Condition
from cardref.datasets.simulation.game import COMPASS_PLAYERS, Plan
from cardref.datasets.simulation.kill_players import Breach, Players
from cardref.datasets.simulation.people import IDLE_HEIGHT, PLAYING_HEIGHT
from cardref.datasets.simulation.webcam import Webcam
from cardref.service.games import GAMES

SMALL = Rig(height=144, fps=10)
SCRIPTED = {Condition.TAKEBACKS, Condition.BREACHES}
FOULS = ("wrong_target", "idle_discard", "second_discard")


def party(*conditions, seed=1):
    return emoji_party.simulate(Plan(seed, rig=SMALL, seconds=25, conditions=frozenset(conditions)))


def pictures(simulation, count=60):
    return np.stack([frame.picture for frame in islice(simulation.frames, count)])


@pytest.fixture(scope="module")
def tidy():
    return party()


def test_a_lively_film_is_the_same_every_time():
    simulation = party(*LIVELY)
    first = pictures(simulation)
    assert np.array_equal(first, pictures(simulation))
    assert np.array_equal(first, pictures(party(*LIVELY)))


@pytest.mark.parametrize("condition", sorted(LIVELY - SCRIPTED))
def test_a_condition_of_the_picture_changes_the_film_but_not_the_game(condition, tidy):
    simulation = party(condition)
    assert simulation.truth == tidy.truth
    assert not np.array_equal(pictures(simulation), pictures(tidy))


def test_a_few_frames_repeat_the_last_picture_at_a_new_time():
    frames = list(party(Condition.REPEATED_FRAMES).frames)
    repeats = [(one, later) for one, later in pairwise(frames) if np.array_equal(one.picture, later.picture)]
    assert 0 < len(repeats) < len(frames) / 8
    assert all(later.t > one.t for one, later in repeats)


def test_exposure_makes_up_for_a_darker_picture_with_a_lag():
    webcam = Webcam({Condition.AUTO_EXPOSURE}, 30, [], np.random.default_rng(0))
    levels = [webcam.exposed(np.full((32, 32, 3), level, np.uint8), np.ones(3)).mean() for level in [120] + [90] * 120]
    assert levels[1] < 94
    assert 108 < levels[-1] < 120


def test_blur_spreads_a_spot_along_its_way_only():
    patch = np.zeros((41, 41, 4), np.uint8)
    patch[19:22, 19:22] = 255
    rows, columns = np.nonzero(smeared(patch, np.array([16.0, 0]))[..., 3])
    assert (np.ptp(rows), np.ptp(columns)) == (2, 16)


def test_hands_rest_in_the_picture_but_idle_ones_keep_off_face_up_cards():
    camera = party(Condition.TWO_HANDS).frames
    resting = {IDLE_HEIGHT: 0, PLAYING_HEIGHT: 0}
    for t in np.arange(0, camera.seconds, 0.5):
        face_up = [pose.at for thing in camera._stage.things if (pose := thing.track.at(t)).turned == 0]
        for hand in camera.figures:
            tip = hand.track.at(t).at
            if tip == hand.track.at(t + 0.5).at and abs(tip.real) < 0.87 and abs(tip.imag) < 0.48:
                resting[hand.height] += 1
                assert hand.height == PLAYING_HEIGHT or min(abs(tip - at) for at in face_up) > 0.06
    assert min(resting.values()) > camera.seconds


@pytest.mark.parametrize(("game", "kind"), [("emoji-party", "flip"), ("emojinks-two", "place")])
def test_a_card_taken_back_is_one_play_at_its_second_landing(game, kind):
    simulation = GAMES[game].simulate(Plan(2, rig=SMALL, conditions=frozenset([Condition.TAKEBACKS])))
    plays = [true for true in simulation.truth if true["kind"] == kind]
    taken_back = [play for play in plays if play.get("case") == "taken back"]
    assert taken_back
    for play in taken_back:
        tracks = [thing.track.poses for thing in simulation.frames._stage.things]
        (poses,) = [poses for poses in tracks if any(pose.t == play["t"] for pose in poses)]
        home, landed, lifted, returned, _, again = [pose for pose in poses if pose.t <= play["t"]][-6:]
        assert 0.5 <= lifted.t - landed.t <= 1.5
        assert abs(returned.at - home.at) < 0.03
        assert abs(again.at - landed.at) < 0.05
        assert [other for other in plays if landed.t <= other["t"] <= again.t] == [play]
        assert not [true for true in simulation.truth if true["kind"] == "match" and true["t"] == play["t"]]


def fouls_by_the_rules(turn, owners):
    on_own, seen = [], []
    for move in turn:
        foul = None
        if move.kind == "lay":
            on_own.append(owners[move.target] == move.player)
            if len(on_own) > 1 and not all(on_own):
                foul = "wrong_target"
        elif move.kind == "discard" and "discard" in seen:
            foul = "second_discard"
        elif move.kind == "discard" and not {"lay", "special", "show"} & set(seen):
            foul = "idle_discard"
        seen.append(move.kind)
        yield foul


@pytest.mark.parametrize("breach", [None, *Breach])
def test_a_move_is_marked_as_a_foul_exactly_when_it_breaks_the_rules(breach):
    marked = []
    for seed in range(10):
        players = Players("ABC", np.random.default_rng(seed), lambda: breach)
        moves = [(players.turns, move) for move in islice(players.moves(), 150)]
        for _, numbered in groupby(moves, key=lambda pair: pair[0]):
            turn = [move for _, move in numbered]
            assert [move.foul for move in turn] == list(fouls_by_the_rules(turn, players.owners))
            marked += [move for move in turn if move.foul]
    assert bool(marked) == (breach is not None)


def test_breaches_reach_the_truth_only_under_their_condition():
    plan = Plan(1, COMPASS_PLAYERS[::2], rig=SMALL, rowdiness=1)
    assert not [true for true in kill_them_all.simulate(plan).truth if true["kind"] in FOULS]
    truth = kill_them_all.simulate(replace(plan, conditions=frozenset([Condition.BREACHES]))).truth
    wrong_targets = [true for true in truth if true["kind"] == "wrong_target"]
    weapons = [{key: true[key] for key in wrong_targets[0]} for true in truth if true["kind"] == "weapon"]
    assert all(true | {"kind": "weapon"} in weapons for true in wrong_targets)
