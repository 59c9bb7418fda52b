"""Emojinks, game one: whoever first names the symbol on both centre cards takes them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from cardref.engine.events import Correction, Event, Point, Started, Switched
from cardref.engine.facts import Special
from cardref.engine.rules import Rules, Seat, Switch
from cardref.engine.verdicts import Choice, Offer, Unsure, Verdict, amend
from cardref.engine.wording import cards, shared_out

BOX_SIZE = 57
TONGUE_CARDS = 10
SAME_TAKE_S = 3.0  # the camera may take this long to see where a pair has gone
ENCORE_S = 20.0  # a pair dealt this soon after the end shows that the count was off; later, they are tidying


@dataclass(frozen=True, kw_only=True)
class PairDealt(Event):
    """Two cards lie in the centre. The rest is the camera's best guess at the symbol on both."""

    points: tuple[Point, Point] | None = None
    symbol: str | None = None
    sure: bool = True


@dataclass(frozen=True, kw_only=True)
class PairTaken(Event):
    player: str | None  # None: under the draw pile
    sure: bool = True


@dataclass(frozen=True, kw_only=True)
class Claimed(Event):
    """A player taps a symbol on the tablet."""

    round: int
    player: str
    right: bool  # whether it is the symbol that the camera takes to be shared
    agreed: bool = False  # the players have looked for themselves


@dataclass(frozen=True, kw_only=True)
class AnswerAsked(Event):
    round: int


@dataclass(frozen=True, kw_only=True)
class TongueSplit(Event):
    """The finder of the tongue says whom the cards come from. Folded first, to be at hand when that round is."""

    round: int
    shares: Mapping[str, int]

    @property
    def start(self) -> float:
        return -1


@dataclass(frozen=True, kw_only=True)
class Match(Verdict):
    kind = "match"
    round: int
    points: tuple[Point, Point]
    symbol: str | None


@dataclass(frozen=True, kw_only=True)
class Answer(Match):
    kind = "answer"


@dataclass(frozen=True, kw_only=True)
class Take(Verdict):
    kind = "take"
    round: int
    player: str
    symbol: str | None


@dataclass(frozen=True, kw_only=True)
class Tie(Verdict):
    kind = "tie"
    round: int


@dataclass(frozen=True, kw_only=True)
class WrongClaim(Verdict):
    kind = "wrong_claim"
    player: str


@dataclass
class Round:
    dealt: PairDealt
    settled_by: Event | None = None
    finder: str | None = None
    revealed: bool = False
    sitting_out: set[str] = field(default_factory=set)
    tongue_shares: dict[str, int] = field(default_factory=dict)


