"""Watches Kill Them All: each player's Emojis, the weapons below them, and the discards."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardref.engine.events import Event
from cardref.engine.kill_them_all.events import (
    Dealt,
    Discarded,
    Drew,
    EmojiFlipped,
    HandShown,
    WeaponLaid,
    WeaponLifted,
)
from cardref.engine.kill_them_all.rules import KillThemAll
from cardref.engine.log import Log
from cardref.vision.geometry import Points, shared_area
from cardref.vision.moves.clues import CONTRADICTED, Clue, Option, likeliest_first, options_for
from cardref.vision.moves.explaining import Finding
from cardref.vision.moves.places import INSTANT_S, Move, is_same
from cardref.vision.moves.roles import Layout
from cardref.vision.observation import Observation, RestingCard
from cardref.vision.reading.reader import Reader
from cardref.vision.watchers.emoji_rows import DISCARDS, LOOSE, EmojiRows
from cardref.vision.watchers.watcher import Watcher

HAND_CARDS, TOGETHER_S = 3, 0.7  # so many put down at once are a hand, wherever they lie
SHOWING_S = 1.2  # after one card of a hand that is laid out, for the next
GONE_S, MOVED_S = 1.0, 4.0  # that a weapon's place must stay bare, and within which one that comes back is the same
OVERLAP = 0.2  # of a weapon's area, from which another card may hide it

# Costs.
VAGUE = 3.0  # of passing over a card that cannot be read, which may be none
TURN_ENDED_UNSEEN, OUT_OF_TURN = 2.0, 3.0  # of a play by the next player, and by any other
LATE_DRAW = 3.0  # after a weapon, in the same turn
SPECIAL_DRAWN = 3.0
DISCARDED_COPY = 2.5  # the discards only seem to have shifted
OTHERWISE_EXPLAINED = 1.0  # of a discard, when the card that shows may have lain there or been cleared away
DRAWN_FROM_KNOWN, DRAWN_FROM_UNKNOWN, DRAWN_FROM_OTHER = 0.5, 3.0, 5.5  # by what was known to lie beneath
LAID, LAID_COPY = 0.5, 4.0  # of a weapon, and of one that only seems to have shifted
RIVALS_UNSEEN_HAND = 2.0
LIFTED = 1.0


def _name(card: RestingCard | None) -> str | None:
    return card.reading.name if card and card.reading.sure else None


def _to_play(player: str, state: KillThemAll) -> float:
    """The cost of its being this player's turn. One that is under way may have ended unseen."""
    turn = state.turn
    if player == turn.player or not turn.is_known:
        return 0
    return TURN_ENDED_UNSEEN if turn.has_begun and player == state.after(turn.player)[0] else OUT_OF_TURN


def _to_draw(player: str, state: KillThemAll) -> float:
    """Drawing comes first in a turn."""
    return LATE_DRAW if state.turn.player == player and state.turn.may_discard else _to_play(player, state)


def _to_discard(player: str, state: KillThemAll) -> float:
    """A second discard is a foul, which costs enough."""
    return 0 if state.turn.follows_discard_by == player and not state.turn.has_begun else _to_play(player, state)


