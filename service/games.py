"""The games that can be refereed. Each is its rules, its watcher, its simulation and a built-in deck."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cardref.datasets.deck import Deck
from cardref.datasets.simulation import carrying, emoji_party, kill_them_all, pairs
from cardref.datasets.simulation.game import Plan, Simulation
from cardref.engine.errors import InputError
from cardref.engine.events import Player, Started
from cardref.engine.kill_them_all.rules import KillThemAll
from cardref.engine.party.rules import EmojiParty
from cardref.engine.rules import Rules
from cardref.engine.spotting.carrying import Carrying
from cardref.engine.spotting.description import Spotting
from cardref.engine.spotting.games import FAMILY
from cardref.engine.words import series, words
from cardref.service import claims
from cardref.vision.watchers.kill_them_all import KillThemAllWatcher
from cardref.vision.watchers.party.watcher import EmojiPartyWatcher
from cardref.vision.watchers.spotting.carrying import CarryingWatcher
from cardref.vision.watchers.spotting.pairs import PairsWatcher
from cardref.vision.watchers.watcher import Watcher


@dataclass(frozen=True)
class Game:
    rules: type[Rules]
    watcher: type[Watcher[Any]]
    simulate: Callable[[Plan], Simulation]
    panel: Callable[[Any, Any], dict[str, Any]] | None = None  # from its state and watcher, what else its screen needs


def spotting_game(rules: type[Spotting]) -> Game:
    """Its description is all that a member of the family brings."""
    if issubclass(rules, Carrying):
        return Game(rules, CarryingWatcher, partial(carrying.simulate, rules), claims.panel)
    return Game(rules, PairsWatcher, pairs.simulate, claims.panel)


GAMES = {
    game.rules.id: game
    for game in (
        *map(spotting_game, FAMILY),
        Game(EmojiParty, EmojiPartyWatcher, emoji_party.simulate),
        Game(KillThemAll, KillThemAllWatcher, kill_them_all.simulate),
    )
}
FIRST_GAME = next(iter(GAMES))  # the default
UNTAUGHT = Deck("An untaught deck", partial=True, translated_name=words("deck.untaught"))


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise InputError(words("deck.no-such-game", name=repr(name), known=series(GAMES)))
    return GAMES[name]


def new_game(
    game: str | None, players: Sequence[Player], deck: Deck | None, cards: int | None, rules: Mapping[str, str] | None
) -> tuple[Started, Deck]:
    """A game's first event, and its deck. With no game named, it is the first that the deck is for."""
    _check_names(players)
    deck = deck or UNTAUGHT
    game = game or next(name for name, one in GAMES.items() if _is_for(deck, one.rules))
    facts = replace(deck.facts, size=cards or deck.facts.size, counted=bool(cards))
    return Started(game=game, players=tuple(players), deck=facts, switches=rules or {}), deck


def _check_names(players: Sequence[Player]) -> None:
    """Names that differ only in capitals sound the same. The rules allow them, since stored games may have them."""
    names = [player.name.casefold() for player in players]
    for player in players:
        if names.count(player.name.casefold()) > 1:
            raise InputError(words("rules.same-name", player=player.name))


def games_for(deck: Deck) -> list[str]:
    """The games that their fewest players could start with a deck."""
    return [name for name, game in GAMES.items() if _can_start(game.rules, deck)]


def _can_start(rules: type[Rules], deck: Deck) -> bool:
    players = tuple(Player(str(hour), hour) for hour in range(rules.player_range[0]))
    try:
        rules.check(Started(game=rules.id, players=players, deck=deck.facts))
    except InputError:
        return False
    return _is_for(deck, rules)


def _is_for(deck: Deck, rules: type[Rules]) -> bool:
    """A plain set of named cards is for any game."""
    return deck.game in (None, rules.deck_game)
