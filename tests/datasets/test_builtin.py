from collections import Counter
from itertools import combinations, islice

import numpy as np
import pytest

from cardref.datasets.builtin import emojinks, kill_them_all
from cardref.datasets.simulation.kill_players import Players
from cardref.engine.facts import Special


@pytest.mark.parametrize("side", [emojinks.PURPLE, emojinks.YELLOW], ids=["purple", "yellow"])
def test_any_two_of_the_57_emojinks_cards_share_exactly_one_symbol(side):
    cards = [{side.symbols[number] for number in card} for card in emojinks.plane()]
    assert len(cards) == 57
    assert {len(a & b) for a, b in combinations(cards, 2)} == {1}


def test_the_emojinks_deck_has_every_special():
    specials = {(symbol.special, symbol.count) for symbol in emojinks.deck().symbols}
    assert {*((Special.FINGERS, count) for count in range(2, 6)), (Special.TONGUE, 10), (Special.HOLDER, 2)} <= specials


def test_the_purple_side_has_fewer_look_alike_faces_than_the_yellow():
    purple, yellow = ([name for name in side.symbols if "face" in name] for side in (emojinks.PURPLE, emojinks.YELLOW))
    assert 3 * len(purple) < len(yellow)


def test_kill_them_all_games_end_and_no_emoji_is_much_easier_than_the_rest():
    dealt, killed = Counter(), Counter()
    for seed in range(900):
        players = Players("ABCD"[: 2 + seed % 3], np.random.default_rng(seed))
        killed.update(move.target for move in islice(players.moves(), 1000) if move.kind == "kill")
        dealt.update(list(players.owners))
        assert 0 in players.alive().values()
    shares = [killed[emoji.name] / dealt[emoji.name] for emoji in kill_them_all.EMOJIS]
    assert len(shares) == 12
    assert max(shares) < 1.2 * min(shares)
