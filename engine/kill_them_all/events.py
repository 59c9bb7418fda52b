"""What can be seen or entered in Kill Them All, and what the referee says of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardref.engine.events import Event
from cardref.engine.verdicts import Tone, Verdict


@dataclass(frozen=True, kw_only=True)
class Dealt(Event):
    owners: Mapping[str, str]  # of each Emoji on the table


@dataclass(frozen=True, kw_only=True)
class Drew(Event):
    """A player's hand takes from the deck or the discards. `card` is what left the top of the discards."""

    player: str
    card: str | None = None


@dataclass(frozen=True, kw_only=True)
class WeaponLaid(Event):
    player: str
    card: str | None  # None if unread
    target: str
    player_sure: bool = True
    other_target: str | None = None  # it lies between two Emojis


@dataclass(frozen=True, kw_only=True)
class WeaponLifted(Event):
    card: str
    target: str


@dataclass(frozen=True, kw_only=True)
class EmojiFlipped(Event):
    target: str


@dataclass(frozen=True, kw_only=True)
class Discarded(Event):
    player: str
    card: str | None  # None if unread


@dataclass(frozen=True, kw_only=True)
class HandShown(Event):
    player: str
    cards: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Weapon(Verdict):
    kind, tone = "weapon", Tone.GOOD
    player: str
    card: str
    target: str

    @property
    def pictured(self) -> tuple[str, ...]:
        return self.card, self.target


@dataclass(frozen=True, kw_only=True)
class IllegalWeapon(Weapon):
    kind, tone, is_foul = "illegal_weapon", Tone.BAD, True


@dataclass(frozen=True, kw_only=True)
class WrongTarget(Weapon):
    kind, tone, is_foul = "wrong_target", Tone.BAD, True


@dataclass(frozen=True, kw_only=True)
class Kill(Verdict):
    kind, tone = "kill", Tone.GOOD
    player: str  # the owner
    target: str

    @property
    def pictured(self) -> tuple[str, ...]:
        return (self.target,)


@dataclass(frozen=True, kw_only=True)
class EarlyFlip(Kill):
    kind, tone, is_foul = "early_flip", Tone.BAD, True


@dataclass(frozen=True, kw_only=True)
class IdleDiscard(Verdict):
    kind, tone, is_foul = "idle_discard", Tone.BAD, True
    player: str


@dataclass(frozen=True, kw_only=True)
class SecondDiscard(Verdict):
    kind, tone, is_foul = "second_discard", Tone.BAD, True
    player: str
    card: str

    @property
    def pictured(self) -> tuple[str, ...]:
        return (self.card,)


@dataclass(frozen=True, kw_only=True)
class Special(Verdict):
    kind, tone = "special", Tone.DOUBT
    player: str
    card: str

    @property
    def pictured(self) -> tuple[str, ...]:
        return (self.card,)


@dataclass(frozen=True, kw_only=True)
class Hand(Verdict):
    kind, tone = "hand", Tone.DOUBT
    player: str
    fair: bool
