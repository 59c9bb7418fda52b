"""Chooses what a player practises next. What they are slow on, or confuse, comes round more often."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from statistics import median

from cardref.engine.errors import InputError
from cardref.engine.words import words

RECENT_ATTEMPTS = 300  # at any symbol, which show a player's usual time and what they confuse
REMEMBERED = 5  # latest attempts at each symbol
QUICKEST_S = 0.1  # no usual time is less, so that it can be divided by
MISTAKE_COST = 0.6  # of the usual time, that a wrong tap counts as
LEAST_SLOWNESS = 0.9  # of the usual time: a symbol that is found sooner still comes round
KEENNESS = 3  # the power of its slowness by which a symbol comes round
MOST_WEIGHT = 8.0  # times as often as a usual symbol, so that one does not crowd out the rest
FEWEST_ON_A_CARD = 3  # symbols
MOST_CONFUSED = 2  # symbols that were tapped in place of the shared one, which are dealt beside it again
DRILL_PILES = 4
FIRST_WAIT_S, LAST_WAIT_S = 1.4, 0.55  # between a drill's flips
PAIR_SHARE, NEAR_MISS_SHARE = 0.2, 0.4  # of its flips

Alike = Mapping[str, Sequence[str]]  # for each symbol all the others, the most like it first


class Level(StrEnum):
    BEGINNER = "beginner"
    NORMAL = "normal"
    LOOK_ALIKES = "look-alikes"


SYMBOLS_A_CARD = {Level.BEGINNER: 4, Level.NORMAL: 8, Level.LOOK_ALIKES: 8}


@dataclass(frozen=True)
class Attempt:
    symbol: str
    seconds: float
    mistakes: tuple[str, ...] = ()  # what was tapped in its place


@dataclass(frozen=True)
class Pair:
    shared: str
    cards: tuple[tuple[str, ...], tuple[str, ...]]


@dataclass(frozen=True)
class DrillFlip:
    pile: int
    card: str
    wait_s: float  # until the next
    pair: bool  # after which the piles are cleared
    near_miss: str | None  # the look-alike that is showing


def weights(symbols: Sequence[str], attempts: Sequence[Attempt]) -> list[float]:
    """How often each symbol is to come round, where 1 is usual."""
    times = [attempt.seconds for attempt in attempts[-RECENT_ATTEMPTS:]]
    usual = max(median(times), QUICKEST_S) if times else 1
    costs = defaultdict(list)
    for attempt in attempts:
        costs[attempt.symbol].append(attempt.seconds / usual + MISTAKE_COST * len(attempt.mistakes))

    def weight(symbol: str) -> float:
        slowness = median(costs[symbol][-REMEMBERED:]) if symbol in costs else 1
        return min(max(slowness, LEAST_SLOWNESS) ** KEENNESS, MOST_WEIGHT)

    return [weight(symbol) for symbol in symbols]


class _Dealer:
    def __init__(self, symbols: Sequence[str], attempts: Sequence[Attempt], seed: int) -> None:
        self.luck = Random(seed)
        self._weights = dict(zip(symbols, weights(symbols, attempts), strict=True))

    def choose(self, symbols: Sequence[str]) -> str:
        return self.luck.choices(symbols, [self._weights[symbol] for symbol in symbols])[0]


def deal_pairs(alike: Alike, level: Level, attempts: Sequence[Attempt], count: int, seed: int) -> list[Pair]:
    """`alike` lists the symbols that have the closest look-alikes first."""
    on_a_card = min(SYMBOLS_A_CARD[level], (len(alike) + 1) // 2)
    if on_a_card < FEWEST_ON_A_CARD:
        raise InputError(words("rules.too-few-symbols", count=len(alike)))
    symbols = list(alike)
    if level is Level.LOOK_ALIKES:  # the hardest third, or enough for two cards
        symbols = symbols[: max(len(alike) // 3, 2 * on_a_card - 1)]
    dealer, unshared = _Dealer(symbols, attempts, seed), on_a_card - 1
    pairs: list[Pair] = []
    for _ in range(count):
        last_shared = pairs[-1].shared if pairs else None
        shared = dealer.choose([symbol for symbol in symbols if symbol != last_shared])
        decoys = _decoys(shared, alike[shared], level, attempts, 2 * unshared, dealer.luck)
        left = dealer.luck.sample([shared, *decoys[:unshared]], on_a_card)
        right = dealer.luck.sample([shared, *decoys[unshared:]], on_a_card)
        pairs.append(Pair(shared, (tuple(left), tuple(right))))
    return pairs


def _decoys(
    shared: str, likest_first: Sequence[str], level: Level, attempts: Sequence[Attempt], count: int, luck: Random
) -> list[str]:
    """The other symbols of two cards, in no order."""
    if level is Level.LOOK_ALIKES:
        allowed = likest_first[:count]
    elif level is Level.BEGINNER:  # the half that are least like it
        allowed = likest_first[-max(len(likest_first) // 2, count) :]
    else:
        allowed = likest_first
    tries = [attempt for attempt in attempts[-RECENT_ATTEMPTS:] if attempt.symbol == shared]
    confused = [name for attempt in tries for name in attempt.mistakes if name in allowed]
    decoys = list(dict.fromkeys([*confused[-MOST_CONFUSED:], *luck.sample(allowed, count)]))[:count]
    luck.shuffle(decoys)
    return decoys


def deal_drill(alike: Alike, attempts: Sequence[Attempt], count: int, seed: int) -> list[DrillFlip]:
    """Emoji Party flips at a rising pace, with pairs to grab and near misses to hold back on."""
    if len(alike) <= DRILL_PILES:
        raise InputError(words("rules.too-few-smileys", needed=DRILL_PILES + 1, count=len(alike)))
    dealer = _Dealer(list(alike), attempts, seed)
    tops: dict[int, str] = {}
    flips = []
    for number in range(count):
        pile, roll = number % DRILL_PILES, dealer.luck.random()
        showing = [card for other, card in tops.items() if other != pile]
        fresh = [card for card in alike if card not in tops.values()]
        target = dealer.choose(showing) if showing else None
        near_miss = None
        if target and roll < PAIR_SHARE:
            card = target
        elif target and roll < PAIR_SHARE + NEAR_MISS_SHARE:
            card, near_miss = next(card for card in alike[target] if card in fresh), target
        else:
            card = dealer.choose(fresh)
        wait_s = FIRST_WAIT_S + (LAST_WAIT_S - FIRST_WAIT_S) * number / count
        flips.append(DrillFlip(pile, card, round(wait_s, 2), pair=card == target, near_miss=near_miss))
        tops = {} if card == target else tops | {pile: card}
    return flips
