"""Emojinks, game two: everyone at once puts their cards on the centre piles, and the first with none wins."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from cardref.engine.emojinks_one import BOX_SIZE
from cardref.engine.errors import InputError
from cardref.engine.events import Event, Point, Started
from cardref.engine.rules import Entry, Rules
from cardref.engine.sketch import Heap, Sketch
from cardref.engine.verdicts import Choice, Offer, Tone, Unsure, Verdict, credit, of_player
from cardref.engine.wording import cards
from cardref.engine.words import Words, words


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
    kind, tone = "place", Tone.GOOD
    player: str


@dataclass(frozen=True, kw_only=True)
class Challenge(Verdict):
    kind, tone = "challenge", Tone.DOUBT
    player: str
    symbol: str | None
    exhibit: float  # the time of the placement, whose two cards the screens may show


@dataclass(frozen=True, kw_only=True)
class Ruling(Verdict):
    kind = "ruling"
    player: str
    stands: bool


class EmojinksTwo(Rules):
    id, deck_game = "emojinks-two", "emojinks"
    title, counting = words("emojinks-two.title"), words("emojinks-two.counting")
    head_start_is = words("emojinks-two.head-start")
    fewest_wins = True
    box, tagline = words("deck.emojinks"), words("emojinks-two.tagline")
    picture = Sketch(
        (Heap(0.36, 0.5), Heap(0.64, 0.5), Heap(0.2, 0.84, cards=3, seat=0), Heap(0.8, 0.16, cards=3, seat=1)),
        arrows=((2, 1), (3, 0)),
    )
    player_range = (2, 8)
    how_to_play = (words("emojinks-two.how-deal"), words("emojinks-two.how-play"), words("emojinks-two.how-win"))
    entries: ClassVar = {"A card was placed": Entry(Placed, words("emojinks-two.entry-placed"))}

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
            raise InputError(words("emojinks-two.too-few-cards", game=cls.title))

    def judge(self, event: Event) -> Iterator[Verdict]:
        match event:
            case Placed() if self.ended is None:
                yield self._place(event)
            case Placed():
                self._too_late.append(event)
            case Challenged() if event.placement in self.placed:
                self.challenged = placed = self.placed[event.placement]
                said = self._what_it_shares(placed)
                yield Challenge(t=event.t, words=said, player=placed.player, symbol=placed.symbol, exhibit=placed.t)
            case Decided() if event.placement in self.placed:
                self.challenged, player = None, self.placed[event.placement].player
                if not event.stands:
                    del self.placed[event.placement]
                    self.left[player] += 1
                    self.ended = self.ended if 0 in self.left.values() else None
                said = (
                    words("emojinks-two.stands", player=player)
                    if event.stands
                    else words("emojinks-two.goes-back", player=player)
                )
                yield Ruling(t=event.t, words=said, player=player, stands=event.stands)
                while self._too_late and self.ended is None:
                    yield self._place(self._too_late.pop(0))

    def _what_it_shares(self, placed: Placed) -> Words:
        if not placed.points:
            return words("emojinks-two.shares-unseen", player=placed.player)
        if placed.symbol:
            return words("emojinks-two.shares", player=placed.player, symbol=self.name_of(placed.symbol))
        return words("emojinks-two.shares-marked", player=placed.player)

    def _place(self, placed: Placed) -> Verdict:
        player = placed.player
        self.placed[placed.id] = placed
        self.left[player] = max(self.left[player] - 1, 0)
        if not self.left[player]:
            self.ended = placed.t
        if placed.sure:
            said = words("emojinks-two.place", player=player, cards=cards(self.left[player]))
            return Place(t=placed.t, words=said, player=player)
        self.about = True
        choices = tuple(credit(name, placed, sure=True) for name in (player, *self.after(player)))
        return Unsure(t=placed.t, words=words("emojinks-two.whose-card"), choices=choices)

    def standings(self) -> dict[str, int]:
        return dict(self.left)

    def is_over(self) -> bool:
        return 0 in self.left.values()

    def recount(self, cards: Mapping[str, int]) -> None:
        self.left.update(cards)

    def told(self, event: Event) -> Words:
        if isinstance(event, Placed):
            return words("emojinks-two.told-place", player=event.player)
        return super().told(event)

    def offers(self) -> list[Offer]:
        if placed := self.challenged:
            answers = ((words("emojinks-two.it-stands"), True), (words("emojinks-two.it-goes-back"), False))
            choices = tuple(Choice(label, Decided(placement=placed.id, stands=stands)) for label, stands in answers)
            return [Offer(f"{placed.id}.decide", words("emojinks-two.did-call", player=placed.player), choices)]
        latest = {placed.player: placed.id for placed in self.placed.values()}
        choices = tuple(of_player(name, Challenged(placement=latest[name])) for name in self.players if name in latest)
        return [Offer(f"challenge.{len(choices)}", words("emojinks-two.challenge"), choices)] if choices else []
