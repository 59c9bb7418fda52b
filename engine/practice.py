"""Chooses what a player practises next. What they are slow on, or confuse, comes round more often."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from statistics import median

from cardref.engine.errors import InputError
from cardref.engine.words import words

REMEMBERED = 5  # latest attempts at each symbol
MISTAKE_COST = 0.6  # of the usual time, that a wrong tap counts as
KEENNESS, MOST_WEIGHT = 3, 8.0  # the power of its slowness by which a symbol comes round, and the limit of that
DRILL_PILES, FIRST_WAIT_S, LAST_WAIT_S = 4, 1.4, 0.55
PAIR_SHARE, NEAR_MISS_SHARE = 0.2, 0.4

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
    usual = max(median([attempt.seconds for attempt in attempts[-300:]] or [1]), 0.1)
    costs = defaultdict(list)
    for attempt in attempts:
        costs[attempt.symbol].append(attempt.seconds / usual + MISTAKE_COST * len(attempt.mistakes))
    slowness = (median(costs[symbol][-REMEMBERED:] or [1]) for symbol in symbols)
    return [min(max(one, 0.9) ** KEENNESS, MOST_WEIGHT) for one in slowness]


def deal_pairs(alike: Alike, level: Level, attempts: Sequence[Attempt], count: int, seed: int) -> list[Pair]:
    """`alike` lists the symbols that have the closest look-alikes first."""
    luck, each = Random(seed), min(SYMBOLS_A_CARD[level], (len(alike) + 1) // 2)
    if each < 3:
        raise InputError(words("rules.too-few-symbols", count=len(alike)))
    symbols = list(alike)[: max(len(alike) // 3, 2 * each - 1)] if level is Level.LOOK_ALIKES else list(alike)
    chances, pairs = dict(zip(symbols, weights(symbols, attempts), strict=True)), list[Pair]()
    for _ in range(count):
        open_to = [symbol for symbol in symbols if not pairs or symbol != pairs[-1].shared]
        (shared,) = luck.choices(open_to, [chances[symbol] for symbol in open_to])
        others, wanted = list(alike[shared]), 2 * each - 2
        if level is Level.LOOK_ALIKES:
            others = others[:wanted]
        elif level is Level.BEGINNER:
            others = others[-max(len(others) // 2, wanted) :]
        confused = [name for one in attempts[-300:] if one.symbol == shared for name in one.mistakes if name in others]
        chosen = list(dict.fromkeys([*confused[-2:], *luck.sample(others, wanted)]))[:wanted]
        luck.shuffle(chosen)
        left, right = (tuple(luck.sample([shared, *half], each)) for half in (chosen[: each - 1], chosen[each - 1 :]))
        pairs.append(Pair(shared, (left, right)))
    return pairs


def deal_drill(alike: Alike, attempts: Sequence[Attempt], count: int, seed: int) -> list[DrillFlip]:
    """Emoji Party flips at a rising pace, with pairs to grab and near misses to hold back on."""
    if len(alike) <= DRILL_PILES:
        raise InputError(words("rules.too-few-smileys", needed=DRILL_PILES + 1, count=len(alike)))
    luck, chances = Random(seed), dict(zip(alike, weights(list(alike), attempts), strict=True))
    tops: dict[int, str] = {}
    flips = []
    for number in range(count):
        pile, draw = number % DRILL_PILES, luck.random()
        showing = [card for other, card in tops.items() if other != pile]
        fresh = [card for card in alike if card not in tops.values()]
        (target,) = luck.choices(showing, [chances[card] for card in showing]) if showing else (None,)
        if target and draw < PAIR_SHARE:
            card, near_miss = target, None
        elif target and draw < PAIR_SHARE + NEAR_MISS_SHARE:
            card, near_miss = next(card for card in alike[target] if card in fresh), target
        else:
            (card,), near_miss = luck.choices(fresh, [chances[card] for card in fresh]), None
        wait_s = FIRST_WAIT_S + (LAST_WAIT_S - FIRST_WAIT_S) * number / count
        flips.append(DrillFlip(pile, card, round(wait_s, 2), card == target, near_miss))
        tops = {} if card == target else tops | {pile: card}
    return flips
