"""Keeps track of the cards on the table. The model runs only where something has changed and come to rest."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from cardref.vision.cards import MIN_CARD_SCORE, MOST_SIZE_RATIO, Card, CardFinder, guessed_card, rough_outline
from cardref.vision.detector import Detection, resized
from cardref.vision.geometry import (
    Mask,
    Matrix,
    Picture,
    Points,
    area,
    filled,
    hull,
    length,
    placement,
    project,
)
from cardref.vision.motion import SMALL_PX, Motion, alike
from cardref.vision.outline import Outline
from cardref.vision.plane import Plane
from cardref.vision.sources import Frame
from cardref.vision.view import Change, Lying, TableView

MODEL_CARD_PX = 48  # the size at which cards are shown to the model, once their size is known
USUAL_CARD_PX = 23  # in the small frame
GLANCE_S = 0.1  # the least time between looks at places that an arm still touches
UNTOUCHED_SHARE = 0.012  # of a card's pixels changed, below which it is the card that was there
UNCOVERED_SHARE = 0.15  # of the strip round a card that has changed, from which it is read again
READABLE_S = 0.03  # of stillness, which is one frame: the next arm may be on its way
PATIENCE_S = 0.15  # of stillness, after which a card is read even with a hand beside it
WAIT_S = 0.5  # for a candidate to be uncovered, before it is searched for afresh
EXPECTED_SCORE = 0.25  # where a card lay or something has just been put down, less is asked of the model
RESTLESS_SHARE = 0.03  # of a card's pixels that may have moved lately in a card that lies still
MOSTLY = 0.2  # of a card's pixels changed, from which it is gone if the model finds no card there
UNDERSIZED = 1.18  # times smaller than the table's other cards, from which an outline is doubted
SURVEY_CARDS = 4  # enough to be sure of the table's plane
MIN_NEWS = 0.08  # card areas: a smaller change is no new card
ARM_BESIDE = 0.07  # share of the ring round a card that an arm may take up without hiding any of it
ONE_SIDED = 0.5  # length of the mean direction from a card to the arm round it, from which the arm ends at the card
GONE_SHARE = 0.8  # of a card's place that must look like bare table for it to be gone at once
_DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3))


@dataclass(frozen=True, eq=False)
class _Candidate:
    """Something like a card, to be looked at closely once it is still and uncovered."""

    found: Detection
    mask: Mask
    since: float


class Table:
    def __init__(self, finder: CardFinder, first: Frame) -> None:
        self._finder, self.shape = finder, first.picture.shape
        self._scale = SMALL_PX / max(self.shape)
        self._motion = Motion(first.t, resized(first.picture, self._scale))
        self._cards: list[Lying] = []
        self._waiting: list[_Candidate] = []
        self._plane: Plane | None = None
        self._surveyed = 0  # how many cards it was found by
        self._bare: Picture = (
            self._motion.background.copy()
        )  # the table without its cards, as far as that has been seen
        self._looked_at = np.full(self._bare.shape[:2], -np.inf, np.float32)
        self._tried_at = self._looked_at.copy()  # the same, for close looks beside a hand
        self._glanced, self._fresh = -np.inf, True

    def update(self, frame: Frame) -> TableView:
        motion = self._motion
        motion.update(frame.t, resized(frame.picture, self._scale))
        changes = []
        if self._fresh:
            self._fresh = False
            changes = self._replace(self._finder.on_table(frame.picture), [], self._union([]))
            hidden = cv2.dilate(self._union(card.mask for card in self._cards), _DISC, iterations=3)
            self._bare = cv2.inpaint(self._bare, hidden, 3, cv2.INPAINT_TELEA)  # a guess, until it is seen
        elif motion.is_adrift:
            changes = self._replace(self._finder.on_table(frame.picture), list(self._cards), motion.steadier.in_view)
        elif motion.now.has_change or any(card.touched for card in self._cards):
            changes = self._vanished() or self._look(frame)
        if changes and self._surveyed < SURVEY_CARDS:
            changes = self._survey(changes)
        return TableView(frame, motion, list(self._cards), changes, np.linalg.inv(self._to_small), self._plane)

    def _survey(self, changes: list[Change]) -> list[Change]:
        """Find the plane anew if there are more cards to go by. Whatever passed for a card behind it is forgotten."""
        sure = [card.outline for card in self._cards if card.card.sure and not card.touched]
        if len(sure) <= self._surveyed:
            return changes
        self._surveyed = len(sure)
        self._plane = plane = Plane.of(self._motion.background, sure)
        if plane.area is not None:
            self._surveyed = SURVEY_CARDS  # what lies outside is no longer kept up to date
            self._motion.steadier.confine(plane.area)
            self._cards = [card for card in self._cards if plane.area[card.pixels].mean() > 0.5]
        return [change for change in changes if change.after is None or change.after in self._cards]

    @property
    def _to_small(self) -> Matrix:
        return self._motion.steadier.to_table @ placement((-0.5, -0.5), self._scale, 0, (-0.5, -0.5))

    def _vanished(self) -> list[Change]:
        """Cards whose places show the bare table, which needs neither stillness nor the model."""
        motion, changes = self._motion, []
        for card in [
            card
            for card in self._cards
            if motion.now.changed[card.pixels].mean() > 0.3 and not self._under_sleeve(card.centre)
        ]:
            bare = self._bare[card.pixels]
            telling = ~alike(motion.background[card.pixels], bare, 24)
            shows = [alike(motion.history[back].picture[card.pixels], bare)[telling] for back in (-1, -2)]
            if telling.mean() > 0.15 and min(share.mean() for share in shows) > GONE_SHARE:
                changes.append(Change(motion.became(card.mask, self._bare, 0.25), card, None))
                self._cards.remove(card)
                others = self._union(other.mask for other in self._cards)
                motion.absorb(cv2.dilate(card.mask, np.ones((5, 5), np.uint8)) & (1 - others), self._bare)
        return changes

    def _under_sleeve(self, point: Points) -> bool:
        """A sleeve may be the very colour of the table, so the line of each arm counts as well as what shows of it."""
        return any(arm.passes_over(point, self._card_size) for arm in self._motion.now.arms)

    def _look(self, frame: Frame) -> list[Change]:
        """Read the piles that have changed and come to rest, and then search whatever else has."""
        motion, now = self._motion, self._motion.now
        changed = [card for card in self._cards if self._differs(card)]
        ready = [card for card in changed if self._is_free(card.mask) and not self._under_sleeve(card.centre)]
        to_frame = np.linalg.inv(self._to_small)
        seen = [
            card
            for old in ready
            if (card := self._finder.close_look(frame.picture, old.outline.moved(to_frame), EXPECTED_SCORE))
        ]
        for old in changed:
            if old not in ready and (card := self._beside_hand(frame, old.mask, old.outline.moved(to_frame))):
                ready, seen = [*ready, old], [*seen, card]
        # What settles on a pile that is still being handled is part of a change that is not over.
        busy = [card.mask for card in changed if card not in ready]
        for one in self._waiting:
            if frame.t >= one.since + WAIT_S:
                self._looked_at[cv2.dilate(one.mask, _DISC, iterations=3) > 0] = -np.inf
        self._waiting = [
            one for one in self._waiting if frame.t < one.since + WAIT_S and (one.mask & now.changed).any()
        ]
        news = motion.settled
        if now.arms and frame.t >= self._glanced + GLANCE_S:
            self._glanced, news = frame.t, news | self._still_in_arms()
        if cv2.countNonZero(news):
            known = self._union([*busy, *map(self._mask, seen), *(one.mask for one in self._waiting)])
            self._waiting += self._search(frame, news & (1 - cv2.dilate(known, _DISC, iterations=3)))
        free = [one for one in self._waiting if self._is_free(one.mask)]
        for one in self._waiting:
            if one not in free and (card := self._beside_hand(frame, one.mask, rough_outline(one.found))):
                free, seen = [*free, one], [*seen, card]
        self._waiting = [one for one in self._waiting if one not in free]
        if not (ready or free or cv2.countNonZero(motion.settled)):
            return []
        seen = self._finder.confirmed(frame.picture, [one.found for one in free], seen, EXPECTED_SCORE)
        largest = MOST_SIZE_RATIO * self._card_size / self._scale if self._cards else np.inf
        seen = [self._like_the_others(card) for card in seen if card.outline.size < largest]
        absorbed = (cv2.dilate(motion.settled, _DISC, iterations=2) & (1 - now.in_arms)) | self._union(
            card.mask for card in ready
        )
        return self._replace(
            seen, ready, absorbed & (1 - cv2.dilate(self._union([*busy, *(one.mask for one in self._waiting)]), _DISC))
        )

    def _beside_hand(self, frame: Frame, mask: Mask, rough: Outline) -> Card | None:
        """A resting hand must not hold a card up for long: look once, and trust only a whole card."""
        where = np.nonzero(mask)
        moved = np.quantile(self._motion.moved_at[where], 1 - RESTLESS_SHARE)
        if frame.t - moved < PATIENCE_S or np.median(self._tried_at[where]) >= moved:
            return None
        self._tried_at[where] = frame.t
        if not (self._arms_round(mask)[1] and all(arm.alone for arm in self._motion.now.arms)):  # one may lie across it
            return None
        card = self._finder.close_look(frame.picture, rough, MIN_CARD_SCORE)
        return card if card and card.visible == 1 else None

    def _like_the_others(self, card: Card) -> Card:
        """A card of another shape is looked at again, and so is a small one, which may be only part of a card."""
        if not card.outline.is_round and 2 * sum(one.outline.is_round for one in self._cards) > len(self._cards):
            disc = Outline(True, card.rough.matrix)  # from low down, a disc can pass for an oblong
            card = self._finder.close_look(card.picture, disc, EXPECTED_SCORE) or card
        shortfall = self._card_size / card.outline.moved(self._to_small).size
        if not self._cards or shortfall < UNDERSIZED:
            return card
        wider = card.outline.moved(placement(card.outline.centre, shortfall, 0, card.outline.centre))
        again = self._finder.close_look(card.picture, wider, EXPECTED_SCORE)
        return again if again and again.score > card.score else card

    def _differs(self, card: Lying) -> bool:
        """Whether a card's place has changed, by more than an arm's shadow."""
        now = self._motion.now
        if card.touched and not (cv2.dilate(card.mask, _DISC, iterations=2) & now.in_arms).any():
            return True
        if np.count_nonzero(self._motion.settled[card.rim]) > UNCOVERED_SHARE * len(card.rim[0]):
            return True  # an arm too like the table to be seen may have hidden part of it
        changed = now.changed[card.pixels].view(bool)
        if changed.mean() >= UNTOUCHED_SHARE:
            changed = changed & ~(
                now.in_arms[card.pixels].view(bool)
                & alike(now.picture[card.pixels], self._motion.background[card.pixels])
            )
        return bool(changed.mean() >= UNTOUCHED_SHARE)

    def _is_free(self, mask: Mask) -> bool:
        """Whether a card's place is still, with no more than an arm's shadow or fingertip on it or right beside it."""
        motion = self._motion
        if (motion.moved_at[mask.view(bool)] > motion.now.t - READABLE_S).mean() > RESTLESS_SHARE:
            return False
        return self._arms_round(mask)[0] <= ARM_BESIDE

    def _arms_round(self, mask: Mask) -> tuple[float, bool]:
        """The share of the ring round a card that arms take up, and whether they are all to one side of it."""
        motion, now = self._motion, self._motion.now
        x, y, width, height = cv2.boundingRect(mask)
        window = np.s_[max(y - 4, 0) : y + height + 4, max(x - 4, 0) : x + width + 4]
        mask = mask[window]
        cards = np.maximum.reduce([mask, *(one.mask[window] for one in self._waiting)])
        ring = cv2.dilate(mask, _DISC, iterations=4) > cv2.dilate(cards, _DISC, iterations=2)
        unlike = ~alike(now.picture[window][ring], motion.background[window][ring])
        in_arms = now.in_arms[window][ring].view(bool)
        if not in_arms.any():
            return 0, True
        ways = (np.argwhere(ring)[in_arms] - np.array(mask.shape) / 2) @ (1, 1j)
        return float((in_arms & unlike).mean()), bool(abs(np.exp(1j * np.angle(ways)).mean()) > ONE_SIDED)

    def _still_in_arms(self) -> Mask:
        """Card-sized patches that an arm touches, which have come to rest since they were last looked at."""
        motion = self._motion
        unseen = motion.now.in_arms & motion.still() & (self._looked_at < motion.moved_at)
        return cv2.morphologyEx(
            unseen.view(np.uint8), cv2.MORPH_OPEN, np.ones((int(self._card_size * 0.7),) * 2, np.uint8)
        )

    def _search(self, frame: Frame, news: Mask) -> list[_Candidate]:
        size = self._card_size
        if cv2.countNonZero(news) < MIN_NEWS * min(size, 1.5 * USUAL_CARD_PX) ** 2:
            return []
        self._looked_at[news > 0] = frame.t
        x, y, width, height = cv2.boundingRect(news)
        box = project(np.linalg.inv(self._to_small), [(x - size, y - size), (x + width + size, y + height + size)])
        (left, top), (right, bottom) = box.clip(0, self.shape[1::-1]).astype(int)
        # Until there are several cards, the one that is known may be a poster or a T-shirt.
        sizes = [size, USUAL_CARD_PX] if len(self._cards) < 3 and size > 2 * USUAL_CARD_PX else [size]
        part = frame.picture[top:bottom, left:right]
        found = [one for px in sizes for one in self._finder.candidates(part, min(MODEL_CARD_PX / px * self._scale, 1))]
        shifted = [one.shifted(left, top) for one in found]
        masks = [filled(project(self._to_small, one.outline), news.shape) for one in shifted]
        for blot in self._card_sized(news & self._motion.settled & (1 - self._union(masks))):
            shifted.append(guessed_card(project(np.linalg.inv(self._to_small), blot), self._cards[0].outline.is_round))
            masks.append(filled(blot, news.shape))
        return [
            _Candidate(one, mask, frame.t)
            for one, mask in zip(shifted, masks, strict=True)
            if (mask & news).sum() > MIN_NEWS * mask.sum()
        ]

    def _card_sized(self, unexplained: Mask) -> list[Points]:
        """Changes that the model passed over from afar. Once absorbed they are never looked at again."""
        contours, _ = cv2.findContours(unexplained, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        blots = map(hull, contours if self._cards else [])
        return [blot for blot in blots if 0.6 < area(blot) / self._card_size**2 < 1.8]

    @property
    def _card_size(self) -> float:
        sizes = [card.outline.size for card in self._cards]
        return float(np.median(sizes)) if len(sizes) > 2 else min(sizes, default=USUAL_CARD_PX)

    def _mask(self, card: Card) -> Mask:
        return filled(project(self._to_small, card.outline.polygon), self._bare.shape)

    def _union(self, masks: Iterable[Mask]) -> Mask:
        union: Mask = np.maximum.reduce([np.zeros(self._bare.shape[:2], np.uint8), *masks])
        return union

    def _replace(self, seen: list[Card], reread: list[Lying], absorbed: Mask) -> list[Change]:
        """Put newly seen cards in their places, drop those that were looked for in vain, and take the changes in."""
        motion, changes = self._motion, []
        picture = motion.now.picture
        for card in seen:
            outline, mask = card.outline.moved(self._to_small), self._mask(card)
            under = sorted(
                (old for old in self._cards if old.is_at(outline.centre)),
                key=lambda old: length(old.centre - outline.centre),
            )
            if not (mask & motion.steadier.in_view).any() or (
                under and not any(old in reread or self._differs(old) for old in under)
            ):
                continue
            after = Lying(
                card,
                outline,
                motion.became(mask, picture),
                mask,
                picture,
                bool((cv2.dilate(mask, _DISC) & motion.now.in_arms).any()),
            )
            self._cards = [*(old for old in self._cards if old not in under), after]
            changes.append(Change(after.landed, under[0] if under else None, after))
            absorbed = absorbed | mask
        for old in reread:
            if old in self._cards and old.is_unmoved(old.look, picture):  # the model missed a card that is still there
                self._cards[self._cards.index(old)] = kept = replace(old, touched=False)
                changes.append(Change(old.landed, old, kept))
            elif old in self._cards and (old.touched or motion.now.changed[old.pixels].mean() > MOSTLY):
                self._cards.remove(old)
                changes.append(Change(motion.became(old.mask, picture, 0.25), old, None))
        if absorbed.any():
            motion.absorb(absorbed)
            taken = cv2.dilate(self._union(card.mask for card in self._cards), np.ones((9, 9), np.uint8))
            cv2.copyTo(picture, absorbed & (1 - taken), self._bare)
        return sorted(changes, key=lambda change: change.t)
