"""Games in which two cards are dealt to the centre, and whoever first names the symbol on both takes them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from cardref.engine.description import Entry, Switch
from cardref.engine.events import Correction, Event, Started
from cardref.engine.facts import Special
from cardref.engine.seats import Seat
from cardref.engine.spotting.description import Spotting
from cardref.engine.spotting.events import (
    Answer,
    AnswerAsked,
    Claimed,
    Match,
    PairDealt,
    PairTaken,
    Take,
    Tie,
    TongueSplit,
    WrongClaim,
)
from cardref.engine.verdicts import Choice, Offer, Unsure, Verdict, amend, of_player
from cardref.engine.wording import NO, YES, cards, shared_out
from cardref.engine.words import Words, sentences, words

TONGUE_CARDS = 10
SAME_TAKE_S = 3.0  # the camera may take this long to see where a pair has gone
ENCORE_S = 20.0  # a pair dealt this soon after the end shows that the count was off; later, they are tidying


@dataclass
class Round:
    dealt: PairDealt
    settled_by: Event | None = None
    finder: str | None = None
    revealed: bool = False
    sitting_out: set[str] = field(default_factory=set)
    tongue_shares: dict[str, int] = field(default_factory=dict)


def _giving(finder: str | None, event: Event) -> Choice:
    """The choice of giving a pair to a player, or to nobody."""
    return of_player(finder, event) if finder else Choice(words("pairs.tie-choice"), event)


class TakingPairs(Spotting):
    entries: ClassVar = {
        "A pair was dealt": Entry(PairDealt, words("pairs.entry-dealt")),
        "A pair was taken": Entry(PairTaken, words("pairs.entry-taken")),
        "A claim": Entry(Claimed, words("pairs.entry-claim")),
    }
    switches: ClassVar = {
        "wrong-claim": Switch(
            words("pairs.wrong-claim"),
            words("pairs.wrong-claim-help"),
            {
                "free": words("pairs.wrong-claim-free"),
                "sit-out": words("pairs.wrong-claim-sit-out"),
                "return-card": words("pairs.wrong-claim-return-card"),
            },
        ),
        "specials": Switch(
            words("pairs.specials"),
            words("pairs.specials-help"),
            {"on": words("rules.on"), "off": words("rules.off")},
            any_time=True,
        ),
    }

    def __init__(self, started: Started) -> None:
        super().__init__(started)
        self.won = dict(self.head_start)
        self.draw = self.size - sum(self.won.values())  # with the two in the centre, until won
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
                    said = self._answer(round.dealt)
                    yield Answer(t=asked.t, words=said, round=asked.round, points=points, symbol=round.dealt.symbol)

    def _symbol(self, dealt: PairDealt) -> Words:
        if dealt.symbol:
            return words("pairs.the-symbol", symbol=self.name_of(dealt.symbol))
        return words("pairs.this-symbol")

    def _answer(self, dealt: PairDealt) -> Words:
        if dealt.sure:
            return words("pairs.answer", symbol=self._symbol(dealt))
        return words("pairs.guess", symbol=self._symbol(dealt))

    def _was_missed(self, taken: PairTaken) -> bool:
        """Whether a take that people entered is of a round that the camera never saw, and not one it just booked."""
        booked = self.last.settled_by if self.last else None
        return self.ended is None and not (booked and not booked.entered and taken.t < booked.t + SAME_TAKE_S)

    def _deal(self, dealt: PairDealt) -> Iterator[Verdict]:
        if self.ended is not None:
            if dealt.t > self.ended + ENCORE_S:
                return
            self.ended, self.approximate = None, True
        if self.round:  # its take was never seen
            before = (self.round.dealt.t + dealt.t) / 2
            choices = [_giving(name, PairTaken(t=before, player=name)) for name in (None, *self.players)]
            yield Unsure(t=before, words=words("pairs.who-took-earlier"), choices=tuple(choices))
            self.approximate = True
        self.round = Round(dealt)
        if dealt.sure and dealt.points:
            said = words("pairs.match", symbol=self._symbol(dealt))
            yield Match(t=dealt.t, words=said, round=dealt.id, points=dealt.points, symbol=dealt.symbol)
        elif dealt.sure:  # people entered it
            return
        elif not self._is_special(dealt):
            yield Unsure(t=dealt.t, words=words("pairs.unread-pair"))
        else:
            self.approximate = True
            choices = [amend(YES, dealt, sure=True), amend(NO, dealt, points=None, symbol=None, sure=True)]
            question = words("pairs.was-it", symbol=self._symbol(dealt))
            yield Unsure(t=dealt.t, words=question, choices=tuple(choices))

    def _take(self, round: Round, by: Event, finder: str | None, sure: bool) -> Verdict:
        round.settled_by, round.finder = by, finder
        self.round, self.last = None, round
        verdict: Verdict = Tie(t=by.t, words=words("pairs.tie"), round=round.dealt.id)
        if finder:
            if self.draw < 2:  # the table holds more cards than were counted
                self.approximate = True
            self.won[finder] += 2
            self.draw -= 2
            said = [words("pairs.take", player=finder), *self._special(round, finder)]
            if isinstance(by, Claimed):
                said.insert(0, words("pairs.right"))
            if finder in round.sitting_out:
                said.append(words("pairs.was-sitting-out", player=finder))
            verdict = Take(
                t=by.t, words=sentences(*said), round=round.dealt.id, player=finder, symbol=round.dealt.symbol
            )
        if self.draw < 2:
            self.ended = by.t
        if sure:
            return verdict
        self.approximate = True
        choices = sorted(self._reassignments(by), key=lambda choice: choice.player != finder)
        return Unsure(t=by.t, words=words("pairs.who-took"), choices=tuple(choices))

    def _is_special(self, dealt: PairDealt) -> bool:
        return (
            self.house["specials"] == "on" and dealt.symbol in self.symbols and bool(self.symbols[dealt.symbol].special)
        )

    def _special(self, round: Round, finder: str) -> list[Words]:
        """Book what the symbol does, and say what the players must now do."""
        if not (round.dealt.symbol and self._is_special(round.dealt)):
            return []
        symbol, others = self.symbols[round.dealt.symbol], self.after(finder)
        if symbol.special is Special.TONGUE:
            paid = round.tongue_shares = self._tongue_shares(round, others, symbol.count or TONGUE_CARDS)
        else:
            paid = {name: min(symbol.count, self.won[name]) for name in others}
        for name, count in paid.items():
            self.won[name] -= count
        if symbol.special is Special.FINGERS:
            self.draw += sum(paid.values())
            order = words("pairs.return-cards", shares=shared_out(paid, given=False))
        else:
            self.won[finder] += sum(paid.values())
            order = words("pairs.take-cards", shares=shared_out(paid, given=False))
        found = words("pairs.special", symbol=self.name_of(symbol.name))
        return [found, order if any(paid.values()) else words("pairs.nothing-to-give")]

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
            return WrongClaim(t=claim.t, words=words("pairs.is-sitting-out", player=player), player=player)
        if not (round.dealt.sure or claim.agreed):
            choices = amend(YES, claim, right=True, agreed=True), amend(NO, claim, right=False, agreed=True)
            return Unsure(t=claim.t, words=words("pairs.is-claim-right", player=player), choices=choices)
        if claim.right:
            return self._take(round, claim, player, sure=True)
        cost = words("pairs.keep-looking")
        if self.house["wrong-claim"] == "sit-out":
            round.sitting_out.add(player)
            cost = words("pairs.sit-out")
        elif self.house["wrong-claim"] == "return-card" and self.won[player]:
            self.won[player] -= 1
            self.draw += 1
            cost = words("pairs.return-a-card")
        return WrongClaim(t=claim.t, words=sentences(words("pairs.wrong", player=player), cost), player=player)

    def _reassignments(self, settled_by: Event) -> list[Choice]:
        return [
            _giving(name, Correction(target=settled_by.id, replacement=PairTaken(t=settled_by.t, player=name)))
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
        note = words("pairs.sits-out")
        return [replace(seat, note=note) if seat.name in out else seat for seat in super().seats()]

    def offers(self) -> list[Offer]:
        offers = []
        if self.round and not self.round.revealed and self.round.dealt.points:
            round = self.round.dealt.id
            show = Choice(words("pairs.show-answer"), AnswerAsked(round=round))
            offers.append(Offer(f"{round}.answer", words("pairs.stuck"), (show,), grown_up=True))
        if self.last and (by := self.last.settled_by):
            choices = [choice for choice in self._reassignments(by) if choice.player != self.last.finder]
            offers.append(Offer(f"{by.id}.reassign", words("pairs.reassign"), tuple(choices), grown_up=True))
        return offers

    def claimants(self) -> list[str]:
        return [name for name in self.players if name not in self.round.sitting_out] if self.round else []

    def notes(self) -> list[Words]:
        if self._leaves_specials_out():
            return [words("pairs.specials-left-out")]
        left = self.draw - 2 if self.round else self.draw
        is_known = self.ended is None and left >= 0 and not self.approximate
        return [words("pairs.left-to-deal", cards=cards(left))] if is_known else []

    def _leaves_specials_out(self) -> bool:
        return self.house["specials"] == "on" and not any(symbol.special for symbol in self.symbols.values())

    def told(self, event: Event) -> Words:
        if isinstance(event, PairTaken):
            return words("pairs.told-take", player=event.player) if event.player else words("pairs.told-tie")
        if isinstance(event, Claimed):
            return words("pairs.told-claim", player=event.player)
        if isinstance(event, AnswerAsked):
            return words("pairs.told-answer")
        if isinstance(event, TongueSplit):
            return words("pairs.told-split")
        return super().told(event)

    def hidden_events(self) -> list[int]:
        return [self.round.dealt.id] if self.round and not self.round.revealed else []

    def is_secret(self, verdict: Verdict) -> bool:
        if self.round is None or self.round.revealed:
            return False
        names_symbol = isinstance(verdict, Match) or (isinstance(verdict, Unsure) and bool(verdict.choices))
        return names_symbol and verdict.t == self.round.dealt.t
