"""What follows any play in Emoji Party: a pair is called, piles go under the eggplant, and the game may end."""

from collections.abc import Iterator

from cardref.engine.party.events import Reminder
from cardref.engine.party.state import PartyState
from cardref.engine.verdicts import Verdict
from cardref.engine.words import words


def settle(game: PartyState, t: float) -> Iterator[Verdict]:
    races, turns = game.races, game.turns
    had_unwon_race = any(top.id not in races.spent for top in races.open)
    races.show(t, game.showing())
    if turns.together and turns.round_has_begun:  # more cards are on their way
        return
    yield from races.new_matches(game.phrase_for)
    if races.open:
        return
    if had_unwon_race:  # barred players have sat it out, except one whom the card just flipped has barred
        game.barred &= {top.player for top in game.piles.tops() if top.t == t}
    if not game.choosing:
        yield from _between_races(game, t)


def _between_races(game: PartyState, t: float) -> Iterator[Verdict]:
    holders = game.piles.holders()
    if len(holders) == 1:
        game.last_holder = holders[0]
    if not holders and game.plays_for_every_card:
        game.piles.collect(game.last_holder, [game.last_holder])
        yield Reminder(t=t, words=words("party.shuffle", player=game.last_holder))
    game.turns.skip_empty_hands()
    if not _awaits_another_race(game):
        yield from _put_discards_under(game, t)
        if _is_won(game):
            game.ended = game.last_play


def _awaits_another_race(game: PartyState) -> bool:
    """A pair that was won still shows, and is raced for again once the eggplant is back."""
    return game.races_again and any(map(game.is_smiley, game.races.among(game.showing())))


def _put_discards_under(game: PartyState, t: float) -> Iterator[Verdict]:
    """A player whose deck has run out puts their discards under the eggplant."""
    piles = game.piles
    does_play_go_on = len(piles.holders()) > 1 or game.plays_for_every_card
    for top in piles.tops():
        if not piles.decks[top.player]:
            piles.put_under(top.player)
            if does_play_go_on:
                yield Reminder(t=t, words=words("party.no-deck-left", player=top.player))


def _is_won(game: PartyState) -> bool:
    """The last player with a deck wins, or by the house rule, one who holds every card."""
    piles = game.piles
    if len(piles.holders()) > 1:
        return False
    holds_every_card = not piles.under and all(top.player == game.last_holder for top in piles.tops())
    return holds_every_card or not game.plays_for_every_card
