"""Where Emoji Party's cards are. Every move is from one place to another, so none is made or lost."""

from collections.abc import Iterable, Mapping, Sequence

from cardref.engine.party.events import Flipped


class Piles:
    def __init__(self, players: Mapping[str, int], size: int) -> None:
        """`players` are in turn order, each with their head start."""
        share, spare = divmod(max(size - sum(players.values()), len(players)), len(players))
        self.decks = {player: share + head_start for player, head_start in players.items()}
        for player in list(players)[:spare]:
            self.decks[player] += 1
        self.discards: dict[str, list[Flipped]] = {player: [] for player in players}
        self.under = 0  # cards under the eggplant
        self.miscounted = 0  # counted into decks and not found there; negative if more were found

    def __len__(self) -> int:
        return sum(self.decks.values()) + sum(map(len, self.discards.values())) + self.under + self.miscounted

    def holders(self) -> list[str]:
        """The players who have a deck."""
        return [player for player, count in self.decks.items() if count]

    def tops(self) -> list[Flipped]:
        return [pile[-1] for pile in self.discards.values() if pile]

    def set_deck(self, player: str, count: int) -> None:
        self.miscounted += self.decks[player] - count
        self.decks[player] = count

    def flip(self, flipped: Flipped) -> None:
        self.decks[flipped.player] -= 1
        self.discards[flipped.player].append(flipped)

    def collect(self, winner: str, piles: Iterable[str]) -> None:
        for pile in piles:
            self.decks[winner] += len(self.discards[pile])
            self.discards[pile] = []

    def take_under(self, winner: str) -> int:
        taken, self.under = self.under, 0
        self.decks[winner] += taken
        return taken

    def put_under(self, player: str) -> None:
        self.under += len(self.discards[player])
        self.discards[player] = []

    def pay(self, payer: str, payees: Sequence[str], each: int) -> dict[str, int]:
        """Deal out one card at a time, for as long as the payer's deck lasts."""
        paid = dict.fromkeys(payees, 0)
        for payee in ([*payees] * each)[: self.decks[payer]]:
            self.decks[payer] -= 1
            self.decks[payee] += 1
            paid[payee] += 1
        return paid
