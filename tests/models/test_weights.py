from cardref.datasets.builtin import emojinks
from cardref.models import WEIGHTS
from cardref.vision.detector import Detector, Kind
from tests.tables import photo_of


def test_the_weights_that_ship_are_small_and_find_a_card_and_its_symbols():
    photo, _ = photo_of([emojinks.card(emojinks.PURPLE, 0, 320)[0]], size=160)
    found = [thing.kind for thing in Detector(WEIGHTS).detect(photo, symbols=True) if thing.score > 0.5]
    assert WEIGHTS.stat().st_size < 4_000_000
    assert found == [Kind.ROUND_CARD] + [Kind.SYMBOL] * 8
