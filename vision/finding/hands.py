"""Finds the hands in the segmenter's maps, and follows each one's arm to where it comes from."""

from dataclasses import dataclass

import cv2
import numpy as np

from cardref.vision.finding.segmenter import Channel, Maps
from cardref.vision.geometry import Points, cosine, distance_to_line, length

HAND_LEVEL = 0.3  # of the hand map, from which a cell belongs to a hand's disc
SAME_HAND = 0.6  # reaches from one hand's axis, within which another disc is the same hand
ALONG = 0.7  # the cosine between an arm's way and the map's, below which the map shows another arm crossing it
STEERING = 0.35  # the share by which each step turns towards the map's way
BODY_LEVEL = 0.7


@dataclass(frozen=True, eq=False)
class SeenHand:
    centre: Points
    tip: Points
    entry: Points
    score: float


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


def _follow_arm(maps: Maps, at: complex, way: complex) -> tuple[complex, float]:
    """The cell where an arm leaves the picture or joins a body, and the share of the way there on which it shows.

    Where it is hidden, or the colour of the table, it is taken to go straight on.
    """
    _, rows, columns = maps.cells.shape
    shown = []
    while 0 <= round(at.real) < columns and 0 <= round(at.imag) < rows and len(shown) < rows + columns:
        cell = maps.cells[:, round(at.imag), round(at.real)].tolist()
        if cell[Channel.BODY] > BODY_LEVEL and shown:
            break
        shown.append(cell[Channel.PERSON] > 0.5)
        there = complex(cell[Channel.INWARD_X], cell[Channel.INWARD_Y])
        if shown[-1] and (there / way).real > ALONG * abs(there):
            way += STEERING * (there - way)
            way /= abs(way)
        at += way
    return at, float(np.mean(shown))
