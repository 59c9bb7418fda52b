"""The table of one scene: laying cards, clutter and people on it, and photographing it."""

from cmath import exp
from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.cardstock import blank_card
from cardref.datasets.optics import lit, photographed
from cardref.datasets.scenes.canvas import Canvas, Role
from cardref.datasets.scenes.cloths import cloth, mat
from cardref.datasets.scenes.clutter import clutter, piece
from cardref.datasets.scenes.eggplants import eggplant
from cardref.datasets.scenes.faces import Face
from cardref.datasets.scenes.people import People
from cardref.datasets.scenes.supplies import Supplies, pick
from cardref.datasets.sprites import Sprite, placed
from cardref.datasets.surfaces import any_angle
from cardref.vision.finding.detector import PADDING_GREY
from cardref.vision.geometry import Picture, Points, compass, placement, project, tilted

LAPTOP_SHARE = 0.2  # of scenes, seen 40 to 70 degrees from overhead
CAMOUFLAGE_SHARE = 0.17  # of scenes, in which the table is the colour of the cards


class Table:
    def __init__(self, rng: Generator, supplies: Supplies, people: People, decks: list[list[Face]], side: int) -> None:
        self.rng, self.supplies, self.people, self._decks, self.side = rng, supplies, people, decks, side
        self.canvas = Canvas(cloth(rng, supplies, side), rng.normal(0, 0.7, 2), rng.uniform(0.06, 0.6))
        if rng.random() < CAMOUFLAGE_SHARE:
            self._decks, self.canvas.darkness = decks[:1], rng.uniform(0.02, 0.3)
            paper = np.minimum(decks[0][0].paper * (rng.normal(0.985, 0.02) + rng.normal(0, 0.012, 3)), 255)
            sheet = blank_card(side, side, 1, paper)
            self.lay(sheet, side / 2 + rng.normal(0, 20, 2), side * rng.uniform(1, 1.8), Role.TABLE)

    def cut_off(self, picture: Picture, distance: float) -> Picture:
        """As where the frame ends, this far from the middle, and the close-up is padded."""
        way, (rows, columns) = pick(self.rng, list(compass(36))), np.indices(picture.shape[:2]) - self.side / 2
        beyond = columns * way[0] + rows * way[1] > distance
        self.canvas.claim(np.where(beyond, 255, 0), np.s_[:, :], Role.TABLE)
        picture[beyond] = PADDING_GREY
        return picture

    def anywhere(self) -> Points:
        return self.rng.uniform(8, self.side - 8, 2)

    def tilt(self, usual: float, heading: float, distance: float) -> float:
        rng = self.rng
        tilt = rng.uniform(0.7, 1.2) if rng.random() < LAPTOP_SHARE else min(abs(rng.normal(0, usual)), 1.15)
        self.canvas.view, self.canvas.tilt = tilted(self.side, self.side, tilt, heading, distance), tilt
        return tilt

    def show_room(self, hand: float, behind: bool) -> None:
        """The table ends, and the floor or the room shows beyond it."""
        rng, side, canvas = self.rng, self.side, self.canvas
        table, edge = canvas.picture.copy(), int(side * rng.uniform(0.08, 0.35))
        canvas.picture[:] = self.supplies.texture(rng, side, side) * rng.uniform(0.3, 1)
        for x in rng.uniform(0, side, rng.integers(3) if behind else 0):
            self.people.sit_behind(canvas, complex(x, edge), hand * rng.uniform(0.6, 1.1))
        canvas.picture[edge:] = table[edge:]
        canvas.claim(np.full((side - edge, side), 255), np.s_[edge:, :], Role.TABLE)

    def lay_spread(self, size: float, most: int) -> list[Points]:
        """Mats, clutter and cards of one size. Returns some places that a hand may reach for."""
        rng, supplies = self.rng, self.supplies
        for _ in range(pick(rng, (0, 0, 0, 1, 1, 2))):
            self.lay(mat(rng, supplies), self.anywhere(), size * rng.uniform(1, 2) + rng.uniform(50, 180), Role.TABLE)
        for _ in range(pick(rng, (0, 1, 2, 3, 5))):
            self.lay(clutter(rng, supplies), self.anywhere(), size * rng.uniform(0.5, 1.7))
        if rng.random() < 0.08:
            self._scatter(piece, self.anywhere(), min(size * rng.uniform(0.25, 0.7), 32))
        spots: list[Points] = []
        if rng.random() < 0.2:
            self.lay_rows(self.anywhere(), size, min(int(rng.integers(2, 6)), 1 + int(self.side / size)))
            return [self.anywhere()]
        spacing = size * pick(rng, (0.55, 0.9, 1, 1, 1.15))
        for _ in range(pick(rng, (0, 2, 4, 8, 8, 14))):
            spot = self.anywhere()
            if len(spots) < most and all(np.hypot(*(spot - other)) > spacing for other in spots):
                spots.append(spot)
                self.lay_pile(spot, size * rng.uniform(0.92, 1.08))
                if rng.random() < 0.06:
                    thing = pick(rng, (piece, piece, clutter))(rng, supplies)
                    self.lay(thing, spot + rng.normal(0, size / 5, 2), size * rng.uniform(0.2, 0.45))
        return spots or [self.anywhere()]

    def _scatter(self, make: Callable[[Generator, Supplies], Sprite], centre: Points, size: float) -> None:
        sprites = [make(self.rng, self.supplies) for _ in range(4)]
        for spot in centre + self.rng.normal(0, 2.5 * size, (self.rng.integers(4, 18), 2)):
            self.lay(pick(self.rng, sprites), spot, size)

    def lay_rows(self, centre: Points, size: float, count: int) -> None:
        """Cards laid square, all but touching."""
        rng, (_, *faces) = self.rng, self._decks[0]
        angle = any_angle(rng) if rng.random() < 0.5 else rng.integers(4) * np.pi / 2 + rng.normal(0, 0.05)
        pitch = np.array([faces[0].sprite.shape[1] / len(faces[0].sprite), 1]) + rng.uniform(0.01, 0.3, 2)
        rows = int(rng.integers(1, count + 1))
        counters = [piece(rng, self.supplies)] if rng.random() < 0.15 else []
        grid = np.mgrid[:count, :rows].reshape(2, -1).T - (np.array([count, rows]) - 1) / 2
        for spot in project(placement(centre, size, angle), grid * pitch + rng.normal(0, 0.015, grid.shape)):
            self._card(pick(rng, faces), spot, size, angle + rng.normal(0, 0.04))
            if counters and rng.random() < 0.7:
                self.lay(counters[0], spot + rng.normal(0, size / 6, 2), size * rng.uniform(0.2, 0.4))

    def lay(self, sprite: Sprite, centre: Points, size: float, role: Role = Role.THING) -> None:
        self.canvas.put(sprite, placed(sprite, centre, size, any_angle(self.rng)), self.rng.uniform(1, 3), role)

    def lay_eggplant(self, centre: Points, card_size: float, on_cards: bool) -> Points:
        rng = self.rng
        if on_cards:
            back, *faces = self._decks[0]
            for _ in range(rng.integers(1, 4)):
                face = back if rng.random() < 0.8 else pick(rng, faces)
                self._card(face, centre + rng.normal(0, card_size / 8, 2), card_size, any_angle(rng))
        sprite, stalk = eggplant(rng, self.supplies)
        matrix = placed(sprite, centre, min(card_size * rng.uniform(0.8, 1.6), 170), any_angle(rng))
        self.canvas.put(sprite, matrix, rng.uniform(0.5, 3), Role.EGGPLANT)
        self.canvas.mark(stalk, matrix, Role.STALK)
        return centre

    def reach(self, at: Points, hand: float, card_size: float) -> None:
        rng, (back, *faces) = self.rng, self._decks[0]
        count = pick(rng, (0, 0, 0, 0, 1, 1, 2, 3) if hand > 45 else (0, 0, 0, 1))
        held = [pick(rng, (back, *faces)) for _ in range(count)]
        outward = complex(*(at - self.side / 2)) + 1e-3
        inward = outward / abs(outward) * exp(1j * rng.normal(0, 0.6 if abs(outward) > 0.4 * self.side else 1.6))
        self.people.reach(self.canvas, complex(*at), hand, held, card_size * rng.uniform(1, 1.25), inward)

    def slide_in(self, card_size: float, hand: float) -> None:
        """A card at the picture's edge, with only a finger or two on it."""
        rng, outward = self.rng, 1j ** int(self.rng.integers(4))
        edge = (1 + 1j) * self.side / 2 + outward * self.side * complex(0.5, rng.uniform(-0.4, 0.4))
        centre = edge - outward * card_size * rng.uniform(0.1, 0.7)
        on_table = project(np.linalg.inv(self.canvas.view), (centre.real, centre.imag))
        self._card(pick(rng, self._decks[0]), on_table, card_size, any_angle(rng))
        self.people.pinch(self.canvas, centre, hand, outward * exp(1j * rng.normal(0, 0.4)))

    def _card(self, face: Face, centre: Points, size: float, angle: float) -> None:
        matrix = placed(face.sprite, centre, size, angle)
        self.canvas.note_card(self.canvas.put(face.sprite, matrix, 1, Role.CARD), face, self.canvas.view @ matrix)

    def lay_pile(self, centre: Points, size: float) -> None:
        rng = self.rng
        back, *faces = pick(rng, self._decks)
        face_down, mess, angle = rng.random() < 0.18, rng.uniform(0.01, 0.12), any_angle(rng)
        fan, twist = (rng.normal(0, 0.2 * size, 2), rng.normal(0, 0.1)) if rng.random() < 0.25 else (0, 0)
        for depth in reversed(range(pick(rng, (1, 1, 1, 1, 2, 3, 4)))):
            where = centre + (rng.normal(0, mess * size, 2) + fan * depth) * min(depth, 1)  # the top is on the spot
            turn = angle + twist * depth + rng.normal(0, mess * 3)
            self._card(back if face_down else pick(rng, faces), where, size, turn)

    def shoot(self, softness: float) -> Picture:
        rng, picture = self.rng, self.canvas.picture
        if rng.random() < 0.05:  # a caption, a time stamp or a scratch, over everything
            ink, spot = rng.integers(0, 256, 3).tolist(), self.anywhere().astype(int).tolist()
            cv2.putText(picture, str(rng.integers(10**7)), spot, 0, rng.uniform(0.3, 0.8), ink, 1, cv2.LINE_AA)
        return photographed(lit(picture, rng), rng, softness)
