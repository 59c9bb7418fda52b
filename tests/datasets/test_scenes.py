from itertools import islice

import cv2
import numpy as np
import pytest

from cardref.datasets.builtin import emojinks
from cardref.datasets.builtin.drawings import drawing
from cardref.datasets.scenes.canvas import Canvas
from cardref.datasets.scenes.compose import card_scenes, table_scenes
from cardref.datasets.scenes.hands import photographed_hand
from cardref.datasets.scenes.people import People
from cardref.datasets.scenes.supplies import Supplies
from cardref.vision.finding.detector import Kind
from cardref.vision.finding.hands import find_hands
from cardref.vision.finding.segmenter import Channel, Maps
from tests.tables import saved

SPRITES = [drawing(name, 112) for name in emojinks.YELLOW.symbols[:30]]
SUPPLIES = Supplies(SPRITES, SPRITES[8:], SPRITES, SPRITES, SPRITES[:4], [drawing("eggplant", 112)])


@pytest.mark.parametrize("scenes", [card_scenes, table_scenes])
def test_a_seed_always_gives_the_same_scene_and_another_seed_another(scenes):
    first, again, other = (next(scenes(seed, SUPPLIES)).picture for seed in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()


def test_scenes_hold_every_kind_of_thing_that_the_models_know():
    labels = [label for scene in islice(card_scenes(0, SUPPLIES), 100) for label in scene.labels]
    assert {label.kind for label in labels} == set(Kind)
    maps = np.array([scene.maps for scene in islice(table_scenes(0, SUPPLIES), 60)])
    chances = maps[:, : Channel.INWARD_X]
    assert np.isfinite(maps).all()
    assert (chances.min(), *chances.max(axis=(0, 2, 3))) == pytest.approx((0, *[1] * Channel.INWARD_X))


@pytest.mark.parametrize("inward", [1, 1j, -1, -1j])
def test_the_labels_of_a_painted_arm_read_back_as_one_hand_from_that_side(inward):
    canvas = Canvas(np.zeros((224, 224, 3), np.uint8), np.zeros(2), 0.3)
    People(np.random.default_rng(0), SUPPLIES).reach(canvas, 112 + 112j, 50, inward=inward)
    (hand,) = find_hands(Maps(canvas.maps(), (224, 224)))
    assert abs(complex(*hand.centre) - (112 + 112j)) < 20
    assert abs(np.angle(complex(*hand.entry - hand.centre) / inward)) < 0.3


def test_a_green_screen_photo_gives_a_hand_with_no_green_and_its_wrist_at_the_right(tmp_path):
    photo = np.full((200, 300, 3), (50, 160, 30), np.uint8)
    cv2.ellipse(photo, (150, 100), (90, 50), 0, 0, 360, (120, 150, 210), -1)
    cv2.rectangle(photo, (150, 70), (300, 130), (120, 150, 210), -1)
    hand = photographed_hand(saved(photo, tmp_path / "hand.png"))
    assert hand.skin == pytest.approx((120, 150, 210), abs=2)
    assert (hand.sprite[..., 1] <= hand.sprite[..., 2]).all()
    assert hand.wrist[0] > 0.85 * hand.sprite.shape[1]