class EmojinksOne(Rules):
    id, title, deck_game, counting = "emojinks-one", "Emojinks, game one", "emojinks", "cards won"
    head_start_is = "Cards won already, from the draw pile"
    player_range = (2, 12)
    how_to_play = (
        "Any two cards share exactly one symbol. Play with the purple sides up, or the harder yellow ones.",
        "Lay two cards from the draw pile in the centre. Whoever first names the symbol on both takes them. On a tie, "
        "both go under the draw pile. When fewer than two cards are left, most cards wins.",
        "Three symbols do more. A hand: every other player returns as many cards as it shows fingers. The winking "
        "face with its tongue out: take ten cards in all from the others. A boy holding cards: take that many from "
        "each other player. Nobody gives more than they have.",
    )
    entries: ClassVar = {"A pair was dealt": PairDealt, "A pair was taken": PairTaken, "A claim": Claimed}
    switches: ClassVar = {
        "wrong-claim": Switch(("free", "sit-out", "return-card"), "What a wrong claim costs"),
        "specials": Switch(("on", "off"), "Whether special symbols do anything", any_time=True),
    }

    def __init__(self, started: Started) -> None:
        super().__init__(started)
        self.won = dict(self.head_start)
        self.draw = (started.deck.size or BOX_SIZE) - sum(self.won.values())  # with the two in the centre, until won
        self.round: Round | None = None  # the open one
        self.last: Round | None = None  # the last settled
        self._splits: dict[int, Mapping[str, int]] = {}

    def judge(self, event: Event) -> Iterator[Verdict]:
        match event, self.round:
            case TongueSplit() as split, _:
                self._splits[split.round] = split.shares
            case _ if self.confirmed:  # they are tidying up
                return
            case PairDealt() as dealt, _:
                yield from self._deal(dealt)
            case PairTaken() as taken, Round() as round:
                yield self._take(round, taken, taken.player, taken.sure)
            case PairTaken(entered=True) as taken, None if self._was_missed(taken):
                yield self._take(Round(PairDealt(t=taken.t, id=taken.id)), taken, taken.player, taken.sure)
            case Claimed() as claim, Round() as round if claim.round == round.dealt.id:
                yield self._claim(round, claim)
            case AnswerAsked() as asked, Round() as round if asked.round == round.dealt.id:
                round.revealed = True
                if points := round.dealt.points:
                    what = f"the {round.dealt.symbol}" if round.dealt.symbol else "this symbol"
                    text = f"It is {what}." if round.dealt.sure else f"My best guess is {what}."
                    yield Answer(t=asked.t, text=text, round=asked.round, points=points, symbol=round.dealt.symbol)

    def _was_missed(self, taken: PairTaken) -> bool:
        """Whether a take that people entered is of a round that the camera never saw, and not one it just booked."""
        booked = self.last.settled_by if self.last else None
        return self.ended is None and not (booked and not booked.entered and taken.t < booked.t + SAME_TAKE_S)

    def _deal(self, dealt: PairDealt) -> Iterator[Verdict]:
        if self.ended is not None:
            if dealt.t > self.ended + ENCORE_S:
                return
            self.ended, self.about = None, True
        if self.round:  # its take was never seen
            before = (self.round.dealt.t + dealt.t) / 2
            choices = [Choice(name or "Tie", PairTaken(t=before, player=name)) for name in (None, *self.players)]
            yield Unsure(t=before, text="Who took the pair before this one?", choices=tuple(choices))
            self.about = True
        self.round = Round(dealt)
        if dealt.sure and dealt.points:
            text = f"The {dealt.symbol} is on both cards." if dealt.symbol else "This symbol is on both cards."
            yield Match(t=dealt.t, text=text, round=dealt.id, points=dealt.points, symbol=dealt.symbol)
        elif dealt.sure:  # people entered it
            return
        elif not self._is_special(dealt):
            yield Unsure(t=dealt.t, text="I am not sure which symbol these cards share. Go by your own eyes.")
        else:
            self.about = True
            choices = [amend("Yes", dealt, sure=True), amend("No", dealt, points=None, symbol=None, sure=True)]
            yield Unsure(t=dealt.t, text=f"Was the shared symbol the {dealt.symbol}?", choices=tuple(choices))

    def _take(self, round: Round, by: Event, finder: str | None, sure: bool) -> Verdict:
        round.settled_by, round.finder = by, finder
        self.round, self.last = None, round
        verdict: Verdict = Tie(t=by.t, text="A tie. Both cards go under the draw pile.", round=round.dealt.id)
        if finder:
            if self.draw < 2:  # the table holds more cards than were counted
                self.about = True
            self.won[finder] += 2
            self.draw -= 2
            opening = "Right! " if isinstance(by, Claimed) else ""
            foul = f" {finder} was sitting this round out: tap another name to pass it on." * (
                finder in round.sitting_out
            )
            text = f"{opening}{finder} takes the pair.{self._special(round, finder)}{foul}"
            verdict = Take(t=by.t, text=text, round=round.dealt.id, player=finder, symbol=round.dealt.symbol)
        if self.draw < 2:
            self.ended = by.t
        if sure:
            return verdict
        self.about = True
        choices = sorted(self._reassignments(by), key=lambda choice: choice.label != (finder or "Tie"))
        return Unsure(t=by.t, text="Who took that pair?", choices=tuple(choices))

    def _is_special(self, dealt: PairDealt) -> bool:
        return (
            self.house["specials"] == "on" and dealt.symbol in self.symbols and bool(self.symbols[dealt.symbol].special)
        )

    def _special(self, round: Round, finder: str) -> str:
        """Book what the symbol does, and say what the players must now do."""
        if not (round.dealt.symbol and self._is_special(round.dealt)):
            return ""
        symbol, others = self.symbols[round.dealt.symbol], self.after(finder)
        if symbol.special is Special.TONGUE:
            paid = round.tongue_shares = self._tongue_shares(round, others, symbol.count or TONGUE_CARDS)
        else:
            paid = {name: min(symbol.count, self.won[name]) for name in others}
        for name, count in paid.items():
            self.won[name] -= count
        if symbol.special is Special.FINGERS:
            self.draw += sum(paid.values())
            order = f"Return {shared_out(paid, 'from')} to the draw pile."
        else:
            self.won[finder] += sum(paid.values())
            order = f"Take {shared_out(paid, 'from')}."
        return f" It was the {symbol.name}! {order if any(paid.values()) else 'But nobody else has a card to give.'}"

    def _tongue_shares(self, round: Round, others: list[str], owed: int) -> dict[str, int]:
        """As the finder asks, and otherwise from the richest first."""
        shares, asked = dict.fromkeys(others, 0), self._splits.get(round.dealt.id, {})
        richest = sorted(others, key=lambda name: -self.won[name])
        for name, most in [*((name, asked.get(name, 0)) for name in others), *((name, owed) for name in richest)]:
            shares[name] += min(most, self.won[name] - shares[name], owed - sum(shares.values()))
        return shares

    def _claim(self, round: Round, claim: Claimed) -> Verdict:
        player = claim.player
        if player in round.sitting_out:
            return WrongClaim(t=claim.t, text=f"{player} is sitting this round out.", player=player)
        if not (round.dealt.sure or claim.agreed):
            choices = [amend(label, claim, right=label == "Yes", agreed=True) for label in ("Yes", "No")]
            return Unsure(t=claim.t, text=f"I cannot tell. Is {player}'s symbol on both cards?", choices=tuple(choices))
        if claim.right:
            return self._take(round, claim, player, sure=True)
        cost = "Keep looking."
        if self.house["wrong-claim"] == "sit-out":
            round.sitting_out.add(player)
            cost = "Sit this round out."
        elif self.house["wrong-claim"] == "return-card" and self.won[player]:
            self.won[player] -= 1
            self.draw += 1
            cost = "Return a card to the draw pile."
        return WrongClaim(t=claim.t, text=f"Wrong, {player}: that symbol is not on both cards. {cost}", player=player)

    def _reassignments(self, settled_by: Event) -> list[Choice]:
        return [
            Choice(name or "Tie", Correction(target=settled_by.id, replacement=PairTaken(t=settled_by.t, player=name)))
            for name in (*self.players, None)
        ]

    def standings(self) -> dict[str, int]:
        return dict(self.won)

    def is_over(self) -> bool:
        return self.draw < 2

    def recount(self, cards: Mapping[str, int]) -> None:
        self.draw += sum(self.won[name] - count for name, count in cards.items())
        self.won.update(cards)

    def seats(self) -> list[Seat]:
        out = self.round.sitting_out if self.round else set()
        return [replace(seat, note="Sits this round out" * (seat.name in out)) for seat in super().seats()]

    def offers(self) -> list[Offer]:
        offers = []
        if self.round and not self.round.revealed and self.round.dealt.points:
            round = self.round.dealt.id
            offers.append(
                Offer(
                    f"{round}.answer", "Stuck?", (Choice("Show the answer", AnswerAsked(round=round)),), grown_up=True
                )
            )
        if self.last and (by := self.last.settled_by):
            choices = [choice for choice in self._reassignments(by) if choice.label != (self.last.finder or "Tie")]
            offers.append(Offer(f"{by.id}.reassign", "Give the last round to", tuple(choices), grown_up=True))
        if self._leaves_specials_out():
            off = Choice("Play without specials", Switched(switch="specials", value="off"))
            offers.append(Offer("specials", "No special symbols are marked", (off,)))
        return offers

    def notes(self) -> list[str]:
        if self._leaves_specials_out():
            return ["These scores leave out special symbols, since none is marked for this deck."]
        left = self.draw - 2 * bool(self.round)
        return (
            [f"{cards(left).capitalize()} left to deal."] if self.ended is None and left >= 0 and not self.about else []
        )

    def _leaves_specials_out(self) -> bool:
        return self.house["specials"] == "on" and not any(symbol.special for symbol in self.symbols.values())

    def told(self, event: Event) -> str:
        if isinstance(event, PairTaken):
            return f"{event.player} took a pair" if event.player else "A tie"
        return super().told(event)

    def hidden_events(self) -> list[int]:
        return [self.round.dealt.id] if self.round and not self.round.revealed else []

    def is_secret(self, verdict: Verdict) -> bool:
        if self.round is None or self.round.revealed:
            return False
        names_symbol = isinstance(verdict, Match) or (isinstance(verdict, Unsure) and bool(verdict.choices))
        return names_symbol and verdict.t == self.round.dealt.t
