"""A picture that a card is known by, which need not be opened until a card like it is seen."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Self

import numpy as np

from cardref.vision.geometry import Numbers, Picture
from cardref.vision.reading.faces import Face
from cardref.vision.reading.likeness import HasSpectrum, Print, correlations
from cardref.vision.reading.symbols import main_symbol


class Taught:
    def __init__(self, draw: Callable[[], Picture], spectrum: Numbers | None = None) -> None:
        """`spectrum` is `spectrum_of` the picture, if that was kept from an earlier time."""
        self.draw, self._spectrum = draw, spectrum

    @classmethod
    def of(cls, picture: "Picture | Self") -> Self:
        return cls(lambda: picture) if isinstance(picture, np.ndarray) else picture

    @cached_property
    def face(self) -> Face:
        return Face.filling(self.draw())

    @property
    def spectrum(self) -> Numbers:
        return self.face.relief.spectrum if self._spectrum is None else self._spectrum

    @cached_property
    def main(self) -> Print | None:
        symbol = main_symbol(self.draw())
        return symbol.print if symbol else None


def spectrum_of(picture: Picture) -> Numbers:
    """All that `likest` needs to know of a picture."""
    return Face.filling(picture).relief.spectrum


def likest(face: Face, taught: Sequence[HasSpectrum], most: int) -> dict[int, float]:
    """The pictures that a face is roughly most like, best first: their indexes, and their correlations with it."""
    if not taught:
        return {}
    rough = correlations([face.relief], taught)[0].max(axis=1)
    return {index: float(rough[index]) for index in np.argsort(-rough)[:most].tolist()}
