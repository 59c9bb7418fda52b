"""PDFs turned back into pictures, cut up at true size, and put on a table."""

from dataclasses import replace
from importlib.resources import files
from itertools import combinations
from math import ceil
from unittest.mock import Mock

import cv2
import numpy as np
import pypdfium2
import pytest
from reportlab.pdfbase.ttfonts import TTFontFile

import cardref
from cardref.datasets.builtin import emojinks, party
from cardref.datasets.builtin.drawings import HANGUL_FONT, drawing, on_white
from cardref.datasets.cardstock import card_shape
from cardref.datasets.deck import Deck, save_deck
from cardref.datasets.named_decks import find_deck
from cardref.datasets.printing.pack import cards_of
from cardref.datasets.printing.sheets import Grid
from cardref.datasets.printing.symbols import own_symbols
from cardref.datasets.sprites import cut_out
from cardref.datasets.teaching import catalogue_of
from cardref.engine.facts import SymbolFacts
from cardref.service.card_finder import card_finder
from cardref.service.printing import printed
from cardref.vision.reading.matching import shared_symbol
from tests import running
from tests.tables import photo_of

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
PX_PER_MM = 4
POKER, ROUND = (88 * 5 / 7, 88), (80, 80)


def cut_up(pdf, paper, card_mm, count, side=0):
    """The cards as scissors leave them, following the fronts. `side` 1 is what is then on their backs."""
    pages, cells, cards = pypdfium2.PdfDocument(pdf), Grid(PAPERS[paper], card_mm).cells(), []
    assert np.multiply(pages[0].get_size(), 25.4 / 72) == pytest.approx(PAPERS[paper], abs=0.1)
    width, height = (round(length * PX_PER_MM) for length in card_mm)
    shape = card_shape(width, height, width / 2 if width == height else 12)
    for sheet in range(ceil(count / len(cells))):
        page = pages[2 + 2 * sheet + side].render(scale=PX_PER_MM * 25.4 / 72).to_numpy()[..., :3].copy()
        for x, y in cells:
            left = PAPERS[paper][0] - x - card_mm[0] if side else x
            middle = (left + card_mm[0] / 2) * PX_PER_MM - 0.5, (y + card_mm[1] / 2) * PX_PER_MM - 0.5
            cards.append(cut_out(cv2.getRectSubPix(page, (width, height), middle), shape))
    return cards[:count]


def in_fours(cards, size):
    return [photo_of(cards[first : first + 4], size, seed=first)[0] for first in range(0, len(cards), 4)]


@pytest.mark.parametrize(("name", "paper"), [("emoji-party", "a4"), ("kill-them-all", "letter")])
def test_every_printed_card_is_read_and_its_back_lines_up(name, paper):
    deck = find_deck(name)
    pdf, catalogue = printed(deck, paper), catalogue_of(deck)
    names = [card.name for card in deck.cards for _ in range(card.copies)]
    photos = in_fours(cut_up(pdf, paper, POKER, len(names)), 150)
    assert [card.name for photo in photos for card in cardref.read(photo, catalogue) if card.sure] == names
    for back in cut_up(pdf, paper, POKER, len(names), side=1):
        drawn = cv2.resize(deck.back(), back.shape[1::-1], interpolation=cv2.INTER_AREA)
        assert cv2.absdiff(back[..., :3], drawn).mean() < 5


@pytest.fixture(scope="module")
def emojinks_pdf():
    return printed(emojinks.deck(), "letter")


@pytest.mark.parametrize("number", [0, 1], ids=["purple", "yellow"])
def test_every_pair_of_printed_emojinks_cards_is_found(emojinks_pdf, number):
    side, catalogue = (emojinks.PURPLE, emojinks.YELLOW)[number], cardref.open_deck("emojinks")
    photos = in_fours(cut_up(emojinks_pdf, "letter", ROUND, 57, number), 260)
    cards = [card for photo in photos for card in card_finder().in_photo(photo)]
    pictures = {}  # which cut-out of each card was taken for each symbol
    for (a, on_a), (b, on_b) in combinations(zip(cards, emojinks.plane(), strict=True), 2):
        shared, (symbol,) = shared_symbol(a, b), set(on_a) & set(on_b)
        assert shared.sure
        for card, found in zip((a, b), shared.symbols, strict=True):
            if (card, symbol) not in pictures:
                assert catalogue.name_symbol(shared).name == emojinks.facts(side.symbols[symbol]).name
            assert pictures.setdefault((card, symbol), found).overlaps(found)


