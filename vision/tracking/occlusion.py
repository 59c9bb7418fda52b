"""Whether a card's place has changed, and whether it can be read yet or an arm is in the way."""

from collections.abc import Sequence

import cv2
import numpy as np

from cardref.vision.geometry import Mask
from cardref.vision.tracking.motion import Motion, alike
from cardref.vision.tracking.view import Lying

UNTOUCHED_SHARE = 0.012  # of a card's pixels changed, below which it is the card that was there
UNCOVERED_SHARE = 0.15  # of the strip round a card that has changed, from which it is read again
READABLE_S = 0.03  # of stillness, which is one frame: the next arm may be on its way
RESTLESS_SHARE = 0.03  # of a card's pixels that may have moved lately in a card that lies still
ARM_BESIDE = 0.07  # share of the ring round a card that an arm may take up without hiding any of it
ONE_SIDED = 0.5  # length of the mean direction from a card to the arm round it, from which the arm ends at the card
_DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3))


def differs(motion: Motion, card: Lying) -> bool:
    """Whether a card's place has changed, by more than an arm's shadow."""
    now = motion.now
    if not (card.touched or cv2.countNonZero(now.changed[card.window])):
        return False
    if card.touched and not (cv2.dilate(card.mask, _DISC, iterations=2) & now.in_arms).any():
        return True
    if np.count_nonzero(motion.settled[card.rim]) > UNCOVERED_SHARE * len(card.rim[0]):
        return True  # an arm too like the table to be seen may have hidden part of it
    changed = now.changed[card.pixels].view(bool)
    if changed.mean() >= UNTOUCHED_SHARE:
        changed = changed & ~(
            now.in_arms[card.pixels].view(bool) & alike(now.picture[card.pixels], motion.background[card.pixels])
        )
    return bool(changed.mean() >= UNTOUCHED_SHARE)


def is_free(motion: Motion, mask: Mask, beside: Sequence[Mask]) -> bool:
    """Whether a card's place is still, with no more than an arm's shadow or fingertip on it or right beside it."""
    if (motion.moved_at[mask.view(bool)] > motion.now.t - READABLE_S).mean() > RESTLESS_SHARE:
        return False
    return arms_round(motion, mask, beside)[0] <= ARM_BESIDE


def arms_round(motion: Motion, mask: Mask, beside: Sequence[Mask]) -> tuple[float, bool]:
    """The share of the ring round a card that arms take up, and whether they are all to one side of it.

    `beside` are other cards that have just been put down, which are no arms though they may be joined to one.
    """
    now = motion.now
    x, y, width, height = cv2.boundingRect(mask)
    window = np.s_[max(y - 4, 0) : y + height + 4, max(x - 4, 0) : x + width + 4]
    mask = mask[window]
    cards = np.maximum.reduce([mask, *(one[window] for one in beside)])
    ring = cv2.dilate(mask, _DISC, iterations=4) > cv2.dilate(cards, _DISC, iterations=2)
    unlike = ~alike(now.picture[window][ring], motion.background[window][ring])
    in_arms = now.in_arms[window][ring].view(bool)
    if not in_arms.any():
        return 0, True
    ways = (np.argwhere(ring)[in_arms] - np.array(mask.shape) / 2) @ (1, 1j)
    return float((in_arms & unlike).mean()), bool(abs(np.exp(1j * np.angle(ways)).mean()) > ONE_SIDED)
