"""What is in an Emoji Party box: the leaflet, the variants, and which cards a table plays with."""

from dataclasses import replace

from cardref.engine.description import Switch
from cardref.engine.events import Described, Started
from cardref.engine.facts import CardFacts, Reward, Thinned
from cardref.engine.names import Names
from cardref.engine.verdicts import Choice, Offer
from cardref.engine.wording import cards
from cardref.engine.words import Words, sentences, series, words

GUESSED_SIZE = 100  # for a deck that nobody has counted
SMALL_TABLE = 4  # players, up to which the leaflet takes cards out and every race wins one pile
HOW_TO_PLAY = (
    words("party.how-deal"),
    words("party.how-race"),
    words("party.how-false-grab"),
    words("party.how-win"),
    words("party.how-small-table"),
)
_OFF_ON = {"off": words("rules.off"), "on": words("rules.on")}
SWITCHES = {
    "standing-pair": Switch(
        words("party.standing-pair"),
        words("party.standing-pair-help"),
        {"race-again": words("party.standing-pair-race-again"), "spent": words("party.standing-pair-spent")},
    ),
    "small-gold": Switch(
        words("party.small-gold"),
        words("party.small-gold-help"),
        {"one-pile": words("party.small-gold-one-pile"), "all-piles": words("party.small-gold-all-piles")},
    ),
    "ending": Switch(
        words("party.ending"),
        words("party.ending-help"),
        {"last-deck": words("party.ending-last-deck"), "every-card": words("party.ending-every-card")},
    ),
    "fiesta": Switch(words("party.fiesta"), words("party.fiesta-help"), _OFF_ON),
    "stampede": Switch(words("party.stampede"), words("party.stampede-help"), _OFF_ON),
    "faces": Switch(words("party.faces"), words("party.faces-help"), _OFF_ON),
    "on-fire": Switch(words("party.on-fire"), words("party.on-fire-help"), _OFF_ON),
    "elimination": Switch(words("party.elimination"), words("party.elimination-help"), _OFF_ON),
    "hints": Switch(words("party.hints"), words("party.hints-help"), _OFF_ON, any_time=True, grown_up=True),
}
_ICONS = {Reward.OWN: words("party.icon-own"), Reward.ANY: words("party.icon-any"), Reward.ALL: words("party.icon-all")}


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


def dealing_notes(started: Started, fiesta: bool) -> list[Words]:
    """How many cards to deal, and which to take out first, by their names in this deck."""
    deck, players, names = started.deck, len(started.players), Names(started.deck)
    if not deck.size_is_known:
        return []
    deal = words("party.deal", cards=cards(cards_dealt(started, fiesta)))
    spares = {card: card.copies - copies_in_play(card, players, fiesta) for card in deck.cards}
    taken_out = [_spare_copies(card, count, names) for card, count in spares.items() if count]
    if deck.counted or not taken_out:
        return [deal]
    if fiesta:
        return [sentences(deal, words("party.take-out-fiesta", players=players, cards=series(taken_out, "; ")))]
    return [sentences(deal, words("party.take-out", players=players, cards=series(taken_out, "; ")))]


def _spare_copies(card: CardFacts, count: int, names: Names) -> Words:
    copies = words("party.copies", count=count, card=names.shown(card.name))
    if card.reward is Reward.ANY:
        return words("party.known-by", copies=copies, mark=words("party.group-icon"))
    return words("party.known-by", copies=copies, mark=names.shown(card.action)) if card.action else copies


def ask_for_icon(card: CardFacts) -> Offer:
    kinds = {label: replace(card, reward=reward) for reward, label in _ICONS.items()}
    kinds[words("party.icon-action")] = replace(card, action="")
    choices = tuple(Choice(label, Described(facts=facts)) for label, facts in kinds.items())
    return Offer(f"describe.{card.name}", words("party.which-icon"), choices, card=card.name, grown_up=True)
