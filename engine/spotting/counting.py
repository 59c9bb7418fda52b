"""The deal, the standings and the ending of a game in which cards are carried, as its description gives them."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace

from cardref.engine.errors import InputError
from cardref.engine.events import Started, Switched
from cardref.engine.seats import Seat
from cardref.engine.spotting.description import Ending, Lot, Spotting
from cardref.engine.spotting.events import Play, Redealt
from cardref.engine.spotting.tally import Tally
from cardref.engine.wording import cards
from cardref.engine.words import Words, words


class Counting(Spotting):
    def __init__(self, started: Started) -> None:
        super().__init__(started)
        self.booked: dict[int, Play | Redealt] = {}  # those that stand, by id and in order
        self.tally = Tally(self.move, self.players)
        self.put_right = dict.fromkeys(self.players, 0)  # what the table has shown the counts to be off by

    @classmethod
    def check(cls, started: Started) -> None:
        super().check(started)
        players = len(started.players)
        fewest = players + cls.deal.in_the_middle(players)
        if (started.deck.size or cls.box_size) < fewest:
            raise InputError(words("carrying.too-few-cards", game=cls.title, cards=fewest, players=players))

    @property
    def plays(self) -> dict[int, Play]:
        return {key: event for key, event in self.booked.items() if not isinstance(event, Redealt)}

    def _dealt(self, player: str) -> int:
        """The cards that count for a player from the start."""
        if self.deal.each_round:
            return 0
        if self.deal.own is Lot.ONE:
            return 1
        share, spare = divmod(self.size - self.deal.in_the_middle(len(self.players)), len(self.players))
        if self.deal.own is Lot.REST and self.players.index(player) < spare:
            share += 1
        return max(share - self.head_start[player], 1)

    def _counts(self) -> dict[str, int]:
        """Below nought, if more cards have been played than were counted."""
        return {name: self._dealt(name) + self.tally.gained[name] + self.put_right[name] for name in self.players}

    @property
    def rounds(self) -> int:
        """How many can be dealt. A middle card is used again, but there must be one."""
        rounds = (self.size - self.deal.in_the_middle(len(self.players))) // len(self.players)
        return min(rounds, self.deal.most_rounds or rounds)

    @property
    def plays_for_places(self) -> bool:
        return self.house.get("ending") == "places"

    def cards_to_go(self) -> int:
        """Until the game ends. Below nought, if the counts have passed its end."""
        counts = sorted(self._counts().values())
        if self.ending is Ending.FIRST_OUT:
            return counts[-2] if self.plays_for_places else counts[0]
        return (self.rounds * len(self.players) if self.deal.each_round else self.size) - sum(counts)

    def standings(self) -> dict[str, int]:
        return {name: max(count, 0) for name, count in self._counts().items()}

    def is_over(self) -> bool:
        return self.cards_to_go() <= 0

    def recount(self, cards: Mapping[str, int]) -> None:
        counts = self._counts()
        for name, count in cards.items():
            self.put_right[name] += count - counts[name]

    def live_switches(self) -> list[str]:
        """A deck that says how many cards it has leaves no box to choose."""
        return [name for name in super().live_switches() if not (name == "box" and self.started.deck.size)]

    def other_box(self, shown: Mapping[str, int]) -> Switched | None:
        """The box that would make these standings right and final, if nobody has said which is in use."""
        if "box" not in self.live_switches():
            return None
        for size in self.switches["box"].values:
            other = deepcopy(self)
            other.house["box"] = size
            out = [name for name, count in shown.items() if not count and self.ending is Ending.FIRST_OUT]
            fits = all(other._counts()[name] == 0 for name in out) if out else other.cards_to_go() == 0
            if fits and size != self.house["box"]:
                return Switched(switch="box", value=size)
        return None

    def out(self) -> list[str]:
        """Who has got rid of every card, the first to do so first."""
        if self.ending is not Ending.FIRST_OUT:
            return []
        last_played = {play.player: play.t for play in self.plays.values()}
        names = [name for name, count in self.standings().items() if not count]
        return sorted(names, key=lambda name: last_played.get(name, 0))

    def ranks(self) -> dict[str, int]:
        """A head start that was not taken off the deal is allowed for here, so that counts stay those of the piles."""
        if self.ending is not Ending.FIRST_OUT:
            return {name: rank - self.head_start[name] for name, rank in super().ranks().items()}
        out = self.out() if self.plays_for_places else []
        return super().ranks() | {name: place - len(out) for place, name in enumerate(out)}

    def seats(self) -> list[Seat]:
        return [replace(seat, note=self._seat_note(seat.name)) for seat in super().seats()]

    def _seat_note(self, player: str) -> Words | None:
        if self.plays_for_places and player in (out := self.out()):
            return words("carrying.in-place", place=out.index(player) + 1)
        if self.move.whole_stack and len(self.tally.holders) < len(self.players):
            return words("carrying.holding", cards=cards(self.tally.stacks[player]))
        if self.head_start[player] and self.ending is not Ending.FIRST_OUT:
            return words("carrying.has-head-start", cards=cards(self.head_start[player]))
        return None

    def notes(self) -> list[Words]:
        if self.ended is not None or self.approximate or self.ending is Ending.FIRST_OUT or self.is_over():
            return []
        if self.deal.each_round:
            round = sum(self.standings().values()) // len(self.players) + 1
            return [words("carrying.round", round=round, rounds=self.rounds)]
        return [words("carrying.left-in-the-middle", cards=cards(self.cards_to_go()))]
