"""Lays cards, clutter and people on a table, photographs it, and says where everything is."""

from cmath import exp
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.cardstock import blank_card
from cardref.datasets.optics import lit, photographed
from cardref.datasets.scenes.canvas import Canvas, Role
from cardref.datasets.scenes.cloths import cloth, mat
from cardref.datasets.scenes.clutter import cable, clutter, piece
from cardref.datasets.scenes.eggplants import eggplant, purple
from cardref.datasets.scenes.faces import Face, Printer
from cardref.datasets.scenes.people import People
from cardref.datasets.scenes.supplies import Supplies, pick
from cardref.datasets.sprites import Sprite, placed
from cardref.datasets.surfaces import shaded
from cardref.vision.finding.detector import PADDING_GREY, Detection
from cardref.vision.geometry import Numbers, Picture, Points, compass, placement, project, tilted

CARD_SCENE_PX, TABLE_SCENE_PX = 192, 224
CLOSE_UP_SHARE = 0.5
LAPTOP_SHARE = 0.2  # of scenes, seen 40 to 70 degrees from overhead
CAMOUFLAGE_SHARE = 0.17  # of scenes, in which the table is the colour of the cards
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
        picture = table.close_up() if is_close else table.overview()
        yield CardScene(picture, table.canvas.labels())


def table_scenes(seed: int, supplies: Supplies) -> Iterator[TableScene]:
    """The same for the segmenter."""
    for table in _tables(seed, supplies, TABLE_SCENE_PX):
        yield TableScene(table.in_play(), table.canvas.maps())


def _tables(seed: int, supplies: Supplies, side: int) -> Iterator["_Table"]:
    rng = np.random.default_rng(seed)
    people = People(rng, supplies)
    decks: deque[list[Face]] = deque(maxlen=100)
    while True:
        printer = Printer(rng, supplies)
        decks.append([printer.back(), *(printer.face() for _ in range(3))])
        for _ in range(SCENES_A_DECK):
            yield _Table(rng, supplies, people, [pick(rng, decks) for _ in range(pick(rng, (1, 1, 2, 3)))], side)


def _between(rng: Generator, low: float, high: float) -> float:
    """Each doubling is as likely as the next."""
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


