"""How a game of Kill Them All stands: the Emojis with their weapons, and the turn so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardref.engine.events import Started
from cardref.engine.rules import Rules
from cardref.engine.seats import FaceUp, Seat
from cardref.engine.words import Words, words

EMOJIS_EACH = 3


@dataclass
class Emoji:
    name: str
    owner: str
    weapons: tuple[str, ...]
    laid: list[str] = field(default_factory=list)  # what lies below it, legal or not
    unread: bool = False  # a card lies there that could not be read
    dead: bool = False

    @property
    def needs(self) -> list[str]:
        """A weapon that is listed twice is needed twice."""
        left = [] if self.dead else list(self.weapons)
        for weapon in self.laid:
            if weapon in left:
                left.remove(weapon)
        return left


@dataclass
class Turn:
    """What a player has been seen to do in their turn."""

    player: str
    follows_discard_by: str | None = None
    is_known: bool = True  # false after a gap, in which anyone may have done anything
    has_begun: bool = False
    on_own: bool = False  # they have laid a weapon on an Emoji of their own
    on_opponent: bool = False
    may_discard: bool = False  # they have laid a weapon or shown their hand


class KillState(Rules):
    def __init__(self, started: Started) -> None:
        super().__init__(started)
        self.emojis: dict[str, Emoji] = {}
        self.dealt = {name: max(EMOJIS_EACH - fewer, 1) for name, fewer in self.head_start.items()}
        self.alive = dict(self.dealt)
        self.turn = Turn(self.players[0])

    def is_special(self, card: str | None) -> bool:
        return card is not None and card in self.cards and self.cards[card].action is not None

    def phrases_for_needs(self, emoji: Emoji) -> tuple[Words, ...]:
        return tuple(map(self.phrase_for, emoji.needs))

    def standings(self) -> dict[str, int]:
        return dict(self.alive)

    def most_counted(self) -> int:
        return EMOJIS_EACH * len(self.players)

    def is_over(self) -> bool:
        return 0 in self.alive.values()

    def recount(self, cards: Mapping[str, int]) -> None:
        self.alive.update(cards)

    def seats(self) -> list[Seat]:
        def seat(name: str, count: int) -> Seat:
            theirs = [emoji for emoji in self.emojis.values() if emoji.owner == name]
            showing = tuple(FaceUp(emoji.name, needs=tuple(emoji.needs), is_dead=emoji.dead) for emoji in theirs)
            return Seat(name, count, to_play=name == self.turn.player and self.ended is None, showing=showing)

        return [seat(name, count) for name, count in self.alive.items()]

    def targets(self) -> list[str]:
        return list(self.emojis)

    def notes(self) -> list[Words]:
        unseen = sum(self.dealt.values()) - len(self.emojis)
        trust = words("kill.on-trust")
        return [words("kill.unseen", count=unseen), trust] if unseen > 0 else [trust]
