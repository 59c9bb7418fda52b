"""How steeply the camera looks at the table, found from the shapes of the cards on it."""

from collections.abc import Sequence

import numpy as np

from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import Matrix, pixel, tilted

FOCAL = 0.95  # a webcam's focal length, in picture widths
CARD_ASPECT = 1.4  # of nearly every oblong card
TILTS = np.radians(np.arange(0, 74, 2))
STEEP_TILT = np.radians(38)  # from overhead, past which the picture's middle is not the table's
FLAT_TILT = np.radians(66)  # past which arms hide one another, and cards hide in them
ENOUGH_PLACES = 6
TILT_COST = 0.04  # added to the misfit for each radian, so that in doubt the camera looks from above
MOST_MISFIT = 0.5  # that one card counts for, since it may be no card


class Plane:
    def __init__(self, size: tuple[int, int]) -> None:
        self.tilt = 0.0
        self.to_plan: Matrix = np.eye(3)  # from the picture to the table seen from overhead
        self._size = size
        self._seen: dict[tuple[int, int], Outline] = {}  # by roughly where each lay

    def survey(self, cards: Sequence[Outline]) -> None:
        """Take in any cards that lie at new places, until there are enough to go by."""
        seen = {pixel(card.centre / min(self._size) * 8): card for card in cards} | self._seen
        if len(self._seen) < min(len(seen), ENOUGH_PLACES):
            self._seen = seen
            views = [np.linalg.inv(tilted(*self._size, tilt, distance=FOCAL)) for tilt in TILTS]
            misfits = [_misfit(list(seen.values()), view) for view in views]
            best = int(np.argmin(misfits + TILT_COST * TILTS))
            self.tilt, self.to_plan = float(TILTS[best]), views[best]


def _misfit(outlines: Sequence[Outline], to_plan: Matrix) -> float:
    flat = [one.moved(to_plan) for one in outlines]
    sizes = np.log([one.size for one in flat])
    return float(np.minimum([_distortion(one) for one in flat] + np.abs(sizes - np.median(sizes)), MOST_MISFIT).mean())


def _distortion(outline: Outline) -> float:
    """How far it is from a disc, or from a rectangle of the usual shape."""
    points = outline.polygon - outline.polygon.mean(axis=0)
    longer, shorter = np.linalg.svd(points, compute_uv=False)
    if outline.is_round:
        return float(np.log(longer / shorter))
    across, down = (
        complex(*(points[1] - points[0] + points[2] - points[3])),
        complex(*(points[3] - points[0] + points[2] - points[1])),
    )
    return float(abs(np.cos(np.angle(down / across))) + abs(np.log(longer / shorter / CARD_ASPECT)))
