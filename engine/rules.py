"""What every game's rules have in common: the state that a log is folded into."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from cardref.engine.errors import InputError, SeatingError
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
from cardref.engine.names import Names
from cardref.engine.sketch import Sketch
from cardref.engine.verdicts import Buzz, Choice, CountsInDoubt, Offer, Unsure, Verdict, Winner, amend
from cardref.engine.wording import YES, tally
from cardref.engine.words import Words, sentences, series, words

BUZZ_S = 3.0  # after a buzz, in which others have come too late
TIDYING_S = 1.0  # after the end, from which cards that move are being put away
LONG_BLINDNESS_S = 4.0  # in which a whole round could be played and leave no trace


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


@dataclass(frozen=True)
class FaceUp:
    """A card that lies face up in front of a player."""

    name: str | None  # None if unread
    pile: int = 1  # how many cards lie there, with this one on top
    needs: tuple[str, ...] = ()  # the cards that have yet to be laid on it
    is_dead: bool = False


@dataclass(frozen=True)
class Seat:
    """What a screen shows of one player."""

    name: str
    cards: int
    to_play: bool = False
    showing: tuple[FaceUp, ...] = ()
    note: Words | None = None


class Rules(ABC):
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

    def __init__(self, started: Started) -> None:
        self.started = started
        self.players = [player.name for player in started.players]
        self.symbols = {symbol.name: symbol for symbol in started.deck.symbols}
        self.cards = {card.name: card for card in started.deck.cards}
        self._names = Names(started.deck)
        self.house = {name: switch.values[0] for name, switch in self.switches.items()} | dict(started.switches)
        self.approximate = False  # the counts rest on an unanswered question or an unknown deal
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
            raise SeatingError(words("rules.player-count", game=cls.title, fewest=fewest, most=most, count=len(names)))
        if twice := [name for name in names if names.count(name) > 1]:
            raise InputError(words("rules.same-name", player=twice[0]))
        if len({player.hour % 12 for player in started.players}) < len(names):
            raise SeatingError(words("rules.same-seat"))
        if started.deck.size is not None and 2 * sum(one.head_start for one in started.players) > started.deck.size:
            raise InputError(words("rules.head-starts-too-large"))
        if started.deck.size is not None and started.deck.size < len(names):
            raise InputError(words("rules.too-few-cards", cards=started.deck.size, players=len(names)))
        for name, value in started.switches.items():
            if name not in cls.switches:
                known = tuple(cls.switches) or words("rules.no-switches")
                raise InputError(words("rules.unknown-switch", game=cls.title, name=repr(name), known=known))
            if value not in (values := cls.switches[name].values):
                raise InputError(words("rules.unknown-value", name=name, value=repr(value), known=series(values)))

    def name_of(self, name: str) -> Words:
        """What a card or symbol is called."""
        return self._names.shown(name)

    def phrase_for(self, card: str) -> Words:
        """How a card is spoken of within a sentence."""
        return self._names.in_a_sentence(card)

    def _card_or_any(self, card: str | None) -> Words:
        return self.phrase_for(card) if card else words("rules.a-card")

    def action_of(self, card: str) -> Words | None:
        """What a card tells the players to do, if it says anything."""
        action = self.cards[card].action if card in self.cards else None
        return self._names.shown(action) if action else None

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
                return [Buzz(t=event.t, words=words("rules.buzzed", player=event.player), player=event.player)]
            case Counted():
                self.recount(event.cards)
                self.approximate, self.counted = False, event.t
                self.confirmed = event.final
                if event.final or self.is_over():
                    self.ended = event.t if self.ended is None else self.ended
                else:
                    self.ended = None
            case Unexplained() if self.ended is None or event.t < self.ended + TIDYING_S:
                self.approximate = True
                return [self._ask_for_repair(event)]
            case Interrupted(joined=True):
                self.approximate = True
                return [*self.judge(event), Unsure(t=event.t, words=words("rules.joined-late"))]
            case Interrupted() if event.seconds > LONG_BLINDNESS_S and not event.quiet and self.ended is None:
                self.approximate = True
                choices = (amend(YES, event, quiet=True),)
                return [*self.judge(event), CountsInDoubt(t=event.t, words=words("rules.was-blind"), choices=choices)]
            case _:
                return list(self.judge(event))
        return []

    def _ask_for_repair(self, event: Unexplained) -> Unsure:
        is_miscount = any(isinstance(repair, Counted) for repair in event.repairs)
        doubt = words("rules.miscount") if is_miscount else words("rules.lost-track")
        repairs = [Choice(self.told(one), Correction(target=event.id, replacement=one)) for one in event.repairs]
        dismissal = Choice(words("rules.leave-it"), Correction(target=event.id, replacement=None))
        return Unsure(t=event.t, words=sentences(doubt, words("rules.what-is-right")), choices=(*repairs, dismissal))

    def told(self, event: Event) -> Words:
        """An event in a few words, for a button."""
        match event:
            case Counted(final=True):
                return words("rules.final-counts", counts=tally(event.cards))
            case Counted():
                return words("rules.counts", counts=tally(event.cards))
            case Buzzed():
                return words("rules.told-buzzed", player=event.player)
            case Switched():
                switch = self.switches[event.switch]
                return words("rules.told-switched", rule=switch.title, value=switch.labels[event.value])
            case Described():
                return words("disputes.entry-described", name=self.name_of(event.facts.name))
            case Interrupted():
                return words("rules.told-interrupted")
            case Unexplained():
                return words("rules.told-unexplained")
            case Correction(replacement=Event() as replacement):
                return self.told(replacement)
        labels = (entry.label for entry in self.entries.values() if isinstance(event, entry.kind))
        return next(labels, words("rules.told-other"))

    def result(self) -> Verdict | None:
        """The winner, or the question that must be answered before there can be one."""
        if self.ended is None:
            return None
        if self.approximate:
            confirm = Choice(words("rules.confirm"), Counted(cards=self.standings(), final=True))
            question = words("rules.seems-over", counts=tally(self.standings()))
            return CountsInDoubt(t=self.ended, words=question, choices=(confirm,))
        winners = tuple(self.leaders())
        return Winner(t=self.ended, words=words("rules.winner", players=winners, heads=len(winners)), players=winners)

    def ranks(self) -> dict[str, int]:
        """What orders the players: the least is the best."""
        return {name: count if self.fewest_wins else -count for name, count in self.standings().items()}

    def most_counted(self) -> int | None:
        """What the players' counts can come to in all, if that is known."""
        return self.started.deck.size if self.started.deck.size_is_known else None

    def leaders(self) -> list[str]:
        ranks = self.ranks()
        return [name for name, rank in ranks.items() if rank == min(ranks.values())]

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

    def claimants(self) -> list[str]:
        """Who may tap a shared symbol on a screen just now, or be shown it."""
        return []

    def buzz_of(self, player: str) -> Event | None:
        """What a press of a player's buzzer enters just now. With no cards down it is nothing."""
        return Buzzed(player=player) if player in self.claimants() else None

    def notes(self) -> list[Words]:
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

    def scores(self) -> Words:
        """The standings in one line."""
        if self.approximate:
            return series(words("rules.rough-count", player=name, count=n) for name, n in self.standings().items())
        return series(tally(self.standings()))

    def __str__(self) -> str:
        return str(self.scores())
