"""Whose turn it is in Emoji Party, and whether a flip was out of turn."""

from collections.abc import Sequence

from cardref.engine.facts import Effect
from cardref.engine.party.events import INSTANT_S, Flipped, OutOfTurn
from cardref.engine.party.piles import Piles
from cardref.engine.verdicts import Choice, SeemingFoul, Verdict, amend
from cardref.engine.wording import NO, YES
from cardref.engine.words import words

TOGETHER_S = 0.25  # cards that land this close were flipped at once
CATCHING_UP_S = 0.35  # cards found this soon after the camera can see again landed while it could not


class Turns:
    def __init__(self, players: Sequence[str], piles: Piles) -> None:
        self.due = players[0]
        self.together: set[str] = set()  # have yet to flip in a round where all flip at once
        self.round_has_begun = False  # one of them has flipped
        self._players, self._piles, self._direction = list(players), piles, 1
        self._seeing_again: float | None = None  # since when, until the next flip that is seen as it happens
        self._caught_up = 0  # flips found since then

    def after(self, player: str, way: int = 1) -> str:
        """Players with no deck are skipped."""
        seat, count = self._players.index(player), len(self._players)
        others = (self._players[(seat + way * self._direction * away) % count] for away in range(1, count))
        return next((other for other in others if self._piles.decks[other]), player)

    def interrupt(self, t: float) -> None:
        self._seeing_again, self._caught_up = t, 0

    def check(self, flipped: Flipped, has_doubtful_top: bool, approximate: bool) -> Verdict | None:
        """What there is to say of a flip's turn, before it is on its pile."""
        player, due = flipped.player, self.due
        if self._seeing_again is not None and flipped.t <= self._seeing_again + CATCHING_UP_S:
            self._caught_up += 1
            return None
        was_blind = self._seeing_again is not None
        self._seeing_again = None
        if player == due or player in self.together or flipped.ruled_in_turn:
            return None
        if was_blind and (self._caught_up > 1 or player != self.after(due)):
            return None  # nobody knows in what order the unseen flips came
        if has_doubtful_top and self._follow_unknown_action(flipped):
            return None
        if flipped.ruled_in_turn is None:
            skipped = due if was_blind or due in flipped.hidden else self.after(player, -1)
            if was_blind or skipped in flipped.hidden:
                return self._ask_if_missed(flipped, skipped)
            if has_doubtful_top or approximate or not flipped.sure:
                return SeemingFoul(t=flipped.t, words=words("party.whose-turn", due=due, player=player))
        return OutOfTurn(t=flipped.t, words=words("party.out-of-turn", due=due, player=player), player=player)

    def _follow_unknown_action(self, flipped: Flipped) -> bool:
        """Returns whether a card that nobody has described explains the flip: all flip at once, or play turns back."""
        last = max(self._piles.tops(), key=lambda top: top.t)
        if flipped.t - last.t < TOGETHER_S:
            return True
        if flipped.player == self.after(last.player, -1):
            self._direction *= -1
            return True
        return False

    def _ask_if_missed(self, flipped: Flipped, skipped: str) -> Verdict:
        """If the player before did flip, it was a copy of their top card, since any other would have shown."""
        discards = self._piles.discards[skipped]
        missed = Flipped(t=flipped.start - INSTANT_S, player=skipped, card=discards[-1].card if discards else None)
        choices = amend(NO, flipped, ruled_in_turn=False), Choice(YES, missed)
        return SeemingFoul(t=flipped.t, words=words("party.missed-flip", player=skipped), choices=choices)

    def pass_on(self, player: str, effect: Effect | None) -> None:
        if effect is Effect.REVERSE:
            self._direction *= -1
        self.due = self.after(player)
        if effect is Effect.SKIP:
            self.due = self.after(self.due)
        elif effect is Effect.ALL_FLIP:
            self.together, self.round_has_begun = set(self._piles.holders()), False

    def skip_empty_hands(self) -> None:
        if not self._piles.decks[self.due]:
            self.due = self.after(self.due)
        self.together &= set(self._piles.holders())
