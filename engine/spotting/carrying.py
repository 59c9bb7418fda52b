"""Games in which all play at once, and whoever names a symbol carries one card or their stack to another place.

Any two cards share a symbol, so a play stands unless it is challenged.
"""

from collections.abc import Iterator

from cardref.engine.description import Entry
from cardref.engine.events import Event, Started, Switched
from cardref.engine.spotting.counting import Counting
from cardref.engine.spotting.description import Ending, Where
from cardref.engine.spotting.events import (
    CardTake,
    Challenge,
    Challenged,
    Claimed,
    Decided,
    Give,
    MiddleTaken,
    Passed,
    Place,
    Placed,
    Play,
    Redealt,
    RightClaim,
    Ruling,
    WrongCard,
    WrongClaim,
)
from cardref.engine.spotting.tally import Tally
from cardref.engine.verdicts import Choice, Offer, Unsure, Verdict, amend, credit, of_player
from cardref.engine.wording import NO, YES, cards
from cardref.engine.words import Words, sentences, words

_ENTRIES = {
    Where.MIDDLE: {"A card was placed": Entry(Placed, words("carrying.entry-placed"))},
    Where.OWN: {"A card was taken": Entry(Placed, words("carrying.entry-taken"))},
    Where.RIVAL: {"A card was given": Entry(Passed, words("carrying.entry-given"))},
}


