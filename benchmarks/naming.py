"""Rendered families of look-alike cards: how often is a name that cardref is sure of wrong?

Photos show cards of which only half were taught. Games show cards of a whole deck, some under a fingertip or in deep
shadow, and things that are not cards.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

import click
import cv2
import numpy as np
from games import twemoji
from numpy.random import Generator

from cardref.datasets.builtin import kill_them_all, party
from cardref.datasets.builtin.drawings import INK, PAPER, oblong, on_white, stamp
from cardref.datasets.cardstock import blank_card
from cardref.datasets.cropping import TAUGHT_PX
from cardref.datasets.hands import drawn_arm
from cardref.datasets.optics import lit, photographed
from cardref.datasets.sprites import Colour, Sprite, cut_out, lay, lettering, placed, straight, trimmed
from cardref.datasets.surfaces import noise, surface
from cardref.service.card_finder import card_finder
from cardref.vision.finding.cards import MIN_CARD_SCORE, Card
from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import Picture, corners, placement, project, tilted
from cardref.vision.observation import Reading
from cardref.vision.reading.catalogue import Catalogue

PHOTO_PX, WEBCAM_PX = (150, 320), (70, 110)  # a card's longer side
INKS = {"red": (40, 35, 210), "green": (70, 150, 30), "blue": (200, 110, 20), "yellow": (30, 200, 240)}
INKS |= {"purple": (140, 40, 100), "pink": (160, 90, 240), "black": (60, 55, 55)}
ANIMALS = ("giraffe", "snake", "flamingo", "monkey", "lion", "turtle", "camel", "zebra", "penguin", "octopus")
THINGS = ("eggplant", "hot-beverage", "doughnut", "mobile-phone", "newspaper", "canned-food", "page-facing-up")
_SIDES, _MIDDLE = [(x, y) for x in (0.32, 0.68) for y in (0.22, 0.78)], [(0.32, 0.5), (0.68, 0.5)]
PIPS = {
    "A": [(0.5, 0.5)],
    "2": [(0.5, 0.22), (0.5, 0.78)],
    "3": [(0.5, 0.22), (0.5, 0.5), (0.5, 0.78)],
    "4": _SIDES,
    "5": [*_SIDES, (0.5, 0.5)],
    "6": [*_SIDES, *_MIDDLE],
    "7": [*_SIDES, *_MIDDLE, (0.5, 0.36)],
    "8": [*_SIDES, *_MIDDLE, (0.5, 0.36), (0.5, 0.64)],
}

Art = Callable[[str], Sprite]
Faces = dict[str, Sprite]


def some(rng: Generator, items: Iterable[str], count: int) -> list[str]:
    return [str(item) for item in rng.permutation(list(items))[:count]]


def inked(sprite: Sprite, ink: Colour) -> Sprite:
    return cut_out(ink, sprite[..., 3])


def colours(rng: Generator, art: Art) -> Faces:
    """Round cards with one animal in several colours."""
    faces = {}
    for animal, ink in product(some(rng, ANIMALS, 4), some(rng, INKS, 4)):
        shade = cv2.cvtColor(straight(art(animal)), cv2.COLOR_BGRA2GRAY)
        ramp = np.stack([np.interp(shade, (0, 150, 330), (0, level, 255)) for level in INKS[ink]], axis=2)
        faces[f"{ink} {animal}"] = card = blank_card(500, 500, 250, PAPER)
        stamp(card, cut_out(ramp, art(animal)[..., 3]), 0.5, 0.5, 0.62)
    return faces


def pips(rng: Generator, art: Art) -> Faces:
    faces, first, size = {}, rng.integers(len(PIPS) - 3), rng.uniform(0.16, 0.23)
    for rank, suit in product(list(PIPS)[first : first + 4], ("spade", "club", "heart", "diamond")):
        ink = INK if suit in ("spade", "club") else INKS["red"]
        card, pip = oblong(), inked(art(f"{suit}-suit"), ink)
        for _ in range(2):
            stamp(card, lettering(rank, ink, weight=4), 0.11, 0.09, 0.12)
            stamp(card, pip, 0.11, 0.19, 0.1)
            card = card[::-1, ::-1].copy()
        for x, y in PIPS[rank]:
            stamp(card, pip if y <= 0.5 else pip[::-1].copy(), x, y, size)
        faces[f"{rank} {suit}"] = card
    return faces


def digits(rng: Generator, art: Art) -> Faces:
    """White digits in an oval, on cards that are nearly all colour."""
    faces = {}
    for digit, ink in product(some(rng, "01235678", 4), some(rng, INKS, 4)):
        faces[f"{ink} {digit}"] = card = oblong(INKS[ink], PAPER, 28)
        cv2.ellipse(card, (250, 350), (180, 290), 25, 0, 360, (*PAPER, 255), 16, cv2.LINE_AA)
        for x, y, size in ((0.5, 0.5, 0.5), (0.17, 0.13, 0.15), (0.83, 0.87, 0.15)):
            stamp(card, lettering(digit, PAPER, weight=6), x, y, size)
    return faces


def fills(rng: Generator, art: Art) -> Faces:
    """Shapes that are empty, striped or solid."""
    faces, count = {}, rng.integers(1, 4)
    shapes = {
        "oval": cv2.ellipse2Poly((170, 80), (155, 62), 0, 0, 360, 5),
        "diamond": np.array([(10, 80), (170, 10), (330, 80), (170, 150)]),
    }
    for shape, fill, ink in product(shapes, ("empty", "striped", "solid"), ("red", "green", "purple")):
        alpha = np.zeros((160, 340), np.uint8)
        if fill != "empty":
            cv2.fillPoly(alpha, [shapes[shape]], 255)
        if fill == "striped":
            alpha[:, np.arange(340) % 12 > 3] = 0
        cv2.polylines(alpha, [shapes[shape]], True, 255, 9, cv2.LINE_AA)
        faces[f"{ink} {fill} {shape}"] = card = oblong()
        for row in range(count):
            stamp(card, cut_out(INKS[ink], alpha), 0.5, 0.5 + 0.27 * (row - (count - 1) / 2), 0.7)
    return faces


def eyebrows(rng: Generator, art: Art) -> Faces:
    """Smileys that differ in the slant of one eyebrow, or in the mouth."""
    faces, brown, pen = {}, (10, 55, 90, 255), int(rng.integers(14, 22))
    for left, right, smile in product((-22, 22), (-22, 22, None), (15, 55)):
        faces[f"{left} {right} {smile}"] = card = oblong()
        cv2.circle(card, (250, 320), 205, (70, 200, 252, 255), -1, cv2.LINE_AA)
        cv2.ellipse(card, (250, 400), (95, smile), 0, 10, 170, brown, pen, cv2.LINE_AA)
        for x, slant in ((175, left), (325, right)):
            cv2.ellipse(card, (x, 300), (22, 32), 0, 0, 360, brown, -1, cv2.LINE_AA)
            if slant:
                cv2.line(card, (x - 40, 222 - slant), (x + 40, 222 + slant), brown, pen, cv2.LINE_AA)
    return faces


def smileys(rng: Generator, art: Art) -> Faces:
    return {card.name: party.face(card, art) for card in party.CARDS}


def weapons(rng: Generator, art: Art) -> Faces:
    return {card.name: kill_them_all.face(card, art) for card in kill_them_all.CARDS}


FAMILIES = (colours, pips, digits, fills, eyebrows, smileys, weapons)


def seen(sprite: Sprite, rng: Generator, size: float, trouble: str = "", careful: bool = False) -> Card | None:
    """The card that is found where this was laid. Someone who is `careful` finds good light."""
    side = round(1.7 * size)
    photo, view = surface(rng, side, side), tilted(side, side, abs(rng.normal(0, 0.3)), rng.uniform(0, 7), 4)
    matrix = view @ placed(sprite, (side / 2, side / 2), size, rng.uniform(0, 7))
    lay(photo, sprite, matrix, np.array([1, 1]), 0.3)
    quad = project(matrix, corners(*sprite.shape[1::-1]))
    if trouble == "fingertip":
        outward = quad[rng.integers(4)] - side / 2
        tip = side / 2 + outward * rng.uniform(0.45, 0.8)
        arm = placement(tip, size / 110, np.arctan2(*outward[::-1]) + rng.normal(0, 0.4), (10, 85))
        lay(photo, drawn_arm(rng), arm, np.array([3, 4]), 0.3)
    if trouble == "shadow":
        grey = photo.mean(axis=2, keepdims=True)
        shade = rng.uniform(0.35, 0.6) * (1 + 0.1 * noise(rng, side, side, side, side))[..., None]
        photo = cv2.convertScaleAbs((grey + rng.uniform(0.1, 0.6) * (photo - grey)) * shade)
    elif careful:
        photo = cv2.transform(photo, np.diag(rng.uniform(0.7, 0.95) * np.exp(rng.normal(0, 0.06, 3))))
    else:
        photo = lit(photo, rng)
    photo = photographed(photo, rng, 1.4)
    outline = Outline(sprite.shape[0] == sprite.shape[1], Outline.of_corners(quad).matrix)
    if trouble == "thing":  # the model would turn most of these down, which would leave too few to count
        return Card(photo, outline, outline, MIN_CARD_SCORE, True, 1, ())
    return card_finder().close_look(photo, outline, MIN_CARD_SCORE)


@dataclass(frozen=True)
class Trial:
    family: str
    in_play: bool
    taught: dict[str, Picture]
    shown: list[tuple[str, str | None, Card]]  # the row of the table, the right name if there is one, and the card


def trial(family: Callable[[Generator, Art], Faces], in_play: bool, rng: Generator, art: Art) -> Trial:
    faces, from_photos = family(rng, art), rng.random() < 0.6
    taught = {}
    for name in some(rng, faces, len(faces) if in_play else len(faces) // 2):
        card = seen(faces[name], rng, rng.uniform(*PHOTO_PX), careful=True) if from_photos else None
        taught[name] = card.flat(TAUGHT_PX) if card else on_white(faces[name].copy)()
    shown = []
    for name in some(rng, faces, 16):
        for row in ("game", "fingertip", "shadow") if in_play else ("photo", "webcam"):
            card = seen(faces[name], rng, rng.uniform(*PHOTO_PX if row == "photo" else WEBCAM_PX), row)
            shown.append((row, name if name in taught else None, card))
    things = [*map(art, some(rng, THINGS, 2)), trimmed(drawn_arm(rng, 190)), party.back()]
    shown += [("thing", None, seen(thing, rng, rng.uniform(*WEBCAM_PX), "thing")) for thing in things]
    return Trial(family.__name__, in_play, taught, [(row, name, card) for row, name, card in shown if card])


def trials(seeds: range, artwork: Path) -> Iterator[Trial]:
    art = partial(twemoji, artwork)
    for seed in seeds:
        rng = np.random.default_rng(seed)
        for family, in_play in product(FAMILIES, (False, True)):
            yield trial(family, in_play, rng, art)


def outcome(truth: str | None, reading: Reading) -> str:
    if reading.name and reading.sure:
        return "sure and right" if reading.name == truth else "sure and wrong"
    if reading.name:
        return "guessed right" if reading.name == truth else "guessed wrong"
    return "missed" if truth else "rightly unnamed"


OUTCOMES = ("sure and right", "sure and wrong", "guessed right", "guessed wrong", "missed", "rightly unnamed")


@click.command(help=__doc__)
@click.option("--seed", default=3000, help="The thresholds were chosen on lower seeds.")
@click.option("--count", default=10)
@click.option("--artwork", type=Path, default="runs/artwork", help="Where npm keeps the artwork that it fetches.")
def main(seed: int, count: int, artwork: Path) -> None:
    cv2.setNumThreads(1)
    tally: dict[str, Counter[str]] = defaultdict(Counter)
    costs = []
    for one in trials(range(seed, seed + count), artwork):
        catalogue = Catalogue({}, one.taught, complete=one.in_play)
        for row, truth, card in one.shown:
            start = time.process_time()
            reading = catalogue.name_card(card, one.in_play)
            costs.append(time.process_time() - start)
            for heading in (row, f"all {one.family}", "all"):
                tally[heading][outcome(truth, reading)] += 1
    print(f"| | {' | '.join(OUTCOMES)} |\n|{'---|' * (len(OUTCOMES) + 1)}")
    for heading in sorted(tally, key=lambda heading: (heading == "all", heading.startswith("all"))):
        print(f"| {heading} | {' | '.join(str(tally[heading][one]) for one in OUTCOMES)} |")
    print(f"\n{1000 * np.mean(costs):.1f} ms of CPU a card")


if __name__ == "__main__":
    main()
