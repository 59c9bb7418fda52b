"""Lays cards, clutter and hands on a table, photographs it, and says where everything is."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from cardref.datasets.cardstock import blank_card
from cardref.datasets.optics import lit, photographed
from cardref.datasets.scenes.clutter import clutter
from cardref.datasets.scenes.faces import Face, Printer
from cardref.datasets.scenes.supplies import Supplies, pick
from cardref.datasets.sprites import Sprite, lay, paste, placed
from cardref.datasets.surfaces import colour, off_white
from cardref.vision.finding.detector import RAYS, Detection, Kind
from cardref.vision.geometry import Matrix, Picture, Points, area, compass, placement, project, ray_ends, tilted

SCENE_PX = 192
MIN_VISIBLE = 0.5  # share of a card that must show for it to be labelled
MIN_SYMBOL_PX = 8  # smaller symbols are specks, and go unlabelled
MIN_SYMBOL_CARD_PX = 64  # symbols are looked for only on close-ups, so those of smaller cards go unlabelled too
CLOSE_UP_SHARE = 0.4
LAPTOP_SHARE = 0.22  # of scenes, seen 40 to 70 degrees from overhead
PRINTED_SHARE = 0.12
CAMOUFLAGE_SHARE = 0.22  # of scenes, in which the table is the colour of the cards


@dataclass(frozen=True, eq=False)
class Scene:
    picture: Picture
    labels: list[Detection]


def scenes(seed: int, supplies: Supplies) -> Iterator[Scene]:
    """Scenes without end; the same seed and supplies give the same ones."""
    rng = np.random.default_rng(seed)
    decks: deque[list[Face]] = deque(maxlen=60)  # printing is slow, so each deck serves several scenes
    while True:
        printer = Printer(rng, supplies)
        decks.append([printer.back(), *(printer.face() for _ in range(3))])
        for _ in range(5):
            table = _Table(rng, supplies, [pick(rng, decks) for _ in range(pick(rng, (1, 1, 2, 3)))])
            yield table.close_up() if rng.random() < CLOSE_UP_SHARE else table.overview()


class _Table:
    def __init__(self, rng: Generator, supplies: Supplies, decks: list[list[Face]]) -> None:
        self._rng, self._supplies, self._decks = rng, supplies, decks
        self._picture = supplies.texture(rng, SCENE_PX, SCENE_PX)
        self._owner = np.zeros((SCENE_PX, SCENE_PX), np.int16)  # which card shows at each pixel, from 1
        self._cards: list[tuple[Face, Matrix]] = []
        self._view = np.eye(3)
        self._sun, self._darkness = rng.normal(0, 0.7, 2), rng.uniform(0.06, 0.6)
        if rng.random() < PRINTED_SHARE:
            self._print_on_table()
        elif rng.random() < CAMOUFLAGE_SHARE:
            self._decks, self._darkness = decks[:1], rng.uniform(0.02, 0.3)
            paper = np.minimum(decks[0][0].paper * (rng.normal(0.985, 0.02) + rng.normal(0, 0.012, 3)), 255)
            sheet = blank_card(SCENE_PX, SCENE_PX, 1, paper)
            self._thing(sheet, SCENE_PX / 2 + rng.normal(0, 20, 2), SCENE_PX * rng.uniform(1, 1.8))

    def _tilt(self, usual: float) -> float:
        rng = self._rng
        return rng.uniform(0.7, 1.2) if rng.random() < LAPTOP_SHARE else min(abs(rng.normal(0, usual)), 1.15)

    def _print_on_table(self) -> None:
        """A tray, a cloth or a T-shirt with pictures on it and no card's edge round them."""
        rng, supplies = self._rng, self._supplies
        if rng.random() < 0.6:
            sheet = blank_card(SCENE_PX, SCENE_PX, 1, off_white(rng) if rng.random() < 0.6 else colour(rng))
            self._thing(sheet, SCENE_PX / 2 + rng.normal(0, 40, 2), SCENE_PX * rng.uniform(1.2, 2))
        size = rng.uniform(25, 110)
        for spot in rng.uniform(0, SCENE_PX, (rng.integers(1, 2 + int(300 / size)), 2)):
            sprite = pick(rng, supplies.smileys) if rng.random() < 0.25 else supplies.symbol(rng, False)
            paste(self._picture, sprite, placed(sprite, spot, size * rng.uniform(0.6, 1.2), rng.uniform(0, 7)))

    def close_up(self) -> Scene:
        """One card nearly filling the picture, as the second look at a candidate sees it."""
        rng = self._rng
        self._view = tilted(SCENE_PX, SCENE_PX, self._tilt(0.35), rng.uniform(0, 7), rng.uniform(1.3, 3.5))
        size, middle = rng.uniform(125, 180), SCENE_PX / 2 + rng.normal(0, 6, 2)
        self._sun *= 2
        for _ in range(rng.integers(4)):
            self._pile(middle + pick(rng, list(compass(24))) * size * rng.uniform(0.88, 1.2), size)
        subject = rng.random()
        if subject < 0.12:
            self._thing(clutter(rng, self._supplies), middle, size)
        elif subject < 0.16:  # one symbol of a card, mistaken for a card
            self._pile(middle, size * rng.uniform(2.5, 4))
        elif subject > 0.22:
            self._pile(middle, size)
        if rng.random() < 0.22:
            self._arm(middle, size)
        return self._shoot(softness=2.6)

    def overview(self) -> Scene:
        rng = self._rng
        tilt = self._tilt(0.45)
        self._view = tilted(SCENE_PX, SCENE_PX, tilt, rng.normal(0, 0.6), rng.uniform(1.6, 4))
        size = float(np.exp(rng.uniform(np.log(26), np.log(125))))
        for _ in range(pick(rng, (0, 0, 1, 1, 2))):  # mats, sheets of paper and the table's edge
            paint = off_white(rng) if rng.random() < 0.55 else self._supplies.texture(rng, 140, 192)
            self._thing(blank_card(140, 192, 1, paint), rng.uniform(0, SCENE_PX, 2), size * rng.uniform(1, 2) + 120)
        for _ in range(pick(rng, (0, 1, 2, 3, 6))):
            self._thing(clutter(rng, self._supplies), rng.uniform(0, SCENE_PX, 2), size * rng.uniform(0.5, 1.7))
        spots: list[Points] = []
        spacing = size * pick(rng, (0.55, 0.9, 1, 1, 1.15))
        tries = rng.uniform(8, SCENE_PX - 8, (pick(rng, (0, 2, 4, 8, 8, 14, 20)), 2))
        if rng.random() < 0.2:  # in rows, all but touching
            rows = np.mgrid[-1:2, -1:2].reshape(2, -1).T + rng.normal(0, 0.03, (9, 2))
            tries, spacing = (
                project(placement(rng.uniform(50, 140, 2), size * rng.uniform(1, 1.2), rng.uniform(0, 7)), rows),
                0,
            )
        for spot in tries:
            if len(spots) < 8 and all(np.hypot(*(spot - other)) > spacing for other in spots):
                spots.append(spot)
                self._pile(spot, size * rng.uniform(0.92, 1.08))
        if spots and rng.random() < 0.1:
            self._thing(clutter(rng, self._supplies), pick(rng, spots) + rng.normal(0, size / 2, 2), size * 0.8)
        for _ in range(pick(rng, (0, 0, 0, 1, 2))):
            self._arm(pick(rng, spots) if spots else rng.uniform(0, SCENE_PX, 2), size)
        return self._shoot(softness=1.4)

    def _put(self, sprite: Sprite, matrix: Matrix, height: float, owner: int = 0) -> None:
        alpha, window = lay(self._picture, sprite, self._view @ matrix, self._sun * height, self._darkness)
        self._owner[window][alpha > 128] = owner

    def _thing(self, sprite: Sprite, centre: Points, size: float) -> None:
        self._put(sprite, placed(sprite, centre, size, self._rng.uniform(0, 7)), self._rng.uniform(1, 3))

    def _arm(self, target: Points, card_size: float) -> None:
        arm, rng = self._supplies.arm(self._rng), self._rng
        scale = card_size * rng.uniform(1, 1.7) / len(arm)
        self._put(
            arm, placement(target + rng.normal(0, card_size / 3, 2), scale, rng.uniform(0, 7), (0, len(arm) / 2)), 4
        )

    def _pile(self, centre: Points, size: float) -> None:
        rng = self._rng
        back, *faces = pick(rng, self._decks)
        face_down, mess, angle = rng.random() < 0.18, rng.uniform(0.01, 0.12), rng.uniform(0, 7)
        fan = rng.normal(0, 0.2 * size, 2) * (rng.random() < 0.25)
        for depth in reversed(range(pick(rng, (1, 1, 1, 1, 2, 3, 4)))):
            face = back if face_down else pick(rng, faces)
            where = centre + (rng.normal(0, mess * size, 2) + fan * depth) * (depth > 0)
            matrix = placed(face.sprite, where, size, angle + rng.normal(0, mess * 3))
            self._cards.append((face, self._view @ matrix))
            self._put(face.sprite, matrix, 1, len(self._cards))

    def _shoot(self, softness: float) -> Scene:
        labels = []
        for owner, (face, matrix) in enumerate(self._cards, 1):
            outline = project(matrix, face.outline)
            shown = np.count_nonzero(self._owner == owner)
            if shown >= MIN_VISIBLE * area(outline):
                labels.append(self._label(face.kind, outline, owner))
            if shown and np.ptp(outline, axis=0).max() >= MIN_SYMBOL_CARD_PX:
                symbols = [self._label(Kind.SYMBOL, project(matrix, symbol), owner) for symbol in face.symbols]
                labels += [
                    s for s in symbols if s.visible.mean() > 0.6 and np.ptp(s.outline, axis=0).max() >= MIN_SYMBOL_PX
                ]
        return Scene(photographed(lit(self._picture, self._rng), self._rng, softness), labels)

    def _label(self, kind: Kind, convex: Points, owner: int) -> Detection:
        middle = (convex.min(axis=0) + convex.max(axis=0)) / 2
        if kind is Kind.SYMBOL:  # a thin symbol's box may have its middle outside the symbol
            middle = (middle + convex.mean(axis=0)) / 2
        ends = ray_ends(convex, middle, compass(RAYS))
        x, y = np.rint(middle + (ends - middle) * 0.88).astype(int).clip(0, SCENE_PX - 1).T
        in_view = ((ends >= -0.5) & (ends <= SCENE_PX - 0.5)).all(axis=1)
        return Detection(kind, 1, ends, in_view & (self._owner[y, x] == owner))
