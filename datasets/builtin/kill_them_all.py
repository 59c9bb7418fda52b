"""The built-in Kill Them All deck: twelve Emojis, nine weapons and three special actions."""

from collections.abc import Callable

from cardref.datasets.box_contents import CONTENTS
from cardref.datasets.builtin.drawings import CREDIT, caption, card_back, drawing, oblong, on_white, stamp
from cardref.datasets.builtin.emojinks import grid_lines
from cardref.datasets.deck import Deck
from cardref.datasets.sprites import Sprite
from cardref.engine.builtin_names import ACTIONS, KILL_THEM_ALL
from cardref.engine.facts import CardFacts
from cardref.engine.words import TRANSLATIONS, Language, words

WEAPON_COPIES = 5  # four Emojis list each, so one copy is always free
_WEAPONS = {
    "axe": "axe", "bomb": "bomb", "dagger": "dagger", "hammer": "hammer", "fire": "fire", "scissors": "scissors",
    "lightning": "high-voltage", "bow": "bow-and-arrow", "banana": "banana",
}  # fmt: skip
_EMOJIS = {
    "cool": "smiling-face-with-sunglasses", "joy": "face-with-tears-of-joy", "nerd": "nerd-face",
    "halo": "smiling-face-with-halo", "devil": "smiling-face-with-horns", "clown": "clown-face",
    "cowboy": "cowboy-hat-face", "sleepy": "sleeping-face", "queasy": "nauseated-face", "rage": "enraged-face",
    "smitten": "smiling-face-with-heart-eyes", "scream": "face-screaming-in-fear",
}  # fmt: skip

# Each lists one of the twelve lines through a 3 x 3 grid of the weapons, so no Emoji is easier than another.
EMOJIS = [
    CardFacts(name, weapons=tuple(list(_WEAPONS)[number] for number in line))
    for name, line in zip(_EMOJIS, grid_lines(3), strict=True)
]
WEAPONS = [CardFacts(name, WEAPON_COPIES, weapon=True) for name in _WEAPONS]
RESTOCK = CardFacts("restock", 2, action="Draw two more cards from the deck.")
SPY = CardFacts("spy", 2, action="Look at another player's hand.")
DISARM = CardFacts("disarm", 2, action="Take a weapon from below an opponent's Emoji.")
CARDS = [*EMOJIS, *WEAPONS, RESTOCK, SPY, DISARM]
_ART = _WEAPONS | _EMOJIS | {"restock": "wrapped-gift", "spy": "eyes", "disarm": "magnet"}


def face(card: CardFacts, art: Callable[[str], Sprite] = drawing, language: Language = "en") -> Sprite:
    text = (ACTIONS[card.action] if card.action else KILL_THEM_ALL[card.name]).say(language)
    if card.weapons:
        sprite = oblong(border=(30, 160, 240), border_px=18)
        stamp(sprite, art(_ART[card.name]), 0.5, 0.33, 0.7)
        caption(sprite, text, 0.66)
        for number, weapon in enumerate(card.weapons):
            stamp(sprite, art(_ART[weapon]), 0.22 + 0.28 * number, 0.83, 0.24)
    elif card.weapon:
        sprite = oblong(border_px=18)
        stamp(sprite, art(_ART[card.name]), 0.5, 0.42, 0.72)
        caption(sprite, text, 0.83)
    else:
        sprite = oblong((250, 232, 210), (170, 90, 20), 18)
        stamp(sprite, art(_ART[card.name]), 0.5, 0.33, 0.6)
        caption(sprite, text, 0.68)
    return sprite


def back() -> Sprite:
    return card_back((40, 30, 150), "skull")


def deck(art: Callable[[str], Sprite] = drawing) -> Deck:
    cards = {card: on_white(face, card, art) for card in CARDS}
    title = words("deck.built-in", game=CONTENTS["kill-them-all"].title)
    return Deck(
        str(title),
        "kill-them-all",
        cards=cards,
        back=on_white(back),
        credit=CREDIT,
        translated_name=title,
        translated={one: {card.name: on_white(face, card, art, one) for card in CARDS} for one in TRANSLATIONS},
    )
