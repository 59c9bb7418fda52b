"""Made-up table tops: wood, cloth, carpet, tiles, plain and busy."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.sprites import Colour
from cardref.vision.geometry import Numbers, Picture, placement


def colour(rng: Generator, saturation: tuple[int, int] = (0, 255), value: tuple[int, int] = (20, 255)) -> Colour:
    hsv = np.array([[[rng.integers(180), rng.integers(*saturation), rng.integers(*value)]]], np.uint8)
    return [float(channel) for channel in cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR)[0, 0]]


def off_white(rng: Generator) -> Colour:
    return colour(rng, (0, 22), (215, 255))


def any_angle(rng: Generator) -> float:
    """In radians, up to a little over a full turn."""
    return rng.uniform(0, 7)


def noise(rng: Generator, width: int, height: int, across: float, down: float) -> Numbers:
    """Smooth noise of about unit spread, with features `across` by `down` pixels."""
    coarse = rng.standard_normal((int(height / down) + 2, int(width / across) + 2), np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def shaded(paint: Picture | Colour, gain: Numbers) -> Picture:
    lit: Numbers = np.asarray(paint, np.float32) * gain.clip(0)[..., None]
    return cv2.convertScaleAbs(lit)


def plain(rng: Generator, width: int, height: int) -> Picture:
    return shaded(colour(rng), 1 + rng.uniform(0, 0.06) * noise(rng, width, height, 30, 30))


def white(rng: Generator, width: int, height: int) -> Picture:
    return shaded(off_white(rng), 0.97 + 0.012 * noise(rng, width, height, 70, 70))


def wood(rng: Generator, width: int, height: int) -> Picture:
    grain = sum(noise(rng, width, height, rng.uniform(40, 300), down) for down in (1.3, 4, 16))
    green = rng.uniform(0.58, 0.8)
    tone = np.array([green * rng.uniform(0.45, 0.8), green, 1]) * rng.uniform(60, 230)
    return shaded(tone, 1 + rng.uniform(0.03, 0.2) * np.asarray(grain))


def carpet(rng: Generator, width: int, height: int) -> Picture:
    tuft, fold = rng.uniform(1, 4), rng.uniform(10, 60)
    pile = rng.uniform(0.04, 0.35) * noise(rng, width, height, tuft * rng.uniform(1, 3), tuft)
    return shaded(
        colour(rng, (0, 170), (50, 230)), 1 + pile + rng.uniform(0, 0.2) * noise(rng, width, height, fold, 40)
    )


def checks(rng: Generator, width: int, height: int) -> Picture:
    """Gingham, stripes or tiles."""
    pitch, share = rng.uniform(0.03, 0.45) * max(width, height), rng.choice([0.5, 0.5, 0.06, 0.25])
    across, down = np.meshgrid(np.arange(width) / pitch % 1 < share, np.arange(height) / pitch % 1 < share)
    gingham = np.where(across, 0.5, 0) + np.where(down, 0.5, 0)
    grid, chequers, stripes = (np.where(is_thread, 1, 0) for is_thread in (across | down, across ^ down, across))
    mix = [gingham, grid, chequers, stripes]
    ground, thread = rng.permutation([off_white(rng) if rng.random() < 0.6 else colour(rng), colour(rng)])
    woven = ground + (thread - ground) * mix[rng.integers(len(mix))][..., None]
    return shaded(woven, 1 + 0.03 * noise(rng, width, height, 2, 2))


def busy(rng: Generator, width: int, height: int) -> Picture:
    """Heaped discs, bars and lines of all sizes, whose statistics are close to those of real clutter."""
    picture = plain(rng, width, height)
    palette = [colour(rng, (0, 200)) for _ in range(rng.integers(2, 9))] + [off_white(rng)]
    largest = rng.uniform(0.05, 0.5) * max(width, height)
    for size in np.sort(largest * rng.random(rng.integers(15, 120)) ** 3 + 1)[::-1]:
        ink, centre = palette[rng.integers(len(palette))], rng.integers((width, height))
        ends = (centre + rng.normal(0, size, (3, 2))).astype(np.int32)
        match rng.integers(3):
            case 0:
                cv2.circle(picture, centre.tolist(), int(size / 2), ink, int(rng.choice([-1, -1, 1, 2])), cv2.LINE_AA)
            case 1:
                cv2.fillConvexPoly(picture, ends, ink, cv2.LINE_AA)
            case _:
                cv2.polylines(picture, [ends * 3 - centre.astype(np.int32) * 2], False, ink, 1, cv2.LINE_AA)
    return picture


SURFACES: dict[Callable[[Generator, int, int], Picture], float] = {
    plain: 0.12, white: 0.2, wood: 0.18, carpet: 0.18, checks: 0.16, busy: 0.16,
}  # fmt: skip


def surface(rng: Generator, width: int, height: int) -> Picture:
    """Any surface, at any turn."""
    make = list(SURFACES)[rng.choice(len(SURFACES), p=list(SURFACES.values()))]
    middle = (width / 2, height / 2)
    scale, angle, is_turned = rng.uniform(1, 1.5), rng.uniform(0, 2 * np.pi), rng.random() < 0.8
    turn = placement(middle, scale, angle if is_turned else 0, middle)
    return cv2.warpAffine(make(rng, width, height), turn[:2], (width, height), borderMode=cv2.BORDER_REFLECT)
