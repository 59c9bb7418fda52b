"""Boxes that share neither artwork nor layout with the built-in decks, and photos of them laid out."""

from functools import cache
from math import ceil

import cv2
import numpy as np

from cardref.datasets import surfaces
from cardref.datasets.artwork import rendered
from cardref.datasets.builtin import kill_them_all, party
from cardref.datasets.builtin.drawings import caption, oblong, stamp
from cardref.datasets.sprites import lay, placed
from cardref.engine.facts import Reward
from cardref.vision.geometry import tilted


def _path(shape, fill="none", stroke="none", width=6):
    return f'<path d="{shape}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" stroke-linecap="round"/>'


def _disc(x, y, radius, fill):
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _person(x, y, scale, fill):
    shape = _disc(0, -22, 19, fill) + _path("M-32 40Q-32 0 0 0T32 40Z", fill)
    return f'<g transform="translate({x} {y}) scale({scale})">{shape}</g>'


DARK = "#402810"
EYES = (
    _disc(34, 38, 7, DARK) + _disc(66, 38, 7, DARK),
    _disc(34, 38, 7, DARK) + _path("M57 39H77", stroke=DARK),
    _path("M24 28L42 46M42 28L24 46M58 28L76 46M76 28L58 46", stroke=DARK, width=5),
    _path("M14 28H86L78 50H58L50 36L42 50H22Z", "#203070"),
)
MOUTHS = (
    _path("M26 62Q50 98 74 62Z", DARK),
    _path("M30 78Q50 56 70 78", stroke=DARK),
    _disc(50, 72, 12, "#b02020"),
)
SMILEYS = [_disc(50, 50, 48, "#ffc030") + eyes + mouth for eyes in EYES for mouth in MOUTHS]
THINGS = [
    _path("M50 4L62 38H97L68 59L79 94L50 73L21 94L32 59L3 38H38Z", "#e08010"),
    _path("M40 4H60V40H96V60H60V96H40V60H4V40H40Z", "#c02030"),
    _path("M50 2L80 44H60V98H40V44H20Z", "#2060c0"),
    _path("M10 8H90V36H60V96H40V36H10Z", "#605850"),
    _path("M50 14A36 36 0 1 0 50.1 14", stroke="#20a050", width=20),
    _path("M70 4A46 46 0 1 0 70 96A60 60 0 0 1 70 4", "#8030b0"),
    _path("M14 6H86L56 50L86 94H14L44 50Z", "#109898"),
    _path("M50 4L96 92H4Z", "#d03090") + _disc(50, 64, 14, "#fff"),
    _path("M10 10H70L20 50H80L30 90H90", stroke="#202020", width=13),
    _disc(28, 30, 24, "#70a0e0") + _disc(72, 30, 24, "#70a0e0") + _disc(50, 70, 26, "#3050a0"),
    _path("M8 30H92V92H8Z", "#a06020") + _path("M30 30V10H70V30", stroke=DARK, width=9),
    _path("M50 4L92 50L50 96L8 50Z", "#50b020") + _path("M30 50H70", stroke="#fff", width=12),
]
ICONS = {
    Reward.OWN: _person(50, 55, 1.1, "#303848"),
    Reward.ANY: _person(22, 52, 0.7, "#303848") + _person(78, 52, 0.7, "#303848") + _person(50, 62, 0.8, "#586078"),
    Reward.ALL: _path("M70 14Q96 30 70 70T14 84T34 52T70 14", "#d8a010") + _path("M66 20L84 4", stroke="#407020"),
}
SMILEY_CARDS = [card for card in party.CARDS if card.reward]
ACTION_CARDS = [card for card in party.CARDS if card.action]
SPECIALS = [card for card in kill_them_all.CARDS if card.action]
_PARTY_ART = dict(zip(SMILEY_CARDS, SMILEYS, strict=True)) | dict(zip(ACTION_CARDS, THINGS[-4:], strict=True))
_KILL_ART = dict(zip([card.name for card in kill_them_all.CARDS], SMILEYS + THINGS, strict=True))


@cache
def _drawn(shapes):
    return rendered(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shapes}</svg>', 256)


def party_face(card, art=None):
    """A smiley's icon is in two opposite corners."""
    sprite = oblong(border=(150, 60, 110), border_px=14)
    if card.action:
        caption(sprite, card.action, 0.16)
        stamp(sprite, _drawn(_PARTY_ART[card]), 0.5, 0.64, 0.62)
        return sprite
    icon = _drawn(ICONS[card.reward])
    stamp(sprite, _drawn(_PARTY_ART[card]), 0.5, 0.5, 0.76)
    stamp(sprite, icon, 0.19, 0.13, 0.21)
    stamp(sprite, icon[::-1, ::-1].copy(), 0.81, 0.87, 0.21)
    return sprite


def kill_face(card, art=None):
    """An Emoji's weapons are along its top."""
    sprite = oblong(border=(60, 130, 40), border_px=14)
    if card.weapons:
        for number, weapon in enumerate(card.weapons):
            stamp(sprite, _drawn(_KILL_ART[weapon]), 0.22 + 0.28 * number, 0.15, 0.22)
        stamp(sprite, _drawn(_KILL_ART[card.name]), 0.5, 0.54, 0.68)
        caption(sprite, card.name.upper(), 0.88)
    else:
        caption(sprite, card.action or card.name.upper(), 0.12)
        stamp(sprite, _drawn(_KILL_ART[card.name]), 0.5, 0.66 if card.action else 0.56, 0.6 if card.action else 0.7)
    return sprite


def back():
    sprite = oblong((110, 40, 70), (250, 252, 252), 22)
    stamp(sprite, _drawn(THINGS[0]), 0.5, 0.5, 0.5)
    return sprite


def whole_box(cards, face, back, seed=0):
    """Every copy of every card, shuffled, after one that is face down."""
    faces = {card: face(card) for card in cards}
    copies = [faces[card] for card in cards for _ in range(card.copies)]
    return [back, *(copies[index] for index in np.random.default_rng(seed).permutation(len(copies)))]


def spread(sprites, seed=0, size=200, columns=7, any_way_up=True):
    """Cards laid by hand in rows, and photographed at a slight slant under an uneven, warm lamp."""
    rng, rows = np.random.default_rng(seed), ceil(len(sprites) / columns)
    pitch = np.array([0.98, 1.25]) * size
    width, height = (pitch * (columns + 0.8, rows + 0.6)).astype(int).tolist()
    photo = surfaces.wood(np.random.default_rng(1), width, height)
    view = tilted(width, height, rng.uniform(0, 0.25), rng.uniform(0, 7), distance=2)
    for number, sprite in enumerate(sprites):
        at = pitch * (number % columns + 0.9, number // columns + 0.8) + rng.normal(0, 0.035 * size, 2)
        turn = rng.normal(0, 0.06) + (np.pi * rng.integers(2) if any_way_up else 0)
        lay(photo, sprite, view @ placed(sprite, at, size, turn), np.array([1, 2]), 0.3)
    lamp = np.linspace(*rng.permutation([0.68, 0.98]), width)[:, None] * (rng.uniform(0.75, 0.95), 0.94, 1)
    lit = cv2.GaussianBlur(photo, (0, 0), 0.7) * lamp + rng.normal(0, 2.5, photo.shape)
    return lit.clip(0, 255).astype(np.uint8)


def spreads(sprites, each=21, **options):
    return [spread(sprites[first : first + each], first, **options) for first in range(0, len(sprites), each)]