class Carrying(Counting):
    def __init_subclass__(cls) -> None:
        if hasattr(cls, "move"):
            cls.entries = _ENTRIES[cls.move.target]

    def __init__(self, started: Started) -> None:
        super().__init__(started)
        self.challenged: Play | None = None
        self._too_late: list[Play] = []  # unless the card that ended the game goes back

    def judge(self, event: Event) -> Iterator[Verdict]:
        match event:
            case Placed() | Passed() if self.ended is not None:
                self._too_late.append(event)
            case Placed() | Passed() | Redealt() if self.ended is None:
                yield from self._book(event)
            case Challenged() if event.placement in self.plays:
                self.challenged = play = self.plays[event.placement]
                said = self._what_it_shares(play)
                yield Challenge(t=event.t, words=said, player=play.player, symbol=play.symbol, exhibit=play.t)
            case Decided() if event.placement in self.plays:
                yield self._decide(event)
                while self._too_late and self.ended is None:
                    yield from self._book(self._too_late.pop(0))
            case Claimed() if self.ended is None:
                yield self._claim(event)
            case MiddleTaken(player=player) if self.ended is None:
                yield WrongCard(t=event.t, words=words("carrying.not-the-middle", player=player), player=player)

    def _book(self, event: Play | Redealt) -> Iterator[Verdict]:
        guessed = self.tally.guessed_rounds
        self.booked[event.id] = event
        self.tally.add(event)
        if self.tally.guessed_rounds > guessed:
            self.approximate = True
            yield Unsure(t=event.t, words=words("carrying.unseen-round"))
        if isinstance(event, Redealt):
            self.ended = event.t if self.is_over() else None
            return
        is_miscounted = event.uncovered and self._leaves_no_card(event)
        if is_miscounted and self.ending is Ending.FIRST_OUT:
            self.recount({event.player: 1})
        if self.is_over() and not is_miscounted:
            self.ended = event.t
        yield self._question(event) or self._verdict(event)
        if is_miscounted and not self.approximate:
            self.approximate = True
            yield Unsure(t=event.t, words=words("carrying.more-than-counted"))

    def _leaves_no_card(self, play: Play) -> bool:
        """Whether, by the counts, the pile that a card was carried from is now empty."""
        if self.ending is Ending.FIRST_OUT:
            return not self.standings()[play.player]
        return self.is_over() and not self.deal.each_round

    def _verdict(self, play: Play) -> Verdict:
        t, player = play.t, play.player
        if isinstance(play, Passed):
            return Give(t=t, words=self._giving(play), player=player, target=play.target)
        if self.move.target is Where.OWN:
            return CardTake(t=t, words=words("carrying.take", player=player), player=player)
        said = words("carrying.place", player=player, cards=cards(self.standings()[player]))
        return Place(t=t, words=said, player=player)

    def _giving(self, passed: Passed) -> Words:
        if not self.move.whole_stack:
            return words("carrying.give", player=passed.player, target=passed.target)
        said = words("carrying.give-stack", player=passed.player, target=passed.target)
        if self.tally.round_ended == passed.t and len(self.tally.holders) == len(self.players):
            return sentences(said, words("carrying.keeps", player=passed.target, cards=cards(len(self.players))))
        return said

    def _question(self, play: Play) -> Unsure | None:
        if isinstance(play, Passed) and not play.target_sure:
            self.approximate = True
            targets = [name for name in (play.target, *self.after(play.target)) if name != play.player]
            choices = (of_player(name, amend(YES, play, target=name, target_sure=True).event) for name in targets)
            return Unsure(t=play.t, words=words("carrying.who-got"), choices=tuple(choices))
        if play.sure:
            return None
        names = [play.player, *self.after(play.player)]
        if isinstance(play, Passed):  # who gave a single card changes no count
            self.approximate |= self.move.whole_stack
            question = words("carrying.who-gave", target=play.target)
            names = [name for name in names if name != play.target]
        else:
            self.approximate = True
            question = words("carrying.who-took") if self.move.target is Where.OWN else words("carrying.whose-card")
        return Unsure(t=play.t, words=question, choices=tuple(credit(name, play, sure=True) for name in names))

    def _what_it_shares(self, play: Play) -> Words:
        is_covered = self.move.matched_with is self.move.target
        other = words("carrying.the-covered-card") if is_covered else words("carrying.the-middle-card")
        if not play.points:
            return words("carrying.shares-unseen", player=play.player)
        if play.symbol:
            return words("carrying.shares", player=play.player, symbol=self.name_of(play.symbol), other=other)
        return words("carrying.shares-marked", player=play.player, other=other)

    def _decide(self, decided: Decided) -> Ruling:
        self.challenged, player = None, self.plays[decided.placement].player
        if decided.stands:
            return Ruling(t=decided.t, words=words("carrying.stands", player=player), player=player, stands=True)
        del self.booked[decided.placement]
        self.tally = Tally(self.move, self.players, self.booked.values())
        self.ended = self.ended if self.is_over() else None
        if self.move.source is Where.OWN:
            said = words("carrying.goes-back", player=player)
        else:
            said = words("carrying.put-back", player=player)
        return Ruling(t=decided.t, words=said, player=player, stands=False)

    def _claim(self, claim: Claimed) -> Verdict:
        """A right one books nothing: the card counts when it is seen to move."""
        t, player = claim.t, claim.player
        if not (claim.sure or claim.agreed):
            choices = amend(YES, claim, right=True, agreed=True), amend(NO, claim, right=False, agreed=True)
            return Unsure(t=t, words=words("pairs.is-claim-right", player=player), choices=choices)
        if claim.right:
            return RightClaim(t=t, words=words("carrying.right", player=player), player=player)
        said = sentences(words("pairs.wrong", player=player), words("pairs.keep-looking"))
        return WrongClaim(t=t, words=said, player=player)

    def claimants(self) -> list[str]:
        if self.ended is not None:
            return []
        out = self.out()
        return [name for name in self.tally.holders if name not in out]

    def targets(self) -> list[str]:
        return self.players if self.move.target is Where.RIVAL else []

    def told(self, event: Event) -> Words:
        match event:
            case Passed():
                return words("carrying.told-give", player=event.player, target=event.target)
            case Placed() if self.move.target is Where.OWN:
                return words("carrying.told-take", player=event.player)
            case Placed():
                return words("carrying.told-place", player=event.player)
            case Claimed():
                return words("pairs.told-claim", player=event.player)
            case MiddleTaken():
                return words("carrying.told-middle", player=event.player)
            case Redealt():
                return words("carrying.told-redealt")
            case Challenged():
                return words("carrying.told-challenged")
            case Decided():
                return words("carrying.told-stands") if event.stands else words("carrying.told-goes-back")
        return super().told(event)

    def overrulings(self, event: Event, verdict: Verdict) -> list[Choice]:
        if isinstance(event, Passed):
            others = [name for name in self.players if name not in (event.player, event.target)]
            return [
                *(amend(words("carrying.it-went-to", player=name), event, target=name) for name in others),
                *(amend(words("carrying.it-was", player=name), event, player=name) for name in others),
            ]
        if isinstance(event, Placed):
            others = self.after(event.player)
            return [amend(words("carrying.it-was", player=name), event, player=name) for name in others]
        return []

    def offers(self) -> list[Offer]:
        if play := self.challenged:
            answers = ((words("carrying.it-stands"), True), (words("carrying.it-goes-back"), False))
            choices = tuple(Choice(label, Decided(placement=play.id, stands=stands)) for label, stands in answers)
            return [Offer(f"{play.id}.decide", words("carrying.did-call", player=play.player), choices, question=True)]
        latest = {play.player: play.id for play in self.plays.values()}
        choices = tuple(of_player(name, Challenged(placement=latest[name])) for name in self.players if name in latest)
        if choices:
            return [Offer(f"challenge.{len(choices)}", words("carrying.challenge"), choices)]
        return self._box_offers()

    def _box_offers(self) -> list[Offer]:
        """Until play begins, if the deck does not say how many cards it has."""
        if "box" not in self.live_switches() or self.ended is not None:
            return []
        others = {size: label for size, label in self.switches["box"].labels.items() if size != self.house["box"]}
        choices = tuple(Choice(label, Switched(switch="box", value=size)) for size, label in others.items())
        return [Offer(f"box.{self.size}", words("carrying.which-box", count=self.size), choices)]
