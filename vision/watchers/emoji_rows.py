"""The table of Kill Them All: whose each Emoji is, which one a weapon lies below, and where the discards are."""

from itertools import pairwise
from math import inf

import numpy as np
from munkres import Munkres

from cardref.engine.kill_them_all.rules import KillThemAll
from cardref.engine.kill_them_all.state import EMOJIS_EACH
from cardref.vision.geometry import Points, length
from cardref.vision.moves.clues import CONTRADICTED
from cardref.vision.moves.places import Place, Places
from cardref.vision.moves.roles import Layout, Role, Use
from cardref.vision.moves.seating import Seating
from cardref.vision.observation import RestingCard

EMOJI, DECK, DISCARDS, LOOSE = "Emoji", "deck", "discards", "loose card"
BESIDE_DECK = 1.9  # card sizes
BELOW, ASIDE = 3.4, 1.4  # card sizes that a weapon may lie from its Emoji: towards the owner, and to one side
ABOVE = 0.4  # and away from the owner, if it is laid on the Emoji itself
ASIDE_COST, BELOW_COST = 2.0, 0.4  # for each card size
PLAINLY_BELOW = 2.0  # the cost under which a card does lie below an Emoji
AWAY_FROM_DECK, AMONG_WEAPONS = 3.0, 3.0  # the costs of the discards lying so
ASKEW_COST = 4.0  # of an Emoji that lies sideways to its owner


class EmojiRows:
    def __init__(self, places: Places, seating: Seating, state: KillThemAll) -> None:
        self.owners: dict[str, str] = {}
        self.dealt = 0.0  # when the last of them came
        self._places, self._seating, self._shares = places, seating, state.dealt
        self._known = {name: emoji.owner for name, emoji in state.emojis.items()}  # from before this camera
        self._names = {name for name, card in state.cards.items() if card.weapons}
        self._cards: dict[str, RestingCard] = {}
        self._emojis: dict[Place, str] = {}
        self._axes: dict[str, tuple[complex, complex]] = {}  # each Emoji's middle, and a card's step down from it

    @property
    def middle(self) -> Points | None:
        """Three rows lie lopsided, so they do not show it."""
        is_whole = len(self.owners) == len(self._cards) == EMOJIS_EACH * len(self._shares) and len(self._shares) != 3
        return np.mean([card.centre for card in self._cards.values()], axis=0) if is_whole else None

    def emoji_at(self, place: Place) -> str | None:
        return self._emojis.get(place)

    def layout(self) -> Layout:
        """An Emoji's place is known by its face, and the rest by what lies round them."""
        self._note_emojis()
        self.note_axes()
        roles = {
            EMOJI: Role(evidence=lambda place: -CONTRADICTED if place in self._emojis else inf),
            DECK: Role(uses={Use.NAMED: 3, Use.FACE: 1, Use.SYMBOLS: 1}),
            DISCARDS: Role(uses={Use.BACK: 2}, most=1, evidence=self._as_discards),
            LOOSE: Role(cost=1, uses={Use.BACK: 2, Use.STACKED: 1.5}),
        }
        return Layout(roles)

    def _as_discards(self, place: Place) -> float:
        """They lie beside the deck, and below no Emoji."""
        backs = [other for other in self._places.all if other.card.shows_back and other not in (place, *self._emojis)]
        is_by_deck = any(length(back.centre - place.centre) < BESIDE_DECK * place.card.outline.size for back in backs)
        is_below = any(cost < PLAINLY_BELOW for cost in self.targets(place.centre).values())
        return (0 if is_by_deck else AWAY_FROM_DECK) + (AMONG_WEAPONS if is_below else 0)

    def _note_emojis(self) -> None:
        count = len(self._cards)
        for place in self._places.all:
            if place.top and place.top.reading.sure and (name := place.top.reading.name) in self._names:
                if name not in self._cards:
                    self.dealt = max(self.dealt, place.moves[-1].t)
                self._emojis = {other: emoji for other, emoji in self._emojis.items() if emoji != name} | {place: name}
                self._cards[name] = place.top
        if len(self._cards) > count:
            is_known = self._cards.keys() <= self._known.keys()
            self.owners = self._known if is_known else self._share_out()

    def _share_out(self) -> dict[str, str]:
        """So many Emojis to each seat, as near it as can be. Of too many, the loneliest are the spares."""

        def loneliness(name: str) -> float:
            distances = sorted(length(one.centre - self._cards[name].centre) for one in self._cards.values())
            return sum(distances[:EMOJIS_EACH])

        names = sorted(self._cards, key=loneliness)[: sum(self._shares.values())]
        owners = [player for player, share in self._shares.items() for _ in range(share)]
        misfits = [self._misfits(self._cards[name]) for name in names]
        cheapest = Munkres().compute([[float(costs[owner]) for owner in owners] for costs in misfits])
        return {names[row]: owners[column] for row, column in cheapest}

    def _misfits(self, emoji: RestingCard) -> dict[str, float]:
        costs = self._seating.whose_place(emoji.centre)
        if emoji.outline.is_round:
            return costs
        lengthwise = max((emoji.outline.polygon[:2] - emoji.outline.polygon[1:3]) @ (1, 1j), key=abs)
        for player in costs:
            costs[player] += ASKEW_COST * np.sin(np.angle(lengthwise / complex(*self._seating.way_to(player)))) ** 2
        return costs

    def note_axes(self) -> None:
        """Which way is down from each Emoji, as the seats and the camera now are. It is along the card's own side."""
        seats = {player: complex(*self._seating.way_to(player)) for player in set(self.owners.values())}
        self._axes = {}
        for name in sorted(self.owners.keys() & self._cards.keys()):
            outline, seat = self._cards[name].outline, seats[self.owners[name]]
            corners = [complex(x, y) for x, y in outline.polygon.tolist()]
            sides = [(b - a) / abs(b - a) for a, b in pairwise([corners[-1], *corners])]
            down = seat if outline.is_round else max(sides, key=lambda side: (side / seat).real)
            self._axes[name] = complex(*outline.centre), down * outline.size

    def targets(self, point: Points) -> dict[str, float]:
        """The Emojis that a point lies below, each with the cost of its being that one's."""
        at, found = complex(*point.tolist()), {}
        for name, (centre, down) in self._axes.items():
            offset = (at - centre) / down
            if -ABOVE < offset.real < BELOW and abs(offset.imag) < ASIDE:
                found[name] = round(ASIDE_COST * offset.imag**2 + BELOW_COST * abs(offset.real), 1)
        return found

    def target(self, point: Points) -> str | None:
        targets = self.targets(point)
        return min(targets, key=lambda name: targets[name], default=None)

    def below(self, target: str, t: float) -> list[RestingCard]:
        """The cards that showed below an Emoji at a time."""
        tops = (next((move.after for move in reversed(place.moves) if move.t <= t), None) for place in self._places.all)
        return [card for card in tops if card and self.target(card.centre) == target]
