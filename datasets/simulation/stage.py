"""A table's timeline: where every card and hand is at each moment. Lengths are in picture heights, from the middle."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from operator import attrgetter

import numpy as np
from numpy.random import Generator

from cardref.datasets.hands import drawn_arm
from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.sprites import Sprite
from cardref.engine.events import Player

HALF_WIDTH, HALF_HEIGHT = 8 / 9, 0.5
HAND = 0.22  # from wrist to fingertip
GRIP = 0.05  # how far short of a thing's middle the fingertips hold it


@dataclass(frozen=True)
class Pose:
    t: float
    at: complex
    angle: float = 0
    turned: float = 0  # from 0, face up, to 1, face down
    layer: int = 0  # higher lies on top


class Track:
    """Poses in order of time, with eased motion between them."""

    def __init__(self, first: Pose) -> None:
        self.poses = [first]

    @property
    def last(self) -> Pose:
        return self.poses[-1]

    def move(self, start: float, to: Pose) -> None:
        """From wherever it is at `start`, dropping any later plans."""
        now = self.at(start)
        self.poses = [
            *(pose for pose in self.poses if pose.t < start),
            Pose(start, now.at, now.angle, now.turned, now.layer),
            to,
        ]

    def at(self, t: float) -> Pose:
        index = bisect_right(self.poses, t, key=attrgetter("t"))
        before, after = self.poses[max(index - 1, 0)], self.poses[min(index, len(self.poses) - 1)]
        if (before.at, before.angle, before.turned) == (after.at, after.angle, after.turned):
            return before
        share = (t - before.t) / (after.t - before.t)
        share = (share + share * share * (3 - 2 * share)) / 2
        angle, turned = (a + (b - a) * share for a, b in ((before.angle, after.angle), (before.turned, after.turned)))
        return Pose(t, before.at + (after.at - before.at) * share, angle, turned, after.layer)


@dataclass(eq=False)
class Thing:
    face: Sprite
    back: Sprite
    size: float
    track: Track


@dataclass(eq=False)
class Arm:
    sprite: Sprite
    seat: complex  # where it rests, just out of the picture
    track: Track = field(init=False)

    def __post_init__(self) -> None:
        self.track = Track(Pose(0, self.seat))

    @property
    def shoulder(self) -> complex:
        return self.seat + 0.45 * self.seat / abs(self.seat)

    def gripping(self, at: complex) -> complex:
        return at + GRIP * (self.shoulder - at) / abs(self.shoulder - at)


def bearing(hour: float) -> complex:
    return complex(np.exp(2j * np.pi * (hour - 3) / 12))


def towards_edge(direction: complex, inset: float) -> complex:
    """The point in a direction from the middle that is `inset` inside the picture's edge."""
    return direction / max(abs(direction.real) / (HALF_WIDTH - inset), abs(direction.imag) / (HALF_HEIGHT - inset))


class Stage:
    def __init__(self, rng: Generator, players: Sequence[Player], conditions: frozenset[Condition]) -> None:
        self.rng, self.conditions = rng, conditions
        self.jolts: list[float] = []  # when the table is knocked
        self.things: list[Thing] = []
        self.arms = {
            player.name: Arm(drawn_arm(rng, 1300), towards_edge(bearing(player.hour), -0.1)) for player in players
        }
        if Condition.SAME_SIDE in conditions:  # the first player leans over past halfway to the second
            hour = players[0].hour + 0.55 * ((players[1].hour - players[0].hour) % 12)
            self.arms[players[0].name] = Arm(drawn_arm(rng, 1300), towards_edge(bearing(hour), -0.1))
        self._layers = count(1)

    def jitter(self, spread: float) -> complex:
        return complex(*self.rng.normal(0, spread, 2))

    def put(
        self, face: Sprite, size: float, at: complex, angle: float = 0, back: Sprite | None = None, turned: float = 0
    ) -> Thing:
        """Lay a thing on the table before the game starts."""
        thing = Thing(face, face if back is None else back, size, Track(Pose(0, at, angle, turned, next(self._layers))))
        self.things.append(thing)
        return thing

    def reach(self, player: str, t: float, at: complex, seconds: float = 0.3) -> float:
        """Move a hand to grip whatever is `at`. This and the next two return the time when they are done."""
        arm = self.arms[player]
        arm.track.move(t, Pose(t + seconds, arm.gripping(at)))
        return t + seconds

    def withdraw(self, player: str, t: float, seconds: float = 0.3) -> float:
        arm = self.arms[player]
        arm.track.move(t, Pose(t + seconds, arm.seat))
        return t + seconds

    def carry(
        self, player: str, t: float, things: Sequence[Thing], to: complex, seconds: float = 0.4, *,
        angle: float | None = None, turned: float | None = None, mess: float = 0.004, under: bool = False,
    ) -> float:  # fmt: skip
        """Take things, already in hand, to the top of whatever is at `to`, or to its bottom."""
        for thing in things:
            last, layer = thing.track.last, next(self._layers) * (-1 if under else 1)
            turn = (last.angle if angle is None else angle) + self.rng.normal(0, mess * 12)
            thing.track.move(
                t, Pose(t + seconds, to + self.jitter(mess), turn, last.turned if turned is None else turned, layer)
            )
        return self.reach(player, t, to, seconds)
