"""Synthetic voices racing in a noisy room: how near to its true start is the first shout marked?

Run it as `python -m benchmarks.shouts`. It needs `espeak-ng`, and for `--piper`, the package `piper-tts`.
"""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import click
import numpy as np
from numpy.random import Generator

from cardref.service.disputes.shouts import shouts_in
from cardref.vision.geometry import Numbers
from tests.voices import WORDS, espeak, from_its_start, race, resampled

WITHIN_S = 0.05
LATER_WITHIN_S = 0.1
NOISES_DB = {"quiet": (-45, -35), "ordinary": (-35, -20), "loud": (-20, -14)}  # against the first shout's peak


def piper(models: Sequence[Path]) -> Callable[[Generator], Numbers]:
    from piper import PiperVoice

    voices = [PiperVoice.load(model) for model in models]

    @cache
    def spoken(number: int, word: str) -> Numbers:
        (chunk,) = voices[number].synthesize(f"{word}!")
        return from_its_start(resampled(chunk.audio_float_array, chunk.sample_rate))

    return lambda random: spoken(random.integers(len(voices)), random.choice(WORDS["en"]))


def are_near(times: Sequence[float], others: Sequence[float], within: float) -> list[bool]:
    return [any(abs(t - other) <= within for other in others) for t in times]


@click.command(help=__doc__)
@click.option("--seed", default=20000, show_default=True)
@click.option("--races", default=200, show_default=True)
@click.option("--espeak", "variants", default="m5,m8,Andrea,belinda,steph,john", show_default=True)
@click.option("--piper", "models", multiple=True, type=Path, help="A voice's .onnx file, to use in place of espeak-ng.")
def main(seed: int, races: int, variants: str, models: tuple[Path, ...]) -> None:
    say = piper(models) if models else espeak(*variants.split(","))
    for room, noise in NOISES_DB.items():
        errors, later, true_marks = [], [], []
        for number in range(seed, seed + races):
            sound, starts = race(number, say, noise)
            marks = shouts_in(sound)
            errors.append(abs(marks[0] - starts[0]) if marks else np.inf)
            later += are_near(starts[1:], marks[1:], LATER_WITHIN_S)
            true_marks += are_near(marks, starts, LATER_WITHIN_S)
        click.echo(
            f"{room}: first shouts within 50 ms {np.mean(np.array(errors) <= WITHIN_S):.1%}, "
            f"median error {1000 * np.median(errors):.0f} ms; later shouts within 100 ms {np.mean(later):.0%}; "
            f"marks at no shout {1 - np.mean(true_marks):.1%}"
        )


if __name__ == "__main__":
    main()
