"""Finds the hands in the segmenter's maps, and follows each one's arm to where it comes from."""

from dataclasses import dataclass

import cv2
import numpy as np

from cardref.vision.finding.segmenter import Channel, Maps
from cardref.vision.geometry import Numbers, Points, cosine, distance_to_line, length

HAND_LEVEL = 0.3  # of the hand map, from which a cell belongs to a hand's disc
SAME_HAND = 0.6  # reaches from one hand's axis, within which another disc is the same hand
ALONG = 0.7  # the cosine between an arm's way and the map's, below which the map shows another arm crossing it
STEP = 1.5  # cells
BENDS = np.radians(np.arange(-60, 61, 5))  # at a wrist or an elbow
BEND_COST, GAP_COST = 5, 0.25  # in steps along a plain arm: of a bend of one radian, and of a step with no arm
BODY_LEVEL = 0.7
_ARM_CHANNELS = np.array([Channel.PERSON, Channel.BODY, Channel.INWARD_X, Channel.INWARD_Y])[:, None, None]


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
    cells = maps.cells
    count, discs = cv2.connectedComponents((cells[Channel.HAND] > HAND_LEVEL).view(np.uint8))
    scale = np.divide(maps.size, discs.shape[::-1])
    hands = []
    for number in range(1, count):
        rows, columns = np.nonzero(discs == number)
        values = cells[:, rows, columns]
        mean = np.average(values, axis=1, weights=values[Channel.HAND] ** 2)
        centre = np.average([columns, rows], axis=1, weights=values[Channel.HAND] ** 2)
        inward = complex(mean[Channel.INWARD_X], mean[Channel.INWARD_Y]) + 1e-6
        inward /= abs(inward)
        entry, shown = _follow_arm(maps, complex(*centre), inward)
        middle = (centre + 0.5) * scale - 0.5
        tip = middle - np.exp(mean[Channel.REACH]) * np.array([inward.real, inward.imag])
        score = float(values[Channel.HAND].max()) * (0.6 + 0.4 * shown)  # a hand with no arm is doubtful
        hands.append(SeenHand(middle, tip, (np.array([entry.real, entry.imag]) + 0.5) * scale - 0.5, score))
    kept: list[SeenHand] = []
    for hand in sorted(hands, key=lambda hand: -hand.score):
        if not any(_is_part_of(hand, other) for other in kept):
            kept.append(hand)
    return kept


def _is_part_of(hand: SeenHand, other: SeenHand) -> bool:
    """Two hands cannot lie one behind the other on the same arm."""
    way, other_way = hand.tip - hand.centre, other.tip - other.centre
    reach = max(length(way), length(other_way))
    aside = distance_to_line(hand.centre, other.centre - 1.5 * other_way, other.centre + 1.5 * other_way)
    return aside < SAME_HAND * reach and cosine(way, other_way) > ALONG


def _follow_arm(maps: Maps, hand: complex, way: complex) -> tuple[complex, float]:
    """The cell where an arm leaves the picture or joins a body, and the share of the way there on which it shows.

    An arm is two straight lines. Where it is crossed, or the colour of the table, it is taken to go straight on.
    """
    forearm = _likeliest_line(maps, hand, way)
    elbow = int(np.cumsum(forearm.fit - GAP_COST).argmax())
    upper = _likeliest_line(maps, forearm.cells[elbow], forearm.way)
    return upper.cells[-1] + upper.way, float(np.concatenate([forearm.shown[:elbow], upper.shown]).mean())


def _likeliest_line(maps: Maps, start: complex, expected: complex) -> _Line:
    """From a cell to the picture's edge or a body, along most of an arm that the map says points that way."""
    _, rows, columns = maps.cells.shape
    ways = expected * np.exp(1j * BENDS)[:, None]
    points = start + ways * np.arange(0, np.hypot(rows, columns), STEP)
    x, y = np.rint(points.real).astype(int), np.rint(points.imag).astype(int)
    person, body, across, down = maps.cells[_ARM_CHANNELS, y.clip(0, rows - 1), x.clip(0, columns - 1)]
    is_beyond = (x < 0) | (x >= columns) | (y < 0) | (y >= rows) | (body > BODY_LEVEL)
    is_beyond[:, 0] = False
    is_open = ~np.logical_or.accumulate(is_beyond, axis=1)
    agreement = (across * ways.real + down * ways.imag - ALONG) / (1 - ALONG)
    fit = is_open * person * agreement.clip(0, 1)
    best = int((fit.sum(axis=1) - BEND_COST * BENDS**2).argmax())
    kept = is_open[best]
    return _Line(points[best, kept], complex(ways[best, 0]), fit[best, kept], person[best, kept])
