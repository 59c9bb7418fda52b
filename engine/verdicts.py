"""The verdicts that every game has, and the questions and offers that go with them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar

from cardref.engine.events import Correction, Event
from cardref.engine.words import Language, Words, verbatim


class Tone(StrEnum):
    """Decides a verdict's colour and its sound."""

    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    DOUBT = "doubt"
    WIN = "win"


@dataclass(frozen=True)
class Choice:
    label: Words
    event: Event  # logged if this is chosen; if it has no time, at the time of choosing
    player: str | None = None  # whom it names, if the choice is of a player


def of_player(player: str, event: Event) -> Choice:
    return Choice(verbatim(player), event, player)


def amend(label: Words, event: Event, **changes: Any) -> Choice:
    """The choice of putting a logged event right."""
    return Choice(label, Correction(target=event.id, replacement=replace(event, **changes)))


def credit(player: str, event: Event, **changes: Any) -> Choice:
    """The choice of saying that a logged event was this player's."""
    return replace(amend(verbatim(player), event, player=player, **changes), player=player)


@dataclass(frozen=True)
class Offer:
    """A row of buttons that the players may use or ignore."""

    id: str
    prompt: Words
    choices: tuple[Choice, ...]
    question: bool = False  # the referee needs the answer
    grown_up: bool = False  # it corrects the game or gives an answer away, so the lock covers it
    card: str | None = None  # whose picture goes with it
    is_race: bool = False  # to choose is to enter a race, so it is closed during a pause
    doubts_counts: bool = False  # to give the counts is another way to answer


@dataclass(frozen=True, kw_only=True)
class Verdict:
    kind: ClassVar[str]
    is_foul: ClassVar[bool] = False  # it says that someone broke a rule, or seemed to
    is_routine: ClassVar[bool] = False  # it is seldom what a dispute is about
    is_announced: ClassVar[bool] = True  # with a sound
    tone: ClassVar[Tone] = Tone.PLAIN
    t: float
    words: Words  # why, and what to do next
    id: str = ""  # the same in every fold of the log

    @property
    def text(self) -> str:
        """Its words in English."""
        return self.words.say("en")

    @property
    def aloud(self) -> Words | None:
        """What is spoken after its sound."""
        return self.words

    @property
    def pictured(self) -> tuple[str, ...]:
        """The cards that it is about, by name."""
        return ()

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        return {"kind": self.kind} | _as_json(self, language) | {"t": round(self.t, 3), "tone": self.tone.value}

    @property
    def cause(self) -> int | None:
        """The id of the event that brought it."""
        number = self.id.partition(".")[0]
        return int(number) if number.isdecimal() else None


def _as_json(record: Any, language: Language) -> dict[str, Any]:
    """A dataclass's fields, with its `words` said as `text`."""
    values: dict[str, Any] = {}
    for field in fields(record):
        value = getattr(record, field.name)
        if isinstance(value, Words):
            values["text"] = value.say(language)
        else:
            values[field.name] = _as_json(value, language) if is_dataclass(value) else value
    return values


@dataclass(frozen=True, kw_only=True)
class Unsure(Verdict):
    """Stands in for a verdict that the evidence does not carry. Until it is answered, the first choice holds."""

    kind, tone = "unsure", Tone.DOUBT
    choices: tuple[Choice, ...] = ()

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        values = super().as_json(language)
        return values | {"question": values["text"], "choices": [choice.label.say(language) for choice in self.choices]}


@dataclass(frozen=True, kw_only=True)
class CountsInDoubt(Unsure):
    """Asks whether the counts are right. If they are not, the answer is to give them."""


@dataclass(frozen=True, kw_only=True)
class SeemingFoul(Unsure):
    is_foul = True


@dataclass(frozen=True, kw_only=True)
class Winner(Verdict):
    kind, tone, is_routine = "winner", Tone.WIN, True
    players: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Standings(Verdict):
    kind = "standings"
    cards: Mapping[str, int]
    about: bool  # the state's `approximate`, under the name that it has in JSON


@dataclass(frozen=True, kw_only=True)
class Buzz(Verdict):
    kind, tone, is_routine = "buzz", Tone.DOUBT, True
    player: str
