import cv2
import numpy as np
import pytest

from cardref.vision.geometry import project
from cardref.vision.tracking.camera import Camera

NOBODY = np.zeros((180, 320), np.uint8)


def plain_table(middle_at, deck_at):
    """Nothing shows on it but a heap in the middle and a small deck."""
    rng, table = np.random.default_rng(0), np.full((180, 320), 200, np.uint8)
    for (x, y), side in ((middle_at, 24), (deck_at, 16)):
        pattern = rng.integers(0, 255, (side // 4, side // 4), np.uint8)
        table[y : y + side, x : x + side] = cv2.resize(pattern, (side, side), interpolation=cv2.INTER_NEAREST)
    return table


@pytest.mark.parametrize(("middle_at", "shift"), [((150, 60), 0), ((150, 63), 3)], ids=["a card", "the camera"])
def test_on_a_plain_table_a_card_that_moves_is_told_from_a_camera_that_does(middle_at, shift):
    camera = Camera(0, plain_table((150, 60), (154, 140)), NOBODY)
    assert camera.find_again(plain_table(middle_at, (154, 143)))
    assert project(camera.to_table, (260, 40)) == pytest.approx((260, 40 - shift), abs=0.5)
