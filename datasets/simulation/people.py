"""The players as the camera sees them: arms, heads and shoulders, each with its track."""

from cmath import phase
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.hands import HAND_PX
from cardref.datasets.simulation import looks
from cardref.datasets.simulation.blur import smeared, streak
from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.simulation.idling import HAND_RADIUS, HEAD_RADIUS, OVERREACH, Idling
from cardref.datasets.simulation.stage import HAND, Stage, Track
from cardref.datasets.sprites import Sprite, Window, blend
from cardref.vision.geometry import Matrix, Picture, corners, length, placement, project

PLAYING_SHOULDER, IDLE_SHOULDER = 0.12, 0.3  # to either side of the seat
LEFT_HANDED_CHANCE = 0.15
# How high each is above the table, as a share of the height of a reaching arm. Its shadow falls that far off.
PLAYING_HEIGHT, IDLE_HEIGHT, HEAD_HEIGHT = 1.0, 0.3, 2.5


@dataclass(frozen=True, eq=False)
class Figure:
    """An arm or a body. The middle of its sprite's left edge follows the track, and the rest points to `root`."""

    sprite: Sprite
    px: float  # a pixel of the sprite, in picture heights
    track: Track
    root: complex
    radius: float
    height: float


def figures(stage: Stage, seconds: float, rng: Generator) -> list[Figure]:
    """The lowest first."""
    idling, found = Idling(stage, seconds, rng), []
    for arm in stage.arms.values():
        own = looks.any_looks(rng)
        side = 1 if rng.random() < LEFT_HANDED_CHANCE else -1  # of the playing hand, clockwise
        sideways = 1j * side * arm.seat / abs(arm.seat)
        if Condition.TWO_HANDS in stage.conditions:
            root = arm.shoulder + PLAYING_SHOULDER * sideways
            track = idling.playing_hand(arm, root, side)
            found.append(Figure(looks.arm(rng, own, gripping=True), looks.PX, track, root, HAND_RADIUS, PLAYING_HEIGHT))
            root = arm.shoulder - IDLE_SHOULDER * sideways
            track = idling.idle_hand(arm.seat, root, -side)
            found.append(Figure(looks.arm(rng, own, gripping=False), looks.PX, track, root, HAND_RADIUS, IDLE_HEIGHT))
        else:
            found.append(Figure(arm.sprite, HAND / HAND_PX, arm.track, arm.shoulder, HAND_RADIUS, PLAYING_HEIGHT))
        if Condition.BODIES in stage.conditions:
            track = idling.head(arm.seat, arm.shoulder)
            found.append(Figure(looks.body(rng, own), looks.PX, track, arm.shoulder, HEAD_RADIUS, HEAD_HEIGHT))
    return sorted(found, key=lambda figure: figure.height)


class Painter:
    """Draws figures. Most keep still from one frame to the next, so it keeps the last patch of each."""

    def __init__(self, blurs: bool) -> None:
        self._blurs = blurs
        self._patches: dict[Figure, tuple[object, tuple[Sprite, Window] | None]] = {}

    def draw(self, picture: Picture, figure: Figure, t: float, view: Matrix) -> None:
        tip = figure.track.at(t).at
        moved = streak(figure.track, t, view) if self._blurs else np.zeros(2)
        state = (tip, view.tobytes(), moved.tobytes())
        if figure not in self._patches or self._patches[figure][0] != state:
            pivot = (OVERREACH / figure.px, len(figure.sprite) / 2)
            matrix = view @ placement((tip.real, tip.imag), figure.px, phase(figure.root - tip), pivot)
            sprite = figure.sprite[:, : int(abs(figure.root - tip) / figure.px)]
            seen = _seen_part(sprite, matrix, picture.shape, margin=int(length(moved) / 2) + 1)
            self._patches[figure] = state, (smeared(seen[0], moved), seen[1]) if seen else None
        if patch := self._patches[figure][1]:
            blend(picture, *patch)


def _seen_part(sprite: Sprite, matrix: Matrix, shape: tuple[int, ...], margin: int) -> tuple[Sprite, Window] | None:
    """Like `warped`, but with no more window than the part of a long sprite that is in the picture needs."""
    height, width = shape[:2]
    outline = project(matrix, corners(sprite.shape[1], len(sprite))).astype(np.float32)
    area, seen = cv2.intersectConvexConvex(outline, corners(width, height))
    if area < 1:
        return None
    x, y, across, down = cv2.boundingRect(seen)
    left, top = max(x - margin, 0), max(y - margin, 0)
    right, bottom = min(x + across + margin, width), min(y + down + margin, height)
    patch = cv2.warpPerspective(sprite, placement((-left, -top)) @ matrix, (right - left, bottom - top))
    return patch, (slice(top, bottom), slice(left, right))
