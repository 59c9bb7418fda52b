"""Whatever players call themselves, their decks and their cards stays text."""

import json

import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import party
from tests import setting_up
from tests.practising import play_as
from tests.running import served
from tests.tables import photo_of, still_video

pytestmark = pytest.mark.browser

MARKUP, PATH = '"><img src=x>', "a/b?c#d"
PLAYERS = ["__proto__", PATH, MARKUP, "민준", "Zoë Ñandú", "👩‍👧 🍆"]
DECK, CARDS, ACTION = f"{MARKUP} {PATH} 덱", ["__proto__", f"{PATH}&name=é 🙂"], f"{MARKUP} 춤춰요 &amp; 💃"


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def teach(page):
    tap(page, "Teach a box", "Emoji Party", "Count these cards", "That is all of them")
    page.get_by_label("The deck's name").fill(DECK)
    page.get_by_role("radio", name="One person").click()
    tap(page, "Save the deck")
    expect(page.locator(".message")).to_contain_text(DECK)
    tap(page, "Close", "More", "Decks")
    page.get_by_role("button", name=DECK).click()
    expect(page.locator("#sheet-title")).to_have_text(DECK)
    for name in CARDS:
        page.locator(".role-own > button").first.click()
        page.get_by_role("radio", name="An action card").click()
        page.get_by_label("It says").fill(ACTION)
        page.get_by_role("spinbutton", name="Copies").fill("30")
        page.get_by_label("Name", exact=True).fill(name)
        tap(page, "Done")
    expect(page.locator(".role-action b")).to_have_text(CARDS)
    tap(page, "Close", "More", "Decks")
    page.get_by_role("button", name=DECK).click()
    expect(page.locator(".role-action b")).to_have_text(CARDS)


def test_odd_names_show_verbatim_on_the_board_in_history_in_the_log_and_in_practice(open_page, tmp_path):
    video = still_video(photo_of([party.face(card) for card in list(party.CARDS)[:2]], 160)[0], tmp_path / "a.mp4")
    with served(tmp_path, "serve", "--source", video) as server:
        page = open_page(server.link)
        # The page's policy would stop a script, but markup that took effect would still ask for its picture.
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        teach(page)

        tap(page, "Close", "Set up a game")
        setting_up.choose_game(page, "Emoji Party")
        setting_up.type_names(page, PLAYERS)
        expect(page.locator(".seat-name b")).to_have_text(PLAYERS)
        setting_up.tap(page, "setup.choices")
        page.get_by_role("radio", name=DECK).check()
        setting_up.tap(page, "setup.done")
        setting_up.start(page)
        expect(page.locator(".who b")).to_have_text(PLAYERS)

        tap(page, "Dispute", "Add what was missed")
        for answer in ("A card was flipped", PLAYERS[0], CARDS[1]):
            page.locator(".rulings").get_by_role("button", name=answer, exact=True).click()
        tap(page, "Back to the game")
        flip = f"{PLAYERS[0]} flips {CARDS[1]}. {ACTION}"
        expect(page.locator("#verdict p")).to_have_text(flip)
        expect(page.locator("#verdict").get_by_alt_text(CARDS[1])).not_to_have_js_property("naturalWidth", 0)

        tap(page, "Counts")
        counts = dict(zip(PLAYERS, range(len(PLAYERS), 0, -1), strict=True))
        for name, count in counts.items():
            page.get_by_role("spinbutton", name=name, exact=True).fill(str(count))
        page.get_by_label("The game is over").check()
        tap(page, "Save")
        expect(page.locator(".count")).to_contain_text([str(count) for count in counts.values()])
        expect(page.locator("#verdict p")).to_contain_text(f"{PLAYERS[0]} wins")

        tap(page, "More", "History")
        expect(page.locator(".history-records b")).to_have_text(PLAYERS)
        expect(page.locator(".history-games")).to_contain_text(", ".join(PLAYERS))
        page.get_by_role("button", name=f"{PLAYERS[0]} won").click()
        page.get_by_text("Everything that happened").click()
        expect(page.locator(".story-moments").get_by_text(flip, exact=True)).to_be_visible()
        with page.expect_download() as download:
            tap(page, "Download the log")
        log = json.loads(download.value.path().read_bytes())
        assert [player["name"] for player in log["events"][0]["players"]] == PLAYERS
        assert [event["cards"] for event in log["events"] if event["type"] == "Counted"] == [counts]
        assert flip in [verdict["text"] for verdict in log["verdicts"]]

        page.goto(server.link.replace("?", "practice.html?"))
        for name in PLAYERS:
            page.get_by_role("button", name="My progress").wait_for()
            play_as(page, name)
            expect(page.locator("button.player")).to_contain_text(name)
            tap(page, "My progress")
            expect(page.locator(".progress h2")).to_have_text(f"How {name} is doing")
            tap(page, "Back")
    assert f"{server.address}x" not in asked
