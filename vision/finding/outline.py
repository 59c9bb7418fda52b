"""A card's exact edge: an ellipse or four corners, fitted to the model's rough outline and then to the picture."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cardref.vision.finding.detector import resized
from cardref.vision.geometry import (
    Matrix,
    Numbers,
    Picture,
    Points,
    area,
    compass,
    hull,
    inverse,
    placement,
    project,
    shared_area,
)

SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
EDGE_SEARCH = 0.16  # how far to each side of the rough outline the edge is sought, in card radii
EDGE_TRUST = (0.06, 0.03)  # the spread of the expected error at each fitting, in card radii
EDGE_STEPS = 33
SIDE_TRUST = 0.11  # the spread of the model's error in where a side lies, in card radii
SIDE_SKEW_STEPS = 5  # of 3 degrees, by which perspective and that error may turn a side
CORNER, CORNER_TRUST = 0.88, 0.2  # half sides from a side's middle, past which it is rounded and a point counts less
OUTLIER = 0.03  # card radii from a fitted edge, at which a point counts half
LEANING = 0.03  # in points: how strongly a fit is drawn to no change, for where the points say nothing
_TURNS = np.linspace(-np.pi / 4, np.pi / 4, 29, endpoint=False)  # of a square, which the last would only repeat
_NORMALS, _DISTANCES = compass(120), np.linspace(0.7, 1.35, 27)
_LINES = (_NORMALS @ (1, 1j))[:, None, None] * (_DISTANCES[:, None] + 1j * np.linspace(-0.7, 0.7, 9))
_LINE_PROBES = (
    np.stack([_LINES.real, _LINES.imag], axis=-1).reshape(len(_NORMALS), -1, 2).astype(np.float32) * 40 + 63.5
)
_ALONG_SIDE = np.linspace(0.14, 0.86, 12)[:, None]  # stops short of the corners, which are rounded
_SIDE_POINTS = np.concatenate([a + (b - a) * _ALONG_SIDE for a, b in zip(SQUARE, np.roll(SQUARE, -1, 0), strict=True)])
_FOUR_NORMALS = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)], float)
_FOUR_TANGENTS = _FOUR_NORMALS[:, ::-1]
_SIDE_NORMALS = np.repeat(_FOUR_NORMALS, len(_ALONG_SIDE), axis=0)


@dataclass(frozen=True, eq=False)
class Outline:
    is_round: bool
    matrix: Matrix  # from the square or disc that spans -1 to 1, to the picture

    @classmethod
    def of_corners(cls, quad: Points) -> "Outline":
        return cls(False, cv2.getPerspectiveTransform(SQUARE, quad.astype(np.float32)))

    @cached_property
    def polygon(self) -> Points:
        return project(self.matrix, compass(24) if self.is_round else SQUARE)

    @cached_property
    def centre(self) -> Points:
        return project(self.matrix, (0, 0))

    @cached_property
    def size(self) -> float:
        """The side of a square with the card's area, in pixels."""
        return float(np.sqrt(area(self.polygon)))

    @property
    def aspect(self) -> float:
        """Width over height, as seen."""
        if self.is_round:
            return 1
        top, right, bottom, left = np.linalg.norm(self.polygon - np.roll(self.polygon, -1, axis=0), axis=1)
        return float((top + bottom) / (left + right))

    def reach(self, points: Points) -> Numbers:
        """How far out each point lies: 0 in the card's middle, 1 on its edge."""
        local = project(inverse(self.matrix), points)
        reach: Numbers = np.linalg.norm(local, 2 if self.is_round else np.inf, axis=-1)
        return reach

    @cached_property
    def _box(self) -> tuple[int, ...]:
        return tuple(cv2.boundingRect(self.polygon.astype(np.float32)))

    def share_within(self, other: "Outline") -> float:
        (x, y, width, height), (other_x, other_y, other_width, other_height) = self._box, other._box
        is_near = -other_width < other_x - x < width and -other_height < other_y - y < height
        return shared_area(self.polygon, other.polygon) / self.size**2 if is_near else 0

    def scaled(self, factor: float) -> "Outline":
        """About its middle."""
        return self.moved(placement(self.centre, factor, 0, self.centre))

    def moved(self, matrix: Matrix) -> "Outline":
        return Outline(self.is_round, matrix @ self.matrix)

    def flattening(self, longer_px: float, canvas: tuple[int, int] | None = None) -> tuple[Matrix, tuple[int, int]]:
        """From a flat picture of the card, `longer_px` long and in the middle of `canvas`, to the picture."""
        sides = np.array([min(self.aspect, 1), min(1 / self.aspect, 1)]) * longer_px
        canvas = canvas or (max(round(sides[0]), 1), max(round(sides[1]), 1))
        return self.matrix @ np.diag([*2 / sides, 1]) @ placement(-(np.array(canvas) - 1) / 2), canvas


