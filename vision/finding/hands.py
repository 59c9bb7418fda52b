"""Finds the hands in the segmenter's maps, and follows each one's arm to where it comes from."""

from dataclasses import dataclass

import cv2
import numpy as np

from cardref.vision.finding.segmenter import Channel, Maps
from cardref.vision.geometry import Numbers, Picture, Points, cosine, distance_to_line, length

HAND_LEVEL = 0.3  # of the hand map, from which a cell belongs to a hand's disc
SAME_HAND, ON_THE_ARM = 0.6, 1.5  # reaches beside and along a hand's axis, within which another disc is the same hand
ALONG = 0.7  # the cosine between an arm's way and the map's, below which the map shows another arm crossing it
STEP = 1.5  # cells
BENDS = np.radians(np.arange(-60, 61, 5))  # at a wrist or an elbow
BEND_COST, GAP_COST = 5, 0.25  # in steps along a plain arm: of a bend of one radian, and of a step with no arm
BODY_LEVEL = 0.7
ARMLESS = 0.6  # of its score, that a hand keeps when nothing shows of its arm
_ARM_CHANNELS = Channel.PERSON, Channel.BODY, Channel.INWARD_X, Channel.INWARD_Y
_ALL_BODY = 0, 1, 0, 0  # in those channels, which is how all beyond the picture counts
_TURNS = np.exp(1j * BENDS)


@dataclass(frozen=True, eq=False)
class SeenHand:
    centre: Points
    tip: Points
    entry: Points
    score: float


@dataclass(frozen=True, eq=False)
class _Line:
    cells: Numbers  # as complex numbers
    way: complex
    fit: Numbers  # from 0 to 1 at each: how surely an arm runs along the line there
    shown: Numbers  # how surely any person is there


def find_hands(maps: Maps) -> list[SeenHand]:
    """In the picture's pixels, the plainest first."""
    kept: list[SeenHand] = []
    for hand in sorted(_at_discs(maps), key=lambda hand: -hand.score):
        if not any(_is_part_of(hand, other) for other in kept):
            kept.append(hand)
    return kept


def _at_discs(maps: Maps) -> list[SeenHand]:
    """A hand for each disc in the hand map. Places and directions are complex numbers until the last step."""
    count, discs = cv2.connectedComponents((maps.cells[Channel.HAND] > HAND_LEVEL).view(np.uint8))
    if count == 1:
        return []
    rows, columns = np.nonzero(discs)
    values = maps.cells[:, rows, columns]
    chances = np.where(discs[rows, columns] == np.arange(1, count)[:, None], values[Channel.HAND], 0)  # a row a disc
    weights = chances**2 / (chances**2).sum(axis=1, keepdims=True)
    means, centres = values @ weights.T, weights @ (columns + 1j * rows)
    inwards = np.exp(1j * np.arctan2(means[Channel.INWARD_Y], means[Channel.INWARD_X]))
    entries, arms_shown = _follow_arms(maps, centres, inwards)

    scale = np.divide(maps.size, discs.shape[::-1])
    middles, entries = ((_as_points(cells) + 0.5) * scale - 0.5 for cells in (centres, entries))
    tips = middles - _as_points(np.exp(means[Channel.REACH]) * inwards)
    scores = chances.max(axis=1) * (ARMLESS + (1 - ARMLESS) * arms_shown)
    return list(map(SeenHand, middles, tips, entries, scores.tolist()))


def _as_points(numbers: Numbers) -> Points:
    return np.column_stack([numbers.real, numbers.imag])


def _is_part_of(hand: SeenHand, other: SeenHand) -> bool:
    """Two hands cannot lie one behind the other on the same arm."""
    way, other_way = hand.tip - hand.centre, other.tip - other.centre
    reach = max(length(way), length(other_way))
    if length(hand.centre - other.centre) > (ON_THE_ARM + SAME_HAND) * reach:
        return False
    aside = distance_to_line(hand.centre, other.centre - ON_THE_ARM * other_way, other.centre + ON_THE_ARM * other_way)
    return aside < SAME_HAND * reach and cosine(way, other_way) > ALONG


def _follow_arms(maps: Maps, hands: Numbers, ways: Numbers) -> tuple[Numbers, Numbers]:
    """The cell where each arm leaves the picture or joins a body, and the share of the way there on which it shows.

    An arm is two straight lines. Where it is crossed, or the colour of the table, it is taken to go straight on.
    """
    arms = cv2.merge([maps.cells[channel] for channel in _ARM_CHANNELS])
    forearms = _likeliest_lines(arms, hands, ways)
    elbows = [int((line.fit - GAP_COST).cumsum().argmax()) for line in forearms]
    starts = np.array([line.cells[elbow] for line, elbow in zip(forearms, elbows, strict=True)])
    uppers = _likeliest_lines(arms, starts, np.array([line.way for line in forearms]))
    shown = [
        (forearm.shown[:elbow].sum() + upper.shown.sum()) / (elbow + len(upper.shown))
        for forearm, elbow, upper in zip(forearms, elbows, uppers, strict=True)
    ]
    return np.array([upper.cells[-1] + upper.way for upper in uppers]), np.array(shown)


def _likeliest_lines(arms: Picture, starts: Numbers, expected: Numbers) -> list[_Line]:
    """From each start to the picture's edge or a body, along most of an arm that the map says points that way."""
    distances = np.arange(0, np.hypot(*arms.shape[:2]) + STEP, STEP, dtype=np.float32)
    ways = (expected[:, None, None] * _TURNS[:, None]).astype(np.complex64)
    points = starts.astype(np.complex64)[:, None, None] + ways * distances  # starts x bends x distances
    grid = points.view(np.float32).reshape(-1, len(distances), 2)
    probed = cv2.remap(arms, grid, None, cv2.INTER_NEAREST, borderValue=_ALL_BODY)
    person, body, across, down = (channel.reshape(points.shape) for channel in cv2.split(probed))
    steps = (body[..., 1:] > BODY_LEVEL).argmax(axis=2) + 1
    agreement = (across * ways.real + down * ways.imag - ALONG) / (1 - ALONG)
    fit = person * agreement.clip(0, 1)
    totals = fit.sum(axis=2, where=np.arange(len(distances)) < steps[..., None])
    lines = []
    for start, bend in enumerate((totals - BEND_COST * BENDS**2).argmax(axis=1).tolist()):
        kept = np.s_[start, bend, : steps[start, bend]]
        lines.append(_Line(points[kept], complex(ways[start, bend, 0]), fit[kept], person[kept]))
    return lines
