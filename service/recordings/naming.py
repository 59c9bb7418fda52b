"""Gives the players of a stored recording their names, as if they had had them all along."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from cardref.engine.errors import InputError
from cardref.engine.events import Event, Started
from cardref.engine.log import Log
from cardref.engine.words import words
from cardref.service.games import find_game

NOT_PLAYERS = ("game", "deck", "switches", "switch", "value", "facts", "card", "symbol", "smiley")  # fields of events


def named(events: Sequence[Event], names: Sequence[str]) -> list[Event]:
    """`names` are in the order of the players."""
    started = events[0]
    assert isinstance(started, Started)
    if len(names) != len(started.players):
        raise InputError(words("recordings.one-name-each", count=len(started.players)))
    changes = {player.name: name for player, name in zip(started.players, names, strict=True) if name != player.name}
    cards = {card.name for card in started.deck.cards}
    for name in (*changes, *changes.values()):
        if name in cards:  # an event's `target` may be either
            raise InputError(words("recordings.name-of-a-card", name=name))
    first, *later = _renamed(tuple(events), changes)
    Log(find_game(started.game).rules, first, later)  # which refuses two of one name
    return [first, *later]


def _renamed(value: Any, changes: Mapping[str, str]) -> Any:
    if isinstance(value, str):
        return changes.get(value, value)
    if isinstance(value, tuple | list):
        return tuple(_renamed(item, changes) for item in value)
    if isinstance(value, Mapping):
        return {_renamed(key, changes): _renamed(item, changes) for key, item in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        parts = (field.name for field in fields(value) if field.name not in NOT_PLAYERS)
        return replace(value, **{name: _renamed(getattr(value, name), changes) for name in parts})
    return value
