"""Finds hands that wave, which is how a player shows where they sit."""

from collections.abc import Sequence

import numpy as np

from cardref.vision.geometry import length
from cardref.vision.observation import Hand, Observation

WAVE_S = 2.0
SWINGS = 5  # within that time; a hand that deals or tidies goes to and fro more slowly
SWING = 0.6  # of the hand's reach, sideways; the fingertips of a resting hand seem to wander by less


def lately(earlier: Sequence[Observation], seen: Observation | None) -> tuple[Observation, ...]:
    """The observations that a wave may span, ending with this one."""
    if seen is None:
        return ()
    return (*(one for one in earlier if one.began == seen.began and seen.t - WAVE_S < one.t < seen.t), seen)


def waving(recent: Sequence[Observation]) -> list[Hand]:
    """Those of the last observation's hands that have been swinging from side to side."""
    hands = recent[-1].hands if recent else ()
    tracks = [[past for seen in recent for past in seen.hands if past.id == hand.id] for hand in hands]
    return [track[-1] for track in tracks if _swings(track) >= SWINGS]


def _swings(track: Sequence[Hand]) -> int:
    """Across its arm. A hand that lays card after card goes along it."""
    arm = np.mean([hand.tip for hand in track], axis=0) - track[-1].origin
    across = np.array([-arm[1], arm[0]]) / (length(arm) + 1e-6)
    least = SWING * float(np.median([hand.reach for hand in track]))
    swings, heading, low, high = 0, 0, np.inf, -np.inf
    for side in (float(hand.tip @ across) for hand in track):
        low, high = min(low, side), max(high, side)
        if heading <= 0 and side > low + least:
            swings, heading, high = swings + 1, 1, side
        elif heading >= 0 and side < high - least:
            swings, heading, low = swings + 1, -1, side
    return swings
