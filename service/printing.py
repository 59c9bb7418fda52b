"""A deck as a PDF, with the rules of each game that is played with it."""

from cardref.datasets.deck import Deck
from cardref.service.games import GAMES

PAPERS = ("a4", "letter")


def printed(deck: Deck, paper: str) -> bytes:
    from cardref.datasets.printing.sheets import deck_pdf  # the PDF library is slow to load

    return deck_pdf(deck, [game.rules for game in GAMES.values() if game.rules.deck_game == deck.game], paper)
