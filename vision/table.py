"""Keeps track of the cards on the table. The model runs only where something has changed and come to rest."""

from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np

from cardref.vision.cards import Card, CardFinder
from cardref.vision.detector import resized
from cardref.vision.geometry import Mask, Matrix, Numbers, Points, filled, length, placement, project
from cardref.vision.motion import SMALL_PX, Motion, alike
from cardref.vision.outline import Outline
from cardref.vision.sources import Frame

MODEL_CARD_PX = 48  # the size at which cards are shown to the model, once their size is known
SAME_PLACE = 0.6  # cards whose middles are this near, in card sizes, are on one pile
GLANCE_S = 0.1  # the least time between looks at places that an arm still touches
UNTOUCHED_SHARE = 0.02  # of a card's pixels changed, below which it is the card that was there
ARM_BESIDE = 0.06  # share of the ring round a card that an arm may take up without hiding any of it
GONE_SHARE = 0.8  # of a card's place that must look like bare table for it to be gone at once
_DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3))


@dataclass(frozen=True, eq=False)
class Lying:
    """A card at rest on top of its place. Positions are in the steadied small frame."""

    card: Card
    outline: Outline
    landed: float
    mask: Mask

    @property
    def centre(self) -> Points:
        return self.outline.centre

    @cached_property
    def pixels(self) -> tuple[Numbers, ...]:
        return np.nonzero(self.mask)

    def is_at(self, point: Points) -> bool:
        return length(self.centre - point) < SAME_PLACE * self.outline.size


@dataclass(frozen=True)
class Change:
    """What a place showed and what it shows now; None is the bare table."""

    t: float
    before: Lying | None
    after: Lying | None


@dataclass(frozen=True)
class TableView:
    frame: Frame
    motion: Motion
    cards: list[Lying]
    changes: list[Change] = field(default_factory=list)

    @property
    def t(self) -> float:
        return self.frame.t

    def hidden(self, card: Lying) -> float:
        """The share of a card that does not look as it did."""
        return float(self.motion.now.changed[card.pixels].mean())


