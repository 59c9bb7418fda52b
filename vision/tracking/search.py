"""Looks for cards that no track explains: where the segmenter shows some, and now and then everywhere."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

import cv2
import numpy as np

from cardref.vision.finding.cards import SEARCH_CARD_PX, Card, rough_outline
from cardref.vision.finding.detector import overlap
from cardref.vision.finding.outline import Outline
from cardref.vision.finding.segmenter import Channel
from cardref.vision.geometry import Mask, Points, area, corners, outlines, project, shared_area
from cardref.vision.tracking.history import CLEAR, FREE_S, NEAR_HAND_S, STILL, History
from cardref.vision.tracking.looks import Look, Patch
from cardref.vision.tracking.view import View

USUAL_CARD_PX = 24  # in the small picture, until some have been found
ENOUGH_SIZES = 3  # so that one thing mistaken for a card cannot set the size of all
MOST_SIZE_RATIO = 2.2  # between a card and the table's usual one, as perspective allows
# Within so many radii of a known card, a lower chance of another is worth a look: the segmenter blurs rows together.
BESIDE, WORTH_A_LOOK = 2.4, 0.35
SLIVER = 0.22  # of a card's size: anything thinner is only the edge of a pile
BELIEF, PLAIN_SCORE = 1.25, 0.93  # the detector's score and the segmenter's together, or the first alone, for a card
RETRY_S = 0.15  # before a place where a card was not ready is searched again; each further wait is this much longer
SWEEP_S = 4.0  # between searches of any other, and of the whole picture


@dataclass(frozen=True)
class _Searched:
    """A place where nothing was found, and how it looked."""

    t: float
    place: Outline
    patch: Patch
    was_hindered: bool  # something like a card was there, but not ready to be read


class Search:
    def __init__(self, history: History) -> None:
        self.unexplained: list[Outline] = []  # boxes round what the segmenter takes for cards, where none is known
        self.is_waiting = False  # for one of those to come to rest
        self._history, self._swept = history, -np.inf
        self._was_hindered = False  # in the latest search
        self._searched: list[_Searched] = []
        self._sizes: list[float] = []  # of the last few things that were plainly cards

    def note(self, card: Outline) -> None:
        self._sizes = [*self._sizes[-14:], card.size]

    @property
    def _card_size(self) -> float | None:
        return median(self._sizes) if len(self._sizes) >= ENOUGH_SIZES else None

    def new_cards(self, view: View, look: Look, known: list[Outline]) -> Iterator[Card]:
        """Each card that is found is added to `known`."""
        self._searched = [one for one in self._searched if one.t > look.t - SWEEP_S]
        self.unexplained, self.is_waiting = self._unexplained(look, known), False
        for place in self.unexplained:
            patch = look.patch(place)
            earlier = [one for one in self._searched if overlap(place.polygon, one.place.polygon) > 0.5]
            last = earlier[-1] if earlier else None
            if last and (look.patch(last.place).likeness(last.patch) or 1) > STILL:
                is_freed = last.patch.touched > CLEAR > patch.touched
                self.is_waiting |= last.was_hindered
                if not (is_freed or (last.was_hindered and look.t > last.t + RETRY_S * len(earlier))):
                    continue
            if not self._history.has_lain(place, FREE_S if patch.touched < CLEAR else NEAR_HAND_S):
                self.is_waiting = True
                continue
            self._was_hindered = False
            found = list(self.round(place, view, look, known)) or list(self._whole_of(place, view, look, known))
            yield from found
            if not found:
                self._searched.append(_Searched(look.t, place, patch, self._was_hindered))
                self.is_waiting |= self._was_hindered
        if look.t > self._swept + SWEEP_S:
            self._swept, whole = look.t, Outline.of_corners(look.on_table(corners(*look.maps.size)))
            yield from self._within(whole, self._card_size or USUAL_CARD_PX, view, look, known)

    def round(self, place: Outline, view: View, look: Look, known: list[Outline]) -> Iterator[Card]:
        """The cards that are not `known` and lie at least partly on a place."""
        width = min(np.linalg.norm(place.polygon[1:3] - place.polygon[:2], axis=1))
        own_size = place.size if place.is_round else min(1.2 * width, place.size)
        return self._within(place, self._card_size or own_size, view, look, known)

    def _whole_of(self, place: Outline, view: View, look: Look, known: list[Outline]) -> Iterator[Card]:
        """A card that fills a place, and that the detector passed over from afar."""
        is_card_sized = abs(np.log(place.size / (self._card_size or place.size))) < np.log(MOST_SIZE_RATIO) / 2
        if is_card_sized and not any(_repeats(place.polygon, outline) for outline in known):
            yield from self._confirmed(place, view, look, known)

    def _confirmed(self, rough: Outline, view: View, look: Look, known: list[Outline]) -> Iterator[Card]:
        card = view.card_at(rough) if self._is_ready(rough) else None
        if card and self.is_card(card, view, look):
            known.append(card.outline.moved(view.to_table))
            yield card

    def is_card_sized(self, place: Outline) -> bool:
        ratio = place.size / (self._card_size or place.size)
        return 1 / MOST_SIZE_RATIO < ratio < MOST_SIZE_RATIO

    def is_card(self, card: Card, view: View, look: Look) -> bool:
        outline = card.outline.moved(view.to_table)
        if not self.is_card_sized(outline):
            return False
        patch = look.patch(outline)
        is_believed = card.score >= PLAIN_SCORE or card.score + patch.card / max(patch.in_view, 0.5) >= BELIEF
        return is_believed and self._is_ready(outline)

    def _unexplained(self, look: Look, known: Sequence[Outline]) -> list[Outline]:
        beside: Mask = np.zeros_like(look.maps.cards)
        for outline in known:
            around = outline.centre + BESIDE * (outline.polygon - outline.centre)
            cv2.fillConvexPoly(beside, np.rint(project(look.from_table, around)).astype(np.int32), 1)
        news: Mask = look.maps.cards | (beside & look.maps.mask(Channel.CARD, WORTH_A_LOOK))
        for outline in known:
            cv2.fillConvexPoly(news, np.rint(project(look.from_table, outline.polygon)).astype(np.int32), 0)
        side = round(SLIVER * (self._card_size or USUAL_CARD_PX)) // 2 * 2 + 1
        solid = cv2.morphologyEx(news, cv2.MORPH_OPEN, np.ones((side, side), np.uint8))
        boxes = [cv2.boxPoints(cv2.minAreaRect(outline)) for outline in outlines(solid)]
        return [Outline.of_corners(look.on_table(box)) for box in boxes if area(box) > 2 * side**2]

    def _is_ready(self, place: Outline) -> bool:
        is_ready = self._history.is_readable(place)
        self._was_hindered |= not is_ready
        return is_ready

    def _within(self, place: Outline, size: float, view: View, look: Look, known: list[Outline]) -> Iterator[Card]:
        low, high = place.polygon.min(axis=0) - 0.8 * size, place.polygon.max(axis=0) + 0.8 * size
        box = project(view.to_frame, low + corners(*(high - low)))
        ends = np.clip([box.min(axis=0), box.max(axis=0)], 0, view.picture.shape[1::-1])
        (left, top), (right, bottom) = ends.astype(int)
        if min(right - left, bottom - top) < 8:  # the camera has turned away from there
            return
        scale = min(SEARCH_CARD_PX / (size * np.sqrt(np.linalg.det(view.to_frame))), 1.5)
        for found in view.finder.candidates(view.picture[top:bottom, left:right], scale):
            polygon = project(view.to_table, found.shifted(left, top).outline)
            if not shared_area(polygon, place.polygon) or any(_repeats(polygon, outline) for outline in known):
                continue
            rough = rough_outline(found.shifted(left, top)).moved(view.to_table)
            if found.score + look.patch(rough).card >= BELIEF / 2:
                yield from self._confirmed(rough, view, look, known)


def _repeats(polygon: Points, card: Outline) -> bool:
    """Whether a candidate is this card, a part of it, or the pile under it."""
    return overlap(polygon, card.polygon) > 0.6 or card.reach(polygon.mean(axis=0)[None])[0] < 0.6
