"""Printing what users typed or named, so that it stays text."""

import json
import re
from typing import Any

import click

from cardref.engine.words import Words, words
from cardref.service.language import said

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")  # they move the cursor, or reorder a line


def printable(text: str) -> str:
    return _CONTROLS.sub(lambda control: control[0].encode("unicode_escape").decode(), text)


def say(*lines: Words | str, err: bool = False) -> None:
    texts = (said(line) if isinstance(line, Words) else line for line in lines)
    click.echo("\n".join(map(printable, texts)), err=err)


def complain(cause: Words) -> None:
    say(words("cli.error", cause=cause), err=True)


def warn(cause: Words) -> None:
    say(words("cli.warning", cause=cause), err=True)


def clock(t: float) -> str:
    minutes, seconds = divmod(round(t, 2), 60)
    return f"{int(minutes):3}:{seconds:05.2f}"


def verdict_line(verdict: dict[str, Any], as_json: bool) -> str:
    return json.dumps(verdict) if as_json else f"{clock(verdict['t'])}  {verdict['text']}"
