"""The built-in Emoji Party deck: twelve smileys and four action cards."""

from collections.abc import Callable

from cardref.datasets.box_contents import CONTENTS
from cardref.datasets.builtin.drawings import CREDIT, caption, card_back, drawing, oblong, on_white, stamp
from cardref.datasets.deck import Deck
from cardref.datasets.sprites import Sprite, cut_out, straight
from cardref.engine.builtin_names import ACTIONS
from cardref.engine.facts import CardFacts, Effect, Reward
from cardref.engine.words import TRANSLATIONS, Language, words

CARDS = {
    CardFacts("grin", 6, Reward.OWN): "grinning-face",
    CardFacts("wink", 6, Reward.OWN): "winking-face",
    CardFacts("neutral", 6, Reward.OWN): "neutral-face",
    CardFacts("surprise", 6, Reward.OWN): "face-with-open-mouth",
    CardFacts("angry", 6, Reward.OWN): "angry-face",
    CardFacts("tears of joy", 6, Reward.OWN): "face-with-tears-of-joy",
    CardFacts("rolling eyes", 6, Reward.OWN): "face-with-rolling-eyes",
    CardFacts("blush", 6, Reward.OWN): "flushed-face",
    CardFacts("beam", 6, Reward.ANY): "beaming-face-with-smiling-eyes",
    CardFacts("zipped", 6, Reward.ANY): "zipper-mouth-face",
    CardFacts("heart eyes", 6, Reward.ANY): "smiling-face-with-heart-eyes",
    CardFacts("sunglasses", 6, Reward.ALL): "smiling-face-with-sunglasses",
    CardFacts("smoke", 2, action="Everyone flips at once.", effect=Effect.ALL_FLIP): "dashing-away",
    CardFacts("nauseous", 2, action="The next player misses a turn.", effect=Effect.SKIP): "nauseated-face",
    CardFacts("lips", 2, action="You sit the next race out.", effect=Effect.BAR_NEXT_RACE): "kiss-mark",
    CardFacts("ghost", 2, action="Play turns the other way.", effect=Effect.REVERSE): "ghost",
}
GOLD = (10, 180, 250)
_ICONS = {Reward.OWN: "bust-in-silhouette", Reward.ANY: "busts-in-silhouette", Reward.ALL: "eggplant"}


def face(card: CardFacts, art: Callable[[str], Sprite] = drawing, language: Language = "en") -> Sprite:
    if card.reward is None:
        sprite = oblong((205, 232, 250), border_px=18)
        stamp(sprite, art(CARDS[card]), 0.5, 0.36, 0.66)
        caption(sprite, ACTIONS[card.action or ""].say(language), 0.75)
        return sprite
    sprite, icon = oblong(), art(_ICONS[card.reward])
    if card.reward is Reward.ALL:
        brightness = straight(icon)[..., :3].max(axis=2, keepdims=True) / 255
        icon = cut_out((brightness * 0.5 + 0.5) * GOLD, icon[..., 3])
    stamp(sprite, art(CARDS[card]), 0.5, 0.44, 0.82)
    stamp(sprite, icon, 0.8, 0.87, 0.22)
    return sprite


def back() -> Sprite:
    return card_back((140, 95, 15), "party-popper")


def deck(art: Callable[[str], Sprite] = drawing) -> Deck:
    cards = {card: on_white(face, card, art) for card in CARDS}
    with_text = [card for card in CARDS if card.action]
    title = words("deck.built-in", game=CONTENTS["emoji-party"].title)
    return Deck(
        str(title),
        "emoji-party",
        cards=cards,
        back=on_white(back),
        totem=on_white(art, "eggplant"),
        credit=CREDIT,
        translated_name=title,
        translated={one: {card.name: on_white(face, card, art, one) for card in with_text} for one in TRANSLATIONS},
    )
