"""Follows the face-down decks of Emoji Party, as far as they lie on the table."""

from collections.abc import Iterator, Sequence

from cardref.engine.party.events import Flipped, RanOut
from cardref.vision.finding.cards import MIN_CARD_SCORE
from cardref.vision.geometry import Points, length
from cardref.vision.reading.catalogue import Catalogue
from cardref.vision.tracking.motion import alike
from cardref.vision.tracking.view import Change, Lying, TableView

BESIDE = 2.2  # card sizes, between a deck and its discards at most
BARE_S = 1.5  # for which a deck's place must stay bare, since a sleeve may be the colour of the table


class Decks:
    def __init__(self, catalogue: Catalogue, view: TableView) -> None:
        self._catalogue = catalogue
        # Whatever lies there at the start, and is not one of the deck's faces, is a deck or no card at all.
        self._decks = [card for card in view.cards if not catalogue.name_card(card.card).name]
        self._bared: dict[Lying, float] = {}  # decks whose places have lately become bare, and when

    def note(self, change: Change) -> None:
        """Something other than a face has come or gone, away from the middle."""
        before, after = change.before, change.after
        if after and after.card.sure and not after.card.face_up:
            self._decks = [*(deck for deck in self._decks if not deck.is_at(after.centre)), after]
        elif before and not after:
            self._bared[before] = change.t

    def is_face(self, card: Lying, on_discards: bool) -> bool:
        """The model mistakes some backs for faces, so what is known of this table's decks comes first."""
        on_a_deck = any(deck.is_at(card.centre) for deck in self._decks)
        backs = [deck for deck in self._decks if not deck.card.face_up] or self._decks
        like_a_back = any(alike(card.colour, deck.colour, 24) for deck in backs)
        if on_a_deck and like_a_back:
            return on_discards and self._catalogue.complete and self._catalogue.name_card(card.card).sure
        white_backs = like_a_back and card.colour.min() > 0.75 * card.colour.max()
        plainly = card.card.face_up and not on_a_deck and (white_backs or not like_a_back)
        if plainly and (card.card.score >= MIN_CARD_SCORE or not self._catalogue.complete):
            return on_discards or not self._catalogue.is_back(card.card)
        return bool(self._catalogue.name_card(card.card).name)

    def was_handled(self, view: TableView, card: Lying, landed: float) -> bool:
        """Whether the deck beside a pile was handled just before this card landed."""
        beside = [
            other
            for other in view.cards
            if any(deck.is_at(other.centre) for deck in self._decks)
            and length(other.centre - card.centre) < BESIDE * card.outline.size
        ]
        moments = view.motion.between(landed - 0.5, landed - 0.1)
        return any(moment.changed[deck.pixels].mean() > 0.3 for deck in [*beside, *self._bared] for moment in moments)

    def run_out(self, view: TableView, flips: Sequence[tuple[Points, Flipped]]) -> Iterator[RanOut]:
        """A deck whose place went bare as its owner flipped has run out. At any other time it is only in a hand."""
        for deck, since in list(self._bared.items()):
            if any(card.is_at(deck.centre) for card in view.cards):
                del self._bared[deck]
            elif view.t > since + BARE_S:
                del self._bared[deck]
                for place, flipped in sorted(flips, key=lambda flip: length(flip[0] - deck.centre))[:1]:
                    if length(place - deck.centre) < BESIDE * deck.outline.size and abs(flipped.t - since) < 0.6:
                        yield RanOut(t=flipped.t, player=flipped.player)
