"""What a game says of itself before it is played: its name, its house rules, and how it may start."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from cardref.engine.errors import InputError, SeatingError
from cardref.engine.events import Event, Started
from cardref.engine.sketch import Sketch
from cardref.engine.words import Words, series, words


@dataclass(frozen=True)
class Switch:
    """A house rule. The first value is the default."""

    title: Words
    help: Words
    labels: Mapping[str, Words]  # of each value
    any_time: bool = False  # it may be changed during a game
    grown_up: bool = False  # it gives answers away, so the lock covers it

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(self.labels)


@dataclass(frozen=True)
class Entry:
    """A kind of event that people may insert, change or delete."""

    kind: type[Event]
    label: Words


class GameDescription:
    id: ClassVar[str]
    title: ClassVar[Words]
    tagline: ClassVar[Words]  # the game in one short line
    picture: ClassVar[Sketch]
    box: ClassVar[Words]  # what the box that it comes in is called
    deck_game: ClassVar[str]  # the `game` of the decks that it is played with
    counting: ClassVar[Words]  # what the standings count
    head_start_is: ClassVar[Words]  # what one unit of a head start gives
    starter: ClassVar[Words | None] = None  # asks who starts, in a game that has turns
    races_by_hand: ClassVar[bool] = False  # verdicts hang on single frames
    fewest_wins: ClassVar[bool] = False
    is_race: ClassVar[bool] = True  # whoever is quickest wins cards
    counts_cards: ClassVar[bool] = True  # the standings are numbers of cards
    player_range: ClassVar[tuple[int, int]]
    how_to_play: ClassVar[tuple[Words, ...]]  # paragraphs, for the printed page
    entries: ClassVar[Mapping[str, Entry]]  # by their ids in the API
    switches: ClassVar[Mapping[str, Switch]] = {}

    @classmethod
    def check(cls, started: Started) -> None:
        """Raise `InputError` unless this game can start so."""
        cls._check_players(started)
        if started.deck.size is not None:
            cls._check_cards(started, started.deck.size)
        for name, value in started.switches.items():
            cls._check_switch(name, value)

    @classmethod
    def _check_players(cls, started: Started) -> None:
        fewest, most = cls.player_range
        names = [player.name for player in started.players]
        if not fewest <= len(names) <= most:
            raise SeatingError(words("rules.player-count", game=cls.title, fewest=fewest, most=most, count=len(names)))
        if twice := [name for name in names if names.count(name) > 1]:
            raise InputError(words("rules.same-name", player=twice[0]))
        if len({player.hour % 12 for player in started.players}) < len(names):
            raise SeatingError(words("rules.same-seat"))

    @classmethod
    def _check_cards(cls, started: Started, size: int) -> None:
        if sum(player.head_start for player in started.players) > size / 2:
            raise InputError(words("rules.head-starts-too-large"))
        if size < len(started.players):
            raise InputError(words("rules.too-few-cards", cards=size, players=len(started.players)))

    @classmethod
    def _check_switch(cls, name: str, value: str) -> None:
        if name not in cls.switches:
            known = tuple(cls.switches) or words("rules.no-switches")
            raise InputError(words("rules.unknown-switch", game=cls.title, name=repr(name), known=known))
        if value not in (values := cls.switches[name].values):
            raise InputError(words("rules.unknown-value", name=name, value=repr(value), known=series(values)))
