"""What the plays that stand come to."""

from collections.abc import Iterable, Sequence
from math import inf

from cardref.engine.spotting.description import Carry, Where
from cardref.engine.spotting.events import Passed, Play, Redealt


class Tally:
    def __init__(self, move: Carry, players: Sequence[str], events: Iterable[Play | Redealt] = ()) -> None:
        self._move = move
        self.gained = dict.fromkeys(players, 0)  # since the deal; negative for cards got rid of
        self.stacks = dict.fromkeys(players, 1)  # in this round, where whole stacks are passed
        self.round_ended = -inf
        self.guessed_rounds = 0  # whose end was not seen
        for event in events:
            self.add(event)

    def add(self, event: Play | Redealt) -> None:
        if isinstance(event, Redealt):
            self._end_unseen_round(event.t)
        elif not isinstance(event, Passed):
            self.gained[event.player] += 1 if self._move.target is Where.OWN else -1
        elif self._move.whole_stack:
            self._pass_stack(event)
        else:
            self.gained[event.target] += 1

    @property
    def holders(self) -> list[str]:
        return [name for name, count in self.stacks.items() if count]

    def _pass_stack(self, passed: Passed) -> None:
        if not (self.stacks[passed.player] and self.stacks[passed.target]):
            self._end_unseen_round(passed.t)
        count, self.stacks[passed.player] = self.stacks[passed.player], 0
        self.stacks[passed.target] += count
        if self.holders == [passed.target]:
            self._end_round(passed.target, passed.t)

    def _end_unseen_round(self, t: float) -> None:
        """The largest stack is the likeliest to have got the rest."""
        if len(self.holders) < len(self.stacks):
            self.guessed_rounds += 1
            self._end_round(max(self.stacks, key=self.stacks.__getitem__), t)

    def _end_round(self, loser: str, t: float) -> None:
        self.gained[loser] += len(self.stacks)
        self.stacks, self.round_ended = dict.fromkeys(self.stacks, 1), t
