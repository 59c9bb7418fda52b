"""Where hands and heads go when the script has no use for them. Lengths are in picture heights, as on the stage."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from cardref.datasets.simulation.stage import HALF_HEIGHT, HALF_WIDTH, Arm, Pose, Stage, Track, towards_edge

HAND_RADIUS, HEAD_RADIUS = 0.06, 0.14
OVERREACH = 0.02  # how far fingertips come past their track, so that they lie well on what they hold
FACE_UP_CLEAR, FACE_DOWN_CLEAR = 0.45, 0.2  # of a card's size, from its middle: a face may lose a corner, a back more
HAND_INSET, HEAD_INSET = (0.04, 0.24), (0.04, 0.17)  # how far into the picture they come
HAND_ASIDE = (0.08, 0.36)  # from straight in front of its owner
SITTING_BACK = -0.17  # a brow's inset, out of the picture
TRIES = 12  # spots that are tried before a hand or head stays out of the picture
MOVE_S, LEAN_S = 0.4, 0.8
SHIFT_EVERY_S, FIDGET_EVERY_S, LEAN_EVERY_S = (3, 10), (0.5, 3), (5, 22)
FIDGET = 0.006
SHORTEST_REST_S = 1.0  # time to fetch a card from out of the picture, too
RESTING_CHANCE, IDLE_HAND_AWAY_CHANCE = 0.65, 0.12


class Idling:
    """Plans tracks that keep clear of the cards, knowing from the script where those will lie."""

    def __init__(self, stage: Stage, seconds: float, rng: Generator) -> None:
        self._rng, self._seconds = rng, seconds
        stays = [
            (pose.t, until, pose.at, thing.size * (FACE_UP_CLEAR if pose.turned < 0.5 else FACE_DOWN_CLEAR))
            for thing in stage.things
            for pose, until in zip(
                thing.track.poses, [*(pose.t for pose in thing.track.poses[1:]), np.inf], strict=True
            )
        ]
        self._from, self._until, self._at, self._clear = (np.array(column) for column in zip(*stays, strict=True))

    def idle_hand(self, seat: complex, shoulder: complex, side: int) -> Track:
        away = _beside(seat, side * HAND_ASIDE[1], -0.15)
        poses: list[Pose] = []
        t = 0.0
        while t < self._seconds:
            until = t + self._rng.uniform(*SHIFT_EVERY_S)
            spot = self._resting_spot(seat, shoulder, side, t - MOVE_S, until + MOVE_S)
            if spot is None or self._rng.random() < IDLE_HAND_AWAY_CHANCE:
                spot = away
            poses += self._fidgeting(spot, t, until)
            t = until + MOVE_S
        return _track(poses)

    def playing_hand(self, arm: Arm, shoulder: complex, side: int) -> Track:
        """The script's track, with many of its waits out of the picture spent on the table instead."""
        script = [*arm.track.poses, Pose(max(self._seconds, arm.track.last.t) + MOVE_S, arm.track.last.at)]
        poses = script[:1]
        for start, end in pairwise(script):
            waits = start.at == end.at == arm.seat and end.t - start.t > SHORTEST_REST_S
            rests = waits and self._rng.random() < RESTING_CHANCE
            spot = self._resting_spot(arm.seat, shoulder, side, start.t, end.t) if rests else None
            if spot is None:
                poses.append(end)
                continue
            arrives = start.t
            if len(poses) > 1 and not _in_picture(poses[-2].at):  # it has just carried something off
                arrives += MOVE_S
            else:
                poses.pop()
            if self._fetches_card(arm.seat, end.t):
                poses += [*self._fidgeting(spot, arrives, end.t - MOVE_S), end]
            else:
                poses += self._fidgeting(spot, arrives, end.t)
        return _track(poses)

    def head(self, seat: complex, waist: complex) -> Track:
        back = towards_edge(seat, SITTING_BACK)
        poses, t = [Pose(0, back)], self._rng.uniform(0, LEAN_EVERY_S[1] / 2)
        while t < self._seconds:
            until = t + LEAN_S + self._rng.uniform(1, 4)
            spots = (_beside(seat, self._rng.normal(0, 0.06), self._rng.uniform(*HEAD_INSET)) for _ in range(TRIES))
            spot = next((spot for spot in spots if self._is_clear(spot, waist, HEAD_RADIUS, t, until + LEAN_S)), None)
            if spot is not None:
                poses += [Pose(t, back), *self._fidgeting(spot, t + LEAN_S, until), Pose(until + LEAN_S, back)]
            t = until + self._rng.uniform(*LEAN_EVERY_S)
        return _track(poses)

    def _fetches_card(self, seat: complex, t: float) -> bool:
        return bool(((self._at == seat) & (np.abs(self._from - t) < MOVE_S)).any())

    def _resting_spot(self, seat: complex, shoulder: complex, side: int, start: float, end: float) -> complex | None:
        for _ in range(TRIES):
            spot = _beside(seat, side * self._rng.uniform(*HAND_ASIDE), self._rng.uniform(*HAND_INSET))
            if self._is_clear(spot, shoulder, HAND_RADIUS, start, end):
                return spot
        return None

    def _is_clear(self, tip: complex, root: complex, radius: float, start: float, end: float) -> bool:
        """Whether a limb from `tip` to `root` hides nothing that matters between two times."""
        there = (self._from < end) & (self._until > start)
        along_limb = (self._at[there] - tip) * abs(root - tip) / (root - tip)
        distances = np.abs(along_limb - along_limb.real.clip(radius - OVERREACH, abs(root - tip)))
        return bool((distances > radius + self._clear[there]).all())

    def _fidgeting(self, spot: complex, start: float, end: float) -> list[Pose]:
        poses = [Pose(start, spot)]
        while (t := poses[-1].t + self._rng.uniform(*FIDGET_EVERY_S)) < end - MOVE_S:
            poses += [Pose(t, poses[-1].at), Pose(t + MOVE_S, spot + complex(*self._rng.normal(0, FIDGET, 2)))]
        return [*poses, Pose(end, poses[-1].at)]


def _beside(seat: complex, aside: float, inset: float) -> complex:
    """A point `inset` inside the picture's edge, about `aside` clockwise of a seat."""
    return towards_edge(towards_edge(seat, inset) + 1j * aside * seat / abs(seat), inset)


def _in_picture(at: complex) -> bool:
    return abs(at.real) < HALF_WIDTH and abs(at.imag) < HALF_HEIGHT


def _track(poses: list[Pose]) -> Track:
    track = Track(poses[0])
    track.poses = poses
    return track
