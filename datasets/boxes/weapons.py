"""Finds which weapons each Emoji of Kill Them All pictures or names, wherever on the card that is."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import product
from statistics import median, mode
from typing import TypeVar

import cv2
import numpy as np

from cardref.datasets.boxes.artwork import WIDTH_PX, Artwork, Blot
from cardref.datasets.boxes.designs import Design, turned
from cardref.datasets.boxes.lettering import Line, title_and_text
from cardref.vision.geometry import Picture

SHRINK = 0.5  # of an artwork, for the search: a webcam gives no more detail than is left
ANY_SIZES = tuple(0.11 * 1.12**step for step in range(11))  # of a pictured weapon, as shares of the card's width
NEAR_SIZES = (0.82, 0.91, 1, 1.1, 1.21)  # over the size that the box's weapons are pictured at
SIZE_SAMPLES = 6  # pictured weapons from which that size is known
PICTURED, PLAINLY_PICTURED, SURELY_PICTURED = 0.74, 0.83, 0.93  # correlations of a weapon with a part of an Emoji
CLEAR_LEAD = 0.03  # over the next weapon at the same place
NAMED = 0.82  # the share of a title's letters that must be there, since small print is misread
ALIKE_SIZE = 1.5  # the most by which the weapons on one card differ in size

T = TypeVar("T")


@dataclass(frozen=True)
class Listed:
    """What an Emoji lists."""

    weapons: list[Design]
    sure: bool
    other_lines: list[Line]  # its text, less the lines that name weapons


@dataclass(frozen=True)
class _Spot:
    weapon: Design
    score: float
    size: float
    blot: Blot


def lists_of_weapons(artworks: Mapping[Design, Artwork], copies: Mapping[Design, int]) -> dict[Design, Listed]:
    """For the designs that seem to be Emojis. A box has one of each, and several of most weapons."""
    spots: dict[Design, list[_Spot]] = {design: [] for design in artworks}
    titles: dict[Design, str] = {}
    found: dict[Design, Listed] = {}
    sizes: list[float] = []
    singles = {design: artwork for design, artwork in artworks.items() if copies[design] == 1}
    repeated = {design: artwork for design, artwork in artworks.items() if copies[design] > 1}
    for may_be_weapons in (repeated, singles):  # a single card may be a weapon too, if it has not proved an Emoji
        weapons = {design: artwork for design, artwork in may_be_weapons.items() if design not in found}
        titles |= {one: title for one, artwork in weapons.items() if (title := title_and_text(artwork.lines)[0])}
        sizes = sizes or _pictured_sizes(singles, weapons)
        for design, artwork in artworks.items():
            spots[design] += _spots(artwork, _without(design, weapons), sizes)
            listed = _listed(artwork, spots[design], _without(design, titles))
            # A special action may picture or name one weapon too.
            if listed.weapons and (copies[design] == 1 or (len(listed.weapons) > 1 and listed.sure)):
                found[design] = listed
    found = {
        design: replace(listed, weapons=weapons_only)
        for design, listed in found.items()
        if (weapons_only := [weapon for weapon in listed.weapons if weapon not in found])
    }
    usual = mode([len(listed.weapons) for listed in found.values()] or [0])
    return {design: replace(one, sure=one.sure and len(one.weapons) >= usual) for design, one in found.items()}


def _without(design: Design, others: Mapping[Design, T]) -> dict[Design, T]:
    return {other: value for other, value in others.items() if other is not design}


def _pictured_sizes(emojis: Mapping[Design, Artwork], weapons: Mapping[Design, Artwork]) -> list[float]:
    """The sizes worth trying. Keeping to them is quicker, and then no letter passes for a weapon."""
    plain: list[_Spot] = []
    for design in sorted(emojis, key=lambda design: -cv2.countNonZero(emojis[design].beside_main)):
        spots = _spots(emojis[design], _without(design, weapons), ANY_SIZES)
        plain += [spot for spot in _in_a_row(_best_at_each_place(spots)) if spot.score >= PLAINLY_PICTURED]
        if len(plain) >= SIZE_SAMPLES:
            break
    return [median(spot.size for spot in plain) * near for near in NEAR_SIZES] if len(plain) > 1 else []


def _best_at_each_place(spots: Iterable[_Spot]) -> list[_Spot]:
    best: list[_Spot] = []
    for spot in sorted(spots, key=lambda spot: -spot.score):
        if not any(one.blot.meets(spot.blot) for one in best):
            best.append(spot)
    return best


def _in_a_row(spots: list[_Spot]) -> list[_Spot]:
    """Those in the best row or column, and any others that are beyond doubt. The rest are likelier blurred words."""
    rows = [
        [other for other in spots if _in_line(other.blot, spot.blot, axes=(axis,))]
        for spot, axis in product(spots, (0, 1))
        if spot.score >= PLAINLY_PICTURED
    ]
    row = max(rows, key=lambda row: sum(spot.score for spot in row), default=[])
    return [spot for spot in spots if spot in row or spot.score >= SURELY_PICTURED]


def _listed(artwork: Artwork, spots: list[_Spot], titles: Mapping[Design, str]) -> Listed:
    best = _in_a_row(_best_at_each_place(spots))
    rivals = [(spot, other) for spot, other in product(best, spots) if other not in best]
    is_close = any(a.blot.holds(*b.blot.centre) and a.score - b.score < CLEAR_LEAD for a, b in rivals)
    unmatched = [blot for blot in artwork.small_things() if not any(blot.meets(spot.blot) for spot in best)]
    in_line = [[spot for spot in best if _in_line(blot, spot.blot)] for blot in unmatched]
    is_missed = any(len(spots) >= min(len(best), 2) for spots in in_line)

    # A row of small pictures is often read as letters.
    lines = [line for line in artwork.lines if not any(artwork.place_of(line).holds(*at.blot.centre) for at in best)]
    named = {line: [one for one, title in titles.items() if _names(line.text, title)] for line in lines}
    pictured = [spot.weapon for spot in sorted(best, key=lambda spot: spot.blot.left)]
    weapons = dict.fromkeys([*pictured, *(weapon for some in named.values() for weapon in some)])
    sure = all(spot.score >= PLAINLY_PICTURED for spot in best) and not is_close and not is_missed
    return Listed(list(weapons), sure, [line for line in lines if not named[line]])


def _in_line(blot: Blot, other: Blot, axes: tuple[int, ...] = (0, 1)) -> bool:
    """Whether the two are about as large, and in one row or column."""
    is_level = any(abs(blot.centre[axis] - other.centre[axis]) < other.size / 3 for axis in axes)
    return is_level and 1 / ALIKE_SIZE < blot.size / other.size < ALIKE_SIZE


def _names(text: str, title: str) -> bool:
    words, wanted = (re.findall(r"\w+", one.casefold()) for one in (text, title))
    runs = (" ".join(words[first : first + len(wanted)]) for first in range(len(words)))
    return any(SequenceMatcher(None, run, " ".join(wanted)).ratio() >= NAMED for run in runs)


def _spots(artwork: Artwork, weapons: Mapping[Design, Artwork], sizes: Sequence[float]) -> list[_Spot]:
    """Where each weapon fits best, if it fits at all."""
    if not (sizes and artwork.beside_main.any()):
        return []
    near = cv2.dilate(artwork.beside_main, np.ones((7, 7), np.uint8))
    left, top, width, height = cv2.boundingRect(near)
    alone = np.where(near[..., None], artwork.on_white, np.float32(1))[top : top + height, left : left + width]
    room = round(max(sizes) * WIDTH_PX / 2) + 4
    padded = np.pad(alone, ((room, room), (room, room), (0, 0)), constant_values=1)
    shrunk = cv2.resize(padded, None, fx=SHRINK, fy=SHRINK, interpolation=cv2.INTER_AREA)
    searched = cv2.GaussianBlur(shrunk, (0, 0), 0.6)
    spots = []
    for weapon, other in weapons.items():
        if other.main is None:
            continue
        fits = []
        both_ways_up = other.main, turned(other.main, 2)  # a card with no text may stand on its head
        for size, drawing in product(sizes, both_ways_up):
            miniature = _miniature(drawing, size)
            _, score, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(searched, miniature, cv2.TM_CCOEFF_NORMED))
            box = np.add(np.divide((x, y, *miniature.shape[1::-1]), SHRINK), (left - room, top - room, 0, 0))
            fits.append(_Spot(weapon, score, size, Blot(*box.astype(int).tolist())))
        spots.append(max(fits, key=lambda spot: spot.score))
    return [spot for spot in spots if spot.score >= PICTURED]


def _miniature(drawing: Picture, size: float) -> Picture:
    scale = size * WIDTH_PX * SHRINK / max(drawing.shape)
    width, height = (max(round(side * scale), 2) for side in drawing.shape[1::-1])
    small = cv2.resize(drawing, (width, height), interpolation=cv2.INTER_AREA)
    return cv2.GaussianBlur(np.pad(small, ((1, 1), (1, 1), (0, 0)), constant_values=1), (0, 0), 0.8)