class _Table:
    def __init__(self, rng: Generator, supplies: Supplies, people: People, decks: list[list[Face]], side: int) -> None:
        self.rng, self._supplies, self._people, self._decks, self._side = rng, supplies, people, decks, side
        self.canvas = Canvas(cloth(rng, supplies, side), rng.normal(0, 0.7, 2), rng.uniform(0.06, 0.6))
        if rng.random() < CAMOUFLAGE_SHARE:
            self._decks, self.canvas.darkness = decks[:1], rng.uniform(0.02, 0.3)
            paper = np.minimum(decks[0][0].paper * (rng.normal(0.985, 0.02) + rng.normal(0, 0.012, 3)), 255)
            sheet = blank_card(side, side, 1, paper)
            self._lay(sheet, side / 2 + rng.normal(0, 20, 2), side * rng.uniform(1, 1.8), Role.TABLE)

    def close_up(self) -> Picture:
        """One card nearly filling the picture, as the second look at a candidate sees it, or something else."""
        rng, side = self.rng, self._side
        self._tilt(0.35, rng.uniform(0, 7), rng.uniform(1.3, 3.5))
        size, middle = rng.uniform(125, 180), side / 2 + rng.normal(0, 6, 2)
        self.canvas.sun *= 2
        subject = rng.random()
        if subject < 0.03:  # the corner of a printed tray, mistaken for a card
            self._lay(mat(rng, self._supplies), middle + rng.normal(0, size / 1.5, 2), 2.5 * size, Role.TABLE)
            return self._shoot(softness=2)
        if subject < 0.07:  # or a whole mat
            self._lay(mat(rng, self._supplies), middle, size, Role.TABLE)
            if rng.random() < 0.7:
                self._rows(middle, size * rng.uniform(0.14, 0.3), int(rng.integers(1, 4)))
            return self._shoot(softness=2)
        for _ in range(rng.integers(4)):
            self._pile(middle + pick(rng, list(compass(24))) * size * rng.uniform(0.8, 1.2), size)
        if subject < 0.085:
            self._eggplant(middle, size, on_cards=False)
        elif subject < 0.19:
            self._lay(clutter(rng, self._supplies), middle, size)
        elif subject < 0.24:  # a symbol or a panel of a card, mistaken for a card
            self._pile(middle + rng.normal(0, size / 4, 2), size * rng.uniform(1.7, 4))
        elif subject < 0.27:  # several cards, mistaken for one
            self._rows(middle, size * rng.uniform(0.35, 0.65), 2)
        elif subject > 0.31:
            self._pile(middle, size)
        if rng.random() < 0.1:
            thing = pick(rng, (piece, piece, clutter))(rng, self._supplies)
            self._lay(thing, middle + rng.normal(0, size / 6, 2), size * rng.uniform(0.15, 0.42))
        if rng.random() < 0.04:
            self._lay(cable(rng, self._supplies), middle + rng.normal(0, size / 4, 2), size * rng.uniform(1.5, 3))
        if rng.random() < 0.1:
            self._reach(middle + rng.normal(0, size / 1.6, 2), size * rng.uniform(1.2, 2), size)
        elif rng.random() < 0.1:
            inward = exp(2j * np.pi * rng.random())
            self._people.pinch(self.canvas, complex(*middle) + inward * size * rng.uniform(0, 0.35), 1.6 * size, inward)
        picture = self._shoot(softness=2.8)
        return self._cut_off(picture, rng.uniform(0.1, 0.55) * size) if rng.random() < 0.07 else picture

    def _cut_off(self, picture: Picture, distance: float) -> Picture:
        """As where the frame ends, this far from the middle, and the close-up is padded."""
        way, (rows, columns) = pick(self.rng, list(compass(36))), np.indices(picture.shape[:2]) - self._side / 2
        beyond = columns * way[0] + rows * way[1] > distance
        self.canvas.claim(255 * beyond, np.s_[:, :], Role.TABLE)
        picture[beyond] = PADDING_GREY
        return picture

    def overview(self) -> Picture:
        rng, size = self.rng, _between(self.rng, 20, 125)
        self._tilt(0.45, rng.normal(0, 0.6), rng.uniform(1.6, 4))
        spots = self._spread(size, most=10)
        if rng.random() < 0.05:
            self._lay(cable(rng, self._supplies), pick(rng, spots), size * rng.uniform(1.5, 3))
        for _ in range(pick(rng, (0, 0, 0, 1, 1))):
            self._reach(pick(rng, spots) + rng.normal(0, size / 2, 2), size * rng.uniform(1.2, 2), size)
        return self._shoot(softness=1.4)

    def in_play(self) -> Picture:
        """A table from afar, with the people round it."""
        rng, side, people = self.rng, self._side, self._people
        size = _between(rng, 14, 45) if rng.random() < 0.72 else _between(rng, 45, 110)
        hand = float(np.clip(size * rng.uniform(1.1, 2.5), 26, 190))
        if rng.random() < 0.1:
            pattern = cv2.cvtColor(self.canvas.picture, cv2.COLOR_BGR2GRAY) * (rng.uniform(0, 1) / 255)
            self.canvas.picture[:] = shaded(purple(rng), 1 + pattern - pattern.mean())
        is_steep = self._tilt(0.35, rng.normal(0, 0.2), rng.uniform(1.6, 4)) > 0.7
        if rng.random() < (0.6 if is_steep else 0.15):
            self._room(hand, behind=is_steep)
        spots = self._spread(size, most=8)
        for _ in range(pick(rng, (0, 1, 1, 2) if size < 50 else (0, 0, 1))):
            spots += [self._eggplant(self._anywhere(), size, on_cards=rng.random() < 0.45)] * 4
        if rng.random() < 0.25:
            people.cast_shadow(self.canvas, hand * rng.uniform(1, 1.6))
        for _ in range(pick(rng, (0, 1, 1, 2, 2, 3, 4)) if hand < 90 else pick(rng, (0, 1, 1, 1, 2))):
            at = project(self.canvas.view, pick(rng, spots)) + rng.normal(0, size / 2, 2)
            if rng.random() < 0.35:  # resting at the edge
                at = self._anywhere()
                at[rng.integers(2)] = pick(rng, (0, side)) + rng.normal(0, hand / 3)
            self._reach(at, hand * rng.uniform(0.8, 1.2), size)
        if rng.random() < 0.15:
            self._slide_in(size, hand)
        if rng.random() < 0.15:
            people.lean_in(self.canvas, hand)
        return self._shoot(softness=1.5)

    def _anywhere(self) -> Points:
        return self.rng.uniform(8, self._side - 8, 2)

    def _tilt(self, usual: float, heading: float, distance: float) -> float:
        rng = self.rng
        tilt = rng.uniform(0.7, 1.2) if rng.random() < LAPTOP_SHARE else min(abs(rng.normal(0, usual)), 1.15)
        self.canvas.view, self.canvas.tilt = tilted(self._side, self._side, tilt, heading, distance), tilt
        return tilt

    def _room(self, hand: float, behind: bool) -> None:
        """The table ends, and the floor or the room shows beyond it."""
        rng, side, canvas = self.rng, self._side, self.canvas
        table, edge = canvas.picture.copy(), int(side * rng.uniform(0.08, 0.35))
        canvas.picture[:] = self._supplies.texture(rng, side, side) * rng.uniform(0.3, 1)
        for x in rng.uniform(0, side, rng.integers(3) if behind else 0):
            self._people.sit_behind(canvas, complex(x, edge), hand * rng.uniform(0.6, 1.1))
        canvas.picture[edge:] = table[edge:]
        canvas.claim(np.full((side - edge, side), 255), np.s_[edge:, :], Role.TABLE)

    def _spread(self, size: float, most: int) -> list[Points]:
        """Mats, clutter and cards of one size. Returns some places that a hand may reach for."""
        rng, supplies = self.rng, self._supplies
        for _ in range(pick(rng, (0, 0, 0, 1, 1, 2))):
            self._lay(mat(rng, supplies), self._anywhere(), size * rng.uniform(1, 2) + rng.uniform(50, 180), Role.TABLE)
        for _ in range(pick(rng, (0, 1, 2, 3, 5))):
            self._lay(clutter(rng, supplies), self._anywhere(), size * rng.uniform(0.5, 1.7))
        if rng.random() < 0.08:
            self._scatter(piece, self._anywhere(), min(size * rng.uniform(0.25, 0.7), 32))
        spots: list[Points] = []
        if rng.random() < 0.2:
            self._rows(self._anywhere(), size, min(int(rng.integers(2, 6)), 1 + int(self._side / size)))
            return [self._anywhere()]
        spacing = size * pick(rng, (0.55, 0.9, 1, 1, 1.15))
        for _ in range(pick(rng, (0, 2, 4, 8, 8, 14))):
            spot = self._anywhere()
            if len(spots) < most and all(np.hypot(*(spot - other)) > spacing for other in spots):
                spots.append(spot)
                self._pile(spot, size * rng.uniform(0.92, 1.08))
                if rng.random() < 0.06:
                    thing = pick(rng, (piece, piece, clutter))(rng, supplies)
                    self._lay(thing, spot + rng.normal(0, size / 5, 2), size * rng.uniform(0.2, 0.45))
        return spots or [self._anywhere()]

    def _scatter(self, make: Callable[[Generator, Supplies], Sprite], centre: Points, size: float) -> None:
        sprites = [make(self.rng, self._supplies) for _ in range(4)]
        for spot in centre + self.rng.normal(0, 2.5 * size, (self.rng.integers(4, 18), 2)):
            self._lay(pick(self.rng, sprites), spot, size)

    def _rows(self, centre: Points, size: float, count: int) -> None:
        """Cards laid square, all but touching."""
        rng, (_, *faces) = self.rng, self._decks[0]
        angle = rng.uniform(0, 7) if rng.random() < 0.5 else rng.integers(4) * np.pi / 2 + rng.normal(0, 0.05)
        pitch = np.array([faces[0].sprite.shape[1] / len(faces[0].sprite), 1]) + rng.uniform(0.01, 0.3, 2)
        rows = int(rng.integers(1, count + 1))
        counters = [piece(rng, self._supplies)] if rng.random() < 0.15 else []
        grid = np.mgrid[:count, :rows].reshape(2, -1).T - (np.array([count, rows]) - 1) / 2
        for spot in project(placement(centre, size, angle), grid * pitch + rng.normal(0, 0.015, grid.shape)):
            self._card(pick(rng, faces), spot, size, angle + rng.normal(0, 0.04))
            if counters and rng.random() < 0.7:
                self._lay(counters[0], spot + rng.normal(0, size / 6, 2), size * rng.uniform(0.2, 0.4))

    def _lay(self, sprite: Sprite, centre: Points, size: float, role: Role = Role.THING) -> None:
        self.canvas.put(sprite, placed(sprite, centre, size, self.rng.uniform(0, 7)), self.rng.uniform(1, 3), role)

    def _eggplant(self, centre: Points, card_size: float, on_cards: bool) -> Points:
        rng = self.rng
        if on_cards:
            back, *faces = self._decks[0]
            for _ in range(rng.integers(1, 4)):
                face = back if rng.random() < 0.8 else pick(rng, faces)
                self._card(face, centre + rng.normal(0, card_size / 8, 2), card_size, rng.uniform(0, 7))
        sprite, stalk = eggplant(rng, self._supplies)
        matrix = placed(sprite, centre, min(card_size * rng.uniform(0.8, 1.6), 170), rng.uniform(0, 7))
        self.canvas.put(sprite, matrix, rng.uniform(0.5, 3), Role.EGGPLANT)
        self.canvas.mark(stalk, matrix, Role.STALK)
        return centre

    def _reach(self, at: Points, hand: float, card_size: float) -> None:
        rng, (back, *faces) = self.rng, self._decks[0]
        held = [
            pick(rng, (back, *faces)) for _ in range(pick(rng, (0, 0, 0, 0, 1, 1, 2, 3) if hand > 45 else (0, 0, 0, 1)))
        ]
        outward = complex(*(at - self._side / 2)) + 1e-3
        inward = outward / abs(outward) * exp(1j * rng.normal(0, 0.6 if abs(outward) > 0.4 * self._side else 1.6))
        self._people.reach(self.canvas, complex(*at), hand, held, card_size * rng.uniform(1, 1.25), inward)

    def _slide_in(self, card_size: float, hand: float) -> None:
        """A card at the picture's edge, with only a finger or two on it."""
        rng, outward = self.rng, 1j ** int(self.rng.integers(4))
        edge = (1 + 1j) * self._side / 2 + outward * self._side * complex(0.5, rng.uniform(-0.4, 0.4))
        centre = edge - outward * card_size * rng.uniform(0.1, 0.7)
        on_table = project(np.linalg.inv(self.canvas.view), (centre.real, centre.imag))
        self._card(pick(rng, self._decks[0]), on_table, card_size, rng.uniform(0, 7))
        self._people.pinch(self.canvas, centre, hand, outward * exp(1j * rng.normal(0, 0.4)))

    def _card(self, face: Face, centre: Points, size: float, angle: float) -> None:
        matrix = placed(face.sprite, centre, size, angle)
        self.canvas.note_card(self.canvas.put(face.sprite, matrix, 1, Role.CARD), face, self.canvas.view @ matrix)

    def _pile(self, centre: Points, size: float) -> None:
        rng = self.rng
        back, *faces = pick(rng, self._decks)
        face_down, mess, angle = rng.random() < 0.18, rng.uniform(0.01, 0.12), rng.uniform(0, 7)
        fan, twist = (rng.normal(0, 0.2 * size, 2), rng.normal(0, 0.1)) if rng.random() < 0.25 else (0, 0)
        for depth in reversed(range(pick(rng, (1, 1, 1, 1, 2, 3, 4)))):
            where = centre + (rng.normal(0, mess * size, 2) + fan * depth) * min(depth, 1)
            turn = angle + twist * depth + rng.normal(0, mess * 3)
            self._card(back if face_down else pick(rng, faces), where, size, turn)

    def _shoot(self, softness: float) -> Picture:
        rng, picture = self.rng, self.canvas.picture
        if rng.random() < 0.05:  # a caption, a time stamp or a scratch, over everything
            ink, spot = rng.integers(0, 256, 3).tolist(), self._anywhere().astype(int).tolist()
            cv2.putText(picture, str(rng.integers(10**7)), spot, 0, rng.uniform(0.3, 0.8), ink, 1, cv2.LINE_AA)
        return photographed(lit(picture, rng), rng, softness)
