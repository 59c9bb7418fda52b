"""Watches someone practise with real cards: which two have been laid out, and which are only piles."""

from cardref.engine.events import Started
from cardref.vision.geometry import length
from cardref.vision.moves.places import Place, Places
from cardref.vision.moves.roles import Layout, Role, Use, estimate_roles
from cardref.vision.moves.seating import Seating
from cardref.vision.moves.trails import Trails
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.watchers.rounds import CENTRE, LAYOUT, NO_CARD, PILE, rounds

OFF_MIDDLE = 0.15  # the cost of each card size: a pair may lie anywhere, but of three cards the outer one is the pile


class LaidPair:
    def __init__(self, first: Observation) -> None:
        self._seating = Seating(Started(game="", players=()), first.size)
        self._trails = Trails(self._seating, first)
        self._places = Places(self._trails)
        anywhere = {
            CENTRE: Role(uses=NO_CARD | {Use.STACKED: 0.3}, most=2, evidence=self._off_middle),
            PILE: Role(cost=1, uses=LAYOUT.roles[PILE].uses),
        }
        self._layout = Layout({**LAYOUT.roles, **anywhere}, LAYOUT.moves)
        self._cards: tuple[RestingCard, ...] = ()

    def see(self, seen: Observation) -> tuple[RestingCard, ...]:
        """The two cards, or none."""
        self._trails.update(seen)
        if self._places.update(seen):
            estimate_roles(self._places.all, self._layout, self._seating)
            latest = rounds(self._places.moves)[-1:]
            self._cards = latest[0].cards if latest and not latest[0].left else ()
        return self._cards

    def _off_middle(self, place: Place) -> float:
        return OFF_MIDDLE * length(self._seating.from_middle(place.centre)) / place.card.outline.size
