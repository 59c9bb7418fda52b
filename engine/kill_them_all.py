"""Kill Them All: lay the weapons that each of your three Emojis lists, and be the first to kill all three."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from cardref.engine.errors import InputError
from cardref.engine.events import Event, Interrupted, Started
from cardref.engine.rules import Rules, Seat
from cardref.engine.verdicts import Unsure, Verdict, amend
from cardref.engine.wording import listed

EMOJIS_EACH, HAND_LIMIT = 3, 4


@dataclass(frozen=True, kw_only=True)
class Dealt(Event):
    owners: Mapping[str, str]  # of each Emoji on the table


@dataclass(frozen=True, kw_only=True)
class Drew(Event):
    """A player's hand takes from the deck or the discards. `card` is what left the top of the discards."""

    player: str
    card: str | None = None


@dataclass(frozen=True, kw_only=True)
class WeaponLaid(Event):
    player: str
    card: str | None  # None if unread
    target: str
    player_sure: bool = True
    other_target: str | None = None  # it lies between two Emojis


@dataclass(frozen=True, kw_only=True)
class WeaponLifted(Event):
    card: str
    target: str


@dataclass(frozen=True, kw_only=True)
class EmojiFlipped(Event):
    target: str


@dataclass(frozen=True, kw_only=True)
class Discarded(Event):
    player: str
    card: str | None  # None if unread


@dataclass(frozen=True, kw_only=True)
class HandShown(Event):
    player: str
    cards: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Weapon(Verdict):
    kind = "weapon"
    player: str
    card: str
    target: str


@dataclass(frozen=True, kw_only=True)
class IllegalWeapon(Weapon):
    kind, is_foul = "illegal_weapon", True


@dataclass(frozen=True, kw_only=True)
class WrongTarget(Weapon):
    kind, is_foul = "wrong_target", True


@dataclass(frozen=True, kw_only=True)
class Kill(Verdict):
    kind = "kill"
    player: str  # the owner
    target: str


@dataclass(frozen=True, kw_only=True)
class EarlyFlip(Kill):
    kind, is_foul = "early_flip", True


@dataclass(frozen=True, kw_only=True)
class IdleDiscard(Verdict):
    kind, is_foul = "idle_discard", True
    player: str


@dataclass(frozen=True, kw_only=True)
class SecondDiscard(Verdict):
    kind, is_foul = "second_discard", True
    player: str
    card: str


@dataclass(frozen=True, kw_only=True)
class Special(Verdict):
    kind = "special"
    player: str
    card: str


@dataclass(frozen=True, kw_only=True)
class Hand(Verdict):
    kind = "hand"
    player: str
    fair: bool


@dataclass
class Emoji:
    name: str
    owner: str
    weapons: tuple[str, ...]
    laid: list[str] = field(default_factory=list)  # what lies below it, legal or not
    unread: bool = False  # a card lies there that could not be read
    dead: bool = False

    @property
    def needs(self) -> list[str]:
        """A weapon that is listed twice is needed twice."""
        left = [] if self.dead else list(self.weapons)
        for weapon in self.laid:
            if weapon in left:
                left.remove(weapon)
        return left


@dataclass
class Turn:
    """What a player has been seen to do in their turn."""

    player: str
    follows_discard_by: str | None = None
    is_known: bool = True  # false after a gap, in which anyone may have done anything
    has_begun: bool = False
    on_own: bool = False  # they have laid a weapon on an Emoji of their own
    on_opponent: bool = False
    may_discard: bool = False  # they have laid a weapon or shown their hand


