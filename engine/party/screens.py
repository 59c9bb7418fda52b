"""What the screens show of Emoji Party, and the buttons that they offer."""

from cardref.engine.events import Buzzed, Event
from cardref.engine.party.box import ask_for_icon
from cardref.engine.party.events import (
    Collected,
    FalseGrab,
    Flipped,
    Grab,
    Grabbed,
    Match,
    OutOfTurn,
    PoopHanded,
    PutBack,
    RanOut,
)
from cardref.engine.party.state import PartyState
from cardref.engine.seats import FaceUp, Seat
from cardref.engine.verdicts import Choice, Offer, Verdict, amend, of_player
from cardref.engine.words import Words, series, words


class PartyOnScreen(PartyState):
    def seats(self) -> list[Seat]:
        return [self._seat(name) for name in self.players]

    def _seat(self, player: str) -> Seat:
        notes = []
        if player in self.barred:
            notes.append(words("party.note-barred"))
        if player == self.poop:
            notes.append(words("party.note-poop"))
        discards = self.piles.discards[player]
        showing = (FaceUp(discards[-1].card, len(discards)),) if discards else ()
        note = series(notes, ". ") if notes else None
        return Seat(player, self.piles.decks[player], self._is_to_flip(player), showing, note)

    def _is_to_flip(self, player: str) -> bool:
        if self.ended is not None or not self.piles.decks[player]:
            return False
        due = self.turns.together or {self.turns.due}
        return player in due or self.plays("fiesta")

    def notes(self) -> list[Words]:
        notes = list(self.dealing_notes) if self.ended is None else []
        discarded = sum(map(len, self.piles.discards.values()))
        if discarded and not self.approximate:
            notes.append(words("party.in-discards", count=discarded))
        if self.piles.under and not self.approximate:
            notes.append(words("party.under-eggplant", count=self.piles.under))
        return notes

    def buzz_of(self, player: str) -> Event | None:
        if self.ended is not None or not self.piles.tops():
            return None
        return Grabbed(player=player) if self.plays("stampede") else Buzzed(player=player)

    def offers(self) -> list[Offer]:
        if self.ended is not None:
            choices = [of_player(name, PoopHanded(player=name)) for name in self.players if name not in self.leaders()]
            return [Offer("poop", words("party.hand-poop"), tuple(choices))]
        offers = []
        if self.plays("stampede") and self.piles.tops():
            choices = [of_player(name, Grabbed(player=name)) for name in self.players]
            offers.append(Offer("grab", words("party.who-got-eggplant"), tuple(choices), is_race=True))
        if self.choosing:
            choices = [of_player(top.player, Collected(pile=top.player)) for top in self.piles.tops()]
            prompt = words("party.takes-pile-of", player=self.choosing)
            offers.append(Offer(f"pile.{max(top.id for top in self.piles.tops())}", prompt, tuple(choices)))
        if not self.races.open:
            offers += map(ask_for_icon, self.undescribed_pair())
        return offers

    def told(self, event: Event) -> Words:
        match event:
            case Flipped():
                return words("party.told-flipped", player=event.player, card=self._card_or_any(event.card))
            case Grabbed(ruled_good=True):
                return words("party.told-good-grab", player=event.player)
            case Grabbed(ruled_good=False):
                return words("party.told-false-grab", player=event.player)
            case Grabbed():
                return words("party.told-grabbed", player=event.player)
            case Collected():
                return words("party.told-collected", pile=event.pile)
            case PutBack():
                return words("party.told-put-back")
            case RanOut():
                return words("party.told-ran-out", player=event.player)
            case PoopHanded():
                return words("party.told-poop", player=event.player)
        return super().told(event)

    def overrulings(self, event: Event, verdict: Verdict) -> list[Choice]:
        match verdict:
            case FalseGrab():
                return [amend(words("party.overrule-pair"), event, ruled_good=True)]
            case Grab():
                return [amend(words("party.overrule-no-pair"), event, ruled_good=False)]
            case OutOfTurn():
                return [amend(words("party.overrule-turn"), event, ruled_in_turn=True)]
        return []

    def is_secret(self, verdict: Verdict) -> bool:
        return isinstance(verdict, Match) and not self.plays("hints") and verdict.t in self.races.secret
