from itertools import islice

from cardref.datasets.builtin import emojinks
from cardref.datasets.builtin.drawings import drawing
from cardref.datasets.scenes.compose import SCENE_PX, scenes
from cardref.datasets.scenes.supplies import Supplies
from cardref.models.scene_files import label_line
from cardref.vision.finding.detector import RAYS, Kind

SPRITES = [drawing(name, 112) for name in emojinks.YELLOW.symbols[:30]]
SUPPLIES = Supplies(SPRITES, SPRITES[8:], SPRITES)


def test_a_seed_always_gives_the_same_scene_and_another_seed_another():
    first, again, other = (next(scenes(seed, SUPPLIES)).picture for seed in (1, 1, 2))
    assert first.shape == (SCENE_PX, SCENE_PX, 3)
    assert (first == again).all()
    assert (first != other).any()


def test_scenes_hold_every_kind_of_thing_labelled_as_training_reads_it():
    labels = [label for scene in islice(scenes(0, SUPPLIES), 120) for label in scene.labels]
    assert {label.kind for label in labels} == set(Kind)
    for label in labels:
        _, *numbers = map(float, label_line(label).split())
        assert len(numbers) == 4 + 3 * RAYS
        assert all(0 <= number <= 1 for number in numbers[:4])
