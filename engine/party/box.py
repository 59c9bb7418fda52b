"""What is in an Emoji Party box: which cards a table plays with, and what an untaught card may be."""

from dataclasses import replace

from cardref.engine.events import Described, Started
from cardref.engine.facts import CardFacts, Reward
from cardref.engine.verdicts import Choice, Offer

GUESSED_SIZE = 100  # for a deck that nobody has counted
SMALL_TABLE = 4  # players
THINNED_ACTIONS = ("smoke", "nauseous", "lips", "ghost")  # a small table plays with one fewer of each
_ICONS = {Reward.OWN: "One person", Reward.ANY: "A group", Reward.ALL: "A gold eggplant"}


def copies_in_play(card: CardFacts, players: int, fiesta: bool) -> int:
    name = card.name.casefold()
    if (fiesta and name == "smoke") or (players <= SMALL_TABLE and card.reward is Reward.ANY):
        return 0
    return max(card.copies - (players <= SMALL_TABLE and name in THINNED_ACTIONS), 0)


def cards_dealt(started: Started, fiesta: bool) -> int:
    players = len(started.players)
    removed = sum(card.copies - copies_in_play(card, players, fiesta) for card in started.deck.cards)
    return max((started.deck.size or GUESSED_SIZE) - removed, players)


def description(card: CardFacts) -> Offer:
    kinds = {label: replace(card, reward=reward) for reward, label in _ICONS.items()} | {
        "An action card": replace(card, action="")
    }
    choices = tuple(Choice(label, Described(facts=facts)) for label, facts in kinds.items())
    return Offer(f"describe.{card.name}", "Which icon is on this card?", choices, card=card.name)
