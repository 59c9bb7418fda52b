"""Which way up each card goes: by its text, by how it was laid, and by its likeness to smileys and to the others."""

from collections.abc import Callable, Sequence
from functools import cache

import cv2
import numpy as np

from cardref.datasets.boxes.artwork import Artwork, squared
from cardref.datasets.boxes.designs import Design, turned
from cardref.datasets.boxes.lettering import FLAWLESS, Line, legible
from cardref.datasets.builtin import party
from cardref.datasets.builtin.drawings import drawing, on_white
from cardref.vision.geometry import Numbers, Picture

CLEARER = 1.15  # how much better text must read one way up than the other
PLAIN_LETTERS = 10  # so many are never read flawlessly upside down, though a short word may be
TIDY = 0.8  # agreement among copies in how they were laid, from which the whole box was laid one way up
SMILEY = 0.35  # correlation with one of the built-in smileys, from which a picture may be a face
BY_TEXT, BY_FACE, BY_OTHERS = 10, 1, 0.3  # the weights of the evidence
SCORE_POWER = 8  # the reader scores even nonsense highly, so only a nearly perfect score counts for much
PERSUASIONS = 2  # times that each card is swayed by the others
SKETCH_PX = 32


def upright_turns(designs: Sequence[Design], read: Callable[[Design, int], list[Line]]) -> dict[Design, int]:
    """Anticlockwise quarter turns. `read` gives a design's text after so many."""
    if not designs:
        return {}
    quarters = {design: 1 if _has_sideways_text(read(design, 0)) else 0 for design in designs}
    pictures = [design.model.picture for design in designs]
    # From here on, a positive number speaks for leaving a card as it is, and a negative one for a half turn.
    by_text = BY_TEXT * np.array([_by_text(design, quarters[design], read) for design in designs])
    alone = by_text + BY_FACE * np.array([_by_face(picture) for picture in pictures])
    ways_up = np.array([np.mean([copy.way_up for copy in design.copies]) for design in designs])
    agreement = [abs(way) for way, design in zip(ways_up, designs, strict=True) if len(design.copies) > 1]
    is_tidy = bool(agreement) and np.mean(agreement) > TIDY
    evidence = by_text + _as_laid(ways_up, alone) if is_tidy else _swayed_by_others(pictures, alone)
    return {
        design: quarters[design] + (2 if weight < 0 else 0) for design, weight in zip(designs, evidence, strict=True)
    }


def _as_laid(ways_up: Numbers, alone: Numbers) -> Numbers:
    """Where the whole box was laid one way up, the cards' own evidence has only to say which way that is.

    Each way up is a complex number that points where the top of a card's picture does in the photo.
    """
    along = (ways_up / ways_up[np.abs(ways_up).argmax()]).real
    lead = along @ alone
    if lead == 0:  # with nothing else to go by, up is the photo's top
        lead = -(along @ ways_up).imag
    as_laid: Numbers = np.sign(lead) * along
    return as_laid


def _swayed_by_others(pictures: Sequence[Picture], evidence: Numbers) -> Numbers:
    """Cards of one box share a layout, so each is likelier upright the way that it looks most like the others."""
    sketches = np.stack([_sketch(picture) for picture in pictures])
    upended = np.stack([_sketch(turned(picture, 2)) for picture in pictures])
    kinship = (sketches - upended) @ sketches.T
    np.fill_diagonal(kinship, 0)
    for _ in range(PERSUASIONS):
        evidence = evidence + BY_OTHERS * kinship @ np.sign(evidence) / len(pictures)
    return evidence


def _has_sideways_text(lines: Sequence[Line]) -> bool:
    return bool(lines) and all(line.is_sideways for line in lines) and bool(legible(lines))


def _by_text(design: Design, turn: int, read: Callable[[Design, int], list[Line]]) -> int:
    if not read(design, turn):
        return 0
    if sum(len(line.text) for line in read(design, turn) if line.score >= FLAWLESS) >= PLAIN_LETTERS:
        return 1
    ours, upended = _legibility(read(design, turn)), _legibility(read(design, turn + 2))
    if max(ours, upended) <= CLEARER * min(ours, upended):
        return 0
    return 1 if ours > upended else -1


def _legibility(lines: Sequence[Line]) -> float:
    return sum(len(line.text) * line.score**SCORE_POWER for line in legible(lines))


def _by_face(picture: Picture) -> float:
    main = Artwork(picture, ()).main
    if main is None:
        return 0
    ours, upended = (float((_smileys() @ _features(face)).max()) for face in (main, turned(main, 2)))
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
