"""Which way up each card goes: by its text, by how it was laid, and by its likeness to smileys and to the others."""

from collections.abc import Callable, Sequence
from functools import cache

import cv2
import numpy as np

from cardref.datasets.boxes.artwork import Artwork, squared
from cardref.datasets.boxes.designs import Design
from cardref.datasets.boxes.lettering import FLAWLESS, Line, legible
from cardref.datasets.builtin import party
from cardref.datasets.builtin.drawings import drawing, on_white
from cardref.vision.geometry import Numbers, Picture

CLEARER = 1.15  # how much better text must read one way up than the other
PLAIN_LETTERS = 10  # so many are never read flawlessly upside down, though a short word may be
TIDY = 0.8  # agreement among copies in how they were laid, from which the whole box was laid one way up
SMILEY = 0.35  # correlation with one of the built-in smileys, from which a picture may be a face
BY_TEXT, BY_FACE, BY_OTHERS = 10, 1, 0.3  # the weights of the evidence
SKETCH_PX = 32


def upright_turns(designs: Sequence[Design], read: Callable[[Design, int], list[Line]]) -> dict[Design, int]:
    """Anticlockwise quarter turns. `read` gives a design's text after so many."""
    if not designs:
        return {}
    sideways = [_has_sideways_text(read(design, 0)) for design in designs]
    pictures = [design.model.picture for design in designs]
    # From here on, a positive number speaks for leaving a card as it is, and a negative one for a half turn.
    by_text = np.array([_by_text(design, int(turn), read) for design, turn in zip(designs, sideways, strict=True)])
    evidence = BY_TEXT * by_text + BY_FACE * np.array([_by_face(picture) for picture in pictures])
    laid = np.array([np.mean([copy.way_up for copy in design.copies]) for design in designs])
    agreement = [abs(way) for way, design in zip(laid, designs, strict=True) if len(design.copies) > 1]
    if agreement and np.mean(agreement) > TIDY:
        along = (laid / laid[np.abs(laid).argmax()]).real
        lead = along @ evidence or -(along @ laid).imag  # with nothing else to go by, up is the photo's top
        evidence = BY_TEXT * by_text + np.sign(lead) * along
    else:
        sketches, upended = (np.stack([_sketch(one[::step, ::step]) for one in pictures]) for step in (1, -1))
        kinship = (sketches - upended) @ sketches.T * (1 - np.eye(len(designs)))
        for _ in range(2):
            evidence = evidence + BY_OTHERS * kinship @ np.sign(evidence) / len(designs)
    return {
        design: int(turn) + (2 if weight < 0 else 0)
        for design, turn, weight in zip(designs, sideways, evidence, strict=True)
    }


def _has_sideways_text(lines: Sequence[Line]) -> bool:
    return bool(lines) and all(line.is_sideways for line in lines) and bool(legible(lines))


def _by_text(design: Design, turn: int, read: Callable[[Design, int], list[Line]]) -> int:
    if not read(design, turn):
        return 0
    if sum(len(line.text) for line in read(design, turn) if line.score >= FLAWLESS) >= PLAIN_LETTERS:
        return 1
    ours, upended = (
        sum(len(line.text) * line.score**8 for line in legible(read(design, turn + half))) for half in (0, 2)
    )
    if max(ours, upended) <= CLEARER * min(ours, upended):
        return 0
    return 1 if ours > upended else -1


def _by_face(picture: Picture) -> float:
    main = Artwork(picture, ()).main
    if main is None:
        return 0
    ours, upended = (float((_smileys() @ _features(main[::step, ::step])).max()) for step in (1, -1))
    return ours - upended if max(ours, upended) > SMILEY else 0


@cache
def _smileys() -> Numbers:
    pictures = [on_white(drawing, name)() for card, name in party.CARDS.items() if card.reward]
    return np.stack([_features(picture.astype(np.float32) / 255) for picture in pictures])


def _features(face: Picture) -> Numbers:
    """Of a face without its outline, which is the same either way up."""
    square = squared(face)
    trim = len(square) // 7
    return _sketch(square[trim:-trim, trim:-trim])


def _sketch(picture: Picture) -> Numbers:
    small = cv2.resize(picture.astype(np.float32).mean(axis=2), (SKETCH_PX,) * 2, interpolation=cv2.INTER_AREA)
    soft = cv2.GaussianBlur(small, (0, 0), 1.5).ravel()
    centred: Numbers = soft - soft.mean()
    return centred / (float(np.linalg.norm(centred)) + 1e-6)
