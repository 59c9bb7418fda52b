"""Amounts and answers that all the games use."""

from collections.abc import Mapping

from cardref.engine.words import Words, words

YES, NO = words("rules.yes"), words("rules.no")


def cards(count: int) -> Words:
    return words("rules.cards", count=count)


def shared_out(amounts: Mapping[str, int], *, given: bool) -> tuple[Words, ...]:
    """Such as "two cards each to North and East and one card to West". Cards that are not `given` come "from"."""
    parts = []
    for count in sorted(set(amounts.values()) - {0}, reverse=True):
        names = tuple(name for name, amount in amounts.items() if amount == count)
        if given:
            parts.append(words("rules.cards-to", cards=cards(count), players=names, heads=len(names)))
        else:
            parts.append(words("rules.cards-from", cards=cards(count), players=names, heads=len(names)))
    return tuple(parts or [cards(0)])


def tally(counts: Mapping[str, int]) -> tuple[Words, ...]:
    return tuple(words("rules.count", player=name, count=count) for name, count in counts.items())
