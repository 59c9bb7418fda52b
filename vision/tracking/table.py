"""Keeps track of the cards on the table. The model runs only where something has changed and come to rest."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from statistics import median

import cv2
import numpy as np

from cardref.vision.capture.sources import Frame
from cardref.vision.finding.cards import MIN_CARD_SCORE, MOST_SIZE_RATIO, Card, CardFinder, guessed_card, rough_outline
from cardref.vision.finding.detector import Detection, resized
from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import (
    Mask,
    Matrix,
    Picture,
    Points,
    area,
    filled,
    hull,
    length,
    pixel,
    placement,
    project,
)
from cardref.vision.tracking.exposure import MOST_TRIES, Exposure
from cardref.vision.tracking.motion import SMALL_PX, Motion, alike
from cardref.vision.tracking.occlusion import RESTLESS_SHARE, arms_round, differs, is_free
from cardref.vision.tracking.plane import ROOM_TILT, Plane
from cardref.vision.tracking.view import Change, Lying, TableView

MODEL_CARD_PX = 48  # the size at which cards are shown to the model, once their size is known
USUAL_CARD_PX = 23  # in the small frame
LARGEST_CARD_PX = 50  # no game but Emojinks fits in the frame with larger
GLANCE_S = 0.1  # the least time between looks at places that an arm still touches
PATIENCE_S = 0.15  # of stillness, after which a card is read even with a hand beside it
WAIT_S = 0.5  # for a candidate to be uncovered, before it is searched for afresh
EXPECTED_SCORE = 0.25  # where a card lay or something has just been put down, less is asked of the model
PLAIN_CARD_SCORE = 0.8
MOSTLY = 0.2  # of a card's pixels changed, from which it is gone if the model finds no card there
UNDERSIZED = 1.18  # times smaller than the table's other cards, from which an outline is doubted
MIN_NEWS = 0.08  # card areas: a smaller change is no new card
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
        self._handled: list[Lying] = []  # faces that a hand has been over: a look-alike may lie squarely on them
        self._sizes: list[float] = []  # of the last few things that were plainly cards, which a mug is not
        self._exposure = Exposure()
        self._plane: Plane | None = None
        self._surveyed: set[tuple[int, int]] = set()  # roughly where the cards that it was sought by lay
        self._bare: Picture = self._motion.background.copy()  # the table without its cards, as far as seen
        self._looked_at = np.full(self._bare.shape[:2], -np.inf, np.float32)
        self._tried_at = self._looked_at.copy()  # the same, for close looks beside a hand
        self._pose: Matrix = np.eye(3)
        self._to_small: Matrix = self._pose  # from the frame to its steadied small copy
        self._to_frame: Matrix = self._pose
        self._glanced, self._fresh = -np.inf, True

    def update(self, frame: Frame) -> TableView:
        motion = self._motion
        motion.update(frame.t, resized(frame.picture, self._scale))
        if motion.steadier.to_table is not self._pose:
            self._pose = motion.steadier.to_table
            self._to_small = self._pose @ placement((-0.5, -0.5), self._scale, 0, (-0.5, -0.5))
            self._to_frame = np.linalg.inv(self._to_small)
        changes = []
        if self._fresh:
            self._fresh = False
            changes = self._replace(self._finder.on_table(frame.picture), [], self._union([]))
            hidden = cv2.dilate(self._union(card.mask for card in self._cards), _DISC, iterations=3)
            self._bare = cv2.inpaint(self._bare, hidden, 3, cv2.INPAINT_TELEA)  # a guess, until it is seen
        elif motion.is_adrift:
            changes = self._replace(self._finder.on_table(frame.picture), list(self._cards), motion.steadier.in_view)
        elif motion.now.has_change or self._handled or any(card.touched for card in self._cards):
            changes = self._vanished() or self._look(frame)
        if self._exposure.doubted and not changes:
            changes = self._expose(frame)
        if changes and not (self._plane and self._plane.is_certain):
            changes = self._survey(changes)
        return TableView(
            frame,
            motion,
            list(self._cards),
            changes,
            self._to_frame,
            self._plane,
            self._exposure.doubted,
        )

    def _expose(self, frame: Frame) -> list[Change]:
        """Read doubted cards again from the mean of several frames."""
        doubted, changed = self._exposure.doubted, self._motion.now.changed
        doubted[:] = [card for card in self._cards if card in doubted and card.tries < MOST_TRIES]
        still = [card for card in doubted if not cv2.countNonZero(changed[card.window])]
        cards, picture = self._exposure.add(frame.picture, still) or ([], frame.picture)
        changes = []
        for old in cards:
            wider = placement(old.card.outline.centre, 1.08, 0, old.card.outline.centre)  # in case it was cut short
            rough = old.outline.moved(wider @ self._to_frame)
            if card := self._finder.close_look(picture, rough, EXPECTED_SCORE):
                new = replace(old, card=card, outline=card.outline.moved(self._to_small), tries=old.tries + 1)
                self._cards[self._cards.index(old)] = new
                changes.append(Change(old.landed, old, new))
        return changes

    def _survey(self, changes: list[Change]) -> list[Change]:
        """Find the plane anew if there are more cards to go by. Whatever passed for a card behind it is forgotten."""
        sure = [one.outline for one in self._cards if not one.touched and (one.card.sure or one.card.plainly_a_face)]
        places = {pixel(outline.centre / USUAL_CARD_PX) for outline in sure}
        if places <= self._surveyed:
            return changes
        self._surveyed |= places
        self._plane = plane = Plane.of(self._motion.background, sure, self._plane.area if self._plane else None)
        self._finder = self._finder.from_slant(plane.tilt if plane.tilt >= ROOM_TILT else 0)
        if plane.area is not None:
            self._motion.steadier.confine(plane.area)
            self._cards = [card for card in self._cards if plane.area[card.pixels].mean() > 0.5]
            self._sizes = [card.outline.size for card in self._cards if card.card.score >= PLAIN_CARD_SCORE]
        return [change for change in changes if change.after is None or change.after in self._cards]

    def _vanished(self) -> list[Change]:
        """Cards whose places show the bare table, which needs neither stillness nor the model."""
        motion, changes = self._motion, []
        for card in [
            card
            for card in self._cards
            if np.count_nonzero(motion.now.changed[card.window] & card.mask[card.window]) > 0.3 * len(card.pixels[0])
            and not self._under_sleeve(card.centre)
        ]:
            bare = self._bare[card.pixels]
            if alike(motion.now.picture[card.pixels][::4], bare[::4]).mean() < GONE_SHARE / 2:
                continue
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
        changed = [card for card in self._cards if card in self._handled or differs(motion, card)]
        ready = [
            card for card in changed if is_free(motion, card.mask, self._unread) and not self._under_sleeve(card.centre)
        ]
        self._handled = [
            card
            for card in changed
            if card not in ready
            and (card in self._handled or (card.card.face_up and now.changed[card.pixels].mean() > MOSTLY))
        ]
        to_frame = self._to_frame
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
            known = self._union([*busy, *map(self._mask, seen), *self._unread])
            self._waiting += self._search(frame, news & (1 - cv2.dilate(known, _DISC, iterations=3)))
        free = [one for one in self._waiting if is_free(motion, one.mask, self._unread)]
        for one in self._waiting:
            if one not in free and (card := self._beside_hand(frame, one.mask, rough_outline(one.found))):
                free, seen = [*free, one], [*seen, card]
        self._waiting = [one for one in self._waiting if one not in free]
        if not (ready or free or cv2.countNonZero(motion.settled)):
            return []
        seen = self._finder.confirmed(frame.picture, [one.found for one in free], seen, EXPECTED_SCORE)
        largest = MOST_SIZE_RATIO * self._card_size / self._scale if self._sizes else np.inf
        seen = [self._like_the_others(card) for card in seen if card.outline.size < largest]
        absorbed = (cv2.dilate(motion.settled, _DISC, iterations=2) & (1 - now.in_arms)) | self._union(
            card.mask for card in ready
        )
        return self._replace(seen, ready, absorbed & (1 - cv2.dilate(self._union([*busy, *self._unread]), _DISC)))

    def _beside_hand(self, frame: Frame, mask: Mask, rough: Outline) -> Card | None:
        """A resting hand must not hold a card up for long: look once, and trust only a whole card."""
        where = mask.view(bool)
        moved = self._motion.moved_at[where]
        if np.count_nonzero(moved > frame.t - PATIENCE_S) > RESTLESS_SHARE * len(moved):
            return None
        if np.count_nonzero(moved > self._tried_at[where]) <= RESTLESS_SHARE * len(moved):
            return None
        self._tried_at[where] = frame.t
        beside = arms_round(self._motion, mask, self._unread)[1] and all(arm.alone for arm in self._motion.now.arms)
        if not beside or self._under_sleeve(project(self._to_small, rough.centre)):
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
        box = project(self._to_frame, [(x - size, y - size), (x + width + size, y + height + size)])
        (left, top), (right, bottom) = box.clip(0, self.shape[1::-1]).astype(int)
        # Until there are several cards, the one that is known may be a poster or a T-shirt.
        sizes = [size, USUAL_CARD_PX] if len(self._cards) < 3 and size > 2 * USUAL_CARD_PX else [size]
        part = frame.picture[top:bottom, left:right]
        if not part.size:  # the camera has since turned away from there
            return []
        found = [one for px in sizes for one in self._finder.candidates(part, min(MODEL_CARD_PX / px * self._scale, 1))]
        shifted = [one.shifted(left, top) for one in found]
        masks = [filled(project(self._to_small, one.outline), news.shape) for one in shifted]
        for blot in self._card_sized(news & self._motion.settled & (1 - self._union(masks))):
            shifted.append(guessed_card(project(self._to_frame, blot), self._cards[0].outline.is_round))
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
    def _unread(self) -> list[Mask]:
        return [one.mask for one in self._waiting]

    @property
    def _card_size(self) -> float:
        sizes = self._sizes or [card.outline.size for card in self._cards]
        return median(sizes) if len(sizes) > 2 else min(sizes, default=USUAL_CARD_PX)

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
            if outline.size > LARGEST_CARD_PX and not card.has_symbols:  # a T-shirt, or a square of the cloth
                continue
            under = sorted(
                (old for old in self._cards if old.is_at(outline.centre)),
                key=lambda old: length(old.centre - outline.centre),
            )
            if not (mask & motion.steadier.in_view).any() or (
                under and not any(old in reread or differs(motion, old) for old in under)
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
            if card.score >= PLAIN_CARD_SCORE and card.whole and not under:
                self._sizes = [*self._sizes[-14:], outline.size]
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
