"""Finds which known faces a card is most like, and how each must be laid to cover it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

import cv2
import numpy as np

from cardref.vision.finding.outline import SQUARE, Outline, sampled
from cardref.vision.geometry import Mask, Matrix, Numbers, Picture, compass, corners, filled, placement
from cardref.vision.reading.likeness import (
    ANGLES,
    Print,
    blurred,
    correlations,
    cosine,
    likely_turns,
    mismatch,
    refined,
    turned,
)
from cardref.vision.reading.symbols import ink_on_paper

INNER_PX, MARGIN_PX = 72, 12  # the part of a face that is aligned, and what is kept round it for an outline's errors
WIDE_PX = INNER_PX + 2 * MARGIN_PX
FINE_PX = 128  # the same with its margin, at the size that shows a club from a spade
INNER = 0.88  # of the card: at its edge the table, shadows and the pile beneath creep in
SURROUND_PX = 8  # a relief keeps what is finer than this, which light seldom is
CANDIDATES, CANDIDATE_REACH = 12, 0.45  # how many faces, and how far below the best correlation, are aligned coarsely
TURN_REACH = 0.2  # the same for an oblong's quarter turns
FINALISTS, FINALIST_REACH = 6, 0.1  # the same for poses that are then aligned exactly
GOOD_FIT = 0.85  # from which a pose is plainly right, and no other is sought
FAIR_FIT = 0.66  # of the best pose, below which the card is another, or is laid askew
NO_FIT = 0.45  # below which a pose is not worth making exact
CLOSE_FIT = 0.03  # to the best, within which a face has plainly found its pose
LOOK_ALIKE = 0.8  # correlation between two known faces, from which a camera might confuse them
SAME_POSE = 0.3  # the most that two poses' turns and stretches differ when they lead to one
COLOUR_WEIGHT = 0.5  # what a design's difference in colour counts for beside one in detail
TRIM_PX = 3  # of a coarse guide, left out at each side when it is sought
STRETCHES = (0.8, 0.95, 1.12)  # by which an outline may have taken in a neighbour or lost a strip
_HALVE = placement((-0.25, -0.25), 0.5)
_DOUBLE = np.linalg.inv(_HALVE)
_ROUND_QUARTERS = np.arange(0, ANGLES, ANGLES // 4)[:, None] + np.arange(-2, 3)  # the steps near each quarter turn
_INSIDE = np.s_[MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX]


@dataclass(frozen=True, eq=False)
class Face:
    """An oblong card is squeezed square, so that which side is the longer need not be known."""

    flat: Picture  # with its margin
    is_round: bool

    @classmethod
    def of(cls, picture: Picture, outline: Outline) -> "Face":
        to_card = placement((0, 0), 2 * INNER / INNER_PX * WIDE_PX / FINE_PX, 0, ((FINE_PX - 1) / 2,) * 2)
        return cls(sampled(picture, outline.matrix @ to_card, (FINE_PX, FINE_PX)), outline.is_round)

    @classmethod
    def filling(cls, picture: Picture) -> "Face":
        """Of a picture that shows the card and nothing else."""
        return cls.of(picture, Outline.of_corners(corners(*picture.shape[1::-1]) - 0.5))

    def mirrored(self) -> "Face":
        return Face(cv2.flip(self.flat, 1), self.is_round)

    @cached_property
    def wide(self) -> Print:
        on_card = (_wide_window(self.is_round) > 0.5).view(np.uint8)
        return Print(ink_on_paper(_shrunk(self.flat, WIDE_PX), on_card))

    @cached_property
    def inner(self) -> Print:
        ink = self.wide.ink[_INSIDE]
        return Print(ink * _window(True)[..., None] if self.is_round else ink.copy())

    @cached_property
    def wide_relief(self) -> Print:
        """How much darker each pixel is than its surroundings, which needs no guess at the paper or the light."""
        flat = _shrunk(self.flat, WIDE_PX) + np.float32(8)
        on_card = _wide_window(self.is_round) + np.float32(1e-3)
        weights = cv2.cvtColor(on_card, cv2.COLOR_GRAY2BGR)
        sums = blurred(_shrunk(cv2.merge([flat * weights, on_card]), WIDE_PX // 4), SURROUND_PX / 4)
        surroundings = cv2.resize(sums[..., :3] / sums[..., 3:], (WIDE_PX, WIDE_PX))
        relief = np.maximum(1 - flat / surroundings, -1)
        return Print(relief * weights if self.is_round else relief)

    @cached_property
    def relief(self) -> Print:
        return Print(self.wide_relief.ink[_INSIDE])

    @cached_property
    def round_relief(self) -> Print:
        """A round card's picture is square, with the table in its corners."""
        return self.relief if self.is_round else Print(self.relief.ink * _window(True)[..., None])


