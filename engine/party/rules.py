"""The rules of Emoji Party."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import ClassVar

from cardref.engine.events import Buzzed, Event, Interrupted, Started
from cardref.engine.facts import CardFacts, Effect, Reward
from cardref.engine.party.box import HOW_TO_PLAY, SMALL_TABLE, SWITCHES, cards_dealt, dealing_notes, description
from cardref.engine.party.events import (
    Collected,
    FalseGrab,
    Finish,
    Flip,
    Flipped,
    Grab,
    Grabbed,
    Match,
    OutOfTurn,
    PoopHanded,
    PutBack,
    RanOut,
    Reminder,
)
from cardref.engine.party.finish import photo_finish
from cardref.engine.party.piles import Piles
from cardref.engine.party.races import Races
from cardref.engine.party.turns import Turns
from cardref.engine.rules import BUZZ_S, Entry, FaceUp, Rules, Seat
from cardref.engine.sketch import Heap, Sketch
from cardref.engine.verdicts import Choice, Offer, Unsure, Verdict, amend, credit, of_player
from cardref.engine.wording import NO, YES, cards, shared_out
from cardref.engine.words import Words, sentences, series, words

CLOSE_CALL_S = 0.3
FALSE_GRAB_CARDS = 2
ON_FIRE_GRABS = 3


def _race_won(grab: Grabbed, finish: Finish | None) -> Words:
    lead = finish.margin if finish and not (finish.too_close or finish.pair_covered) else None
    if grab.by_tip:
        return words("party.wins-by-tip", player=grab.player)
    if lead and lead > 0:
        return words("party.wins-by", player=grab.player, seconds=f"{lead:.2f}")
    return words("party.wins", player=grab.player)


class EmojiParty(Rules):
    id, deck_game = "emoji-party", "emoji-party"
    title, counting, head_start_is = words("party.title"), words("party.counting"), words("party.head-start")
    races_by_hand = True
    box, tagline = title, words("party.tagline")
    picture = Sketch(
        (
            Heap(0.5, 0.5, "totem"),
            Heap(0.16, 0.8, "back", 3, seat=0),
            Heap(0.62, 0.82, "oblong", seat=0),
            Heap(0.84, 0.2, "back", 3, seat=1),
            Heap(0.38, 0.18, "oblong", seat=1),
        ),
        arrows=((1, 2), (3, 4)),
    )
    player_range = (3, 12)
    starter = words("party.starter")
    how_to_play = HOW_TO_PLAY
    entries: ClassVar = {
        "A card was flipped": Entry(Flipped, words("party.entry-flipped")),
        "A grab": Entry(Grabbed, words("party.entry-grabbed")),
        "A pile was taken": Entry(Collected, words("party.entry-collected")),
    }
    switches: ClassVar = SWITCHES

    def __init__(self, started: Started) -> None:
        super().__init__(started)
        self.guessed = self.approximate = not started.deck.size_is_known
        self.piles = Piles(self.head_start, cards_dealt(started, self.plays("fiesta")))
        self._dealing = dealing_notes(started, self.plays("fiesta"))  # until play begins
        self.races = Races(self._facts)
        self.turns = Turns(self.players, self.piles)
        self.barred: set[str] = set()
        self.choosing: str | None = None  # has won a pile and not yet been seen to take one
        self.poop = started.loser
        self.last_grab: Grabbed | None = None
        self._last_play = 0.0  # when the last card was flipped or the eggplant grabbed, which is what ends a game
        self._grabs: list[str] = []
        self._deciders: list[str] = []  # the cards that decided the last race
        self._leader = self.players[0]  # the last to have been the only one with a deck

    def plays(self, variant: str) -> bool:
        return self.house[variant] == "on"

    def judge(self, event: Event) -> Iterator[Verdict]:
        if isinstance(event, PoopHanded):
            self.poop = event.player
        elif isinstance(event, Interrupted):
            self.turns.interrupt(event.t)
            self.guessed |= event.joined
        if isinstance(event, Flipped) or (isinstance(event, Interrupted) and event.joined):
            self._dealing = []
        if self.ended is not None or not isinstance(event, Flipped | Grabbed | Collected | PutBack | RanOut):
            return
        if (
            self.plays("stampede")
            and isinstance(event, Grabbed)
            and self.last_grab
            and event.t < self.last_grab.t + BUZZ_S
        ):
            return  # they pressed for the same race, and lost it
        if self.choosing and isinstance(event, Flipped | Grabbed):
            yield self._unseen_choice(self.choosing, event.start)
        if isinstance(event, Flipped | Grabbed | RanOut):
            self._last_play = event.t
        match event:
            case Flipped():
                yield from self._unseen_race(event)
                yield from self._flip(event)
            case Grabbed():
                self.last_grab = event
                yield self._grab(event)
            case Collected() if self.choosing and self.piles.discards[event.pile]:
                self.piles.collect(self.choosing, [event.pile])
                self.choosing = None
            case Collected() if self.last_grab and self.rewards_unknown(event.pile):
                self.piles.collect(self.turns.due, [event.pile])
            case Collected(player=str(player)) if self.piles.discards[event.pile]:
                yield from self._unseen_prize(event, player)
            case RanOut() if self.piles.decks[event.player]:
                self.approximate = True
                self.piles.set_deck(event.player, 0)
        # In Stampede no camera sees the eggplant put back, but it has been by the next flip.
        back = isinstance(event, Flipped if self.plays("stampede") else PutBack)
        if back and self.house["standing-pair"] == "race-again":
            self.races.spent &= {top.id for top in self.piles.tops() if self._facts(top).action is not None}
        yield from self._settle(event.t)

    def _facts(self, flipped: Flipped) -> CardFacts:
        return self.cards.get(flipped.card or "") or CardFacts(flipped.card or "")

    def rewards_unknown(self, pile: str) -> bool:
        """Whether a pile may be the prize of a race just won with cards whose icons nobody has told."""
        flipped_since = any(self.last_grab and top.t > self.last_grab.t + 0.5 for top in self.piles.tops())
        untold = any(name not in self.cards or not self.cards[name].described for name in self._deciders)
        return untold and not flipped_since and bool(self.piles.decks[pile])

    def _showing(self) -> list[Flipped]:
        tops = self.piles.tops()
        if self.house["ending"] == "every-card" and len(tops) == 1 and len(self.piles.holders()) <= 1:
            return self.piles.discards[tops[0].player][-2:]  # nobody is left to pair with, so two in a row do
        return tops

    def _flip(self, flipped: Flipped) -> Iterator[Verdict]:
        player, card, decks, turns = flipped.player, self._facts(flipped), self.piles.decks, self.turns
        least_left = 1 if self.guessed else 0  # a guessed deck lasts until it is seen to run out
        if decks[player] <= least_left:
            self.approximate = True
            self.piles.set_deck(player, least_left + 1)
        remark = None if self.plays("fiesta") else turns.doubt(flipped, self._doubtful_tops(), self.approximate)
        self.piles.flip(flipped)
        if flipped.card and flipped.sure:
            said = words("party.flip", player=player, card=self.phrase_for(flipped.card))
            if action := self.action_of(flipped.card):
                said = sentences(said, action)
            elif self.plays("faces"):
                said = sentences(said, words("party.make-that-face"))
            yield Flip(t=flipped.t, words=said, player=player, card=flipped.card)
        else:
            yield Unsure(t=flipped.t, words=words("party.unread-flip", player=player))
        if remark:
            self.approximate |= isinstance(remark, Unsure) and bool(remark.choices)
            yield remark
        turns.coming_down = True
        if player in turns.together:
            turns.together.remove(player)
            return
        turns.together = set(self.piles.holders()) - {player} if self.plays("fiesta") else set()
        turns.pass_on(player, card.effect)
        if card.effect is Effect.SWAP_DECKS:
            decks[player], decks[turns.due] = decks[turns.due], decks[player]
        elif card.effect is Effect.BAR_NEXT_RACE:
            self.barred.add(player)

    def _unseen_race(self, flipped: Flipped) -> Iterator[Verdict]:
        """A pair was showing and piles have gone, with no grab seen. The winner flips next, so it was likely theirs."""
        # Of cards flipped at once, one may be seen before another that landed earlier.
        gone = [top.player for top in self.piles.tops() if top.player in flipped.bare and top.t < flipped.start]
        if gone and self.races.open:
            t, winner = max(top.t for top in self.races.open) + 1e-3, flipped.player
            self.piles.collect(winner, gone)
            self.piles.take_under(winner)
            self.turns.due, self.approximate = winner, True
            choices = [of_player(name, Grabbed(t=t, player=name)) for name in (winner, *self.after(winner))]
            nobody = amend(words("party.nobody"), flipped, bare=())
            yield Unsure(t=t, words=words("party.missed-race"), choices=(*choices, nobody))

    def _unseen_prize(self, collected: Collected, player: str) -> Iterator[Verdict]:
        """A pile has gone, with no race seen. Whoever has it most likely won one, and flips next."""
        self.piles.collect(player, [collected.pile])
        self.piles.take_under(player)
        self.turns.due = player
        if not collected.entered:
            self.approximate = True
            choices = tuple(credit(name, collected) for name in (player, *self.after(player)))
            yield Unsure(t=collected.t, words=words("party.who-took-pile", pile=collected.pile), choices=choices)

    def _doubtful_tops(self) -> bool:
        return any(not (top.card and top.sure and self._facts(top).described) for top in self.piles.tops())

    def _grab(self, grab: Grabbed) -> Verdict:
        # Cards in mid-flip have been folded already, with landing times after the grab.
        pairs = self.races.between(grab.t)
        good = bool(pairs) if grab.ruled_good is None else grab.ruled_good
        unread = not all(top.sure for top in pairs) if pairs else grab.hidden or self._doubtful_tops()
        finish = photo_finish(grab, self.races)
        unread |= bool(not pairs and finish and finish.too_close and finish.pair_covered)
        unread |= bool(pairs) and not self.races.between(grab.t + 1.01 * grab.frame_s)  # covered within a frame
        verdict = self._good_grab(grab, pairs, finish) if good else self._false_grab(grab, finish)
        if not grab.sure:
            question = words("party.who-grabbed")
            names = dict.fromkeys([grab.player, *grab.rivals, *self.players])
            choices = [credit(name, grab, sure=True) for name in names]
        elif unread and grab.ruled_good is None:
            question = words("party.was-pair-showing", player=grab.player)
            choices = [amend(YES if ruled else NO, grab, ruled_good=ruled) for ruled in (good, not good)]
        else:
            return verdict
        self.approximate = True
        return Unsure(t=grab.t, words=question, choices=tuple(choices))

    def _good_grab(self, grab: Grabbed, pairs: list[Flipped], finish: Finish | None) -> Verdict:
        player, piles = grab.player, self.piles
        if why := self._why_barred(player):
            refusal = sentences(why, words("party.race-is-still-on"))
            return FalseGrab(t=grab.t, words=refusal, player=player, finish=finish)
        self._grabs = [*self._grabs[-ON_FIRE_GRABS:], player]
        self._deciders = [top.card for top in pairs if top.card]
        self.races.spent |= {top.id for top in pairs}
        self.turns.together.clear()
        self.barred.clear()
        self.turns.due = player
        reward, filled = self._reward(pairs), [top.player for top in piles.tops()]
        if reward is Reward.OWN and player in filled:
            piles.collect(player, [player])
            prize = words("party.prize-own")
        elif reward is Reward.ALL:
            piles.collect(player, filled)
            prize = words("party.prize-all")
        else:
            self.choosing = player if filled else None
            prize = words("party.prize-any")
        if under := piles.take_under(player):
            prize = words("party.prize-and-under", prize=prize, cards=cards(under))
        said = [_race_won(grab, finish), words("party.take-prize", prize=prize)]
        read = [top for top in {top.id: top for top in pairs}.values() if top.card and top.sure]
        smileys = [str(top.face) for top in read if self._facts(top).action is None]
        if faces := tuple(map(self.phrase_for, dict.fromkeys(smileys))):
            said.append(words("party.pair-was", cards=faces, count=len(faces)))
        pair = tuple(str(top.card) for top in read)
        return Grab(t=grab.t, words=sentences(*said), player=player, finish=finish, pair=pair)

    def _why_barred(self, player: str) -> Words | None:
        if player in self.barred:
            return words("party.sits-race-out", player=player)
        is_out = self.plays("elimination") and not self.piles.decks[player] and not self.piles.discards[player]
        return words("party.is-out", player=player) if is_out else None

    def _reward(self, pairs: list[Flipped]) -> Reward:
        if self.plays("on-fire") and self._grabs[-ON_FIRE_GRABS:] == self._grabs[-1:] * ON_FIRE_GRABS:
            self._grabs.clear()
            return Reward.ALL
        best = max((self._facts(top).reward or Reward.ANY for top in pairs), key=list(Reward).index, default=Reward.ANY)
        if len(self.players) <= SMALL_TABLE and not (best is Reward.ALL and self.house["small-gold"] == "all-piles"):
            return Reward.ANY
        return best

    def _false_grab(self, grab: Grabbed, finish: Finish | None) -> Verdict:
        player = grab.player
        close = grab.ruled_good is None and bool(self.races.between(grab.t - CLOSE_CALL_S, grab.t))
        why = words("party.close-call") if close else words("party.no-pair")
        if self.piles.decks[player]:
            payees = [other for other in self.after(player) if self.piles.decks[other]]
            paid = self.piles.pay(player, payees, FALSE_GRAB_CARDS)
            cost = words("party.give", shares=shared_out(paid, given=True)) if payees else words("party.nobody-to-pay")
            if self.guessed and not self.piles.decks[player]:
                self.piles.set_deck(player, 1)
        else:
            self.barred.add(player)
            cost = words("party.sit-next-race-out")
        said = sentences(words("party.false-grab", player=player), why, cost)
        return FalseGrab(t=grab.t, words=said, player=player, finish=finish, close_call=close)

    def _unseen_choice(self, winner: str, t: float) -> Verdict:
        """Play has gone on, and the winner was not seen to take a pile. Most take the largest."""
        filled = sorted((top.player for top in self.piles.tops()), key=lambda name: -len(self.piles.discards[name]))
        self.piles.collect(winner, filled[:1])
        self.choosing, self.approximate = None, True
        choices = [of_player(name, Collected(t=t - 1e-3, pile=name)) for name in filled]
        return Unsure(t=t, words=words("party.whose-pile", player=winner), choices=tuple(choices))

    def _settle(self, t: float) -> Iterator[Verdict]:
        """What follows any event: piles go under the eggplant, the turn skips empty hands, the game may end."""
        piles, races = self.piles, self.races
        lapsed = [top for top in races.open if top.id not in races.spent]
        races.show(t, self._showing())
        if self.turns.together and self.turns.coming_down:  # more cards are on their way
            return
        yield from races.new_matches(self.phrase_for)
        if races.open:
            return
        if lapsed:  # a race ended with no grab, and counts as the one that barred players sat out
            self.barred &= {top.player for top in piles.tops() if top.t == t}
        if self.choosing:
            return
        holders = piles.holders()
        self._leader = holders[0] if len(holders) == 1 else self._leader
        if not holders and self.house["ending"] == "every-card":
            piles.collect(self._leader, [self._leader])
            yield Reminder(t=t, words=words("party.shuffle", player=self._leader))
        spent_pair_shows = self.house["standing-pair"] == "race-again" and any(
            self._facts(top).action is None for top in races.among(self._showing())
        )
        for top in piles.tops():
            if not piles.decks[top.player] and not spent_pair_shows:
                piles.put_under(top.player)
                if len(holders) > 1 or self.house["ending"] == "every-card":
                    yield Reminder(t=t, words=words("party.no-deck-left", player=top.player))
        self.turns.skip_empty_hands()
        if len(holders) <= 1 and not spent_pair_shows:
            alone_with_all = not piles.under and all(top.player == self._leader for top in piles.tops())
            if self.house["ending"] == "last-deck" or alone_with_all:
                self.ended = self._last_play

    def standings(self) -> dict[str, int]:
        return dict(self.piles.decks)

    def leaders(self) -> list[str]:
        return super().leaders() if self.piles.holders() else [self._leader]

    def is_over(self) -> bool:
        return self.house["ending"] == "last-deck" and len(self.piles.holders()) <= 1 and not self.races.open

    def recount(self, cards: Mapping[str, int]) -> None:
        self.guessed = False
        for player, count in cards.items():
            self.piles.set_deck(player, count)
        self.turns.skip_empty_hands()

    def rematch(self, t: float) -> Started:
        return replace(super().rematch(t), loser=self.poop)

    def seats(self) -> list[Seat]:
        def seat(name: str, count: int) -> Seat:
            flips = (
                self.ended is None
                and count > 0
                and (name in (self.turns.together or {self.turns.due}) or self.plays("fiesta"))
            )
            notes = []
            if name in self.barred:
                notes.append(words("party.note-barred"))
            if name == self.poop:
                notes.append(words("party.note-poop"))
            discards = self.piles.discards[name]
            showing = (FaceUp(discards[-1].card, len(discards)),) if discards else ()
            return Seat(name, count, flips, showing, series(notes, ". ") if notes else None)

        return [seat(name, count) for name, count in self.piles.decks.items()]

    def notes(self) -> list[Words]:
        notes = list(self._dealing) if self.ended is None else []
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
            undescribed = (self.cards.get(name) or CardFacts(name) for name in dict.fromkeys(self._deciders))
            offers += [description(card) for card in undescribed if not card.described]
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
        hidden = isinstance(verdict, Match) and not self.plays("hints")
        return hidden and verdict.t in self.races.secret