class KillThemAll(Rules):
    id, title, deck_game, counting = "kill-them-all", "Kill Them All", "kill-them-all", "Emojis alive"
    head_start_is = "Fewer Emojis"
    fewest_wins = True
    player_range = (2, 4)
    how_to_play = (
        "Deal each player three Emojis, face up, and put the spare Emojis away. Each lists the weapons that kill it. "
        "The weapons and special actions are a face-down deck, with a discard pile beside it.",
        "On your turn, draw from the deck or the discards until you hold four cards. Lay any weapons below your "
        "Emojis that list them. Then discard one card if you can.",
        "If you can play on none of your own Emojis, you must play one weapon on an opponent's. Failing that, show "
        "your hand.",
        "An Emoji with all its weapons is dead: flip it, and put the weapons under the discards. A special action is "
        "played onto the discards, and may not be drawn from there. Refill an empty deck from the discards.",
        "The first player whose three Emojis are dead wins.",
    )

    entries: ClassVar = {
        "A weapon was laid": WeaponLaid,
        "A weapon was taken away": WeaponLifted,
        "An Emoji was flipped": EmojiFlipped,
        "A card was discarded": Discarded,
        "A hand was shown": HandShown,
    }

    def __init__(self, started: Started) -> None:
        super().__init__(started)
        self.emojis: dict[str, Emoji] = {}
        self.dealt = {name: max(EMOJIS_EACH - fewer, 1) for name, fewer in self.head_start.items()}
        self.alive = dict(self.dealt)
        self.turn = Turn(self.players[0])

    @classmethod
    def check(cls, started: Started) -> None:
        super().check(started)
        known, wanted = sum(bool(card.weapons) for card in started.deck.cards), EMOJIS_EACH * len(started.players)
        if known < wanted:
            raise InputError(
                f"{cls.title} needs {wanted} Emojis with their weapons listed, and this deck has {known}. "
                "Teach the deck first, or use the built-in one."
            )

    def judge(self, event: Event) -> Iterator[Verdict]:
        if self.ended is not None:
            return
        if isinstance(event, Discarded) and event.card and self._is_second_discard(event):
            text = f"{event.player} has discarded already. Take {event.card} back."
            yield SecondDiscard(t=event.t, text=text, player=event.player, card=event.card)
            return
        if isinstance(event, Drew | WeaponLaid | Discarded | HandShown):
            if event.player != self.turn.player:  # a turn may pass with nothing to see
                self.turn = Turn(event.player, is_known=self.turn.is_known)
            self.turn.has_begun = True
        match event:
            case Interrupted():
                self.turn = Turn(self.turn.player, is_known=False)
            case Dealt():
                for name, owner in event.owners.items():
                    self.emojis.setdefault(name, Emoji(name, owner, self.cards[name].weapons)).owner = owner
                self.emojis = {name: one for name, one in self.emojis.items() if name in event.owners or one.dead}
            case WeaponLaid() if event.target in self.emojis:
                yield from self._lay(event, self.emojis[event.target])
            case WeaponLifted() if (emoji := self.emojis.get(event.target)) and event.card in emoji.laid:
                emoji.laid.remove(event.card)
            case EmojiFlipped() if (emoji := self.emojis.get(event.target)) and not emoji.dead:
                yield self._early_flip(event, emoji)
            case Discarded(card=str(card)) if (action := self.action(card)) is not None:
                text = f"{event.player} plays {card}. {action}".strip()
                yield Special(t=event.t, text=text, player=event.player, card=card)
            case Discarded(card=None):  # it may have been a special, which does not end the turn
                self.turn = Turn(self.after(event.player)[0], is_known=False)
            case Discarded():
                if self.turn.is_known and not self.turn.may_discard:
                    text = f"{event.player} discarded without playing. Lay a weapon, or show your hand."
                    yield IdleDiscard(t=event.t, text=text, player=event.player)
                self.turn = Turn(self.after(event.player)[0], follows_discard_by=event.player)
            case Drew(card=str(card)) if self.action(card) is not None:
                # A discard that equals the card beneath looks the same, so this is no accusation.
                yield Unsure(t=event.t, text=f"If {event.player} drew {card}, it goes back: specials stay discarded.")
            case HandShown():
                self.turn.may_discard = True
                yield self._check_hand(event)

    def _is_second_discard(self, discarded: Discarded) -> bool:
        is_special = self.action(discarded.card) is not None
        return discarded.player == self.turn.follows_discard_by and not (self.turn.has_begun or is_special)

    def action(self, card: str | None) -> str | None:
        return self.cards[card].action if card and card in self.cards else None

    def _lay(self, laid: WeaponLaid, emoji: Emoji) -> Iterator[Verdict]:
        t, player, card, target = laid.t, laid.player, laid.card, emoji.name
        if card is None:
            emoji.unread = self.about = self.turn.may_discard = True
            choices = [amend(weapon, laid, card=weapon) for weapon in dict.fromkeys(emoji.needs)]
            yield Unsure(t=t, text=f"Which weapon lies below {target}?", choices=tuple(choices))
            return
        legal = card in emoji.needs
        emoji.laid.append(card)
        if laid.other_target:
            self.about = True
            choices = [amend(name, laid, target=name, other_target=None) for name in (target, laid.other_target)]
            yield Unsure(t=t, text=f"Which Emoji is that {card} for?", choices=tuple(choices))
        elif not laid.player_sure:
            choices = [amend(name, laid, player=name, player_sure=True) for name in (player, *self.after(player))]
            remark = "" if legal else " It does not belong there."
            yield Unsure(t=t, text=f"Who laid {card} on {target}?{remark}", choices=tuple(choices))
        elif legal:
            rest = f" It still needs {listed(emoji.needs)}." if emoji.needs else ""
            yield Weapon(t=t, text=f"{player} lays {card} on {target}.{rest}", player=player, card=card, target=target)
            if breach := self._breach_of_turn(player, emoji):
                text = f"{player} {breach}. {'Take it back.' if emoji.needs else 'The kill stands.'}"
                yield WrongTarget(t=t, text=text, player=player, card=card, target=target)
        else:
            why = "already has" if card in emoji.weapons else "does not list"
            text = f"Illegal: {target} {why} {card}. {player}, take it back."
            yield IllegalWeapon(t=t, text=text, player=player, card=card, target=target)
        self.turn.may_discard |= legal
        if legal and laid.player_sure and not laid.other_target:
            self.turn.on_own |= player == emoji.owner
            self.turn.on_opponent |= player != emoji.owner
        if legal and not emoji.needs:
            emoji.dead, owner = True, emoji.owner
            self.alive[owner] = max(self.alive[owner] - 1, 0)
            self.ended = None if self.alive[owner] else t
            if not laid.other_target:
                text = f"{owner}'s {target} is dead. Flip it, and put its weapons under the discards."
                yield Kill(t=t, text=text, player=owner, target=target)

    def _breach_of_turn(self, player: str, emoji: Emoji) -> str | None:
        """What is wrong with laying a weapon there now, if anything."""
        if player == emoji.owner:
            return "has played on an opponent this turn, so may not on their own" if self.turn.on_opponent else None
        if self.turn.on_own:
            return f"has played on their own Emojis this turn, so may not on {emoji.name}"
        return "may lay only one weapon on opponents in a turn" if self.turn.on_opponent else None

    def _early_flip(self, flipped: EmojiFlipped, emoji: Emoji) -> Verdict:
        if emoji.unread:
            return Unsure(t=flipped.t, text=f"I could not read all of {emoji.name}'s weapons before it was flipped.")
        text = f"Too early: {emoji.name} still needs {listed(emoji.needs)}. Turn it face up again."
        return EarlyFlip(t=flipped.t, text=text, player=emoji.owner, target=emoji.name)

    def _check_hand(self, shown: HandShown) -> Verdict:
        player, emojis = shown.player, sorted(self.emojis.values(), key=lambda emoji: emoji.owner != shown.player)
        plays = [f"{card} on {emoji.name}" for emoji in emojis for card in emoji.needs if card in shown.cards]
        text = f"{player} must play {plays[0]}." if plays else f"{player}'s hand has nothing to play. Discard one."
        return Hand(t=shown.t, text=text, player=player, fair=not plays)

    def standings(self) -> dict[str, int]:
        return dict(self.alive)

    def is_over(self) -> bool:
        return 0 in self.alive.values()

    def recount(self, cards: Mapping[str, int]) -> None:
        self.alive.update(cards)

    def seats(self) -> list[Seat]:
        def seat(name: str, count: int) -> Seat:
            theirs = [emoji for emoji in self.emojis.values() if emoji.owner == name]
            return Seat(
                name, count, to_play=name == self.turn.player and self.ended is None,
                showing=tuple(emoji.name for emoji in theirs),
                captions=tuple(", ".join(emoji.needs) or "dead" for emoji in theirs),
            )  # fmt: skip

        return [seat(name, count) for name, count in self.alive.items()]

    def told(self, event: Event) -> str:
        match event:
            case WeaponLaid():
                return f"{event.player} laid {event.card or 'a weapon'} on {event.target}"
            case Discarded():
                return f"{event.player} discarded {event.card or 'a card'}"
            case Drew():
                return f"{event.player} drew {event.card or 'a card'}"
        return super().told(event)

    def targets(self) -> list[str]:
        return list(self.emojis)

    def notes(self) -> list[str]:
        unseen = sum(self.dealt.values()) - len(self.emojis)
        trust = "Taken on trust: what hidden hands hold and could play, how many cards are drawn, and special actions."
        return [f"{unseen} of the Emojis dealt have yet to be seen face up."] * (unseen > 0) + [trust]
