"""The pairs of cards that matter in a game where cards are carried: those just played, and those a player may play."""

from dataclasses import dataclass
from itertools import count
from typing import TypeAlias
from weakref import WeakKeyDictionary

from cardref.engine.events import Point
from cardref.engine.spotting.description import Carry, Where
from cardref.vision.geometry import Picture
from cardref.vision.moves.places import Move, Place, Places, is_same
from cardref.vision.moves.seating import Seating
from cardref.vision.observation import RestingCard
from cardref.vision.reading.matching import side_by_side
from cardref.vision.reading.reader import Pair, Reader
from cardref.vision.watchers.rounds import CENTRE
from cardref.vision.watchers.spotting.journeys import TOGETHER_S, Journey
from cardref.vision.watchers.spotting.layout import ROLE_OF

KEPT_EXHIBITS = 30  # only a player's last card can be challenged
KEPT_OFFERS = 64  # eight players, who may each have eight pairs to look at

Cards: TypeAlias = tuple[RestingCard, RestingCard]
Found: TypeAlias = tuple[tuple[Point, Point] | None, str | None]  # a shared symbol's places and name, if sure
_numbers = count(1)  # never used twice, since browsers ask for pictures by them


@dataclass(frozen=True)
class OfferedPair:
    number: int
    cards: Cards
    owners: tuple[str | None, str | None]  # none for a card in or round the middle


class Symbols:
    def __init__(self, move: Carry, places: Places, seating: Seating, reader: Reader) -> None:
        self._move, self._places, self._seating, self._reader = move, places, seating, reader
        self.exhibits: dict[float, Picture] = {}  # each card beside the one that it had to match, by its play's time
        self._found: WeakKeyDictionary[Move, tuple[Found, Picture | None]] = WeakKeyDictionary()
        self._offered: dict[Cards, int] = {}

    def shared_on(self, journey: Journey, t: float) -> Found:
        """What the card of a play that is logged at `t` shares with the one that it had to match."""
        if journey.last not in self._found:
            self._found[journey.last] = self._compared(journey)
        found, exhibit = self._found[journey.last]
        if exhibit is not None and t not in self.exhibits:
            self.exhibits = dict([*self.exhibits.items(), (t, exhibit)][-KEPT_EXHIBITS:])
        return found

    def _compared(self, journey: Journey) -> tuple[Found, Picture | None]:
        last = journey.last
        card, other = (last.after, last.before) if journey.landing else (last.before, None)
        if self._move.matched_with is not self._move.target:
            piles = (place.pile(last.t - TOGETHER_S) for place in self._places.of(CENTRE))
            other = next((pile[-1] for pile in piles if pile), None)
        if not (card and other and card.has_symbols and other.has_symbols):
            return (None, None), None
        pair = self._reader.pair(card, other)
        self._reader.remember(other)
        if not (pair.shared and pair.sure):
            return (None, None), None
        return (pair.points, pair.symbol.name if pair.symbol.sure else None), side_by_side(pair.cards, pair.shared)

    def open_to(self, player: str, holders: list[str]) -> list[OfferedPair]:
        """The pairs on which a player may name a symbol now. Those nearest their seat come first."""
        pairs = []
        for source in self._showing(self._move.source, player, holders):
            for other in self._showing(self._move.matched_with, player, holders):
                if source.top and other.top:
                    cards = self._as_offered((source.top, other.top))
                    pairs.append(OfferedPair(self._number_of(cards), cards, (_owner_of(source), _owner_of(other))))
        return pairs

    def _as_offered(self, cards: Cards) -> Cards:
        """Cards that are only read again stay the pair that the screens have."""
        return next((pair for pair in self._offered if all(map(is_same, pair, cards))), cards)

    def _number_of(self, cards: Cards) -> int:
        number = self._offered.pop(cards, None) or next(_numbers)
        self._offered = dict([*self._offered.items(), (cards, number)][-KEPT_OFFERS:])
        return number

    def _showing(self, where: Where, player: str, holders: list[str]) -> list[Place]:
        """Of two piles of one player's, that which changed last is in play."""
        places = [place for place in self._places.of(ROLE_OF[where]) if place.top and place.top.has_symbols]
        if where in (Where.OWN, Where.RIVAL):
            latest = {place.owner: place for place in sorted(places, key=lambda place: place.moves[-1].t)}
            owners = [player] if where is Where.OWN else [name for name in holders if name != player]
            places = [latest[name] for name in owners if name in latest]
        return sorted(places, key=lambda place: -float(place.centre @ self._seating.way_to(player)))

    def offered(self, number: int) -> Pair | None:
        """A pair that `open_to` gave, for as long as both of its cards lie on top."""
        tops = [place.top for place in self._places.all]
        for cards, its_number in self._offered.items():
            if its_number == number and all(any(is_same(card, top) for top in tops) for card in cards):
                return self._reader.pair(*cards)
        return None


def _owner_of(place: Place) -> str | None:
    return place.owner if place.role == ROLE_OF[Where.OWN] else None