@dataclass(frozen=True, eq=False)
class Pose:
    index: int  # of the known face
    matrix: Matrix  # from its inner part to the seen face with its margin
    fit: float  # roughly how alike that makes them, up to 1


def poses(seen: Face, known: Sequence[Face], least_fit: float = NO_FIT) -> list[Pose]:
    """As `coarse_poses`, with those that fit well enough then aligned exactly."""
    return [
        _exact(pose, _relief(known[pose.index], seen), seen.wide_relief) if pose.fit >= least_fit else pose
        for pose in coarse_poses(seen, known)
    ]


def coarse_poses(seen: Face, known: Sequence[Face]) -> list[Pose]:
    """The likeliest known faces, best first. One that is nearly symmetrical may come twice.

    Correlation picks the candidates and their turns, and an alignment at half size finds their poses.
    """
    by_turn = correlations([face.relief for face in known], [seen.relief])[:, 0]
    rough, wide = by_turn.max(axis=1), seen.wide_relief
    near = {
        index: _relief(known[index], seen)
        for index in np.argsort(-rough)[:CANDIDATES].tolist()
        if rough[index] >= rough.max() - CANDIDATE_REACH
    }
    found = [
        _coarse(index, relief, seen, turned(relief, wide, turn))
        for index, relief in near.items()
        for turn in _turns(by_turn[index], seen.is_round)
    ]
    if _best(found).fit < GOOD_FIT and not seen.is_round:  # perhaps the outline is astray
        found += [_coarse(index, near[index], seen, _sought(near[index], wide)) for index in list(near)[:FINALISTS]]
    found += _of_look_alikes(found, near, seen)
    return _finalists(found)


def _relief(known: Face, seen: Face) -> Print:
    """A known face's, cut to the shape of the seen one."""
    return known.round_relief if seen.is_round else known.relief


def differences(seen: Face, known: Sequence[Face]) -> dict[int, float]:
    """How far a face's design differs from those known faces that it is most like, by their index. 0 is not at all.

    It tells designs apart, such as cards with other symbols. Look-alikes need `overlays`.
    """
    found: dict[int, float] = {}
    for pose in poses(seen, known, FAIR_FIT):
        found[pose.index] = min(design_difference(seen, known[pose.index], pose), found.get(pose.index, np.inf))
    return found


def design_difference(seen: Face, known: Face, pose: Pose) -> float:
    ours, theirs = known.inner.tones, _laid(seen.wide.tones, pose.matrix, INNER_PX)
    if seen.is_round:
        ours, theirs = (tones * _window(True)[..., None] for tones in (ours, theirs))
    detail, colour = mismatch(ours, theirs)
    return detail + COLOUR_WEIGHT * colour


