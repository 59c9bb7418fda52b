"""Everything that is said to people is a key with arguments, put into a language only when it is shown.

The key `party.flip` is the message `flip` in the Fluent catalogues `en/party.ftl` and `ko/party.ftl`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias, get_args

from cardref.engine.words.korean import with_particle

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

Language: TypeAlias = Literal["en", "ko"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
TRANSLATIONS = LANGUAGES[1:]
Argument: TypeAlias = "str | int | float | Words | _Series | tuple[Argument, ...]"  # a tuple is said as "A, B and C"
LONGEST_ARGUMENT = 2500  # characters, beyond which Fluent refuses one


@dataclass(frozen=True)
class Words:
    key: str
    arguments: tuple[tuple[str, Argument], ...] = ()

    def say(self, language: Language) -> str:
        topic, _, name = self.key.partition(".")
        bundle = _catalogue(language, topic)
        arguments = {label: _shortened(_said(value, language)) for label, value in self.arguments}
        pattern = bundle.get_message(name).value
        assert pattern
        text, errors = bundle.format_pattern(pattern, arguments)
        if errors:
            raise errors[0]
        return str(text)

    def __str__(self) -> str:
        return self.say("en")

    def __deepcopy__(self, _: object) -> Self:
        return self  # it never changes


@dataclass(frozen=True)
class _Series:
    items: tuple[Argument, ...]
    between: str


def words(key: str, /, **arguments: Argument) -> Words:
    """Always write the key out whole, so that a test can find it in every language."""
    return Words(key, tuple(arguments.items()))


def verbatim(text: str) -> Words:
    """What a user wrote, such as a name or a card's action. It is the same in every language."""
    return words("common.verbatim", text=text)


def sentences(first: Words, *more: Words) -> Words:
    """One after another."""
    return words("common.sentences", first=first, second=sentences(*more)) if more else first


def first_and_rest(said: Words) -> tuple[Words, Words | None]:
    """Takes `sentences` apart again."""
    match said:
        case Words("common.sentences", (("first", Words() as first), ("second", Words() as rest))):
            return first, rest
    return said, None


def series(items: Iterable[Argument], between: str = ", ") -> Words:
    """A list with no "and"."""
    return words("common.verbatim", text=_Series(tuple(items), between))


def _shortened(value: str | int | float) -> str | int | float:
    return f"{value[: LONGEST_ARGUMENT - 1]}…" if isinstance(value, str) and len(value) > LONGEST_ARGUMENT else value


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _said(value: Argument, language: Language) -> str | int | float:
    if isinstance(value, _Series):
        return value.between.join(str(_said(item, language)) for item in value.items)
    if isinstance(value, Words):
        return value.say(language)
    if not isinstance(value, tuple):
        return value
    *most, last = (str(_said(item, language)) for item in value)
    return words("common.list", most=", ".join(most), last=last).say(language) if most else last


@cache
def _catalogue(language: Language, topic: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource  # slow to load, and reading a photo says nothing

    functions: dict[str, Any] = {"PARTICLE": with_particle, "CAPITAL": _capital}
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    bundle.add_resource(FluentResource((files(__name__) / language / f"{topic}.ftl").read_text("utf-8")))
    return bundle
