"""What is in an Emoji Party box: the leaflet, the variants, and which cards a table plays with."""

from dataclasses import replace

from cardref.engine.events import Described, Started
from cardref.engine.facts import CardFacts, Reward, Thinned
from cardref.engine.rules import Switch
from cardref.engine.verdicts import Choice, Offer

GUESSED_SIZE = 100  # for a deck that nobody has counted
SMALL_TABLE = 4  # players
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
_OFF_ON = ("off", "on")
SWITCHES = {
    "standing-pair": Switch(("race-again", "spent"), "A pair that is still showing after it was won"),
    "small-gold": Switch(("one-pile", "all-piles"), "What the gold eggplant takes with 3 or 4 players"),
    "ending": Switch(("last-deck", "every-card"), "What the winner must hold"),
    "fiesta": Switch(_OFF_ON, "Everyone flips at once"),
    "stampede": Switch(_OFF_ON, "The eggplant goes anywhere in the room, and grabs are entered here"),
    "faces": Switch(_OFF_ON, "Make the face that you play"),
    "on-fire": Switch(_OFF_ON, "Three grabs in a row take every pile"),
    "elimination": Switch(_OFF_ON, "No grabbing back in"),
    "hints": Switch(_OFF_ON, "Screens show a pair as soon as it appears", any_time=True),
}
_ICONS = {Reward.OWN: "One person", Reward.ANY: "A group", Reward.ALL: "A gold eggplant"}


def copies_in_play(card: CardFacts, players: int, fiesta: bool) -> int:
    if fiesta and card.thinning is Thinned.FIESTA:
        return 0
    if players > SMALL_TABLE:
        return card.copies
    if card.reward is Reward.ANY:
        return 0
    return card.copies if card.thinning is Thinned.NEVER else max(card.copies - 1, 0)


def cards_dealt(started: Started, fiesta: bool) -> int:
    deck, players = started.deck, len(started.players)
    if deck.size and deck.counted:
        return max(deck.size, players)
    left_at_one_each = deck.approximate and all(card.copies == 1 for card in deck.cards)
    size = deck.size if deck.size and not left_at_one_each else GUESSED_SIZE
    removed = sum(card.copies - copies_in_play(card, players, fiesta) for card in deck.cards)
    return max(size - removed, players)


def description(card: CardFacts) -> Offer:
    kinds = {label: replace(card, reward=reward) for reward, label in _ICONS.items()} | {
        "An action card": replace(card, action="")
    }
    choices = tuple(Choice(label, Described(facts=facts)) for label, facts in kinds.items())
    return Offer(f"describe.{card.name}", "Which icon is on this card?", choices, card=card.name)
