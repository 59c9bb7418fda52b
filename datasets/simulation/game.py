"""A simulated game: its film, and what truly happened in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from cardref.datasets.builtin.drawings import drawing
from cardref.datasets.deck import Deck
from cardref.datasets.simulation.camera import Camera, Rig
from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.simulation.stage import Pose, Stage, Thing
from cardref.datasets.sprites import Sprite
from cardref.engine.events import Player

T = TypeVar("T")
COMPASS_PLAYERS = (Player("South", 6), Player("West", 9), Player("North", 12), Player("East", 3))
TAKEBACK_CHANCE = 0.08  # of a play: one or two in a short game
LYING_S = (0.5, 1.5)  # how long a card lies before it is taken back


@dataclass(frozen=True)
class Plan:
    seed: int = 0
    players: tuple[Player, ...] = COMPASS_PLAYERS
    cards: int | None = None  # in play; each game has a default that takes a minute or so
    switches: Mapping[str, str] = field(default_factory=dict)
    rig: Rig = field(default_factory=Rig)
    pause_s: float = 1.5  # about how long players think
    rowdiness: float = 0.3  # from 0 to 1: how often the hard cases come up
    seconds: float = 600  # after which the players stop, whether or not anyone has won
    conditions: frozenset[Condition] = frozenset()
    art: Callable[[str], Sprite] = drawing


@dataclass(frozen=True)
class Simulation:
    deck: Deck
    frames: Camera
    truth: list[dict[str, Any]]  # verdicts as `--json` prints them; a hard case also has `case`


class Script:
    """What every game's script has: a stage, a clock, luck, and the truth so far."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.rng = plan, np.random.default_rng(plan.seed)
        self.stage, self.t = Stage(self.rng, plan.players, plan.conditions), 1.0
        self.names = [player.name for player in plan.players]
        self.truth: list[dict[str, Any]] = []
        self._mug: Thing | None = None
        self.whims = np.random.default_rng([plan.seed, 1])  # for takebacks and breaches, apart from the deal's luck

    def rowdy(self, share: float) -> bool:
        return bool(self.rng.random() < share * self.plan.rowdiness)

    def untidy(self, condition: Condition, chance: float) -> bool:
        return condition in self.plan.conditions and bool(self.rng.random() < chance)

    def takes_back(self) -> float | None:
        """Now and then, how many seconds the next card lies before its player takes it back."""
        if Condition.TAKEBACKS in self.plan.conditions and self.whims.random() < TAKEBACK_CHANCE:
            return self.whims.uniform(*LYING_S)
        return None

    def rest_hand(self, player: str, at: complex) -> None:
        self.t = self.stage.withdraw(player, self.stage.reach(player, self.t + 0.4, at) + self.rng.uniform(0.8, 2))

    def set_mug_down(self, at: complex) -> None:
        """Once, some way into the game."""
        if Condition.MUG in self.plan.conditions and self.t > 6 and self._mug is None:
            player = self.any(self.names)
            self._mug = self.stage.put(drawing("hot-beverage"), 0.15, 3 * self.stage.arms[player].seat)
            self._mug.track.move(self.t + 0.399, Pose(self.t + 0.4, self.stage.arms[player].seat))
            self.t = self.stage.withdraw(player, self.stage.carry(player, self.t + 0.4, [self._mug], at, 0.6) + 0.2)

    def any(self, options: Sequence[T]) -> T:
        return options[int(self.rng.integers(len(options)))]

    def say(self, t: float, kind: str, **fields: object) -> None:
        self.truth.append({"t": t, "kind": kind} | {key: value for key, value in fields.items() if value})

    def finished(self, deck: Deck, standings: dict[str, int], winners: list[str]) -> Simulation:
        if winners:
            self.say(max(verdict["t"] for verdict in self.truth), "winner", players=winners)
        self.truth.append({"kind": "standings", "cards": standings})
        self.stage.jolts = [true["t"] for true in self.truth if true["kind"] in ("grab", "false_grab", "take")]
        return Simulation(deck, Camera(self.stage, self.plan.rig, self.t + 2.5, self.rng), self.truth)
