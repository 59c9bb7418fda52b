"""Paints people over a table: hands with what they hold, arms, heads and shoulders, and their shadows."""

from cmath import exp, phase
from collections import deque
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from cardref.datasets.cardstock import blank_card
from cardref.datasets.hands import HAND_PX, drawn_arm
from cardref.datasets.scenes.canvas import Canvas, Role
from cardref.datasets.scenes.faces import Face
from cardref.datasets.scenes.hands import OPEN_HAND_PX, HandSprite, sculpted_hand, skin_colour
from cardref.datasets.scenes.supplies import Supplies, pick
from cardref.datasets.sprites import Colour, Sprite, blend, cut_out, paste, placed, warped
from cardref.datasets.surfaces import any_angle, carpet, checks, colour, noise, off_white, shaded
from cardref.vision.geometry import Matrix, Picture, placement

LIMB_PX = (160, 48)
ACROSS = np.linspace(-1, 1, LIMB_PX[1], dtype=np.float32)[:, None]
WHOLE = (slice(None), slice(None))


def _xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag


class _Layer:
    """A person is painted apart from the table, to be blurred and to cast one shadow."""

    def __init__(self, canvas: Canvas, tilt: float = 0, pivot: complex = 0) -> None:
        """An arm that lies along a table seen at a `tilt` is foreshortened with it."""
        self.canvas, self.sprite = canvas, np.zeros((canvas.side, canvas.side, 4), np.uint8)
        self.view: Matrix = placement(_xy(pivot)) @ np.diag([1, np.cos(tilt), 1]) @ placement(_xy(-pivot))

    def paint(self, sprite: Sprite, matrix: Matrix, role: Role, inward: complex = 0) -> int:
        patch, window = warped(sprite, self.view @ matrix, self.sprite.shape)
        blend(self.sprite, patch, window)
        return self.canvas.claim(patch[..., 3], window, role, self.seen(inward) if inward else 0)

    def seen(self, way: complex) -> complex:
        return exp(1j * phase(complex(*self.view[:2, :2] @ _xy(way))))


