"""What is wrong with a `deck.toml`, in our own words and not the validator's."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from cardref.engine.words import Words, series, words

_WANTED = {
    "string": words("deck.wants-text"),
    "int": words("deck.wants-whole-number"),
    "bool": words("deck.wants-true-or-false"),
    "list": words("deck.wants-list"),
    "tuple": words("deck.wants-list"),
    "model": words("deck.wants-table"),
}


def syntax_fault(error: Exception, source: str) -> Words:
    if line := re.search(r"at line (\d+)", str(error)):
        return words("deck.bad-toml-line", source=source, line=line[1])
    return words("deck.bad-toml", source=source)


def first_fault(error: ValidationError, content: Mapping[str, Any], known_format: int) -> Words:
    """The first thing wrong, with its entry called by name."""
    fault = error.errors()[0]
    given, where = fault["input"], fault["loc"]
    if where == ("format",) and isinstance(given, int) and given > known_format:
        return words("deck.newer-format", format=str(given))
    keys: list[str | Words] = [key for key in where if isinstance(key, str)]
    if len(where) > 1 and isinstance(where[1], int):
        keys[0] = _entry(str(where[0]), where[1], content)
    cause = _cause(fault["type"], fault.get("ctx", {}))
    if fault["type"] not in ("missing", "extra_forbidden", "string_too_long") and not isinstance(given, dict | list):
        cause = words("deck.but-given", cause=cause, given=repr(given))
    return series([*keys, cause], ": ")


def _entry(kind: str, index: int, content: Mapping[str, Any]) -> Words:
    entry = content[kind][index]
    name = f" ({entry['name']!r})" if isinstance(entry, dict) and "name" in entry else ""
    if kind == "cards":
        return words("deck.nth-card", number=index + 1, name=name)
    return words("deck.nth-symbol", number=index + 1, name=name)


def _cause(kind: str, limits: Mapping[str, Any]) -> Words:
    match kind:
        case "value_error":  # one of the deck's own checks
            said: Words = limits["error"].args[0]
            return said
        case "missing":
            return words("deck.key-is-missing")
        case "extra_forbidden":
            return words("deck.unknown-key")
        case "enum" | "literal_error":
            return words("deck.wants-one-of", values=limits["expected"].replace(" or ", ", "))
        case "greater_than_equal":
            return words("deck.wants-at-least", least=limits["ge"])
        case "less_than_equal":
            return words("deck.wants-at-most", most=limits["le"])
        case "string_too_short":
            return words("deck.wants-some-text")
        case "string_too_long":
            return words("deck.wants-shorter-text", most=limits["max_length"])
        case "too_long":
            return words("deck.wants-shorter-list", most=limits["max_length"])
    return _WANTED.get(kind.partition("_")[0], words("deck.wants-another-value"))
