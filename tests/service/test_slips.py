"""A slip of the finger loses nothing."""

import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import party
from cardref.datasets.deck import Deck, save_deck
from tests.running import served
from tests.tables import FACES, photo_of, saved
from tests.tapping import double_tap, tap

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    deck = Deck("Ours", "emoji-party", cards=dict(list(party.deck().cards.items())[:3]))
    for folder in ("first", "second"):
        save_deck(deck, data / "decks" / folder)
    with served(data, "serve", "--source", "browser") as server:
        server.photo = saved(photo_of([FACES[0], FACES[-1]])[0], data / "spread.jpg")
        yield server


def with_spreads(open_page, server, count):
    server.api.post("teaching", json={"game": "emojinks"})  # drops what an earlier test left
    page = open_page(server.link, has_touch=True)
    tap(page, "Teach a box", "Emoji Party")
    page.get_by_label("Add photos of spreads").set_input_files([server.photo] * count)
    expect(page.locator(".spread")).to_have_count(count)
    return page


@pytest.mark.parametrize("pointer", ["mouse", "finger"])
def test_a_double_tap_removes_one_spread_and_undo_brings_it_back(open_page, server, pointer):
    page = with_spreads(open_page, server, 3)
    remove = page.get_by_role("button", name="Remove").first
    double_tap(page, remove, pointer, lambda: expect(page.locator(".spread")).to_have_count(2))
    assert len(server.api.get("teaching").json()["spreads"]) == 2
    remove.click()
    expect(page.locator(".spread")).to_have_count(1)
    tap(page, "Undo")
    expect(page.locator(".spread")).to_have_count(2)


def test_a_half_taught_box_keeps_its_name_and_answers_and_is_dropped_only_when_confirmed(open_page, server):
    page = with_spreads(open_page, server, 1)
    tap(page, "That is all of them")
    no_ghost = page.get_by_role("radiogroup", name="shows a ghost").get_by_role("radio", name="None of these")
    no_ghost.click()
    expect(page.locator(".answered")).to_have_count(1)
    page.get_by_label("The deck's name").fill("Gran's")
    page.locator(".taught > button").first.click()
    page.locator(".one-card").wait_for()
    tap(page, "Back")
    expect(page.get_by_label("The deck's name")).to_have_value("Gran's")
    page.reload()
    tap(page, "Teach a box", "Kill Them All", "Keep them", "Go on with Gran's (2 cards)", "That is all of them")
    expect(no_ghost).to_be_checked()
    tap(page, "Close", "Teach a box", "Kill Them All", "Drop them")
    expect(page.locator(".tally")).to_have_text("No cards yet")


def test_a_saved_card_is_removed_only_when_confirmed_and_namesakes_are_told_apart(open_page, server):
    page = open_page(server.link)
    tap(page, "More", "Decks")
    page.get_by_role("button", name="Ours (2)").click()
    page.locator(".taught > button").first.click()
    remove = page.get_by_role("button", name="Remove", exact=True)
    double_tap(page, remove, "mouse", page.get_by_role("alertdialog").wait_for)
    tap(page, "Keep it")
    assert len(server.api.get("decks/second").json()["cards"]) == 3
    tap(page, "Remove", "Remove it")
    expect(page.locator(".taught > button")).to_have_count(2)
