"""Plays Emoji Party."""

from collections import Counter
from dataclasses import dataclass, replace

from cardref.datasets.builtin import party
from cardref.datasets.simulation.conditions import Condition
from cardref.datasets.simulation.game import Plan, Script, Simulation
from cardref.datasets.simulation.party_hands import Hands
from cardref.datasets.simulation.stage import Thing
from cardref.engine.facts import CardFacts, Effect, Reward


@dataclass(eq=False)
class _Card:
    facts: CardFacts
    thing: Thing


def simulate(plan: Plan) -> Simulation:
    return _Script(plan).play()


class _Script(Script):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.hands = Hands(self.stage, plan)
        self.box = self._short_box(plan.cards or 4 * len(self.names) + 4)
        self.decks: dict[str, list[_Card]] = {name: [] for name in self.names}  # here and below, the top is last
        self.discards: dict[str, list[_Card]] = {name: [] for name in self.names}
        self.under: list[_Card] = []
        faces, back = {facts: party.face(facts, plan.art) for facts in party.CARDS}, party.back()
        for number, facts in enumerate(self._in_play()):
            name = self.names[number % len(self.names)]
            self.decks[name].append(_Card(facts, self.hands.deal(name, faces[facts], back)))
        self.turn, self.direction = self.names[0], 1
        self.barred: set[str] = set()
        self.grabs: list[str] = []

    def _plays(self, variant: str) -> bool:
        return self.plan.switches.get(variant) == "on"

    def _short_box(self, size: int) -> list[CardFacts]:
        """A few kinds of smiley, so that pairs come up, and an action card for every ten cards."""
        small, actions = len(self.names) <= 4, [card for card in party.CARDS if card.action]
        smileys = [card for card in party.CARDS if card.reward and not (small and card.reward is Reward.ANY)]
        kinds = self.rng.permutation(len(smileys))[: max(len(self.names) + 2, size // 6)]
        box = [actions[index] for index in self.rng.integers(len(actions), size=size // 10)]
        return box + [smileys[kinds[number % len(kinds)]] for number in range(size - len(box))]

    def _in_play(self) -> list[CardFacts]:
        cards = [card for card in self.box if not (self._plays("fiesta") and card.name == "smoke")]
        for action in {card for card in cards if card.action and len(self.names) <= 4}:
            cards.remove(action)
        return [cards[index] for index in self.rng.permutation(len(cards))]

    def _holders(self) -> list[str]:
        return [name for name in self.names if self.decks[name]]

    def _next(self, name: str, step: int = 0) -> str:
        seat = self.names.index(name)
        order = [
            self.names[(seat + away * (step or self.direction)) % len(self.names)]
            for away in range(1, len(self.names) + 1)
        ]
        return next((other for other in order if self.decks[other]), name)

    def _pairs(self, tops: dict[str, CardFacts] | None = None) -> dict[str, CardFacts]:
        tops = {name: pile[-1].facts for name, pile in self.discards.items() if pile} | (tops or {})
        return {name: card for name, card in tops.items() if card.reward and list(tops.values()).count(card) > 1}

    def play(self) -> Simulation:
        while len(self._holders()) > 1 and self.t < self.plan.seconds:
            self._fidget()
            flippers = self._take_turn()
            if self._pairs():
                self._race(flippers)
            elif self.rowdy(0.15) and len(self._holders()) > 1 and all(self.decks[name] for name in flippers):
                self._false_grab(self.any(self._racers()), self.t + self.rng.uniform(0.7, 1.1))
            for name in self.names:
                if self.discards[name] and not self.decks[name] and len(self._holders()) > 1:
                    self._put_under(name)
        built_in, copies = party.deck(self.plan.art), Counter(self.box)
        deck = replace(
            built_in,
            cards={replace(card, copies=copies[card]): art for card, art in built_in.cards.items() if copies[card]},
        )
        counts = {name: len(cards) for name, cards in self.decks.items()}
        return self.finished(deck, counts, self._holders() if len(self._holders()) == 1 else [])

    def _put_under(self, player: str) -> None:
        self.t = self.hands.put_under(player, self.t + 0.4, [card.thing for card in self.discards[player]])
        self.under, self.discards[player] = self.under + self.discards[player], []

    def _fidget(self) -> None:
        self.set_mug_down(0.21 + 0.1j)
        if self.untidy(Condition.RESTING, 0.25):
            self.rest_hand(player := self.any(self.names), self.hands.spot_of(player))
        if self.untidy(Condition.EGGPLANT, 0.25):
            self.t = self.hands.jog(self.any(self.names), self.t + 0.4)

    def _take_turn(self) -> list[str]:
        """Flip, and return who did."""
        self.t += max(self.plan.pause_s * self.rng.uniform(0.4, 1), 0.5)
        if self._plays("fiesta"):
            self.t += 0.5
            return self._flip_together()
        due = player = self.turn if self.decks[self.turn] else self._next(self.turn)
        if self.rowdy(0.12):
            player = self.any(self._holders())
        taken_back = player == due and self._take_back(player)
        card = self._flip(player, self.t, "taken back" if taken_back else "")
        if player != due:
            self.say(self.t, "out_of_turn", player=player, case="flip out of turn")
        self._call_pairs([player])
        if card.effect is Effect.REVERSE:
            self.direction = -self.direction
        self.turn = self._next(self._next(player)) if card.effect is Effect.SKIP else self._next(player)
        if card.effect is Effect.BAR_NEXT_RACE:
            self.barred.add(player)
        if card.effect is Effect.ALL_FLIP and not self._pairs() and len(self._holders()) > 1:
            if not self.decks[player]:
                self._put_under(player)
            self.t += 1.2
            return self._flip_together()
        return [player]

    def _take_back(self, player: str) -> bool:
        """Now and then, flip a card that makes no pair and return it to the deck. Says whether that happened."""
        card = self.decks[player][-1]
        if self._pairs({player: card.facts}) or not (lying_s := self.takes_back()):
            return False
        self.hands.flip(player, self.t, card.thing)
        self.t = self.hands.take_back(player, self.t + lying_s, card.thing) + self.whims.uniform(0.6, 1.2)
        return True

    def _flip(self, player: str, t: float, case: str = "") -> CardFacts:
        card = self.decks[player].pop()
        self.discards[player].append(card)
        self.hands.flip(player, t, card.thing)
        self.say(t, "flip", player=player, card=card.facts.name, case=case)
        return card.facts

    def _flip_together(self) -> list[str]:
        flippers = self._holders()
        for player in flippers:
            if self._flip(player, self.t + self.rng.uniform(-0.1, 0)).effect:
                self.barred.add(player)
        self._call_pairs(flippers)
        return flippers

    def _call_pairs(self, flippers: list[str]) -> None:
        pairs = self._pairs()
        for card in {pairs[name] for name in flippers if name in pairs}:
            self.say(self.t, "match", players=[name for name in pairs if pairs[name] == card], symbol=card.name)

    def _deckless(self, grabber: str) -> str:
        """The hard case that this grab is, if any."""
        return "" if self.decks[grabber] else "grab with no deck"

    def _racers(self) -> list[str]:
        able = [name for name in self.names if self.decks[name] or not self._plays("elimination")]
        return [name for name in able if name not in self.barred] or able

    def _race(self, flippers: list[str]) -> None:
        if len(flippers) == 1 and self._covers_pair() and self.rowdy(2):
            self.t += 0.7
            self._flip(coverer := self.turn, self.t)
            self.turn = self._next(coverer)
            if late := [name for name in self._racers() if name != coverer]:
                self._false_grab(self.any(late), self.t + self.rng.uniform(0.15, 0.28), "pair just covered")
            return
        others = [name for name in self._racers() if name not in flippers]
        early = bool(others) and len(flippers) == 1 and self.rowdy(0.5)
        if not early and self.untidy(Condition.EGGPLANT, 0.4):  # fumbled: it goes to whoever ends up holding it
            self.t = self.hands.jog(self.any(self._racers()), self.t + 0.4) - 0.6
        while self._pairs():
            winner, t = (
                self.any(others if early else self._racers()),
                self.t + (-0.08 if early else self.rng.uniform(0.7, 1.2)),
            )
            case = "grab in mid-flip" if early else self._deckless(winner)
            if not case and self.rowdy(0.6) and (two := self.hands.at_either_end(self._racers())):
                winner, case = two[0], "two hands"
                self.t = self.hands.grab_together(*two, t)
            else:
                rivals = [
                    name
                    for name in self._racers()
                    if name != winner and not early and self.rng.random() < 2 / len(self.names)
                ]
                self.t = self.hands.grab(winner, t, rivals)
            self.say(t, "grab", player=winner, case=case)
            self._collect(winner)
            early = False

    def _covers_pair(self) -> bool:
        """Whether the next flip would simply put an end to the pair."""
        deck = self.decks[self.turn]
        return (
            len(deck) > 1
            and all(self.decks[name] for name in self._pairs())
            and bool(deck[-1].facts.reward)
            and not self._pairs({self.turn: deck[-1].facts})
        )

    def _collect(self, winner: str) -> None:
        rewards, filled = (
            {card.reward for card in self._pairs().values()},
            [name for name in self.names if self.discards[name]],
        )
        self.grabs.append(winner)
        if self._plays("on-fire") and self.grabs[-3:] == [winner] * 3:
            piles, self.grabs = filled, []
        elif len(self.names) > 4 and Reward.ALL in rewards:
            piles = filled
        elif len(self.names) > 4 and rewards == {Reward.OWN} and winner in filled:
            piles = [winner]
        else:
            piles = [self.any(list(self._pairs()) if self.rng.random() < 0.8 else filled)]
        for pile in [*(self.discards[name] for name in piles), self.under]:
            if pile:
                self.t = self.hands.collect(winner, self.t, [card.thing for card in pile])
                self.decks[winner][:0] = pile[::-1]
                pile.clear()
        self.t = self.stage.withdraw(winner, self.t + 0.05) + 0.3
        self.turn, self.barred = winner, set()

    def _false_grab(self, player: str, t: float, case: str = "") -> None:
        self.say(t, "false_grab", player=player, case=case or self._deckless(player))
        self.t = self.hands.grab(player, t, [])
        if not self.decks[player]:
            self.barred.add(player)
        seat = self.names.index(player)
        payees = [name for name in self.names[seat + 1 :] + self.names[:seat] if self.decks[name]]
        for payee in (payees * 2)[: len(self.decks[player])]:
            card = self.decks[player].pop()
            self.t = self.hands.pay(player, payee, self.t, card.thing)
            self.decks[payee].insert(0, card)
        self.t = self.stage.withdraw(player, self.t + 0.05) + 0.3