def sampled(picture: Picture, matrix: Matrix, size: tuple[int, int], fill: float | None = None) -> Picture:
    """A new picture whose pixels `matrix` maps into `picture`, without aliasing where it shrinks."""
    quad = project(matrix, (SQUARE + 1) / 2 * size)
    shrink = np.sqrt(size[0] * size[1] / max(area(quad), 1))
    if shrink < 0.6:
        left, top = np.clip(quad.min(axis=0) - 4, 0, np.array(picture.shape[1::-1]) - 1).astype(int)
        right, bottom = np.maximum(quad.max(axis=0) + 4, (left + 1, top + 1)).astype(int)
        part = picture[top:bottom, left:right]
        picture = resized(part, 1.2 * shrink)
        x, y = picture.shape[1] / part.shape[1], picture.shape[0] / part.shape[0]
        matrix = np.array([[x, 0, x * (0.5 - left) - 0.5], [0, y, y * (0.5 - top) - 0.5], [0, 0, 1]]) @ matrix
    border = cv2.BORDER_REPLICATE if fill is None else cv2.BORDER_CONSTANT
    flags = cv2.WARP_INVERSE_MAP | (cv2.INTER_CUBIC if shrink > 1.2 else cv2.INTER_LINEAR)
    return cv2.warpPerspective(picture, matrix, size, flags=flags, borderMode=border, borderValue=(fill or 0,) * 4)


def probed(picture: Picture, grid: Points) -> Picture:
    """The picture's colours at a grid of points."""
    return cv2.remap(picture, grid[..., 0].astype(np.float32), grid[..., 1].astype(np.float32), cv2.INTER_LINEAR)


def fitted(points: Points, trust: Numbers, is_round: bool) -> Outline:
    """The ellipse or quadrilateral nearest to a rough outline, each point counting by its `trust`."""
    matrix = _evened(points, is_round)
    if not is_round:
        turned = project(inverse(matrix), points) @ (1, 1j) * np.exp(-1j * _TURNS[:, None])
        reach = np.maximum(np.abs(turned.real), np.abs(turned.imag))
        matrix = matrix @ placement((0, 0), 1, _TURNS[reach.var(axis=1).argmin()])
    outline = Outline(is_round, matrix)
    for _ in range(2):
        outline = _adjusted(outline, points, trust)
    return outline


def _evened(points: Points, is_round: bool) -> Matrix:
    """To the picture, from a frame where an outline is equally wide every way and any parallelogram is a square."""
    moments = cv2.moments(hull(points))
    spread = np.array([[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]]) / moments["m00"]
    sizes, axes = np.linalg.eigh(spread)
    matrix = placement(np.array([moments["m10"], moments["m01"]]) / moments["m00"])
    matrix[:2, :2] = axes * np.sqrt(sizes * (4 if is_round else 3)) @ axes.T
    return matrix


def four_sides(points: Points, picture: Picture) -> Outline:
    """The quadrilateral of straight edges in the picture that best fits a rough outline, whose corners may be lost."""
    matrix = _evened(points, is_round=False)
    to_card = placement((0, 0), 1 / 40, 0, (63.5, 63.5))
    flat = cv2.GaussianBlur(sampled(picture, matrix @ to_card, (128, 128)), (3, 3), 0)
    bands = probed(flat, _LINE_PROBES).reshape(len(_NORMALS), len(_DISTANCES), -1, 3).astype(np.float32)
    steps = bands[:, 2:] - bands[:, :-2]
    # A card's edge shows all along a side, which a stroke of its print does not: hence the root before the mean.
    strength = np.linalg.norm((np.sign(steps) * np.sqrt(np.abs(steps))).mean(axis=2), axis=2)
    reach = (_NORMALS @ project(inverse(matrix), points).T).max(axis=1)
    expected = np.exp(-0.5 * ((_DISTANCES[1:-1] - reach[:, None] + 0.02) / SIDE_TRUST) ** 2)
    likely = (
        np.log((strength + 1) * expected + 1e-6) - 2 * reach[:, None]
    )  # a side lies where the outline reaches least
    quarter, slack = len(_NORMALS) // 4, np.arange(-SIDE_SKEW_STEPS, SIDE_SKEW_STEPS + 1)
    options = (np.arange(quarter)[:, None, None] + quarter * np.arange(4)[:, None] + slack) % len(_NORMALS)
    scores = likely.max(axis=1)[options] - 0.3 * (slack / SIDE_SKEW_STEPS) ** 2
    turn = scores.max(axis=2).sum(axis=1).argmax()
    sides = options[turn, np.arange(4), scores[turn].argmax(axis=1)]
    return _between(matrix, np.column_stack([_NORMALS[sides], -_DISTANCES[1:-1][likely[sides].argmax(axis=1)]]))


