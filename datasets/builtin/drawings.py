"""The artwork that ships, and the pieces that built-in cards share."""

import textwrap
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
from PIL import ImageFont

from cardref.datasets.artwork import rendered
from cardref.datasets.cardstock import blank_card
from cardref.datasets.deck import Drawing
from cardref.datasets.sprites import Colour, Sprite, cut_out, lettering, paste, placed
from cardref.vision.geometry import Picture

ART = Path(__file__).with_name("art")
HANGUL_FONT = Path(__file__).with_name("font") / "CardrefHangul.ttf"
CREDIT = "Artwork: Noto Emoji, copyright Google Inc., Apache License 2.0."
PAPER, INK = (250, 252, 252), (45, 40, 40)
OBLONG_PX = (500, 700)  # a poker card at 200 dots an inch


@cache
def drawing(name: str, size: int = 256) -> Sprite:
    return rendered((ART / f"{name}.svg").read_text("utf-8"), size)


def on_white(draw: Callable[..., Sprite], *arguments: object) -> Drawing:
    def picture() -> Picture:
        sprite = draw(*arguments)
        flattened: Picture = sprite[..., :3] + (255 - sprite[..., 3:])
        return flattened

    return picture


def oblong(paper: Colour = PAPER, border: Colour = INK, border_px: float = 0) -> Sprite:
    return blank_card(*OBLONG_PX, 24, paper, border, border_px)


def stamp(card: Sprite, sprite: Sprite, x: float, y: float, size: float) -> None:
    """Print at a place given as shares of the card, and a size given as a share of its width."""
    paste(card, sprite, placed(sprite, np.multiply((x, y), card.shape[1::-1]), size * card.shape[1]))


def caption(card: Sprite, text: str, y: float, height: float = 0.075) -> None:
    """Centred lines of text from `y` down."""
    letters_a_line, lettered = (18, lettering) if text.isascii() else (11, _hangul)
    for row, line in enumerate(textwrap.wrap(text, letters_a_line)):
        sprite = lettered(line, INK)
        stamp(card, sprite, 0.5, y + row * height, min(sprite.shape[1] * height / 50, 0.86))


def _hangul(text: str, colour: Colour) -> Sprite:
    """About as tall as `lettering`, whose font has only ASCII."""
    mask = ImageFont.truetype(HANGUL_FONT, 56).getmask(text)
    return cut_out(colour, np.array(mask, np.uint8).reshape(mask.size[::-1]))


def card_back(colour: Colour, emblem: str) -> Sprite:
    card = oblong(colour, PAPER, 20)
    stamp(card, drawing(emblem), 0.5, 0.5, 0.5)
    return card
