"""Lists and amounts as people say them."""

from collections.abc import Iterable, Mapping

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def listed(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last


def cards(count: int) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} card{'' if count == 1 else 's'}"


def shared_out(amounts: Mapping[str, int], preposition: str) -> str:
    """Such as "two cards each to North and East and one card to West"."""
    parts = []
    for count in sorted(set(amounts.values()) - {0}, reverse=True):
        names = [name for name, amount in amounts.items() if amount == count]
        parts.append(f"{cards(count)}{' each' * (len(names) > 1)} {preposition} {listed(names)}")
    return listed(parts or ["no cards"])
