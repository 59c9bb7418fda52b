"""Follows hands from look to look."""

from dataclasses import dataclass, replace
from itertools import count, product

from cardref.vision.finding.hands import SeenHand, find_hands
from cardref.vision.geometry import length
from cardref.vision.observation import Hand
from cardref.vision.tracking.looks import Look

PLAIN_SCORE = 0.6  # from which one sighting is a hand; a fainter one only carries a track on
UNSEEN_S = 0.12  # for which a hand that is blurred or under another is still listed
FORGOTTEN_S = 0.5
FASTEST = 35  # reaches a second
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
        seen = [
            SeenHand(look.on_table(hand.centre), look.on_table(hand.tip), look.on_table(hand.entry), hand.score)
            for hand in find_hands(look.maps)
        ]
        self._tracks = [track for track in self._tracks if track.seen > look.t - FORGOTTEN_S]
        for track, hand in sorted(product(self._tracks, seen), key=lambda pair: _jump(*pair)):
            most = track.hand.reach * (1.5 + FASTEST * min(look.t - track.seen, UNSEEN_S))
            if hand in seen and track.seen < look.t and _jump(track, hand) < most:
                seen.remove(hand)
                _carry_on(track, hand, look.t)
        for hand in seen:
            if hand.score >= PLAIN_SCORE:
                new = Hand(next(self._numbers), hand.centre, hand.tip, hand.entry, hand.entry)
                self._tracks.append(_Track(new, look.t, _weight(hand)))
        return tuple(track.hand for track in self._tracks if _is_listed(track, look))


def _is_listed(track: _Track, look: Look) -> bool:
    return track.seen == look.t or (track.seen > look.t - UNSEEN_S and look.is_occupied(track.hand.centre))


def _jump(track: _Track, hand: SeenHand) -> float:
    return length(track.hand.centre - hand.centre) + ENTRY_COST * length(track.hand.entry - hand.entry)


def _weight(hand: SeenHand) -> float:
    """A long arm says more of where it comes from than a hand that rests at the picture's edge."""
    return (hand.score * length(hand.centre - hand.entry)) ** 2 + 1e-6


def _carry_on(track: _Track, hand: SeenHand, t: float) -> None:
    track.seen, track.weight = t, min(track.weight, MOST_SIGHTINGS * _weight(hand)) + _weight(hand)
    origin = track.hand.origin + (hand.entry - track.hand.origin) * _weight(hand) / track.weight
    track.hand = replace(track.hand, centre=hand.centre, tip=hand.tip, entry=hand.entry, origin=origin)
