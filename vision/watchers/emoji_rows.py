"""Whose each Emoji of Kill Them All is, and which one a weapon lies below."""

from collections.abc import Sequence

import numpy as np

from cardref.engine.kill_them_all import EMOJIS_EACH, KillThemAll
from cardref.vision.geometry import Points, length
from cardref.vision.moves.places import Place
from cardref.vision.moves.seating import Seating
from cardref.vision.observation import RestingCard

BELOW, ASIDE = 3.4, 1.4  # card sizes that a weapon may lie from its Emoji: towards the owner, and to one side
ASIDE_COST, BELOW_COST = 2.0, 0.4  # for each card size
ASKEW_COST = 4.0  # of an Emoji that lies sideways to its owner


class EmojiRows:
    def __init__(self, seating: Seating, state: KillThemAll) -> None:
        self.owners: dict[str, str] = {}
        self.dealt = 0.0  # when the last of them came
        self._seating, self._shares = seating, state.dealt
        self._known = {name: emoji.owner for name, emoji in state.emojis.items()}  # from before this camera
        self._names = {name for name, card in state.cards.items() if card.weapons}
        self._cards: dict[str, RestingCard] = {}
        self._places: dict[Place, str] = {}

    @property
    def middle(self) -> Points | None:
        """Three rows lie lopsided, so they do not show it."""
        is_whole = len(self.owners) == len(self._cards) == EMOJIS_EACH * len(self._shares) and len(self._shares) != 3
        return np.mean([card.centre for card in self._cards.values()], axis=0) if is_whole else None

    def emoji_at(self, place: Place) -> str | None:
        return self._places.get(place)

    def update(self, places: Sequence[Place]) -> None:
        count = len(self._cards)
        for place in places:
            if place.top and place.top.reading.sure and (name := place.top.reading.name) in self._names:
                if name not in self._cards:
                    self.dealt = max(self.dealt, place.moves[-1].t)
                self._places = {other: emoji for other, emoji in self._places.items() if emoji != name} | {place: name}
                self._cards[name] = place.top
        if len(self._cards) > count:
            is_known = self._cards.keys() <= self._known.keys()
            self.owners = self._known if is_known else self._share_out()

    def _share_out(self) -> dict[str, str]:
        """So many Emojis to each seat, as near it as can be. Of too many, the loneliest are the spares."""

        def loneliness(name: str) -> float:
            return sum(sorted(length(one.centre - self._cards[name].centre) for one in self._cards.values())[:3])

        names = sorted(self._cards, key=loneliness)[: sum(self._shares.values())]
        best: dict[tuple[str, ...], tuple[float, tuple[str, ...]]] = {(): (0, ())}  # the cheapest way to each tally
        for name in names:
            costs = self._misfits(self._cards[name])
            ways = [
                (cost + costs[new], (*owners, new))
                for cost, owners in best.values()
                for new, share in self._shares.items()
                if owners.count(new) < share
            ]
            best = {tuple(sorted(way[1])): way for way in sorted(ways, reverse=True)}
        return dict(zip(names, min(best.values())[1], strict=True))

    def _misfits(self, emoji: RestingCard) -> dict[str, float]:
        costs = self._seating.whose_place(emoji.centre)
        lengthwise = max((emoji.outline.polygon[:2] - emoji.outline.polygon[1:3]) @ (1, 1j), key=abs)
        for player in [] if emoji.outline.is_round else costs:
            costs[player] += ASKEW_COST * np.sin(np.angle(lengthwise / complex(*self._seating.way_to(player)))) ** 2
        return costs

    def targets(self, point: Points) -> dict[str, float]:
        """The Emojis that a point lies below, each with the cost of its being that one's."""
        found = {}
        for name in self.owners.keys() & self._cards.keys():
            outline, seat = self._cards[name].outline, complex(*self._seating.way_to(self.owners[name]))
            sides = (outline.polygon - np.roll(outline.polygon, 1, axis=0)) @ (1, 1j)
            down = seat if outline.is_round else max(sides / abs(sides), key=lambda side: (side / seat).real)
            offset = complex(*(point - outline.centre)) / down / outline.size
            if -0.4 < offset.real < BELOW and abs(offset.imag) < ASIDE:
                found[name] = round(ASIDE_COST * offset.imag**2 + BELOW_COST * abs(offset.real), 1)
        return dict(sorted(found.items()))

    def target(self, point: Points) -> str | None:
        targets = self.targets(point)
        return min(targets, key=lambda name: targets[name], default=None)
