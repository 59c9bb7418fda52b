"""What every game's rules have in common: the state that a log is folded into."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from cardref.engine.errors import InputError
from cardref.engine.events import (
    Buzzed,
    Correction,
    Counted,
    Described,
    Event,
    Interrupted,
    Started,
    Switched,
    Unexplained,
)
from cardref.engine.facts import CardFacts
from cardref.engine.verdicts import Buzz, Choice, Offer, Unsure, Verdict, Winner, amend
from cardref.engine.wording import listed

BUZZ_S = 3.0  # after a buzz, in which others have come too late
TIDYING_S = 1.0  # after the end, from which cards that move are being put away
LONG_BLINDNESS_S = 4.0  # in which a whole round could be played and leave no trace


@dataclass(frozen=True)
class Switch:
    """A house rule. The first value is the default."""

    values: tuple[str, ...]
    help: str
    any_time: bool = False  # it may be changed during a game


@dataclass(frozen=True)
class Seat:
    """What a screen shows of one player."""

    name: str
    cards: int
    to_play: bool = False
    showing: tuple[str, ...] = ()  # the names of their face-up cards
    note: str = ""
    captions: tuple[str, ...] = ()  # one for each of those cards, or none


class Rules(ABC):
    id: ClassVar[str]
    title: ClassVar[str]
    deck_game: ClassVar[str]  # the `game` of the decks that it is played with
    counting: ClassVar[str]  # what the standings count
    head_start_is: ClassVar[str]  # what one unit of a head start gives
    races_by_hand: ClassVar[bool] = False  # verdicts hang on single frames
    fewest_wins: ClassVar[bool] = False
    player_range: ClassVar[tuple[int, int]]
    how_to_play: ClassVar[tuple[str, ...]]  # paragraphs, for the printed page
    entries: ClassVar[Mapping[str, type[Event]]]  # what people may insert, change or delete, by its name
    switches: ClassVar[Mapping[str, Switch]] = {}

    def __init__(self, started: Started) -> None:
        self.started = started
        self.players = [player.name for player in started.players]
        self.symbols = {symbol.name: symbol for symbol in started.deck.symbols}
        self.cards = {card.name: card for card in started.deck.cards}
        self.house = {name: switch.values[0] for name, switch in self.switches.items()} | dict(started.switches)
        self.about = False  # the counts rest on an unanswered question or an unknown deal
        self.ended: float | None = None
        self.head_start = {player.name: player.head_start for player in started.players}
        self._buzzed = -BUZZ_S - 1
        self.confirmed = False  # the players have said that it is over
        self.counted = -1.0  # when the players last gave the counts, which settles every earlier question

    @classmethod
    def check(cls, started: Started) -> None:
        """Raise `InputError` unless this game can start so."""
        names, (fewest, most) = [player.name for player in started.players], cls.player_range
        if not fewest <= len(names) <= most:
            raise InputError(
                f"{cls.title} takes {fewest} to {most} players, not {len(names)}. Give --player NAME@HOUR for each."
            )
        if twice := [name for name in names if names.count(name) > 1]:
            raise InputError(f"Two players are called {twice[0]}. Give each a name of their own.")
        if len({player.hour % 12 for player in started.players}) < len(names):
            raise InputError("Two players sit at the same hour. Give each their own; halves such as 6.5 are fine.")
        if started.deck.size is not None and 2 * sum(one.head_start for one in started.players) > started.deck.size:
            raise InputError("The head starts come to more than half of the cards. Make them smaller.")
        if started.deck.size is not None and started.deck.size < len(names):
            raise InputError(f"{started.deck.size} cards are too few for {len(names)} players. Check the deck's size.")
        for name, value in started.switches.items():
            if name not in cls.switches:
                raise InputError(f"{cls.title} has no house rule {name!r}. It has {listed(cls.switches or ['none'])}.")
            if value not in cls.switches[name].values:
                raise InputError(f"{name} cannot be {value!r}. Choose one of: {', '.join(cls.switches[name].values)}.")

    def apply(self, event: Event) -> list[Verdict]:
        match event:
            case Described(facts=CardFacts() as card):
                self.cards[card.name] = card
            case Described(facts=symbol) if not isinstance(symbol, CardFacts):
                self.symbols[symbol.name] = symbol
            case Switched():
                self.house[event.switch] = event.value
            case Buzzed() if event.t > self._buzzed + BUZZ_S:
                self._buzzed = event.t
                return [Buzz(t=event.t, text=f"{event.player} buzzed first.", player=event.player)]
            case Counted():
                self.recount(event.cards)
                self.about, self.counted = False, event.t
                self.confirmed = event.final
                if event.final or self.is_over():
                    self.ended = event.t if self.ended is None else self.ended
                else:
                    self.ended = None
            case Unexplained() if self.ended is None or event.t < self.ended + TIDYING_S:
                self.about = True
                return [self._ask_for_repair(event)]
            case Interrupted(joined=True):
                self.about = True
                text = "The game was under way when I first saw it, so my counts are a guess. Tap Counts to set them."
                return [*self.judge(event), Unsure(t=event.t, text=text)]
            case Interrupted() if event.seconds > LONG_BLINDNESS_S and not event.quiet and self.ended is None:
                self.about = True
                text = "I could not see the table for a while. Are the counts still right? If not, tap Counts."
                return [*self.judge(event), Unsure(t=event.t, text=text, choices=(amend("Yes", event, quiet=True),))]
            case _:
                return list(self.judge(event))
        return []

    def _ask_for_repair(self, event: Unexplained) -> Unsure:
        is_miscount = any(isinstance(repair, Counted) for repair in event.repairs)
        text = "The table does not agree with my counts." if is_miscount else "Cards moved, and I could not follow."
        repairs = [Choice(self.told(one), Correction(target=event.id, replacement=one)) for one in event.repairs]
        dismissal = Choice("Leave it as it is", Correction(target=event.id, replacement=None))
        return Unsure(t=event.t, text=f"{text} What is right?", choices=(*repairs, dismissal))

    def told(self, event: Event) -> str:
        """An event in a few words, for a button."""
        if isinstance(event, Counted):
            counts = listed(f"{name} {count}" for name, count in event.cards.items())
            return f"The game is over: {counts}" if event.final else counts
        return next((label for label, kind in self.entries.items() if isinstance(event, kind)), "Follow the table")

    def result(self) -> Verdict | None:
        """The winner, or the question that must be answered before there can be one."""
        if self.ended is None:
            return None
        if self.about:
            counts = listed(f"{name} {count}" for name, count in self.standings().items())
            confirm = Choice("Yes, that is right", Counted(cards=self.standings(), final=True))
            return Unsure(
                t=self.ended, text=f"The game seems to be over. Are these counts right: {counts}?", choices=(confirm,)
            )
        winners = self.leaders()
        text = f"{winners[0]} wins!" if len(winners) == 1 else f"{listed(winners)} share the win!"
        return Winner(t=self.ended, text=text, players=tuple(winners))

    def leaders(self) -> list[str]:
        standings = self.standings()
        best = (min if self.fewest_wins else max)(standings.values())
        return [name for name, count in standings.items() if count == best]

    def rematch(self, t: float) -> Started:
        """How the next game starts: the same players and house rules."""
        return replace(self.started, t=t, switches=self.house)

    def after(self, player: str, step: int = 1) -> list[str]:
        """The other players, clockwise from this one, or anticlockwise if `step` is -1."""
        seat = self.players.index(player)
        return [self.players[(seat + step * away) % len(self.players)] for away in range(1, len(self.players))]

    def seats(self) -> list[Seat]:
        return [Seat(name, count) for name, count in self.standings().items()]

    def offers(self) -> list[Offer]:
        return []

    def notes(self) -> list[str]:
        """Standing remarks for the screens, such as what the scores leave out."""
        return []

    def overrulings(self, event: Event, verdict: Verdict) -> list[Choice]:
        """One-tap ways to overrule a verdict, besides changing or deleting the event that it came from."""
        return []

    def targets(self) -> list[str]:
        """What an event's `target` may be just now."""
        return []

    def hidden_events(self) -> list[int]:
        """The ids of events whose details would give away a round."""
        return []

    def is_secret(self, verdict: Verdict) -> bool:
        """Whether showing this verdict now would give away a round or a race."""
        return False

    @abstractmethod
    def judge(self, event: Event) -> Iterable[Verdict]:
        """Fold in one of the game's own events."""

    @abstractmethod
    def standings(self) -> dict[str, int]: ...

    @abstractmethod
    def is_over(self) -> bool:
        """Whether the counts alone end the game."""

    @abstractmethod
    def recount(self, cards: Mapping[str, int]) -> None:
        """Take the players' word for their standings."""

    def __str__(self) -> str:
        return ", ".join(f"{name} {'about ' * self.about}{count}" for name, count in self.standings().items())
