from cardref.datasets.builtin import emojinks
from cardref.models import WEIGHTS
from cardref.vision.finding.cards import CardFinder
from cardref.vision.finding.detector import Detector, overlap
from cardref.vision.geometry import project
from tests.tables import photo_of


def test_the_weights_that_ship_are_small_and_find_a_card_and_its_symbols():
    face, symbols = emojinks.card(emojinks.PURPLE, 0, 320)
    photo, (matrix,) = photo_of([face], size=160)
    (card,) = CardFinder(Detector(WEIGHTS["detector"])).in_photo(photo)
    assert all(file.stat().st_size < 4_000_000 for file in WEIGHTS.values())
    assert (card.sure, card.face_up, card.outline.is_round) == (True, True, True)
    for outline in symbols.values():
        assert any(overlap(project(matrix, outline), symbol.outline) > 0.7 for symbol in card.symbols)
