"""What can be seen or entered in Emoji Party, and what the referee says of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardref.engine.events import Event
from cardref.engine.verdicts import Tone, Verdict
from cardref.engine.words import Words, first_and_rest

INSTANT_S = 1e-3  # puts an event that nobody saw just before or after one that was seen


@dataclass(frozen=True, kw_only=True)
class Flipped(Event):
    """A card lands on a player's discards. It counts as played from when it left the deck."""

    player: str
    card: str | None  # None if unread
    smiley: str | None = None  # the first-named card that shows the same picture, if that is another card
    sure: bool = True
    flight_s: float = 0
    hidden: tuple[str, ...] = ()  # players who may have flipped unseen just before
    bare: tuple[str, ...] = ()  # in older stored games: players who were seen to have no discards just before
    ruled_in_turn: bool | None = None  # the players' word

    @property
    def start(self) -> float:
        return self.t - self.flight_s

    @property
    def face(self) -> str | None:
        return self.smiley or self.card


@dataclass(frozen=True, kw_only=True)
class Grabbed(Event):
    """A hand carries the eggplant off; `t` is when it first moved it."""

    player: str
    sure: bool = True  # of whose hand it was
    rivals: tuple[str, ...] = ()
    arrivals: Mapping[str, float] = field(default_factory=dict)  # when each hand reached it
    frame_s: float = 0  # between the camera's frames just then
    by_tip: bool = False
    hidden: bool = False  # a discard pile was changing or out of sight
    ruled_good: bool | None = None  # the players' word, where the cards could not be read


@dataclass(frozen=True, kw_only=True)
class PutBack(Event):
    """The eggplant is back and let go."""


@dataclass(frozen=True, kw_only=True)
class Collected(Event):
    """A discard pile leaves the table."""

    pile: str
    player: str | None = None  # who seems to have it, if no race that was seen accounts for that


@dataclass(frozen=True, kw_only=True)
class RanOut(Event):
    """A player's deck is seen to have run out."""

    player: str


@dataclass(frozen=True, kw_only=True)
class PoopHanded(Event):
    player: str


@dataclass(frozen=True)
class Finish:
    """The times of a race, in seconds."""

    pair_appeared: float | None
    pair_covered: float | None
    arrivals: Mapping[str, float]
    moved: float
    margin: float | None  # over the next hand, or since the pair was covered
    uncertainty: float
    too_close: bool
    words: Words

    @property
    def text(self) -> str:
        """Its words in English."""
        return self.words.say("en")


@dataclass(frozen=True, kw_only=True)
class Flip(Verdict):
    kind, is_routine = "flip", True
    player: str
    card: str

    @property
    def aloud(self) -> Words | None:
        """Only what the card tells the players to do, since a smiley's name would give a pair away."""
        return first_and_rest(self.words)[1]

    @property
    def pictured(self) -> tuple[str, ...]:
        return (self.card,)


@dataclass(frozen=True, kw_only=True)
class Match(Verdict):
    kind, tone, is_routine = "match", Tone.DOUBT, True
    is_announced = False
    players: tuple[str, ...]
    symbol: str


@dataclass(frozen=True, kw_only=True)
class Grab(Verdict):
    kind, tone = "grab", Tone.GOOD
    player: str
    finish: Finish | None
    pair: tuple[str, ...] = ()  # the cards that the race was for

    @property
    def pictured(self) -> tuple[str, ...]:
        return self.pair


@dataclass(frozen=True, kw_only=True)
class FalseGrab(Verdict):
    kind, tone, is_foul = "false_grab", Tone.BAD, True
    player: str
    finish: Finish | None
    close_call: bool = False


@dataclass(frozen=True, kw_only=True)
class OutOfTurn(Verdict):
    kind, tone, is_foul = "out_of_turn", Tone.BAD, True
    player: str


@dataclass(frozen=True, kw_only=True)
class Reminder(Verdict):
    """Something that the players must now do with the cards."""

    kind, is_routine = "reminder", True
