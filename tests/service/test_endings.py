"""The end of a game, rulings that come after it, and taps that come too late or twice."""

import pytest
from playwright.sync_api import expect

from cardref.engine.events import Counted, Unexplained
from cardref.engine.spotting.events import Placed
from cardref.engine.wording import tally
from tests.hosted import hosted
from tests.service.test_dobble_buzzers import DEALS, dealt, rounds, show
from tests.staged import EnteredGame
from tests.tapping import double_tap


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("data")) as server:
        yield server


def tower(server, **more):
    """Mia has 3 cards, 민준 2 and Tom 1."""
    server.clear_table()
    game = EnteredGame(server, "tower", 3, deck=None, **more)
    server.enter(Placed(player="민준"), Placed(player="Mia"), Placed(player="Mia"))
    return game


def run_out(server):
    """The referee sees the middle empty while it counts on more cards."""
    now = server.live.ask(lambda table: table.referee().t)
    server.enter(Unexplained(repairs=(Counted(t=now, cards={}, final=True),)))


def tap(page, *names):
    for name in names:
        page.locator("dialog[open], body:not(:has(dialog[open]))").get_by_role("button", name=name).first.click()


def give_the_last_card_to(page, player):
    tap(page, "Dispute")
    page.locator(".dispute-tabs").wait_for()
    tap(page, "Who was first?")
    page.locator(".rulings").get_by_role("button", name=player).click()


@pytest.mark.browser
@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_a_ruling_moves_counts_that_were_only_agreed_to_and_a_double_tap_undoes_only_it(open_page, server, pointer):
    tower(server)
    run_out(server)
    page = open_page(server.link, has_touch=True, reduced_motion="reduce")
    expect(page.locator("#question")).to_contain_text("Is the game over?")
    expect(page.locator(".seat").last).to_be_in_viewport(ratio=0.99)
    assert len({seat.bounding_box()["y"] for seat in page.locator(".seat").all()}) == 1
    tap(page, "The game is over: Mia 3, 민준 2 and Tom 1")
    give_the_last_card_to(page, "민준")
    expect(page.locator("#news")).to_contain_text("민준 wins!")
    tap(page, "Back to the game")

    counts = page.locator("#seats .count")
    double_tap(page, page.locator("#menu .once"), pointer, lambda: expect(counts).to_have_text(["3", "2", "1"]))
    expect(page.locator("#news")).to_contain_text("Mia wins!")


@pytest.mark.browser
def test_a_ruling_says_why_counts_that_people_gave_do_not_move(open_page, server):
    tower(server).finish(4, 2, 1)
    page = open_page(server.link)
    give_the_last_card_to(page, "Tom")
    expect(page.get_by_role("dialog")).to_contain_text("You gave the counts after that")
    tap(page, "Counts")
    expect(page.get_by_label("The game is over")).to_be_visible()


@pytest.mark.browser
def test_a_missed_play_is_placed_by_another_play_and_a_buzzer_says_where_to_answer(open_page, server):
    tower(server)
    run_out(server)
    page = open_page(f"{server.link}#buzzer=Mia")
    expect(page.locator(".buzzer-scores")).to_contain_text("Answer that on the main screen.")
    tap(page, "Close", "Dispute", "Something else", "Add what was missed", "Tom")
    expect(page.get_by_role("button", name="Just before")).to_contain_text("Mia takes a card.")


@pytest.mark.browser
def test_the_bar_keeps_its_places_and_a_challenge_is_asked_in_large_letters(open_page, server):
    server.clear_table()
    game, page = EnteredGame(server, "poisoned-gift", 3, deck=None), open_page(server.link)
    undo, pause = (page.get_by_role("button", name=name) for name in ("Undo", "Pause"))
    expect(undo).to_be_disabled()
    place = pause.bounding_box()
    game.play()
    page.locator("#choices").get_by_role("button", name="Mia").click()
    expect(page.locator("#question")).to_contain_text("Did Mia call that symbol?")
    expect(page.locator("#news")).to_contain_text("card that Mia played")
    expect(undo).to_be_enabled()
    assert pause.bounding_box() == place


@pytest.mark.browser
def test_a_claim_stays_open_with_the_new_cards_when_another_player_was_quicker(open_page, server):
    server.clear_table()
    dealt(server, "tower")
    page, (first,) = open_page(server.link), rounds(server, "Mia")
    page.locator("button.seat", has_text="Mia").click()
    old_cards = page.locator(f".enlarged img[src*='rounds/{first['id']}/']")
    expect(old_cards).to_have_count(2)
    show(server, DEALS["tower"][0], (32, 8, 0, 24))
    expect(old_cards).to_have_count(0)
    expect(page.get_by_role("dialog")).to_contain_text("The cards have changed")
    expect(page.locator(".claim-cards:not(.resting) .enlarged:not(.awaited)")).to_have_count(2)
    tap(page, "Show me")
    expect(page.get_by_role("button", name="Show me", pressed=True)).to_be_visible()


@pytest.mark.browser
def test_cards_that_moved_while_a_claim_was_opening_give_way_to_those_that_lie_there(open_page, server):
    dealt(server, "tower")
    page, (offered,) = open_page(server.link), rounds(server, "Mia")
    page.route("**/api/rounds?*", lambda route: route.fulfill(json=[offered | {"id": 10**6}]), times=1)
    page.locator("button.seat", has_text="Mia").click()
    expect(page.locator(".enlarged img:visible")).to_have_count(2)
    expect(page.get_by_role("dialog")).to_contain_text("The cards have changed")


@pytest.mark.parametrize(("more", "rules"), [({}, ["box"]), ({"cards": 25}, [])])
def test_the_box_can_be_chosen_only_where_the_number_of_cards_is_not_known(server, more, rules):
    EnteredGame(server, "tower", deck=None, **more)
    assert [rule["name"] for rule in server.game()["live_rules"]] == rules


def test_korean_lists_counts_with_commas_alone():
    assert tally({"A": 5, "B": 7, "C": 5}).say("ko") == "A 5장, B 7장, C 5장"
