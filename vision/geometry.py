"""Array types and plane geometry."""

import math
from functools import cache
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

Picture: TypeAlias = NDArray[Any]  # rows x columns x BGR, 8 bits unless said otherwise
Mask: TypeAlias = NDArray[Any]  # rows x columns, non-zero inside
Points: TypeAlias = NDArray[Any]  # one (x, y) or n x 2 of them, in pixels
Matrix: TypeAlias = NDArray[Any]  # a 3 x 3 homography
Numbers: TypeAlias = NDArray[Any]


def placement(centre: ArrayLike, scale: float = 1, angle: float = 0, pivot: ArrayLike = (0, 0)) -> Matrix:
    """Scale and turn (radians, clockwise on screen) about `pivot`, which lands on `centre`."""
    cos, sin = scale * math.cos(angle), scale * math.sin(angle)
    (x, y), (u, v) = np.asarray(centre).tolist(), np.asarray(pivot).tolist()
    return np.array([[cos, -sin, x - cos * u + sin * v], [sin, cos, y - sin * u - cos * v], [0, 0, 1]])


def tilted(width: int, height: int, tilt: float, heading: float = 0, distance: float = 1.2) -> Matrix:
    """From the table seen squarely to the table seen `tilt` radians from overhead, the middle staying put.

    With `heading` 0 the top of the picture is the far side. `distance` is the camera's, in picture widths.
    """
    middle = (width / 2, height / 2)
    lean = np.array([[1, 0, 0], [0, np.cos(tilt), 0], [0, -np.sin(tilt) / (distance * width), 1]])
    view: Matrix = placement(middle, 1, heading) @ lean @ placement((0, 0), 1, -heading, middle)
    return view


def project(matrix: Matrix, points: ArrayLike) -> Points:
    points = np.asarray(points, float)
    return cv2.perspectiveTransform(points.reshape(-1, 1, 2), matrix).reshape(points.shape) if points.size else points


def inverse(matrix: Matrix) -> Matrix:
    return cv2.invert(matrix)[1]  # several times as quick as NumPy's


def corners(width: float, height: float) -> Points:
    return np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)


@cache
def compass(count: int) -> Points:
    """Unit vectors evenly spaced clockwise, the first pointing right."""
    angles = np.arange(count) * 2 * np.pi / count
    vectors = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    vectors.flags.writeable = False  # every caller gets this one array
    return vectors


def smooth_surface(samples: Numbers, usual: Numbers, usable: Numbers, grid: tuple[int, int]) -> Picture:
    """A quadratic surface, enough to describe a lamp, through the log colours on a grid that lie near `usual`."""
    x, y = (axis.ravel() for axis in np.meshgrid(np.linspace(-1, 1, grid[0]), np.linspace(-1, 1, grid[1])))
    terms, surface = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=1), np.zeros_like(samples)
    for tolerance in (0.2, 0.09, 0.045):
        weighted = terms.T * (usable / (1 + (np.abs(samples - usual - surface).max(axis=1) / tolerance) ** 4))
        surface = terms @ np.linalg.solve(weighted @ terms + 0.3 * np.eye(6), weighted @ (samples - usual))
    return (usual + surface).reshape(*grid[::-1], 3).astype(np.float32)


def length(vector: ArrayLike) -> float:
    return math.hypot(*np.asarray(vector).tolist())


def hour_of(way: Points) -> float:
    """A direction in a picture as a clock hour, 12 or 0 being straight up."""
    return math.atan2(way[0], -way[1]) * 6 / math.pi % 12


def cosine(a: Points, b: Points) -> float:
    return float(a @ b) / (length(a) * length(b) + 1e-6)


def distance_to_line(point: Points, start: Points, end: Points) -> float:
    """To the nearest point between two ends."""
    along, out = complex(*(end - start).tolist()), complex(*(point - start).tolist())
    share = min(max((out / along).real, 0), 1) if along else 0
    return abs(out - share * along)


def pixel(point: Points) -> tuple[int, int]:
    return round(float(point[0])), round(float(point[1]))


def hull(points: Points) -> Points:
    return cv2.convexHull(points.astype(np.float32)).reshape(-1, 2)


def area(polygon: Points) -> float:
    return cv2.contourArea(polygon.astype(np.float32))


def shared_area(a: Points, b: Points) -> float:
    """The area common to the convex hulls of two sets of points."""
    return cv2.intersectConvexConvex(hull(a), hull(b))[0]


def contains(polygon: Points, point: Points) -> bool:
    return cv2.pointPolygonTest(polygon.astype(np.float32), (float(point[0]), float(point[1])), False) >= 0


def ray_ends(convex: Points, origin: Points, directions: Points) -> Points:
    """Where rays from a point inside a convex polygon leave it."""
    edges = np.roll(convex, -1, axis=0) - convex
    normals = np.stack([edges[:, 1], -edges[:, 0]], axis=1)
    offsets = ((convex - origin) * normals).sum(axis=1)
    nearness = directions @ (normals / np.where(np.abs(offsets) < 1e-9, 1e-9, offsets)[:, None]).T
    ends: Points = origin + directions / nearness.max(axis=1)[:, None]
    return ends


def grown(mask: Mask, kernel: Mask, times: int = 1) -> Mask:
    return cv2.dilate(mask, kernel, iterations=times)


def filled(polygon: Points, shape: tuple[int, ...]) -> Mask:
    mask = np.zeros(shape[:2], np.uint8)
    cv2.fillPoly(mask, [np.rint(polygon * 8).astype(np.int32)], 1, shift=3)
    return mask


def outlines(mask: Mask) -> list[Points]:
    """Of each separate part of a mask, to within a pixel."""
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return [cv2.approxPolyDP(contour, 0.8, closed=True).reshape(-1, 2) for contour in contours]