def test_a_taught_deck_prints_at_its_own_size_whatever_its_name(tmp_path):
    cards = {replace(card, copies=1): art for card, art in list(party.deck().cards.items())[:3]}
    deck = save_deck(Deck("우리 <덱>", cards=cards, millimetres=70), tmp_path)
    assert running.cardref("deck", "print", tmp_path, "--to", tmp_path / "a.pdf").returncode == 0
    (photo,) = in_fours(cut_up(tmp_path / "a.pdf", "a4", (50, 70), 3), 150)
    assert [card.name for card in cardref.read(photo, catalogue_of(deck))] == [card.name for card in cards]


@pytest.mark.parametrize("names", [("우리", "하나"), ("🙂", "🍆"), ("ő <b>&", "ű <b>&\x1b")])
def test_a_name_in_any_script_is_printed_and_is_no_row_of_boxes(names):
    """Needs fonts for Korean and emoji on this computer."""
    cards = dict(list(party.deck().cards.items())[:1])
    documents = [pypdfium2.PdfDocument(printed(Deck(name, cards=cards), "a4")) for name in names]
    first, second = (document[0].render().to_numpy() for document in documents)
    assert cv2.absdiff(first, second).max() > 100


def test_a_few_taught_symbols_are_made_up_to_a_whole_emojinks_deck():
    deck = Deck("Ours", "emojinks", symbols=dict(list(emojinks.deck().symbols.items())[:2]))
    first, *_, last = cut_up(printed(deck, "a4"), "a4", ROUND, 57)
    assert [found.sure for found in cardref.match(photo_of([first, last])[0]).matches] == [True]


def test_the_rules_the_credit_and_the_totem_are_printed():
    pages = pypdfium2.PdfDocument(printed(party.deck(), "a4"))
    first, last = (pages[number].get_textpage().get_text_range() for number in (0, len(pages) - 1))
    assert "race for the eggplant" in first
    assert "Noto Emoji" in first
    assert "fold" in last


@pytest.mark.parametrize(("name", "rule"), [("emoji-party", "얼른 가지를 잡아요"), ("kill-them-all", "버린 더미")])
def test_a_deck_printed_in_korean_has_its_rules_as_text_and_its_cards_are_read(name, rule):
    deck = find_deck(name)
    pdf, catalogue = printed(deck, "a4", "ko"), catalogue_of(deck)
    assert rule in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    names = [card.name for card in deck.cards for _ in range(card.copies)]
    cards = dict(zip(names, cut_up(pdf, "a4", POKER, len(names)), strict=True))
    with_text = list(deck.translated["ko"])
    photos = in_fours([cards[name] for name in with_text], 150)
    assert [card.name for photo in photos for card in cardref.read(photo, catalogue) if card.sure] == with_text


def test_the_font_that_ships_has_every_letter_that_is_printed_in_korean():
    topics = ("printing", "deck", "names", "party", "kill", "spotting")
    text = "".join((files("cardref.engine.words") / "ko" / f"{topic}.ftl").read_text("utf-8") for topic in topics)
    assert set(text) - set(map(chr, TTFontFile(HANGUL_FONT).charToGlyph)) == {"\n"}


def test_symbols_learnt_from_our_own_cards_or_learnt_twice_are_printed_once(monkeypatch):
    names = [*emojinks.PLAIN[:12], emojinks.PLAIN[0]]
    learnt = {
        SymbolFacts(f"symbol {number}"): np.rot90(cv2.GaussianBlur(on_white(drawing, name)(), (0, 0), 1.5), number).copy
        for number, name in enumerate(names)
    }
    monkeypatch.setattr(emojinks, "card", draw_card := Mock(return_value=[drawing("star")]))
    cards_of(Deck("Ours", "emojinks", symbols=learnt))[0][0]()
    side = draw_card.call_args.args[0]
    meanings = {symbol.name: name for symbol, name in zip(learnt, names, strict=True)}
    assert len({meanings.get(name, name) for name in side.symbols}) == 57


def test_symbols_that_only_look_alike_are_all_printed():
    symbols = {SymbolFacts(symbol.name): art for symbol, art in emojinks.deck().symbols.items()}
    assert len(own_symbols(Deck("Ours", "emojinks", symbols=symbols), 100)) == len(symbols)
