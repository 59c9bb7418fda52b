"""The screens of decks."""

import re

import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import kill_them_all, party
from cardref.datasets.deck import Deck, load_deck, save_deck
from cardref.datasets.deck_zip import zipped
from cardref.engine.facts import CardFacts
from tests.contact_sheets import page_text
from tests.running import served
from tests.tables import FACES, photo_of, saved
from tests.tapping import tap

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    with served(data, "serve", "--source", "browser") as server:
        server.data = data
        yield server


def import_deck(page, deck, folder):
    tap(page, "More", "Decks")
    file = {"name": "theirs.zip", "mimeType": "application/zip", "buffer": zipped(save_deck(deck, folder))}
    page.get_by_label("Import a deck").set_input_files(file)


def stored(server, name):
    (deck,) = [deck for folder in (server.data / "decks").iterdir() if (deck := load_deck(folder)).name == name]
    return deck


def test_a_deck_is_imported_edited_exported_deleted_and_brought_back(open_page, server, tmp_path):
    page = open_page(server.link)
    cards = dict(list(party.deck().cards.items())[:2])
    import_deck(page, Deck("Theirs", "emoji-party", cards=cards, copies_confirmed=False), tmp_path)
    page.get_by_label("The deck's name").fill("Ours")
    tap(page, "The copies are right")
    expect(page.locator(".notice")).to_have_count(0)
    page.locator(".taught > button").first.click()
    tap(page, "Turn")
    expect(page.locator(".one-card img")).to_have_js_property("naturalWidth", 240)
    tap(page, "Done")
    with page.expect_download() as download:
        tap(page, "Export")
    assert download.value.suggested_filename == "Ours.zip"

    shelved = page.locator(".shelved", has_text="Ours")
    tap(page, "Delete")
    expect(page.locator(".toast")).to_contain_text("Ours was deleted.")
    expect(shelved).to_have_count(0)
    tap(page, "Undo")
    shelved.click()
    tap(page, "Delete")
    page.locator(".bin").wait_for()
    page.reload()
    tap(page, "More", "Decks", "Bring it back")
    expect(shelved).to_have_count(1)
    assert not stored(server, "Ours").approximate


def test_a_saved_card_is_made_an_emoji_and_given_weapons(open_page, server, tmp_path):
    page = open_page(server.link)
    spy = {kill_them_all.SPY: kill_them_all.deck().cards[kill_them_all.SPY]}
    weapons = {card: drawing for card, drawing in kill_them_all.deck().cards.items() if card.name in ("axe", "bow")}
    import_deck(page, Deck("Armoury", "kill-them-all", cards=spy | weapons), tmp_path)
    expect(page.locator(".message")).to_contain_text("cannot be played yet")
    page.locator(".role-action > button").click()
    page.get_by_label("Name", exact=True).fill("boss")
    page.get_by_role("radio", name="An Emoji").click()
    page.get_by_role("checkbox", name="bow").click()
    tap(page, "One more", "Done")
    expect(page.locator(".role-emoji")).to_contain_text("boss")
    assert CardFacts("boss", kill_them_all.SPY.copies + 1, weapons=("bow",)) in stored(server, "Armoury").cards


def test_a_built_in_deck_is_printed_and_cannot_be_changed(open_page, server):
    page = open_page(server.link)
    tap(page, "More", "Decks")
    page.get_by_role("button", name=re.compile("^Kill Them All")).click()
    with page.expect_download() as download:
        page.get_by_text("Print Letter").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    expect(page.locator(".taught > button")).to_have_count(0)


def test_a_box_is_taught_in_korean_with_the_pin_given_once(open_page, server, tmp_path):
    def press(key):
        tap(page, page_text(key, "ko"))

    def unlock():
        page.locator(".pin input").fill("1234")
        press("shared.unlock")

    def wait(minutes):
        page.evaluate("ms => { const now = Date.now; Date.now = () => now() + ms; }", 60_000 * minutes)

    number = server.api.post("teaching", json={"game": "emojinks"}).json()["number"]
    page = open_page(server.link, locale="ko")
    assert server.api.put("lock", json={"pin": "1234"}).is_success
    try:
        assert server.api.post("teaching", json={"game": "emojinks"}).status_code == 403
        assert server.api.post(f"teaching/{number}/deck", json={}).status_code == 403
        press("play.teach")
        unlock()
        tap(page, "이모지 파티")
        page.locator(".looking").wait_for()
        wait(minutes=4)
        photo = saved(photo_of([FACES[0], FACES[1]])[0], tmp_path / "spread.jpg")
        page.get_by_label(page_text("teach.add-photos", "ko")).set_input_files(photo)
        page.locator(".spread").wait_for()
        wait(minutes=4)
        press("teach.that-is-all")
        page.get_by_role("radio", name=page_text("decks.role-own", "ko")).click()
        expect(page.locator(".role-own b")).to_have_text(["1번 표정", "2번 표정"])
        wait(minutes=6)  # the grown-up has walked away
        press("teach.save")
        unlock()
        expect(page.locator(".message")).to_contain_text("우리 집 이모지 파티를 저장했어요.")
        assert page.evaluate("import('./shared/pin.js').then((pin) => pin.rememberedPin())") == ""
    finally:
        server.api.put("lock", json={"pin": None}, headers={"X-Pin": "1234"})
