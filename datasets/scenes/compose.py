"""The kinds of scene that each model learns from: what is in them, and how often."""

from cmath import exp
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.scenes.canvas import Role
from cardref.datasets.scenes.cloths import mat
from cardref.datasets.scenes.clutter import cable, clutter, piece
from cardref.datasets.scenes.eggplants import purple
from cardref.datasets.scenes.faces import Face, Printer
from cardref.datasets.scenes.people import People
from cardref.datasets.scenes.supplies import Supplies, pick
from cardref.datasets.scenes.table import Table
from cardref.datasets.surfaces import any_angle, shaded
from cardref.vision.finding.detector import Detection
from cardref.vision.geometry import Numbers, Picture, Points, compass, project

CARD_SCENE_PX, TABLE_SCENE_PX = 192, 224
CLOSE_UP_SHARE = 0.5
SCENES_A_DECK = 10  # printing is slow, so a new deck joins the last few only this often


@dataclass(frozen=True, eq=False)
class CardScene:
    picture: Picture
    labels: list[Detection]


@dataclass(frozen=True, eq=False)
class TableScene:
    picture: Picture
    maps: Numbers


def card_scenes(seed: int, supplies: Supplies) -> Iterator[CardScene]:
    """For the detector, without end. The same seed and supplies give the same ones."""
    for table in _tables(seed, supplies, CARD_SCENE_PX):
        is_close = table.rng.random() < CLOSE_UP_SHARE
        picture = _close_up(table) if is_close else _overview(table)
        yield CardScene(picture, table.canvas.labels())


def table_scenes(seed: int, supplies: Supplies) -> Iterator[TableScene]:
    """The same for the segmenter."""
    for table in _tables(seed, supplies, TABLE_SCENE_PX):
        yield TableScene(_in_play(table), table.canvas.maps())


def _tables(seed: int, supplies: Supplies, side: int) -> Iterator[Table]:
    rng = np.random.default_rng(seed)
    people = People(rng, supplies)
    decks: deque[list[Face]] = deque(maxlen=100)
    while True:
        printer = Printer(rng, supplies)
        decks.append([printer.back(), *(printer.face() for _ in range(3))])
        for _ in range(SCENES_A_DECK):
            yield Table(rng, supplies, people, [pick(rng, decks) for _ in range(pick(rng, (1, 1, 2, 3)))], side)


def _between(rng: Generator, low: float, high: float) -> float:
    """Each doubling is as likely as the next."""
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _close_up(table: Table) -> Picture:
    """One card nearly filling the picture, as the second look at a candidate sees it, or something else."""
    rng, side = table.rng, table.side
    table.tilt(0.35, any_angle(rng), rng.uniform(1.3, 3.5))
    size, middle = rng.uniform(125, 180), side / 2 + rng.normal(0, 6, 2)
    table.canvas.sun *= 2
    subject = rng.random()
    if subject < 0.03:  # the corner of a printed tray, mistaken for a card
        table.lay(mat(rng, table.supplies), middle + rng.normal(0, size / 1.5, 2), 2.5 * size, Role.TABLE)
        return table.shoot(softness=2)
    if subject < 0.07:  # or a whole mat
        table.lay(mat(rng, table.supplies), middle, size, Role.TABLE)
        if rng.random() < 0.7:
            table.lay_rows(middle, size * rng.uniform(0.14, 0.3), int(rng.integers(1, 4)))
        return table.shoot(softness=2)
    for _ in range(rng.integers(4)):
        table.lay_pile(middle + pick(rng, list(compass(24))) * size * rng.uniform(0.8, 1.2), size)
    if subject < 0.085:
        table.lay_eggplant(middle, size, on_cards=False)
    elif subject < 0.19:
        table.lay(clutter(rng, table.supplies), middle, size)
    elif subject < 0.24:  # a symbol or a panel of a card, mistaken for a card
        table.lay_pile(middle + rng.normal(0, size / 4, 2), size * rng.uniform(1.7, 4))
    elif subject < 0.27:  # several cards, mistaken for one
        table.lay_rows(middle, size * rng.uniform(0.35, 0.65), 2)
    elif subject > 0.31:
        table.lay_pile(middle, size)
    _get_in_the_way(table, middle, size)
    picture = table.shoot(softness=2.8)
    return table.cut_off(picture, rng.uniform(0.1, 0.55) * size) if rng.random() < 0.07 else picture


