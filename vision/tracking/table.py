"""Turns the frames of one table into observations."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from cardref.engine.events import Place
from cardref.vision.capture.sources import Frame
from cardref.vision.finding.cards import CardFinder
from cardref.vision.finding.segmenter import Maps, Segmenter
from cardref.vision.geometry import Picture, outlines, placement
from cardref.vision.observation import Observation
from cardref.vision.reading.reader import Reader
from cardref.vision.tracking.camera import Camera
from cardref.vision.tracking.cards import CardTracker
from cardref.vision.tracking.hands import HandTracker
from cardref.vision.tracking.looks import Look
from cardref.vision.tracking.pace import Pace, Worth, small_copy
from cardref.vision.tracking.plane import STEEP_TILT, Plane
from cardref.vision.tracking.totem import TotemTracker
from cardref.vision.tracking.view import View

RACING = 0.8  # totem lengths from it, within which a hand is worth a look at every frame
TAKEN_S = 0.2  # after it stirs, by when it is plain whose hand has it


@dataclass(frozen=True)
class Models:
    segmenter: Segmenter
    finder: CardFinder


class Table:
    def __init__(self, models: Models, reader: Reader, first: Frame, race_at: Place | None) -> None:
        """`race_at` is the table's middle, if the players race for something that lies there."""
        self.shape, self._models, self._races = first.picture.shape, models, race_at is not None
        self._began, self._pace = first.t, Pace(first)
        maps, grey = self._segmented()
        self._enlarging = placement((-0.5, -0.5), self.shape[1] / maps.size[0], 0, (-0.5, -0.5))
        self._camera, self._plane = Camera(first.t, grey, maps.people), Plane(maps.size)
        self._hands, self._cards, self._finder = HandTracker(), CardTracker(reader), models.finder
        self._totem = TotemTracker(None if race_at is None else np.multiply(race_at, maps.size))
        self._look = Look(first.t, grey, maps, np.eye(3))
        self.observation = self._observe(first, moving=False)

    def update(self, frame: Frame) -> Observation:
        if not self._looked(frame):
            self.observation = replace(self.observation, t=frame.t, changes=())
        view = View(frame.picture, self._finder, self.observation.to_frame)
        if not self.observation.changes and (changes := self._cards.expose(view)):
            self.observation = replace(self.observation, cards=self._cards.cards, changes=tuple(changes))
        return self.observation

    def recognises(self, frame: Frame) -> bool:
        """Whether a very different picture shows this table, from another pose or in another light."""
        return self._camera.find_again(cv2.cvtColor(small_copy(frame.picture), cv2.COLOR_BGR2GRAY))

    def _looked(self, frame: Frame) -> bool:
        worth = self._pace.worth(frame, self._is_racing())
        is_unsettled = self._cards.is_unsettled or self._totem.is_unsettled or self.observation.moving
        if worth in (Worth.MOVING_LOOK, Worth.IDLE_LOOK):
            maps, grey = self._segmented()
            self._camera.follow(frame.t, grey, maps.people)
            self._look = Look(frame.t, grey, maps, self._camera.to_table)
        elif worth is Worth.UNCHANGED and is_unsettled:
            self._look = replace(self._look, t=frame.t)
        else:
            return False
        self.observation = self._observe(frame, moving=worth is Worth.MOVING_LOOK)
        return True

    def _segmented(self) -> tuple[Maps, Picture]:
        return self._models.segmenter.maps(self._pace.small), cv2.cvtColor(self._pace.small, cv2.COLOR_BGR2GRAY)

    def _is_racing(self) -> bool:
        totem = self.observation.totem
        if not (self._races and totem) or (totem.stirred is not None and self.observation.t > totem.stirred + TAKEN_S):
            return False
        return any(hand.gap_to(totem.centre) < RACING * totem.length for hand in self.observation.hands)

    def _observe(self, frame: Frame, moving: bool) -> Observation:
        look = self._look
        view = View(frame.picture, self._finder, self._enlarging @ look.from_table)
        changes = self._cards.update(view, look)
        hands = self._hands.update(look)
        if changes:
            self._plane.survey([card.outline for card in self._cards.cards if card.sure])
            self._finder = self._models.finder.from_slant(self._plane.tilt if self._plane.tilt >= STEEP_TILT else 0)
        return Observation(
            t=frame.t,
            began=self._began,
            size=look.maps.size,
            to_frame=view.to_frame,
            tilt=self._plane.tilt,
            to_plan=self._plane.to_plan,
            cards=self._cards.cards,
            changes=tuple(changes),
            hands=hands,
            people=tuple(look.on_table(outline) for outline in outlines(look.maps.people) if len(outline) > 2),
            unread=self._cards.unread,
            totem=self._totem.update(look, hands),
            moving=moving,
        )
