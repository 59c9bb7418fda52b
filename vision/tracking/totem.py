"""Follows the thing to grab: an eggplant, or failing that whatever lies in the middle of the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from cardref.vision.finding.segmenter import Channel
from cardref.vision.geometry import Mask, Points, compass, filled, length, outlines, project
from cardref.vision.observation import Hand, Totem
from cardref.vision.tracking.looks import NEXT_TO, Look

# Lengths are the totem's own, and shares are of its area.
MIN_AREA = 0.0012  # of the picture
PLAIN_EGGPLANT = 0.75  # the segmenter's chance, for it to be found; less will do to follow it
FAINT, EXPECTED = 0.2, 0.65  # the chance that will do, within so far of where it lay
MIDDLE = 0.3  # of the picture's shorter side: how far from the middle something that is no eggplant may lie
FOUND_S, OTHER_THING_S = 0.2, 1.0  # that it must lie still to be found: an eggplant, and anything else
UNMOVED, STIRRED = 0.05, 0.16  # shares that show outside its footprint, or leave the footprint bare
NOTHING = 0.25  # the chance of anything at all, below which the table is bare
WHOLE = 0.6  # share that shows of it when nothing is on it
SLIVER = 0.04  # the least share that is followed, as between fingers
STILL = 0.06  # lengths that it may seem to shift at rest
NEAR, FASTEST = 0.8, 1.3  # lengths from where it was last seen, within which it is sought at rest and on the move
REST_S, DOUBTFUL_REST_S = 0.12, 1.5  # that it must lie free, and if it is aside or not whole
CREEP_S = 0.1  # the longest that it may have been moving before it is seen to stir
LOST_S = 3.0  # unseen, after which it is sought everywhere
ASIDE = 0.9  # lengths from its home, past which it may yet be put back
PLAIN_STALK, FAINT_STALK = 2, 0.03  # how many times likelier a stalk must be at one end, and the least chance


@dataclass(frozen=True, eq=False)
class _Blob:
    mask: Mask
    centre: Points  # on the table
    area: int


class TotemTracker:
    def __init__(self, middle: Points | None) -> None:
        """With no `middle`, only an eggplant will do."""
        self._middle = middle
        self._totem: Totem | None = None
        self._channel, self._area = Channel.EGGPLANT, 0
        self._unmoved_at = self._seen_at = 0.0
        self._hands: Sequence[Hand] = ()
        self._last_seen: Points = np.zeros(2)
        self._lying: dict[Channel, tuple[float, Points]] = {}  # since when something has lain free, and where

    @property
    def is_unsettled(self) -> bool:
        return self._totem.stirred is not None if self._totem else bool(self._lying)

    def update(self, look: Look, hands: Sequence[Hand]) -> Totem | None:
        self._hands = hands
        is_lost = look.t > self._seen_at + LOST_S
        if self._totem is None or self._totem.stirred is None or is_lost:
            self._search(look, is_lost)
        if self._totem:
            self._follow(look, self._totem)
        return self._totem

    def _search(self, look: Look, is_lost: bool) -> None:
        width, height = look.maps.size
        least, middle = MIN_AREA * width * height, self._middle
        is_followed = self._channel is Channel.EGGPLANT and not is_lost
        least_eggplant = max(least, 2 * self._area) if is_followed else least  # the one followed may be a speck
        is_plain = look.maps.cells[Channel.EGGPLANT].max() > PLAIN_EGGPLANT
        eggplants = _blobs(look, Channel.EGGPLANT, least_eggplant) if is_plain else []
        eggplant = max(eggplants, key=lambda blob: blob.area, default=None)
        if self._has_lain(look, Channel.EGGPLANT, eggplant, FOUND_S) and eggplant:
            self._channel, self._area = Channel.EGGPLANT, eggplant.area
            self._rest(look, eggplant, eggplant.centre)
        elif self._totem is None and middle is not None:
            things = _blobs(look, Channel.THING, least)
            near = [blob for blob in things if length(blob.centre - middle) < MIDDLE * min(width, height)]
            thing = min(near, key=lambda blob: length(blob.centre - middle), default=None)
            if self._has_lain(look, Channel.THING, thing, OTHER_THING_S) and thing:
                self._channel, self._area = Channel.THING, thing.area
                self._rest(look, thing, thing.centre)

    def _has_lain(self, look: Look, channel: Channel, blob: _Blob | None, seconds: float) -> bool:
        """Whether it has been still, with no hand on it, for so long."""
        if blob is None or self._is_held(look, blob):
            self._lying.pop(channel, None)
            return False
        since, where = self._lying.get(channel, (look.t, blob.centre))
        if length(where - blob.centre) > 2 * STILL * np.sqrt(blob.area):
            since, where = look.t, blob.centre
        self._lying[channel] = since, where
        return look.t >= since + seconds

    def _is_held(self, look: Look, blob: _Blob) -> bool:
        is_touched = (cv2.dilate(blob.mask, NEXT_TO) & look.maps.people).any()
        return bool(is_touched) or any(hand.is_on(blob.centre, np.sqrt(self._area)) for hand in self._hands)

    def _rest(self, look: Look, blob: _Blob, home: Points) -> None:
        footprint = look.on_table(max(outlines(blob.mask), key=len))
        points = look.on_table(np.argwhere(blob.mask)[:, ::-1]) - blob.centre
        axis = np.linalg.eigh(np.cov(points.T))[1][:, 1]
        span = float(np.ptp(points @ axis))
        tip = _tip(look, blob, axis * span / 2) if self._channel is Channel.EGGPLANT else None
        self._totem, self._unmoved_at = Totem(home, footprint, blob.centre, span, tip, blob.centre, None), look.t
        self._last_seen = blob.centre
        self._lying.clear()

    def _follow(self, look: Look, totem: Totem) -> None:
        blobs = _blobs(look, self._channel, SLIVER * self._area, totem)
        reach = NEAR if totem.stirred is None else FASTEST
        near = [blob for blob in blobs if length(blob.centre - self._last_seen) < reach * totem.length]
        blobs = near or [blob for blob in blobs if length(blob.centre - totem.home) < NEAR * totem.length]
        largest = max(blobs, key=lambda blob: blob.area, default=None)
        parts = [blob for blob in blobs if largest and length(blob.centre - largest.centre) < totem.length]
        at = _centre(parts) if parts else None
        if at is not None:
            self._last_seen, self._seen_at = at, look.t
        if totem.stirred is None:
            off = self._off_footprint(look, totem, parts)
            self._unmoved_at = look.t if off < UNMOVED else max(self._unmoved_at, look.t - CREEP_S)
            self._totem = replace(totem, at=at, stirred=self._unmoved_at if off > STIRRED else None)
            return
        self._totem = replace(totem, at=at)
        is_plain = (
            largest and largest.area > WHOLE * self._area and length(largest.centre - totem.home) < ASIDE * totem.length
        )
        if largest and self._has_lain(look, self._channel, largest, REST_S if is_plain else DOUBTFUL_REST_S):
            self._rest(look, largest, self._home(totem, largest.centre))

    def _home(self, totem: Totem, resting_at: Points) -> Points:
        """It may first have been found where it was unpacked, and only then put in the middle."""
        if self._middle is None:
            return totem.home
        is_nearer = length(resting_at - self._middle) < length(totem.home - self._middle) - totem.length
        return resting_at if is_nearer else totem.home

    def _off_footprint(self, look: Look, totem: Totem, parts: list[_Blob]) -> float:
        footprint = filled(project(look.from_table, totem.footprint), look.grey.shape)
        around = cv2.dilate(footprint, NEXT_TO)
        astray = sum(np.count_nonzero(part.mask > around) for part in parts)
        anything = look.maps.cells[[Channel.PERSON, Channel.CARD, Channel.THING]].sum(axis=0)
        bare = footprint & (cv2.resize(anything, look.maps.size) < NOTHING)
        return float(astray + np.count_nonzero(bare)) / self._area


def _centre(parts: list[_Blob]) -> Points:
    areas = np.array([part.area for part in parts])
    centre: Points = areas @ [part.centre for part in parts] / areas.sum()
    return centre


def _tip(look: Look, blob: _Blob, half: Points) -> Points | None:
    """The end away from the stalk. If that is not plain, the players are asked."""
    stalk = cv2.resize(look.maps.cells[Channel.STALK], look.maps.size)
    ends = [blob.centre + half, blob.centre - half]
    discs = (filled(project(look.from_table, end + 0.6 * length(half) * compass(12)), stalk.shape) for end in ends)
    amounts = [float((stalk * disc).max()) for disc in discs]
    return ends[int(np.argmin(amounts))] if max(amounts) > max(PLAIN_STALK * min(amounts), FAINT_STALK) else None


def _blobs(look: Look, channel: Channel, least: float, expected: Totem | None = None) -> list[_Blob]:
    """Where it is `expected`, less of a chance will do, as in poor light or on a cloth of its own colour."""
    if look.maps.cells[channel].max() <= (FAINT if expected else 0.5):
        return []
    mask = look.maps.mask(channel)
    if expected:
        faint = look.maps.mask(channel, FAINT)
        for centre in (expected.home, expected.centre):
            disc = project(look.from_table, centre + EXPECTED * expected.length * compass(12))
            mask |= filled(disc, mask.shape) & faint
    left, top, width, height = cv2.boundingRect(mask)
    if width * height < max(least, 1):
        return []
    box = np.s_[top : top + height, left : left + width]
    count, labels, statistics, centres = cv2.connectedComponentsWithStats(mask[box])
    blobs = []
    for number, area in enumerate(statistics[1:count, cv2.CC_STAT_AREA].tolist(), 1):
        if area >= least:
            own = np.zeros_like(mask)
            own[box] = labels == number
            blobs.append(_Blob(own, look.on_table(centres[number] + (left, top)), area))
    return blobs
