"""Follows hands from look to look."""

from dataclasses import dataclass
from itertools import count
from math import dist
from operator import itemgetter

import numpy as np

from cardref.vision.finding.hands import SeenHand, find_hands
from cardref.vision.geometry import length
from cardref.vision.observation import Hand
from cardref.vision.tracking.looks import Look

PLAIN_SCORE = 0.6  # from which one sighting is a hand; a fainter one only carries a track on
UNSEEN_S = 0.12  # for which a hand that is blurred or under another is still listed
FORGOTTEN_S = 0.5
FASTEST = 35  # reaches a second
SLACK = 1.5  # reaches, by which a hand may seem to jump in no time
MOST_SIGHTINGS = 10  # that a track's past counts for beside a new one, so that a long rest does not outweigh a reach
ENTRY_COST = 0.6  # of a jump in where the arm comes from, beside one of the hand itself


@dataclass
class _Track:
    hand: Hand
    seen: float
    weight: float  # of all the sightings so far, in its origin


class HandTracker:
    def __init__(self) -> None:
        self._tracks: list[_Track] = []
        self._numbers = count(1)

    def update(self, look: Look) -> tuple[Hand, ...]:
        seen = [_on_table(hand, look) for hand in find_hands(look.maps)]
        self._tracks = [track for track in self._tracks if track.seen > look.t - FORGOTTEN_S]
        for track, hand in _within_reach(self._tracks, seen, look.t):
            if hand in seen and track.seen < look.t:
                seen.remove(hand)
                _carry_on(track, hand, look.t)
        for hand in seen:
            if hand.score >= PLAIN_SCORE:
                new = Hand(next(self._numbers), hand.centre, hand.tip, hand.entry, hand.entry)
                self._tracks.append(_Track(new, look.t, _weight(hand)))
        return tuple(track.hand for track in self._tracks if _is_listed(track, look))


def _is_listed(track: _Track, look: Look) -> bool:
    return track.seen == look.t or (track.seen > look.t - UNSEEN_S and look.is_occupied(track.hand.centre))


def _on_table(hand: SeenHand, look: Look) -> SeenHand:
    centre, tip, entry = look.on_table(np.array([hand.centre, hand.tip, hand.entry]))
    return SeenHand(centre, tip, entry, hand.score)


def _within_reach(tracks: list[_Track], seen: list[SeenHand], t: float) -> list[tuple[_Track, SeenHand]]:
    """Each track with each hand that it may have become, the shortest jumps first."""
    ends = [(hand, hand.centre.tolist(), hand.entry.tolist()) for hand in seen]
    jumps = []
    for track in tracks:
        was_at, came_from = track.hand.centre.tolist(), track.hand.entry.tolist()
        most = track.hand.reach * (SLACK + FASTEST * min(t - track.seen, UNSEEN_S))
        for hand, centre, entry in ends:
            jump = dist(was_at, centre) + ENTRY_COST * dist(came_from, entry)
            if jump < most:
                jumps.append((jump, track, hand))
    return [(track, hand) for _, track, hand in sorted(jumps, key=itemgetter(0))]


def _weight(hand: SeenHand) -> float:
    """A long arm says more of where it comes from than a hand that rests at the picture's edge."""
    return (hand.score * length(hand.centre - hand.entry)) ** 2 + 1e-6


def _carry_on(track: _Track, hand: SeenHand, t: float) -> None:
    weight = _weight(hand)
    track.seen, track.weight = t, min(track.weight, MOST_SIGHTINGS * weight) + weight
    origin = track.hand.origin + (hand.entry - track.hand.origin) * (weight / track.weight)
    track.hand = Hand(track.hand.id, hand.centre, hand.tip, hand.entry, origin)
