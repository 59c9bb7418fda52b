"""Watches Kill Them All: each player's Emojis, the weapons below them, and the discards."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cardref.engine.events import Event
from cardref.engine.kill_them_all import (
    Dealt,
    Discarded,
    Drew,
    EmojiFlipped,
    HandShown,
    KillThemAll,
    WeaponLaid,
    WeaponLifted,
)
from cardref.engine.log import Log
from cardref.vision.geometry import Points, length, shared_area
from cardref.vision.moves.explaining import CONTRADICTED, Clue, Finding, Option, options_for
from cardref.vision.moves.places import Move, Place, is_same
from cardref.vision.moves.roles import Layout, Role, Use
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.reading.reader import Reader
from cardref.vision.watchers.emoji_rows import EmojiRows
from cardref.vision.watchers.watcher import Watcher

EMOJI, DECK, DISCARDS, LOOSE = "Emoji", "deck", "discards", "loose card"
BESIDE_DECK = 1.9  # card sizes
HAND_CARDS, TOGETHER_S = 3, 0.7  # so many put down at once are a hand, wherever they lie
SHOWING_S = 1.2  # after one card of a hand that is laid out, for the next
GONE_S, MOVED_S = 1.0, 4.0  # that a weapon's place must stay bare, and within which one that comes back is the same


def _name(card: RestingCard | None) -> str | None:
    return card.reading.name if card and card.reading.sure else None


def _out_of_turn(player: str) -> Callable[[KillThemAll], float]:
    def strain(state: KillThemAll) -> float:
        turn = state.turn
        if player == turn.player or not turn.is_known:
            return 0
        return 2 if turn.has_begun and player == state.after(turn.player)[0] else 3

    return strain


class KillThemAllWatcher(Watcher[KillThemAll]):
    def __init__(self, reader: Reader, first: Observation, log: Log) -> None:
        super().__init__(reader, first, log)
        self._rows = EmojiRows(self.seating, self.state)

    def layout(self) -> Layout:
        self._rows.update(self.places.all)

        def unless_emoji(place: Place) -> float:
            return 20 if self._rows.emoji_at(place) else 0

        def as_discards(place: Place) -> float:
            decks = [other for other in self.places.all if other.card.shows_back and not self._rows.emoji_at(other)]
            reach = BESIDE_DECK * place.card.outline.size
            is_by_deck = any(other is not place and length(other.centre - place.centre) < reach for other in decks)
            is_below = any(cost < 2 for cost in self._rows.targets(place.centre).values())
            return unless_emoji(place) + (0 if is_by_deck else 3) + (3 if is_below else 0)

        return Layout(
            {
                EMOJI: Role(evidence=lambda place: 20 - unless_emoji(place)),
                DECK: Role(uses={Use.NAMED: 3, Use.FACE: 1, Use.SYMBOLS: 1}, evidence=unless_emoji),
                DISCARDS: Role(uses={Use.BACK: 2}, most=1, evidence=as_discards),
                LOOSE: Role(cost=1, uses={Use.BACK: 2, Use.STACKED: 1.5}, evidence=unless_emoji),
            }
        )

    def middle(self) -> Points | None:
        return self._rows.middle

    def under_way(self, found: list[Move]) -> float:
        has_begun = any(move.place.role in (LOOSE, DISCARDS) and _name(move.after) for move in found)
        return -CONTRADICTED if has_begun else CONTRADICTED

    def clues(self) -> Iterator[Clue]:
        if self._rows.owners:
            t = self._rows.dealt
            yield Clue(("dealt", t), t, [Option(Dealt(t=t - 1e-3, owners=self._rows.owners))])
        laid = [move for move in self.recent if move.place.role == LOOSE and move.after and not move.is_nudge]
        hands = self._hands_shown(laid)
        yield from map(self._hand, hands)
        for move in self.recent:
            if (emoji := self._rows.emoji_at(move.place)) and move.after and move.after.shows_back:
                if move.before and move.before.shows_back:
                    continue
                flipped = EmojiFlipped(t=move.t, target=emoji)
                yield Clue(move, move.t, [Option(flipped), Option(None, 7 if move.after.sure else 3)])
            elif move.place.role == DISCARDS and move.after and not (move.is_found or move.after.shows_back):
                yield self._discard(move)
            elif move.place.role == LOOSE and not any(move.place in (one.place for one in hand) for hand in hands):
                yield from self._weapon(move)

    def _hands_shown(self, laid: list[Move]) -> list[list[Move]]:
        """Runs of cards that lie below no Emoji, or that came all at once."""
        runs: list[list[Move]] = []
        for move in (move for move in laid if not move.is_found):
            is_in_a_fan = sum(abs(other.t - move.t) < TOGETHER_S for other in laid) >= HAND_CARDS
            if not is_in_a_fan and (self._rows.targets(move.place.centre) or not _name(move.after)):
                continue
            if runs and move.t < runs[-1][-1].t + SHOWING_S:
                runs[-1].append(move)
            else:
                runs.append([move])
        return runs

    def _hand(self, run: list[Move]) -> Clue:
        t, names = run[-1].t, tuple(name for move in run if (name := _name(move.after)))
        costs = {name: min(move.hands.get(name, 0) for move in run) for name in self.state.players}
        options = options_for(costs, lambda name: HandShown(t=t, player=name, cards=names), _out_of_turn)
        nothing = Option(None, 3.5 if len(run) > 1 else 0)
        return Clue(("hand", run[0]), t, [*options, nothing], is_ripe=self.latest.t > t + SHOWING_S)

    def _discard(self, move: Move) -> Clue:
        """A face shows on the discards: it was put there, or uncovered by a draw, or only nudged."""
        t, name, hands = move.t, _name(move.after), dict.fromkeys(self.state.players, 0.0) | move.hands
        pile = move.place.pile(t)
        was_beneath = len(pile) > 1 and is_same(pile[-2], move.after)
        oddness = 2.5 if move.is_nudge else 1 if was_beneath or self.places.was_taken_back(move) else 0
        costs = {player: cost + oddness for player, cost in hands.items()}
        options = options_for(costs, lambda player: Discarded(t=t, player=player, card=name), _to_discard)
        if move.before and not move.is_nudge:
            is_special = self.state.action(_name(move.before)) is not None
            costs = {player: cost + (0.5 if was_beneath else 5.5 if len(pile) > 1 else 3) + (3 if is_special else 0) for player, cost in hands.items()}
            options += options_for(costs, lambda player: Drew(t=t, player=player, card=_name(move.before)), _to_draw)
        is_spent = move.before is None and any(_name(one.before) == name for one in self.recent if 0 < t - one.t < MOVED_S)
        nothing = 0 if move.is_nudge or self.places.was_taken_back(move) or is_spent else CONTRADICTED if name else 3
        return Clue(move, t, sorted([*options, Option(None, nothing)], key=lambda option: option.cost))

    def _weapon(self, move: Move) -> Iterator[Clue]:
        targets = self._rows.targets(move.place.centre)
        if not targets:
            return
        is_uncovered = move.after is None or any(is_same(card, move.after) for card in move.place.pile(move.t)[:-1])
        if is_uncovered and (name := _name(move.before)) and not move.is_nudge:
            yield self._lifted(move, name, min(targets, key=lambda target: targets[target]))
        if move.after and (move.after.sure or _name(move.after)) and not move.after.shows_back:
            yield self._laid(move, move.after, targets)

    def _laid(self, move: Move, card: RestingCard, targets: dict[str, float]) -> Clue:
        name, nearest = _name(card), min(targets, key=lambda target: targets[target])
        if name is None:
            self.reader.doubted.add(card)
        self.keep_picture(move.t, card)
        t = max(move.t, self._rows.dealt)
        hands = move.hands or {player: 0 if player == self._rows.owners[nearest] else 2 for player in self.state.players}
        options = []
        for target, misfit in targets.items():
            laid = WeaponLaid(t=t, player="", card=name, target=target)
            costs = {player: cost + misfit - targets[nearest] + (4 if move.is_nudge else 0.5) for player, cost in hands.items()}
            options += options_for(costs, lambda player: replace(laid, player=player), _out_of_turn)  # noqa: B023
        shown = sum(_name(other) == name for other in self._below(nearest, move.t))

        def unplayed(state: KillThemAll) -> float:
            emoji = state.emojis.get(nearest)
            if emoji is None or emoji.laid.count(name or "") >= shown or (emoji.dead and name is None):
                return 0
            is_harmless = name in emoji.needs and len(emoji.needs) > 1  # so that the referee has not acted on it
            if name is None:
                return 0 if self.places.was_taken_back(move) or move.before else 3
            return 0 if self.places.was_taken_back(move) and is_harmless else CONTRADICTED

        return Clue(move, t, [*sorted(options, key=lambda option: option.cost), Option(None, strain=unplayed)])

    def _below(self, target: str, t: float) -> list[RestingCard]:
        """The cards that showed below an Emoji at a time."""
        tops = {move.place: move.after for move in self.places.moves if move.t <= t}
        tops = {place: place.top for place in self.places.all if place.moves[-1].t <= t} | tops
        return [card for card in tops.values() if card and self._rows.target(card.centre) == target]

    def _lifted(self, move: Move, name: str, target: str) -> Clue:
        """A weapon has gone from its place. It may lie under the next one, or have been moved a little."""
        assert move.before
        outline, later = move.before.outline, [one for one in self.recent if -GONE_S < one.t - move.t < MOVED_S]
        others = [one.after for one in later if one.after and one is not move]
        over = [one.after.outline for one in later if one.after and one is not move and one.t < move.t + GONE_S]
        is_covered = any(shared_area(outline.polygon, other.polygon) > 0.2 * outline.size**2 for other in over)
        is_moved = any(_name(card) == name and self._rows.target(card.centre) == target for card in others)
        stays = Option(None, 0 if is_moved or is_covered else CONTRADICTED)
        lifted = Option(WeaponLifted(t=move.t, card=name, target=target), 1)
        return Clue((move, "lifted"), move.t, [lifted, stays], is_ripe=self.latest.t > move.t + GONE_S)

    def doubted(self, finding: Finding, event: Event) -> Event:
        rival = finding.rival
        if isinstance(event, WeaponLaid) and isinstance(rival, WeaponLaid) and rival.target != event.target:
            return replace(event, other_target=rival.target)
        if isinstance(event, WeaponLaid):
            return replace(event, player_sure=False)
        return replace(event, card=None) if isinstance(event, Discarded) and finding.is_excusable else event

    def plays(self, t: float, at: Points, player: str) -> list[Event]:
        emoji = self.state.emojis.get(self._rows.target(at) or "")
        return [WeaponLaid(t=t, player=player, card=card, target=emoji.name) for card in emoji.needs] if emoji else []


def _to_draw(player: str) -> Callable[[KillThemAll], float]:
    """Drawing comes first in a turn."""
    return lambda state: _out_of_turn(player)(state) + (3 if state.turn.player == player and state.turn.may_discard else 0)


def _to_discard(player: str) -> Callable[[KillThemAll], float]:
    """A second discard is a foul, which costs enough."""
    return lambda state: 0 if state.turn.follows_discard_by == player and not state.turn.has_begun else _out_of_turn(player)(state)
