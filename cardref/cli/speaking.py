"""Commands and options that take `--language`, and give their help in it."""

import locale
import os
import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from cardref.engine.words import LANGUAGES, Language, Words, words
from cardref.service.language import said, spoken

F = TypeVar("F", bound=Callable[..., Any])
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set decides


def locale_language() -> Language:
    """Windows sets none of the variables, and names its locales as in "Korean_Korea"."""
    given = [os.environ[variable] for variable in LOCALE_VARIABLES if os.environ.get(variable)]
    named = given[0] if given else locale.setlocale(locale.LC_CTYPE)
    code = locale.normalize(re.split("[-_.:@]", named)[0]).partition("_")[0]
    return next((language for language in LANGUAGES if language == code), "en")


def _speak(_: click.Context, __: click.Parameter, language: Language | None) -> None:
    spoken.default = language or spoken.default


class _Option(click.Option):
    def __init__(self, *names: Any, help: Words, **settings: Any) -> None:
        super().__init__(*names, **settings)
        self._help_words = help

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        self.help = said(self._help_words)
        return super().get_help_record(ctx)


class Command(click.Command):
    def __init__(self, *arguments: Any, help: Words, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self._help_words = help
        language = _Option(
            ["--language"],
            help=words("help.language"),
            type=click.Choice(LANGUAGES, case_sensitive=False),
            callback=_speak,
            is_eager=True,  # before any other option can be found wrong
            expose_value=False,
        )
        self.params.append(language)

    def get_help(self, ctx: click.Context) -> str:
        self.help = said(self._help_words)
        return super().get_help(ctx)

    def get_short_help_str(self, limit: int = 45) -> str:
        self.help = said(self._help_words)
        return super().get_short_help_str(limit)


class Group(Command, click.Group):
    command_class = Command


def option(*names: str, help: Words, **settings: Any) -> Callable[[F], F]:
    return click.option(*names, cls=_Option, help=help, **settings)
