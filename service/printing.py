"""A deck as a PDF, with the rules of each game that comes in its box."""

from cardref.datasets.deck import Deck
from cardref.datasets.printing.pack import Paper
from cardref.engine.words import Language
from cardref.service.games import GAMES


def printed(deck: Deck, paper: Paper, language: Language = "en") -> bytes:
    from cardref.datasets.printing.sheets import deck_pdf  # the PDF library is slow to load

    games = [game.rules for game in GAMES.values() if game.rules.box == deck.holds.title]
    return deck_pdf(deck, games, paper, language)
