"""Rendered photos of two cards in artwork that the model never saw: how often is the shared symbol right?"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import click
import cv2
import numpy as np

from cardref.datasets.cardstock import blank_card, card_shape, scatter
from cardref.datasets.optics import lit, photographed
from cardref.datasets.scenes.supplies import UNSEEN_SETS, Supplies
from cardref.datasets.sprites import lay, placed
from cardref.datasets.surfaces import colour, off_white, surface
from cardref.service.photos import face_up
from cardref.vision.geometry import Picture, Points, contains, project, tilted
from cardref.vision.reading.matching import shared_symbols

SIZE = (640, 400)


def photos(seed: int, supplies: Supplies) -> Iterator[tuple[str, Picture, list[Points]]]:
    """The kind of deck, a photo, and the shared symbol's outline on each card. One photo in ten has none."""
    rng = np.random.default_rng(seed)
    while True:
        kind, outlined = str(rng.choice(["mixed", "mixed", "faces"])), rng.random() < 0.5
        face_count = 12 if kind == "faces" else 0
        faces = [supplies.smileys[index] for index in rng.permutation(len(supplies.smileys))[:face_count]]
        drawings = rng.permutation(len(supplies.emoji))[: 16 - len(faces)]
        symbols = faces + [replace(supplies, emoji=[supplies.emoji[index]]).symbol(rng, outlined) for index in drawings]
        symbols = [symbols[index] for index in rng.permutation(16)]
        if shares := rng.random() < 0.9:
            symbols[8] = symbols[0]
        photo, view = surface(rng, *SIZE), tilted(*SIZE, abs(rng.normal(0, 0.4)), rng.uniform(0, 7), 2)
        paper, border, border_px, size = off_white(rng), colour(rng), rng.choice([0, 0, 9]), rng.uniform(140, 280)
        shared = []
        for side, mine in ((-1, symbols[:8]), (1, symbols[8:])):
            card, order = blank_card(320, 320, 160, paper, border, border_px), rng.permutation(8)
            sizes = np.sort(70 * np.exp(rng.normal(0, 0.28, 8)))[::-1].tolist()
            outlines = scatter(
                card, card_shape(320, 320, 160, 16), [mine[i] for i in order], sizes, rng, int(rng.integers(3))
            )
            matrix = view @ placed(card, (SIZE[0] / 2 + side * size * 0.54, SIZE[1] / 2), size, rng.uniform(0, 7))
            lay(photo, card, matrix, np.array([1, 1]), 0.3)
            shared.append(project(matrix, outlines[int(order.argmin())]))
        if rng.random() < 0.25:  # a hand-held camera
            streak = cv2.line(np.zeros((9, 9), np.float32), (4, 4), (4 + rng.integers(-4, 5, 2)).tolist(), 1)
            photo = cv2.filter2D(photo, -1, (streak + streak[::-1, ::-1]) / (2 * streak.sum()))
        photo = photographed(lit(photo, rng), rng, 1.6)
        yield (kind, photo, shared) if shares else ("none shared", photo, [])


@click.command(help=__doc__)
@click.option("--seed", default=1000)
@click.option("--count", default=500)
@click.option("--artwork", type=Path, default="runs/artwork", help="Where npm keeps the artwork that it fetches.")
def main(seed: int, count: int, artwork: Path) -> None:
    answers = []  # each photo's kind, the chance that its best pair was given, and whether that was right
    for kind, photo, shared in islice(photos(seed, Supplies.gather(artwork, sets=UNSEEN_SETS)), count):
        best = max(shared_symbols(face_up(photo)).values(), key=lambda one: one.chance, default=None)
        right = best and shared and all(any(contains(one, symbol.centre) for symbol in best.symbols) for one in shared)
        answers.append((kind, best.chance if best else 0, bool(right)))
    for threshold in (0.5, 0.6, 0.7, 0.8, 0.9):
        tally = Counter((kind, right) for kind, chance, right in answers if chance >= threshold)
        cells = [
            f"{kind} {tally[kind, True]} right and {tally[kind, False]} wrong of {total}"
            for kind, total in sorted(Counter(kind for kind, _, _ in answers).items())
        ]
        print(f"Sure from {threshold}: {'; '.join(cells)}")


if __name__ == "__main__":
    main()
