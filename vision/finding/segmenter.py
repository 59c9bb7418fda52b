"""Runs the small network that marks people, hands, cards and the eggplant in any single frame."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from cardref.vision.finding.network import STRIDE_PX, Network
from cardref.vision.geometry import Mask, Numbers, Picture, Points

CELL_PX = 4  # the side of the square of the picture that one value of a map describes


class Channel(IntEnum):
    """The first seven are chances."""

    PERSON = 0
    BODY = 1  # the part of a person that is no arm
    HAND = 2  # a disc in the middle of each hand, so that two which touch stay two
    CARD = 3
    THING = 4  # anything else that lies loose on the table
    EGGPLANT = 5
    STALK = 6
    INWARD_X = 7  # the way along an arm towards its shoulder
    INWARD_Y = 8
    REACH = 9  # on a hand's disc, the log of the pixels from its middle to the fingertips


@dataclass(frozen=True, eq=False)
class Maps:
    cells: Numbers  # channels x rows x columns
    size: tuple[int, int]  # of the picture
    _enlarged: dict[Channel, Picture] = field(default_factory=dict)

    def chances(self, channel: Channel) -> Picture:
        """At the picture's size, from 0 to 255."""
        if channel not in self._enlarged:
            self._enlarged[channel] = cv2.resize(cv2.convertScaleAbs(self.cells[channel], alpha=255), self.size)
        return self._enlarged[channel]

    def mask(self, channel: Channel, least: float = 0.5) -> Mask:
        """Where its chance is more than `least`, at the picture's size."""
        mask: Mask = (self.chances(channel) > int(255 * least)).view(np.uint8)
        return mask

    def at(self, point: Points) -> Numbers:
        """Every channel's value at a pixel of the picture, or at the nearest one."""
        _, rows, columns = self.cells.shape
        x = min(max(int(point[0] / self.size[0] * columns), 0), columns - 1)
        y = min(max(int(point[1] / self.size[1] * rows), 0), rows - 1)
        values: Numbers = self.cells[:, y, x]
        return values

    @cached_property
    def people(self) -> Mask:
        return self.mask(Channel.PERSON)

    @cached_property
    def cards(self) -> Mask:
        return self.mask(Channel.CARD)


class Segmenter:
    def __init__(self, weights: Path) -> None:
        self._network = Network(weights)

    def maps(self, picture: Picture) -> Maps:
        """The picture is stretched a little to suit the network, since padding would cut arms off short of its edge."""
        height, width = picture.shape[:2]
        size = [max(round(side / STRIDE_PX), 1) * STRIDE_PX for side in (width, height)]
        return Maps(self._network.run(cv2.resize(picture, size)), (width, height))
