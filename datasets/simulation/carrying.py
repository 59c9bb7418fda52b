"""Plays any spotting game in which a card or a stack is carried. The truth comes from its own piles."""

from dataclasses import dataclass, replace

from cardref.datasets.simulation.game import Plan, Script, Simulation
from cardref.datasets.simulation.spotting_table import Box, Pile, Spread
from cardref.datasets.simulation.stage import Thing
from cardref.engine.spotting.description import Ending, Lot, Spotting, Where

KINDS = {Where.MIDDLE: "place", Where.OWN: "take", Where.RIVAL: "give"}
FACE_UP, FACE_DOWN = 0, 1


@dataclass(frozen=True)
class _Play:
    player: str
    source: Pile
    target: Pile
    rival: str | None = None  # whose pile the target is


def simulate(rules: type[Spotting], plan: Plan) -> Simulation:
    return _Script(rules, plan).play()


class _Script(Script):
    def __init__(self, rules: type[Spotting], plan: Plan) -> None:
        super().__init__(plan)
        self.rules, self.deal, self.move = rules, rules.deal, rules.move
        self.box = Box(rules, plan, plan.cards or int(plan.switches.get("box", 6 * len(self.names) + 1)), self.rng)
        self.table = Spread(rules, plan, self.whims)
        self.hands_free = dict.fromkeys(self.names, 0.0)
        self.out: list[str] = []
        has_backs = self.box.back is not None  # then some families keep face down what is not in play
        sides: list[int] = self.whims.integers(2, size=2).tolist() if has_backs else [FACE_UP, FACE_UP]
        self.drawn_from, self.put_by = sides

    def play(self) -> Simulation:
        if self.deal.each_round:
            is_over = self._play_rounds()
        else:
            self._deal_once()
            is_over = self._race()
        self.t += 1
        counted = self.table.kept or self.table.own
        counts = {name: len(pile.cards) for name, pile in counted.items()}
        best = (min if self.rules.fewest_wins else max)(counts.values())
        winners = self.out[:1] or [name for name in counts if counts[name] == best]
        return self.finished(self.box.deck(), counts, winners if is_over else [])

    # Dealing

    def _stack(self, pile: Pile, count: int, turned: int = FACE_UP) -> None:
        for _ in range(count):
            at, angle = pile.at + self.stage.jitter(0.003), self.rng.uniform(0, 7)
            pile.cards.append(self.stage.put(self.box.next_face(), self.table.card, at, angle, self.box.back, turned))

    def _deal_once(self) -> None:
        """Before the film begins. Single cards that lie face down are turned up at the start."""
        count, middle = len(self.names), self.table.middle
        for pile in middle:
            self._stack(pile, self.box.size - count if self.deal.middle is Lot.REST else 1)
        share, spare = divmod(self.box.size - sum(len(pile.cards) for pile in middle), count)
        turned = self.drawn_from if self.deal.own is Lot.ONE else FACE_UP
        for seat, pile in enumerate(self.table.own.values()):
            self._stack(pile, share + 1 if seat < spare and self.deal.own is Lot.REST else share, turned)
        if turned == FACE_DOWN:
            for name, pile in self.table.own.items():
                lifted = self.stage.reach(name, self.t + self.whims.uniform(0, 0.3), pile.at) + 0.05
                self.stage.withdraw(name, self.stage.carry(name, lifted, pile.cards, pile.at, turned=FACE_UP) + 0.05)
            self.t += 1.4

    def _play_rounds(self) -> bool:
        table, rounds = self.table, 0
        self._stack(table.draw, self.box.size, self.drawn_from)
        dealt = [*table.middle, *table.ring, *(table.own.values() if self.deal.own is Lot.ONE else ())]
        while len(table.draw.cards) >= len(dealt) and rounds != self.deal.most_rounds:
            dealer = self.any(self.names)
            for pile in dealt:
                self._shift(dealer, table.draw, pile, FACE_UP)
            self.t = self.stage.withdraw(dealer, self.t + 0.05)
            if not self._race():
                return False
            rounds += 1
            self._clear(dealer)
        return True

    def _clear(self, dealer: str) -> None:
        """The middle card goes under the draw pile, and a player who has every card puts them by."""
        self.t = max(self.hands_free.values()) + self.whims.uniform(0.1, 1)
        for pile in self.table.middle:
            self._shift(dealer, pile, self.table.draw, self.drawn_from, under=True)
        for name, kept in self.table.kept.items():
            if held := len(self.table.own[name].cards):
                self._shift(name, self.table.own[name], kept, self.put_by, held)
                self.t = self.stage.withdraw(name, self.t + 0.05)
        self.t = self.stage.withdraw(dealer, self.t + 0.05)

    def _shift(self, player: str, source: Pile, target: Pile, turned: int, count: int = 1, under: bool = False) -> None:
        cards = _lifted(source, count)
        self.t = self.stage.reach(player, self.t + 0.05, source.at) + 0.05
        self.t = self.stage.carry(player, self.t, cards, target.at, 0.35, turned=turned, mess=0.006, under=under)
        target.cards = cards + target.cards if under else target.cards + cards

    # Playing

    def _plays(self) -> list[_Play]:
        """All that the rules allow just now."""
        table, plays = self.table, []
        for name, own in table.own.items():
            sources = {Where.MIDDLE: table.middle, Where.RING: table.ring, Where.OWN: [own]}[self.move.source]
            for source in (pile for pile in sources if pile.cards):
                if self.move.target is Where.RIVAL:
                    rivals = (rival for rival, pile in table.own.items() if rival != name and pile.cards)
                    plays += [_Play(name, source, table.own[rival], rival) for rival in rivals]
                else:
                    targets = table.middle if self.move.target is Where.MIDDLE else [own]
                    plays += [_Play(name, source, target) for target in targets]
        return plays

    def _ready(self, play: _Play) -> float:
        return max(self.hands_free[play.player], play.source.free, play.target.free)

    def _race(self) -> bool:
        """Returns whether the round or the game came to its end before the players stopped."""
        outs_to_end = len(self.names) - 1 if self.plan.switches.get("ending") == "places" else 1
        has_begun = False
        while (plays := self._plays()) and len(self.out) < outs_to_end:
            if self.t >= self.plan.seconds:
                return False
            at_once = self.rowdy(0.6) and has_begun
            self.t += self.rng.uniform(0.1, 0.35) if at_once else self.plan.pause_s * self.rng.uniform(0.8, 1.5)
            self.t, has_begun = max(self.t, min(map(self._ready, plays))), True
            ready = [play for play in plays if self._ready(play) <= self.t]
            player = self.any(list(dict.fromkeys(play.player for play in ready)))
            self._make(self.any([play for play in ready if play.player == player]), at_once)
        return True

    def _make(self, play: _Play, at_once: bool) -> None:
        cards = _lifted(play.source, len(play.source.cards) if self.move.whole_stack else 1)
        case = "played at once" if at_once else ""
        if self.move.source is not Where.OWN and self.whims.random() < self.plan.rowdiness:
            case = self._reach_too_late(play) or case
        landed = self._lay(play, cards)
        if not at_once and (lying_s := self.takes_back()):
            self._take_back(play, cards, landed + lying_s)
            self.t = landed = self._lay(play, cards)  # the others wait for it
            case = "taken back"
        if self.move.target is Where.OWN and self.deal.own is Lot.NONE and self.put_by == FACE_DOWN:
            cards[0].track.poses[-1] = replace(cards[0].track.last, turned=FACE_DOWN)
        play.target.cards += cards
        done = self.stage.arms[play.player].track.last.t
        self.hands_free[play.player] = play.source.free = play.target.free = done
        self.say(landed, KINDS[self.move.target], player=play.player, target=play.rival, case=case)
        if self.rules.ending is Ending.FIRST_OUT and not play.source.cards:
            self.out.append(play.player)

    def _reach_too_late(self, play: _Play) -> str:
        """A rival goes for the same card."""
        idle = [name for name in self.names if name != play.player and self.hands_free[name] <= self.t]
        if not idle:
            return ""
        rival = idle[self.whims.integers(len(idle))]
        arrived = self.stage.reach(rival, self.t + self.whims.uniform(0.1, 0.25), play.source.at)
        self.hands_free[rival] = self.stage.withdraw(rival, arrived + 0.1)
        return "raced for"

    def _lay(self, play: _Play, cards: list[Thing]) -> float:
        """Returns when they land."""
        lifted = self.stage.reach(play.player, self.t, play.source.at, 0.2) + 0.05
        landed = self.stage.carry(play.player, lifted, cards, play.target.at, 0.35, mess=0.008)
        self.stage.withdraw(play.player, landed + 0.05, 0.25)
        return landed

    def _take_back(self, play: _Play, cards: list[Thing], lifts: float) -> None:
        self.stage.reach(play.player, lifts - 0.25, cards[-1].track.last.at, 0.2)
        back = self.stage.carry(play.player, lifts, cards, play.source.at, 0.35, mess=0.003)
        self.t = self.stage.withdraw(play.player, back + 0.05, 0.25) + self.whims.uniform(0.2, 0.8)


def _lifted(pile: Pile, count: int) -> list[Thing]:
    pile.cards, cards = pile.cards[:-count], pile.cards[-count:]
    return cards
