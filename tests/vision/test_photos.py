import numpy as np
import pytest

import cardref
from cardref.datasets import surfaces
from cardref.datasets.builtin import emojinks, party
from cardref.vision.finding.detector import overlap
from cardref.vision.geometry import contains, corners, project
from tests.tables import photo_of


@pytest.mark.parametrize("side", [emojinks.PURPLE, emojinks.YELLOW], ids=["purple", "yellow"])
@pytest.mark.parametrize(
    "conditions",
    [{}, {"tilt": 0.7}, {"light": (0.5, 0.75, 1)}, {"surface": surfaces.white}, {"surface": surfaces.checks}],
    ids=["plain", "tilted", "warm lamp", "white table", "tablecloth"],
)
def test_the_shared_symbol_is_found_with_no_deck(side, conditions):
    (a, on_a), (b, on_b) = emojinks.card(side, 5, 320), emojinks.card(side, 31, 320)
    photo, matrices = photo_of([a, b], **conditions)
    (symbol,) = on_a.keys() & on_b.keys()
    (found,) = cardref.match(photo).matches
    assert found.sure
    for matrix, outlines, point in zip(matrices, (on_a, on_b), found.points, strict=True):
        assert contains(project(matrix, outlines[symbol]), np.array(point))


@pytest.mark.parametrize("special", emojinks.SPECIALS)
def test_each_special_symbol_is_named_from_the_deck(special):
    number = emojinks.YELLOW.symbols.index(special)
    bearers = [index for index, symbols in enumerate(emojinks.plane()) if number in symbols][:2]
    photo, _ = photo_of([emojinks.card(emojinks.YELLOW, index, 320)[0] for index in bearers])
    (found,) = cardref.match(photo, cardref.open_deck("emojinks")).matches
    assert found.symbol == emojinks.SPECIALS[special].name


def test_cards_that_share_nothing_get_no_sure_match():
    purple, on_purple = emojinks.card(emojinks.PURPLE, 9, 320)
    yellows = (emojinks.card(emojinks.YELLOW, number, 320) for number in range(57))
    yellow = next(face for face, symbols in yellows if not symbols.keys() & on_purple.keys())
    assert [found.sure for found in cardref.match(photo_of([purple, yellow])[0]).matches] == [False]


def test_a_bare_table_has_no_cards():
    assert cardref.read(photo_of([])[0]) == []


@pytest.mark.parametrize("first", range(0, len(party.CARDS), 4))
def test_look_alike_smileys_are_named_at_any_turn_and_a_back_is_left_out(first):
    cards = list(party.CARDS)[first : first + 4]
    photo, matrices = photo_of([*map(party.face, cards), party.back()], size=130, tilt=0.3, seed=first)
    found = cardref.read(photo, cardref.open_deck("emoji-party"))
    assert [(card.name, card.sure) for card in found] == [(card.name, True) for card in cards]
    edges = corners(500, 700), corners(464, 664) + 18  # a dark border may be outlined on its inner edge
    assert max(overlap(np.array(found[0].outline), project(matrices[0], edge)) for edge in edges) > 0.9
