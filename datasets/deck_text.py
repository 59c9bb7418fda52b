"""Changing the text of a `deck.toml` while its owner's comments, order and spacing stay as they were."""

import re
import tomllib
from collections.abc import Mapping, MutableMapping, Sequence
from typing import Any, TypeAlias

import tomlkit

Entry: TypeAlias = Mapping[str, Any]
LISTS = ("symbols", "cards")

# Where an entry begins, with the blank lines and comments above it.
_ENTRY_START = re.compile(r"^(?:[ \t]*\n)*(?:[ \t]*#.*\n)*[ \t]*\[\[[ \t]*(symbols|cards)[ \t]*\]\]", re.MULTILINE)


def rewritten(text: str, values: Mapping[str, Any]) -> str:
    """The text, changed to hold these values. A key whose value is None is taken out.

    Only the entries that change go through tomlkit, which takes seconds over a whole large deck.
    """
    heading, old = _split(text if not text or text.endswith("\n") else f"{text}\n")
    parts = [_changed_heading(heading, values)]
    for kind in LISTS:
        parts += _changed_entries(kind, old[kind], values[kind])
    return "".join(parts)


def _split(text: str) -> tuple[str, dict[str, list[tuple[str, Entry]]]]:
    """The text above the entries, and each entry's own text with what it says."""
    starts = list(_ENTRY_START.finditer(text))
    ends = [*(start.start() for start in starts), len(text)]
    entries: dict[str, list[tuple[str, Entry]]] = {kind: [] for kind in LISTS}
    try:
        tomllib.loads(text[: ends[0]])
        for start, end in zip(starts, ends[1:], strict=True):
            part = text[start.start() : end]
            [its_list] = tomllib.loads(part).values()  # it must hold this one entry and nothing else
            [entry] = its_list
            entries[start[1]].append((part, entry))
    except ValueError:  # too oddly written to be cut up by its lines, so its entries are written afresh
        return text, {kind: [] for kind in LISTS}
    return text[: ends[0]], entries


def _changed_heading(text: str, values: Mapping[str, Any]) -> str:
    document = tomlkit.parse(text)
    _update(document, {key: value for key, value in values.items() if value is not None and key not in LISTS})
    return document.as_string()


def _changed_entries(kind: str, old: Sequence[tuple[str, Entry]], new: Sequence[Entry]) -> list[str]:
    names = {entry["name"] for entry in new}
    by_name = {str(entry.get("name")): (text, entry) for text, entry in old}
    renamed = {entry.get("picture"): (text, entry) for text, entry in old if entry.get("name") not in names}
    parts = []
    for entry in new:
        text, before = by_name.get(entry["name"]) or renamed.pop(entry["picture"], (f"\n[[{kind}]]\n", {}))
        if before and "copies" not in before and entry.get("copies") == 1:  # left unsaid, it means the same
            entry = {key: value for key, value in entry.items() if key != "copies"}
        if before != entry:
            document: Any = tomlkit.parse(text)
            _update(document[kind][0], entry)
            text = document.as_string()
        parts.append(text)
    return parts


def _update(table: MutableMapping[str, Any], values: Mapping[str, Any]) -> None:
    for key in [key for key in table if key not in values]:
        del table[key]
    for key, value in values.items():
        if table.get(key) != value:
            table[key] = value
