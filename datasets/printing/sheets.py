"""Lays a deck out on paper: a page of rules, the cards with their backs behind them, and a totem to fold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from xml.sax.saxutils import escape

import cv2
import resvg_py
from fontTools.ttLib import TTFont
from fpdf import FPDF

from cardref.datasets.builtin.drawings import HANGUL_FONT
from cardref.datasets.deck import Deck, Drawing
from cardref.datasets.printing.pack import Paper, cards_of, credit_of, millimetres_of
from cardref.engine.errors import InputError
from cardref.engine.rules import Rules
from cardref.engine.words import Language, words
from cardref.vision.capture.sources import encoded

# Lengths are in millimetres.
MARGIN, GAP = 6, 1.5  # printers cannot reach the edge; the gap takes the backs' bleed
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


def grid_for(deck: Deck, first: Drawing, paper: Paper) -> Grid:
    (shorter, longer), sheet = sorted(first().shape[:2]), FPDF(format=paper)
    return Grid((sheet.w, sheet.h), (millimetres_of(deck) * shorter / longer, millimetres_of(deck)))


def deck_pdf(deck: Deck, games: Sequence[type[Rules]], paper: Paper, language: Language) -> bytes:
    cards = cards_of(deck, language)
    if len(cards) > MOST_CARDS:
        raise InputError(words("printing.too-many-cards", deck=deck.title, count=len(cards), most=MOST_CARDS))
    pdf, grid = FPDF(format=paper), grid_for(deck, cards[0][0], paper)
    pdf.set_title(deck.title.say(language))
    pdf.set_lang(language)
    _rules_page(pdf, deck, games, language)
    if pdf.page % 2:  # so that every sheet of cards starts on a front
        pdf.add_page()
    jpeg, per_sheet = cache(_jpeg), len(grid.cells())
    for first in range(0, len(cards), per_sheet):
        for side in (0, 1):
            pdf.add_page()
            bleed = GAP / 2 if side and not deck.two_sided else 0  # two-sided printing is never quite in line
            for card, (x, y) in zip(cards[first : first + per_sheet], grid.cells(bool(side)), strict=False):
                picture = BytesIO(jpeg(card[side], bleed / grid.card[1]))
                pdf.image(picture, x - bleed, y - bleed, grid.card[0] + 2 * bleed, grid.card[1] + 2 * bleed)
            if side == 0:
                _cut_marks(pdf, grid)
    if deck.holds.smileys:
        _totem(pdf, language)
    return bytes(pdf.output())


def _jpeg(drawing: Drawing, bleed: float) -> bytes:
    picture = drawing()
    upright = cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE) if picture.shape[1] > picture.shape[0] else picture
    rim = round(bleed * len(upright))
    padded = cv2.copyMakeBorder(upright, rim, rim, rim, rim, cv2.BORDER_REPLICATE)
    return encoded(padded, quality=92)


def _cut_marks(pdf: FPDF, grid: Grid) -> None:
    """A cross at each card's corners, since a margin too narrow to print in would lose marks kept outside."""
    pdf.set_draw_color(90)
    pdf.set_line_width(0.1)
    for left, top in grid.cells():
        for x in (left, left + grid.card[0]):
            for y in (top, top + grid.card[1]):
                pdf.line(x - GAP, y, x + GAP, y)
                pdf.line(x, y - GAP, x, y + GAP)


@cache
def _hangul_letters() -> frozenset[str]:
    with TTFont(HANGUL_FONT) as font:
        return frozenset(map(chr, font.getBestCmap()))


def _write(pdf: FPDF, text: str, points: float = 11, style: str = "") -> None:
    """A paragraph. PDF's own fonts have only Western letters, and ours Korean. Other text needs the computer's."""
    text = re.sub(r"[\s\x00-\x1f\x7f-\x9f\ufffe\uffff]+", " ", text)  # SVG refuses control characters
    if max(text, default="") <= "\xff":
        pdf.set_font("Helvetica", style, points)
        pdf.multi_cell(0, points * 0.48, text, align="L")
    elif set(text) <= _hangul_letters():
        if "hangul" not in pdf.fonts:
            pdf.add_font("hangul", fname=HANGUL_FONT)
        pdf.set_font("hangul", size=points)
        pdf.multi_cell(0, points * 0.56, text, align="L")
    else:
        width = max(len(text), 24) * 60
        svg = f'<text y="58" font-size="60" font-family="Arial, DejaVu Sans">{escape(text)}</text>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="80">{svg}</svg>'
        pdf.image(BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg))), w=min(width * points / 170, pdf.epw))
    pdf.ln(2.5)


def _rules_page(pdf: FPDF, deck: Deck, games: Sequence[type[Rules]], language: Language) -> None:
    pdf.set_margins(20, 20)
    pdf.add_page()
    _write(pdf, deck.title.say(language), 20, "B")
    for rules in games:
        fewest, most = rules.player_range
        _write(pdf, words("printing.game", game=rules.title, fewest=fewest, most=most).say(language), 13, "B")
        for paragraph in rules.how_to_play:
            _write(pdf, paragraph.say(language))
    _write(pdf, words("printing.heading").say(language), 13, "B")
    _write(pdf, words("printing.advice").say(language))
    pdf.rect(pdf.l_margin, pdf.y, 100, 1.5, "F")
    pdf.ln(8)
    _write(pdf, credit_of(deck).say(language), 9)


def _totem(pdf: FPDF, language: Language) -> None:
    """Three faces and a tab, purple with a green end, so that the camera knows the tip from the stalk."""
    pdf.add_page()
    _write(pdf, words("printing.eggplant").say(language), 13, "B")
    _write(pdf, words("printing.folding").say(language))
    left, top, face, length, stalk = 40, 60, 38, 115, 22
    for colour, start, end in (((110, 55, 160), stalk, length), ((70, 160, 60), 0, stalk)):
        pdf.set_fill_color(*colour)
        pdf.rect(left, top + start, 3 * face, end - start, "F")
    pdf.rect(left, top, 3 * face + 14, length)
    pdf.set_dash_pattern(2, 2)
    for fold in range(1, 4):
        pdf.line(left + fold * face, top, left + fold * face, top + length)
