"""What is in an Emoji Party box: which cards a table plays with, and what an untaught card may be."""

from dataclasses import replace

from cardref.engine.events import Described, Started
from cardref.engine.facts import CardFacts, Reward
from cardref.engine.verdicts import Choice, Offer

GUESSED_SIZE = 100  # for a deck that nobody has counted
SMALL_TABLE = 4  # players
THINNED_ACTIONS = ("smoke", "nauseous", "lips", "ghost")  # a small table plays with one fewer of each
HOW_TO_PLAY = (
    "Deal all the cards face down, except the poop card, and lay the eggplant in the middle. In turn, flip your top "
    "card away from you onto your own discard pile. Do what an action card says.",
    "When two top discards show the same smiley, race for the eggplant. The winner takes cards by the smiley's icon. "
    "One person: their own discards, or any one pile if they have none. A group: any one pile. A gold eggplant: "
    "every pile. They put the cards under their deck, put the eggplant back, and flip next. If two hands hold it, "
    "the one nearer the purple tip wins.",
    "Grab with no pair showing, and you give two cards to each other player who has a deck. If your deck runs out, "
    "put your discards under the eggplant, for the next winner. You may still grab your way back in, but a false "
    "grab then bars you from the next race.",
    "The last player with a deck wins, and hands the poop card to anyone for the next deal.",
    "With 3 or 4 players, take out the group smileys and one each of smoke, nauseous, lips and ghost. The winner of "
    "a race then always takes any one pile.",
)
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
