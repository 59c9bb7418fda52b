"""The symbols of a taught deck, and the picture of one that no deck has."""

from itertools import islice

import cv2
import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import emojinks
from cardref.datasets.deck import Deck, load_deck, save_deck
from cardref.datasets.teaching import with_facts
from cardref.engine.events import Player
from cardref.engine.facts import Special, SymbolFacts
from cardref.service import claims
from cardref.service.card_finder import card_finder
from cardref.service.games import new_game
from cardref.service.shelf import Shelf, edited
from cardref.service.store import Store
from cardref.service.table.play import Play
from cardref.vision.reading.matching import Shared, shared_symbol
from cardref.vision.reading.reader import UNREAD, Pair
from cardref.vision.reading.symbols import pictured_symbols
from tests.hosted import hosted
from tests.staged import dealt_pair


@pytest.fixture
def deck(tmp_path):
    drawings = islice(emojinks.deck().symbols.values(), 8, 11)
    symbols = {SymbolFacts(f"thing {number}"): drawing for number, drawing in enumerate(drawings)}
    return save_deck(Deck("Our box", "emojinks", symbols=symbols, partial=True), tmp_path / "decks/deck-our-box")


@pytest.mark.browser
def test_a_saved_symbol_is_renamed_marked_special_and_made_ordinary_again(open_page, deck, tmp_path):
    def stored():
        return next(iter(load_deck(deck.folder).symbols))

    with hosted(tmp_path) as server:
        page = open_page(server.link)
        for name in ("More", "Decks", "Our box", "thing 0"):
            page.get_by_role("button", name=name).first.click()
        field, unmark = page.get_by_label("Name", exact=True), page.get_by_role("button", name="Nothing special")
        field.fill("thing 1")
        field.blur()
        expect(page.locator(".message")).to_contain_text("thing 1")
        field.fill("cheeky")
        page.get_by_role("radio", name="Tongue").click()
        unmark.wait_for()
        assert stored() == SymbolFacts("cheeky", Special.TONGUE, 10)
        unmark.click()
        expect(page.locator("#sheet :checked")).to_have_count(0)
        assert stored() == SymbolFacts("cheeky")


def test_a_game_that_is_resumed_knows_a_renamed_symbol_by_the_name_that_it_began_with(deck, tmp_path):
    shelf, store = Shelf(tmp_path), Store(None)
    play = Play.begun(*new_game("emojinks-one", [Player("A", 0), Player("B", 6)], deck, None, None), shelf)
    play.save(store.games)
    edited(deck, lambda deck: with_facts(deck, "thing 0", SymbolFacts("cheeky")))
    catalogue = Play.resumed(play.saved.id, store.games, shelf).referee.catalogue
    symbol, *_ = pictured_symbols(deck.symbols[SymbolFacts("thing 0")]())
    assert catalogue.name_symbol(Shared((symbol, symbol), odds=9, chance=1)).name == "thing 0"


def test_the_answer_that_people_see_is_sharper_than_the_readers_own_cut_and_alone_on_white():
    def steepest_edge(picture):
        grey = cv2.cvtColor(cv2.resize(picture, (280, 280), interpolation=cv2.INTER_CUBIC), cv2.COLOR_BGR2GRAY)
        return cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, None).max()

    cards = card_finder().on_table(dealt_pair())
    shared = shared_symbol(*cards)
    shown = claims.answer_to_show(Pair(tuple(cards), shared, UNREAD), shared)
    assert steepest_edge(shown) > 1.3 * steepest_edge(claims.answer(shared))
    assert shown[[0, 0, -1, -1], [0, -1, 0, -1]].min() > 250
