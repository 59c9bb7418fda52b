"""A weapon laid below an Emoji: whether it may go there, and whether it kills."""

from collections.abc import Iterator

from cardref.engine.kill_them_all.events import IllegalWeapon, Kill, Weapon, WeaponLaid, WrongTarget
from cardref.engine.kill_them_all.state import Emoji, KillState
from cardref.engine.verdicts import Unsure, Verdict, amend, credit
from cardref.engine.words import Words, sentences, words


def judge_weapon(game: KillState, laid: WeaponLaid, emoji: Emoji) -> Iterator[Verdict]:
    if laid.card is None:
        yield _ask_which_weapon(game, laid, emoji)
        return
    is_needed = laid.card in emoji.needs
    emoji.laid.append(laid.card)
    if laid.other_target:
        yield _ask_which_emoji(game, laid, laid.card, laid.other_target)
    elif not laid.player_sure:
        yield _ask_who_laid(game, laid, laid.card, is_needed)
    elif is_needed:
        yield from _legal_weapon(game, laid, laid.card, emoji)
    else:
        yield _illegal_weapon(game, laid, laid.card, emoji)
    if is_needed:
        game.turn.may_discard = True
        if not emoji.needs:
            yield from _kill(game, laid, emoji)


def _legal_weapon(game: KillState, laid: WeaponLaid, card: str, emoji: Emoji) -> Iterator[Verdict]:
    player = laid.player
    said = words("kill.weapon", player=player, weapon=game.phrase_for(card), emoji=game.phrase_for(emoji.name))
    if emoji.needs:
        said = sentences(said, words("kill.still-needs", weapons=game.phrases_for_needs(emoji)))
    yield Weapon(t=laid.t, words=said, player=player, card=card, target=emoji.name)
    if breach := _breach_of_turn(game, player, emoji):
        said = sentences(breach, words("kill.take-it-back") if emoji.needs else words("kill.kill-stands"))
        yield WrongTarget(t=laid.t, words=said, player=player, card=card, target=emoji.name)
    if player == emoji.owner:
        game.turn.on_own = True
    else:
        game.turn.on_opponent = True


def _breach_of_turn(game: KillState, player: str, emoji: Emoji) -> Words | None:
    """A turn has any number of weapons on a player's own Emojis, or else just one on an opponent's."""
    if player == emoji.owner:
        return words("kill.own-after-opponent", player=player) if game.turn.on_opponent else None
    if game.turn.on_own:
        return words("kill.opponent-after-own", player=player, emoji=game.phrase_for(emoji.name))
    return words("kill.second-on-opponent", player=player) if game.turn.on_opponent else None


def _illegal_weapon(game: KillState, laid: WeaponLaid, card: str, emoji: Emoji) -> Verdict:
    """The Emoji has it already, or does not list it."""
    weapon, victim = game.phrase_for(card), game.phrase_for(emoji.name)
    if card in emoji.weapons:
        said = words("kill.already-has", player=laid.player, weapon=weapon, emoji=victim)
    else:
        said = words("kill.not-listed", player=laid.player, weapon=weapon, emoji=victim)
    return IllegalWeapon(t=laid.t, words=said, player=laid.player, card=card, target=emoji.name)


def _kill(game: KillState, laid: WeaponLaid, emoji: Emoji) -> Iterator[Verdict]:
    """It counts for the Emoji's owner, whoever laid the last weapon."""
    emoji.dead = True
    game.alive[emoji.owner] = max(game.alive[emoji.owner] - 1, 0)
    if not game.alive[emoji.owner]:
        game.ended = laid.t
    if not laid.other_target:
        said = words("kill.kill", player=emoji.owner, emoji=game.phrase_for(emoji.name))
        yield Kill(t=laid.t, words=said, player=emoji.owner, target=emoji.name)


def _ask_which_weapon(game: KillState, laid: WeaponLaid, emoji: Emoji) -> Verdict:
    emoji.unread = True
    game.approximate = True
    game.turn.may_discard = True
    choices = tuple(amend(game.name_of(weapon), laid, card=weapon) for weapon in dict.fromkeys(emoji.needs))
    return Unsure(t=laid.t, words=words("kill.which-weapon", emoji=game.phrase_for(emoji.name)), choices=choices)


def _ask_which_emoji(game: KillState, laid: WeaponLaid, card: str, other: str) -> Verdict:
    game.approximate = True
    choices = tuple(amend(game.name_of(name), laid, target=name, other_target=None) for name in (laid.target, other))
    return Unsure(t=laid.t, words=words("kill.which-emoji", weapon=game.phrase_for(card)), choices=choices)


def _ask_who_laid(game: KillState, laid: WeaponLaid, card: str, is_needed: bool) -> Verdict:
    choices = tuple(credit(name, laid, player_sure=True) for name in (laid.player, *game.after(laid.player)))
    said = words("kill.who-laid", weapon=game.phrase_for(card), emoji=game.phrase_for(laid.target))
    return Unsure(t=laid.t, words=said if is_needed else sentences(said, words("kill.misplaced")), choices=choices)
