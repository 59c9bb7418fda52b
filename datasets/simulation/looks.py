"""What a player looks like from above. Every sprite points left, towards the middle of the table."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.cardstock import card_shape
from cardref.datasets.hands import SKIN_TONES
from cardref.datasets.scenes.hands import OPEN_HAND_PX, HandSprite, sculpted_hand
from cardref.datasets.simulation.stage import HAND
from cardref.datasets.sprites import Colour, Sprite, cut_out, paste, placed
from cardref.datasets.surfaces import colour, noise, shaded
from cardref.vision.geometry import placement

PX = HAND / OPEN_HAND_PX  # a sprite's pixel, in picture heights
ARM_PX = (1400, 130)  # long enough to reach across the table
BODY_PX = (300, 400)
HEAD_PX = (170, 140)
GRIPPING_PX = 85  # from wrist to fingertip: a shorter hand is a fist, which holds no card
GRIP_ASIDE_PX = 12  # a fingertip further than this from the arm's line would miss what it is meant to hold
HAIR = ((22, 22, 26), (28, 42, 66), (40, 70, 115), (90, 150, 190), (35, 70, 150), (165, 165, 170))


@dataclass(frozen=True)
class Looks:
    skin: Colour
    shirt: Colour
    cuff_px: int  # from the wrist to where the sleeve begins


def any_looks(rng: Generator) -> Looks:
    skin = SKIN_TONES[rng.integers(len(SKIN_TONES))] * rng.uniform(0.88, 1) * rng.uniform(0.96, 1.04, 3)
    cuff_px = rng.uniform(5, 50) if rng.random() < 0.55 else rng.uniform(150, 400)
    return Looks(skin.tolist(), colour(rng, (0, 220), (30, 230)), int(cuff_px))


def arm(rng: Generator, looks: Looks, gripping: bool) -> Sprite:
    """With its fingertips at the middle of the left edge."""
    hand = sculpted_hand(rng)
    while gripping and not _can_grip(hand):
        hand = sculpted_hand(rng)
    hand, (length, width), wrist = hand.recoloured(looks.skin), ARM_PX, _length_px(hand)
    sprite, cuff = np.zeros((width, length, 4), np.uint8), wrist + looks.cuff_px
    forearm = _tube(rng, looks.skin, length, (hand.wrist_px + 4, 62), creases=0.015)
    paste(sprite, forearm, placement((wrist - 8, 0)))
    paste(sprite, hand.sprite, placement((wrist, width / 2), pivot=hand.wrist))
    sleeve = _tube(rng, looks.shirt, length, (min(54 + looks.cuff_px / 8, 74), 84), creases=0.08)
    paste(sprite, sleeve, placement((cuff, 0)))
    return sprite


def _can_grip(hand: HandSprite) -> bool:
    tip_row = hand.sprite[:, int(hand.wrist[0]) - _length_px(hand), 3].argmax()
    return _length_px(hand) >= GRIPPING_PX and bool(abs(tip_row - hand.wrist[1]) <= GRIP_ASIDE_PX)


def _length_px(hand: HandSprite) -> int:
    left, *_ = cv2.boundingRect(cv2.extractChannel(hand.sprite, 3))
    return int(hand.wrist[0] - left)


def _tube(rng: Generator, paint: Colour, length: int, widths: tuple[float, float], creases: float) -> Sprite:
    """It widens from one width to the other by the elbow."""
    elbow_px, height = 220, ARM_PX[1]
    folds = creases * noise(rng, length, height, 16, 45)
    half = np.interp(np.arange(length), (0, elbow_px), widths) / 2 * (1 + 0.4 * folds[0])
    off_axis = np.abs(np.arange(height)[:, None] - height / 2) / half
    light = 0.72 + 0.33 * np.sqrt((1 - off_axis**2).clip(0)) + folds
    return cut_out(shaded(paint, light), ((1 - off_axis) * half).clip(0, 1) * 255)


def body(rng: Generator, looks: Looks) -> Sprite:
    """A head and shoulders, with the brow at the middle of the left edge."""
    (length, width), (head_length, head_width) = BODY_PX, HEAD_PX
    sprite, back = np.zeros((width, length, 4), np.uint8), length - head_length * 2 // 3
    cloth = shaded(looks.shirt, 0.9 + 0.07 * noise(rng, back, width, 40, 18))
    paste(sprite, cut_out(cloth, card_shape(back, width, 90)), placement((length - back, 0)))
    outline = card_shape(head_length, head_width, head_width / 2)
    dome = 0.6 + 0.4 * np.sqrt(cv2.distanceTransform(np.pad(outline, 1), cv2.DIST_L2, 3)[1:-1, 1:-1] / 70)
    brow = cut_out(shaded(looks.skin, dome), outline)
    strands = dome + 0.13 * noise(rng, head_length, head_width, 30, 2.5)
    hair = cut_out(shaded(HAIR[rng.integers(len(HAIR))], strands), outline)
    paste(sprite, brow, placed(brow, (head_length / 2, width / 2), 0.95 * head_length))
    paste(sprite, hair, placed(hair, (head_length / 2 + rng.uniform(4, 24), width / 2), head_length))
    return sprite