def _between(matrix: Matrix, lines: Numbers) -> Outline:
    """The card between four lines, given clockwise as a, b, c in a x + b y + c = 0."""
    (a, b, c), (next_a, next_b, next_c) = lines[[3, 0, 1, 2]].T, lines.T
    crossings = np.array([b * next_c - c * next_b, c * next_a - a * next_c]) / (a * next_b - b * next_a)
    return Outline.of_corners(project(matrix, crossings.T))


def snapped(outline: Outline, picture: Picture) -> Outline:
    """The outline moved onto the nearest edges in the picture. Where none shows, it stays."""
    on_edge, normals = (compass(48), compass(48)) if outline.is_round else (_SIDE_POINTS, _SIDE_NORMALS)
    offsets = np.linspace(-EDGE_SEARCH, EDGE_SEARCH, EDGE_STEPS)
    side, to_card = 240, placement((0, 0), 1 / 100, 0, (119.5, 119.5))
    flat = cv2.blur(sampled(picture, outline.matrix @ to_card, (side, side)), (3, 3))
    probes = on_edge[:, None] + normals[:, None] * offsets[:, None]
    profiles = probed(flat, probes * 100 + 119.5)
    strength = np.sqrt(np.linalg.norm(np.gradient(profiles.astype(np.float32), axis=1), axis=2) + 0.5)
    probes = project(outline.matrix, probes)
    for spread in EDGE_TRUST:
        likely = strength * np.exp(-0.5 * ((outline.reach(probes) - 1) / spread) ** 2)
        best = np.arange(len(probes)), likely.argmax(axis=1)
        outline = _adjusted(outline, probes[best], np.minimum(likely[best] / np.median(likely[best] + 1e-9), 1.5))
    return outline


def edge_strengths(outline: Outline, picture: Picture) -> Numbers:
    """For each side of an oblong, the step in colour that runs all along it, of 255."""
    flat = cv2.blur(sampled(picture, outline.matrix @ placement((0, 0), 1 / 50, 0, (59.5, 59.5)), (120, 120)), (2, 2))
    probes = _SIDE_POINTS[:, None] + _SIDE_NORMALS[:, None] * np.linspace(-0.08, 0.08, 9)[:, None]
    profiles = probed(flat, probes * 50 + 59.5).reshape(4, len(_ALONG_SIDE), -1, 3).astype(np.float32)
    strengths: Numbers = np.abs(np.median(profiles[:, :, 2:] - profiles[:, :, :-2], axis=1)).max(axis=(1, 2))
    return strengths


def _adjusted(outline: Outline, points: Points, trust: Numbers) -> Outline:
    """One step towards points that lie near the edge."""
    local = project(inverse(outline.matrix), points)
    if outline.is_round:
        angles = np.arctan2(local[:, 1], local[:, 0])
        waves = np.array([np.ones_like(angles), np.cos(angles), np.sin(angles), np.cos(2 * angles), np.sin(2 * angles)])
        grow, x, y, stretch, skew = _robust_fit(waves.T, np.linalg.norm(local, axis=1) - 1, trust)
        return Outline(True, outline.matrix @ [[1 + grow + stretch, skew, x], [skew, 1 + grow - stretch, y], [0, 0, 1]])
    outward, along = _FOUR_NORMALS @ local.T, _FOUR_TANGENTS @ local.T  # a row a side
    is_nearest = outward.argmax(axis=0) == np.arange(4)[:, None]
    trusts = np.where(is_nearest, trust, 0) * np.where(np.abs(along) > CORNER, CORNER_TRUST, 1)
    shifts, slopes = _robust_fit(np.dstack([np.ones_like(along), along]), outward - 1, trusts).T
    return _between(outline.matrix, np.column_stack([_FOUR_NORMALS - slopes[:, None] * _FOUR_TANGENTS, -1 - shifts]))


def _robust_fit(terms: Numbers, values: Numbers, trust: Numbers) -> Numbers:
    """Least squares that discounts outliers, for one fit or a stack of them."""
    weights, leaning = trust, LEANING * np.eye(terms.shape[-1])
    for _ in range(3):
        weighted = terms.mT * weights[..., None, :]
        fit: Numbers = np.linalg.solve(weighted @ terms + leaning, weighted @ values[..., None])
        weights = trust / (1 + (((terms @ fit)[..., 0] - values) / OUTLIER) ** 2)
    return fit[..., 0]
