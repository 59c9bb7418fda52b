"""The rules of Kill Them All: the deal, and each turn's draw, weapons and discard."""

from collections.abc import Iterator
from typing import ClassVar

from cardref.engine.description import Entry
from cardref.engine.errors import InputError
from cardref.engine.events import Event, Interrupted, Started
from cardref.engine.kill_them_all.events import (
    Dealt,
    Discarded,
    Drew,
    EarlyFlip,
    EmojiFlipped,
    Hand,
    HandShown,
    IdleDiscard,
    SecondDiscard,
    Special,
    WeaponLaid,
    WeaponLifted,
)
from cardref.engine.kill_them_all.state import EMOJIS_EACH, Emoji, KillState, Turn
from cardref.engine.kill_them_all.weapons import judge_weapon
from cardref.engine.sketch import Heap, Sketch
from cardref.engine.verdicts import Unsure, Verdict
from cardref.engine.words import Words, sentences, words


class KillThemAll(KillState):
    id, deck_game = "kill-them-all", "kill-them-all"
    title, counting, head_start_is = words("kill.title"), words("kill.counting"), words("kill.head-start")
    fewest_wins = True
    is_race = counts_cards = False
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
            self._begin_turn(event.player)
        match event:
            case Interrupted():
                self.turn = Turn(self.turn.player, is_known=False)
            case Dealt():
                self._deal(event)
            case Drew(card=str(card)) if self.is_special(card):
                # A discard that equals the card beneath looks the same, so this is no accusation.
                said = words("kill.drew-special", player=event.player, card=self.phrase_for(card))
                yield Unsure(t=event.t, words=said)
            case WeaponLaid() if emoji := self.emojis.get(event.target):
                yield from judge_weapon(self, event, emoji)
            case WeaponLifted() if (emoji := self.emojis.get(event.target)) and event.card in emoji.laid:
                emoji.laid.remove(event.card)
            case EmojiFlipped() if (emoji := self.emojis.get(event.target)) and not emoji.dead:
                yield self._early_flip(event, emoji)
            case Discarded():
                yield from self._discard(event)
            case HandShown():
                self.turn.may_discard = True
                yield self._check_hand(event)

    def _begin_turn(self, player: str) -> None:
        if player != self.turn.player:  # a turn may pass with nothing to see
            self.turn = Turn(player, is_known=self.turn.is_known)
        self.turn.has_begun = True

    def _deal(self, dealt: Dealt) -> None:
        """An Emoji that is seen again keeps its weapons. A dead one lies face down, so it stays without being seen."""
        for name, owner in dealt.owners.items():
            if name not in self.emojis:
                self.emojis[name] = Emoji(name, owner, self.cards[name].weapons)
            self.emojis[name].owner = owner
        self.emojis = {name: emoji for name, emoji in self.emojis.items() if name in dealt.owners or emoji.dead}

    def _discard(self, discarded: Discarded) -> Iterator[Verdict]:
        t, player, card = discarded.t, discarded.player, discarded.card
        if card is None:  # it may have been a special, which does not end the turn
            self.turn = Turn(self.after(player)[0], is_known=False)
        elif self.is_special(card):
            said = words("kill.special", player=player, card=self.phrase_for(card))
            if action := self.action_of(card):
                said = sentences(said, action)
            yield Special(t=t, words=said, player=player, card=card)
        else:
            if self.turn.is_known and not self.turn.may_discard:
                yield IdleDiscard(t=t, words=words("kill.idle-discard", player=player), player=player)
            self.turn = Turn(self.after(player)[0], follows_discard_by=player)

    def _is_second_discard(self, discarded: Discarded) -> bool:
        has_just_discarded = discarded.player == self.turn.follows_discard_by and not self.turn.has_begun
        return has_just_discarded and not self.is_special(discarded.card)

    def _early_flip(self, flipped: EmojiFlipped, emoji: Emoji) -> Verdict:
        if emoji.unread:
            return Unsure(t=flipped.t, words=words("kill.flipped-unread", emoji=self.phrase_for(emoji.name)))
        said = words("kill.early-flip", emoji=self.phrase_for(emoji.name), weapons=self.phrases_for_needs(emoji))
        return EarlyFlip(t=flipped.t, words=said, player=emoji.owner, target=emoji.name)

    def _check_hand(self, shown: HandShown) -> Verdict:
        """A hand is shown to prove that it holds nothing to play, on its player's Emojis or else on anyone's."""
        player = shown.player
        own = [emoji for emoji in self.emojis.values() if emoji.owner == player]
        others = [emoji for emoji in self.emojis.values() if emoji.owner != player]
        plays = [(card, emoji.name) for emoji in own + others for card in emoji.needs if card in shown.cards]
        if not plays:
            return Hand(t=shown.t, words=words("kill.nothing-to-play", player=player), player=player, fair=True)
        weapon, victim = map(self.phrase_for, plays[0])
        said = words("kill.must-play", player=player, weapon=weapon, emoji=victim)
        return Hand(t=shown.t, words=said, player=player, fair=False)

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
