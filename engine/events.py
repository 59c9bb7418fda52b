"""The events that every game has. An event is something seen or entered, never something worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self, TypeAlias

from cardref.engine.facts import CardFacts, DeckFacts, SymbolFacts

Point: TypeAlias = tuple[int, int]  # pixels in the camera's picture
Place: TypeAlias = tuple[float, float]  # shares of the picture's width and height

LONGEST_FLIGHT_S = 0.5  # of a card, from a hand to the table
BEFORE_THE_GAME = -1  # a time earlier than any frame's


@dataclass(frozen=True)
class Player:
    name: str
    hour: float  # where they sit, on a clock face with 12 at the top of the picture
    pile: Place | None = None  # where their cards lie, if people have said
    head_start: int = 0  # in what the game counts


@dataclass(frozen=True, kw_only=True)
class Event:
    t: float = 0  # seconds from the first frame to when it happened on the table
    id: int = 0  # given by the log
    entered: bool = False  # by people, and not seen by the camera

    @property
    def start(self) -> float:
        """The log is folded in this order."""
        return self.t

    def __deepcopy__(self, _: object) -> Self:
        return self  # it never changes


@dataclass(frozen=True, kw_only=True)
class Started(Event):
    """Every log's first event."""

    game: str
    players: tuple[Player, ...]
    deck: DeckFacts = field(default_factory=DeckFacts)
    switches: Mapping[str, str] = field(default_factory=dict)
    centre: Place = (0.5, 0.5)  # of the table
    loser: str | None = None  # who carries the last game's booby prize


@dataclass(frozen=True, kw_only=True)
class Correction(Event):
    """Puts another event, or none, in the place of an earlier one. People's corrections outrank the camera's."""

    target: int
    replacement: Event | None
    follows_up: bool = False  # it completes the entry before it, so the two are undone together


@dataclass(frozen=True, kw_only=True)
class Undone(Event):
    """People take back something that they entered."""

    target: int


@dataclass(frozen=True, kw_only=True)
class Interrupted(Event):
    """The camera can see the table again, after a time when it could not or was paused."""

    seconds: float
    quiet: bool = False  # the players say that nothing happened meanwhile which the table does not show
    joined: bool = False  # the game was under way when the camera first saw it

    @property
    def start(self) -> float:
        """Before any card that was in the air just then."""
        return self.t - LONGEST_FLIGHT_S


@dataclass(frozen=True, kw_only=True)
class Unexplained(Event):
    """The table shows something that the log does not account for."""

    repairs: tuple[Event, ...] = ()  # each would account for it; the likeliest is first


@dataclass(frozen=True, kw_only=True)
class Described(Event):
    """The players say what a card or symbol is. It was so all along, so this is folded first."""

    facts: CardFacts | SymbolFacts

    @property
    def start(self) -> float:
        return BEFORE_THE_GAME


@dataclass(frozen=True, kw_only=True)
class Switched(Event):
    """A house rule is set, for the whole game."""

    switch: str
    value: str

    @property
    def start(self) -> float:
        return BEFORE_THE_GAME


@dataclass(frozen=True, kw_only=True)
class Buzzed(Event):
    player: str


@dataclass(frozen=True, kw_only=True)
class Counted(Event):
    """The players count their cards, and may say that the game is over."""

    cards: Mapping[str, int]  # a player who is left out keeps the referee's count, which follows later rulings
    final: bool = False
