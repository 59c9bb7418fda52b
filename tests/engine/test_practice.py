from collections import Counter
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardref import InputError
from cardref.engine.practice import Attempt, Level, deal_drill, deal_pairs


def deck(size=57):
    """Symbols look the more alike, the nearer their numbers."""
    return {str(one): [str(n) for n in sorted(range(size), key=lambda n: abs(n - one))[1:]] for one in range(size)}


def test_five_symbols_that_a_player_is_slow_on_come_up_at_least_twice_as_often():
    slow, luck, attempts = {"3", "14", "15", "40", "52"}, Random(1), []
    for run in range(40):
        for pair in deal_pairs(deck(), Level.NORMAL, attempts, 25, run):
            attempts.append(Attempt(pair.shared, luck.lognormvariate(0, 0.25) * (5 if pair.shared in slow else 3)))
    counts = Counter(attempt.symbol for attempt in attempts[250:])
    assert min(counts[name] for name in slow) >= 2 * mean(counts[name] for name in deck() if name not in slow)


def test_a_symbol_that_was_confused_comes_more_often_and_beside_what_it_was_taken_for():
    attempts = [Attempt(name, 2, ("50",) if name == "7" else ()) for name in deck()]
    sevens = [pair for pair in deal_pairs(deck(), Level.NORMAL, attempts, 2000, 0) if pair.shared == "7"]
    assert len(sevens) > 2 * 2000 / 57
    assert all("50" in pair.cards[0] + pair.cards[1] for pair in sevens)


@given(st.integers(5, 80), st.sampled_from(Level), st.integers())
def test_two_cards_share_exactly_one_symbol_and_a_seed_repeats_its_deal(size, level, seed):
    pairs = deal_pairs(deck(size), level, [], 10, seed)
    assert pairs == deal_pairs(deck(size), level, [], 10, seed)
    for pair in pairs:
        left, right = pair.cards
        assert (set(left) & set(right), len({*left, *right})) == ({pair.shared}, 2 * len(left) - 1)


def test_levels_run_from_few_unlike_symbols_to_look_alikes_only():
    def spread(level):
        pairs = deal_pairs(deck(), level, [], 50, 0)
        return mean(
            abs(int(name) - int(pair.shared)) for pair in pairs for name in pair.cards[0] if name != pair.shared
        )

    assert spread(Level.BEGINNER) > spread(Level.NORMAL) > 3 * spread(Level.LOOK_ALIKES)


@given(st.integers(5, 20), st.integers())
def test_the_drill_quickens_and_shows_a_pair_exactly_when_it_says(size, seed):
    flips, tops = deal_drill(deck(size), [], 60, seed), {}
    assert flips[0].wait_s > 2 * flips[-1].wait_s
    for flip in flips:
        tops[flip.pile] = flip.card
        assert (len(set(tops.values())) < len(tops)) == flip.pair
        assert flip.near_miss is None or flip.near_miss in tops.values()
        tops = {} if flip.pair else tops


def test_a_deck_with_too_few_symbols_says_what_to_do():
    with pytest.raises(InputError, match="real cards first"):
        deal_pairs(deck(4), Level.NORMAL, [], 1, 0)
