"""The drawings, hands and photos that scenes are made from."""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont
from tqdm import tqdm

from cardref.datasets.artwork import icon_set, rendered, typeface
from cardref.datasets.scenes.hands import HandSprite, photographed_hand
from cardref.datasets.sprites import Colour, Sprite, cut_out, lettering, paste, placed, straight, trimmed
from cardref.datasets.surfaces import busy, colour, surface
from cardref.vision.capture.sources import read_photo
from cardref.vision.finding.detector import resized
from cardref.vision.geometry import Mask, Picture

EMOJI_SETS = ("noto", "openmoji", "fluent-emoji-flat", "emojione-v1")
UNSEEN_SETS = ("twemoji", "fxemoji")  # kept out of training, for the benchmarks
STENCIL_SET = "game-icons"
TYPEFACES = {
    "rubik": 800, "oswald": 600, "playfair-display": 700, "bangers": 400, "caveat": 700, "roboto-slab": 700,
    "lobster": 400, "fredoka": 600, "libre-baskerville": 400, "permanent-marker": 400,
}  # fmt: skip
SUITS = ("spade-suit", "heart-suit", "diamond-suit", "club-suit")
DRAWINGS_PER_SET = 1100
REPETITIVE = re.compile(r"skin|^flag|light|medium|dark|button|square|keycap|family|regional|clock|thirty|eggplant")
MISLEADING = re.compile(r"hand|finger|fist|thumb|palm|gesture|card|joker|mahjong")  # as clutter

T = TypeVar("T")


def pick(rng: Generator, items: Sequence[T]) -> T:
    return items[int(rng.integers(len(items)))]


