"""Emojinks, game two: everyone at once puts their cards on the centre piles, and the first with none wins."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from cardref.engine.emojinks_one import BOX_SIZE
from cardref.engine.errors import InputError
from cardref.engine.events import Event, Point, Started
from cardref.engine.rules import Rules
from cardref.engine.verdicts import Choice, Offer, Unsure, Verdict, amend
from cardref.engine.wording import cards


@dataclass(frozen=True, kw_only=True)
class Placed(Event):
    """A card lands on a centre pile. `points` and `symbol` are what it surely shares with the card that it covers."""

    player: str
    sure: bool = True  # of whose card it is
    points: tuple[Point, Point] | None = None
    symbol: str | None = None


@dataclass(frozen=True, kw_only=True)
class Challenged(Event):
    placement: int


@dataclass(frozen=True, kw_only=True)
class Decided(Event):
    """The players say whether a challenged card was called rightly."""

    placement: int
    stands: bool


@dataclass(frozen=True, kw_only=True)
class Place(Verdict):
    kind = "place"
    player: str


@dataclass(frozen=True, kw_only=True)
class Challenge(Verdict):
    kind = "challenge"
    player: str
    symbol: str | None
    exhibit: float  # the time of the placement, whose two cards the screens may show


@dataclass(frozen=True, kw_only=True)
class Ruling(Verdict):
    kind = "ruling"
    player: str
    stands: bool


class EmojinksTwo(Rules):
    id, title, deck_game, counting = "emojinks-two", "Emojinks, game two", "emojinks", "cards left"
    head_start_is = "Fewer cards"
    fewest_wins = True
    player_range = (2, 8)
    how_to_play = (
        "Deal the cards equally, face up, and set any left over aside. Each player lays one card in the centre.",
        "All play at once. Name the symbol that your top card shares with a centre card, and put yours on it. "
        "Special symbols do nothing.",
        "A card that was called wrongly goes back. The first player with no cards wins.",
    )

    entries: ClassVar = {"A card was placed": Placed}

    def __init__(self, started: Started) -> None:
        super().__init__(started)
        share = (started.deck.size or BOX_SIZE) // len(self.players)  # what is left over is set aside
        self.left = {name: max(share - 1 - fewer, 1) for name, fewer in self.head_start.items()}
        self.placed: dict[int, Placed] = {}  # those that stand
        self.challenged: Placed | None = None
        self._too_late: list[Placed] = []  # unless the winning card goes back

    @classmethod
    def check(cls, started: Started) -> None:
        super().check(started)
        if (started.deck.size or BOX_SIZE) < 2 * len(started.players):
            raise InputError(f"{cls.title} needs two cards for each player. Check the deck's size.")

    def judge(self, event: Event) -> Iterator[Verdict]:
        match event:
            case Placed() if self.ended is None:
                yield self._place(event)
            case Placed():
                self._too_late.append(event)
            case Challenged() if event.placement in self.placed:
                self.challenged = placed = self.placed[event.placement]
                shared = f"shares the {placed.symbol}" if placed.symbol else "shares the marked symbol"
                text = f"{placed.player}'s card {shared} with the one that it covered."
                if not placed.points:
                    text = f"I could not see what {placed.player}'s card shares. Lift it and look."
                yield Challenge(t=event.t, text=text, player=placed.player, symbol=placed.symbol, exhibit=placed.t)
            case Decided() if event.placement in self.placed:
                self.challenged, player = None, self.placed[event.placement].player
                if not event.stands:
                    del self.placed[event.placement]
                    self.left[player] += 1
                    self.ended = self.ended if 0 in self.left.values() else None
                text = f"{player}'s card stands." if event.stands else f"{player}, take that card back."
                yield Ruling(t=event.t, text=text, player=player, stands=event.stands)
                while self._too_late and self.ended is None:
                    yield self._place(self._too_late.pop(0))

    def _place(self, placed: Placed) -> Verdict:
        player = placed.player
        self.placed[placed.id] = placed
        self.left[player] = max(self.left[player] - 1, 0)
        if not self.left[player]:
            self.ended = placed.t
        if placed.sure:
            return Place(t=placed.t, text=f"{player} has {cards(self.left[player])} left.", player=player)
        self.about = True
        choices = tuple(amend(name, placed, player=name, sure=True) for name in (player, *self.after(player)))
        return Unsure(t=placed.t, text="Whose card was that?", choices=choices)

    def standings(self) -> dict[str, int]:
        return dict(self.left)

    def is_over(self) -> bool:
        return 0 in self.left.values()

    def recount(self, cards: Mapping[str, int]) -> None:
        self.left.update(cards)

    def told(self, event: Event) -> str:
        return f"{event.player} placed a card" if isinstance(event, Placed) else super().told(event)

    def offers(self) -> list[Offer]:
        if placed := self.challenged:
            answers = (("Yes, it stands", True), ("No, it goes back", False))
            choices = tuple(Choice(label, Decided(placement=placed.id, stands=stands)) for label, stands in answers)
            return [Offer(f"{placed.id}.decide", f"Did {placed.player} call that symbol?", choices)]
        latest = {placed.player: placed.id for placed in self.placed.values()}
        choices = tuple(Choice(name, Challenged(placement=latest[name])) for name in self.players if name in latest)
        return [Offer(f"challenge.{len(choices)}", "Challenge the last card of", choices)] if choices else []
