"""Practice on screen: served, and exported."""

import json
import threading
import time
import unicodedata
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice

import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import emojinks
from cardref.datasets.deck import Deck, save_deck
from cardref.engine.facts import SymbolFacts
from cardref.service.practice.packs import material
from cardref.service.store import Store
from tests.contact_sheets import page_text
from tests.practising import begin, play_as, spot, sprint, stored_run, tap
from tests.running import cardref, served

pytestmark = pytest.mark.browser

BUILT_IN = emojinks.deck().name
SPELLINGS = ["mia", unicodedata.normalize("NFD", "민준"), "Mia", "민준"]
THREE_SECONDS_A_TAP = "Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() + 3000 })"
PAIR_SHOWS = """() => {
    const all = [...document.querySelectorAll(".piles img")];
    return new Set(all.map((one) => one.alt)).size < all.length && !document.querySelector(".marked");
}"""


def taught_deck(folder, size=9):
    drawings = islice(emojinks.deck().symbols.values(), 8, 8 + size)
    symbols = {SymbolFacts(f"thing {number}"): drawing for number, drawing in enumerate(drawings)}
    return save_deck(Deck("Our box", "emojinks", symbols=symbols, partial=True), folder)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It opens runs that were stored before it started, and a taught deck."""
    data = tmp_path_factory.mktemp("practice")
    taught_deck(data / "decks/deck-our-box")
    store = Store(data)
    for number, name in enumerate(SPELLINGS):
        store.runs.keep(str(number), name, stored_run(str(number), name, ("beginner", "normal")[number // 2]))
    store.close()
    with served(data, "practice") as server:
        yield server


def page_of(open_page, server, player):
    page = open_page(server.link)
    play_as(page, player)
    return page


def runs_of(server, player):
    return server.api.get("practice/runs", params={"player": player}).json()


def labels(page):
    page.locator("[data-ready]").wait_for()
    return page.locator(".two-cards button").evaluate_all("all => all.map(one => one.ariaLabel)")


def copies(page, pick=max):
    """The shared symbol's two buttons, or with `min` another's one."""
    shown = labels(page)
    return page.get_by_role("button", name=pick(shown, key=shown.count), exact=True)


def test_spellings_of_a_name_are_one_player_whose_progress_shows_every_level(open_page, server):
    players = server.api.get("practice").json()["players"]
    assert [name for name in players if name in SPELLINGS] == ["민준", "Mia"]
    assert [run["id"] for run in runs_of(server, " MIA ")] == ["0", "2"]
    assert runs_of(server, "민준") == [stored_run("1", SPELLINGS[1], "beginner"), stored_run("3", "민준")]

    page = page_of(open_page, server, "mIA")
    expect(page.locator("button.player")).to_have_text("Mia")
    begin(page, "look-alikes")
    tap(page, "Stop", "My progress")
    expect(page.locator(".trophies li")).to_contain_text(["3 pairsBeginner", "3 pairsNormal"])
    expect(page.get_by_role("radio")).to_have_count(2)
    expect(page.get_by_role("img", name="star")).to_be_visible()


def test_one_tap_starts_a_run_that_says_how_to_play_and_can_be_signed_afterwards(open_page, server):
    page = open_page(server.link)
    page.locator("button.player").click()
    tap(page, "Guest")
    expect(page.get_by_text("One picture is on both cards")).to_be_visible()
    begin(page, "beginner")
    expect(page.get_by_text("Tap the picture that is on both cards")).to_be_visible()
    sprint(page, 8)
    expect(page.locator(".outcome")).to_contain_text("You won the race!8 pairsYour first record!")
    tap(page, "Put your name on it")
    page.get_by_label("Your name").fill("Tom")
    tap(page, "That's me")
    expect(page.locator(".toast[data-tone=good]")).to_have_text("Saved for Tom.")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert (len(runs_of(server, "Tom")), runs_of(server, "")) == (1, [])

    tap(page, "Play again")
    sprint(page, 9)
    expect(page.locator(".ribbon")).to_have_text("A personal best!")
    assert len(runs_of(server, "Tom")) == 2


def test_a_whole_deck_race_goes_to_whoever_finishes_first(open_page, server):
    server.api.put("practice/runs", json=stored_run("quick", "Bo", "beginner", "deck", pairs=28))
    page = page_of(open_page, server, "Bo")
    page.evaluate(THREE_SECONDS_A_TAP)
    for rival, verdict in (("Rocket", "Rocket won"), ("My best", "still ahead"), ("Turtle", "You won the race")):
        begin(page, "beginner", "Whole deck", rival)
        spot(page, 28)
        expect(page.locator(".outcome h2")).to_contain_text(verdict)
        expect(page.locator(".ribbon")).to_have_count(0)
        tap(page, "Another game")


def test_doing_nothing_sets_no_record(open_page, server):
    nothing = [{"symbol": "grin", "seconds": 2, "found": False}]
    idle = stored_run("idle", "Al", "drill", "deck", deck="built-in:emoji-party", attempts=nothing)
    server.api.put("practice/runs", json=idle)
    page = page_of(open_page, server, "Al")
    begin(page, "normal", "Nobody")
    sprint(page, 0)
    expect(page.locator(".outcome h2")).to_contain_text("No pairs this time")
    expect(page.locator(".ribbon, .confetti")).to_have_count(0)
    tap(page, "My progress")
    expect(page.get_by_text("to win a trophy")).to_be_visible()


def test_a_tap_on_the_second_copy_is_not_scored_against_the_next_pair(open_page, server):
    page = page_of(open_page, server, "Twice")
    begin(page, "beginner", "No clock")
    for number in range(8):
        first, second = (copy.bounding_box() for copy in copies(page).all())
        page.mouse.click(first["x"] + first["width"] / 2, first["y"] + first["height"] / 2)
        page.wait_for_timeout(300)
        page.mouse.click(second["x"] + second["width"] / 2, second["y"] + second["height"] / 2)
        assert page.locator(".lane b").inner_text() == str(number + 1)
    tap(page, "Stop")
    page.locator(".outcome").wait_for()
    (run,) = runs_of(server, "Twice")
    assert [attempt["mistakes"] for attempt in run["attempts"]] == [[]] * 8


def test_hints_halve_the_wrong_symbols_and_a_mix_up_is_remembered(open_page, server):
    page = page_of(open_page, server, "Hinted")
    begin(page, "look-alikes", "No clock")
    right, wrong = copies(page), copies(page, min)
    page.wait_for_timeout(300)
    wrong.click()
    for left in (8, 4):
        tap(page, "Hint")
        expect(page.locator(".two-cards button:enabled")).to_have_count(left)
    expect(page.locator(".blocked")).to_have_count(0)
    right.first.click()
    tap(page, "Stop", "My progress")
    expect(page.locator("section", has_text="Most mixed up").locator("img")).to_have_count(2)


def test_a_taught_deck_can_be_chosen_and_stays_chosen(open_page, server):
    page = page_of(open_page, server, "Taught")
    expect(page.get_by_role("radio", name=BUILT_IN)).to_be_checked()
    page.get_by_role("radio", name="Our box").check()
    page.reload()
    begin(page, "normal", "No clock")
    assert all(label.startswith("thing") for label in labels(page))
    tap(page, "Stop")
    begin(page, "normal", BUILT_IN)
    assert not any(label.startswith("thing") for label in labels(page))


def test_a_deck_that_is_given_to_the_command_is_served(tmp_path):
    with served(tmp_path, "practice", "--deck", taught_deck(tmp_path / "elsewhere").folder) as server:
        (given,) = (deck for deck in server.api.get("practice").json()["decks"] if deck["name"] == "Our box")
        assert "thing 0" in server.api.get("practice/pictures", params={"deck": given["id"]}).json()


def test_a_deck_that_has_learnt_more_is_compared_afresh(tmp_path):
    assert [len(material(taught_deck(tmp_path, size)).pictures) for size in (5, 6)] == [5, 6]


def test_the_drill_shows_grabs_misses_and_false_grabs(open_page, server):
    page = page_of(open_page, server, "Zoë")
    deal = {"player": "Zoë", "deck": "built-in:emoji-party", "kind": "drill", "seed": 1}
    flips = server.api.get("practice/deal", params=deal).json()
    twin = flips[0] | {"pile": 1, "pair": True}
    page.route("**/api/practice/deal?*", lambda route: route.fulfill(json=[flips[0], twin] * 2))
    begin(page, "drill")
    page.locator(".piles img").wait_for()
    page.wait_for_timeout(150)
    page.keyboard.press("Space")
    expect(page.locator(".drill")).to_contain_text("that was no pair")
    page.wait_for_function(PAIR_SHOWS)
    page.wait_for_timeout(150)
    page.keyboard.press("Space")
    expect(page.locator(".drill")).to_contain_text("Got it")
    page.get_by_text("You missed that pair").wait_for()
    tallies = ["1 grabbed", "1 missed", "1 false grab"]
    expect(page.locator(".tallies li")).to_have_text(tallies)
    expect(page.locator(".outcome li")).to_have_text(tallies)
    expect(page.locator(".outcome .figure")).to_have_text("33% right")
    expect(page.locator(".outcome .note")).to_have_text("An Emoji Party drill")
    tap(page, "My progress")
    expect(page.locator("section", has_text="Most missed").locator("img")).to_have_count(1)


def test_a_slow_network_is_not_timed_and_a_lost_one_loses_no_run(open_page, server):
    page, asked = page_of(open_page, server, "Slow"), []
    page.locator(".kinds [data-kind=drill] img").first.wait_for()

    def delay(route):
        asked.append(route.request.url)
        time.sleep(0.5)
        route.continue_()

    page.route("**/api/practice/*", delay)
    begin(page, "normal", "No clock")
    spans = spot(page, 3)
    assert [url.split("/")[-1].split("?")[0] for url in sorted(asked)] == ["deal", "pictures", "runs"]
    page.unroute("**/api/practice/*")
    page.context.set_offline(True)
    tap(page, "Stop")
    expect(page.locator(".outcome")).to_contain_text("3 pairs")
    expect(page.locator(".toast")).to_contain_text("Saved on this device")
    page.context.set_offline(False)
    tap(page, "Another game")
    page.locator(".kinds").wait_for()
    (run,) = runs_of(server, "Slow")
    assert all(attempt["seconds"] <= span + 0.05 for attempt, span in zip(run["attempts"], spans, strict=True))


def test_real_cards_without_a_camera_offers_one(open_page, server):
    page = open_page(server.link)
    begin(page, "camera")
    page.get_by_text("I need a camera").wait_for()
    tap(page, "Choose a camera")
    expect(page.locator("dialog[open] a[href*='camera.html']")).to_be_visible()


def test_an_exported_site_plays_offline_in_both_languages_and_merges_the_profiles_that_it_had(open_page, tmp_path):
    site = tmp_path / "site"
    taught_deck(tmp_path / "emojinks")  # a folder may be called what a built-in deck is
    assert cardref("practice", "--export", site, "--deck", tmp_path / "emojinks").returncode == 0
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as web:
        threading.Thread(target=web.serve_forever).start()
        try:
            page = open_page(f"http://127.0.0.1:{web.server_port}/", 390, 844)
            page.evaluate("navigator.serviceWorker.ready")
        finally:
            web.shutdown()
    earlier = {
        "runs": [stored_run(str(number), name, deck="emojinks") for number, name in enumerate(SPELLINGS)],
        "practice": {"player": SPELLINGS[1], "kind": "normal", "rival": "best", "deck": "emojinks", "mode": "sprint"},
    }
    page.evaluate("all => Object.assign(localStorage, all)", {key: json.dumps(one) for key, one in earlier.items()})
    page.reload()
    page.locator("button.player").click()
    assert sorted(page.locator(".who .tiles button").all_inner_texts()) == ["Guest", "Mia", "민준"]
    tap(page, "Close")
    begin(page, "normal")
    assert all(label.startswith("thing") for label in labels(page))
    tap(page, "Stop")

    page.get_by_role("radio", name=BUILT_IN).check()
    page.get_by_role("radio", name="한국어").click()
    page.get_by_text(page_text("practice.how-to-play", "ko")).wait_for()
    begin(page, "normal")
    assert not any(label.isascii() for label in labels(page))
    sprint(page, 4)
    expect(page.locator(".ribbon")).to_have_text(page_text("practice.new-record", "ko"))
    page.reload()
    tap(page, page_text("practice.my-progress", "ko"))
    expect(page.get_by_text("짝을 10개 찾았어요")).to_be_visible()
