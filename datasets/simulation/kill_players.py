"""Players of Kill Them All with the built-in deck: what they choose to do, without a table or a camera."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle
from typing import Literal

from numpy.random import Generator

from cardref.datasets.builtin.kill_them_all import CARDS, DISARM, EMOJIS, RESTOCK
from cardref.engine.facts import CardFacts

HAND = 4
Foul = Literal["wrong_target", "idle_discard", "second_discard"]  # the verdict that a breach earns


class Breach(Enum):
    """A way to get a turn wrong."""

    OPPONENT_THEN_OWN = auto()
    OWN_THEN_OPPONENT = auto()
    TWO_ON_OPPONENTS = auto()
    IDLE_DISCARD = auto()
    SECOND_DISCARD = auto()


@dataclass(frozen=True)
class Move:
    kind: Literal["draw", "lay", "kill", "special", "disarm", "show", "discard", "refill"]
    player: str
    card: str = ""
    target: str = ""
    foul: Foul | None = None


class Players:
    def __init__(
        self, names: Sequence[str], rng: Generator, tempted: Callable[[], Breach | None] = lambda: None
    ) -> None:
        """`tempted` is asked once a turn for a breach, which the player commits if their cards allow it."""
        self._rng, self._tempted = rng, tempted
        dealt = [EMOJIS[index] for index in rng.permutation(len(EMOJIS))[: 3 * len(names)]]
        self.owners = {emoji.name: names[number // 3] for number, emoji in enumerate(dealt)}
        self.needs = {emoji.name: list(emoji.weapons) for emoji in dealt}
        self.laid: dict[str, list[CardFacts]] = {emoji.name: [] for emoji in dealt}
        self.hands: dict[str, list[CardFacts]] = {name: [] for name in names}
        self.deck = self._shuffled([card for card in CARDS if not card.weapons for _ in range(card.copies)])
        self.discards: list[CardFacts] = []  # here and in the deck, the top is last
        self.turns = 0

    def _shuffled(self, cards: list[CardFacts]) -> list[CardFacts]:
        return [cards[index] for index in self._rng.permutation(len(cards))]

    def alive(self) -> dict[str, int]:
        owners = [owner for emoji, owner in self.owners.items() if self.needs[emoji]]
        return {name: owners.count(name) for name in self.hands}

    def moves(self) -> Iterator[Move]:
        """Each is given once it has been made, until someone has won."""
        for player in cycle(self.hands):
            self.turns += 1
            for move in self._turn(player):
                yield move
                if move.kind == "kill" and 0 in self.alive().values():
                    return

    def _plays(self, player: str, own: bool) -> list[tuple[CardFacts, str]]:
        """Their own Emojis nearest death first, and of an opponent's the furthest from it."""
        targets = [emoji for emoji in self.owners if (self.owners[emoji] == player) == own]
        targets.sort(key=lambda emoji: len(self.needs[emoji]), reverse=not own)
        return [(card, emoji) for emoji in targets for card in self.hands[player] if card.name in self.needs[emoji]]

    def _draw(self, player: str, count: int) -> Iterator[Move]:
        for _ in range(count):
            if not self.deck:
                self.deck, self.discards = self._shuffled(self.discards), []
                yield Move("refill", player)
            self.hands[player].append(self.deck.pop())
        if count > 0:
            yield Move("draw", player)

    def _turn(self, player: str) -> Iterator[Move]:
        hand = self.hands[player]
        wanted = [name for emoji in self.owners if self.owners[emoji] == player for name in self.needs[emoji]]
        if self.discards and self.discards[-1].name in wanted and len(hand) < HAND:
            hand.append(self.discards.pop())
            yield Move("draw", player, hand[-1].name)
        yield from self._draw(player, HAND - len(hand))
        specials = [card for card in hand if card.action][:1]
        for special in specials:
            hand.remove(special)
            self.discards.append(special)
            yield Move("special", player, special.name)
            yield from self._draw(player, 2 if special == RESTOCK else 0)
            armed = [emoji for emoji in self.owners if self.owners[emoji] != player and self.laid[emoji]]
            if special == DISARM and armed:
                emoji = min(armed, key=lambda emoji: len(self.needs[emoji]))
                hand.append(self.laid[emoji].pop())
                self.needs[emoji].append(hand[-1].name)
                yield Move("disarm", player, hand[-1].name, emoji)
        breach = self._tempted()
        if breach is Breach.IDLE_DISCARD and not specials:
            yield self._discard(player, "idle_discard")
            return
        yield from self._lay_weapons(player, breach)
        if hand:
            yield self._discard(player)
        if breach is Breach.SECOND_DISCARD and any(card.weapon for card in hand):  # a special would count as played
            yield self._discard(player, "second_discard")

    def _lay_weapons(self, player: str, breach: Breach | None) -> Iterator[Move]:
        own, theirs = self._plays(player, own=True), self._plays(player, own=False)
        if not own:
            yield from self._lay(player, *theirs[0]) if theirs else [Move("show", player)]
            if breach is Breach.TWO_ON_OPPONENTS and (theirs := self._plays(player, own=False)):
                yield from self._lay(player, *theirs[0], "wrong_target")
            return
        if breach is Breach.OPPONENT_THEN_OWN and (spare := [play for play in theirs if play[0] != own[0][0]]):
            yield from self._lay(player, *spare[0])
            yield from self._lay(player, *own[0], "wrong_target")
            return
        while own := self._plays(player, own=True):
            yield from self._lay(player, *own[0])
        if breach is Breach.OWN_THEN_OPPONENT and (theirs := self._plays(player, own=False)):
            yield from self._lay(player, *theirs[0], "wrong_target")

    def _discard(self, player: str, foul: Foul | None = None) -> Move:
        hand = self.hands[player]
        spare = [card for card in hand if card.weapon] or hand
        self.discards.append(spare[int(self._rng.integers(len(spare)))])
        hand.remove(self.discards[-1])
        return Move("discard", player, self.discards[-1].name, foul=foul)

    def _lay(self, player: str, card: CardFacts, emoji: str, foul: Foul | None = None) -> Iterator[Move]:
        self.hands[player].remove(card)
        self.needs[emoji].remove(card.name)
        self.laid[emoji].append(card)
        yield Move("lay", player, card.name, emoji, foul)
        if not self.needs[emoji]:
            self.discards[:0], self.laid[emoji] = self.laid[emoji], []
            yield Move("kill", self.owners[emoji], target=emoji)
