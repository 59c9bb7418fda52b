"""Watches Emojinks game two: cards leave the players' stacks and land on the centre piles."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from cardref.engine.emojinks_two import Challenge, EmojinksTwo, Placed
from cardref.engine.events import Event
from cardref.engine.verdicts import Verdict
from cardref.vision.geometry import Picture, length
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.reading.matching import side_by_side
from cardref.vision.reading.reader import Pair, Reader
from cardref.vision.watchers.watcher import Watcher

OFF_PILE = 1.0  # card sizes, by which a card thrown in haste may miss its pile
STACKED_DEEP = 3  # cards remembered of each pile


@dataclass
class _Stack:
    top: RestingCard | None = None
    lifted: list[tuple[float, RestingCard]] = field(
        default_factory=list
    )  # when which left it, and has not landed since


class EmojinksTwoWatcher(Watcher[EmojinksTwo]):
    def __init__(self, reader: Reader, first: Observation, state: EmojinksTwo) -> None:
        super().__init__(reader, first, state)
        self._centre: list[list[RestingCard]] = []  # the top of each is last
        self._stacks = {name: _Stack() for name in state.players}
        self._shown: dict[str, tuple[float, Pair]] = {}  # each player's last placement

    def exhibit(self, verdict: Verdict) -> Picture | None:
        if isinstance(verdict, Challenge) and verdict.player in self._shown:
            t, pair = self._shown[verdict.player]
            return side_by_side(pair.cards, pair.shared) if pair.shared and t == verdict.exhibit else None
        return None

    def watch(self, seen: Observation, state: EmojinksTwo) -> Iterator[Event]:
        if not self._centre:
            if seen.changes:
                self._find_centre(seen, len(state.players))
            return
        for card in (change.after for change in seen.changes):
            if card and card.has_symbols:
                pile = min(self._centre, key=lambda pile: length(pile[-1].centre - card.centre))
                if length(pile[-1].centre - card.centre) < OFF_PILE * card.outline.size:
                    yield from self._on_pile(card, pile)
                else:
                    yield from self._on_stack(card)

    def _find_centre(self, seen: Observation, count: int) -> None:
        """The game begins when one card a player lies in a tight group, away from the table's edge."""
        cards = [card for card in seen.cards if card.has_symbols]
        points = [self.seating.middle, *(card.centre for card in cards)]
        groups = [sorted(cards, key=lambda card: length(card.centre - point))[:count] for point in points]

        def spread(group: list[RestingCard]) -> float:
            """In card sizes, and counting half as much again for lying off the picture's middle."""
            middle, size = np.mean([card.centre for card in group], axis=0), group[0].outline.size
            reach = max(length(card.centre - middle) for card in group) / size
            off = length(middle - self.seating.middle)
            return (
                reach + 0.5 * off / size
                if reach < 0.3 + 0.75 * np.sqrt(count) and off < min(self.seating.middle) * 0.7
                else np.inf
            )

        if len(cards) >= count and spread(group := min(groups, key=spread)) < np.inf:
            self._centre = [[card] for card in group]
            self.seating.middle = np.mean([card.centre for card in group], axis=0)
            for card in sorted(cards, key=lambda card: -length(card.centre - self.seating.middle)):
                if card not in group:
                    self._stacks[self.seating.nearest(card.centre)].top = card

    def _on_stack(self, card: RestingCard) -> Iterator[Placed]:
        player = self.seating.nearest(card.centre)
        stack, old = self._stacks[player], self._stacks[player].top
        if old and not _is_same(old, card):
            if any(card.looks_like(gone) for _, gone in stack.lifted):  # it was put back
                stack.lifted.clear()
            elif not any(card.looks_like(placed) for pile in self._centre for placed in pile):
                # A hand holds one card at a time, so one still out when the next has left was buried unseen.
                stack.lifted.append((card.landed, old))
                if len(stack.lifted) > 1:
                    yield Placed(t=stack.lifted.pop(0)[0], player=player)
        stack.top = card

    def _on_pile(self, card: RestingCard, pile: list[RestingCard]) -> Iterator[Placed]:
        covered = pile[-1]
        if _is_same(covered, card):
            pile[-1] = card
        elif any(card.looks_like(other[-1]) for other in self._centre if other is not pile):
            return  # a neighbouring pile was nudged this way
        elif len(pile) > 1 and pile[-2].looks_like(card):  # the top card was taken back
            pile[-2:] = [card]
        else:
            owner = self._owner(card)
            hands = self.hands_at([card.centre], card.outline.size, card.landed - 0.25, card.landed + 0.05)
            player, pair = owner or next(iter(hands), None), self.reader.pair(card, covered)
            sure, player = bool(owner) or len(hands) == 1, player or self.seating.nearest(card.centre)
            self.reader.remember(covered)
            pile[:] = [*pile, card][-STACKED_DEEP:]
            if not owner:  # whichever card left this player's stack has now been counted
                stack = self._stacks[player]
                stack.top, stack.lifted = (stack.top if stack.lifted else None), []
            if not pair.sure:
                yield Placed(t=card.landed, player=player, sure=sure)
                return
            self._shown[player] = card.landed, pair
            symbol = pair.symbol.name if pair.symbol.sure else None
            yield Placed(t=card.landed, player=player, sure=sure, points=pair.points, symbol=symbol)

    def _owner(self, card: RestingCard) -> str | None:
        """Whose stack this card was last seen on. It is struck off there."""
        for name, stack in self._stacks.items():
            if found := [entry for entry in stack.lifted if entry[1].looks_like(card)]:
                stack.lifted.remove(found[0])
                return name
            if stack.top and stack.top.looks_like(card):
                stack.top = None
                return name
        return None


def _is_same(old: RestingCard, new: RestingCard) -> bool:
    return old.id == new.id or old.looks_like(new)
