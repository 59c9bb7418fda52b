"""Emojinks, game one: whoever first names the symbol on both centre cards takes them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from cardref.engine.events import Correction, Event, Point, Started, Switched
from cardref.engine.facts import Special
from cardref.engine.rules import Entry, Rules, Seat, Switch
from cardref.engine.sketch import Heap, Sketch
from cardref.engine.verdicts import Choice, Offer, Tone, Unsure, Verdict, amend, of_player
from cardref.engine.wording import NO, YES, cards, shared_out
from cardref.engine.words import Words, sentences, words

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
    kind, tone, is_routine = "match", Tone.DOUBT, True
    round: int
    points: tuple[Point, Point]
    symbol: str | None


@dataclass(frozen=True, kw_only=True)
class Answer(Match):
    kind, is_routine = "answer", False


@dataclass(frozen=True, kw_only=True)
class Take(Verdict):
    kind, tone = "take", Tone.GOOD
    round: int
    player: str
    symbol: str | None


@dataclass(frozen=True, kw_only=True)
class Tie(Verdict):
    kind, tone = "tie", Tone.DOUBT
    round: int


@dataclass(frozen=True, kw_only=True)
class WrongClaim(Verdict):
    kind, tone = "wrong_claim", Tone.BAD
    player: str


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
    return of_player(finder, event) if finder else Choice(words("emojinks-one.tie-choice"), event)


class EmojinksOne(Rules):
    id, deck_game = "emojinks-one", "emojinks"
    title, counting = words("emojinks-one.title"), words("emojinks-one.counting")
    head_start_is = words("emojinks-one.head-start")
    box, tagline = words("deck.emojinks"), words("emojinks-one.tagline")
    picture = Sketch(
        (Heap(0.18, 0.25, cards=3), Heap(0.52, 0.3), Heap(0.8, 0.3), Heap(0.55, 0.8, cards=2, seat=0)),
        arrows=((1, 3), (2, 3)),
    )
    player_range = (2, 12)
    how_to_play = (words("emojinks-one.how-cards"), words("emojinks-one.how-round"), words("emojinks-one.how-specials"))
    entries: ClassVar = {
        "A pair was dealt": Entry(PairDealt, words("emojinks-one.entry-dealt")),
        "A pair was taken": Entry(PairTaken, words("emojinks-one.entry-taken")),
        "A claim": Entry(Claimed, words("emojinks-one.entry-claim")),
    }
    switches: ClassVar = {
        "wrong-claim": Switch(
            words("emojinks-one.wrong-claim"),
            words("emojinks-one.wrong-claim-help"),
            {
                "free": words("emojinks-one.wrong-claim-free"),
                "sit-out": words("emojinks-one.wrong-claim-sit-out"),
                "return-card": words("emojinks-one.wrong-claim-return-card"),
            },
        ),
        "specials": Switch(
            words("emojinks-one.specials"),
            words("emojinks-one.specials-help"),
            {"on": words("rules.on"), "off": words("rules.off")},
            any_time=True,
        ),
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
                    said = self._answer(round.dealt)
                    yield Answer(t=asked.t, words=said, round=asked.round, points=points, symbol=round.dealt.symbol)

    def _symbol(self, dealt: PairDealt) -> Words:
        if dealt.symbol:
            return words("emojinks-one.the-symbol", symbol=self.name_of(dealt.symbol))
        return words("emojinks-one.this-symbol")

    def _answer(self, dealt: PairDealt) -> Words:
        if dealt.sure:
            return words("emojinks-one.answer", symbol=self._symbol(dealt))
        return words("emojinks-one.guess", symbol=self._symbol(dealt))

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
            choices = [_giving(name, PairTaken(t=before, player=name)) for name in (None, *self.players)]
            yield Unsure(t=before, words=words("emojinks-one.who-took-earlier"), choices=tuple(choices))
            self.about = True
        self.round = Round(dealt)
        if dealt.sure and dealt.points:
            said = words("emojinks-one.match", symbol=self._symbol(dealt))
            yield Match(t=dealt.t, words=said, round=dealt.id, points=dealt.points, symbol=dealt.symbol)
        elif dealt.sure:  # people entered it
            return
        elif not self._is_special(dealt):
            yield Unsure(t=dealt.t, words=words("emojinks-one.unread-pair"))
        else:
            self.about = True
            choices = [amend(YES, dealt, sure=True), amend(NO, dealt, points=None, symbol=None, sure=True)]
            question = words("emojinks-one.was-it", symbol=self._symbol(dealt))
            yield Unsure(t=dealt.t, words=question, choices=tuple(choices))

    def _take(self, round: Round, by: Event, finder: str | None, sure: bool) -> Verdict:
        round.settled_by, round.finder = by, finder
        self.round, self.last = None, round
        verdict: Verdict = Tie(t=by.t, words=words("emojinks-one.tie"), round=round.dealt.id)
        if finder:
            if self.draw < 2:  # the table holds more cards than were counted
                self.about = True
            self.won[finder] += 2
            self.draw -= 2
            said = [words("emojinks-one.take", player=finder), *self._special(round, finder)]
            if isinstance(by, Claimed):
                said.insert(0, words("emojinks-one.right"))
            if finder in round.sitting_out:
                said.append(words("emojinks-one.was-sitting-out", player=finder))
            verdict = Take(
                t=by.t, words=sentences(*said), round=round.dealt.id, player=finder, symbol=round.dealt.symbol
            )
        if self.draw < 2:
            self.ended = by.t
        if sure:
            return verdict
        self.about = True
        choices = sorted(self._reassignments(by), key=lambda choice: choice.player != finder)
        return Unsure(t=by.t, words=words("emojinks-one.who-took"), choices=tuple(choices))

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
            order = words("emojinks-one.return-cards", shares=shared_out(paid, given=False))
        else:
            self.won[finder] += sum(paid.values())
            order = words("emojinks-one.take-cards", shares=shared_out(paid, given=False))
        found = words("emojinks-one.special", symbol=self.name_of(symbol.name))
        return [found, order if any(paid.values()) else words("emojinks-one.nothing-to-give")]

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
            return WrongClaim(t=claim.t, words=words("emojinks-one.is-sitting-out", player=player), player=player)
        if not (round.dealt.sure or claim.agreed):
            choices = amend(YES, claim, right=True, agreed=True), amend(NO, claim, right=False, agreed=True)
            return Unsure(t=claim.t, words=words("emojinks-one.is-claim-right", player=player), choices=choices)
        if claim.right:
            return self._take(round, claim, player, sure=True)
        cost = words("emojinks-one.keep-looking")
        if self.house["wrong-claim"] == "sit-out":
            round.sitting_out.add(player)
            cost = words("emojinks-one.sit-out")
        elif self.house["wrong-claim"] == "return-card" and self.won[player]:
            self.won[player] -= 1
            self.draw += 1
            cost = words("emojinks-one.return-a-card")
        return WrongClaim(t=claim.t, words=sentences(words("emojinks-one.wrong", player=player), cost), player=player)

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
        note = words("emojinks-one.sits-out")
        return [replace(seat, note=note) if seat.name in out else seat for seat in super().seats()]

    def offers(self) -> list[Offer]:
        offers = []
        if self.round and not self.round.revealed and self.round.dealt.points:
            round = self.round.dealt.id
            show = Choice(words("emojinks-one.show-answer"), AnswerAsked(round=round))
            offers.append(Offer(f"{round}.answer", words("emojinks-one.stuck"), (show,), grown_up=True))
        if self.last and (by := self.last.settled_by):
            choices = [choice for choice in self._reassignments(by) if choice.player != self.last.finder]
            offers.append(Offer(f"{by.id}.reassign", words("emojinks-one.reassign"), tuple(choices), grown_up=True))
        if self._leaves_specials_out():
            off = Choice(words("emojinks-one.without-specials"), Switched(switch="specials", value="off"))
            offers.append(Offer("specials", words("emojinks-one.no-specials"), (off,), grown_up=True))
        return offers

    def claimants(self) -> list[str]:
        return [name for name in self.players if name not in self.round.sitting_out] if self.round else []

    def notes(self) -> list[Words]:
        if self._leaves_specials_out():
            return [words("emojinks-one.specials-left-out")]
        left = self.draw - 2 if self.round else self.draw
        is_known = self.ended is None and left >= 0 and not self.about
        return [words("emojinks-one.left-to-deal", cards=cards(left))] if is_known else []

    def _leaves_specials_out(self) -> bool:
        return self.house["specials"] == "on" and not any(symbol.special for symbol in self.symbols.values())

    def told(self, event: Event) -> Words:
        if isinstance(event, PairTaken):
            return (
                words("emojinks-one.told-take", player=event.player) if event.player else words("emojinks-one.told-tie")
            )
        return super().told(event)

    def hidden_events(self) -> list[int]:
        return [self.round.dealt.id] if self.round and not self.round.revealed else []

    def is_secret(self, verdict: Verdict) -> bool:
        if self.round is None or self.round.revealed:
            return False
        names_symbol = isinstance(verdict, Match) or (isinstance(verdict, Unsure) and bool(verdict.choices))
        return names_symbol and verdict.t == self.round.dealt.t
