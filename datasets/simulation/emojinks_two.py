"""Plays Emojinks game two."""

import numpy as np

from cardref.datasets.builtin import emojinks
from cardref.datasets.simulation.game import Plan, Script, Simulation
from cardref.datasets.simulation.stage import Thing, bearing, towards_edge

CARD, CARD_PX = 0.18, 280


def simulate(plan: Plan) -> Simulation:
    return _Script(plan).play()


class _Script(Script):
    def play(self) -> Simulation:
        stage, rng, count = self.stage, self.rng, len(self.names)
        side, size = emojinks.side_for(self.plan.seed), min(self.plan.cards or 6 * count + 1, 57)
        numbers = iter(rng.permutation(57).tolist())

        def put(at: complex) -> Thing:
            face, _ = emojinks.card(side, next(numbers), CARD_PX, self.plan.art)
            return stage.put(face, CARD, at + stage.jitter(0.003), rng.uniform(0, 7))

        columns = count if count < 4 else (count + 1) // 2
        grid = np.array([complex(*divmod(number, columns)[::-1]) for number in range(count)]) * CARD * 1.12
        centre = [complex(at) for at in grid - grid.mean()]
        for at in centre:
            put(at)
        homes = {player.name: towards_edge(bearing(player.hour), 0.115) for player in self.plan.players}
        stacks = {name: [put(home) for _ in range(size // count - 1)] for name, home in homes.items()}
        free = dict.fromkeys([*self.names, *centre], 0.0)  # when each hand and pile can next be used
        while all(stacks.values()) and self.t < self.plan.seconds:
            at_once = self.rowdy(0.6) and bool(self.truth)
            self.t += rng.uniform(0.1, 0.35) if at_once else self.plan.pause_s * rng.uniform(0.8, 1.5)
            self.t = max(self.t, min(free[name] for name in self.names), min(free[at] for at in centre))
            player = self.any([name for name in self.names if free[name] <= self.t])
            at = self.any([at for at in centre if free[at] <= self.t])
            card, case = stacks[player].pop(), "placed at once" if at_once else ""
            landed = self._lay(player, card, homes[player], at)
            if not at_once and (lying_s := self.takes_back()):
                self._take_back(player, card, homes[player], landed + lying_s)
                self.t = landed = self._lay(player, card, homes[player], at)  # the others wait for it
                case = "taken back"
            free[player] = free[at] = stage.arms[player].track.last.t
            self.say(landed, "place", player=player, case=case)
        self.t += 1
        left = {name: len(stack) for name, stack in stacks.items()}
        deck = emojinks.one_side(side, size, self.plan.art)
        return self.finished(deck, left, [name for name in left if not left[name]])

    def _lay(self, player: str, card: Thing, home: complex, at: complex) -> float:
        """Returns when the card lands."""
        lifted = self.stage.reach(player, self.t, home, 0.2) + 0.05
        landed = self.stage.carry(player, lifted, [card], at, 0.35, mess=0.008)
        self.stage.withdraw(player, landed + 0.05, 0.25)
        return landed

    def _take_back(self, player: str, card: Thing, home: complex, lifts: float) -> None:
        self.stage.reach(player, lifts - 0.25, card.track.last.at, 0.2)
        back = self.stage.carry(player, lifts, [card], home, 0.35, mess=0.003)
        self.t = self.stage.withdraw(player, back + 0.05, 0.25) + self.whims.uniform(0.2, 0.8)
