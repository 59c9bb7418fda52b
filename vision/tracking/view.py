"""One frame at its full size, for a close look at places on the table."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cardref.vision.finding.cards import Card, CardFinder
from cardref.vision.finding.outline import Outline, sampled
from cardref.vision.geometry import Matrix, Numbers, Picture, corners, inverse, placement
from cardref.vision.tracking.looks import FLAT, detail

EXPECTED_SCORE = 0.25  # the least that is asked of the detector, where there is other reason to expect a card
PRINT_PX, PRINT_SPAN = 44, 0.98  # a print shows a card's face out to so many of its radii
SLACK_PX = 2  # the margin of a print within which another is shifted to fit
FITS = 0.7  # correlation between two prints, below which they have not been aligned
_TO_CARD = placement((0, 0), 2 * PRINT_SPAN / PRINT_PX, 0, ((PRINT_PX - 1) / 2,) * 2)
_MIDDLE = np.s_[SLACK_PX:-SLACK_PX, SLACK_PX:-SLACK_PX]


@dataclass(frozen=True, eq=False)
class View:
    picture: Picture
    finder: CardFinder
    to_frame: Matrix  # from the table

    @cached_property
    def to_table(self) -> Matrix:
        return inverse(self.to_frame)

    def card_at(self, place: Outline) -> Card | None:
        return self.finder.close_look(self.picture, place.moved(self.to_frame), EXPECTED_SCORE)

    def print_at(self, place: Outline) -> Numbers:
        """A card's face, small and without its lighting."""
        flat = sampled(self.picture, self.to_frame @ place.matrix @ _TO_CARD, (PRINT_PX, PRINT_PX))
        return cv2.GaussianBlur(detail(flat, 9), (3, 3), 0.7)

    def likeness(self, place: Outline, earlier: Numbers, slack: int) -> float:
        """Up to 1, between an earlier print and what shows at its place now, shifted by at most `slack` pixels."""
        now, then = self.print_at(place), earlier[_MIDDLE]
        misfits = cv2.matchTemplate(now, then, cv2.TM_SQDIFF)
        within = np.s_[SLACK_PX - slack : SLACK_PX + slack + 1]
        energy = np.square(then).sum() + np.square(now[_MIDDLE]).sum() + then.size * FLAT**2
        return float(1 - misfits[within, within].min() / energy)

    def shift(self, place: Outline, earlier: Numbers) -> float:
        """How many of its radii a card's corners have moved since an earlier print. Infinite if too far to say."""
        then, now = (cv2.cvtColor(one, cv2.COLOR_BGR2GRAY) for one in (earlier, self.print_at(place)))
        until = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 1e-3
        try:
            fit, move = cv2.findTransformECC(then, now, np.eye(2, 3, dtype=np.float32), cv2.MOTION_EUCLIDEAN, until)
        except cv2.error:  # which is how it says that nothing fits
            return np.inf
        ends = corners(PRINT_PX, PRINT_PX)
        farthest = np.linalg.norm(ends @ move[:, :2].T + move[:, 2] - ends, axis=1).max()
        return float(2 * farthest / PRINT_PX) if fit > FITS else np.inf
