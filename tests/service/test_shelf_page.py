import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import party
from cardref.datasets.deck import Deck, load_deck, save_deck
from cardref.datasets.deck_zip import zipped
from tests.running import served

pytestmark = pytest.mark.browser


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.click()


def test_a_deck_is_imported_edited_exported_deleted_and_brought_back(open_page, tmp_path):
    cards = dict(list(party.deck().cards.items())[:2])
    theirs = save_deck(Deck("Theirs", "emoji-party", cards=cards, copies_confirmed=False), tmp_path / "theirs")
    with served(tmp_path, "serve", "--source", "browser") as server:
        page = open_page(server.link)
        tap(page, "More", "Decks")
        file = {"name": "theirs.zip", "mimeType": "application/zip", "buffer": zipped(theirs)}
        page.get_by_label("Import a deck").set_input_files(file)
        page.get_by_label("The deck's name").fill("Ours")
        tap(page, "The copies are right", "Turn")
        expect(page.locator(".entry > img").first).to_have_js_property("naturalWidth", 240)
        with page.expect_download() as download:
            tap(page, "Export")
        assert download.value.suggested_filename == "Ours.zip"
        tap(page, "Delete")
        expect(page.get_by_text("Ours was deleted.")).to_be_visible()
        expect(page.get_by_role("group", name="Ours")).to_have_count(0)
        tap(page, "Undo")
        expect(page.get_by_role("group", name="Ours")).to_have_count(1)
    deck = load_deck(next((tmp_path / "decks").iterdir()))
    assert (deck.name, deck.approximate) == ("Ours", False)


def test_the_grown_up_lock_guards_beginning_a_box_and_saving_it(tmp_path):
    with served(tmp_path, "serve", "--source", "browser") as server:
        number = server.api.post("teaching", json={"game": "emojinks"}).json()["number"]
        assert server.api.put("lock", json={"pin": "1234"}).is_success
        assert server.api.post("teaching", json={"game": "emojinks"}).status_code == 403
        assert server.api.post(f"teaching/{number}/deck", json={}).status_code == 403
        assert server.api.post(f"teaching/{number}/deck", json={}, headers={"X-Pin": "1234"}).is_success
