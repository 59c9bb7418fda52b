"""What is taken for a card, and how often the detector is asked."""

from types import SimpleNamespace

import numpy as np

from cardref.datasets.builtin.drawings import drawing
from cardref.service.referee import models
from cardref.vision.capture.sources import Frame
from cardref.vision.tracking.sight import Sight
from cardref.vision.tracking.sizes import CardSizes
from tests.tables import FACES, laid


def found(score, face_up=True):
    return SimpleNamespace(score=score, face_up=face_up, whole=True)


def test_doubtful_finds_such_as_letters_do_not_set_the_size_of_cards():
    sizes = CardSizes()
    for _ in range(5):
        sizes.note(found(0.87), 15, marked=0.7)
    assert sizes.admits(found(0.9), 40, marked=0.5)


def test_spots_that_passed_for_backs_give_way_to_the_first_faces():
    sizes, face = CardSizes(), found(0.99)
    for _ in range(8):
        sizes.note(found(0.96, face_up=False), 11, marked=0.8)
    assert (sizes.fits(28), sizes.admits(face, 28, marked=0.7)) == (False, True)

    sizes.note(face, 28, marked=0.7)
    assert sizes.fits(28)

    sizes.note(face, 27, marked=0.7)
    sizes.note(face, 29, marked=0.7)
    assert (sizes.fits(28), sizes.fits(11), sizes.admits(face, 7, marked=0.7)) == (True, False, False)


def test_a_card_is_found_at_once_where_a_thing_was_long_refused():
    cards = [(FACES[0], (380, 300)), (FACES[5], (640, 330))]
    before, after = laid([*cards, (drawing("cookie"), (900, 300))]), laid([*cards, (FACES[6], (900, 300))])
    sight = Sight(models())
    for t in np.arange(0, 20, 0.25):
        sight.update(Frame(t, before))
    assert len(sight.observation.cards) == 2
    for t in np.arange(20, 20.5, 1 / 15):
        sight.update(Frame(t, after))
    assert len(sight.observation.cards) == 3
