"""Plays a spotting game in which pairs are taken."""

from dataclasses import dataclass

from cardref.datasets.builtin import emojinks
from cardref.datasets.builtin.drawings import drawing
from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.simulation.game import Plan, Script, Simulation
from cardref.datasets.simulation.stage import Thing, bearing, towards_edge
from cardref.datasets.sprites import placed
from cardref.engine.facts import Special, SymbolFacts
from cardref.vision.geometry import Points, project

CARD, CARD_PX = 0.23, 320
CENTRE = (-0.125 + 0j, 0.125 + 0j)


@dataclass(eq=False)
class _Card:
    thing: Thing
    symbols: dict[str, Points]

    def spot(self, symbol: str) -> Points:
        pose, outline = self.thing.track.last, self.symbols[symbol]
        matrix = placed(self.thing.face, (pose.at.real, pose.at.imag), CARD, pose.angle)
        middle: Points = project(matrix, outline).mean(axis=0)
        return middle


def simulate(plan: Plan) -> Simulation:
    return _Script(plan).play()


class _Script(Script):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.side = emojinks.side_for(plan.seed)
        self.homes = {player.name: towards_edge(bearing(player.hour), 0.15) for player in plan.players}
        if Condition.HELD in plan.conditions:
            self.homes = {player.name: towards_edge(bearing(player.hour), -0.25) for player in plan.players}
        self.centre = CENTRE
        self.won: dict[str, list[_Card]] = {name: [] for name in self.names}
        spots = [complex(x, y) for x in (-0.38, 0.38, -0.5, 0.5) for y in (0, 0.2, -0.2)]
        free = [spot for spot in spots if all(abs(spot - home) > 1.15 * CARD for home in self.homes.values())]
        self.draw_at = free[self.rng.integers(len(free))] if free else spots[0]
        self.draw = [self._printed(int(number)) for number in self.rng.permutation(57)[: plan.cards or 15]]  # top last
        self.stage.put(drawing("hot-beverage"), 0.16, -0.79 - 0.4j)

    def _printed(self, number: int) -> _Card:
        face, symbols = emojinks.card(self.side, number, CARD_PX, self.plan.art)
        return _Card(
            self.stage.put(face, CARD, self.draw_at + self.stage.jitter(0.003), self.rng.uniform(0, 7)), symbols
        )

    def play(self) -> Simulation:
        size = len(self.draw)
        while len(self.draw) >= 2 and self.t < self.plan.seconds:
            self._round()
        scores = {name: len(pile) for name, pile in self.won.items()}
        winners = [name for name in scores if scores[name] == max(scores.values())]
        is_over = len(self.draw) < 2
        game = self.finished(emojinks.one_side(self.side, size, self.plan.art), scores, winners if is_over else [])
        for verdict in game.truth:
            if "points" in verdict:
                verdict["points"] = project(game.frames.view(verdict["t"]), verdict["points"]).round().tolist()
        return game

    def _round(self) -> None:
        stage, rng = self.stage, self.rng
        dealer, finder, rival = (
            self.names[index] for index in (rng.integers(len(self.names)), *rng.permutation(len(self.names))[:2])
        )
        self.set_mug_down(-0.27j if self.draw_at.imag >= 0 else 0.27j)
        if self.untidy(Condition.RESTING, 0.5):
            self.rest_hand(dealer, self.draw_at)
        if Condition.DRIFT in self.plan.conditions:
            away = (0.025 if self.draw_at.real < 0 else -0.025) + stage.jitter(0.012)
            self.centre = (self.centre[0] + away, self.centre[1] + away)
            self.homes = {name: home + stage.jitter(0.012) for name, home in self.homes.items()}
        pair = [self.draw.pop(), self.draw.pop()]
        for card, spot in zip(pair, self.centre, strict=True):
            self._move(dealer, [card], spot + stage.jitter(0.004))
        (symbol,) = pair[0].symbols.keys() & pair[1].symbols.keys()
        facts = emojinks.facts(symbol)
        self.truth.append(
            {"t": self.t, "kind": "match", "points": [card.spot(symbol) for card in pair], "symbol": facts.name}
        )
        self.t = stage.withdraw(dealer, self.t + 0.05) + self.plan.pause_s * rng.uniform(0.7, 1.5)
        if rng.random() < self.plan.rowdiness or self.untidy(Condition.POINTING, 1):  # pointing is no take
            self.t = stage.withdraw(rival, stage.reach(rival, self.t, self.centre[rng.integers(2)]) + 0.4) + 0.2
        self.t = stage.reach(finder, self.t, self.centre[0]) + 0.08
        if rng.random() < self.plan.rowdiness:  # a rival's hand comes too late
            stage.withdraw(rival, stage.reach(rival, self.t + 0.05, self.centre[1], 0.4) + 0.1)
        self.t = stage.carry(finder, self.t, [pair[0].thing], self.centre[1], 0.2) + 0.05
        tie, carrier = rng.random() < 0.12, finder
        if self.untidy(Condition.CHILD, 0.6):
            finder = self.any([name for name in self.names if name != carrier])
        self.truth.append({"t": self.t, "kind": "tie"} if tie else {"t": self.t, "kind": "take", "player": finder})
        things = [card.thing for card in reversed(pair)]
        self.t = stage.carry(carrier, self.t, things, self.draw_at if tie else self.homes[finder], 0.45, under=tie)
        self.t = stage.withdraw(carrier, self.t + (0.3 if tie else 0.08)) + 0.5
        if tie:
            self.draw[:0] = pair
        else:
            self.won[finder] += reversed(pair)
            self._pay(finder, facts)

    def _pay(self, finder: str, symbol: SymbolFacts) -> None:
        seat = self.names.index(finder)
        others, owed = self.names[seat + 1 :] + self.names[:seat], symbol.count
        for name in sorted(others, key=lambda name: -len(self.won[name])) if symbol.special else []:
            paid = [self.won[name].pop() for _ in range(min(owed, len(self.won[name])))][::-1]
            if symbol.special is Special.TONGUE:
                owed -= len(paid)
            if not paid:
                continue
            if symbol.special is Special.FINGERS:
                self._move(name, paid, self.draw_at, under=True)
                self.draw[:0] = paid[::-1]
            else:
                self._move(name, paid, self.homes[finder])
                self.won[finder] += paid
            self.t = self.stage.withdraw(name, self.t + 0.05) + 0.1

    def _move(self, player: str, cards: list[_Card], to: complex, under: bool = False) -> None:
        self.t = self.stage.reach(player, self.t + 0.05, cards[0].thing.track.last.at) + 0.05
        self.t = self.stage.carry(player, self.t, [card.thing for card in cards], to, 0.35, under=under)
