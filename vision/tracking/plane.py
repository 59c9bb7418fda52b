"""The table's plane, found from the cards on it: how steeply the camera looks at it, and where it ends."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import Mask, Matrix, Picture, filled, grown, hull, tilted

FOCAL = 0.95  # a webcam's focal length, in picture widths
CARD_ASPECT = 1.4  # of nearly every oblong card
TILTS = np.radians(np.arange(0, 74, 2))
ROOM_TILT = np.radians(38)  # from overhead, past which the room behind the table may be in the picture
FLAT_TILT = np.radians(66)  # past which arms hide one another, and cards hide in them
ENOUGH_CARDS = 4
_CLOSE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))


@dataclass(frozen=True, eq=False)
class Plane:
    tilt: float
    to_plan: Matrix  # from the small frame to the table seen from overhead
    area: Mask | None  # of the table, if something else is in the picture too
    is_certain: bool

    @classmethod
    def of(cls, picture: Picture, seen: Sequence[Outline], area: Mask | None = None) -> "Plane":
        """`area` is the table's, if that has been found already."""
        height, width = picture.shape[:2]
        # A face or a T-shirt can pass for a card, and they are at the top of the picture.
        low = [one for one in seen if one.centre[1] > 0.48 * height]
        outlines = low or list(seen)
        outlines = [one for one in outlines if one.size < 2.5 * min(other.size for other in outlines)]
        views = [np.linalg.inv(tilted(width, height, tilt, distance=FOCAL)) for tilt in TILTS]
        best = int(np.argmin([_misfit(outlines, view) for view in views] + 0.04 * TILTS))  # in doubt, from above
        # Cards that were left out above, and turn out to lie in the plane, are on the table too.
        usual = np.median([one.moved(views[best]).size for one in outlines])
        flat = [(one, one.moved(views[best])) for one in seen]
        outlines = [
            one
            for one, plan in flat
            if one in outlines or (_distortion(plan) < 0.2 and abs(np.log(plan.size / usual)) < 0.25)
        ]
        if area is None and low and TILTS[best] >= ROOM_TILT:
            area = _area(picture, outlines)
        return cls(float(TILTS[best]), views[best], area, bool(low) and len(outlines) >= ENOUGH_CARDS)


def _misfit(outlines: Sequence[Outline], to_plan: Matrix) -> float:
    flat = [one.moved(to_plan) for one in outlines]
    sizes = np.log([one.size for one in flat])
    return float(np.minimum([_distortion(one) for one in flat] + np.abs(sizes - np.median(sizes)), 0.5).mean())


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


def _area(picture: Picture, outlines: Sequence[Outline]) -> Mask | None:
    """What has the colours found round the cards and in front of them, as far as the table's far edge."""
    height, width = picture.shape[:2]
    cards = np.maximum.reduce([filled(one.polygon, picture.shape) for one in outlines])
    front = np.array([(0.3, 0.62), (0.7, 0.62), (0.7, 0.8), (0.3, 0.8)]) * (width, height)
    among = filled(hull(np.concatenate([front, *(one.polygon for one in outlines)])), picture.shape)
    logs = np.log(cv2.blur(picture, (2, 2)) + np.float32(10))
    tints = (logs[..., ::2] - logs[..., 1:2]).clip(-1.99, 1.99)  # a vivid cloth's would fall outside the histogram
    colours = np.dstack([tints, logs.mean(axis=2)]).astype(np.float32)
    channels, ranges = [0, 1, 2], [-2.0, 2.0, -2.0, 2.0, 2.0, 6.0]
    sample = grown(among, _CLOSE) & (1 - grown(cards, _CLOSE))
    usual = cv2.calcHist([colours], channels, sample, [50, 50, 14], ranges) > 0.001 * np.count_nonzero(sample)
    for axis in channels:  # a lamp's light falls off across the table
        usual = usual | np.roll(usual, 1, axis) | np.roll(usual, -1, axis)
    bins = ((colours - ranges[::2]) / 4 * usual.shape).astype(int).clip(0, np.array(usual.shape) - 1)
    table: Mask = cv2.morphologyEx(usual[tuple(bins.T)].T.copy().view(np.uint8) | among, cv2.MORPH_CLOSE, _CLOSE)

    top = cv2.boundingRect(cards)[1]
    sparse = table[:top, width // 4 : -width // 4].mean(axis=1) < 0.7
    edges = np.flatnonzero(sparse & (np.cumsum(sparse) > 0.6 * np.arange(1, top + 1)))  # little table beyond them
    if not len(edges):
        return None
    table[: edges[-1] + 1] = 0
    _, parts = cv2.connectedComponents(cv2.morphologyEx(table, cv2.MORPH_OPEN, _CLOSE) | among)
    points = np.argwhere(parts == parts[among > 0].max())[:, ::-1]
    area = cv2.erode(filled(hull(points), picture.shape), np.ones((3, 3), np.uint8)) | grown(cards, _CLOSE)
    return area if area.mean() < 0.95 else None
