"""The terms in which a spotting game is described. The rules, the watcher and the simulator all read them."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from cardref.engine.rules import Rules


class Where(Enum):
    """A kind of place, as the player who moves sees it."""

    MIDDLE = auto()
    RING = auto()  # single cards that lie round the middle one
    OWN = auto()
    RIVAL = auto()


class Lot(Enum):
    """How many cards a kind of place is dealt."""

    NONE = auto()
    ONE = auto()
    TWO = auto()
    ONE_EACH = auto()  # as many piles of one card as there are players
    REST = auto()  # among players, any spare cards go one each to the first listed
    EQUAL_SHARES = auto()  # of the rest, with any spare cards set aside


class Ending(Enum):
    FIRST_OUT = auto()  # a player has no cards
    CARDS_RUN_OUT = auto()  # the middle is empty, or no round can be dealt


@dataclass(frozen=True)
class Deal:
    own: Lot = Lot.NONE  # for each player
    middle: Lot = Lot.NONE
    ring: Lot = Lot.NONE
    each_round: bool = False  # from a draw pile, to which a middle card that nobody may take goes back
    most_rounds: int | None = None

    def in_the_middle(self, players: int) -> int:
        """How many piles."""
        return {Lot.NONE: 0, Lot.TWO: 2, Lot.ONE_EACH: players}.get(self.middle, 1)


@dataclass(frozen=True)
class Carry:
    """The move that a player earns by naming a symbol."""

    source: Where
    target: Where
    whole_stack: bool = False  # and whoever ends a round with every card keeps them

    @property
    def matched_with(self) -> Where:
        """Where the card lies that the moved one must share the symbol with."""
        return Where.MIDDLE if self.source is Where.RING else self.target


class Spotting(Rules):
    """A member of the family only sets class attributes. It inherits `Carrying`, or `TakingPairs`."""

    deck_game = "emojinks"
    box_size: ClassVar[int]
    two_sided: ClassVar[bool]  # its box's cards have no backs
    deal: ClassVar[Deal]
    move: ClassVar[Carry]
    ending: ClassVar[Ending]

    @property
    def size(self) -> int:
        """Cards in play: as the deck says, or else the house rule, or else the game's own box."""
        return self.started.deck.size or int(self.house.get("box", self.box_size))
