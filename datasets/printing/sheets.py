"""Lays a deck out on paper: a page of rules, the cards with their backs behind them, and a totem to fold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from io import BytesIO

import cv2
from reportlab.lib.utils import ImageReader

from cardref.datasets.deck import Deck, Drawing
from cardref.datasets.printing.pack import Paper, cards_of, credit_of, millimetres_of
from cardref.datasets.printing.pages import TEXT_MARGIN, Pages
from cardref.engine.errors import InputError
from cardref.engine.rules import Rules
from cardref.engine.words import Language, words
from cardref.vision.capture.sources import encoded

# Lengths are in millimetres.
MARGIN, GAP = 6, 1.5  # printers cannot reach the edge; the gap takes the backs' bleed
HAIRLINE = 0.1
RULER, RULER_ROOM = (100, 1.5), 5.5  # a bar by which people check that the printer has not shrunk the page
TITLE_PT, HEADING_PT, CREDIT_PT = 20, 13, 9
BLACK, GREY, GREEN, PURPLE = (0, 0, 0), (90, 90, 90), (70, 160, 60), (110, 55, 160)
MOST_CARDS = 1000


@dataclass(frozen=True)
class Grid:
    """Centred, so that a sheet turned over has its cells in the same places."""

    paper: tuple[float, float]
    card: tuple[float, float]

    def cells(self, turned_over: bool = False) -> list[tuple[float, float]]:
        lefts, tops = self.starts(0), self.starts(1)
        return [(left, top) for top in tops for left in (lefts[::-1] if turned_over else lefts)]

    def starts(self, axis: int) -> list[float]:
        pitch = self.card[axis] + GAP
        count = int((self.paper[axis] - 2 * MARGIN + GAP) // pitch)
        return [(self.paper[axis] - count * pitch + GAP) / 2 + number * pitch for number in range(count)]


def deck_pdf(deck: Deck, games: Sequence[type[Rules]], paper: Paper, language: Language) -> bytes:
    cards = cards_of(deck, language)
    if len(cards) > MOST_CARDS:
        raise InputError(words("printing.too-many-cards", deck=deck.title, count=len(cards), most=MOST_CARDS))
    pages = Pages(paper, deck.title.say(language), language)
    _rules(pages, deck, games, language)
    if pages.count % 2:  # so that every sheet of cards starts on a front
        pages.turn()
    _sheets(pages, deck, cards)
    if deck.holds.smileys:
        _totem(pages, language)
    return pages.content()


def _rules(pages: Pages, deck: Deck, games: Sequence[type[Rules]], language: Language) -> None:
    pages.turn()
    pages.write(deck.title.say(language), TITLE_PT, bold=True)
    for rules in games:
        fewest, most = rules.player_range
        heading = words("printing.game", game=rules.title, fewest=fewest, most=most)
        pages.write(heading.say(language), HEADING_PT, bold=True)
        for paragraph in rules.how_to_play:
            pages.write(paragraph.say(language))
    pages.write(words("printing.heading").say(language), HEADING_PT, bold=True)
    pages.write(words("printing.advice").say(language))
    pages.fill(BLACK, TEXT_MARGIN, pages.take_room(RULER_ROOM), *RULER)
    pages.write(credit_of(deck).say(language), CREDIT_PT)


def _sheets(pages: Pages, deck: Deck, cards: Sequence[tuple[Drawing, Drawing]]) -> None:
    first_face, _ = cards[0]
    shorter, longer = sorted(first_face().shape[:2])
    width, height = millimetres_of(deck) * shorter / longer, millimetres_of(deck)
    grid, jpeg = Grid((pages.width, pages.height), (width, height)), cache(_jpeg)

    def lay_out(drawings: Sequence[Drawing], cells: Sequence[tuple[float, float]], bleed: float) -> None:
        pages.turn()
        for drawing, (left, top) in zip(drawings, cells, strict=False):
            picture = ImageReader(BytesIO(jpeg(drawing, bleed / height)))
            pages.picture(picture, left - bleed, top - bleed, width + 2 * bleed, height + 2 * bleed)

    per_sheet = len(grid.cells())
    for first in range(0, len(cards), per_sheet):
        faces, backs = zip(*cards[first : first + per_sheet], strict=True)
        lay_out(faces, grid.cells(), bleed=0)
        _cut_marks(pages, grid)
        # Printing on both sides is never quite in line, so a plain back reaches past its card.
        lay_out(backs, grid.cells(turned_over=True), bleed=0 if deck.two_sided else GAP / 2)


def _jpeg(drawing: Drawing, bleed: float) -> bytes:
    """`bleed` is a share of the card's height."""
    picture = drawing()
    upright = cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE) if picture.shape[1] > picture.shape[0] else picture
    rim = round(bleed * len(upright))
    padded = cv2.copyMakeBorder(upright, rim, rim, rim, rim, cv2.BORDER_REPLICATE)
    return encoded(padded, quality=92)


def _cut_marks(pages: Pages, grid: Grid) -> None:
    """A cross at each card's corners, since a margin too narrow to print in would lose marks kept outside."""
    pages.pen(HAIRLINE, GREY)
    for left, top in grid.cells():
        for x in (left, left + grid.card[0]):
            for y in (top, top + grid.card[1]):
                pages.line((x - GAP, y), (x + GAP, y))
                pages.line((x, y - GAP), (x, y + GAP))


def _totem(pages: Pages, language: Language) -> None:
    """Three faces and a tab, purple with a green end, so that the camera knows the tip from the stalk."""
    pages.turn()
    pages.write(words("printing.eggplant").say(language), HEADING_PT, bold=True)
    pages.write(words("printing.folding").say(language))
    left, top, face, tab, length, stalk = 40, 60, 38, 14, 115, 22
    pages.fill(GREEN, left, top, 3 * face, stalk)
    pages.fill(PURPLE, left, top + stalk, 3 * face, length - stalk)
    pages.pen(HAIRLINE, GREY)
    pages.outline(left, top, 3 * face + tab, length)
    pages.pen(HAIRLINE, GREY, dash=2)
    for fold in range(1, 4):
        pages.line((left + fold * face, top), (left + fold * face, top + length))
