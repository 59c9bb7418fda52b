"""Takes a card's print apart: its frame and bands, its main picture, and the smaller things round that."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cardref.datasets.boxes.lettering import Line
from cardref.datasets.boxes.sightings import commonest
from cardref.vision.finding.detector import resized
from cardref.vision.geometry import Mask, Picture

WIDTH_PX = 150  # a card's shorter side; the other sizes here are in these pixels
INK = 0.14  # how far from its ground, in some colour, a pixel must be
RULED = 0.88  # of a side: ink that runs so far is a frame or a band
HOLE = 0.02  # of a card's area: less paper than this is a white part of something printed on a band
RIM_PX, FRINGE_PX = 5, 3  # left out round the card, and on both sides of a frame's edge
STROKE_GAP_PX = 5  # within one drawing
WORD_GAP_PX = 11  # within one line of text
SPECK_PX = 9
LARGE = 0.36  # of a card's width: the least height of a main picture
TWIN = 0.5  # of the largest blot's area, from which another large one is of the same drawing


@dataclass(frozen=True)
class Blot:
    left: int
    top: int
    width: int
    height: int

    @property
    def window(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def size(self) -> int:
        return max(self.width, self.height)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.left + self.width and self.top <= y < self.top + self.height

    def meets(self, other: "Blot") -> bool:
        return self.holds(*other.centre) or other.holds(*self.centre)


class Artwork:
    def __init__(self, picture: Picture, lines: Sequence[Line]) -> None:
        colours = resized(picture, WIDTH_PX / min(picture.shape[:2])).astype(np.float32) / 255
        strength = _strength(colours)
        opacity = (strength / INK - 0.5).clip(0, 1)[..., None]
        self.lines = lines
        self.on_white: Picture = colours * opacity + (1 - opacity)
        self.inked: Mask = (strength > INK).view(np.uint8)
        self._not_text = np.ones_like(self.inked)
        for line in lines:
            self._not_text[self.place_of(line).window] = 0
            if line.is_surely_text:
                self.inked[self.place_of(line).window] = 0

    def place_of(self, line: Line) -> Blot:
        left, top, right, bottom = np.multiply(line.box, self.inked.shape[::-1] * 2).astype(int).tolist()
        return Blot(left, top, right - left, bottom - top)

    @cached_property
    def _main(self) -> tuple[Blot, Mask] | None:
        found = _blots(self.inked & self._not_text, (STROKE_GAP_PX, STROKE_GAP_PX))
        if not found:
            return None
        largest, mask = max(found, key=lambda entry: cv2.countNonZero(entry[1]))
        for blot, other in found:
            is_twin = cv2.countNonZero(other) > TWIN * cv2.countNonZero(mask) and _is_large(blot)
            if is_twin or _is_central(blot, largest):
                mask = mask | other
        return Blot(*cv2.boundingRect(mask)), mask

    @property
    def main(self) -> Picture | None:
        """The largest drawing with its loose parts, on white."""
        return self.on_white[self._main[0].window] if self._main else None

    @cached_property
    def beside_main(self) -> Mask:
        """The rest of the ink, with any text that may be pictures."""
        if self._main is None:
            return self.inked
        blot, mask = self._main
        return np.where(mask, 0, self.inked) if _is_large(blot) else self.inked

    def small_things(self, in_words: bool = False) -> list[Blot]:
        """Other than text, from the top down. With `in_words`, things as close as words in a line are one."""
        gap = (WORD_GAP_PX if in_words else 3, 3)
        return [blot for blot, _ in _blots(self.beside_main & self._not_text, gap)]


def _is_large(blot: Blot) -> bool:
    """An icon is not, and nor is a row of them."""
    return blot.height > LARGE * WIDTH_PX


def _is_central(part: Blot, whole: Blot) -> bool:
    """An icon beside a round face is within that face's box, but in a corner of it."""
    away = np.subtract(part.centre, whole.centre) / (whole.width / 2, whole.height / 2)
    return bool(np.linalg.norm(away) < 1)


def _strength(colours: Picture) -> Picture:
    """How far each pixel is from the paper, or from the band that it is printed on."""
    height, width = colours.shape[:2]
    strength: Picture = np.abs(colours - commonest(colours[::4, ::4].reshape(-1, 3), INK / 2)).max(axis=2)
    _, gaps, boxes, _ = cv2.connectedComponentsWithStats((strength <= INK).view(np.uint8), connectivity=4)
    is_hole = boxes[:, cv2.CC_STAT_AREA] < HOLE * width * height
    inked = ((strength > INK) | is_hole[gaps]).view(np.uint8)
    runs = (np.ones((1, round(RULED * width) | 1), np.uint8), np.ones((round(RULED * height) | 1, 1), np.uint8))
    fringe = np.ones((2 * FRINGE_PX + 1,) * 2, np.uint8)
    for run in runs:
        ruled = cv2.morphologyEx(inked, cv2.MORPH_OPEN, run, borderType=cv2.BORDER_CONSTANT, borderValue=0)
        strength[cv2.dilate(ruled, fringe) > 0] = 0
        count, bands = cv2.connectedComponents(cv2.erode(ruled, fringe))
        for band in (bands == number for number in range(1, count)):
            if min(cv2.boundingRect(band.view(np.uint8))[2:]) > 2 * SPECK_PX:
                strength[band] = np.abs(colours[band] - commonest(colours[band], INK / 2)).max(axis=1)
    return np.pad(strength[RIM_PX:-RIM_PX, RIM_PX:-RIM_PX], RIM_PX)


def _blots(inked: Mask, gap: tuple[int, int]) -> list[tuple[Blot, Mask]]:
    kernel = cv2.getStructuringElement(cv2.MORPH_RECT, gap)
    joined = cv2.morphologyEx(inked, cv2.MORPH_CLOSE, kernel, borderType=cv2.BORDER_CONSTANT, borderValue=0)
    contours, _ = cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    found = []
    for contour in contours:
        blot = Blot(*cv2.boundingRect(contour))
        if blot.size > SPECK_PX and min(blot.width, blot.height) > SPECK_PX / 2:
            found.append((blot, cv2.drawContours(np.zeros_like(inked), [contour], -1, 1, -1)))
    return sorted(found, key=lambda entry: entry[0].top)


def squared(drawing: Picture, margin: float = 0) -> Picture:
    """In the middle of a white square, with a margin given as a share of its own size."""
    height, width = drawing.shape[:2]
    side = round(max(height, width) * (1 + 2 * margin))
    top, left = (side - height) // 2, (side - width) // 2
    return np.pad(drawing, ((top, side - height - top), (left, side - width - left), (0, 0)), constant_values=1)
