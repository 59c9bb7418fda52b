"""Sprites: BGRA pictures whose colours are premultiplied by their opacity, and how to draw with them."""

from collections.abc import Sequence
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import ArrayLike

from cardref.vision.finding.detector import resized
from cardref.vision.geometry import Mask, Matrix, Picture, Points, corners, hull, placement, project

Sprite: TypeAlias = Picture
Colour: TypeAlias = Sequence[float]  # blue, green, red
Window: TypeAlias = tuple[slice, slice]

FAINTEST = 16  # opacity, of 255, up to which a pixel is no part of a sprite's shape


def cut_out(paint: Picture | Colour, alpha: Mask) -> Sprite:
    """`paint`, a picture or one colour, where `alpha` (0 to 255) shows it."""
    sprite = np.empty((*alpha.shape, 4), np.uint8)
    sprite[..., :3], sprite[..., 3] = paint, alpha
    return cv2.cvtColor(sprite, cv2.COLOR_RGBA2mRGBA)


def straight(sprite: Sprite) -> Picture:
    """BGRA as picture files hold it."""
    return cv2.cvtColor(sprite, cv2.COLOR_mRGBA2RGBA)


def trimmed(sprite: Sprite) -> Sprite:
    x, y, width, height = cv2.boundingRect((sprite[..., 3] > FAINTEST).astype(np.uint8))
    return sprite[y : y + height, x : x + width].copy()


def silhouette(sprite: Sprite) -> Points:
    contours, _ = cv2.findContours(
        (sprite[..., 3] > FAINTEST).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    return hull(np.concatenate(contours))


def placed(sprite: Sprite, centre: ArrayLike, size: float, angle: float = 0) -> Matrix:
    """The matrix that puts a sprite's middle on `centre`, its longer side `size` long."""
    height, width = sprite.shape[:2]
    return placement(centre, size / max(height, width), angle, ((width - 1) / 2, (height - 1) / 2))


def warped(sprite: Sprite, matrix: Matrix, shape: tuple[int, ...], margin: int = 1) -> tuple[Sprite, Window]:
    """The sprite as it falls on a canvas of `shape`, and the window of the canvas that it covers."""
    height, width = sprite.shape[:2]
    quad = project(matrix, corners(width, height))
    left, top = np.clip(np.floor(quad.min(axis=0)) - margin, 0, (shape[1] - 1, shape[0] - 1)).astype(int)
    right, bottom = np.clip(np.ceil(quad.max(axis=0)) + margin, (left + 1, top + 1), shape[1::-1]).astype(int)
    scale = 1.3 * np.sqrt(cv2.contourArea(quad.astype(np.float32)) / (width * height))
    if scale < 0.8:  # interpolation alone would alias
        sprite = resized(sprite, scale)
        across, down = width / sprite.shape[1], height / sprite.shape[0]
        matrix = matrix @ np.array([[across, 0, across / 2 - 0.5], [0, down, down / 2 - 0.5], [0, 0, 1]])
    patch = cv2.warpPerspective(sprite, placement((-left, -top)) @ matrix, (right - left, bottom - top))
    return patch, (slice(top, bottom), slice(left, right))


def blend(canvas: Picture, patch: Sprite, window: Window) -> None:
    channels = canvas.shape[2]
    clear = cv2.bitwise_not(cv2.extractChannel(patch, 3))
    beneath = cv2.multiply(canvas[window], cv2.merge([clear] * channels), scale=1 / 255)
    canvas[window] = cv2.add(beneath, patch if channels == 4 else cv2.cvtColor(patch, cv2.COLOR_BGRA2BGR))


def paste(canvas: Picture, sprite: Sprite, matrix: Matrix) -> None:
    blend(canvas, *warped(sprite, matrix, canvas.shape))


def lay(canvas: Picture, sprite: Sprite, matrix: Matrix, shadow: Points, darkness: float) -> tuple[Mask, Window]:
    """Paste a sprite over its own shadow, which falls `shadow` pixels away. Returns where it went."""
    reach = float(np.abs(shadow).max())
    patch, window = warped(sprite, matrix, canvas.shape, margin=int(2 * reach) + 2)
    alpha = cv2.extractChannel(patch, 3)
    cast = cv2.warpAffine(alpha, placement(shadow)[:2], alpha.shape[::-1])
    cast = cv2.convertScaleAbs(cv2.blur(cast, (int(reach) * 2 + 1,) * 2), alpha=darkness)
    patch[..., 3] = cv2.add(alpha, cv2.multiply(cast, cv2.bitwise_not(alpha), scale=1 / 255))
    blend(canvas, patch, window)
    return alpha, window


def lettering(text: str, colour: Colour, font: int = cv2.FONT_HERSHEY_DUPLEX, weight: int = 2) -> Sprite:
    (width, height), baseline = cv2.getTextSize(text, font, 2, weight)
    alpha = np.zeros((height + baseline + 16, width + 16), np.uint8)
    cv2.putText(alpha, text, (8, height + 8), font, 2, 255, weight, cv2.LINE_AA)
    return trimmed(cut_out(colour, alpha))
