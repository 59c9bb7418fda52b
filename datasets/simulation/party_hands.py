"""How the hands move in Emoji Party. Each move returns the time when it is over."""

import numpy as np

from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.simulation.game import Plan
from cardref.datasets.simulation.stage import Pose, Stage, Thing, bearing, towards_edge
from cardref.datasets.sprites import Sprite

CARD, EGGPLANT = 0.145, 0.17
GRASP = 0.045  # a hand reaches further over the eggplant than over a card
ON_TOP = 10**6  # the eggplant's layer


class Hands:
    def __init__(self, stage: Stage, plan: Plan) -> None:
        self.stage, self._rng = stage, stage.rng
        self._way = {player.name: bearing(player.hour) for player in plan.players}
        self._discards = {name: towards_edge(way, 0.245) for name, way in self._way.items()}
        self._decks = {name: self._discards[name] + 0.16 * way for name, way in self._way.items()}
        if Condition.HELD in plan.conditions:
            self._decks = {name: towards_edge(way, -0.14) for name, way in self._way.items()}
        sprite = plan.art("eggplant")
        self._eggplant = stage.put(sprite, EGGPLANT, 0j)
        self._eggplant.track.poses = [Pose(0, 0j, self._rng.uniform(0, 7), 0, ON_TOP)]
        rows, columns = np.nonzero(sprite[..., 1] > sprite[..., 2].astype(int) + 10)  # the green stalk
        self._stalk = np.angle(complex(columns.mean() - sprite.shape[1] / 2, rows.mean() - sprite.shape[0] / 2))

    def _angle(self, player: str) -> float:
        return float(np.angle(self._way[player])) - np.pi / 2

    def deal(self, player: str, face: Sprite, back: Sprite) -> Thing:
        at, angle = self._decks[player] + self.stage.jitter(0.002), self._angle(player) + self._rng.normal(0, 0.04)
        return self.stage.put(face, CARD, at, angle, back, turned=1)

    def flip(self, player: str, lands: float, card: Thing) -> float:
        if Condition.DRIFT in self.stage.conditions:
            self._discards[player] += 0.012 * self._way[player] * np.exp(2j) + self.stage.jitter(0.004)
        self.stage.reach(player, lands - 0.48, self._decks[player], 0.18)
        self.stage.carry(
            player, lands - 0.27, [card], self._discards[player], 0.27, angle=self._angle(player), turned=0, mess=0.007
        )
        return self.stage.withdraw(player, lands + 0.03, 0.22)

    def take_back(self, player: str, lifts: float, card: Thing) -> float:
        """Return a card just flipped to the top of its deck."""
        self.stage.reach(player, lifts - 0.25, card.track.last.at, 0.2)
        back = self.stage.carry(
            player, lifts, [card], self._decks[player], 0.3, angle=self._angle(player), turned=1, mess=0.002
        )
        return self.stage.withdraw(player, back + 0.05, 0.22)

    def _move_eggplant(self, t: float, seconds: float, to: complex, turn: float = 0) -> None:
        track = self._eggplant.track
        track.move(t, Pose(t + seconds, to, track.last.angle + turn, 0, ON_TOP))

    def _carry_eggplant(self, player: str, t: float, to: complex, turn: float = 0) -> float:
        self._move_eggplant(t, 0.3, to, turn)
        return self.stage.reach(player, t, to - GRASP * self._way[player])

    def _put_back(self, player: str, t: float) -> float:
        t = self._carry_eggplant(player, t, self.stage.jitter(0.012), self._rng.uniform(-1, 1))
        if Condition.EGGPLANT in self.stage.conditions and self._rng.random() < 0.5:  # it rolls
            self._move_eggplant(t + 0.1, 0.5, self._eggplant.track.last.at + self.stage.jitter(0.025), 0.5)
        return t

    def jog(self, player: str, t: float) -> float:
        """Knock the eggplant a little way, or straighten it."""
        at, knocked = self._eggplant.track.last.at, self._rng.random() < 0.5
        t = self.stage.reach(player, t, at + 0.02 * self._way[player] if knocked else at)
        aside = 0.06 * self._way[player] * np.exp(self._rng.uniform(2, 4.3) * 1j) if knocked else -0.7 * at
        self._move_eggplant(t, 0.3, at + aside, self._rng.uniform(-0.8, 0.8))
        return self.stage.withdraw(player, t + (0 if knocked else 0.45)) + 0.3

    def spot_of(self, player: str) -> complex:
        return self._discards[player]

    def grab(self, player: str, t: float, rivals: list[str]) -> float:
        """The eggplant first moves at `t`. Rivals come too late."""
        stage, at = self.stage, self._eggplant.track.last.at
        stage.reach(player, t - 0.35, at - GRASP * self._way[player], 0.28)
        for rival in rivals:
            stage.withdraw(
                rival, stage.reach(rival, t - 0.3 + self._rng.uniform(0.12, 0.35), at + 0.03 * self._way[rival]) + 0.1
            )
        held = self._carry_eggplant(player, t, self._way[player] * self._rng.uniform(0.24, 0.36))
        return stage.withdraw(player, self._put_back(player, held + self._rng.uniform(0.6, 1)) + 0.05, 0.25)

    def _tip(self) -> complex:
        return -complex(np.exp(1j * (self._stalk + self._eggplant.track.last.angle)))

    def at_either_end(self, players: list[str]) -> tuple[str, str] | None:
        """Two players who face the purple tip and the stalk, if there are such."""
        facing = {name: (self._way[name] / self._tip()).real for name in players}
        ends = [[name for name in players if sign * facing[name] > 0.45] for sign in (1, -1)]
        return (str(self._rng.choice(ends[0])), str(self._rng.choice(ends[1]))) if all(ends) else None

    def grab_together(self, at_tip: str, at_stalk: str, t: float) -> float:
        """Both keep hold, and the stronger pulls it their way."""
        at = self._eggplant.track.last.at
        pull = self._way[at_tip if self._rng.random() < 0.5 else at_stalk] * 0.16
        self._move_eggplant(t, 0.3, at + pull)
        for player, end in ((at_tip, at + 0.045 * self._tip()), (at_stalk, at - 0.045 * self._tip())):
            grip = end - 0.06 * self._way[player]
            self.stage.reach(player, t - 0.35 - self._rng.uniform(0, 0.05), grip, 0.28)
            self.stage.reach(player, t, grip + pull)
        self.stage.withdraw(at_stalk, t + 0.9)
        return self.stage.withdraw(at_tip, self._put_back(at_tip, t + 1.3) + 0.05, 0.25)

    def collect(self, player: str, t: float, cards: list[Thing]) -> float:
        t = self.stage.reach(player, t + 0.05, cards[-1].track.last.at) + 0.05
        if Condition.SHUFFLING in self.stage.conditions:
            beside = self._discards[player] + 0.15j * self._way[player]
            for _ in range(3):
                mixed = [cards[index] for index in self._rng.permutation(len(cards))]
                t = self.stage.carry(player, t, mixed, beside, 0.25, mess=0.015) + 0.15
        return self.stage.carry(
            player,
            t,
            cards[::-1],
            self._decks[player],
            0.35,
            angle=self._angle(player),
            turned=1,
            mess=0.002,
            under=True,
        )

    def pay(self, player: str, payee: str, t: float, card: Thing) -> float:
        t = self.stage.reach(player, t, self._decks[player], 0.22)
        return self.stage.carry(
            player, t, [card], self._decks[payee], 0.28, angle=self._angle(payee), mess=0.002, under=True
        )

    def put_under(self, player: str, t: float, cards: list[Thing]) -> float:
        """Lift the eggplant aside, lay the cards face down in its place, and put it back on them."""
        stage, aside = self.stage, self._way[player] * 0.17 * np.exp(0.9j)
        t = self._carry_eggplant(player, stage.reach(player, t, self._eggplant.track.last.at) + 0.1, aside)
        t = stage.carry(player, stage.reach(player, t + 0.05, self._discards[player]) + 0.05, cards, 0j, 0.35, turned=1)
        t = self._put_back(player, stage.reach(player, t + 0.05, aside) + 0.05)
        return stage.withdraw(player, t + 0.05) + 0.2
