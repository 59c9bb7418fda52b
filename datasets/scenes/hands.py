"""Hands for training scenes, sculpted or cut from photos. Each points left, with its wrist at the right."""

from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from cardref.datasets.hands import SKIN_TONES
from cardref.datasets.sculpture import Rod, sculpted
from cardref.datasets.sprites import Colour, Sprite, cut_out
from cardref.datasets.surfaces import colour, noise
from cardref.vision.capture.sources import read_photo
from cardref.vision.geometry import Numbers, Points

OPEN_HAND_PX = 120  # from wrist to fingertip, were the hand flat
SCULPTED_PX, SCULPTED_WRIST = (160, 150), np.array([138.0, 75, 0])
FINGERS = ((-57, -18, 51), (-60, -5, 56), (-57, 7, 52), (-51, 18, 42))  # each knuckle's place, and the finger's length
BONES = (0.45, 0.3, 0.25)  # shares of a finger


@dataclass(frozen=True, eq=False)
class HandSprite:
    sprite: Sprite
    wrist: Points
    wrist_px: float  # across
    skin: Colour

    def recoloured(self, skin: Colour) -> "HandSprite":
        gains = np.divide(skin, np.maximum(self.skin, 20))
        return replace(self, sprite=cv2.transform(self.sprite, np.diag([*gains, 1])), skin=skin)


def skin_colour(rng: Generator) -> Colour:
    """Any complexion, and now and then what a badly set camera or a glove makes of it."""
    darkness = rng.uniform(0, len(SKIN_TONES) - 1)
    tone = np.array([np.interp(darkness, range(len(SKIN_TONES)), part) for part in SKIN_TONES.T])
    tone = tone.mean() + (tone - tone.mean()) * rng.uniform(0.35, 1.3)
    tone *= np.exp(rng.normal(0, (0.08, 0.03, 0.03))) * min(rng.uniform(0.55, 2), 1)
    if rng.random() < 0.1:
        tone = rng.permutation(tone)
    return [float(level) for level in tone.clip(15, 245)]


def _tinted(paint: Colour, gains: ArrayLike) -> Colour:
    return [float(level) for level in np.multiply(paint, gains)]


def photographed_hand(path: Path) -> HandSprite:
    """From a green-screen photo of a hand that comes in from the right. It fades out at the wrist."""
    photo = read_photo(path)
    blue, green, red = cv2.split(photo)
    not_green = cv2.medianBlur((green.astype(np.int16) - red < 4).astype(np.uint8), 5)
    _, parts, boxes, _ = cv2.connectedComponentsWithStats(not_green)
    mask = cv2.erode((parts == 1 + boxes[1:, cv2.CC_STAT_AREA].argmax()).astype(np.uint8), np.ones((3, 3), np.uint8))
    depth = cv2.distanceTransform(np.pad(mask, 1), cv2.DIST_L2, 3)[1:-1, 1:-1]
    _, _, _, (x, y) = cv2.minMaxLoc(depth * np.linspace(1, 0.6, mask.shape[1]))  # a sleeve is as wide as a palm
    palm = float(depth[y, x])
    end = min(int(x + 1.6 * palm), mask.shape[1])
    fade = ((end - np.arange(end)) / (0.35 * palm)).clip(0, 1)
    unspilt = cv2.merge([blue, np.minimum(green, red), red])
    sprite = cut_out(unspilt[:, :end], cv2.blur(mask * 255, (3, 3))[:, :end] * fade)
    column = int(end - 0.4 * palm)
    rows = np.flatnonzero(mask[:, column])
    skin = cv2.mean(unspilt[:, x:column], mask[:, x:column])[:3]
    scale = 0.235 * OPEN_HAND_PX / palm
    small = cv2.resize(sprite, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return HandSprite(small, np.array([column, rows.mean()]) * scale, len(rows) * scale, skin)


def sculpted_hand(rng: Generator) -> HandSprite:
    """Flat, pinching, pointing or clenched, and seen from the back, the side or the palm."""
    skin, plump = skin_colour(rng), rng.uniform(0.9, 1.25)
    grip, spread = rng.beta(1.1, 1.6), rng.uniform(0, 0.3)
    nail = colour(rng) if rng.random() < 0.15 else _tinted(skin, (1.25, 1.15, 1.1))
    rods = [Rod(np.array([12.0, side, 0]), np.array([-12.0, side, 0]), (11, 12), skin) for side in (-6, 0, 6)]
    for number, (x, y, length) in enumerate(FINGERS):
        knuckle = np.array([x, y, -abs(y) / 6])
        rods.append(Rod(np.array([-10, y / 2.5, 0]), knuckle, (12, 8 * plump), skin))
        curl = rng.random() if rng.random() < 0.2 else float(np.clip(grip + rng.normal(0.04 * number, 0.08), 0, 1))
        bends = np.cumsum(curl * np.array([rng.uniform(0.6, 1.5), 1.6, 0.9]))
        rods += _finger(knuckle, length, np.pi - spread * (number - 1.3), bends, 6.3 * plump, skin, nail, rng)
    heading, bends = np.pi + rng.uniform(0.25, 1) * (1.1 - 0.5 * grip), np.full(3, rng.uniform(0.1, 0.7))
    ball = np.array([-12 + 24 * np.cos(heading), -10 + 24 * np.sin(heading), -7])
    rods.append(Rod(np.array([-10.0, -8, -3]), ball, (13, 9.5 * plump), skin))
    rods += _finger(ball, 42, heading - rng.uniform(0, 0.5), bends, 7.4 * plump, skin, nail, rng)
    roll = rng.normal(0, 0.6) if rng.random() < 0.75 else rng.uniform(0, 2 * np.pi)
    turn = cv2.Rodrigues(np.array([0, rng.normal(0, 0.3), 0]))[0] @ cv2.Rodrigues(np.array([roll, 0, 0]))[0]
    posed = [replace(rod, start=turn @ rod.start + SCULPTED_WRIST, end=turn @ rod.end + SCULPTED_WRIST) for rod in rods]
    sprite = sculpted(posed, SCULPTED_PX, rng, gloss=rng.uniform(0, 0.12)).astype(np.float32)
    sprite[..., :3] *= 1 + rng.uniform(0.01, 0.05) * noise(rng, *SCULPTED_PX, 9, 6)[..., None]
    sprite *= ((SCULPTED_WRIST[0] + 10 - np.arange(SCULPTED_PX[0])) / 14).clip(0, 1)[:, None]
    wrist_px = 24 + 12 * abs(np.cos(roll))
    return HandSprite(cv2.convertScaleAbs(sprite), SCULPTED_WRIST[:2] - (4, 0), wrist_px, _tinted(skin, 0.9))


def _finger(
    joint: Numbers, length: float, heading: float, bends: Numbers, radius: float, skin: Colour, nail: Colour,
    rng: Generator,
) -> list[Rod]:  # fmt: skip
    rods = []
    for share, bend in zip(BONES, bends, strict=True):
        way = np.array([np.cos(heading) * np.cos(bend), np.sin(heading) * np.cos(bend), -np.sin(bend)])
        end, flushed = joint + way * share * length, _tinted(skin, np.array([1, 1, 1.03]) * rng.uniform(0.92, 1.02))
        rods.append(Rod(joint, end, (radius, 0.9 * radius), flushed))
        joint, radius = end, 0.9 * radius
    back = np.array([np.cos(heading) * np.sin(bends[-1]), np.sin(heading) * np.sin(bends[-1]), np.cos(bends[-1])])
    tip = joint + 0.45 * radius * back
    return [*rods, Rod(tip - 3 * way, tip, (0.7 * radius,) * 2, nail)]
