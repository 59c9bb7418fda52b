"""Watches Kill Them All: each player's Emojis, the weapons below them, and the discards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from cardref.engine.events import Event
from cardref.engine.kill_them_all import (
    EMOJIS_EACH,
    Dealt,
    Discarded,
    Drew,
    EmojiFlipped,
    HandShown,
    KillThemAll,
    WeaponLaid,
    WeaponLifted,
)
from cardref.vision.geometry import Points, length, shared_area
from cardref.vision.observation import Change, Observation, RestingCard
from cardref.vision.reading.reader import Reader
from cardref.vision.watchers.watcher import Watcher

# Lengths are in card sizes.
BELOW, ASIDE = 3.4, 1.4  # how far a weapon may lie from its Emoji: towards the owner, and to one side
CLEARLY_NEARER = 0.3  # to one Emoji than to the next
ASKEW_COST = 4  # in squared hours, of an Emoji that lies sideways to its owner
BESIDE_DECK = 1.9
TOGETHER_S = 0.07  # after the last card is read, for others that were put down with it
HAND_CARDS = 3  # put down at once, these are a hand wherever they lie
SHOWING_S = 1.2  # after the last card, for more of a hand that is laid out one by one
GONE_S = 1.0  # that a weapon's place must stay bare, since it may only be being straightened


@dataclass(eq=False)
class _Weapon:
    name: str | None
    card: RestingCard
    target: str
    gone: float | None = None  # since when its place has been bare


class KillThemAllWatcher(Watcher[KillThemAll]):
    def __init__(self, reader: Reader, first: Observation, state: KillThemAll) -> None:
        super().__init__(reader, first, state)
        self._emojis: dict[str, RestingCard] = {}
        self._owners: dict[str, str] = {}
        self._face_down: set[str] = set()
        self._weapons: list[_Weapon] = []
        self._deck: RestingCard | None = None
        self._discards: list[str] = []  # as far as seen; the top is last
        self._pile: RestingCard | None = None  # of discards
        self._new: list[tuple[str | None, RestingCard]] = []  # waiting for any put down with them
        self._loose: list[tuple[str, RestingCard]] = []  # below no Emoji
        self._read_at = 0.0

    def watch(self, seen: Observation, state: KillThemAll) -> Iterator[Event]:
        dealt = set(self._emojis)
        for change in seen.changes:
            yield from self._note(seen, change, state)
        if set(self._emojis) != dealt:
            self._owners = self._share_out(state.dealt)
            yield Dealt(t=min(change.t for change in seen.changes), owners=self._owners)
        elif self._new and seen.t >= self._read_at + TOGETHER_S:
            new, self._new = self._new, []
            yield from self._put_down(seen, new, state)
        if self._loose and seen.t >= self._read_at + SHOWING_S:
            yield from self._hand(seen)
        for weapon in [one for one in self._weapons if one.gone is not None and seen.t >= one.gone + GONE_S]:
            self._weapons.remove(weapon)
            if weapon.name:
                yield WeaponLifted(t=seen.t - GONE_S, card=weapon.name, target=weapon.target)

    def _note(self, seen: Observation, change: Change, state: KillThemAll) -> Iterator[Event]:
        card = change.after
        if card is None:
            if change.before and self._pile and self._pile.is_at(change.before.centre):
                self._discards = []
            for weapon in self._weapons:
                place = weapon.card.outline
                hidden = any(
                    shared_area(place.polygon, one.outline.polygon) > 0.2 * place.size**2 for one in seen.cards
                )
                if change.before and change.before.is_at(weapon.card.centre) and not hidden:
                    weapon.gone = seen.t
            return
        reading = card.reading
        name = reading.name if reading.sure else None
        if name and state.cards[name].weapons:
            self._emojis[name] = card
            self._face_down.discard(name)
        elif name:
            self._new, self._read_at = (
                [*(new for new in self._new if not new[1].is_at(card.centre)), (name, card)],
                seen.t,
            )
        elif card.shows_back:
            yield from self._back(seen, card)
        elif card.sure and not any(emoji.is_at(card.centre) for emoji in self._emojis.values()):
            self.reader.doubted.add(card)
            self._new, self._read_at = [*self._new, (None, card)], seen.t

    def _back(self, seen: Observation, card: RestingCard) -> Iterator[Event]:
        emoji = next((name for name, emoji in self._emojis.items() if emoji.is_at(card.centre)), None)
        if emoji and emoji not in self._face_down:
            self._face_down.add(emoji)
            yield EmojiFlipped(t=card.landed, target=emoji)
        elif not emoji and (not self._deck or self._deck not in seen.cards):
            self._deck, hands = card, self._hands(card)
            yield from (Drew(t=card.landed, player=player) for player in hands if len(hands) == 1)

    def _share_out(self, players: Mapping[str, int]) -> dict[str, str]:
        """So many Emojis to each seat, as near it as can be. Of too many, the loneliest are the spares."""

        def loneliness(name: str) -> float:
            return sum(sorted(length(one.centre - self._emojis[name].centre) for one in self._emojis.values())[:3])

        names = sorted(self._emojis, key=loneliness)[: sum(players.values())]
        if (
            len(names) == EMOJIS_EACH * len(players) and not self.seating.pinned and len(players) != 3
        ):  # three rows lie lopsided
            self.seating.middle = np.mean([self._emojis[name].centre for name in names], axis=0)
        best: dict[tuple[str, ...], tuple[float, tuple[str, ...]]] = {(): (0, ())}  # the cheapest way to each tally
        for name in names:
            costs = {player: self._misfit(self._emojis[name], player) for player in players}
            ways = [
                (cost + costs[new], (*owners, new))
                for cost, owners in best.values()
                for new in players
                if owners.count(new) < players[new]
            ]
            best = {tuple(sorted(way[1])): way for way in sorted(ways, reverse=True)}
        return dict(zip(names, min(best.values())[1], strict=True))

    def _misfit(self, emoji: RestingCard, player: str) -> float:
        sides = (emoji.outline.polygon[:2] - emoji.outline.polygon[1:3]) @ (1, 1j)
        lengthwise = max(sides, key=abs) / complex(*self.seating.way_to(player))
        askew = 0 if emoji.outline.is_round else (lengthwise.imag / abs(lengthwise)) ** 2
        return float(self.seating.hours_from(emoji.centre)[player] ** 2 + ASKEW_COST * askew)

    def _targets(self, point: Points) -> list[tuple[float, str]]:
        """The Emojis that a point lies below, each with how far off it is, the nearest first."""
        found = []
        for name, owner in self._owners.items():
            emoji, seat = self._emojis[name], complex(*self.seating.way_to(owner))
            sides = (emoji.outline.polygon - np.roll(emoji.outline.polygon, 1, axis=0)) @ (1, 1j)
            down = seat if emoji.outline.is_round else max(sides / abs(sides), key=lambda side: (side / seat).real)
            offset = complex(*(point - emoji.centre)) / down / emoji.outline.size
            if -0.4 < offset.real < BELOW and abs(offset.imag) < ASIDE:
                found.append((abs(offset.imag) + 0.15 * abs(offset.real), name))
        return sorted(found)

    def _hands(self, card: RestingCard) -> list[str]:
        return self.hands_at([card.centre], card.outline.size, card.landed - 0.3, card.landed + 0.05)

    def _put_down(
        self, seen: Observation, new: list[tuple[str | None, RestingCard]], state: KillThemAll
    ) -> Iterator[Event]:
        fresh = []
        for name, card in new:
            targets, size = self._targets(card.centre), card.outline.size
            by_deck = self._deck is not None and length(self._deck.centre - card.centre) < BESIDE_DECK * size
            if (self._pile and self._pile.is_at(card.centre)) or (by_deck and not (targets and targets[0][0] < 0.8)):
                yield from self._discard(name, card, state)
            elif not self._is_known(name, card, [target for _, target in targets[:1]]):
                fresh.append((name, card, targets))
        is_hand = len(fresh) >= HAND_CARDS and len({tuple(self._hands(card)[:1]) for _, card, _ in fresh} - {()}) == 1
        for name, card, targets in fresh:
            if targets and not is_hand and not (name and state.cards[name].action is not None):
                yield from self._lay(seen, name, card, targets, state)
            elif name:
                self._loose = [*(one for one in self._loose if not one[1].is_at(card.centre)), (name, card)]

    def _is_known(self, name: str | None, card: RestingCard, targets: list[str]) -> bool:
        """Whether this is a weapon seen before: where it lay, uncovered again, or moved a little."""
        for weapon in self._weapons:
            moved = weapon.gone is not None and weapon.target in targets
            if (weapon.name == name or name is None) and (weapon.card.is_at(card.centre) or (moved and name)):
                weapon.card, weapon.gone = card, None
                return True
        return False

    def _lay(
        self,
        seen: Observation,
        name: str | None,
        card: RestingCard,
        targets: list[tuple[float, str]],
        state: KillThemAll,
    ) -> Iterator[WeaponLaid]:
        close = [target for off, target in targets if off < targets[0][0] + CLEARLY_NEARER]
        close = [target for target in close if name in state.emojis[target].needs] or close
        emoji, hands = state.emojis[close[0]], self._hands(card)
        if emoji.dead and (name is None or name in emoji.weapons):  # its weapons are being gathered up
            return
        self._weapons.append(_Weapon(name, card, emoji.name))
        laid = sum((one.name, one.target) == (name, emoji.name) for one in self._weapons)
        if name and card.landed == seen.began and laid <= emoji.laid.count(name):  # logged before this watcher
            return
        self.keep_picture(card.landed, card)
        likeliest = state.turn if state.turn in hands else next(iter(hands), emoji.owner)
        yield WeaponLaid(
            t=card.landed, card=name, target=emoji.name, other_target=next(iter(close[1:]), None), player=likeliest,
            player_sure=len(hands) == 1 or likeliest == state.turn,
        )  # fmt: skip

    def _discard(self, name: str | None, card: RestingCard, state: KillThemAll) -> Iterator[Event]:
        self._pile, player = card, next(iter(self._hands(card)), state.turn)
        if name is None or self._discards[-1:] == [name]:
            return
        if self._discards[-2:-1] == [name] and not (state.has_played and player == state.turn):  # drawing comes first
            yield Drew(t=card.landed, player=player, card=self._discards.pop())
        else:
            self._discards.append(name)
            yield Discarded(t=card.landed, player=player, card=name)

    def _hand(self, seen: Observation) -> Iterator[HandShown]:
        shown = [(name, card) for name, card in self._loose if any(one.is_at(card.centre) for one in seen.cards)]
        self._loose = []
        if len(shown) > 1 and (hands := [player for _, card in shown for player in self._hands(card)]):
            t = max(card.landed for _, card in shown)
            yield HandShown(t=t, player=max(hands, key=hands.count), cards=tuple(name for name, _ in shown))
