"""Acts out a game of Kill Them All on the table, with slips: unlisted weapons, early flips and breaches of a turn."""

from itertools import permutations

import numpy as np

from cardref.datasets.builtin import kill_them_all as box
from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.simulation.game import Plan, Script, Simulation
from cardref.datasets.simulation.kill_players import Breach, Move, Players
from cardref.datasets.simulation.stage import Pose, Thing, bearing

CARD = 0.13
DECK, DISCARDS = -0.06 + 0j, 0.06 + 0j
ROWS = {1j: 0.2, -1j: 0.2, 1: 0.56, -1: 0.56}  # each side of the table, and how far out its Emojis lie
EMOJI_PITCH, WEAPON_PITCH, WEAPON_DROP = 0.31, 0.1, 0.15
AWAY = 3 + 3j  # where cards wait while they are in a hand, out of the picture
TEMPTATION = 0.55  # times rowdiness, a turn; the cards allow about half, so a moderate game has about one breach


def simulate(plan: Plan) -> Simulation:
    return _Script(plan).play()


class _Script(Script):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.players = Players(self.names, self.rng, self._tempted)
        self.slipped_in_turn = 0
        self.faces, self.back = {card.name: box.face(card, plan.art) for card in box.CARDS}, box.back()
        ways = [bearing(player.hour) for player in plan.players]
        sides = min(permutations(ROWS, len(ways)), key=lambda sides: np.abs(np.subtract(sides, ways)).sum())
        self.side = {name: complex(side) for name, side in zip(self.names, sides, strict=True)}
        self.emojis: dict[str, Thing] = {}
        for number, (emoji, owner) in enumerate(self.players.owners.items()):
            side = self.side[owner]
            at = side * (ROWS[side] + 1j * EMOJI_PITCH * (number % 3 - 1)) + self.stage.jitter(0.004)
            self.emojis[emoji] = self.stage.put(self.faces[emoji], CARD, at, self._angle(owner), self.back)
        self.below: dict[str, dict[int, tuple[str, Thing]]] = {emoji: {} for emoji in self.emojis}
        self.deck = [self.stage.put(self.back, CARD, DECK + self.stage.jitter(0.002)) for _ in range(2)]
        self.discards: list[Thing] = []

    def _angle(self, player: str) -> float:
        return float(np.angle(self.side[player]) - np.pi / 2 + self.rng.normal(0, 0.04))

    def _tempted(self) -> Breach | None:
        """Never in a turn with an unlisted weapon, since the rules do not say whether that one counts as played."""
        if Condition.BREACHES not in self.plan.conditions or self.slipped_in_turn == self.players.turns:
            return None
        if self.whims.random() < TEMPTATION * self.plan.rowdiness:
            return list(Breach)[self.whims.integers(len(Breach))]
        return None

    def play(self) -> Simulation:
        for move in self.players.moves():
            self._act(move)
            if self.t > self.plan.seconds and move.kind == "discard":
                break
        alive = self.players.alive()
        return self.finished(box.deck(self.plan.art), alive, [name for name in alive if not alive[name]])

    def _act(self, move: Move) -> None:
        player = move.player
        match move.kind:
            case "draw":
                drawn = self.discards.pop() if move.card else self.stage.put(self.back, CARD, DECK)
                self._take(player, [drawn])
                self._slip(player)
            case "lay":
                self._lay(player, move.card, move.target)
                case = "" if self.players.owners[move.target] == player else "weapon on an opponent"
                self.say(self.landed, "weapon", player=player, card=move.card, target=move.target, case=case)
                if move.foul:
                    self.say(self.landed, move.foul, player=player, card=move.card, target=move.target)
            case "kill":
                self.say(self.landed, "kill", player=player, target=move.target)
                self._flip(player, move.target, 1)
                weapons = [thing for _, thing in self.below[move.target].values()]
                self.below[move.target] = {}
                self.t = self.stage.reach(player, self.t, weapons[0].track.last.at) + 0.1
                self.t = self.stage.carry(player, self.t, weapons, DISCARDS, 0.45, angle=0, under=True)
                self.t = self.stage.withdraw(player, self.t + 0.1) + 0.2
                self.discards[:0] = weapons[::-1]
            case "special" | "discard":
                self.discards.append(self._put(player, move.card, DISCARDS, 0))
                if move.foul == "idle_discard":
                    self.say(self.landed, move.foul, player=player)
                elif move.foul:
                    self.say(self.landed, move.foul, player=player, card=move.card)
            case "disarm":
                slot = next(slot for slot, (name, _) in self.below[move.target].items() if name == move.card)
                self._take(player, [self.below[move.target].pop(slot)[1]])
                self.t += 1
            case "show":
                self._show(player)
            case "refill":
                self.t = self.stage.reach(player, self.t, DISCARDS) + 0.1
                self.t = self.stage.carry(player, self.t, self.discards, DECK, angle=0, turned=1, under=True)
                self.discards = []

    def _from_hand(self, player: str, name: str) -> Thing:
        thing = self.stage.put(self.faces[name], CARD, AWAY, self._angle(player), self.back)
        thing.track.move(self.t - 1e-3, Pose(self.t, self.stage.arms[player].seat, self._angle(player)))
        return thing

    def _put(self, player: str, name: str, at: complex, angle: float) -> Thing:
        self.t += self.plan.pause_s * self.rng.uniform(0.1, 0.4)
        thing = self._from_hand(player, name)
        self.landed = self.stage.carry(player, self.t, [thing], at, angle=angle)
        self.t = self.stage.withdraw(player, self.landed + 0.08) + 0.15
        return thing

    def _take(self, player: str, things: list[Thing]) -> None:
        self.t = self.stage.reach(player, self.t + 0.1, things[0].track.last.at) + 0.1
        self.t = self.stage.carry(player, self.t, things, self.stage.arms[player].seat * 1.1)
        self.t = self.stage.withdraw(player, self.t, 0.05) + 0.1
        for thing in things:
            thing.track.move(self.t - 1e-3, Pose(self.t, AWAY))

    def _lay(self, player: str, name: str, emoji: str) -> int:
        owner, slot = self.players.owners[emoji], next(slot for slot in (0, -1, 1) if slot not in self.below[emoji])
        at = self.emojis[emoji].track.poses[0].at + self.side[owner] * (WEAPON_DROP + 1j * WEAPON_PITCH * slot)
        self.below[emoji][slot] = name, self._put(player, name, at, self._angle(owner))
        return slot

    def _flip(self, player: str, emoji: str, turned: int) -> float:
        thing = self.emojis[emoji]
        self.t = self.stage.reach(player, self.t + 0.3, thing.track.last.at) + 0.1
        landed = self.stage.carry(player, self.t, [thing], thing.track.poses[0].at, 0.3, turned=turned)
        self.t = self.stage.withdraw(player, landed + 0.08) + 0.3
        return landed

    def _slip(self, player: str) -> None:
        theirs = [
            emoji for emoji, owner in self.players.owners.items() if owner == player and self.players.needs[emoji]
        ]
        emoji = self.any(theirs)
        if self.rowdy(0.3):
            name = self.any([card.name for card in box.WEAPONS if card.name not in self.players.needs[emoji]])
            slot, self.slipped_in_turn = self._lay(player, name, emoji), self.players.turns
            self.say(self.landed, "illegal_weapon", player=player, card=name, target=emoji)
            self.t += 0.8
            self._take(player, [self.below[emoji].pop(slot)[1]])
        elif self.rowdy(0.3):
            self.say(self._flip(player, emoji, 1), "early_flip", player=player, target=emoji, case="early flip")
            self._flip(player, emoji, 0)

    def _show(self, player: str) -> None:
        """Lay the hand out in the free strip beside the deck, and take it up again."""
        cards = [self._from_hand(player, card.name) for card in self.players.hands[player][:3]]
        for number, thing in enumerate(cards):
            self.landed = self.stage.carry(player, self.t, [thing], -0.44 + 0.105 * number, angle=0, mess=0.002)
        self.say(self.landed, "hand", player=player, fair=True)
        self.t = self.stage.withdraw(player, self.landed + 0.1) + 2
        self._take(player, cards)
