"""From rendered frames, through the real models, to observations."""

import pickle

import cv2
import numpy as np
import pytest

from cardref.datasets import surfaces
from cardref.datasets.builtin.drawings import drawing
from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.game import Plan
from cardref.datasets.sprites import lettering, paste, placed
from cardref.service.games import GAMES, new_game
from cardref.service.referee import Referee, models
from cardref.service.watching import watched
from cardref.vision.capture.sources import Frame
from cardref.vision.geometry import placement, project
from cardref.vision.tracking.sight import Sight
from tests.tables import FACES, laid, with_hand

FPS, SIZE = 15, (1280, 720)
LEFT, MIDDLE, RIGHT = (380, 300), (640, 330), (900, 300)
ROW = [(FACES[0], LEFT), (FACES[5], MIDDLE), (FACES[-1], RIGHT)]
TABLE = laid(ROW)


def observed(*shots, race_at=None):
    """The observation at the end of each shot, which is a picture and how many seconds it lasts."""
    sight, number, ends = Sight(models(), race_at=race_at), 0, []
    for picture, seconds in shots:
        for _ in range(round(seconds * FPS)):
            seen, number = sight.update(Frame(number / FPS, picture)), number + 1
        ends.append(seen)
    return ends


def ids(seen):
    """From left to right."""
    return [card.id for card in sorted(seen.cards, key=lambda card: card.centre[0])]


def middles(seen):
    return np.array(sorted(project(seen.to_frame, card.centre).tolist() for card in seen.cards))


def hours(seen):
    return sorted(hand.hour for hand in watched(seen, SIZE).hands)


def tinted(picture, gains):
    return cv2.transform(picture, np.diag(gains))


def plain(colour):
    return surfaces.shaded(colour, 1 + 0.03 * surfaces.noise(np.random.default_rng(0), *SIZE, 40, 40))


def test_a_shadow_or_a_change_of_exposure_is_no_hand_and_hides_no_card():
    shadow = TABLE.copy()
    shadow[:, :660] //= 2
    first, *later = observed((TABLE, 0.5), (shadow, 1.5), (tinted(TABLE, (0.4, 0.6, 0.8)), 1.5), (TABLE, 1.5))
    assert middles(first) == pytest.approx(np.array([LEFT, MIDDLE, RIGHT]), abs=4)
    assert [(ids(seen), seen.hands) for seen in later] == [(ids(first), ())] * 3


def test_lettering_on_a_cloth_is_no_card():
    cloth = plain((40, 110, 30))
    for row, words in enumerate(("PLAYER BANKER", "GAME ON 2027", "HOORAY")):
        sprite = lettering(words, (240, 240, 240), weight=6)
        paste(cloth, sprite, placed(sprite, (640, 130 + 230 * row), 1000))
    assert observed((cloth, 1))[0].cards == ()


def test_a_card_keeps_its_id_while_hidden_and_when_nudged_but_one_laid_on_it_has_another():
    nudged = [ROW[0], (FACES[5], (660, 345), 0.2), ROW[2]]
    hidden = with_hand(TABLE, (640, 230), hour=6)
    first, under_hand, after, _, covered = observed(
        (TABLE, 0.4),
        (hidden, 3),
        (laid(nudged), 1),
        (with_hand(laid(nudged), (640, 230), hour=6), 0.3),
        (laid([*nudged, (FACES[6], (655, 340), 0.1)]), 1),
    )
    assert ids(first) == ids(under_hand) == ids(after)
    assert [card.id for card in under_hand.cards if under_hand.hidden(card) > 0.5] == [ids(first)[1]]
    assert middles(after)[1] == pytest.approx((660, 345), abs=4)
    assert [one == other for one, other in zip(ids(first), ids(covered), strict=True)] == [True, False, True]


def test_a_card_that_an_arm_hid_from_the_first_frame_on_is_found_and_one_that_is_taken_goes():
    at_first, uncovered, taken = observed((with_hand(TABLE, (640, 230), hour=6), 1), (TABLE, 0.6), (laid(ROW[1:]), 1))
    assert (len(at_first.cards), len(uncovered.cards), ids(taken)) == (2, 3, ids(uncovered)[1:])


