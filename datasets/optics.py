"""What lamps and cameras do to a picture."""

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.surfaces import noise
from cardref.vision.geometry import Picture


def lit(picture: Picture, rng: Generator) -> Picture:
    """Coloured and uneven light, sometimes with a hard shadow or glare."""
    height, width = picture.shape[:2]
    level = rng.uniform(0.5, 1.15) if rng.random() < 0.85 else rng.uniform(0.22, 1.5)
    gain = level * (1 + rng.uniform(0, 0.16) * noise(rng, width, height, width, height))
    if rng.random() < 0.25:
        edge = noise(rng, width, height, width * 0.7, height * 0.7) * rng.uniform(2, 25)
        gain *= 1 - rng.uniform(0.15, 0.6) * edge.clip(0, 1)
    cast = 1 if rng.random() < 0.8 else 3.2
    warmth, green = cast * rng.normal(0.03, 0.13), cast * rng.normal(0, 0.04)
    light = picture * (gain[..., None] * np.exp([-warmth, green, warmth], dtype=np.float32))
    if rng.random() < 0.2:
        x, y, radius = rng.uniform(0, width), rng.uniform(0, height), rng.uniform(0.06, 0.35) * width
        spot = (
            np.exp(-(((np.arange(width) - x) / radius) ** 2))
            * np.exp(-(((np.arange(height) - y) / radius) ** 2))[:, None]
        )
        light += (rng.uniform(0.2, 0.75) * spot[..., None] * (260 - light)).astype(np.float32)
    hazy = cv2.convertScaleAbs(light.clip(0), alpha=rng.uniform(0.85, 1), beta=25 * rng.random() ** 2)
    return cv2.LUT(hazy, (255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.15))).astype(np.uint8))


def photographed(picture: Picture, rng: Generator, softness: float) -> Picture:
    """Few pixels, blur, sharpening, noise and compression. `softness` is the most that it is enlarged by."""
    size = picture.shape[1::-1]
    if rng.random() < 0.6:
        shrink = 1 / rng.uniform(1, softness)
        picture = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    effect = rng.random()
    if effect < 0.2:
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.4, 0.6 * softness))
    elif effect < 0.27:
        streak = np.eye(3, dtype=np.float32) / 3
        picture = cv2.filter2D(picture, -1, streak if rng.random() < 0.5 else streak[::-1].copy())
    elif effect < 0.6:
        amount = rng.uniform(0.3, 1.2)
        picture = cv2.addWeighted(picture, 1 + amount, cv2.GaussianBlur(picture, (0, 0), 1), -amount, 0)
    grain = rng.standard_normal((*picture.shape[:2], 1), np.float32) * np.float32(5 * rng.random() ** 2)
    _, jpeg = cv2.imencode(
        ".jpg", cv2.convertScaleAbs(picture + grain), [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 98))]
    )
    decoded = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
    assert decoded is not None
    return cv2.resize(decoded, size, interpolation=cv2.INTER_CUBIC)
