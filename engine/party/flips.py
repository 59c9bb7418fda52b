"""A flip in Emoji Party: the card is named, its action is obeyed, and the turn passes."""

from collections.abc import Iterator

from cardref.engine.facts import Effect
from cardref.engine.party.events import Flip, Flipped
from cardref.engine.party.state import PartyState
from cardref.engine.verdicts import Unsure, Verdict
from cardref.engine.words import sentences, words


def judge_flip(game: PartyState, flipped: Flipped) -> Iterator[Verdict]:
    """One that is out of turn costs nothing: the card stays, and play goes on from that player."""
    _make_up_deck(game, flipped.player)
    remark = None if game.plays("fiesta") else game.turns.check(flipped, game.has_doubtful_top(), game.approximate)
    game.piles.flip(flipped)
    yield _announcement(game, flipped)
    if isinstance(remark, Unsure) and remark.choices:  # the answer may add a flip
        game.approximate = True
    if remark:
        yield remark
    game.turns.round_has_begun = True
    if flipped.player in game.turns.together:
        game.turns.together.remove(flipped.player)
    else:
        _pass_turn(game, flipped.player, game.facts_of(flipped).effect)


def _make_up_deck(game: PartyState, player: str) -> None:
    """Whoever flips had a card, whatever the count says. A guessed deck has another, until it is seen to run out."""
    fewest = 2 if game.guessed else 1
    if game.piles.decks[player] < fewest:
        game.approximate = True
        game.piles.set_deck(player, fewest)


def _announcement(game: PartyState, flipped: Flipped) -> Verdict:
    if not (flipped.card and flipped.sure):
        return Unsure(t=flipped.t, words=words("party.unread-flip", player=flipped.player))
    said = words("party.flip", player=flipped.player, card=game.phrase_for(flipped.card))
    if action := game.action_of(flipped.card):
        said = sentences(said, action)
    elif game.plays("faces"):
        said = sentences(said, words("party.make-that-face"))
    return Flip(t=flipped.t, words=said, player=flipped.player, card=flipped.card)


def _pass_turn(game: PartyState, player: str, effect: Effect | None) -> None:
    turns, decks = game.turns, game.piles.decks
    turns.together = set(game.piles.holders()) - {player} if game.plays("fiesta") else set()
    turns.pass_on(player, effect)
    if effect is Effect.SWAP_DECKS:
        decks[player], decks[turns.due] = decks[turns.due], decks[player]
    elif effect is Effect.BAR_NEXT_RACE:
        game.barred.add(player)
