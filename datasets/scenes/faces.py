"""Made-up decks: symbol cards, smiley cards, playing cards, trading cards and backs."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.cardstock import blank_card, card_shape, scatter
from cardref.datasets.scenes.eggplants import purple
from cardref.datasets.scenes.supplies import Supplies, pick
from cardref.datasets.sprites import Colour, Sprite, cut_out, paste, placed, silhouette
from cardref.datasets.surfaces import any_angle, busy, checks, colour, off_white, plain
from cardref.vision.finding.detector import Kind
from cardref.vision.geometry import Picture, Points, project

CARD_PX = 224
RED, BLACK = (40, 30, 205), (28, 25, 25)


@dataclass(frozen=True, eq=False)
class Face:
    kind: Kind
    sprite: Sprite
    outline: Points
    symbols: list[Points]
    paper: Colour


class Printer:
    """Prints the cards of one made-up deck, which share a shape, a paper and a border."""

    def __init__(self, rng: Generator, supplies: Supplies) -> None:
        self._rng, self._supplies = rng, supplies
        is_round = rng.random() < 0.36
        self._kind = Kind.ROUND_CARD if is_round else Kind.OBLONG_CARD
        self._width = CARD_PX if is_round or rng.random() < 0.04 else int(CARD_PX * rng.uniform(0.6, 0.78))
        self._radius = CARD_PX / 2 if is_round else rng.uniform(1, 16)
        designs = [
            *[self._scattered, self._smiley, self._smiley, self._pips, self._pips, self._court, self._illustrated] * 2,
            self._pips, self._pictured, self._shapes, self._shapes, self._numeral, self._numeral,
        ]  # fmt: skip
        self._design: Callable[[Sprite], list[Points]] = self._scattered if is_round else pick(rng, designs)
        classic = self._design in (self._pips, self._court, self._shapes)
        self._paper = off_white(rng) if classic or rng.random() < 0.8 else colour(rng, (20, 150), (170, 255))
        self._border = colour(rng, (60, 255))
        self._border_px = rng.uniform(2, 13) if rng.random() < (0.12 if classic else 0.33) else 0
        if self._design == self._illustrated:
            self._border = pick(rng, (BLACK, BLACK, BLACK, off_white(rng), self._border))
            self._border_px = rng.uniform(4, 11)
        self._typeface, self._index = int(rng.integers(100)), pick(rng, (0.12, 0.13, 0.13, 0.15, 0.2, 0.28, 0.34, 0.4))
        self._outlined = rng.random() < 0.5
        self._count = int(rng.choice([3, 4, 6, 6, 8, 8, 8, 8, 8, 10, 12]))
        self._smiley_share = pick(rng, (0, 0, 0.5, 0.9))

    def face(self) -> Face:
        card = blank_card(self._width, CARD_PX, self._radius, self._paper, self._border, self._border_px)
        return Face(self._kind, card, silhouette(card), self._design(card), self._paper)

    def back(self) -> Face:
        rng, width = self._rng, self._width
        ink = purple(rng) if rng.random() < 0.25 else colour(rng, (130, 255), (50, 210))  # as an eggplant is
        ground: Picture = np.full((CARD_PX, width, 3), ink, np.uint8)
        if rng.random() < 0.55:
            tile, zoom = pick(rng, (checks, busy))(rng, 48, 48), rng.uniform(0.2, 0.9)
            tile = cv2.resize(tile, None, fx=zoom, fy=zoom)
            pattern = cv2.copyMakeBorder(tile, 0, CARD_PX - len(tile), 0, width - len(tile), cv2.BORDER_REFLECT)
            ground = cv2.addWeighted(ground, 0.65, pattern, 0.35, 0)
        rim = off_white(rng) if rng.random() < 0.75 else self._border
        rim_px, has_rim = rng.uniform(3, 13), rng.random() < 0.75
        card = blank_card(width, CARD_PX, self._radius, ground, rim, rim_px if has_rim else 0)
        if rng.random() < 0.7:
            logo = self._supplies.symbol(rng, False) if rng.random() < 0.6 else self._words(colour(rng), 6)
            self._stamp(card, logo, 0.5, 0.5, rng.uniform(0.3, 0.7))
        return Face(Kind.BACK, card, silhouette(card), [], self._paper)

    def _stamp(self, card: Sprite, sprite: Sprite, x: float, y: float, size: float, angle: float = 0) -> Points:
        """Print at a place and size given as shares of the card."""
        matrix = placed(sprite, (x * self._width, y * CARD_PX), size * self._width, angle)
        paste(card, sprite, matrix)
        return project(matrix, silhouette(sprite))

    def _words(self, ink: Colour, letters: int) -> Sprite:
        return self._supplies.words(self._rng, ink, letters, self._typeface)

    def _scattered(self, card: Sprite) -> list[Points]:
        rng, supplies = self._rng, self._supplies
        symbols = [
            pick(rng, supplies.smileys) if rng.random() < self._smiley_share else supplies.symbol(rng, self._outlined)
            for _ in range(self._count)
        ]
        usual = np.sqrt(self._width * CARD_PX / self._count) * rng.uniform(0.46, 0.76)
        sizes = np.sort(usual * np.exp(rng.normal(0, rng.uniform(0.12, 0.42), self._count)))[::-1]
        slenderness = np.array([max(symbol.shape[:2]) / min(symbol.shape[:2]) for symbol in symbols])
        sizes = (sizes * np.sqrt(slenderness)).clip(max=0.55 * self._width)
        room = card_shape(self._width, CARD_PX, self._radius, self._border_px + rng.uniform(2, 10))
        return scatter(card, room, symbols, sizes.tolist(), rng, gap=pick(rng, (0, 0, 1, 1, 2)))

    def _smiley(self, card: Sprite) -> list[Points]:
        rng, supplies = self._rng, self._supplies
        main = pick(rng, supplies.smileys) if rng.random() < 0.6 else supplies.symbol(rng, self._outlined)
        outlines = [self._stamp(card, main, 0.5, rng.uniform(0.4, 0.52), rng.uniform(0.5, 0.84))]
        if rng.random() < 0.35:
            self._stamp(card, self._words(BLACK, int(rng.integers(5, 16))), 0.5, 0.85, rng.uniform(0.4, 0.8))
        else:
            for x in rng.permutation([0.2, 0.5, 0.8])[: pick(rng, (0, 1, 1, 2, 3))]:
                outlines.append(self._stamp(card, supplies.symbol(rng, False), x, 0.87, rng.uniform(0.15, 0.24)))
        return outlines

    def _suit(self, card: Sprite) -> tuple[Sprite, Colour]:
        """Choose a suit, and print its index in two corners."""
        rng, ink = self._rng, pick(self._rng, (RED, BLACK))
        pip = cut_out(ink, pick(rng, self._supplies.suits if rng.random() < 0.7 else self._supplies.emoji)[..., 3])
        rank, size = self._words(ink, 1), self._index
        inset, step = 0.03 + size / 2, 0.75 * size
        for x, y, down, angle in ((inset, inset, step, 0), (1 - inset, 1 - inset, -step, np.pi)):
            self._stamp(card, rank, x, y, size, angle)
            self._stamp(card, pip, x, y + down, 0.75 * size, angle)
        return pip, ink

    def _pips(self, card: Sprite) -> list[Points]:
        rng = self._rng
        pip, ink = self._suit(card)
        rows, size = int(rng.integers(5)), rng.uniform(0.17, 0.23)
        if self._index > 0.25:  # a jumbo index leaves room only for a small panel, or for more indices
            if rng.random() < 0.5:
                return [self._stamp(card, pip, x, y, 0.38) for x, y in ((0.73, 0.2), (0.27, 0.8))]
            panel = blank_card(90, 140, 1, self._paper, colour(rng, value=(20, 200)), 2)
            self._stamp(card, panel, 0.5, 0.5, 0.8)
            return [self._stamp(card, pip, x, y, 0.14) for x in (0.38, 0.62) for y in np.linspace(0.3, 0.7, rows)]
        if rows == 0:
            return [self._stamp(card, pick(rng, (pip, self._words(ink, 1))), 0.5, 0.5, rng.uniform(0.18, 0.7))]
        spots = [(x, y) for x in (0.3, 0.7) for y in np.linspace(0.2, 0.8, rows) if rows > 1]
        spots += [(0.5, y) for y in pick(rng, ((0.5,), (0.32, 0.68)) if rows == 1 else ((), (0.5,), (0.32, 0.68)))]
        return [self._stamp(card, pip, x, y, size, np.pi if y > 0.5 else 0) for x, y in spots]

    def _court(self, card: Sprite) -> list[Points]:
        rng, width = self._rng, self._width
        self._suit(card)
        half = np.full((CARD_PX * 2 // 5, int(width * rng.uniform(0.58, 0.7)), 3), self._paper, np.uint8)
        for size in np.linspace(100, 25, 16):
            ink = pick(rng, (RED, RED, BLACK, (40, 200, 240), (160, 70, 30), self._paper))
            piece = cut_out(ink, pick(rng, self._supplies.stencils)[..., 3])
            where = (half.shape[1] * rng.normal(0.5, 0.2), len(half) * rng.uniform(0.2, 1))
            paste(half, piece, placed(piece, where, size, any_angle(rng)))
        figure = np.concatenate([half, half[::-1, ::-1]])
        panel = blank_card(
            figure.shape[1], len(figure), 1, figure, pick(rng, (BLACK, (160, 70, 30))), int(rng.integers(3))
        )
        self._stamp(card, panel, 0.5, 0.5, len(figure) / width)
        return []

    def _pictured(self, card: Sprite) -> list[Points]:
        rng, width = self._rng, self._width
        inner = int(width * 0.8), int(CARD_PX * rng.uniform(0.35, 0.5))
        panel = blank_card(*inner, 4, self._supplies.texture(rng, *inner), BLACK, int(rng.integers(3)))
        self._stamp(card, panel, 0.5, 0.36, max(inner) / width)
        for y in np.arange(0.68, 0.92, rng.uniform(0.06, 0.12)):
            self._stamp(card, self._words(BLACK, int(rng.integers(12, 24))), 0.5, y, 0.75)
        return [self._stamp(card, self._supplies.symbol(rng, self._outlined), 0.5, 0.36, 0.42)]

    def _shapes(self, card: Sprite) -> list[Points]:
        """One to three plain shapes, solid, hatched or only outlined, on a card that is otherwise blank."""
        rng, shape = self._rng, np.zeros((48, 100), np.uint8)
        match rng.integers(3):
            case 0:
                shape[3:-3, 3:-3] = card_shape(94, 42, rng.uniform(5, 21))
            case 1:
                cv2.fillConvexPoly(shape, np.array([(3, 24), (50, 3), (97, 24), (50, 45)]), 255, cv2.LINE_AA)
            case _:
                shape[3:-3, 3:-3] = cv2.resize(pick(rng, self._supplies.emoji)[..., 3], (94, 42))
        inside = cv2.erode(shape, np.ones((pick(rng, (3, 5, 7)),) * 2, np.uint8))
        ink = cut_out(colour(rng, (90, 255), (90, 240)), shape - inside * pick(rng, (0, 0.7, 1, 1)))
        count, size = int(rng.integers(1, 4)), rng.uniform(0.5, 0.78)
        return [self._stamp(card, ink, 0.5, 0.5 + 0.28 * (row - (count - 1) / 2), size) for row in range(count)]

    def _numeral(self, card: Sprite) -> list[Points]:
        """One large figure, on the paper or on a slanting oval in a coloured field."""
        rng, ink = self._rng, pick(self._rng, (RED, BLACK, colour(self._rng, (150, 255), (90, 255))))
        if rng.random() < 0.55:
            self._stamp(card, blank_card(self._width - 18, CARD_PX - 18, 10, ink), 0.5, 0.5, 206 / self._width)
            oval = cv2.resize(blank_card(96, 96, 48, pick(rng, (self._paper, ink)), self._paper, 3), (60, 100))
            self._stamp(card, oval, 0.5, 0.5, 1.1, 0.5)
        figure = self._words(ink, pick(rng, (1, 1, 2)))
        for x, y in ((0.17, 0.13), (0.83, 0.87)):
            self._stamp(card, cut_out(pick(rng, (ink, self._paper)), figure[..., 3]), x, y, 0.16)
        return [self._stamp(card, figure, 0.5, 0.5, rng.uniform(0.35, 0.65))]

    def _illustrated(self, card: Sprite) -> list[Points]:
        """A trading card: a painting in a frame, a title and a box of small print."""
        rng, supplies = self._rng, self._supplies
        width, height = int(self._width - 2 * self._border_px), int(CARD_PX - 2 * self._border_px)
        frame = cv2.addWeighted(supplies.photo(rng, width, height), 0.4, plain(rng, width, height), 0.5, 0)
        gloom = pick(rng, (1, 1, rng.uniform(0.25, 0.7)))
        frame = cv2.convertScaleAbs(frame, alpha=gloom)
        self._stamp(card, blank_card(width, height, 3, frame), 0.5, 0.5, height / self._width)
        size = int(width * rng.uniform(0.85, 1)), int(height * rng.uniform(0.42, 0.6))
        painting = blank_card(*size, 2, supplies.photo(rng, *size), BLACK, int(rng.integers(3)))
        subject = supplies.symbol(rng, False)
        paste(painting, subject, placed(subject, np.divide(size, 2), rng.uniform(30, 90), rng.normal(0, 0.4)))
        self._stamp(
            card, cv2.transform(painting, np.diag([gloom, gloom, gloom, 1])), 0.5, 0.35, max(size) / self._width
        )
        paper, ink = (colour(rng, (0, 90), (140, 250)), BLACK) if rng.random() < 0.8 else (BLACK, off_white(rng))
        for y, tall in ((0.085, 13), (0.77, int(rng.uniform(45, 68)))):
            self._stamp(card, blank_card(size[0], tall, 3, paper, BLACK, 1), 0.5, y, size[0] / self._width)
        for y in (0.085, *np.arange(0.69, rng.uniform(0.75, 0.9), 0.045)):
            self._stamp(card, self._words(ink, int(rng.integers(20, 32))), 0.5, y, rng.uniform(0.55, 0.75))
        return []
