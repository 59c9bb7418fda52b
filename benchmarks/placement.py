"""How reading depends on the cards' size in the picture, the camera's tilt and the light: a table and a plot."""

from functools import partial
from pathlib import Path

import click
import cv2
import numpy as np
from games import twemoji

import cardref
from cardref.datasets import surfaces
from cardref.datasets.builtin import emojinks, party
from cardref.datasets.sprites import Sprite, lay, placed
from cardref.datasets.teaching import catalogue_of
from cardref.service.photos import face_up, match_among
from cardref.vision.geometry import Matrix, Picture, contains, project, tilted

USUAL = {"size": 140, "tilt": 15, "light": 80}
SWEEPS = {"size": (50, 65, 80, 100, 140), "tilt": (0, 40, 55, 62, 70), "light": (6, 12, 25, 50, 80)}
AXES = {"size": "a card's length, pixels", "tilt": "degrees from overhead", "light": "brightness of paper, %"}
INKS = {"Emojinks pairs": "#7d32aa", "Emoji Party cards": "#c77700"}


def shot(
    cards: list[Sprite], rng: np.random.Generator, size: int, tilt: int, light: int
) -> tuple[Picture, list[Matrix]]:
    """As a webcam gives it: a little soft, noisy and compressed."""
    table, view = surfaces.wood(rng, 640, 360), tilted(640, 360, np.radians(tilt), distance=2)
    matrices = [
        view @ placed(card, (320 + side * 0.7 * size, 180), size, rng.uniform(0, 7))
        for card, side in zip(cards, (-1, 1), strict=True)
    ]
    for card, matrix in zip(cards, matrices, strict=True):
        lay(table, card, matrix, np.array([1, 1]), 0.3)
    noisy = cv2.GaussianBlur(table, (0, 0), 0.7) * (light / 100) + rng.normal(0, 2, table.shape)
    _, jpeg = cv2.imencode(".jpg", noisy.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 85])
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR), matrices


def plot(shares: dict[str, dict[str, list[float]]]) -> str:
    parts = ['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 235" font-family="sans-serif" font-size="12">']
    parts += ['<rect width="780" height="235" fill="#fff"/>']
    parts += [
        f'<text x="{40 + 190 * n}" y="16" fill="{ink}">{name}, % right</text>'
        for n, (name, ink) in enumerate(INKS.items())
    ]
    for panel, (sweep, values) in enumerate(SWEEPS.items()):
        xs = 45 + 255 * panel + 200 * (np.array(values) - values[0]) / (values[-1] - values[0])
        for share in (0, 50, 100):
            y = 190 - 1.55 * share
            parts += [f'<path d="M{xs[0]} {y}h200" stroke="#ddd"/>']
            parts += [f'<text x="{xs[0] - 8}" y="{y + 4}" text-anchor="end">{share}</text>']
        parts += [
            f'<text x="{x:.0f}" y="206" text-anchor="middle">{value}</text>'
            for x, value in zip(xs, values, strict=True)
        ]
        parts += [f'<text x="{xs[0] + 100}" y="225" text-anchor="middle">{AXES[sweep]}</text>']
        for name, ink in INKS.items():
            points = " ".join(
                f"{x:.0f},{190 - 155 * share:.0f}" for x, share in zip(xs, shares[name][sweep], strict=True)
            )
            parts += [f'<polyline points="{points}" fill="none" stroke="{ink}" stroke-width="2.5"/>']
    return "\n".join([*parts, "</svg>\n"])


@click.command(help=__doc__)
@click.option("--seed", default=1000)
@click.option("--count", default=40, help="Photos of each kind for each row.")
@click.option("--artwork", type=Path, default="runs/artwork", help="Where npm keeps the artwork that it fetches.")
@click.option("--to", type=Path, default="docs/pictures/reading.svg")
def main(seed: int, count: int, artwork: Path, to: Path) -> None:
    cv2.setNumThreads(1)
    rng, art = np.random.default_rng(seed), partial(twemoji, artwork)
    discs = [emojinks.card(emojinks.YELLOW, number, 320, art) for number in range(57)]
    smileys, deck = [(party.face(card, art), card.name) for card in party.CARDS], catalogue_of(party.deck(art))
    shares: dict[str, dict[str, list[float]]] = {name: {sweep: [] for sweep in SWEEPS} for name in INKS}
    print("| | Emojinks pairs: right | wrong | Emoji Party cards: right | wrong |\n|---|---|---|---|---|")
    for sweep, value in ((sweep, value) for sweep, values in SWEEPS.items() for value in values):
        pairs, names = [], []
        for _ in range(count):
            (a, on_a), (b, on_b) = (discs[index] for index in rng.permutation(57)[:2])
            picture, matrices = shot([a, b], rng, **USUAL | {sweep: value})
            (symbol,) = on_a.keys() & on_b.keys()
            outlines = [project(matrix, on[symbol]) for matrix, on in zip(matrices, (on_a, on_b), strict=True)]
            sure = [match.points for match in match_among(face_up(picture), None).matches if match.sure]
            pairs += [all(map(contains, outlines, np.array(points))) for points in sure]
            two = [smileys[index] for index in rng.permutation(len(smileys))[:2]]
            picture, _ = shot([face for face, _ in two], rng, **USUAL | {sweep: value})
            read = [card for card in cardref.read(picture, deck) if card.sure]
            (_, left), (_, right) = two
            names += [card.name == (right if np.mean(card.outline, axis=0)[0] > 320 else left) for card in read]
        cells = []
        for name, answers, total in zip(INKS, (pairs, names), (count, 2 * count), strict=True):
            shares[name][sweep].append(answers.count(True) / total)
            cells += [f"{answers.count(True) / total:.0%}", f"{answers.count(False) / total:.0%}"]
        print(f"| {AXES[sweep]}: {value} | {' | '.join(cells)} |", flush=True)
    to.write_text(plot(shares))


if __name__ == "__main__":
    main()
