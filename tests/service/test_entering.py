"""Putting a game right by tapping players and pictures."""

import pytest
from playwright.sync_api import expect

from cardref.engine.party.events import Flipped
from cardref.engine.spotting.events import PairDealt, PairTaken, Passed
from tests.hosted import hosted
from tests.staged import EnteredGame

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("data")) as server:
        yield server


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.click()


def answer(page, question, name):
    page.get_by_role("group", name=question).get_by_role("button", name=name).first.click()


def test_a_missed_flip_is_added_by_pictures_one_question_at_a_time_and_back_undoes_an_answer(open_page, server):
    EnteredGame(server, "emoji-party", 3).command("pause", paused=True)
    server.enter(Flipped(player="민준", card="grin"))
    page = open_page(server.link, 390, 844)
    tap(page, "Dispute", "Something else", "Add what was missed")
    answer(page, "What was missed?", "A card was flipped")
    answer(page, "Who?", "Tom")
    tap(page, "Back")
    answer(page, "Who?", "Mia")
    expect(page.locator(".rulings img").first).not_to_have_js_property("naturalWidth", 0)
    expect(page.get_by_role("combobox")).to_have_count(0)
    answer(page, "Which card?", "wink")
    expect(page.locator(".entering-recap b")).to_have_text(["Mia", "wink"])
    answer(page, "When?", "Just before")
    expect(page.locator(".outcome-verdict").first).to_have_text("Mia flips the winking face.")
    rows = server.api.get("timeline").json()["rows"]
    assert [row["values"] for row in rows] == [{"player": "Mia", "card": "wink"}, {"player": "민준", "card": "grin"}]


def test_nobody_gives_a_card_to_themselves_so_one_tap_turns_a_gift_round(open_page, server):
    EnteredGame(server, "poisoned-gift", 2, deck=None)
    page = open_page(server.link)
    tap(page, "Dispute", "Add what was missed")
    answer(page, "Who?", "Mia")
    expect(page.get_by_role("group", name="To whom?").get_by_role("button")).to_have_text(["민준"])
    server.enter(Passed(player="Mia", target="민준"))
    tap(page, "Close", "Dispute", "Something else", "Change")
    answer(page, "To whom?", "Mia")
    expect(page.locator(".outcome-verdict").first).to_have_text("민준 gives a card to Mia.")


def test_who_pays_for_the_tongue_can_be_changed_after_a_deal_that_was_entered_by_hand(open_page, server):
    game = EnteredGame(server, players=3)
    game.command("counts", cards={"Mia": 0, "민준": 12, "Tom": 9})
    game.enter(PairDealt, symbol="winking tongue")
    game.enter(PairTaken, player="Mia")
    page = open_page(server.link)
    expect(page.locator(".count")).to_have_text(["12", "2", "9"])
    tap(page, "Change who pays")
    for name, cards in (("민준", "6"), ("Tom", "4")):
        page.get_by_role("spinbutton", name=name).fill(cards)
    tap(page, "Save")
    expect(page.locator(".count")).to_have_text(["12", "6", "5"])