@pytest.mark.parametrize("steps", [20, 1], ids=["hand-held", "knocked"])
def test_cards_keep_their_ids_and_their_places_on_the_table_when_the_camera_moves(steps):
    poses = [
        placement((640 + 150 * share, 360 + 70 * share), 1, 0.15 * share, (640, 360))
        for share in np.linspace(0, 1, steps + 1)
    ]
    shots = [(cv2.warpAffine(TABLE, pose[:2], SIZE, borderMode=cv2.BORDER_REPLICATE), 1 / FPS) for pose in poses]
    first, *_, last = observed(*shots, (shots[-1][0], 1.5))
    assert (ids(last), last.began) == (ids(first), first.began)
    assert middles(last) == pytest.approx(project(poses[-1], middles(first)), abs=6)
    assert np.sort([card.centre[0] for card in last.cards]) == pytest.approx(middles(first)[:, 0] / 4, abs=2)


def test_hands_are_told_by_where_their_arms_come_from_though_they_cross_and_rest():
    crossed = with_hand(with_hand(TABLE, (950, 420), hour=9), (640, 150), hour=6)
    (seen,) = observed((crossed, 10))
    assert hours(seen) == pytest.approx([6, 9], abs=0.7)


def test_a_sleeve_of_the_table_s_colour_still_leads_to_its_seat():
    green = (60, 120, 40)
    (seen,) = observed((with_hand(laid(ROW, plain(green)), (600, 480), hour=3, sleeve=green), 0.5))
    assert hours(seen) == pytest.approx([3.3], abs=0.7)


@pytest.mark.parametrize("light", [(1, 1, 1), (0.35, 0.65, 1), (0.5, 0.45, 0.4)], ids=["white", "orange", "dim"])
@pytest.mark.parametrize("cloth", [(150, 50, 110), (60, 120, 40), (235, 235, 235)], ids=["purple", "green", "white"])
def test_the_eggplant_is_found_on_any_cloth_in_any_light(cloth, light):
    table = laid([ROW[0], ROW[2], (drawing("eggplant"), (660, 400))], plain(cloth))
    (seen,) = observed((tinted(table, light), 0.6))
    assert project(seen.to_frame, seen.totem.centre) == pytest.approx((660, 400), abs=25)


def test_in_a_race_any_other_thing_in_the_middle_will_do_for_the_eggplant():
    table = laid([ROW[0], ROW[2], (drawing("key"), (660, 400))])
    assert observed((table, 1.5))[0].totem is None
    (seen,) = observed((table, 1.5), race_at=(0.5, 0.5))
    assert (project(seen.to_frame, seen.totem.centre), seen.totem.tip) == (pytest.approx((660, 400), abs=30), None)


def test_an_eggplant_that_is_lost_and_turns_up_elsewhere_is_found_again():
    aside, middle = (laid([ROW[0], (drawing("eggplant"), at)]) for at in ((1100, 560), (660, 400)))
    (*_, seen) = observed((aside, 1), (laid(ROW[:1]), 1), (middle, 4), race_at=(0.5, 0.5))
    assert (project(seen.to_frame, seen.totem.home), seen.totem.stirred) == (pytest.approx((660, 400), abs=25), None)


@pytest.mark.parametrize("shape", [(16, 16), (40, 1500), (1280, 720)])
def test_noise_of_any_shape_shows_no_cards(shape):
    rng = np.random.default_rng(0)
    frames = [(rng.integers(100, 140, (*shape, 3), np.uint8), 0.2) for _ in range(5)]
    assert observed(*frames, race_at=(0.5, 0.5))[-1].cards == ()


def test_saved_observations_hold_no_pictures_and_give_the_same_verdicts_when_played_back():
    plan = Plan(4, rig=Rig(720, FPS), rowdiness=0, seconds=12)
    simulation = GAMES["emoji-party"].simulate(plan)
    started, deck = new_game("emoji-party", plan.players, simulation.deck, None, None)
    referee, film = Referee(started, deck), []
    for frame in simulation.frames:
        referee.see(frame)
        film.append(referee.sight.observation)
    saved = pickle.dumps(film)
    assert len(saved) < 2000 * len(film)

    played_back = Referee(started, deck)
    for seen in pickle.loads(saved):
        played_back.follow(seen)
    assert {"flip", "grab"} <= {verdict.kind for verdict in played_back.log.verdicts()}
    assert played_back.log.verdicts() == referee.log.verdicts()
