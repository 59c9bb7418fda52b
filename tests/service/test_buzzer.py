"""A phone as one player's buzzer."""

import pytest
from playwright.sync_api import expect

from cardref.engine.party.events import Flipped
from tests.hosted import hosted
from tests.staged import EnteredGame

pytestmark = pytest.mark.browser

COUNT_NOTES = (
    "window.notes = 0; OscillatorNode = class extends OscillatorNode { start() { notes++; super.start(); } }; 0"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("data")) as server:
        yield server


def buzzer_of(player, open_page, server):
    phone = open_page(server.link, 390, 844)
    for name in ("More", "Use as a buzzer"):
        phone.get_by_role("button", name=name).click()
    phone.get_by_role("dialog").get_by_role("button", name=player).click()
    return phone


def kinds(server):
    return [verdict["kind"] for verdict in server.game()["verdicts"]]


def test_a_buzzer_from_the_deal_to_the_score(open_page, server):
    game = EnteredGame(server)
    phone = buzzer_of("Mia", open_page, server)
    phone.reload()
    pad, status = phone.get_by_role("button", name="Buzz!"), phone.get_by_role("status")
    expect(status).to_have_text("Wait for the cards")
    pad.click()
    assert (game.command("buzz", player="Mia"), kinds(server)) == ([], [])

    _, (right, wrong, *_) = server.deal()
    expect(status).to_have_text("Buzz!")
    pad.click()
    card = phone.get_by_alt_text("Card 1")
    expect(card).not_to_have_js_property("naturalWidth", 0)
    box = pad.bounding_box()
    for down in (0.03, 0.5, 0.97):
        phone.mouse.click(box["x"] + box["width"] / 2, box["y"] + down * box["height"])
    lowest = phone.get_by_alt_text("Card 2").bounding_box()
    assert lowest["y"] + lowest["height"] <= box["y"]

    size = card.bounding_box()
    for (x, y, *_), result in ((wrong, "Wrong, Mia"), (right, "Right! Mia takes the pair.")):
        phone.wait_for_timeout(600)  # or it is a double tap
        card.click(position={"x": x * size["width"], "y": y * size["height"]})
        expect(status).to_contain_text(result)
    assert [kind for kind in kinds(server) if kind != "match"] == ["buzz", "wrong_claim", "take"]
    expect(phone.locator(".buzzer-scores li")).to_have_text(["Mia2", "민준0"])
    assert phone.get_by_role("dialog").inner_text().count("Mia takes the pair.") == 1
    expect(phone.locator(".buzzer-scores .symbol")).not_to_have_js_property("naturalWidth", 0)

    phone.get_by_role("button", name="Close").click()
    phone.wait_for_url(server.link)
    server.clear_table()


def test_a_second_buzz_is_too_late_and_the_first_is_sounded_unless_muted(open_page, server):
    game = EnteredGame(server)
    server.deal()
    tablet, phone = open_page(server.link), buzzer_of("Mia", open_page, server)
    tablet.evaluate(COUNT_NOTES)
    tablet.get_by_role("heading", level=1).click()

    def beaten(route):
        game.command("buzz", player="민준")
        route.continue_()

    phone.route("**/api/buzz?*", beaten)
    phone.get_by_role("button", name="Buzz!").click()
    expect(phone.get_by_role("status")).to_have_text("Too late!")
    expect(phone.locator(".enlarged")).to_have_count(0)
    expect(tablet.locator("#verdict")).to_contain_text("민준 buzzed first")
    assert tablet.evaluate("notes") == 3
    tablet.get_by_role("button", name="Mute").click()
    game.finish(0, 6)
    expect(tablet.locator("#verdict")).to_contain_text("민준 wins")
    assert tablet.evaluate("notes") == 3
    server.clear_table()


def test_in_stampede_a_buzz_is_a_grab_but_not_with_no_cards_down_or_in_a_pause(open_page, server):
    game = EnteredGame(server, "emoji-party", 3, rules={"stampede": "on"})
    assert (game.command("buzz", player="Mia"), server.game()["choices"]) == ([], [])
    phone = buzzer_of("Tom", open_page, server)
    server.enter(Flipped(player="Mia", card="wink"), Flipped(player="민준", card="wink"))
    game.command("pause", paused=True)
    expect(phone.get_by_role("status")).to_have_text("Paused")
    grab = {"game": server.game()["number"], "id": "grab", "index": 0}
    assert server.api.post("choose", json=grab).status_code == 409
    game.command("pause", paused=False)
    expect(phone.get_by_role("status")).to_have_text("Buzz!")
    phone.get_by_role("button", name="Buzz!").click(click_count=3)
    expect(phone.get_by_role("status")).to_contain_text("Tom wins the race")
    assert server.game()["revision"] == 3


def test_where_each_has_cards_of_their_own_a_buzz_is_nothing_until_they_are_seen(open_page, server):
    EnteredGame(server, "emojinks-two")
    phone = buzzer_of("Mia", open_page, server)
    phone.get_by_role("button", name="Buzz!").click()
    expect(phone.get_by_role("status")).to_have_text("I see no two cards for you to match just now.")
    assert kinds(server) == []
