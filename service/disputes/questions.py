"""The three things that people argue about, and the rulings that settle each.

They are asked of any game's events by the names of their fields: `player`, `card` or `symbol`, `ruled_good` or `right`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from cardref.engine.events import Correction, Event
from cardref.engine.rules import Rules
from cardref.engine.verdicts import Tone, Unsure
from cardref.engine.words import Words, verbatim, words
from cardref.service.disputes.timeline import Row, settable, stated

Options = Mapping[str, list[str]]


class Topic(StrEnum):
    WHO = "who"
    PAIR = "pair"
    CARD = "card"


@dataclass(frozen=True)
class Ruling:
    label: Words
    event: Event | None  # to log; None if it is how things stand
    player: str | None = None
    picture: str | None = None  # the name of a card or symbol


@dataclass(frozen=True)
class Question:
    prompt: Words
    rulings: list[Ruling]


def title_of(topic: Topic, state: Rules) -> Words:
    match topic:
        case Topic.WHO:
            return words("disputes.who-was-first") if state.is_race else words("disputes.who-played")
        case Topic.PAIR:
            return words("disputes.was-pair")
        case Topic.CARD:
            return words("disputes.which-symbol") if state.symbols else words("disputes.which-card")


def can_ask(topic: Topic, row: Row, state: Rules, options: Options) -> bool:
    if row.is_struck or not row.is_changeable:
        return False
    names = settable(type(row.event), options)
    is_a_race = state.is_race and "player" in names and not names.keys() & {"card", "pile"} and bool(row.verdicts)
    match topic:
        case Topic.WHO:
            return is_a_race or ("player" in names and not state.is_race)
        case Topic.PAIR:
            return is_a_race and _value(row, "player") is not None
        case Topic.CARD:
            return any(options[name] for name in ("card", "symbol") if name in names)


def likeliest_topic(row: Row, state: Rules, options: Options) -> Topic | None:
    """None where the referee has a question of its own, or has called a foul that is about none of the three."""
    if any(isinstance(verdict, Unsure) and verdict.choices for verdict in row.verdicts):
        return None
    is_foul = any(verdict.tone is Tone.BAD for verdict in row.verdicts)
    topics = [Topic.PAIR] if is_foul else list(Topic)
    return next((topic for topic in topics if can_ask(topic, row, state, options)), None)


def question_of(topic: Topic, row: Row, state: Rules, options: Options) -> Question:
    """Only if it `can_ask`."""
    match topic:
        case Topic.WHO:
            return Question(title_of(topic, state), _who(row, options))
        case Topic.PAIR:
            return _pair(row)
        case Topic.CARD:
            return Question(title_of(topic, state), _card(row, state, options))


def _value(row: Row, field: str) -> Any:
    return getattr(row.event, field, None)


def _setting(row: Row, options: Options, field: str, value: str | None) -> Event | None:
    """Agreeing with the referee logs nothing, unless it was unsure."""
    if value == _value(row, field) and not any(isinstance(verdict, Unsure) for verdict in row.verdicts):
        return None
    event = row.event
    return Correction(target=event.id, replacement=stated(options, type(event), {field: value}, event))


def _who(row: Row, options: Options) -> list[Ruling]:
    players = [name for name in options["player"] if name != _value(row, "target")]
    rulings = [Ruling(verbatim(name), _setting(row, options, "player", name), player=name) for name in players]
    if settable(type(row.event), options)["player"]:
        rulings.append(Ruling(words("disputes.a-tie"), _setting(row, options, "player", None)))
    return rulings


def _pair(row: Row) -> Question:
    event, player = row.event, _value(row, "player")

    def amended(**changes: Any) -> Event:
        return Correction(target=event.id, replacement=replace(event, **changes))

    if hasattr(event, "ruled_good"):
        yes = Ruling(words("party.overrule-pair"), amended(ruled_good=True))
        no = Ruling(words("party.overrule-no-pair"), amended(ruled_good=False))
        if any(verdict.tone is Tone.GOOD for verdict in row.verdicts):
            yes = replace(yes, event=None)
        return Question(words("party.was-pair-showing", player=player), [yes, no])
    yes = Ruling(words("disputes.on-both"), None)
    no = Ruling(words("disputes.not-on-both"), Correction(target=event.id, replacement=None))
    if hasattr(event, "right"):
        yes = replace(yes, event=amended(right=True, agreed=True))
        no = replace(no, event=amended(right=False, agreed=True))
    return Question(words("disputes.was-on-both", player=player), [yes, no])


def _card(row: Row, state: Rules, options: Options) -> list[Ruling]:
    """What the referee read comes first."""
    field = "card" if hasattr(row.event, "card") else "symbol"
    rulings = [
        Ruling(state.name_of(name), _setting(row, options, field, name), picture=name) for name in options[field]
    ]
    if field == "symbol" and settable(type(row.event), options)[field]:  # a deck need not name all its symbols
        has_specials = any(symbol.special for symbol in state.symbols.values())
        label = words("disputes.ordinary-symbol") if has_specials else words("disputes.another-symbol")
        rulings.append(Ruling(label, _setting(row, options, field, None)))
    return sorted(rulings, key=lambda ruling: ruling.picture != _value(row, field))
