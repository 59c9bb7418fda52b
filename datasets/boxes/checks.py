"""Teaching checks itself: each card is read back as the referee will read it, and held against the others."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from cardref.datasets.boxes.box import Box
from cardref.datasets.boxes.comparing import likeness, roughly_alike
from cardref.datasets.boxes.designs import Copy, Design
from cardref.vision.reading.catalogue import Catalogue

READ_BACK = 3  # copies of each design
NEARLY_SAME = 0.16  # at the worst spot: two designs so alike are likely one
STRAY = 0.33  # the same for a lone card beside a design with several copies, as glare or a thumb makes one
TWINS = 3  # designs that each is held closely against
NEIGHBOURS = 5  # cards, itself among them, that give the usual size and shape at a place in a spread
MISCUT = 1.2  # by which a card's size or shape differs from those in its spread, when a part of it was taken for it

DoubtKind: TypeAlias = Literal[
    "alike", "unreadable", "miscut", "which-weapons", "which-kind", "which-text", "another-back"
]


@dataclass(frozen=True)
class Doubt:
    kind: DoubtKind
    other: Design | None = None  # that it may be a copy of


def doubts_about(box: Box) -> dict[Design, Doubt]:
    faces = {str(design.id): design for design in box.designs if not design.seems_a_back}
    catalogue = Catalogue({}, {name: design.model.picture for name, design in faces.items()}, complete=True)
    doubts: dict[Design, Doubt] = {}
    for design in sorted(faces.values(), key=lambda design: len(design.copies)):
        if design.stored:
            continue
        doubt = _miscut(design, box) or _twin(design, box) or _misread(design, catalogue, faces)
        asked_already = doubt and doubt.other in doubts and doubts[doubt.other].other is design
        if doubt and not asked_already:
            doubts[design] = doubt
    return doubts


def _miscut(design: Design, box: Box) -> Doubt | None:
    model = design.model
    assert isinstance(model, Copy)
    ours = model.sighting.outline
    spread = next(spread for spread in box.spreads if model.sighting in spread.sightings)
    # Those beside it, since a slanting camera shows far cards smaller.
    beside = sorted((one.outline for one in spread.sightings), key=lambda one: np.hypot(*(one.centre - ours.centre)))
    usual = np.median([(one.size, one.aspect) for one in beside[:NEIGHBOURS]], axis=0)
    ratios = (ours.size, ours.aspect) / usual
    return Doubt("miscut") if ratios.max() > MISCUT or ratios.min() < 1 / MISCUT else None


def _twin(design: Design, box: Box) -> Doubt | None:
    ours = design.model.thumbnail
    others = {other: other.model.thumbnail for other in box.designs if other is not design}
    likest = sorted(others, key=lambda other: -roughly_alike(others[other], ours))[:TWINS]
    differences = {other: likeness(others[other], ours).difference for other in likest}
    for other in sorted(differences, key=lambda other: differences[other]):
        is_stray = box.copies_of(design) == 1 and box.copies_of(other) > 2
        if differences[other] < (STRAY if is_stray else NEARLY_SAME):
            return Doubt("alike", other)
    return None


def _misread(design: Design, catalogue: Catalogue, faces: dict[str, Design]) -> Doubt | None:
    model = design.model
    assert isinstance(model, Copy)
    for copy in list(dict.fromkeys([model, *design.copies]))[:READ_BACK]:
        reading = catalogue.name_card(copy.sighting.card)
        read_as = faces.get(reading.name or "")
        if read_as and read_as is not design:
            return Doubt("alike", read_as)
        if copy is model and not reading.sure:
            return Doubt("unreadable")
    return None
