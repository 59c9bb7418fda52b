"""Finds the cards that two pictures share, so that a spread seen twice is counted once.

No hand lays several equal cards exactly as they lay before. So if they lie that way, they have not been moved.
"""

import cmath
from collections.abc import Hashable, Sequence
from itertools import product
from typing import TypeAlias

import cv2
import numpy as np

from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import Matrix, Numbers, Points, length, placement, project

UNMOVED = 0.025  # of a card's size: the error of an outline, and less than a hand can repeat
NEAR = 0.4  # of a card's size: where a rough view of the table must put a card for it to be tried
FEWEST_FIXED, FEWEST_MOVED = 3, 4  # cards that must agree, under a camera that stayed still and one that moved
FEWEST_ROUND = 7  # a round card has no corners, so it tells less of how the camera moved
FITTINGS = 4  # of a view, each to the cards that the last one brought near
LEAST_MARKS = 4  # points, which fix a homography
SEEDS = 8  # cards from which a view is grown, the rarest first

Laid: TypeAlias = tuple[Hashable, Outline]  # which card it is, and where it lies
Pair: TypeAlias = tuple[int, int]  # indexes into the earlier picture's cards and the later one's


def seen_before(earlier: Sequence[Laid], later: Sequence[Laid]) -> set[int]:
    """The indexes of the later picture's cards that the earlier one showed too."""
    equal = [(i, j) for i, j in product(range(len(earlier)), range(len(later))) if earlier[i][0] == later[j][0]]
    if not equal:
        return set()
    pictures = _Pictures([outline for _, outline in earlier], [outline for _, outline in later], equal)
    smaller = min(len(earlier), len(later))
    if len(pictures.unmoved(np.eye(3))) >= min(FEWEST_FIXED, smaller):
        return pictures.shared(np.eye(3))
    fewest = FEWEST_ROUND if later[0][1].is_round else max(min(FEWEST_MOVED, smaller), 2)
    for view in pictures.first_views():
        grown = pictures.grown(view)
        if grown is not None and len(pictures.unmoved(grown)) >= max(fewest, pictures.covered(grown) / 2):
            return pictures.shared(grown)
    return set()


class _Pictures:
    """A view is a homography from the earlier picture to the later one."""

    def __init__(self, earlier: list[Outline], later: list[Outline], equal: list[Pair]) -> None:
        self._earlier, self._later, self._equal = earlier, later, equal
        self._centres = np.array([one.centre for one in earlier]), np.array([one.centre for one in later])
        self._sizes = np.array([one.size for one in later])

    def first_views(self) -> list[Matrix]:
        """Each takes a card and its neighbour onto two that equal them."""
        partners = {i: [j for one, j in self._equal if one == i] for i, _ in self._equal}
        before, after = (centres @ (1, 1j) for centres in self._centres)  # as complex numbers
        if len(partners) < 2:
            return []
        views = []
        for first in sorted(partners, key=lambda i: len(partners[i]))[:SEEDS]:
            second = min(partners.keys() - {first}, key=lambda i: abs(before[i] - before[first]))
            for a, b in product(partners[first], partners[second]):
                turn = complex((after[b] - after[a]) / (before[second] - before[first]))  # with the change of scale
                if abs(abs(turn) * self._earlier[first].size / self._sizes[a] - 1) < NEAR:
                    views.append(placement(self._later[a].centre, *cmath.polar(turn), self._earlier[first].centre))
        return views

    def grown(self, view: Matrix) -> Matrix | None:
        """The view fitted again and again to the cards that it puts near their equals."""
        for _ in range(FITTINGS):
            marks = [self._marks(pair, view) for pair in self._near(view)]
            if sum(len(ours) for ours, _ in marks) < LEAST_MARKS:
                return None
            ours, theirs = (np.concatenate(side) for side in zip(*marks, strict=True))
            view, _ = cv2.findHomography(ours, theirs, cv2.LMEDS if len(marks) > FEWEST_MOVED else 0)
            if view is None:
                return None
        return view

    def unmoved(self, view: Matrix) -> list[Pair]:
        def error(pair: Pair) -> float:
            ours, theirs = self._marks(pair, view)
            return float(np.linalg.norm(project(view, ours) - theirs, axis=1).mean() / self._sizes[pair[1]])

        return [pair for pair in self._near(view) if error(pair) < UNMOVED]

    def shared(self, view: Matrix) -> set[int]:
        """Where no card has taken another's place, one that was nudged or roughly outlined is still the same card."""
        near = self._near(view)
        return {j for _, j in (near if len(near) == self.covered(view) else self.unmoved(view))}

    def covered(self, view: Matrix) -> int:
        """How many of the later cards lie where any card lay."""
        return int((self._distances(view).min(axis=0) < NEAR).sum())

    def _distances(self, view: Matrix) -> Numbers:
        before, after = self._centres
        distances: Numbers = np.linalg.norm(project(view, before)[:, None] - after, axis=2) / self._sizes
        return distances

    def _near(self, view: Matrix) -> list[Pair]:
        distances = self._distances(view)
        return [pair for pair in self._equal if distances[pair] < NEAR]

    def _marks(self, pair: Pair, view: Matrix) -> tuple[Points, Points]:
        """Points of one card in both pictures."""
        ours, theirs = self._earlier[pair[0]], self._later[pair[1]]
        if ours.is_round or theirs.is_round:
            return ours.centre[None], theirs.centre[None]
        first = project(view, ours.polygon[0])
        nearest = min(range(4), key=lambda corner: length(theirs.polygon[corner] - first))
        return ours.polygon, np.roll(theirs.polygon, -nearest, axis=0)
