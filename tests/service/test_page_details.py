"""Small things that a family would notice: where things lie, and that they are called by one name."""

import pytest
from playwright.sync_api import expect

from cardref.engine.words import words
from tests.contact_sheets import page_text
from tests.hosted import hosted
from tests.service.test_dobble_buzzers import dealt
from tests.staged import NAMES, EnteredGame
from tests.tables import FACES, photo_of, saved


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("data")) as server:
        yield server


def middle(box):
    return box["x"] + box["width"] / 2


@pytest.mark.browser
def test_the_evenings_scoreboard_leaves_twelve_counts_on_the_screen_and_has_everyone_a_tap_away(open_page, server):
    for winner in (5, 9, 2, 5):
        EnteredGame(server, players=12).finish(*(9 if seat == winner else 2 for seat in range(12)))
    page = open_page(server.link, reduced_motion="reduce")
    expect(page.locator(".evening li")).to_contain_text([NAMES[5], "1 win", "1 win"])
    expect(page.locator(".seat").last).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Everyone").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(12)
    page.get_by_role("button", name="Start afresh").click()
    expect(page.locator(".evening li, dialog[open]")).to_have_count(0)


@pytest.mark.browser
def test_a_claims_buttons_lie_under_the_middle_of_the_two_cards_however_short_their_labels(open_page, server):
    dealt(server, "poisoned-gift")
    page = open_page(server.link, locale="ko")
    page.locator("button.seat", has_text="Mia").click()
    expect(page.locator(".enlarged img").last).not_to_have_js_property("naturalWidth", 0)
    expect(page.locator(".claim-actions button")).to_have_count(2)
    assert middle(page.locator(".claim-actions").bounding_box()) == pytest.approx(
        middle(page.get_by_role("dialog").bounding_box()), abs=2
    )


@pytest.mark.browser
def test_a_doubt_that_asks_yes_or_no_is_answered_so(open_page, server, tmp_path):
    def doubting(route):
        review = route.fetch().json()
        review["cards"][0]["doubt"] = "unreadable"
        route.fulfill(json=review)

    page = open_page(server.link)
    page.route("**/api/teaching/*/review?*", doubting)
    for name in ("More", "Decks", "Teach a box", "Emoji Party"):
        page.get_by_role("button", name=name, exact=True).last.click()
    page.get_by_label("Add photos of spreads").set_input_files(saved(photo_of(FACES[:2])[0], tmp_path / "spread.jpg"))
    page.get_by_role("button", name="That is all").click()
    answers = page.locator(".asked", has_text="free of glare?").get_by_role("button")
    expect(answers).to_have_text(["Yes, keep it", "No, leave it out"])


def test_a_tie_has_one_name_in_korean_wherever_it_is_chosen_or_told():
    assert len({words(key).say("ko") for key in ("pairs.tie-choice", "pairs.told-tie", "disputes.a-tie")}) == 1


def test_the_check_of_the_camera_sends_only_what_the_page_shows(server):
    assert server.api.get("camera/check").json().keys() == {"granted", "advice", "good"}


@pytest.mark.browser
def test_the_live_picture_stays_while_the_next_is_awaited_and_the_tablet_is_turned(open_page, server):
    page = open_page(server.link)
    picture = page.locator("#picture")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    with page.expect_request("**/api/frame.jpg?*"):
        page.route("**/api/frame.jpg?*", lambda _: None)
    for width in (820, 1180, 820):
        page.set_viewport_size({"width": width, "height": 2000 - width})
        page.wait_for_timeout(500)
        assert picture.evaluate("image => image.naturalWidth") > 0


@pytest.mark.browser
def test_a_claims_cards_say_whose_they_are(open_page, server):
    dealt(server, "poisoned-gift")
    page, seen = open_page(server.link), []
    page.locator("button.seat", has_text="Mia").click()
    for _ in range(2):
        expect(page.locator(".claim-cards figcaption")).to_have_count(2)
        seen.append(page.locator(".claim-cards figcaption").all_inner_texts())
        page.get_by_role("button", name="Other cards").click()
    assert sorted(seen) == [["In the middle", "Tom"], ["In the middle", "민준"]]


@pytest.mark.browser
def test_a_game_that_is_over_has_no_pause_even_if_it_ended_during_one(open_page, server):
    game, page = EnteredGame(server), open_page(server.link)
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#paused")).to_contain_text("Paused")
    game.finish()
    expect(page.locator("#verdict")).to_contain_text("wins")
    expect(page.locator("#paused")).to_be_empty()
    for name in ("Pause", page_text("play.go-on")):
        expect(page.get_by_role("button", name=name)).to_have_count(0)


@pytest.mark.browser
@pytest.mark.parametrize(("players", "shortcuts"), [(3, 2), (8, 0)])
def test_a_gift_is_changed_without_a_wall_of_names(open_page, server, players, shortcuts):
    EnteredGame(server, "poisoned-gift", players, deck=None).play()
    page = open_page(server.link)
    for name in ("Dispute", "Something else"):
        page.get_by_role("button", name=name).click()
    expect(page.get_by_role("button", name="Change")).to_be_visible()
    expect(page.locator(".overruling")).to_have_count(shortcuts)


@pytest.mark.browser
def test_a_close_up_never_shows_the_table_smaller_than_the_whole_picture_does(open_page, server):
    scales = open_page(server.link).evaluate("""async () => {
        const { ReplayScreen } = await import("./disputes/screen.js");
        const screen = new ReplayScreen([0, 0, 1280, 720], [], [], []);
        return [[], [[-300, -300, 1580, 1020]]].map((boxes) => (screen.look(boxes), screen.panes[0].scale));
    }""")
    assert scales[0] == scales[1]
