"""The last few seconds of looks, which say whether a card's place is ready to be read and when it changed."""

from collections import deque
from statistics import fmean

from cardref.vision.finding.outline import Outline
from cardref.vision.tracking.looks import Look

KEPT_S = 3.0
SAMPLED = 3  # one look in so many is enough for a mean
CLEAR = 0.006  # share of a card and its margin that a person may seem to cover, while nobody touches it
RESTED_ON = 0.18  # share of a card that a resting hand may cover
FIDGET = 0.08  # by which that may vary
STILL, SAME_SPOT = 0.92, 0.75  # likeness between two looks at a card that has not moved, and that lies just there
# How long a card must lie still to be read, by how likely it is to be held.
FREE_S, NEAR_HAND_S, UNDER_HAND_S = 0.06, 0.24, 0.9


class History:
    def __init__(self) -> None:
        self._looks: deque[Look] = deque()

    def add(self, look: Look) -> None:
        self._looks.append(look)
        while len(self._looks) > 1 and self._looks[1].t < look.t - KEPT_S:
            self._looks.popleft()

    @property
    def is_first(self) -> bool:
        """Whether there has been only one look."""
        return len(self._looks) == 1

    def is_readable(self, place: Outline) -> bool:
        """A card at the picture's edge may be held by a hand that is out of it."""
        patch = self._looks[-1].patch(place)
        if patch.touched < CLEAR:
            return self.has_lain(place, NEAR_HAND_S if patch.is_at_edge else FREE_S)
        seconds = UNDER_HAND_S if patch.hidden > 5 * CLEAR else NEAR_HAND_S
        earlier = (look.patch(place) for look in reversed(self._looks) if look.t >= self._looks[-1].t - seconds)
        is_resting = patch.hidden < RESTED_ON and all(abs(one.touched - patch.touched) < FIDGET for one in earlier)
        return is_resting and self.has_lain(place, seconds)

    def has_lain(self, place: Outline, seconds: float) -> bool:
        """Whether what shows of a place has been still for so long. The very first look has nothing to go by."""
        latest, *earlier = reversed(self._looks)
        patch = latest.patch(place)
        for look in earlier:
            if (patch.likeness(look.patch(place)) or 0) < STILL:
                return False
            if look.t <= latest.t - seconds:
                return True
        return not earlier and patch.touched < CLEAR

    def is_unchanged(self, place: Outline) -> bool:
        """Whether a place is seen to look as it did in the oldest look."""
        return (self._looks[-1].patch(place).likeness(self._looks[0].patch(place)) or 0) >= SAME_SPOT

    def marked(self, place: Outline) -> float:
        """How much of a place the segmenter takes for a card, over all the looks in which it was as it is now.

        Print on the cloth may pass for a card while a hand lies beside it, but it did not before the hand came.
        """
        patch = self._looks[-1].patch(place)
        earlier = (look.patch(place) for look in list(self._looks)[-1 - SAMPLED :: -SAMPLED])
        alike = [one for one in earlier if one.hidden < RESTED_ON and (patch.likeness(one) or 0) >= SAME_SPOT]
        return fmean(one.card / max(one.in_view, 0.5) for one in (patch, *alike))

    def landing(self, place: Outline, since: float) -> float:
        """When a place began to look as it does now, and not as it did at a time, as far as hands let that be seen."""
        latest, *earlier = reversed(self._looks)
        patch, landed = latest.patch(place), latest.t
        before = next((look.patch(place) for look in earlier if look.t <= since), None)
        for look in earlier:
            then = look.patch(place)
            likeness, old_likeness = patch.likeness(then), before.likeness(then) if before else None
            if look.t <= since or (likeness is not None and likeness < max(SAME_SPOT, old_likeness or 0)):
                break
            if likeness is not None:
                landed = look.t
        return landed

    def leaving(self, place: Outline, there_at: float) -> float:
        """When a place was first seen not to look as it did at a time."""
        then = next((look for look in reversed(self._looks) if look.t <= there_at), self._looks[0])
        patch, later = then.patch(place), (look for look in self._looks if look.t > then.t)
        unlike = (look.t for look in later if (look.patch(place).likeness(patch) or 1) < SAME_SPOT / 2)
        return next(unlike, self._looks[-1].t)
