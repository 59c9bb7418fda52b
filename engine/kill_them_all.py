"""Kill Them All: lay the weapons that each of your three Emojis lists, and be the first to kill all three."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from cardref.engine.errors import InputError
from cardref.engine.events import Event, Interrupted, Started
from cardref.engine.rules import Entry, FaceUp, Rules, Seat
from cardref.engine.sketch import Heap, Sketch
from cardref.engine.verdicts import Tone, Unsure, Verdict, amend, credit
from cardref.engine.words import Words, sentences, words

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
    kind, tone = "weapon", Tone.GOOD
    player: str
    card: str
    target: str

    @property
    def pictured(self) -> tuple[str, ...]:
        return self.card, self.target


@dataclass(frozen=True, kw_only=True)
class IllegalWeapon(Weapon):
    kind, tone, is_foul = "illegal_weapon", Tone.BAD, True


@dataclass(frozen=True, kw_only=True)
class WrongTarget(Weapon):
    kind, tone, is_foul = "wrong_target", Tone.BAD, True


@dataclass(frozen=True, kw_only=True)
class Kill(Verdict):
    kind, tone = "kill", Tone.GOOD
    player: str  # the owner
    target: str

    @property
    def pictured(self) -> tuple[str, ...]:
        return (self.target,)


@dataclass(frozen=True, kw_only=True)
class EarlyFlip(Kill):
    kind, tone, is_foul = "early_flip", Tone.BAD, True


@dataclass(frozen=True, kw_only=True)
class IdleDiscard(Verdict):
    kind, tone, is_foul = "idle_discard", Tone.BAD, True
    player: str


@dataclass(frozen=True, kw_only=True)
class SecondDiscard(Verdict):
    kind, tone, is_foul = "second_discard", Tone.BAD, True
    player: str
    card: str

    @property
    def pictured(self) -> tuple[str, ...]:
        return (self.card,)


@dataclass(frozen=True, kw_only=True)
class Special(Verdict):
    kind, tone = "special", Tone.DOUBT
    player: str
    card: str

    @property
    def pictured(self) -> tuple[str, ...]:
        return (self.card,)


@dataclass(frozen=True, kw_only=True)
class Hand(Verdict):
    kind, tone = "hand", Tone.DOUBT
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
    id, deck_game = "kill-them-all", "kill-them-all"
    title, counting, head_start_is = words("kill.title"), words("kill.counting"), words("kill.head-start")
    fewest_wins, is_race, counts_cards = True, False, False
    box, tagline = title, words("kill.tagline")
    picture = Sketch(
        (Heap(0.5, 0.2, "back", 3), *(Heap(x, 0.78, "oblong", seat=0) for x in (0.2, 0.5, 0.8))), arrows=((0, 3),)
    )
    player_range = (2, 4)
    starter = words("kill.starter")
    how_to_play = (
        words("kill.how-deal"),
        words("kill.how-turn"),
        words("kill.how-opponents"),
        words("kill.how-kill"),
        words("kill.how-win"),
    )
    entries: ClassVar = {
        "A weapon was laid": Entry(WeaponLaid, words("kill.entry-laid")),
        "A weapon was taken away": Entry(WeaponLifted, words("kill.entry-lifted")),
        "An Emoji was flipped": Entry(EmojiFlipped, words("kill.entry-flipped")),
        "A card was discarded": Entry(Discarded, words("kill.entry-discarded")),
        "A hand was shown": Entry(HandShown, words("kill.entry-shown")),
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
        known = len([card for card in started.deck.cards if card.weapons])
        wanted = EMOJIS_EACH * len(started.players)
        if known < wanted:
            raise InputError(words("kill.too-few-emojis", game=cls.title, wanted=wanted, known=known))

    def judge(self, event: Event) -> Iterator[Verdict]:
        if self.ended is not None:
            return
        if isinstance(event, Discarded) and event.card and self._is_second_discard(event):
            said = words("kill.second-discard", player=event.player, card=self.phrase_for(event.card))
            yield SecondDiscard(t=event.t, words=said, player=event.player, card=event.card)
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
            case Discarded():
                yield from self._discard(event)
            case Drew(card=str(card)) if self.action(card) is not None:
                # A discard that equals the card beneath looks the same, so this is no accusation.
                yield Unsure(
                    t=event.t, words=words("kill.drew-special", player=event.player, card=self.phrase_for(card))
                )
            case HandShown():
                self.turn.may_discard = True
                yield self._check_hand(event)

    def _discard(self, discarded: Discarded) -> Iterator[Verdict]:
        t, player, card = discarded.t, discarded.player, discarded.card
        if card is None:  # it may have been a special, which does not end the turn
            self.turn = Turn(self.after(player)[0], is_known=False)
        elif self.action(card) is not None:
            said = words("kill.special", player=player, card=self.phrase_for(card))
            if action := self.action_of(card):
                said = sentences(said, action)
            yield Special(t=t, words=said, player=player, card=card)
        else:
            if self.turn.is_known and not self.turn.may_discard:
                yield IdleDiscard(t=t, words=words("kill.idle-discard", player=player), player=player)
            self.turn = Turn(self.after(player)[0], follows_discard_by=player)

    def _is_second_discard(self, discarded: Discarded) -> bool:
        is_special = self.action(discarded.card) is not None
        return discarded.player == self.turn.follows_discard_by and not (self.turn.has_begun or is_special)

    def action(self, card: str | None) -> str | None:
        return self.cards[card].action if card and card in self.cards else None

    def _lay(self, laid: WeaponLaid, emoji: Emoji) -> Iterator[Verdict]:
        t, player, card, target = laid.t, laid.player, laid.card, emoji.name
        if card is None:
            emoji.unread = self.approximate = self.turn.may_discard = True
            choices = [amend(self.name_of(weapon), laid, card=weapon) for weapon in dict.fromkeys(emoji.needs)]
            yield Unsure(t=t, words=words("kill.which-weapon", emoji=self.phrase_for(target)), choices=tuple(choices))
            return
        legal, weapon, victim = card in emoji.needs, self.phrase_for(card), self.phrase_for(target)
        emoji.laid.append(card)
        if laid.other_target:
            self.approximate = True
            targets = (target, laid.other_target)
            choices = [amend(self.name_of(name), laid, target=name, other_target=None) for name in targets]
            yield Unsure(t=t, words=words("kill.which-emoji", weapon=weapon), choices=tuple(choices))
        elif not laid.player_sure:
            choices = [credit(name, laid, player_sure=True) for name in (player, *self.after(player))]
            said = words("kill.who-laid", weapon=weapon, emoji=victim)
            yield Unsure(t=t, words=said if legal else sentences(said, words("kill.misplaced")), choices=tuple(choices))
        elif legal:
            said = words("kill.weapon", player=player, weapon=weapon, emoji=victim)
            if emoji.needs:
                said = sentences(said, words("kill.still-needs", weapons=self._needs(emoji)))
            yield Weapon(t=t, words=said, player=player, card=card, target=target)
            if breach := self._breach_of_turn(player, emoji):
                said = sentences(breach, words("kill.take-it-back") if emoji.needs else words("kill.kill-stands"))
                yield WrongTarget(t=t, words=said, player=player, card=card, target=target)
        else:
            if card in emoji.weapons:
                said = words("kill.already-has", player=player, weapon=weapon, emoji=victim)
            else:
                said = words("kill.not-listed", player=player, weapon=weapon, emoji=victim)
            yield IllegalWeapon(t=t, words=said, player=player, card=card, target=target)
        self.turn.may_discard |= legal
        if legal and laid.player_sure and not laid.other_target:
            self.turn.on_own |= player == emoji.owner
            self.turn.on_opponent |= player != emoji.owner
        if legal and not emoji.needs:
            emoji.dead, owner = True, emoji.owner
            self.alive[owner] = max(self.alive[owner] - 1, 0)
            self.ended = None if self.alive[owner] else t
            if not laid.other_target:
                yield Kill(t=t, words=words("kill.kill", player=owner, emoji=victim), player=owner, target=target)

    def _needs(self, emoji: Emoji) -> tuple[Words, ...]:
        return tuple(map(self.phrase_for, emoji.needs))

    def _breach_of_turn(self, player: str, emoji: Emoji) -> Words | None:
        """What is wrong with laying a weapon there now, if anything."""
        if player == emoji.owner:
            return words("kill.own-after-opponent", player=player) if self.turn.on_opponent else None
        if self.turn.on_own:
            return words("kill.opponent-after-own", player=player, emoji=self.phrase_for(emoji.name))
        return words("kill.second-on-opponent", player=player) if self.turn.on_opponent else None

    def _early_flip(self, flipped: EmojiFlipped, emoji: Emoji) -> Verdict:
        if emoji.unread:
            return Unsure(t=flipped.t, words=words("kill.flipped-unread", emoji=self.phrase_for(emoji.name)))
        said = words("kill.early-flip", emoji=self.phrase_for(emoji.name), weapons=self._needs(emoji))
        return EarlyFlip(t=flipped.t, words=said, player=emoji.owner, target=emoji.name)

    def _check_hand(self, shown: HandShown) -> Verdict:
        player, emojis = shown.player, sorted(self.emojis.values(), key=lambda emoji: emoji.owner != shown.player)
        plays = [(card, emoji.name) for emoji in emojis for card in emoji.needs if card in shown.cards]
        if not plays:
            return Hand(t=shown.t, words=words("kill.nothing-to-play", player=player), player=player, fair=True)
        weapon, victim = map(self.phrase_for, plays[0])
        said = words("kill.must-play", player=player, weapon=weapon, emoji=victim)
        return Hand(t=shown.t, words=said, player=player, fair=False)

    def standings(self) -> dict[str, int]:
        return dict(self.alive)

    def most_counted(self) -> int:
        return EMOJIS_EACH * len(self.players)

    def is_over(self) -> bool:
        return 0 in self.alive.values()

    def recount(self, cards: Mapping[str, int]) -> None:
        self.alive.update(cards)

    def seats(self) -> list[Seat]:
        def seat(name: str, count: int) -> Seat:
            theirs = [emoji for emoji in self.emojis.values() if emoji.owner == name]
            showing = tuple(FaceUp(emoji.name, needs=tuple(emoji.needs), is_dead=emoji.dead) for emoji in theirs)
            return Seat(name, count, to_play=name == self.turn.player and self.ended is None, showing=showing)

        return [seat(name, count) for name, count in self.alive.items()]

    def told(self, event: Event) -> Words:
        match event:
            case WeaponLaid():
                weapon = self.phrase_for(event.card) if event.card else words("kill.a-weapon")
                return words("kill.told-laid", player=event.player, weapon=weapon, emoji=self.phrase_for(event.target))
            case Discarded():
                return words("kill.told-discarded", player=event.player, card=self._card_or_any(event.card))
            case Drew():
                return words("kill.told-drew", player=event.player, card=self._card_or_any(event.card))
            case Dealt():
                return words("kill.told-dealt")
        return super().told(event)

    def targets(self) -> list[str]:
        return list(self.emojis)

    def notes(self) -> list[Words]:
        unseen = sum(self.dealt.values()) - len(self.emojis)
        trust = words("kill.on-trust")
        return [words("kill.unseen", count=unseen), trust] if unseen > 0 else [trust]
