"""Printing what users typed or named, so that it stays text."""

import re

import click

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")  # they move the cursor, or reorder a line


def printable(text: str) -> str:
    return _CONTROLS.sub(lambda control: control[0].encode("unicode_escape").decode(), text)


def say(*lines: str, err: bool = False) -> None:
    click.echo("\n".join(map(printable, lines)), err=err)


def clock(t: float) -> str:
    return f"{int(t // 60):3}:{t % 60:05.2f}"
