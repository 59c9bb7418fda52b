"""How a game of Emoji Party stands: its piles, races and turns, and who is ahead."""

from collections.abc import Mapping
from dataclasses import replace

from cardref.engine.events import Started
from cardref.engine.facts import CardFacts
from cardref.engine.party.box import cards_dealt, dealing_notes
from cardref.engine.party.events import Flipped, Grabbed
from cardref.engine.party.piles import Piles
from cardref.engine.party.races import Races
from cardref.engine.party.turns import Turns
from cardref.engine.rules import Rules

IN_THE_AIR_S = 0.5  # a card that lands this soon after a grab was flipped before it


class PartyState(Rules):
    def __init__(self, started: Started) -> None:
        super().__init__(started)
        self.guessed = not started.deck.size_is_known  # nobody knows how many cards were dealt
        self.approximate = self.guessed
        self.piles = Piles(self.head_start, cards_dealt(started, self.plays("fiesta")))
        self.dealing_notes = dealing_notes(started, self.plays("fiesta"))  # until play begins
        self.races = Races(self.facts_of)
        self.turns = Turns(self.players, self.piles)
        self.barred: set[str] = set()  # from the next race
        self.choosing: str | None = None  # has won a pile and not yet been seen to take one
        self.poop = started.loser  # who holds the poop card
        self.last_grab: Grabbed | None = None
        self.last_play = 0.0  # the time of the last flip, grab or empty deck, which is when a game is said to end
        self.race_winners: list[str] = []  # the latest few, in order
        self.last_pair: list[str] = []  # the cards that the last race was won for
        self.last_holder = self.players[0]  # the last to have been the only one with a deck

    def plays(self, variant: str) -> bool:
        return self.house[variant] == "on"

    @property
    def plays_for_every_card(self) -> bool:
        """If not, the last player with a deck wins."""
        return self.house["ending"] == "every-card"

    @property
    def races_again(self) -> bool:
        """Whether a pair that still shows after it was won makes another race."""
        return self.house["standing-pair"] == "race-again"

    def facts_of(self, flipped: Flipped) -> CardFacts:
        return self.cards.get(flipped.card or "") or CardFacts(flipped.card or "")

    def is_smiley(self, flipped: Flipped) -> bool:
        return self.facts_of(flipped).action is None

    def showing(self) -> list[Flipped]:
        """The cards that may make a pair."""
        tops = self.piles.tops()
        if self.plays_for_every_card and len(tops) == 1 and len(self.piles.holders()) <= 1:
            return self.piles.discards[tops[0].player][-2:]  # nobody is left to pair with, so two in a row do
        return tops

    def has_doubtful_top(self) -> bool:
        """Whether a card is showing that is unread, or that nobody has described."""
        return any(not (top.card and top.sure and self.facts_of(top).described) for top in self.piles.tops())

    def undescribed_pair(self) -> list[CardFacts]:
        """Those of the last race's cards whose icons nobody has told."""
        cards = [self.cards.get(name) or CardFacts(name) for name in dict.fromkeys(self.last_pair)]
        return [card for card in cards if not card.described]

    def rewards_unknown(self, pile: str) -> bool:
        """Whether a pile may be the prize of a race just won with such cards."""
        if not (self.last_grab and self.undescribed_pair() and self.piles.decks[pile]):
            return False
        return all(top.t <= self.last_grab.t + IN_THE_AIR_S for top in self.piles.tops())

    def standings(self) -> dict[str, int]:
        return dict(self.piles.decks)

    def leaders(self) -> list[str]:
        return super().leaders() if self.piles.holders() else [self.last_holder]

    def is_over(self) -> bool:
        return not self.plays_for_every_card and len(self.piles.holders()) <= 1 and not self.races.open

    def recount(self, cards: Mapping[str, int]) -> None:
        self.guessed = False
        for player, count in cards.items():
            self.piles.set_deck(player, count)
        self.turns.skip_empty_hands()

    def rematch(self, t: float) -> Started:
        return replace(super().rematch(t), loser=self.poop)
