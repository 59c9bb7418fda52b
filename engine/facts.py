"""What the rules need to know about a deck's cards and symbols."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self


class Special(StrEnum):
    FINGERS = "fingers"
    TONGUE = "tongue"
    HOLDER = "holder"


class Reward(StrEnum):
    """From least to best."""

    OWN = "own"
    ANY = "any"
    ALL = "all"


class Effect(StrEnum):
    REVERSE = "reverse"
    SKIP = "skip"
    SWAP_DECKS = "swap-decks"
    BAR_NEXT_RACE = "bar-next-race"
    RACE = "race"
    ALL_FLIP = "all-flip"


class Thinned(StrEnum):
    """When Emoji Party is played without some of an action card's copies."""

    NEVER = "never"
    SMALL_TABLE = "small-table"  # one copy fewer with 3 or 4 players
    FIESTA = "fiesta"  # the same, and none at all in Fiesta


# The leaflet names these four, so a deck that uses its names need not say so again.
_THINNED_BY_NAME = {"smoke": Thinned.FIESTA} | dict.fromkeys(("nauseous", "lips", "ghost"), Thinned.SMALL_TABLE)


class _Unchanging:
    def __deepcopy__(self, _: object) -> Self:
        return self


@dataclass(frozen=True)
class SymbolFacts(_Unchanging):
    name: str
    special: Special | None = None
    count: int = 0


@dataclass(frozen=True)
class CardFacts(_Unchanging):
    name: str
    copies: int = 1
    reward: Reward | None = None
    action: str | None = None
    effect: Effect | None = None
    weapons: tuple[str, ...] = ()
    weapon: bool = False
    thinned: Thinned | None = None  # if nobody has said, its name decides

    @property
    def thinning(self) -> Thinned:
        return self.thinned or _THINNED_BY_NAME.get(self.name.casefold(), Thinned.NEVER)

    @property
    def described(self) -> bool:
        """Whether anyone has said what kind of card it is."""
        return bool(self.reward or self.action is not None or self.weapons or self.weapon)


@dataclass(frozen=True)
class DeckFacts:
    size: int | None = None  # cards in play, if known
    symbols: tuple[SymbolFacts, ...] = ()
    cards: tuple[CardFacts, ...] = ()
    counted: bool = False  # the size is of the cards on the table, after any that the rules take out
    approximate: bool = False  # nobody has confirmed the cards' copies

    @property
    def size_is_known(self) -> bool:
        return self.size is not None and (self.counted or not self.approximate)
