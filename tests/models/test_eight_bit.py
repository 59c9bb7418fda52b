import numpy as np

from cardref.datasets.builtin.drawings import drawing
from cardref.models import WEIGHTS, eight_bit
from cardref.vision.finding.segmenter import Channel, Segmenter
from cardref.vision.tracking.pace import small_copy
from tests.tables import FACES, laid, with_hand


def test_the_segmenter_that_plays_marks_what_the_trained_one_does():
    table = laid([(FACES[0], (380, 300)), (FACES[5], (900, 300)), (drawing("eggplant"), (660, 200))])
    picture = small_copy(with_hand(table, (640, 400), hour=6))
    exact, quick = (Segmenter(file).maps(picture) for file in (WEIGHTS["segmenter"], eight_bit(WEIGHTS["segmenter"])))
    for channel in (Channel.PERSON, Channel.CARD, Channel.EGGPLANT):
        a, b = exact.mask(channel), quick.mask(channel)
        assert np.count_nonzero(a & b) > 0.9 * np.count_nonzero(a | b), channel
