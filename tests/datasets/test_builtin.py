from itertools import combinations

import pytest

from cardref.datasets.builtin import emojinks
from cardref.engine.facts import Special


@pytest.mark.parametrize("side", [emojinks.PURPLE, emojinks.YELLOW], ids=["purple", "yellow"])
def test_any_two_of_the_57_emojinks_cards_share_exactly_one_symbol(side):
    cards = [{side.symbols[number] for number in card} for card in emojinks.plane()]
    assert len(cards) == 57
    assert {len(a & b) for a, b in combinations(cards, 2)} == {1}


def test_the_emojinks_deck_has_every_special():
    specials = {(symbol.special, symbol.count) for symbol in emojinks.deck().symbols}
    assert {*((Special.FINGERS, count) for count in range(2, 6)), (Special.TONGUE, 10), (Special.HOLDER, 2)} <= specials
