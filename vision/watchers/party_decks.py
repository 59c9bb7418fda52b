"""Follows the face-down decks of Emoji Party, as far as they lie on the table."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardref.engine.party.events import Flipped, RanOut
from cardref.vision.geometry import Points, length
from cardref.vision.observation import Change, Observation, RestingCard

BESIDE = 2.2  # card sizes, between a deck and its discards at most
SAME_COLOUR = 24  # of 255, between two backs
BARE_S = 1.5  # for which a deck's place must stay bare, since a sleeve may be the colour of the table


class Decks:
    def __init__(self, first: Observation, is_taught: bool) -> None:
        self._is_taught = is_taught
        # Whatever lies there at the start, and is not one of the deck's faces, is a deck or no card at all.
        self._decks = [card for card in first.cards if not card.reading.name]
        self._bared: dict[RestingCard, float] = {}  # decks whose places have lately become bare, and when

    def note(self, change: Change) -> None:
        """Something other than a face has come or gone, away from the middle."""
        before, after = change.before, change.after
        if after and after.sure and not after.face_up:
            self._decks = [*(deck for deck in self._decks if not deck.is_at(after.centre)), after]
        elif before and not after:
            self._bared[before] = change.t

    def is_face(self, card: RestingCard, on_discards: bool) -> bool:
        """The model mistakes some backs for faces, so what is known of this table's decks comes first."""
        on_a_deck = any(deck.is_at(card.centre) for deck in self._decks)
        backs = [deck for deck in self._decks if not deck.face_up] or self._decks
        like_a_back = any(np.abs(np.subtract(card.colour, deck.colour)).max() < SAME_COLOUR for deck in backs)
        if on_a_deck and like_a_back:
            return on_discards and self._is_taught and card.reading.sure
        white_backs = like_a_back and min(card.colour) > 0.75 * max(card.colour)
        plainly = card.face_up and not on_a_deck and (white_backs or not like_a_back)
        if plainly and (card.sure or not self._is_taught):
            return on_discards or not card.shows_back
        return bool(card.reading.name)

    def was_handled(self, seen: Observation, card: RestingCard, during: Sequence[Observation]) -> bool:
        """Whether the deck beside a card was handled in some earlier observations."""
        beside = [
            other
            for other in seen.cards
            if any(deck.is_at(other.centre) for deck in self._decks)
            and length(other.centre - card.centre) < BESIDE * card.outline.size
        ]
        return any(then.hidden(deck) > 0.3 for deck in [*beside, *self._bared] for then in during)

    def run_out(self, seen: Observation, flips: Sequence[tuple[Points, Flipped]]) -> Iterator[RanOut]:
        """A deck whose place went bare as its owner flipped has run out. At any other time it is only in a hand."""
        for deck, since in list(self._bared.items()):
            if any(card.is_at(deck.centre) for card in seen.cards):
                del self._bared[deck]
            elif seen.t > since + BARE_S:
                del self._bared[deck]
                for place, flipped in sorted(flips, key=lambda flip: length(flip[0] - deck.centre))[:1]:
                    if length(place - deck.centre) < BESIDE * deck.outline.size and abs(flipped.t - since) < 0.6:
                        yield RanOut(t=flipped.t, player=flipped.player)
