"""The pages of a PDF. Lengths are in millimetres, from a page's top left corner."""

import re
import threading
from io import BytesIO
from xml.sax.saxutils import escape

import resvg_py
from PIL import Image
from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from cardref.datasets.builtin.drawings import HANGUL_FONT
from cardref.datasets.printing.pack import Paper
from cardref.engine.words import Language

TEXT_MARGIN, PARAGRAPH_GAP = 20, 2.5
WESTERN_LEADING, HANGUL_LEADING = 1.36, 1.59  # from one line to the next, over the letters' size
DRAWN_PX = 60  # the size of letters that go in as a picture

Colour = tuple[int, int, int]  # red, green and blue, of 255

_HANGUL = TTFont("Hangul", str(HANGUL_FONT))
_HANGUL_LETTERS = frozenset(map(chr, _HANGUL.face.charToGlyph))
_EMBEDDING = threading.Lock()  # every document reads the font through one cursor
registerFont(_HANGUL)
rl_config.useA85 = 0  # pictures go in as they are, and not slowly spelt out as text


class Pages:
    def __init__(self, paper: Paper, title: str, language: Language) -> None:
        width, height = size = {"a4": A4, "letter": LETTER}[paper]
        self.width, self.height = width / mm, height / mm
        self.y: float = TEXT_MARGIN  # where the next paragraph goes
        self.count = 0
        self._file = BytesIO()
        self._canvas = Canvas(self._file, size, lang=language)
        self._canvas.setTitle(title)

    def turn(self) -> None:
        """Start a page. The first needs this too."""
        if self.count > 0:
            self._canvas.showPage()
        self.count, self.y = self.count + 1, TEXT_MARGIN

    def content(self) -> bytes:
        with _EMBEDDING:
            self._canvas.save()
        return self._file.getvalue()

    def picture(self, picture: ImageReader, left: float, top: float, width: float, height: float) -> None:
        self._canvas.drawImage(picture, *self._point(left, top + height), width * mm, height * mm, mask="auto")

    def pen(self, width: float, colour: Colour = (0, 0, 0), dash: float = 0) -> None:
        """For the lines and outlines that follow on this page."""
        self._canvas.setLineWidth(width * mm)
        self._canvas.setStrokeColorRGB(*_shares(colour))
        self._canvas.setDash([dash * mm] if dash else [])

    def line(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        self._canvas.line(*self._point(*start), *self._point(*end))

    def outline(self, left: float, top: float, width: float, height: float) -> None:
        self._canvas.rect(*self._point(left, top + height), width * mm, height * mm)

    def fill(self, colour: Colour, left: float, top: float, width: float, height: float) -> None:
        self._canvas.setFillColorRGB(*_shares(colour))
        self._canvas.rect(*self._point(left, top + height), width * mm, height * mm, stroke=0, fill=1)

    def take_room(self, height: float) -> float:
        """Returns the top of so much room under the last paragraph, or else on a new page."""
        if self.y + height > self.height - TEXT_MARGIN:
            self.turn()
        top, self.y = self.y, self.y + height + PARAGRAPH_GAP
        return top

    def write(self, text: str, points: float = 11, bold: bool = False) -> None:
        """A paragraph. PDF's own fonts have only Western letters, and ours Korean. Other text needs the computer's."""
        text = re.sub(r"[\s\x00-\x1f\x7f-\x9f\ufffe\uffff]+", " ", text)  # SVG refuses control characters
        if max(text, default="") <= "\xff":
            self._typeset(text, "Helvetica-Bold" if bold else "Helvetica", points, WESTERN_LEADING)
        elif set(text) <= _HANGUL_LETTERS:
            self._typeset(text, _HANGUL.fontName, points, HANGUL_LEADING)
        else:
            self._draw_as_picture(text, points)

    def _typeset(self, text: str, font: str, points: float, leading: float) -> None:
        style = ParagraphStyle("text", fontName=font, fontSize=points, leading=leading * points)
        paragraph = Paragraph(escape(text), style)
        height = paragraph.wrap((self.width - 2 * TEXT_MARGIN) * mm, self.height * mm)[1] / mm
        paragraph.drawOn(self._canvas, *self._point(TEXT_MARGIN, self.take_room(height) + height))

    def _draw_as_picture(self, text: str, points: float) -> None:
        """On one line, which is shrunk to fit."""
        height = round(WESTERN_LEADING * DRAWN_PX)
        most_width = len(text) * height  # even an emoji is not as wide as its line is high
        svg = f'<text y="{DRAWN_PX}" font-size="{DRAWN_PX}" font-family="Arial, DejaVu Sans">{escape(text)}</text>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{most_width}" height="{height}">{svg}</svg>'
        drawn = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg))))
        _, _, width, _ = drawn.getbbox() or (0, 0, most_width, height)
        scale = min(points / mm / DRAWN_PX, (self.width - 2 * TEXT_MARGIN) / width)
        picture = ImageReader(drawn.crop((0, 0, width, height)))
        self.picture(picture, TEXT_MARGIN, self.take_room(height * scale), width * scale, height * scale)

    def _point(self, x: float, y: float) -> tuple[float, float]:
        """As PDF has it: in points, from the bottom left."""
        return x * mm, (self.height - y) * mm


def _shares(colour: Colour) -> tuple[float, float, float]:
    red, green, blue = colour
    return red / 255, green / 255, blue / 255
