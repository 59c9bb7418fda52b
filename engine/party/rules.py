"""The rules of Emoji Party."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import ClassVar

from cardref.engine.events import Event, Interrupted, Started
from cardref.engine.facts import CardFacts, Effect, Reward
from cardref.engine.party.box import HOW_TO_PLAY, SMALL_TABLE, SWITCHES, cards_dealt, copies_in_play, description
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
from cardref.engine.rules import BUZZ_S, Rules, Seat
from cardref.engine.verdicts import Choice, Offer, Unsure, Verdict, amend
from cardref.engine.wording import cards, shared_out

CLOSE_CALL_S = 0.3
FALSE_GRAB_CARDS = 2
ON_FIRE_GRABS = 3


def _dealing_notes(started: Started, fiesta: bool) -> list[str]:
    """How many cards to deal, and which to take out first, by their names in this deck."""
    deck, players = started.deck, len(started.players)
    if not deck.size_is_known:
        return []
    deal = f"Deal {cards(cards_dealt(started, fiesta))}."
    taken_out = []
    for card in deck.cards:
        if spare := card.copies - copies_in_play(card, players, fiesta):
            known_by = "group icon" if card.reward is Reward.ANY else card.action
            taken_out.append(f"{spare} of {card.name}" + (f" ({known_by})" if known_by else ""))
    if deck.counted or not taken_out:
        return [deal]
    return [f"{deal} With {players} players{' in Fiesta' * fiesta}, first take out: {'; '.join(taken_out)}."]


class EmojiParty(Rules):
    id, title, deck_game, counting = "emoji-party", "Emoji Party", "emoji-party", "cards in each deck"
    head_start_is, races_by_hand = "Extra cards, given before the deal", True
    player_range = (3, 12)
    how_to_play = HOW_TO_PLAY
    entries: ClassVar = {"A card was flipped": Flipped, "A grab": Grabbed, "A pile was taken": Collected}
    switches: ClassVar = SWITCHES

    def __init__(self, started: Started) -> None:
        super().__init__(started)
        self.guessed = self.about = not started.deck.size_is_known
        self.piles = Piles(self.head_start, cards_dealt(started, self.plays("fiesta")))
        self._dealing = _dealing_notes(started, self.plays("fiesta"))  # until play begins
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
                self.about = True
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
        if decks[player] <= self.guessed:  # a guessed deck lasts until it is seen to run out
            self.about = True
            self.piles.set_deck(player, 1 + self.guessed)
        remark = None if self.plays("fiesta") else turns.doubt(flipped, self._doubtful_tops(), self.about)
        self.piles.flip(flipped)
        if flipped.card and flipped.sure:
            order = card.action or ("Make that face!" if self.plays("faces") else "")
            text = f"{player} flips {flipped.card}. {order}".strip()
            yield Flip(t=flipped.t, text=text, player=player, card=flipped.card)
        else:
            yield Unsure(t=flipped.t, text=f"I could not read {player}'s card for certain.")
        if remark:
            self.about |= isinstance(remark, Unsure) and bool(remark.choices)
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
            self.turns.due, self.about = winner, True
            choices = [Choice(name, Grabbed(t=t, player=name)) for name in (winner, *self.after(winner))]
            yield Unsure(
                t=t, text="Who won the race that I missed?", choices=(*choices, amend("Nobody", flipped, bare=()))
            )

    def _unseen_prize(self, collected: Collected, player: str) -> Iterator[Verdict]:
        """A pile has gone, with no race seen. Whoever has it most likely won one, and flips next."""
        self.piles.collect(player, [collected.pile])
        self.piles.take_under(player)
        self.turns.due = player
        if not collected.entered:
            self.about = True
            choices = tuple(amend(name, collected, player=name) for name in (player, *self.after(player)))
            yield Unsure(t=collected.t, text=f"I saw no race. Who took {collected.pile}'s pile?", choices=choices)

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
            question = "Who took the eggplant?"
            names = dict.fromkeys([grab.player, *grab.rivals, *self.players])
            choices = [amend(name, grab, player=name, sure=True) for name in names]
        elif unread and grab.ruled_good is None:
            question = f"Was a pair showing when {grab.player} grabbed?"
            choices = [amend("Yes" if ruled else "No", grab, ruled_good=ruled) for ruled in (good, not good)]
        else:
            return verdict
        self.about = True
        return Unsure(t=grab.t, text=question, choices=tuple(choices))

    def _good_grab(self, grab: Grabbed, pairs: list[Flipped], finish: Finish | None) -> Verdict:
        player, piles = grab.player, self.piles
        if player in self.barred or (
            self.plays("elimination") and not piles.decks[player] and not piles.discards[player]
        ):
            why = "sits this race out" if player in self.barred else "is out of the game"
            return FalseGrab(
                t=grab.t,
                text=f"{player} {why}. Put the eggplant back: the race is still on.",
                player=player,
                finish=finish,
            )
        self._grabs = [*self._grabs[-ON_FIRE_GRABS:], player]
        self._deciders = [top.card for top in pairs if top.card]
        self.races.spent |= {top.id for top in pairs}
        self.turns.together.clear()
        self.barred.clear()
        self.turns.due = player
        reward, filled = self._reward(pairs), [top.player for top in piles.tops()]
        if reward is Reward.OWN and player in filled:
            piles.collect(player, [player])
            prize = "your own discards"
        elif reward is Reward.ALL:
            piles.collect(player, filled)
            prize = "every discard pile"
        else:
            self.choosing = player if filled else None
            prize = "any one discard pile"
        if under := piles.take_under(player):
            prize += f" and the {cards(under)} under the eggplant"
        lead = finish.margin if finish and not (finish.too_close or finish.pair_covered) else None
        how = " by the purple tip" if grab.by_tip else f" by {lead:.2f} s" if lead and lead > 0 else ""
        text = f"{player} wins the race{how}. Take {prize}, put the eggplant back and flip next."
        return Grab(t=grab.t, text=text, player=player, finish=finish)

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
        close = bool(self.races.between(grab.t - CLOSE_CALL_S, grab.t))
        why = "A close call: the pair had just been covered." if close else "No pair was showing."
        if self.piles.decks[player]:
            payees = [other for other in self.after(player) if self.piles.decks[other]]
            cost = f"Give {shared_out(self.piles.pay(player, payees, FALSE_GRAB_CARDS), 'to')}."
            if self.guessed and not self.piles.decks[player]:
                self.piles.set_deck(player, 1)
        else:
            self.barred.add(player)
            cost = "Sit the next race out."
        return FalseGrab(
            t=grab.t, text=f"False grab by {player}. {why} {cost}", player=player, finish=finish, close_call=close
        )

    def _unseen_choice(self, winner: str, t: float) -> Verdict:
        """Play has gone on, and the winner was not seen to take a pile. Most take the largest."""
        filled = sorted((top.player for top in self.piles.tops()), key=lambda name: -len(self.piles.discards[name]))
        self.piles.collect(winner, filled[:1])
        self.choosing, self.about = None, True
        choices = [Choice(name, Collected(t=t - 1e-3, pile=name)) for name in filled]
        return Unsure(t=t, text=f"Whose pile did {winner} take?", choices=tuple(choices))

    def _settle(self, t: float) -> Iterator[Verdict]:
        """What follows any event: piles go under the eggplant, the turn skips empty hands, the game may end."""
        piles, races = self.piles, self.races
        lapsed = [top for top in races.open if top.id not in races.spent]
        races.show(t, self._showing())
        if self.turns.together and self.turns.coming_down:  # more cards are on their way
            return
        yield from races.new_matches()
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
            yield Reminder(t=t, text=f"{self._leader}, shuffle your discards into a new deck.")
        spent_pair_shows = self.house["standing-pair"] == "race-again" and any(
            self._facts(top).action is None for top in races.among(self._showing())
        )
        for top in piles.tops():
            if not piles.decks[top.player] and not spent_pair_shows:
                piles.put_under(top.player)
                if len(holders) > 1 or self.house["ending"] == "every-card":
                    yield Reminder(t=t, text=f"{top.player} has no deck left. Put those discards under the eggplant.")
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
            notes = ["Sits the next race out"] * (name in self.barred) + ["Has the poop card"] * (name == self.poop)
            return Seat(
                name, count, flips, tuple(top.card or "" for top in self.piles.discards[name][-1:]), ". ".join(notes)
            )

        return [seat(name, count) for name, count in self.piles.decks.items()]

    def notes(self) -> list[str]:
        return self._dealing if self.ended is None else []

    def offers(self) -> list[Offer]:
        if self.ended is not None:
            choices = [Choice(name, PoopHanded(player=name)) for name in self.players if name not in self.leaders()]
            return [Offer("poop", "The winner hands the poop card to", tuple(choices))]
        offers = []
        if self.plays("stampede"):
            offers.append(
                Offer(
                    "grab", "Who got the eggplant?", tuple(Choice(name, Grabbed(player=name)) for name in self.players)
                )
            )
        if self.choosing:
            choices = [Choice(top.player, Collected(pile=top.player)) for top in self.piles.tops()]
            offers.append(
                Offer(
                    f"pile.{max(top.id for top in self.piles.tops())}",
                    f"{self.choosing} takes the pile of",
                    tuple(choices),
                )
            )
        if not self.races.open:
            undescribed = (self.cards.get(name) or CardFacts(name) for name in dict.fromkeys(self._deciders))
            offers += [description(card) for card in undescribed if not card.described]
        return offers

    def told(self, event: Event) -> str:
        match event:
            case Flipped():
                return f"{event.player} flipped {event.card or 'a card'}"
            case Grabbed():
                return f"{event.player} grabbed"
            case Collected():
                return f"{event.pile}'s pile was taken"
        return super().told(event)

    def overrulings(self, event: Event, verdict: Verdict) -> list[Choice]:
        match verdict:
            case FalseGrab():
                return [amend("A pair was showing", event, ruled_good=True)]
            case Grab():
                return [amend("No pair was showing", event, ruled_good=False)]
            case OutOfTurn():
                return [amend("It was their turn", event, ruled_in_turn=True)]
        return []

    def is_secret(self, verdict: Verdict) -> bool:
        hidden = isinstance(verdict, Match) and not self.plays("hints")
        return hidden and verdict.t in self.races.secret
