"""What is printed for a deck: both sides of every card, and a totem for the games that need one."""

from typing import Literal

import cv2
import numpy as np

from cardref.datasets.builtin import emojinks, party
from cardref.datasets.builtin.drawings import CREDIT, caption, card_back, drawing, oblong, on_white, stamp
from cardref.datasets.deck import Deck, Drawing
from cardref.datasets.printing.symbols import fillers, own_symbols
from cardref.datasets.sprites import Sprite, cut_out, trimmed
from cardref.engine.errors import InputError
from cardref.engine.words import Language, Words, sentences, verbatim, words
from cardref.vision.geometry import Picture

POKER_MM = 88
PAPER_LEVEL = 245  # of 255, in every colour
Paper = Literal["a4", "letter"]


def cards_of(deck: Deck, language: Language = "en") -> list[tuple[Drawing, Drawing]]:
    if deck.two_sided:
        return list(deck.two_sided)
    if not deck.cards and deck.holds.symbols:
        return _from_symbols(deck)
    if not deck.cards:
        raise InputError(words("printing.no-cards", deck=deck.title))
    back = deck.back or on_white(party.back)
    faces = deck.translated.get(language, {})
    cards = [(faces.get(card.name, face), back) for card, face in deck.cards.items() for _ in range(card.copies)]
    if deck.holds.smileys:
        cards.append((on_white(_poop, language), back))
    return cards


def millimetres_of(deck: Deck) -> int:
    return deck.millimetres or (POKER_MM if deck.cards else emojinks.ROUND_MM)


def credit_of(deck: Deck) -> Words:
    """A taught deck's poop card, backs and missing symbols are ours."""
    if deck.credit == CREDIT:
        return words("printing.credit")
    added = words("printing.added", credit=words("printing.credit"))
    return sentences(verbatim(deck.credit), added) if deck.credit else added


def _poop(language: Language) -> Sprite:
    card = oblong((190, 215, 235), (40, 70, 110), 18)
    stamp(card, drawing("pile-of-poo"), 0.5, 0.38, 0.7)
    caption(card, words("printing.poop-card").say(language), 0.76)
    return card


def _from_symbols(deck: Deck) -> list[tuple[Drawing, Drawing]]:
    """Emojinks cards made from a deck's own symbols, specials first, and as many of ours as it takes."""
    wanted = len(emojinks.plane())
    own = own_symbols(deck, wanted)
    art = {name: _without_paper(picture) for name, picture in own.items()}
    art |= {name: drawing(name) for name in fillers(own, wanted - len(own))}
    side = emojinks.Side(emojinks.PURPLE.border, tuple(art))
    back = deck.back or on_white(lambda: cv2.resize(card_back(side.border, "star"), (emojinks.PRINTED_PX,) * 2))

    def face(number: int) -> Sprite:
        return emojinks.card(side, number, emojinks.PRINTED_PX, art.__getitem__)[0]

    return [(on_white(face, number), back) for number in range(wanted)]


def _without_paper(picture: Picture) -> Sprite:
    is_ink = picture.min(axis=2) < PAPER_LEVEL
    contours, _ = cv2.findContours(is_ink.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    inked = cv2.drawContours(np.zeros(picture.shape[:2], np.uint8), contours, -1, 255, -1)
    return trimmed(cut_out(picture, inked)) if contours else cut_out(picture, inked + 255)