class Table:
    def __init__(self, finder: CardFinder, first: Frame) -> None:
        self._finder, self.shape = finder, first.picture.shape
        self._scale = SMALL_PX / max(self.shape)
        self._motion = Motion(first.t, resized(first.picture, self._scale))
        self._cards: list[Lying] = []
        self._bare = self._motion.background.copy()  # the table without its cards, as far as that has been seen
        self._looked_at = np.full(self._bare.shape[:2], -np.inf, np.float32)
        self._glanced, self._fresh = -np.inf, True

    def update(self, frame: Frame) -> TableView:
        motion = self._motion
        motion.update(frame.t, resized(frame.picture, self._scale))
        changes = []
        if self._fresh:
            self._fresh = False
            changes = self._replace(frame, self._finder.in_photo(frame.picture), np.zeros_like(motion.settled))
        elif motion.now.has_change:
            changes = self._vanished() or self._look(frame)
        return TableView(frame, motion, list(self._cards), changes)

    @property
    def _to_small(self) -> Matrix:
        return self._motion.steadier.to_table @ placement((-0.5, -0.5), self._scale, 0, (-0.5, -0.5))

    def _vanished(self) -> list[Change]:
        """Cards whose places show the bare table, which needs neither stillness nor the model."""
        motion, changes = self._motion, []
        for card in [card for card in self._cards if motion.now.changed[card.pixels].mean() > 0.3]:
            bare = self._bare[card.pixels]
            telling = ~alike(motion.background[card.pixels], bare, 24)
            shows = [alike(motion.history[back].picture[card.pixels], bare)[telling] for back in (-1, -2)]
            if telling.mean() > 0.15 and min(share.mean() for share in shows) > GONE_SHARE:
                changes.append(Change(motion.became(card.mask, self._bare, 0.25), card, None))
                self._cards.remove(card)
                others = np.maximum.reduce([card.mask * 0, *(other.mask for other in self._cards)])
                motion.absorb(cv2.dilate(card.mask, np.ones((5, 5), np.uint8)) & (1 - others), self._bare)
        return changes

    def _look(self, frame: Frame) -> list[Change]:
        motion = self._motion
        size = float(np.median([card.outline.size for card in self._cards])) if self._cards else SMALL_PX / 14
        news = motion.settled
        if frame.t >= self._glanced + GLANCE_S:
            unseen = motion.now.in_arms & motion.still() & (self._looked_at < motion.moved_at)
            news = news | cv2.morphologyEx(unseen, cv2.MORPH_OPEN, np.ones((int(size * 0.45),) * 2, np.uint8))
        if not cv2.countNonZero(news):
            return []
        self._glanced = frame.t
        self._looked_at[news > 0] = frame.t
        moving = cv2.morphologyEx(1 - motion.still(), cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
        x, y, width, height = cv2.boundingRect(news)
        box = project(np.linalg.inv(self._to_small), [(x - size, y - size), (x + width + size, y + height + size)])
        (left, top), (right, bottom) = box.clip(0, self.shape[1::-1]).astype(int)
        scale = min(MODEL_CARD_PX / size * self._scale, 1)
        candidates = []
        for found in self._finder.candidates(frame.picture[top:bottom, left:right], scale):
            found = found.shifted(left, top)
            inside = filled(project(self._to_small, found.outline), news.shape).view(bool)
            if inside.any() and news[inside].mean() > 0.02 and moving[inside].mean() < 0.1:
                candidates.append(found)
        return self._replace(frame, self._finder.confirmed(frame.picture, candidates), motion.settled)

    def _under_arm(self, card: Card, mask: Mask) -> bool:
        """Whether more than an arm's shadow or fingertip lies on or right beside a card."""
        now = self._motion.now
        ring = (cv2.dilate(mask, _DISC, iterations=3) - cv2.dilate(mask, _DISC)).view(bool)
        solid = now.in_arms[ring].view(bool) & ~alike(now.picture[ring], self._motion.background[ring])
        return bool((mask & now.in_arms).any() or solid.any()) and (solid.mean() > ARM_BESIDE or not (card.whole and card.sure))

    def _replace(self, frame: Frame, seen: list[Card], settled: Mask) -> list[Change]:
        """Put newly seen cards in their places, and drop those that a settled change has done away with."""
        motion, changes, kept = self._motion, [], []
        picture, absorbed = motion.now.picture, cv2.dilate(settled, np.ones((5, 5), np.uint8)) & (1 - motion.now.in_arms)
        for card in seen:
            outline = card.outline.moved(self._to_small)
            mask = filled(outline.polygon, picture.shape)
            if not mask.any() or self._under_arm(card, mask):
                continue
            under = [other for other in self._cards if other.is_at(outline.centre)]
            if under and motion.now.changed[mask > 0].mean() < UNTOUCHED_SHARE:
                kept += under
                continue
            after = Lying(card, outline, motion.became(mask, picture), mask)
            self._cards = [*(other for other in self._cards if other not in under), after]
            changes.append(Change(after.landed, min(under, key=lambda one: length(one.centre - after.centre), default=None), after))
            absorbed |= mask
        new = [*kept, *(change.after for change in changes)]
        for old in [old for old in self._cards if old not in new and settled[old.pixels].mean() > 0.15]:
            rough = old.outline.moved(np.linalg.inv(self._to_small))
            if again := self._finder.close_look(frame.picture, rough):  # the first look can miss a card
                if not any(one and one.is_at(again.outline.moved(self._to_small).centre) for one in new):
                    changes += self._replace(frame, [again], settled * 0)
                    continue
            if old in self._cards and (again or settled[old.pixels].mean() > 0.3):
                self._cards.remove(old)
                changes.append(Change(motion.became(old.mask, picture, 0.25), old, None))
        if absorbed.any():
            motion.absorb(absorbed)
            taken = np.maximum.reduce([settled * 0, *(card.mask for card in self._cards)])
            cv2.copyTo(picture, absorbed & (1 - cv2.dilate(taken, np.ones((9, 9), np.uint8))), self._bare)
        return changes
