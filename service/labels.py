"""Words and numbers written on a picture, in English or Korean."""

from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont

from cardref.datasets.builtin.drawings import HANGUL_FONT
from cardref.vision.geometry import Picture

Ink = tuple[int, int, int]  # blue, green, red
DARK_INK, YELLOW_INK, WHITE_INK = (38, 22, 29), (74, 207, 255), (255, 255, 255)
OVERSIZE = 3  # times the size that it is shown at
KEPT_LABELS = 64  # a video has the same few on every frame


@lru_cache(KEPT_LABELS)
def _drawn(text: str, px: int, ground: Ink, room: tuple[int, ...]) -> Picture:
    """With an alpha channel. It is drawn larger and shrunk, since Pillow's shapes have jagged edges."""
    px *= OVERSIZE
    font, height = ImageFont.truetype(HANGUL_FONT, px), round(1.6 * px)
    width = max(round(font.getlength(text) + 0.9 * px), height)
    patch = Image.new("RGBA", (width, height), (*DARK_INK, 0))
    pen = ImageDraw.Draw(patch)
    pen.rounded_rectangle((0, 0, width - 1, height - 1), height / 2, ground, DARK_INK, max(px // 14, 1))
    pen.text((width / 2, height / 2), text, DARK_INK, font, anchor="mm", stroke_width=px // 50)
    scale = min(room[0] / width, room[1] / height, 1 / OVERSIZE)
    size = max(int(width * scale), 1), max(int(height * scale), 1)
    return cv2.resize(np.asarray(patch), size, interpolation=cv2.INTER_AREA)


def label(picture: Picture, text: str, middle: ArrayLike, px: int, ground: Ink = YELLOW_INK) -> None:
    """Write dark text on a rounded ground. It is moved to be within the picture, and shrunk if it is wider."""
    room = picture.shape[1::-1]
    drawn = _drawn(" ".join(text.split()), px, ground, room)
    size = np.array(drawn.shape[1::-1])
    left, top = np.clip(np.asarray(middle) - size / 2, 0, room - size).astype(int)
    window, cover = picture[top : top + size[1], left : left + size[0]], drawn[..., 3] / np.float32(255)
    window[:] = cv2.blendLinear(window, drawn[..., :3], 1 - cover, cover)
