"""Finds the cards in a picture: one look at the whole for candidates, then a close look at each."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from cardref.vision.finding.detector import PADDING_GREY, Detection, Detector, Kind, overlap
from cardref.vision.finding.outline import Outline, edge_strengths, fitted, four_sides, sampled, snapped
from cardref.vision.geometry import Picture, Points, area, contains, placement, project, shared_area
from cardref.vision.reading.faces import Face
from cardref.vision.reading.symbols import Symbol, cut_symbols

PHOTO_LOOKS_PX = (80, 160, 384)  # the model finds cards of 20 to 110 px best, so three sizes cover any sensible photo
TABLE_LOOKS_PX = (384, 640)
FINEST_LOOK_PX, FINE_CARD_PX, SPECK_PX = 1280, 110, 10
LARGE_CARD_PX = 130  # in the fine look, which leaves a card of this size to the coarser ones
SEARCH_CARD_PX = 40  # the size at which the model best finds cards, once their size is known
TABLE_CARD_SHARE = 0.3  # the most of a frame that one card of a game may fill
CLOSE_UP_PX, CLOSE_UP_CARD_PX = 192, 160
CLOSE_UP_DIAGONAL_PX = 172
MOST_STRETCH = 2.2
MIN_CARD_SCORE = 0.5  # on the close look
SURE_CARD_SCORE = 0.75
PLAIN_SCORE = 0.95
UNOBSCURED_SCORE = 0.9
CLEAR_LEAD = 0.15  # of one score over another
FACE_UP_LEAD = 0.2  # added to a score, in choosing the card that shows which deck a picture has
EDGELESS_SCORE = 0.93  # asked of a card with two sides unseen, as on paper of its own colour
FAINT_EDGE = 8  # of 255
USUAL_SIZE_RATIO, MOST_SIZE_RATIO = 1.35, 2.0  # between two cards of a deck in one picture, as perspective allows
BLANK = 0.1  # spread of a card's colours over their level, below which it is a tile or a mat
MIN_SYMBOL_SCORE = 0.25  # low, since a false symbol matches nothing while a missed one loses the match
MIN_SYMBOLS = 3  # on a card for spotting games
SAME_CARD_OVERLAP = 0.6  # intersection over union
# The same between a candidate and the close look's card: the least, and below which it may be partly out of that look.
LEAST_FIT, GOOD_FIT = 0.4, 0.8
WITHIN = 0.82  # share of a thing that lies on a card, from which it is that card or its print
WHOLE_VISIBLE = 0.85  # share of the edge in view, from which a card counts as uncovered


@dataclass(frozen=True, eq=False)
class Card:
    picture: Picture  # the whole photo or frame that it was seen in
    outline: Outline
    rough: Outline  # the model's own, which a stripe or a neighbour's edge cannot lead astray
    score: float
    face_up: bool
    visible: float  # share of its edge that nothing covers
    symbol_outlines: tuple[Points, ...]

    @property
    def whole(self) -> bool:
        return self.visible >= WHOLE_VISIBLE

    @property
    def sure(self) -> bool:
        return self.score >= SURE_CARD_SCORE

    @property
    def is_plain(self) -> bool:
        """Whether nothing at all seems to be in the way of it."""
        return self.visible == 1 and self.score >= UNOBSCURED_SCORE

    @property
    def has_symbols(self) -> bool:
        return len(self.symbol_outlines) >= MIN_SYMBOLS

    @cached_property
    def symbols(self) -> list[Symbol]:
        return cut_symbols(self.picture, self.outline, self.symbol_outlines)

    @cached_property
    def face(self) -> Face:
        return Face.of(self.picture, self.outline)

    def flat(self, longer_px: int) -> Picture:
        """The card seen squarely."""
        return sampled(self.picture, *self.outline.flattening(longer_px))


class CardFinder:
    def __init__(self, detector: Detector, taller: float = 1) -> None:
        self._detector, self._taller = detector, taller

    def from_slant(self, tilt: float) -> "CardFinder":
        """For a camera this many radians from overhead, whose picture is stretched until cards have their own shape."""
        return CardFinder(self._detector, min(1 / np.cos(tilt), MOST_STRETCH))

    def in_photo(self, photo: Picture) -> list[Card]:
        """Every card, face up or down, from left to right."""
        return _of_one_deck([card for card in self._in_whole(photo, PHOTO_LOOKS_PX, np.inf) if not _is_pattern(card)])

    def on_table(self, frame: Picture) -> list[Card]:
        """The same where cards are small, and a white table with things on it must not pass for one."""
        return _of_one_deck(self._in_whole(frame, TABLE_LOOKS_PX, TABLE_CARD_SHARE * frame.shape[0] * frame.shape[1]))

    def _in_whole(self, picture: Picture, looks: tuple[int, ...], largest: float) -> list[Card]:
        coarsest, *scales, fine = (side / max(picture.shape) for side in looks)
        # From afar, a card with one picture on it looks like a symbol on a larger card.
        things = self._detector.detect(picture, coarsest, symbols=True)
        found = [
            one for one in things if one.size * coarsest > (SEARCH_CARD_PX if one.kind is Kind.SYMBOL else SPECK_PX)
        ]
        found += [one for scale in scales for one in self._small_candidates(picture, scale)]
        found = [one for one in found if area(one.outline) < largest]
        large = [one for one in found if one.size * fine >= LARGE_CARD_PX and one.score >= UNOBSCURED_SCORE]
        cards = self._confirmed(picture, large)
        # The fine look costs most, and beside a plain large card it could find only things of under half its size.
        if not any(card.face_up and card.score >= PLAIN_SCORE for card in cards):
            found += self._small_candidates(picture, fine)
        cards = self._confirmed(picture, [one for one in found if one not in large], cards)
        # Small cards may have neighbours that were too small to be seen.
        finer = SEARCH_CARD_PX / np.median([card.outline.size for card in cards] or np.inf)
        if finer > fine:
            finest = min(finer, FINEST_LOOK_PX / max(picture.shape))
            cards = self._confirmed(picture, self._small_candidates(picture, finest), cards)
        return cards

    def _small_candidates(self, picture: Picture, scale: float) -> list[Detection]:
        """A larger one is found better by a coarser look, and here may be only a part of a card."""
        return [one for one in self.candidates(picture, scale) if one.size * scale < FINE_CARD_PX]

    def candidates(self, picture: Picture, scale: float) -> list[Detection]:
        found = self._detector.detect(picture, scale / np.sqrt(self._taller), self._taller)
        return [one for one in found if one.size * scale > SPECK_PX]

    def _confirmed(self, picture: Picture, candidates: Iterable[Detection], known: Iterable[Card] = ()) -> list[Card]:
        """The candidates that are still cards when looked at closely, with those `known` already, each once."""
        cards: list[Card] = []

        def keep(card: Card | None) -> None:
            if card and not any(
                overlap(card.outline.polygon, other.outline.polygon) > SAME_CARD_OVERLAP for other in cards
            ):
                cards.append(card)

        for card in known:
            keep(card)
        for candidate in sorted(candidates, key=lambda found: -found.score):
            if not any(_repeats(candidate.outline, card) and card.score >= PLAIN_SCORE - CLEAR_LEAD for card in cards):
                keep(self.close_look(picture, rough_outline(candidate), MIN_CARD_SCORE))
        return [card for card in cards if not any(_outdoes(other, card) for other in cards if other is not card)]

    def close_look(self, picture: Picture, rough: Outline, least: float, again: bool = True) -> Card | None:
        """The card that lies about where `rough` says, if there is one."""
        matrix, canvas = rough.flattening(CLOSE_UP_CARD_PX, (CLOSE_UP_PX, CLOSE_UP_PX))
        if not rough.is_round:  # rough corners would warp the card into a shape that no camera gives
            upright = rough.moved(np.diag([1, self._taller, 1]))
            across = (upright.polygon[1:3] - upright.polygon[[0, 3]]).sum(axis=0)
            reach = np.linalg.norm(upright.polygon - upright.centre, axis=1).mean()
            matrix = np.diag([1, 1 / self._taller, 1]) @ placement(
                upright.centre, 2 * reach / CLOSE_UP_DIAGONAL_PX, np.arctan2(*across[::-1]), np.array(canvas) / 2
            )
        found = self._detector.detect(sampled(picture, matrix, canvas, PADDING_GREY), symbols=True)
        expected = project(np.linalg.inv(matrix), rough.polygon)
        fits = [(overlap(thing.outline, expected), thing) for thing in found if thing.kind is not Kind.SYMBOL]
        fit, best = max(fits, key=lambda pair: pair[0] * pair[1].score, default=(0, None))
        if best is None or fit < LEAST_FIT:
            return None
        rough = rough_outline(replace(best, outline=project(matrix, best.outline)))
        if again and fit < GOOD_FIT:
            return self.close_look(picture, rough, least, again=False)
        if best.score < least or _is_blank(picture, rough):
            return None
        outline = snapped(rough if rough.is_round else four_sides(project(matrix, best.outline), picture), picture)
        symbols = [
            project(matrix, thing.outline)
            for thing in found
            if thing.kind is Kind.SYMBOL and thing.score >= MIN_SYMBOL_SCORE
        ]
        mine = tuple(symbol for symbol in symbols if contains(outline.polygon, symbol.mean(axis=0)))
        face_up, visible = best.kind is not Kind.BACK, float((best.visible > 0.5).mean())
        return Card(picture, outline, rough, best.score, face_up, visible, mine)


def _repeats(polygon: Points, card: Card) -> bool:
    """Whether this is the card again, or something printed on it."""
    return shared_area(polygon, card.outline.polygon) > WITHIN * area(polygon)


def _is_pattern(card: Card) -> bool:
    """Whether it is only a picture printed on a cloth or a tray, with no edge round it."""
    if card.outline.is_round or card.score >= EDGELESS_SCORE:
        return False
    return bool(np.sort(edge_strengths(card.outline, card.picture))[1] < FAINT_EDGE)


def _of_one_deck(cards: list[Card]) -> list[Card]:
    best = max(cards, key=lambda card: card.score + (FACE_UP_LEAD if card.face_up else 0), default=None)
    return sorted((card for card in cards if best and _belongs(card, best)), key=lambda card: card.outline.centre[0])


def _belongs(card: Card, best: Card) -> bool:
    """Cards that lie together are of one deck, so one unlike the plainest must be plain enough by itself."""
    if card.sure and card.outline.is_round and len(card.symbol_outlines) >= 2 * MIN_SYMBOLS:
        return True  # few other things are discs full of symbols
    unlike = abs(np.log(card.outline.size / best.outline.size))
    if unlike > np.log(MOST_SIZE_RATIO):
        return card.score >= PLAIN_SCORE and card.face_up
    misshapen = card.face_up and best.face_up and card.outline.is_round != best.outline.is_round
    if not (misshapen or unlike > np.log(USUAL_SIZE_RATIO) or card.score < best.score - 2 * CLEAR_LEAD):
        return True
    return card.score >= (PLAIN_SCORE if card.face_up else SURE_CARD_SCORE)


def _outdoes(card: Card, other: Card) -> bool:
    """Of two cards one within the other, whether the first is the real one: a card has panels, and a mat has cards."""
    inner, outer = sorted((card, other), key=lambda one: one.outline.size)
    real = inner if inner.score > outer.score + CLEAR_LEAD else outer
    return _repeats(inner.outline.polygon, outer) and card is real


def _is_blank(picture: Picture, outline: Outline) -> bool:
    inner = sampled(picture, outline.matrix @ placement((0, 0), 0.8 / 16, 0, (15.5, 15.5)), (32, 32))
    detail = cv2.absdiff(inner, cv2.blur(inner, (15, 15))).max(axis=2)
    return bool(np.quantile(detail, 0.985) < BLANK * (inner.mean() + 30))


def rough_outline(found: Detection) -> Outline:
    points, trust = found.outline, found.visible + 0.1
    if found.kind in (Kind.ROUND_CARD, Kind.OBLONG_CARD):
        return fitted(points, trust, found.kind is Kind.ROUND_CARD)
    return min(
        (fitted(points, trust, is_round) for is_round in (False, True)), key=lambda shape: shape.reach(points).std()
    )
