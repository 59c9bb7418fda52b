"""Films a stage: tilt, a lamp that changes, a nudge, and the people round the table."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets import surfaces
from cardref.datasets.hands import HAND_PX
from cardref.datasets.simulation.blur import smeared, streak
from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.simulation.people import Figure, Painter, figures
from cardref.datasets.simulation.room import Behind, disturbed, in_sleeve
from cardref.datasets.simulation.shadows import Shadows
from cardref.datasets.simulation.stage import HAND, Pose, Stage, Thing
from cardref.datasets.simulation.tablecloths import covered
from cardref.datasets.simulation.webcam import Webcam
from cardref.datasets.sprites import Sprite, blend, lay, placed, warped
from cardref.vision.capture.sources import Frame
from cardref.vision.finding.detector import resized
from cardref.vision.geometry import Matrix, Picture, corners, filled, length, placement, project, tilted

TABLE = (0.93, 0.58)  # half its width and depth, where its edges are in view
SURFACES = (surfaces.wood, surfaces.plain, surfaces.checks, surfaces.carpet, surfaces.white)
NEED_FIGURES = {Condition.TWO_HANDS, Condition.BODIES, Condition.CAST_SHADOWS, Condition.MOTION_BLUR}


@dataclass(frozen=True)
class Rig:
    height: int = 720
    fps: float = 30
    tilt_degrees: float = 0
    surface: int = 0  # an index into SURFACES


class Camera:
    def __init__(self, stage: Stage, rig: Rig, seconds: float, rng: Generator) -> None:
        self.rig, self.seconds, self._stage = rig, seconds, stage
        self.size = width, height = rig.height * 16 // 9, rig.height
        self._nudge_t, self._lamp_t = rng.uniform(0.3, 0.7, 2) * seconds
        self._nudge = placement(
            np.array(self.size) / 2 + rng.normal(0, height / 120, 2), 1, rng.normal(0, 0.006), np.array(self.size) / 2
        )
        self._lamp = rng.uniform(0.72, 0.88) * np.array([0.9, 0.97, 1.03])
        self._lens = tilted(width, height, np.radians(rig.tilt_degrees), distance=1.6)
        self._surface = SURFACES[rig.surface](rng, width, height)
        self._grain = [rng.integers(0, 5, (height, width, 3), np.uint8) for _ in range(3)]
        self._sprites: dict[int, Sprite] = {}
        self._rng, self._behind = rng, None
        # Spawned generators take nothing from `rng`, so these conditions change nothing else in the film.
        cloth_rng, shadow_rng, self._people_rng, webcam_rng = rng.spawn(4)
        self._webcam_seed = int(webcam_rng.integers(2**32))
        if Condition.CLOTH in stage.conditions:
            self._surface = covered(self._surface, cloth_rng)
        self._shadows = Shadows(shadow_rng, seconds) if Condition.CAST_SHADOWS in stage.conditions else None
        self._blurs = Condition.MOTION_BLUR in stage.conditions
        self._painter = Painter(self._blurs)
        if Condition.LAPTOP in stage.conditions:  # near the table and low, with its near edge at the picture's foot
            lens = tilted(width, height, np.radians(rig.tilt_degrees), distance=1.1)
            lens = placement((width / 2, height / 2), 0.9, 0, (width / 2, height / 2)) @ lens
            self._lens = placement((0, height - project(lens, (width / 2, 1.06 * height))[1])) @ lens
            far = [arm.seat.real for arm in stage.arms.values() if arm.seat.imag < 0] or [0]
            self._behind = Behind(rng, self.size, [project(self.view(0), (0.8 * x, -TABLE[1])) for x in far])

    def view(self, t: float) -> Matrix:
        """From the stage to the picture."""
        view = self._lens @ placement(np.array(self.size) / 2, self.size[1])
        return self._nudge @ view if t >= self._nudge_t else view

    @cached_property
    def figures(self) -> list[Figure]:
        """Made when first filmed, since a script is often wanted only for its truth."""
        return figures(self._stage, self.seconds, self._people_rng)

    def __iter__(self) -> Iterator[Frame]:
        webcam = Webcam(self._stage.conditions, self.rig.fps, self._grain, np.random.default_rng(self._webcam_seed))
        delivered = None
        for number, (t, picture) in enumerate(self._tables()):
            if delivered is None or not webcam.repeats():
                picture = self._with_people(picture, t)
                dimmed = np.clip((t - self._lamp_t) / 0.4, 0, 1)
                picture = webcam.exposed(picture, 0.94 * (1 + (self._lamp - 1) * dimmed))
                delivered = webcam.delivered(disturbed(picture, t, self._stage.conditions, self._stage.jolts), number)
            yield Frame(t, delivered.copy())

    def _tables(self) -> Iterator[tuple[float, Picture]]:
        """Each frame's time, and the table with its cards. Those at rest are drawn once for many frames."""
        drawn: list[tuple[Thing, Pose]] = []
        table = still = self._surface
        view = None
        for number in range(round(self.seconds * self.rig.fps)):
            t = number / self.rig.fps
            if view is None or (view != self.view(t)).any():
                view, drawn = self.view(t), []
                to_stage = placement((0, 0), 1 / self.size[1], 0, np.array(self.size) / 2)
                table = cv2.warpPerspective(self._surface, view @ to_stage, self.size, borderMode=cv2.BORDER_REFLECT)
                still = table.copy()
            poses = sorted(((thing, thing.track.at(t)) for thing in self._stage.things), key=lambda pair: pair[1].layer)
            moving = [(thing, pose) for thing, pose in poses if pose.t == t > 0 and pose.layer > 0]
            in_hand = {thing for thing, _ in moving}
            resting = [(thing, pose) for thing, pose in poses if thing not in in_hand]
            if resting[: len(drawn)] != drawn:
                still, drawn = table.copy(), []
            for thing, pose in resting[len(drawn) :]:
                self._draw(still, thing, pose, t, view)
            drawn, picture = resting, still.copy()
            for thing, pose in moving:
                self._draw(picture, thing, pose, t, view)
            yield t, picture

    def _with_people(self, picture: Picture, t: float) -> Picture:
        view = self.view(t)
        if self._shadows:
            picture = self._shadows.cast(picture, self.figures, t, view)
        if self._behind:
            top = filled(project(view, (corners(2, 2) - 1) * TABLE), picture.shape)
            picture = cv2.copyTo(picture, top, self._behind.at(t))
        if self._stage.conditions & NEED_FIGURES:
            for figure in self.figures:
                self._painter.draw(picture, figure, t, view)
        else:
            self._draw_arms(picture, t, view)
        return picture

    def _draw(self, picture: Picture, thing: Thing, pose: Pose, t: float, view: Matrix) -> None:
        original = thing.face if pose.turned < 0.5 else thing.back
        if id(original) not in self._sprites:
            self._sprites[id(original)] = resized(
                original, min(1.3 * thing.size * self.size[1] / max(original.shape), 1)
            )
            if Condition.SLEEVES in self._stage.conditions and (original[..., 3] > 0).mean() > 0.75:  # a card
                self._sprites[id(original)] = in_sleeve(self._sprites[id(original)], self._rng)
        sprite, edge_on = self._sprites[id(original)], np.diag([1, max(abs(np.cos(np.pi * pose.turned)), 0.1), 1])
        matrix = (
            view @ placement((pose.at.real, pose.at.imag), 1, pose.angle) @ edge_on @ placed(sprite, (0, 0), thing.size)
        )
        if self._blurs and pose.t == t and (moved := streak(thing.track, t, view)).any():
            patch, window = warped(sprite, matrix, picture.shape, margin=int(length(moved) / 2) + 1)
            blend(picture, smeared(patch, moved), window)
        else:
            lay(picture, sprite, matrix, np.array([1, 1.5]), 0.25)

    def _draw_arms(self, picture: Picture, t: float, view: Matrix) -> None:
        for arm in self._stage.arms.values():
            tip = arm.track.at(t).at
            if tip != arm.seat:
                sprite = arm.sprite[:, : int((abs(arm.shoulder - tip) + 0.2) / HAND * HAND_PX)]
                matrix = placement(
                    (tip.real, tip.imag), HAND / HAND_PX, float(np.angle(arm.shoulder - tip)), (10, len(sprite) / 2)
                )
                lay(picture, sprite, view @ matrix, np.array([5, 7]) * self.size[1] / 720, 0.25)