def _coarse(index: int, known: Print, seen: Face, start: Matrix) -> Pose:
    """Its fit counts colour too, or one picture's other colours would crowd out the right one."""
    wide = seen.wide_relief
    fit, matrix = refined(known.coarse_guide, wide.coarse_guide, _HALVE @ start @ _DOUBLE)
    if fit > 0:
        fit = (fit + cosine(known.coarse_ink, _laid(wide.coarse_ink, matrix, INNER_PX // 2))) / 2
    return Pose(index, _DOUBLE @ matrix @ _HALVE, fit)


def _best(found: list[Pose]) -> Pose:
    return max(found, key=lambda pose: pose.fit)


def _of_look_alikes(found: list[Pose], near: dict[int, Print], seen: Face) -> list[Pose]:
    """The best face's look-alikes, started from its pose, so that none loses only because its own start was poor."""
    best = _best(found)
    placed = {pose.index for pose in found if pose.fit >= best.fit - CLOSE_FIT}
    others = {index: relief for index, relief in near.items() if index not in placed}
    if best.fit < NO_FIT or not others:
        return []
    by_turn = correlations(list(others.values()), [near[best.index]])[:, 0]
    return [
        _coarse(index, relief, seen, best.matrix @ turned(relief, relief, turn))
        for (index, relief), correlation in zip(others.items(), by_turn, strict=True)
        if correlation.max() > LOOK_ALIKE
        for turn in _turns(correlation, seen.is_round)
    ]


def _finalists(found: list[Pose]) -> list[Pose]:
    best_first = sorted(found, key=lambda pose: -pose.fit)
    kept = best_first[:1]
    for pose in best_first[1:]:
        turns = (other.matrix[:2, :2] for other in kept if other.index == pose.index)
        is_repeat = any(np.abs(pose.matrix[:2, :2] - turn).max() < SAME_POSE for turn in turns)
        if pose.fit >= max(kept[0].fit - FINALIST_REACH, NO_FIT) and not is_repeat:
            kept.append(pose)
    return kept[:FINALISTS]


def _exact(pose: Pose, known: Print, wide: Print) -> Pose:
    return Pose(pose.index, refined(known.guide, wide.guide, pose.matrix, cv2.MOTION_HOMOGRAPHY)[1], pose.fit)


def _laid(picture: Picture, matrix: Matrix, side: int) -> Picture:
    return cv2.warpPerspective(picture, matrix, (side, side), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)


def _shrunk(picture: Picture, side: int) -> Picture:
    return cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA)


def _sought(known: Print, wide: Print) -> Matrix:
    """The pose at which the middle of a known face fits best, tried at every place, quarter turn and stretch."""
    tries = []
    for shape, size in _shapes():
        template = cv2.warpAffine(known.coarse_guide, shape[:2], size)
        _, fit, _, where = cv2.minMaxLoc(cv2.matchTemplate(wide.coarse_guide, template, cv2.TM_CCOEFF_NORMED))
        tries.append((fit, where, shape))
    _, where, shape = max(tries, key=lambda entry: entry[0])
    pose: Matrix = _DOUBLE @ placement(where) @ shape @ _HALVE
    return pose


@cache
def _shapes() -> list[tuple[Matrix, tuple[int, int]]]:
    """Each quarter turn and stretch of a coarse guide's middle, with the size that it comes to."""
    side, shapes = INNER_PX // 2, []
    for quarter, across, down in product(range(4), STRETCHES, STRETCHES):
        size = round((side - 2 * TRIM_PX) * across), round((side - 2 * TRIM_PX) * down)
        turn = placement((0, 0), 1, quarter * np.pi / 2, (side / 2 - 0.5,) * 2)
        shapes.append((placement(np.array(size) / 2 - 0.5) @ np.diag([across, down, 1]) @ turn, size))
    return shapes


def _turns(correlation: Numbers, is_round: bool) -> list[float]:
    if is_round:
        return likely_turns(correlation)
    levels = correlation[_ROUND_QUARTERS].max(axis=1).tolist()
    return [quarter * np.pi / 2 for quarter, level in enumerate(levels) if level >= max(levels) - TURN_REACH]


@cache
def _wide_window(is_round: bool) -> Mask:
    return np.pad(_window(is_round), MARGIN_PX)


@cache
def _window(is_round: bool) -> Mask:
    edge = compass(48) * 0.96 if is_round else SQUARE
    return cv2.GaussianBlur(
        filled((edge + 1) * (INNER_PX - 1) / 2, (INNER_PX, INNER_PX)).astype(np.float32), (0, 0), 1.2
    )
