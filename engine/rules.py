"""What every game's rules have in common: the state that a log is folded into."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import inf

from cardref.engine.description import GameDescription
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
from cardref.engine.facts import CardFacts, SymbolFacts
from cardref.engine.names import Names
from cardref.engine.seats import Seat
from cardref.engine.verdicts import Buzz, Choice, CountsInDoubt, Offer, Tone, Unsure, Verdict, Winner, amend
from cardref.engine.wording import YES, named_counts, tally
from cardref.engine.words import Words, sentences, series, words

BUZZ_S = 3.0  # after a buzz, in which others have come too late
TIDYING_S = 1.0  # after the end, from which cards that move are being put away
LONG_BLINDNESS_S = 4.0  # in which a whole round could be played and leave no trace


class Rules(GameDescription, ABC):
    def __init__(self, started: Started) -> None:
        self.started = started
        self.players = [player.name for player in started.players]
        self.symbols = {symbol.name: symbol for symbol in started.deck.symbols}
        self.cards = {card.name: card for card in started.deck.cards}
        self._names = Names(started.deck)
        self.house = {name: switch.values[0] for name, switch in self.switches.items()} | dict(started.switches)
        self.approximate = False  # the counts rest on an unanswered question or an unknown deal
        self.ended: float | None = None  # when the game did
        self.head_start = {player.name: player.head_start for player in started.players}
        self._last_buzz = -inf
        self.confirmed = False  # the players have said that it is over
        self.counted = -1.0  # when the players last gave the counts, which settles every earlier question

    def name_of(self, name: str) -> Words:
        """What a card or symbol is called."""
        return self._names.shown(name)

    def phrase_for(self, card: str) -> Words:
        """How a card is spoken of within a sentence."""
        return self._names.in_a_sentence(card)

    def _card_or_any(self, card: str | None) -> Words:
        """The same, or "a card" for one that was not read."""
        return self.phrase_for(card) if card else words("rules.a-card")

    def action_of(self, card: str) -> Words | None:
        """What a card tells the players to do, if it says anything."""
        action = self.cards[card].action if card in self.cards else None
        return self._names.shown(action) if action else None

    def apply(self, event: Event) -> list[Verdict]:
        """Fold in any event. Those that are a game's own go to `judge`."""
        match event:
            case Described(facts=CardFacts() as card):
                self.cards[card.name] = card
            case Described(facts=SymbolFacts() as symbol):
                self.symbols[symbol.name] = symbol
            case Switched():
                self.house[event.switch] = event.value
            case Buzzed() if event.t > self._last_buzz + BUZZ_S:
                self._last_buzz = event.t
                return [Buzz(t=event.t, words=words("rules.buzzed", player=event.player), player=event.player)]
            case Counted():
                self._take_counts(event)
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
                verdicts = list(self.judge(event))
                if self.claimants() and any(one.tone is Tone.GOOD and not one.is_routine for one in verdicts):
                    self._last_buzz = -inf  # a card has been played, so there is a new race to buzz for
                return verdicts
        return []

    def _take_counts(self, counted: Counted) -> None:
        self.recount(counted.cards)
        self.approximate = False
        self.counted = counted.t
        self.confirmed = counted.final
        if not (counted.final or self.is_over()):
            self.ended = None
        elif self.ended is None:
            self.ended = counted.t

    def _ask_for_repair(self, event: Unexplained) -> Unsure:
        counts = next((repair for repair in event.repairs if isinstance(repair, Counted)), None)
        if counts and counts.final:
            question = words("rules.ran-out")
        else:
            doubt = words("rules.miscount") if counts else words("rules.lost-track")
            question = sentences(doubt, words("rules.what-is-right"))
        repairs = [Choice(self.told(one), Correction(target=event.id, replacement=one)) for one in event.repairs]
        dismissal = Choice(words("rules.leave-it"), Correction(target=event.id, replacement=None))
        return Unsure(t=event.t, words=question, choices=(*repairs, dismissal))

    def told(self, event: Event) -> Words:
        """An event in a few words, for a button."""
        match event:
            case Counted(final=True):
                return words("rules.final-counts", counts=tally(event.cards or self.standings()))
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
            confirm = Choice(words("rules.confirm"), Counted(cards={}, final=True))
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

    def live_switches(self) -> list[str]:
        """The house rules that may be changed during this game."""
        return [name for name, switch in self.switches.items() if switch.any_time]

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
        return series(named_counts(self.standings()))

    def __str__(self) -> str:
        return str(self.scores())
