"""Amounts and answers that all the games use."""

from collections.abc import Mapping

from cardref.engine.words import Words, series, words

YES, NO = words("rules.yes"), words("rules.no")


def cards(count: int) -> Words:
    return words("rules.cards", count=count)


def shared_out(amounts: Mapping[str, int], *, given: bool) -> Words:
    """Such as "two cards each to North and East and one card to West". Cards that are not `given` come "from".

    Each list is offered both with and without its "and", since in Korean two "and"s in one sentence misread.
    """
    parts = []
    for count in sorted(set(amounts.values()) - {0}, reverse=True):
        names = tuple(name for name, amount in amounts.items() if amount == count)
        dotted, heads, amount = series(names, "·"), len(names), cards(count)
        if given:
            parts.append(words("rules.cards-to", cards=amount, players=names, dotted=dotted, heads=heads))
        else:
            parts.append(words("rules.cards-from", cards=amount, players=names, dotted=dotted, heads=heads))
    return words("rules.shares", parts=tuple(parts), commas=series(parts)) if parts else cards(0)


def named_counts(counts: Mapping[str, int]) -> tuple[Words, ...]:
    return tuple(words("rules.count", player=name, count=count) for name, count in counts.items())


def tally(counts: Mapping[str, int]) -> Words:
    """Such as "Mia 5, Tom 7 and Al 5". Korean lists scores with commas alone."""
    parts = named_counts(counts)
    return words("rules.tally", parts=parts, commas=series(parts))
