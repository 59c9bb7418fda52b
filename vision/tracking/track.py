"""What is remembered of one card on the table, by which to tell whether it is still there."""

from dataclasses import dataclass, field

import numpy as np

from cardref.vision.geometry import Numbers
from cardref.vision.observation import RestingCard
from cardref.vision.tracking.history import CLEAR
from cardref.vision.tracking.looks import Patch
from cardref.vision.tracking.view import View

UNMOVED = 0.06  # card radii, by which a card that has not been shifted may seem to be
STACKED_DEEP = 3  # covered cards that are remembered, in case those on them are taken back


@dataclass(eq=False)
class Track:
    card: RestingCard
    print: Numbers
    patch: Patch  # at the latest look
    known: Patch  # when its print was taken
    checked: float  # when it was last seen to be there, and unchanged
    is_clean: bool  # its print is known to have no finger or other card in it
    disturbed: bool = False  # since it was checked
    missing: float | None = None  # since when its place has shown something else
    tried: float = -np.inf  # when the detector last looked for it in vain
    exposures: int = 0
    under: list["Track"] = field(default_factory=list)  # cards that it covers, the nearest last

    def likeness(self, view: View) -> float:
        """A card that nothing has come near can only seem to shift, as the camera's pose drifts."""
        return view.likeness(self.card.outline, self.print, slack=1 if self.disturbed else 2)

    def has_moved(self, view: View) -> bool:
        return self.disturbed and view.shift(self.card.outline, self.print) > UNMOVED

    def confirm(self, t: float) -> None:
        self.checked, self.missing, self.disturbed = t, None, self.patch.touched > CLEAR


def covered_by(top: Track | None, earlier: Track | None) -> list[Track]:
    """What a card covers, given the track that was on top of its place and its own earlier one."""
    if top is None:
        return []
    pile, top.under = [*top.under, top], []
    return pile[: pile.index(earlier)] if earlier in pile else pile[-STACKED_DEEP:]