@dataclass(frozen=True)
class Supplies:
    emoji: Sequence[Sprite]
    smileys: Sequence[Sprite]
    objects: Sequence[Sprite]  # emoji that may lie on a table
    stencils: Sequence[Sprite]
    suits: Sequence[Sprite]
    eggplants: Sequence[Sprite]
    alphabets: Sequence[dict[str, Mask]] = ()
    hands: Sequence[HandSprite] = ()
    photos: Sequence[Picture] = ()

    @classmethod
    def gather(
        cls, cache: Path, hands: Path | None = None, photos: Path | None = None, sets: Sequence[str] = EMOJI_SETS
    ) -> "Supplies":
        def drawings(name: str) -> list[tuple[str, Sprite]]:
            icons = [icon for icon in icon_set(name, cache).items() if not REPETITIVE.search(icon[0])]
            chosen = np.random.default_rng(0).permutation(len(icons))[:DRAWINGS_PER_SET]
            drawn = [(icons[index][0], rendered(icons[index][1], 112)) for index in tqdm(chosen, name)]
            return [
                (title, sprite) for title, sprite in drawn if min(sprite.shape[:2]) > 20 and sprite[..., 3].max() > 200
            ]

        def pictures(folder: Path | None) -> list[Path]:
            return sorted(path for path in folder.rglob("*") if path.suffix in (".jpg", ".png")) if folder else []

        def named(*titles: str) -> list[Sprite]:
            icons = (icon_set(name, cache) for name in sets)
            return [rendered(one[title], 112) for one in icons for title in titles if title in one]

        emoji = [drawing for name in sets for drawing in drawings(name)]
        return cls(
            emoji=[sprite for _, sprite in emoji],
            smileys=[sprite for title, sprite in emoji if "face" in title],
            objects=[sprite for title, sprite in emoji if not MISLEADING.search(title)],
            stencils=[sprite for _, sprite in drawings(STENCIL_SET)],
            suits=named(*SUITS),
            eggplants=named("eggplant"),
            alphabets=[_alphabet(typeface(name, weight, cache)) for name, weight in TYPEFACES.items()],
            hands=[photographed_hand(path) for path in pictures(hands)],
            photos=[resized(photo, 640 / max(photo.shape)) for photo in map(read_photo, pictures(photos))],
        )

    def symbol(self, rng: Generator, outlined: bool) -> Sprite:
        """A drawing, often recoloured, so that no palette or style comes to mean "symbol"."""
        style = rng.random()
        if style < 0.3:
            alpha = pick(rng, self.stencils)[..., 3]
            sprite = cut_out(colour(rng, (70, 255), (120, 255)) if rng.random() < 0.8 else (25, 25, 25), alpha)
        else:
            sprite = pick(rng, self.emoji)
            if style < 0.5:
                sprite = sprite[..., [*rng.permutation(3), 3]].copy()
            elif style < 0.7:
                grey = cv2.cvtColor(straight(sprite), cv2.COLOR_BGRA2GRAY)
                ramp = np.array([(0, 0, 0), colour(rng, (60, 255), (130, 255)), (255, 255, 255)])
                knee = (0, rng.uniform(90, 200), 255)
                shades = np.stack([np.interp(np.arange(256), knee, channel) for channel in ramp.T], axis=1)
                sprite = cut_out(shades.astype(np.uint8)[grey.astype(np.intp)], sprite[..., 3])
        if rng.random() < 0.12:  # two blots joined, as in a hammer, a key or a tree
            other = cut_out(np.multiply(cv2.mean(sprite)[:3], 1.3).clip(0, 255), pick(rng, self.emoji)[..., 3])
            sprite = _joined(sprite, sprite[:, ::-1].copy() if rng.random() < 0.4 else other, rng)
        elif rng.random() < 0.25:  # emoji fill their squares, but many symbols are long and thin
            sprite = cv2.resize(np.rot90(sprite, int(rng.integers(2))), None, fx=1, fy=rng.uniform(0.3, 0.7))
        if rng.random() < 0.1:  # in two parts, as an exclamation mark or a pair of glasses is
            sprite = np.rot90(sprite, int(rng.integers(4))).copy()
            cut = int(len(sprite) * rng.uniform(0.3, 0.5))
            sprite[cut : cut + len(sprite) // rng.integers(9, 20)] = 0
        if not outlined:
            return sprite
        sprite = np.pad(sprite, ((3, 3), (3, 3), (0, 0)))
        pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (pick(rng, (3, 5, 7)),) * 2)
        inked = cut_out(np.multiply(cv2.mean(sprite)[:3], rng.uniform(0, 0.7)), cv2.dilate(sprite[..., 3], pen))
        paste(inked, sprite, np.eye(3))
        return inked

    def words(self, rng: Generator, ink: Colour, letters: int, face: int | None = None) -> Sprite:
        """Capitals and digits if short, and running text if long. `face` picks the typeface."""
        choices = string.ascii_uppercase + string.digits if letters < 10 else string.ascii_lowercase + "    "
        text = [pick(rng, choices.strip()), *(pick(rng, choices) for _ in range(letters - 1))]
        face = int(rng.integers(100)) if face is None else face
        if not self.alphabets or face % 6 == 0:
            return lettering("".join(text), ink, face % 8, 1 + face % 4)
        alphabet = self.alphabets[face % len(self.alphabets)]
        return trimmed(cut_out(ink, np.hstack([alphabet[letter] for letter in text])))

    def texture(self, rng: Generator, width: int, height: int) -> Picture:
        if not self.photos or rng.random() < 0.7:
            return surface(rng, width, height)
        return self.photo(rng, width, height)

    def photo(self, rng: Generator, width: int, height: int) -> Picture:
        if not self.photos:
            return busy(rng, width, height)
        photo = pick(rng, self.photos)
        side = int(min(photo.shape[:2]) * rng.uniform(0.3, 1))
        top, left = rng.integers(np.array(photo.shape[:2]) - side + 1)
        part = np.rot90(photo[top : top + side, left : left + side], int(rng.integers(4)))
        tinted: Picture = part[..., rng.permutation(3)] if rng.random() < 0.5 else part
        return cv2.resize(tinted.copy(), (width, height))


def _joined(left: Sprite, right: Sprite, rng: Generator) -> Sprite:
    both = np.zeros((128, 224, 4), np.uint8)
    size = rng.uniform(50, 110)
    paste(both, right, placed(right, (105 + 0.42 * size, 64), size))
    paste(both, left, placed(left, (58, 64), 110))
    return trimmed(both)


def _alphabet(file: bytes) -> dict[str, Mask]:
    font, height = ImageFont.truetype(BytesIO(file), 56), 96

    def glyph(letter: str) -> Mask:
        picture = Image.new("L", (int(font.getlength(letter)) + 3, height))
        ImageDraw.Draw(picture).text((1, 68), letter, 255, font, anchor="ls")
        return np.asarray(picture)

    return {letter: glyph(letter) for letter in string.ascii_letters + string.digits + " "}
