"""The cards of a spotting game, and where its piles lie. Lengths are in picture heights, as on the stage."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from cardref.datasets.builtin import emojinks
from cardref.datasets.cardstock import blank_card
from cardref.datasets.deck import Deck
from cardref.datasets.simulation.game import Plan
from cardref.datasets.simulation.stage import HALF_HEIGHT, HALF_WIDTH, Thing, bearing, towards_edge
from cardref.datasets.sprites import Sprite
from cardref.engine.spotting.description import Lot, Spotting

CARD_PX = 280
CARD, CARD_IN_A_RING = 0.18, 0.155
APART = 1.12  # cards, between the middles of two that lie side by side
HOME_INSET = 0.115, 0.24  # from the picture's edge
JUNIOR_CARDS, JUNIOR_ORDER = 30, 5  # six symbols a card
PLAIN_FACES = emojinks.Side((225, 228, 228), emojinks.PLAIN[:57])  # white to the edge
BACK_COLOURS = (40, 205, 250), (150, 50, 120)


@dataclass(eq=False)
class Pile:
    at: complex
    cards: list[Thing] = field(default_factory=list)  # the top is last
    free: float = 0  # when it can next be used


class Box:
    """Shuffled, and as short as the plan asks."""

    def __init__(self, rules: type[Spotting], plan: Plan, size: int, rng: Generator) -> None:
        self.size, self._art, self._two_sided = min(size, len(emojinks.plane())), plan.art, rules.two_sided
        self._side = emojinks.side_for(plan.seed) if rules.two_sided else PLAIN_FACES
        self._order = JUNIOR_ORDER if size == JUNIOR_CARDS and not rules.two_sided else emojinks.ORDER
        self._numbers: Iterator[int] = iter(rng.permutation(len(emojinks.plane(self._order))).tolist())
        self.back = None if rules.two_sided else blank_card(CARD_PX, CARD_PX, CARD_PX / 2, *BACK_COLOURS, CARD_PX / 12)
        self._game = rules.deck_game

    def next_face(self) -> Sprite:
        return emojinks.card(self._side, next(self._numbers), CARD_PX, self._art, self._order)[0]

    def deck(self) -> Deck:
        """Nobody has taught a box of plain cards its symbols."""
        if self._two_sided:
            return emojinks.one_side(self._side, self.size, self._art)
        return Deck("Round cards", self._game, self.size)


class Spread:
    """A game's piles, all empty."""

    def __init__(self, rules: type[Spotting], plan: Plan, whims: Generator) -> None:
        deal, count = rules.deal, len(plan.players)
        self.card = CARD if deal.ring is Lot.NONE else CARD_IN_A_RING
        self._all: list[Pile] = []
        is_crowded = deal.ring is not Lot.NONE or deal.middle is Lot.ONE_EACH
        centre = 0j if is_crowded else complex(*whims.normal(0, (0.04, 0.015)))
        self.middle = [self._pile(centre + at) for at in _grid(deal.in_the_middle(count), APART * self.card)]
        radius = APART * self.card * max(1.05, 0.5 / np.sin(np.pi / count))
        hours = [plan.players[0].hour + 12 * (number + 0.5) / count for number in range(count)]
        self.ring = [self._pile(radius * bearing(hour)) for hour in hours if deal.ring is not Lot.NONE]
        self.own = {
            player.name: self._pile(
                towards_edge(bearing(player.hour), HOME_INSET[0] if is_crowded else whims.uniform(*HOME_INSET))
            )
            for player in plan.players
        }
        beside = {player.name: towards_edge(bearing(player.hour + 0.4), 0.1) for player in plan.players}
        self.kept = {name: self._pile_near(at) for name, at in beside.items() if rules.move.whole_stack}
        self.draw = self._pile_near(whims.choice([-1, 1]) * whims.uniform(0, 0.6) + 0j)

    def _pile(self, at: complex) -> Pile:
        self._all.append(Pile(at))
        return self._all[-1]

    def _pile_near(self, at: complex) -> Pile:
        """Where there is room."""
        across, down = (np.arange(-half + 0.11, half - 0.1, 0.02) for half in (HALF_WIDTH, HALF_HEIGHT))
        spots = (across[:, None] + 1j * down).ravel()
        room = np.min([np.abs(spots - pile.at) for pile in self._all], axis=0)
        free = spots[room >= min(1.25 * self.card, room.max())]
        return self._pile(complex(free[np.abs(free - at).argmin()]))


def _grid(count: int, step: float) -> list[complex]:
    columns = count if count < 4 else (count + 1) // 2
    grid = np.array([complex(*divmod(number, columns)[::-1]) for number in range(count)]) * step
    return [complex(at) for at in grid - grid.mean()] if count else []
