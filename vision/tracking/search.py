"""Looks for cards that no track explains: where the segmenter shows some, and now and then everywhere."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import cv2
import numpy as np

from cardref.vision.finding.cards import SAME_CARD_OVERLAP, SEARCH_CARD_PX, Card, rough_outline
from cardref.vision.finding.detector import overlap
from cardref.vision.finding.outline import Outline
from cardref.vision.finding.segmenter import Channel
from cardref.vision.geometry import Mask, Points, area, corners, length, outlines, project, shared_area
from cardref.vision.tracking.history import CLEAR, FREE_S, NEAR_HAND_S, History
from cardref.vision.tracking.looks import Look
from cardref.vision.tracking.misses import Misses
from cardref.vision.tracking.sizes import CardSizes
from cardref.vision.tracking.view import View

USUAL_CARD_PX = 24  # in the small picture, until some have been found
FILLING = 1.5  # the ratio of sizes within which a place may be just one card
# Within so many radii of a known card, a lower chance of another is worth a look: the segmenter blurs rows together.
BESIDE, WORTH_A_LOOK = 2.4, 0.35
MIDDLE = 0.6  # of a card's radius, within which a candidate's own middle makes it that card
SCRAP = 0.6  # of a card's size: a smaller place is searched only if something has changed there
SLIVER = 0.22  # of a card's size: anything thinner is only the edge of a pile
BELIEF, PLAIN_SCORE = 1.25, 0.93  # the detector's score and the segmenter's together, or the first alone, for a card
RETRY_S = 0.15  # before a place where a card was not ready is searched again; each further wait is this much longer
LEAST_SEARCH = 0.7  # of a card's size: a search takes in so much round any scrap
SWEEP_S = 4.0  # between searches of any other, and of the whole picture
FREE_REFUSALS = 2  # before any wait, since one search may look closely at two outlines of a thing
REFUSED_S = 30.0  # for which close looks that found no card, as at a mug, make the wait for the next one longer


class Search:
    def __init__(self, history: History) -> None:
        self.unexplained: list[Outline] = []  # boxes round what the segmenter takes for cards, where none is known
        self.is_waiting = False  # for one of those to come to rest
        self._history, self._swept = history, -np.inf
        self._was_hindered = False  # in the latest search
        self._searched, self._refused = Misses(SWEEP_S), Misses(REFUSED_S)
        self.sizes = CardSizes()

    @property
    def _card_size(self) -> float:
        return self.sizes.usual or USUAL_CARD_PX

    def new_cards(self, view: View, look: Look, known: list[Outline]) -> Iterator[Card]:
        """Where the segmenter shows some. Each card that is found is added to `known`."""
        self.unexplained, self.is_waiting = self._unexplained(look, known), False
        for place in self.unexplained:
            if not self._is_due(place, look):
                continue
            if not self._history.has_lain(place, FREE_S if look.patch(place).touched < CLEAR else NEAR_HAND_S):
                self.is_waiting = True
                continue
            self._was_hindered = False
            found = list(self.round(place, view, look, known)) or list(self._whole_of(place, view, look, known))
            yield from found
            if not found:
                wider = place.scaled(max(LEAST_SEARCH * self._card_size / place.size, 1))
                self._searched.add(wider, look, self._was_hindered)
                self.is_waiting |= self._was_hindered

    def sweep(self, view: View, look: Look, known: list[Outline]) -> Iterator[Card]:
        """The cards that the segmenter has missed, if it is time to look for them."""
        if look.t > self._swept + SWEEP_S:
            self._swept, whole = look.t, Outline.of_corners(look.on_table(corners(*look.maps.size)))
            yield from self._within(whole, self._card_size, view, look, known)

    def _is_due(self, place: Outline, look: Look) -> bool:
        """Whether a search of a place may find what the earlier ones did not."""
        if place.size < SCRAP * self._card_size and self._history.is_unchanged(place):
            return False  # it is nearly always print on the cloth, and a sweep will see it
        earlier = self._searched.at(place, look)
        if not earlier:
            return True
        last = earlier[-1]
        self.is_waiting |= last.was_hindered
        is_freed = last.patch.touched > CLEAR > look.patch(last.place).touched
        return is_freed or (last.was_hindered and look.t > last.t + RETRY_S * len(earlier))

    def round(self, place: Outline, view: View, look: Look, known: list[Outline]) -> Iterator[Card]:
        """The cards that are not `known` and lie at least partly on a place."""
        width = min(np.linalg.norm(place.polygon[1:3] - place.polygon[:2], axis=1))
        own_size = place.size if place.is_round else min(1.2 * width, place.size)
        return self._within(place, self.sizes.usual or own_size, view, look, known)

    def _whole_of(self, place: Outline, view: View, look: Look, known: list[Outline]) -> Iterator[Card]:
        """A card that fills a place, and that the detector passed over from afar."""
        if self.sizes.fits(place.size, FILLING) and not _is_known(place.polygon, known):
            yield from self._confirmed(place, view, look, known)

    def _confirmed(self, rough: Outline, view: View, look: Look, known: list[Outline]) -> Iterator[Card]:
        refusals = self._refused.at(rough, look)
        if refusals and look.t < refusals[-1].t + SWEEP_S * (len(refusals) - FREE_REFUSALS):
            return
        if not self._is_ready(rough):
            return
        card = view.card_at(rough)
        if card is None:
            self._refused.add(rough, look)
            return
        outline = card.outline.moved(view.to_table)
        if not _is_known(outline.polygon, known) and self.is_card(card, view, look):
            known.append(outline)
            yield card

    def is_card(self, card: Card, view: View, look: Look) -> bool:
        outline = card.outline.moved(view.to_table)
        is_believed = card.score >= PLAIN_SCORE or card.score + self._history.marked(outline) >= BELIEF
        is_card_sized = self.sizes.admits(card, outline.size, look.patch(outline).card)
        return is_believed and is_card_sized and self._is_ready(outline)

    def _unexplained(self, look: Look, known: Sequence[Outline]) -> list[Outline]:
        beside, explained = _masks(tuple(known), tuple(look.from_table.flat), look.grey.shape)
        shown: Mask = (look.maps.cards | (beside & look.maps.mask(Channel.CARD, WORTH_A_LOOK))) & ~explained
        side = round(SLIVER * self._card_size) // 2 * 2 + 1
        solid = cv2.morphologyEx(shown, cv2.MORPH_OPEN, np.ones((side, side), np.uint8))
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
            if not shared_area(polygon, place.polygon) or _is_known(polygon, known):
                continue
            rough = rough_outline(found.shifted(left, top)).moved(view.to_table)
            if found.score + look.patch(rough).card >= BELIEF / 2:
                yield from self._confirmed(rough, view, look, known)


@lru_cache(maxsize=1)  # most looks have the same cards and pose as the one before
def _masks(cards: tuple[Outline, ...], from_table: tuple[float, ...], shape: tuple[int, int]) -> tuple[Mask, Mask]:
    """Of what lies beside these cards, and of the cards themselves."""
    matrix, beside, own = np.reshape(from_table, (3, 3)), np.zeros(shape, np.uint8), np.zeros(shape, np.uint8)
    for card in cards:
        for mask, outline in ((beside, card.scaled(BESIDE)), (own, card)):
            cv2.fillConvexPoly(mask, np.rint(project(matrix, outline.polygon)).astype(np.int32), 1)
    return beside, own


def _is_known(polygon: Points, cards: Sequence[Outline]) -> bool:
    """Whether a candidate is one of these cards, a part of one, or the pile under one."""
    middle = polygon.mean(axis=0)
    near = [card for card in cards if length(card.centre - middle) < card.size]
    return any(overlap(polygon, card.polygon) > SAME_CARD_OVERLAP or card.reach(middle) < MIDDLE for card in near)
