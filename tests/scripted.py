"""A table of Emoji Party that is acted out in observations, with no pixels at all."""

from dataclasses import replace
from itertools import count, pairwise

import numpy as np

from cardref.datasets.builtin import party
from cardref.engine.events import Player
from cardref.service.games import new_game
from cardref.service.referee import Referee
from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import compass, placement
from cardref.vision.observation import Hand, Observation, Reading, RestingCard, Totem

FPS, SIZE, MIDDLE = 15, (320, 180), np.array([160.0, 90.0])
WAYS = {"A": np.array([0.0, 1.0]), "B": np.array([-1.0, 0.0]), "C": np.array([0.0, -1.0])}
DECK = party.deck()


class Table:
    def __init__(self, cards=30):
        players = Player("A", 6), Player("B", 9), Player("C", 12)
        self.referee = Referee(*new_game("emoji-party", players, DECK, cards, None))
        self.t, self.cards, self.unread, self.said = 0, {}, (), []
        self._numbers = count(1)
        self.totem = Totem(MIDDLE, MIDDLE + compass(8) * (15, 7), MIDDLE, 30, None, MIDDLE, None)
        for player in WAYS:
            self.show(self.deck_of(player), None)
        self.wait(1)

    def deck_of(self, player):
        return tuple(MIDDLE + 76 * WAYS[player])

    def pile_of(self, player):
        return tuple(MIDDLE + 46 * WAYS[player])

    def show(self, at, name):
        """A face, or with no name a back."""
        outline, reading = Outline(False, placement(at, 11)), Reading(name, bool(name))
        self.cards[at] = RestingCard(next(self._numbers), outline, self.t, bool(name), True, reading, not name, None)

    def wait(self, seconds, hands=()):
        for _ in range(round(seconds * FPS)):
            cards, totem = tuple(self.cards.values()), replace(self.totem)
            seen = Observation(
                self.t, 0, SIZE, np.eye(3), 0, np.eye(3), cards, (), hands, (), self.unread, totem, False
            )
            self.referee.follow(seen)
            self.said += [kind for kind in self.kinds if kind not in self.said]
            self.t += 1 / FPS

    def reach(self, player, *points, number=None, carrying=False):
        """A hand goes from point to point, and pauses at the last."""
        number, seat = number or next(self._numbers), MIDDLE + 95 * WAYS[player]
        path = [at for a, b in pairwise(points) for at in np.linspace(a, b, 4)]
        for at in [*path, *[np.array(points[-1])] * 3]:
            if carrying:
                self.totem = replace(self.totem, at=at, stirred=self.totem.stirred or self.t)
            self.wait(1 / FPS, (Hand(number, at + 10 * WAYS[player], at - 5 * WAYS[player], seat, seat),))
        return number

    def flip(self, player, name, seen=True):
        self.show(self.deck_of(player), None)
        self.reach(player, self.deck_of(player), self.pile_of(player))
        if seen:
            self.show(self.pile_of(player), name)
        self.wait(1)

    def take(self, player, pile, leaving=None):
        self.reach(player, self.deck_of(player), self.pile_of(pile))
        del self.cards[self.pile_of(pile)]
        if leaving:
            self.show(self.pile_of(pile), leaving)
        self.wait(1)

    def grab(self, player):
        hand = self.reach(player, self.pile_of(player), MIDDLE)
        self.reach(player, MIDDLE, MIDDLE + 35 * WAYS[player], number=hand, carrying=True)
        self.reach(player, MIDDLE + 35 * WAYS[player], MIDDLE, number=hand, carrying=True)
        self.totem = replace(self.totem, at=MIDDLE, stirred=None)
        self.wait(1)

    @property
    def verdicts(self):
        return self.referee.log.verdicts()

    @property
    def kinds(self):
        return [verdict.kind for verdict in self.verdicts]

    @property
    def plays(self):
        return [(verdict.kind, verdict.player) for verdict in self.verdicts if hasattr(verdict, "player")]
