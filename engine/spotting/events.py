"""What is seen and entered in spotting games, and what is said of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from cardref.engine.events import Event, Point
from cardref.engine.verdicts import Tone, Verdict

# Every spotting game


@dataclass(frozen=True, kw_only=True)
class Claimed(Event):
    """A player taps a symbol on the tablet."""

    round: int
    player: str
    right: bool  # whether it is the symbol that the camera takes to be shared
    agreed: bool = False  # the players have looked for themselves
    sure: bool = True  # of the symbol, where no logged deal says so


@dataclass(frozen=True, kw_only=True)
class WrongClaim(Verdict):
    kind, tone = "wrong_claim", Tone.BAD
    player: str


# Games in which a pair is taken


@dataclass(frozen=True, kw_only=True)
class PairDealt(Event):
    """Two cards lie in the centre. The rest is the camera's best guess at the symbol on both."""

    points: tuple[Point, Point] | None = None
    symbol: str | None = None
    sure: bool = True


@dataclass(frozen=True, kw_only=True)
class PairTaken(Event):
    player: str | None  # None: under the draw pile
    sure: bool = True


@dataclass(frozen=True, kw_only=True)
class AnswerAsked(Event):
    round: int


@dataclass(frozen=True, kw_only=True)
class TongueSplit(Event):
    """The finder of the tongue says whom the cards come from. Folded first, to be at hand when that round is."""

    round: int
    shares: Mapping[str, int]

    @property
    def start(self) -> float:
        return -1


@dataclass(frozen=True, kw_only=True)
class Match(Verdict):
    kind, tone, is_routine = "match", Tone.DOUBT, True
    is_announced = False
    round: int
    points: tuple[Point, Point]
    symbol: str | None


@dataclass(frozen=True, kw_only=True)
class Answer(Match):
    kind, is_routine, is_announced = "answer", False, True


@dataclass(frozen=True, kw_only=True)
class Take(Verdict):
    kind, tone = "take", Tone.GOOD
    round: int
    player: str
    symbol: str | None


@dataclass(frozen=True, kw_only=True)
class Tie(Verdict):
    kind, tone = "tie", Tone.DOUBT
    round: int


# Games in which a card or a stack is carried


@dataclass(frozen=True, kw_only=True)
class Placed(Event):
    """A player's card lands in the middle, or on their own pile."""

    player: str
    sure: bool = True  # of whose card it is
    points: tuple[Point, Point] | None = None  # the symbol that it surely shares with the card that it had to match
    symbol: str | None = None
    uncovered: bool = False  # another card showed where this one had lain


@dataclass(frozen=True, kw_only=True)
class Passed(Event):
    """A card or a stack lands on a rival's. The fields that `Placed` has mean the same."""

    player: str
    target: str
    sure: bool = True
    target_sure: bool = True
    points: tuple[Point, Point] | None = None
    symbol: str | None = None
    uncovered: bool = False


Play: TypeAlias = Placed | Passed


@dataclass(frozen=True, kw_only=True)
class Redealt(Event):
    """New cards lie before the players, though the last round was not seen to end."""


@dataclass(frozen=True, kw_only=True)
class MiddleTaken(Event):
    """A player takes the middle card, where only those round it may be taken."""

    player: str


@dataclass(frozen=True, kw_only=True)
class Challenged(Event):
    placement: int


@dataclass(frozen=True, kw_only=True)
class Decided(Event):
    """The players say whether a card was called rightly, or are seen to put it back."""

    placement: int
    stands: bool


@dataclass(frozen=True, kw_only=True)
class Place(Verdict):
    kind, tone = "place", Tone.GOOD
    player: str


@dataclass(frozen=True, kw_only=True)
class CardTake(Verdict):
    kind, tone = "take", Tone.GOOD
    player: str


@dataclass(frozen=True, kw_only=True)
class Give(Verdict):
    kind, tone = "give", Tone.GOOD
    player: str
    target: str


@dataclass(frozen=True, kw_only=True)
class RightClaim(Verdict):
    kind, tone, is_routine = "right_claim", Tone.GOOD, True
    player: str


@dataclass(frozen=True, kw_only=True)
class WrongCard(Verdict):
    kind, tone, is_foul = "wrong_card", Tone.BAD, True
    player: str


@dataclass(frozen=True, kw_only=True)
class Challenge(Verdict):
    kind, tone = "challenge", Tone.DOUBT
    player: str
    symbol: str | None
    exhibit: float  # the time of the play, whose two cards the screens may show


@dataclass(frozen=True, kw_only=True)
class Ruling(Verdict):
    kind = "ruling"
    player: str
    stands: bool