class KillThemAllWatcher(Watcher[KillThemAll]):
    def __init__(self, reader: Reader, first: Observation, log: Log) -> None:
        super().__init__(reader, first, log)
        self._rows = EmojiRows(self.places, self.seating, self.state)

    def layout(self) -> Layout:
        return self._rows.layout()

    def middle(self) -> Points | None:
        return self._rows.middle

    def under_way(self, found: list[Move]) -> float:
        has_begun = any(move.place.role in (LOOSE, DISCARDS) and _name(move.after) for move in found)
        return -CONTRADICTED if has_begun else CONTRADICTED

    def clues(self) -> Iterator[Clue]:
        self._rows.note_axes()
        if self._rows.owners:
            t = self._rows.dealt
            yield Clue(("dealt", t), t, [Option(Dealt(t=t - INSTANT_S, owners=self._rows.owners))])
        hands = self._hands_shown()
        yield from map(self._hand, hands)
        shown = {move.place for hand in hands for move in hand}
        for move in self.recent:
            card, emoji = move.after, self._rows.emoji_at(move.place)
            if emoji and card and card.shows_back and not (move.before and move.before.shows_back):
                flipped = Option(EmojiFlipped(t=move.t, target=emoji))
                yield Clue(move, move.t, [flipped, Option(None, CONTRADICTED if card.sure else VAGUE)])
            elif move.place.role == DISCARDS and card and not (move.is_found or card.shows_back):
                yield self._discard(move)
            elif move.place.role == LOOSE and move.place not in shown and self._rows.target(move.place.centre):
                yield from self._lifted(move)
                yield from self._laid(move)

    def _hands_shown(self) -> list[list[Move]]:
        """Runs of cards that lie below no Emoji, or that came all at once."""
        laid = [move for move in self.recent if move.place.role == LOOSE and move.after]
        laid = [move for move in laid if not (move.is_nudge or move.is_found or move.is_after_gap)]
        runs: list[list[Move]] = []
        for move in laid:
            is_in_a_fan = len([other for other in laid if abs(other.t - move.t) < TOGETHER_S]) >= HAND_CARDS
            if is_in_a_fan or (_name(move.after) and not self._rows.target(move.place.centre)):
                if not runs or move.t > runs[-1][-1].t + SHOWING_S:
                    runs.append([])
                runs[-1].append(move)
        return runs

    def _hand(self, run: list[Move]) -> Clue:
        t, names = run[-1].t, tuple(name for move in run if (name := _name(move.after)))
        costs = {name: min(move.hands.get(name, 0) for move in run) for name in self.state.players}
        options = options_for(costs, lambda name: HandShown(t=t, player=name, cards=names), _to_play)
        nothing = Option(None, VAGUE if len(run) > 1 else 0)
        return Clue(("hand", run[0]), t, [*options, nothing], is_ripe=self.latest.t > t + SHOWING_S)

    def _discard(self, move: Move) -> Clue:
        """A face shows on the discards: it was put there, or uncovered by a draw, or only nudged."""
        t, name, pile = move.t, _name(move.after), move.place.pile(move.t)
        was_beneath = len(pile) > 1 and is_same(pile[-2], move.after)
        is_spent = not pile and any(_name(one.before) == name for one in self.recent if 0 < t - one.t < MOVED_S)
        is_no_play = move.is_nudge or is_spent or self.places.was_taken_back(move)

        def by_hand(cost: float) -> dict[str, float]:
            return {player: cost + move.hands.get(player, 0) for player in self.state.players}

        doubt = OTHERWISE_EXPLAINED if was_beneath or is_no_play else 0
        costs = by_hand(DISCARDED_COPY if move.is_nudge else doubt)
        options = options_for(costs, lambda player: Discarded(t=t, player=player, card=name), _to_discard)
        passing_over = CONTRADICTED if name else VAGUE
        options.append(Option(None, 0 if is_no_play else passing_over))
        if move.before and not move.is_nudge:
            drawn = _name(move.before)
            oddness = SPECIAL_DRAWN if self.state.is_special(drawn) else 0
            unexpected = DRAWN_FROM_OTHER if len(pile) > 1 else DRAWN_FROM_UNKNOWN
            costs = by_hand(oddness + (DRAWN_FROM_KNOWN if was_beneath else unexpected))
            options += options_for(costs, lambda player: Drew(t=t, player=player, card=drawn), _to_draw)
        return Clue(move, t, sorted(options, key=lambda option: option.cost))

    def _laid(self, move: Move) -> Iterator[Clue]:
        """A card shows below an Emoji. It is a weapon laid, unless the state has as many of it as show there."""
        card, name, targets = move.after, _name(move.after), self._rows.targets(move.place.centre)
        if card is None or card.shows_back or not (card.sure or name):
            return
        self.look_closely(move, is_read=name is not None)
        t, nearest = max(move.t, self._rows.dealt), likeliest_first(targets)[0]
        hands = move.hands or dict.fromkeys(self.state.players, RIVALS_UNSEEN_HAND) | {self._rows.owners[nearest]: 0}
        options = []
        for target, misfit in targets.items():
            oddness = misfit - targets[nearest] + (LAID_COPY if move.is_nudge else LAID)
            costs = {player: cost + oddness for player, cost in hands.items()}
            options += options_for(costs, partial(_weapon, t, name, target), _to_play)
        showing = [_name(other) for other in self._rows.below(nearest, move.t)].count(name)
        was_taken_back = self.places.was_taken_back(move)

        def if_not(state: KillThemAll) -> float:
            emoji = state.emojis.get(nearest)
            if emoji is None or (name and emoji.laid.count(name) >= showing):
                return 0
            if name is None:
                return 0 if was_taken_back or move.before or emoji.dead else VAGUE
            is_uncalled = name in emoji.needs and len(emoji.needs) > 1  # the referee acts on a foul or a kill
            return 0 if was_taken_back and is_uncalled else CONTRADICTED

        yield Clue(move, t, [*sorted(options, key=lambda option: option.cost), Option(None, strain=if_not)])

    def _lifted(self, move: Move) -> Iterator[Clue]:
        """A weapon has gone from its place. It may lie under the next one, or have been moved a little."""
        name, target = _name(move.before), self._rows.target(move.place.centre)
        is_uncovered = move.after is None or any(is_same(card, move.after) for card in move.place.pile(move.t)[:-1])
        if not (move.before and name and target and is_uncovered) or move.is_nudge:
            return
        old, later = move.before.outline, [one for one in self.recent if -GONE_S < one.t - move.t < MOVED_S]
        cards = [one.after for one in later if one.after and one is not move]
        over = [card.outline for card in cards if card.landed < move.t + GONE_S]
        is_covered = any(shared_area(old.polygon, other.polygon) > OVERLAP * old.size**2 for other in over)
        is_moved = any(_name(card) == name and self._rows.target(card.centre) == target for card in cards)
        lifted = Option(WeaponLifted(t=move.t, card=name, target=target), LIFTED)
        stays = Option(None, 0 if is_moved or is_covered else CONTRADICTED)
        yield Clue((move, "lifted"), move.t, [lifted, stays], is_ripe=self.latest.t > move.t + GONE_S)

    def doubted(self, finding: Finding, event: Event) -> Event:
        match event, finding.rival:
            case WeaponLaid(), WeaponLaid(target=other) if other != event.target:
                return replace(event, other_target=other)
            case WeaponLaid(), _:
                return replace(event, player_sure=False)
            case Discarded(), _ if finding.is_excusable:
                return replace(event, card=None)
        return event

    def plays(self, t: float, at: Points, player: str) -> list[Event]:
        emoji = self.state.emojis.get(self._rows.target(at) or "")
        return [_weapon(t, card, emoji.name, player) for card in dict.fromkeys(emoji.needs)] if emoji else []


def _weapon(t: float, card: str | None, target: str, player: str) -> WeaponLaid:
    return WeaponLaid(t=t, player=player, card=card, target=target)