def _get_in_the_way(table: Table, middle: Points, size: float) -> None:
    """Now and then a counter, a cable or a hand lies over a close-up's card."""
    rng = table.rng
    if rng.random() < 0.1:
        thing = pick(rng, (piece, piece, clutter))(rng, table.supplies)
        table.lay(thing, middle + rng.normal(0, size / 6, 2), size * rng.uniform(0.15, 0.42))
    if rng.random() < 0.04:
        table.lay(cable(rng, table.supplies), middle + rng.normal(0, size / 4, 2), size * rng.uniform(1.5, 3))
    if rng.random() < 0.1:
        table.reach(middle + rng.normal(0, size / 1.6, 2), size * rng.uniform(1.2, 2), size)
    elif rng.random() < 0.1:
        inward = exp(2j * np.pi * rng.random())
        table.people.pinch(table.canvas, complex(*middle) + inward * size * rng.uniform(0, 0.35), 1.6 * size, inward)


def _overview(table: Table) -> Picture:
    rng, size = table.rng, _between(table.rng, 20, 125)
    table.tilt(0.45, rng.normal(0, 0.6), rng.uniform(1.6, 4))
    spots = table.lay_spread(size, most=10)
    if rng.random() < 0.05:
        table.lay(cable(rng, table.supplies), pick(rng, spots), size * rng.uniform(1.5, 3))
    for _ in range(pick(rng, (0, 0, 0, 1, 1))):
        table.reach(pick(rng, spots) + rng.normal(0, size / 2, 2), size * rng.uniform(1.2, 2), size)
    return table.shoot(softness=1.4)


def _in_play(table: Table) -> Picture:
    """A table from afar, with the people round it."""
    rng, side, people = table.rng, table.side, table.people
    size = _between(rng, 14, 45) if rng.random() < 0.72 else _between(rng, 45, 110)
    hand = float(np.clip(size * rng.uniform(1.1, 2.5), 26, 190))
    if rng.random() < 0.1:
        pattern = cv2.cvtColor(table.canvas.picture, cv2.COLOR_BGR2GRAY) * (rng.uniform(0, 1) / 255)
        table.canvas.picture[:] = shaded(purple(rng), 1 + pattern - pattern.mean())
    is_steep = table.tilt(0.35, rng.normal(0, 0.2), rng.uniform(1.6, 4)) > 0.7
    if rng.random() < (0.6 if is_steep else 0.15):
        table.show_room(hand, behind=is_steep)
    spots = table.lay_spread(size, most=8)
    for _ in range(pick(rng, (0, 1, 1, 2) if size < 50 else (0, 0, 1))):
        spots += [table.lay_eggplant(table.anywhere(), size, on_cards=rng.random() < 0.45)] * 4
    if rng.random() < 0.25:
        people.cast_shadow(table.canvas, hand * rng.uniform(1, 1.6))
    for _ in range(pick(rng, (0, 1, 1, 2, 2, 3, 4)) if hand < 90 else pick(rng, (0, 1, 1, 1, 2))):
        at = project(table.canvas.view, pick(rng, spots)) + rng.normal(0, size / 2, 2)
        if rng.random() < 0.35:  # resting at the edge
            at = table.anywhere()
            at[rng.integers(2)] = pick(rng, (0, side)) + rng.normal(0, hand / 3)
        table.reach(at, hand * rng.uniform(0.8, 1.2), size)
    if rng.random() < 0.15:
        table.slide_in(size, hand)
    if rng.random() < 0.15:
        people.lean_in(table.canvas, hand)
    return table.shoot(softness=1.5)