class People:
    def __init__(self, rng: Generator, supplies: Supplies) -> None:
        self._rng, self._supplies = rng, supplies
        self._sculpted: deque[HandSprite] = deque(maxlen=200)  # sculpting is slow, so each hand serves several scenes

    def reach(
        self, canvas: Canvas, at: complex, size: float, held: Sequence[Face] = (), card_px: float = 0,
        inward: complex | None = None,
    ) -> None:  # fmt: skip
        """An arm whose hand, `size` pixels long if flat, is near `at`. `inward` is the way to its shoulder."""
        rng = self._rng
        inward = inward or exp(2j * np.pi * rng.random())
        hand, layer = self._hand(), _Layer(canvas, canvas.tilt * rng.uniform(0.5, 1), at)
        wrist, bent = at + 0.55 * size * inward, inward * exp(1j * rng.normal(0, 0.3))
        if rng.random() < 0.15:
            self._body(layer, wrist + inward * size * rng.uniform(1.5, 3.5), size, inward)
        sleeve = self._arm(layer, wrist, inward, size, hand)
        over = int(rng.integers(len(held) + 1)) if rng.random() < 0.6 else 0  # cards that hide the fingers
        self._hold(layer, held[over:], wrist - bent * size * rng.uniform(0.5, 1), card_px)
        stretch = np.diag([rng.uniform(0.65, 1.15), rng.triangular(0.55, 1, 1.2) * pick(rng, (-1, 1)), 1])
        matrix = placement(_xy(wrist), size / OPEN_HAND_PX, phase(bent)) @ stretch @ placement(-hand.wrist)
        owner = layer.paint(hand.sprite, matrix, Role.ARM, inward)
        whole = np.count_nonzero(hand.sprite[..., 3] > 128) * abs(np.linalg.det(layer.view @ matrix))
        canvas.note_hand(owner, whole, layer.seen(bent))
        if sleeve:
            layer.paint(*sleeve, Role.ARM, inward)
        self._hold(layer, held[:over], wrist - bent * size * rng.uniform(0.7, 1.15), card_px)
        self._set_over(layer, size, moving=rng.random() < 0.4)

    def pinch(self, canvas: Canvas, at: complex, size: float, inward: complex) -> None:
        """A hand that reaches in just far enough for its fingertips to be `at`."""
        self.reach(canvas, at + 0.4 * size * inward, size, inward=inward)

    def lean_in(self, canvas: Canvas, size: float) -> None:
        """A head and shoulders at the picture's edge, seen from above."""
        rng, layer = self._rng, _Layer(canvas)
        outward = exp(2j * np.pi * rng.random())
        edge = outward / max(abs(outward.real), abs(outward.imag)) * canvas.side / 2
        head = (1 + 1j) * canvas.side / 2 + edge + outward * size * rng.normal(0.3, 0.5)
        self._body(layer, head, size, outward)
        self._set_over(layer, size, moving=False)

    def sit_behind(self, canvas: Canvas, waist: complex, size: float) -> None:
        """Someone beyond the table's far edge, seen from the front."""
        rng, layer = self._rng, _Layer(canvas)
        shirt = blank_card(110, 150, rng.uniform(25, 55), self._cloth(canvas, 110, 150))
        if rng.random() < 0.6:
            motif = pick(rng, self._supplies.smileys) if rng.random() < 0.6 else self._supplies.symbol(rng, False)
            paste(shirt, motif, placed(motif, (55, rng.uniform(45, 80)), rng.uniform(30, 65)))
        top = waist - 1j * size * rng.uniform(0.2, 1.2)
        layer.paint(shirt, placed(shirt, _xy(top), 3 * size, rng.normal(0, 0.1)), Role.BODY)
        face = blank_card(48, 62, 24, skin_colour(rng))
        for centre, axes in (((15, 27), (4, 2)), ((33, 27), (4, 2)), ((24, 47), (8, 3)), ((24, 4), (22, 12))):
            cv2.ellipse(face, centre, axes, 0, 0, 360, (*colour(rng, value=(10, 80)), 255), -1, cv2.LINE_AA)
        layer.paint(face, placed(face, _xy(top - 1.9j * size), 1.2 * size), Role.BODY)
        blend(canvas.picture, layer.sprite, WHOLE)

    def cast_shadow(self, canvas: Canvas, size: float) -> None:
        """Of an arm that is out of the picture."""
        rng, arm = self._rng, drawn_arm(self._rng, 900)
        matrix = placement(rng.uniform(0, canvas.side, 2), size / HAND_PX, any_angle(rng), (0, len(arm) / 2))
        alpha = cv2.warpPerspective(cv2.extractChannel(arm, 3), matrix, (canvas.side,) * 2)
        self._darken(canvas, alpha, size, rng.uniform(0.2, 0.7))

    def _hand(self) -> HandSprite:
        rng, style = self._rng, self._rng.random()
        if style < 0.12:  # as the simulated games draw them
            arm = drawn_arm(rng, 160)
            small = cv2.resize(arm, None, fx=0.8, fy=0.8, interpolation=cv2.INTER_AREA)
            return HandSprite(small, np.array([120, 68]), 42, arm[85, 120, :3].tolist())
        if self._supplies.hands and style < 0.62:
            hand = pick(rng, self._supplies.hands)
        else:
            if len(self._sculpted) < 4 or rng.random() < 0.15:
                self._sculpted.append(sculpted_hand(rng))
            hand = pick(rng, self._sculpted)
        return hand.recoloured(skin_colour(rng)) if rng.random() < 0.75 else hand

    def _arm(
        self, layer: _Layer, wrist: complex, inward: complex, size: float, hand: HandSprite
    ) -> tuple[Sprite, Matrix] | None:
        """Paint it from the wrist to beyond the picture. Returns a sleeve, if there is one to go over the wrist."""
        rng, canvas, thin = self._rng, layer.canvas, hand.wrist_px * size / OPEN_HAND_PX
        thick, length = thin * rng.uniform(1.1, 1.7), size * rng.uniform(1.4, 2.4)
        elbow, upper = wrist + inward * length, inward * exp(1j * rng.normal(0, 0.3))
        cloth, style = self._cloth(canvas, *LIMB_PX), rng.random()
        roomy = rng.triangular(1, 1.05, 2.4) if style < 0.8 else 1
        far = self._limb(
            cloth if style < 0.8 else hand.skin,
            elbow,
            upper,
            3 * canvas.side,
            (thick * roomy, thick * roomy * rng.uniform(1, 1.6)),
        )
        layer.paint(*far, Role.ARM, upper)
        layer.paint(*self._limb(hand.skin, wrist, inward, length, (thin, thick)), Role.ARM, inward)
        if style > 0.62:
            return None
        cuff = size * (rng.uniform(-0.05, 0.35) if rng.random() < 0.75 else rng.uniform(0.3, 1.2))
        return self._limb(cloth, wrist + inward * cuff, inward, length - cuff, (thin * roomy * 1.1, thick * roomy))

    def _limb(
        self, paint: Picture | Colour, start: complex, way: complex, length: float, widths: tuple[float, float]
    ) -> tuple[Sprite, Matrix]:
        """A shaded tube: of skin if `paint` is a colour, and of creased cloth if it is a picture."""
        rng, is_cloth = self._rng, np.ndim(paint) > 1
        creases = noise(rng, *LIMB_PX, rng.uniform(5, 22), 30) * (0.16 * rng.random() ** 2 if is_cloth else 0.02)
        half = np.linspace(widths[0] / widths[1], 1, LIMB_PX[0], dtype=np.float32) * 0.9 + 0.35 * creases[:1]
        off_axis = ACROSS / half
        roundness = rng.uniform(0.03, 0.5)
        light = 1 + roundness * (np.sqrt((1 - off_axis**2).clip(0)) - 0.8) + rng.normal(0, 0.1) * off_axis + creases
        alpha = ((1 - np.abs(off_axis)) * 20).clip(0, 1) * 255
        scale = np.diag([(length + 0.4 * widths[1]) / LIMB_PX[0], widths[1] / (0.9 * LIMB_PX[1]), 1])
        matrix = placement(_xy(start - 0.15 * widths[0] * way), 1, phase(way)) @ scale @ placement((0, -LIMB_PX[1] / 2))
        return cut_out(shaded(paint, light), alpha), matrix

    def _cloth(self, canvas: Canvas, width: int, height: int) -> Picture:
        rng, style = self._rng, self._rng.random()
        if style < 0.22:
            return pick(rng, (checks, carpet, self._supplies.texture))(rng, width, height)
        table = np.median(canvas.picture[::16, ::16], axis=(0, 1)) * rng.uniform(0.85, 1.1)
        paints = (
            colour(rng),
            colour(rng),
            colour(rng, value=(5, 50)),
            off_white(rng),
            off_white(rng),
            table.clip(0, 255),
        )
        return np.full((height, width, 3), pick(rng, paints), np.uint8)

    def _body(self, layer: _Layer, at: complex, size: float, outward: complex) -> None:
        rng = self._rng
        folds = 1 + rng.uniform(0, 0.15) * noise(rng, 96, 96, 12, 30)
        shoulders = cv2.resize(blank_card(96, 96, 44, shaded(self._cloth(layer.canvas, 96, 96), folds)), (70, 96))
        matrix = placed(shoulders, _xy(at + 0.7 * size * outward), size * rng.uniform(2.2, 3.4), phase(outward))
        layer.paint(shoulders, matrix, Role.BODY)
        tint = np.array([rng.uniform(0.3, 0.8), rng.uniform(0.6, 0.9), 1]) * 220 * rng.uniform(0.25, 1) ** 2
        hair = shaded(tint, 1 + rng.uniform(0.03, 0.25) * noise(rng, 72, 60, 20, 2))
        head = blank_card(72, 60, 30, hair)
        layer.paint(head, placed(head, _xy(at), size * rng.uniform(1, 1.6), phase(outward)), Role.BODY)

    def _hold(self, layer: _Layer, cards: Sequence[Face], at: complex, card_px: float) -> None:
        rng = self._rng
        angle, fan, lean = any_angle(rng), pick(rng, (0.03, 0.3)), np.diag([1, rng.triangular(0.2, 1, 1), 1])
        for number, face in enumerate(cards):
            turned = placed(face.sprite, (0, 0), card_px, angle + fan * number)
            matrix = placement(_xy(at + 0.5 * fan * number * card_px), 1, angle) @ lean @ turned
            layer.canvas.note_card(layer.paint(face.sprite, matrix, Role.CARD), face, layer.view @ matrix)

    def _set_over(self, layer: _Layer, size: float, moving: bool) -> None:
        rng, canvas = self._rng, layer.canvas
        person: Sprite = layer.sprite
        if moving:
            streak = np.zeros((int(size * rng.triangular(0.02, 0.04, 0.22)) * 2 + 3,) * 2, np.float32)
            cv2.ellipse(streak, (len(streak) // 2,) * 2, (len(streak) // 2, 0), rng.uniform(0, 180), 0, 360, 1)
            person = cv2.filter2D(person, -1, streak / streak.sum())
        fall = placement(canvas.sun * size * rng.uniform(0.02, 0.5))
        alpha = cv2.warpAffine(
            cv2.extractChannel(person, 3), fall[:2], person.shape[:2], borderMode=cv2.BORDER_REPLICATE
        )
        self._darken(canvas, alpha, size, canvas.darkness * 1.2)
        blend(canvas.picture, person, WHOLE)

    def _darken(self, canvas: Canvas, alpha: Picture, size: float, darkness: float) -> None:
        soft = cv2.blur(alpha, (int(size * 0.5 * self._rng.random() ** 2) + 2,) * 2)
        light = cv2.convertScaleAbs(soft, alpha=-darkness, beta=255)
        canvas.picture[:] = cv2.multiply(canvas.picture, cv2.merge([light] * 3), scale=1 / 255)
