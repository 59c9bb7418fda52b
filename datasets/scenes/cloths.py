"""What covers a table and must not pass for cards: lettering, pictures, mats and game boards."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.cardstock import blank_card
from cardref.datasets.scenes.hands import skin_colour
from cardref.datasets.scenes.supplies import Supplies, pick
from cardref.datasets.sprites import Sprite, paste, placed
from cardref.datasets.surfaces import any_angle, checks, colour, noise, off_white, plain, shaded, wood
from cardref.vision.geometry import Matrix, Picture, compass, placement

MAT_PX = 192


def cloth(rng: Generator, supplies: Supplies, side: int) -> Picture:
    picture = supplies.texture(rng, side, side)
    style = rng.random()
    if style < 0.08:
        return cv2.convertScaleAbs(picture, alpha=rng.uniform(0.03, 0.3))
    if style < 0.17:
        return _rumpled(picture if rng.random() < 0.3 else plain(rng, side, side), rng)
    if style < 0.24:
        return cv2.warpAffine(checks(rng, side, side), _any_turn(rng, side), (side, side))
    if style < 0.54:
        picture = plain(rng, side, side) if rng.random() < 0.65 else picture
        pick(rng, (*[_print_words] * 3, _print_pictures, _print_circles))(picture, rng, supplies)
    return picture


def mat(rng: Generator, supplies: Supplies) -> Sprite:
    """A place mat, a sheet of paper, a tray or a board."""
    width = int(MAT_PX * rng.uniform(0.6, 1))
    paints: list[Callable[[Generator, int, int], Picture]] = [
        supplies.texture,
        checks,
        _chessboard,
        *[plain, _sheet] * 2,
    ]
    paint = pick(rng, paints)(rng, width, MAT_PX)
    if rng.random() < 0.45:
        pick(rng, (_print_words, _print_pictures, _print_pictures, _print_circles))(paint, rng, supplies)
    if rng.random() < 0.3:
        inset = int(rng.integers(3, 14))
        cv2.rectangle(paint, (inset, inset), (width - inset, MAT_PX - inset), colour(rng), int(rng.integers(1, 4)))
    return blank_card(width, MAT_PX, pick(rng, (1, 1, 8, 20)), paint, colour(rng), pick(rng, (0, 0, 3, 8)))


def _rumpled(picture: Picture, rng: Generator) -> Picture:
    """A blanket or a sheet, often in the colours of skin, with folds as wide as arms."""
    side = len(picture)
    if rng.random() < 0.5:
        picture = np.full_like(picture, np.multiply(skin_colour(rng), rng.uniform(0.4, 1)))
    folds = sum(noise(rng, side, side, rng.uniform(40, 160), rng.uniform(10, 70)) for _ in range(2))
    folded = cv2.warpAffine(np.abs(folds), _any_turn(rng, side), (side, side))
    glow = (noise(rng, side, side, 70, 70) - 0.5).clip(0, 1)[..., None] * pick(rng, (0, 0.6))  # light off someone's arm
    return shaded(picture * (1 - glow) + glow * skin_colour(rng), np.exp(rng.uniform(0.05, 0.3) * folded - 0.2))


def _any_turn(rng: Generator, side: int) -> Matrix:
    """Enlarged, so that it still fills the picture."""
    return placement((side / 2,) * 2, 1.45, any_angle(rng), (side / 2,) * 2)[:2]


def _sheet(rng: Generator, width: int, height: int) -> Picture:
    return np.full((height, width, 3), off_white(rng), np.uint8)


def _chessboard(rng: Generator, width: int, height: int) -> Picture:
    rows, columns = np.indices((height, width)) // int(rng.uniform(10, 28))
    light = np.full((height, width, 3), colour(rng, (0, 70), (170, 255)), np.uint8)
    return np.where(((rows + columns) % 2)[..., None], wood(rng, width, height), light)


def _print_words(picture: Picture, rng: Generator, supplies: Supplies) -> None:
    ink = off_white(rng) if rng.random() < 0.65 else colour(rng)
    angle = any_angle(rng) if rng.random() < 0.5 else rng.integers(4) * np.pi / 2
    height, face = np.exp(rng.triangular(np.log(6), np.log(18), np.log(70))), int(rng.integers(100))
    boldness = pick(rng, (1, 1, 3, 5))
    for spot in rng.uniform(0, len(picture), (rng.integers(1, 3 + int(110 / height)), 2)):
        word = supplies.words(rng, ink, int(rng.integers(1, 10)), face)
        word = cv2.dilate(word, np.ones((boldness,) * 2, np.uint8))
        paste(picture, word, placed(word, spot, height * max(word.shape[:2]) / len(word), angle))
    for _ in range(rng.integers(3)):  # the boxes and lines of a gaming table
        middle, sides = rng.uniform(0, len(picture), 2).tolist(), rng.uniform(25, 200, 2).tolist()
        box = cv2.boxPoints((middle, sides, np.degrees(angle)))
        cv2.polylines(picture, [box.astype(np.int32)], True, ink, int(rng.integers(1, 3)), cv2.LINE_AA)


def _print_pictures(picture: Picture, rng: Generator, supplies: Supplies) -> None:
    size = rng.uniform(14, 110)
    for spot in rng.uniform(0, len(picture), (rng.integers(1, 2 + int(300 / size)), 2)):
        sprite = pick(rng, supplies.smileys) if rng.random() < 0.25 else supplies.symbol(rng, False)
        paste(picture, sprite, placed(sprite, spot, size * rng.uniform(0.6, 1.2), any_angle(rng)))


def _print_circles(picture: Picture, rng: Generator, _: Supplies) -> None:
    """The homes and tracks of a board game."""
    palette, radius = [off_white(rng), *(colour(rng, (90, 255), (120, 255)) for _ in range(4))], rng.uniform(14, 50)
    pen = colour(rng, value=(0, 70))

    def circle(centre: Picture, size: float) -> None:
        for paint, thickness in ((pick(rng, palette), -1), (pen, 1)):
            cv2.circle(picture, centre.astype(int).tolist(), int(size), paint, thickness, cv2.LINE_AA)

    for home in rng.uniform(0, len(picture), (rng.integers(1, 5), 2)):
        circle(home, radius)
        for way in compass(pick(rng, (3, 4, 4, 6))):
            circle(home + 0.5 * radius * way, radius / 4.5)
        for step in range(rng.integers(10)):
            circle(home + radius * np.array([1.4, step / 2 - 2]), radius / 4.5)
