"""The verdicts that every game has, and the questions and offers that go with them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, is_dataclass, replace
from typing import Any, ClassVar

from cardref.engine.events import Correction, Event


@dataclass(frozen=True)
class Choice:
    label: str
    event: Event  # logged if this is chosen; if it has no time, at the time of choosing


def amend(label: str, event: Event, **changes: Any) -> Choice:
    """The choice of putting a logged event right."""
    return Choice(label, Correction(target=event.id, replacement=replace(event, **changes)))


@dataclass(frozen=True)
class Offer:
    """A row of buttons that the players may use or ignore."""

    id: str
    prompt: str
    choices: tuple[Choice, ...]
    question: bool = False  # the referee needs the answer
    grown_up: bool = False  # it corrects the game or gives an answer away, so the lock covers it
    card: str | None = None  # whose picture goes with it


@dataclass(frozen=True, kw_only=True)
class Verdict:
    kind: ClassVar[str]
    is_foul: ClassVar[bool] = False  # it says that someone broke a rule, or seemed to
    t: float
    text: str  # why, and what to do next
    id: str = ""  # the same in every fold of the log

    def as_json(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        nested = {
            name: asdict(value) for name, value in values.items() if is_dataclass(value) and not isinstance(value, type)
        }
        return {"kind": self.kind} | values | nested | {"t": round(self.t, 3)}

    @property
    def cause(self) -> int | None:
        """The id of the event that brought it."""
        number = self.id.partition(".")[0]
        return int(number) if number.isdecimal() else None


@dataclass(frozen=True, kw_only=True)
class Unsure(Verdict):
    """Stands in for a verdict that the evidence does not carry. Until it is answered, the first choice holds."""

    kind = "unsure"
    choices: tuple[Choice, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"question": self.text, "choices": [choice.label for choice in self.choices]}


@dataclass(frozen=True, kw_only=True)
class SeemingFoul(Unsure):
    is_foul = True


@dataclass(frozen=True, kw_only=True)
class Winner(Verdict):
    kind = "winner"
    players: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Standings(Verdict):
    kind = "standings"
    cards: Mapping[str, int]
    about: bool  # the counts rest on an unanswered question or an unknown deal


@dataclass(frozen=True, kw_only=True)
class Buzz(Verdict):
    kind = "buzz"
    player: str
