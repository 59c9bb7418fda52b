"""Rounded solids, built of balls and lit from above: hands in any grip, and eggplants."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.sprites import Colour, Sprite, cut_out
from cardref.datasets.surfaces import noise
from cardref.vision.geometry import Numbers

BELOW = -1000.0  # the height where there is nothing


@dataclass(frozen=True, eq=False)
class Rod:
    """A tapering rod with round ends. Positions are x, y and height, in pixels."""

    start: Numbers
    end: Numbers
    radii: tuple[float, float]
    paint: Colour


def sculpted(rods: list[Rod], size: tuple[int, int], rng: Generator, gloss: float) -> Sprite:
    width, height = size
    heights, paint = np.full((height, width), BELOW, np.float32), np.zeros((height, width, 3), np.float32)
    for rod in rods:
        _raise(heights, paint, rod)
    solid = (heights > BELOW).astype(np.float32)

    def smoothed(spread: float) -> Numbers:
        total, weight = (cv2.GaussianBlur(one, (0, 0), spread) for one in (heights * solid, solid))
        mean: Numbers = total / (weight + 1e-4)
        return mean

    surface = smoothed(rng.uniform(0.7, 1.5)) + rng.uniform(0, 0.3) * noise(rng, width, height, 7, 4)
    down, across = np.gradient(surface)
    normals = np.dstack([-across, -down, np.ones_like(down)])
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    lamp = np.array([*rng.normal(0, 0.5, 2), 1], np.float32)
    facing = (normals @ (lamp / np.linalg.norm(lamp))).clip(0)
    creases = ((smoothed(4) - heights) / 5).clip(0, 1)
    ambient = rng.uniform(0.35, 0.8)
    light = (ambient + (1.05 - ambient) * facing) * (1 - rng.uniform(0.2, 0.6) * creases)
    lit = paint * light[..., None] + (255 * gloss * facing**24)[..., None]
    return cut_out(lit.clip(0, 255), cv2.blur((solid * 255).astype(np.uint8), (2, 2)))


def _raise(heights: Numbers, paint: Numbers, rod: Rod) -> None:
    reach = max(rod.radii) + 1
    left, top = np.maximum(np.minimum(rod.start, rod.end)[:2] - reach, 0).astype(int)
    right, bottom = np.maximum(np.maximum(rod.start, rod.end)[:2] + reach, 0).astype(int)
    window = np.s_[top:bottom, left:right]
    rows, columns = heights[window].shape
    x, y = np.arange(columns) + left - rod.start[0], np.arange(rows)[:, None] + top - rod.start[1]
    axis = rod.end - rod.start
    share = ((x * axis[0] + y * axis[1]) / (axis[0] ** 2 + axis[1] ** 2 + 1e-6)).clip(0, 1)
    radius = rod.radii[0] + share * (rod.radii[1] - rod.radii[0])
    inside = radius**2 - (x - share * axis[0]) ** 2 - (y - share * axis[1]) ** 2
    raised = rod.start[2] + share * axis[2] + np.sqrt(inside.clip(0))
    on_top = (inside > 0) & (raised > heights[window])
    heights[window][on_top], paint[window][on_top] = raised[on_top], rod.paint
