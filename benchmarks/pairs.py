"""Rendered photos of two cards in artwork that the model never saw: how often is the shared symbol right?"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import click
import numpy as np

from cardref.datasets.cardstock import blank_card, card_shape, scatter
from cardref.datasets.optics import lit, photographed
from cardref.datasets.scenes.supplies import UNSEEN_SETS, Supplies
from cardref.datasets.sprites import lay, placed
from cardref.datasets.surfaces import colour, off_white, surface
from cardref.vision.geometry import Picture, Points, contains, project, tilted

SIZE = (640, 400)


def photos(seed: int, supplies: Supplies) -> Iterator[tuple[str, Picture, list[Points]]]:
    """The kind of deck, a photo, and the shared symbol's outline on each card. One photo in ten has none."""
    rng = np.random.default_rng(seed)
    while True:
        kind, outlined = str(rng.choice(["mixed", "mixed", "faces"])), rng.random() < 0.5
        faces = [supplies.smileys[index] for index in rng.permutation(len(supplies.smileys))[: 12 * (kind == "faces")]]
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
        yield kind if shares else "none shared", photographed(lit(photo, rng), rng, 1.6), shared * shares


@click.command(help=__doc__)
@click.option("--seed", default=1000)
@click.option("--count", default=500)
@click.option("--artwork", type=Path, default="runs/artwork", help="Where npm keeps the artwork that it fetches.")
def main(seed: int, count: int, artwork: Path) -> None:
    from cardref import match

    tally: Counter[tuple[str, str]] = Counter()
    for kind, photo, shared in islice(photos(seed, Supplies.gather(artwork, sets=UNSEEN_SETS)), count):
        sure = [np.array(found.points) for found in match(photo).matches if found.sure]
        right = sum(
            bool(shared) and all(any(contains(one, point) for point in points) for one in shared) for points in sure
        )
        tally[kind, "wrong" if len(sure) > right else "right" if right else "unsure"] += 1
    for kind in ("mixed", "faces", "none shared"):
        print(f"{kind}: {', '.join(f'{tally[kind, outcome]} {outcome}' for outcome in ('right', 'wrong', 'unsure'))}")


if __name__ == "__main__":
    main()
