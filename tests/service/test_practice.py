import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from cardref.datasets.deck import load_deck
from tests.running import cardref, served

pytestmark = pytest.mark.browser


def begin(page, kind, mode=None, rival=None):
    page.get_by_label("Your name").fill("Zoë")
    for label, choice in (("Practise", kind), ("Mode", mode), ("Race against", rival)):
        if choice:
            page.get_by_role("combobox", name=label).select_option(choice)
    page.get_by_role("button", name="Start").click()


def symbols(page):
    """Once the cards are painted: the shared symbol's button, and another's."""
    page.locator("[data-ready]").wait_for()
    labels = page.locator(".two-cards button").evaluate_all("all => all.map(one => one.ariaLabel)")
    by_copies = sorted(labels, key=labels.count)
    return (page.get_by_role("button", name=name, exact=True).first for name in (by_copies[-1], by_copies[0]))


def spot(page):
    cards = page.locator(".two-cards").element_handle()
    next(symbols(page)).click()
    cards.wait_for_element_state("hidden")


def sprint(page, pairs):
    """Find some pairs, and let the rest of the minute pass at once."""
    for _ in range(pairs):
        spot(page)
    page.locator("[data-ready]").wait_for()
    page.wait_for_timeout(150)
    page.evaluate("{ const now = performance.now.bind(performance); performance.now = () => now() + 61000; }")
    expect(page.locator(".outcome")).to_contain_text(f"{pairs} pairs")


def test_each_on_screen_mode_is_played_and_its_results_are_there_after_a_restart(open_page, tmp_path):
    with served(tmp_path, "practice") as server:
        page = open_page(server.link)
        begin(page, "normal", "sprint", "1.8")
        sprint(page, 3)
        expect(page.locator(".outcome")).to_contain_text("A personal best! You lost the race.")
        page.reload()
        begin(page, "beginner", "deck", "8")
        for _ in range(28):
            spot(page)
        expect(page.locator(".outcome")).to_contain_text("You won the race")
        page.reload()
        begin(page, "look-alikes", "untimed")
        right, wrong = symbols(page)
        wrong.click()
        for left in (8, 4):
            page.get_by_role("button", name="Hint").click()
            expect(page.locator(".two-cards button:enabled")).to_have_count(left)
        page.wait_for_timeout(700)
        right.click()
        page.get_by_role("button", name="Stop").click()
        expect(page.locator("section", has_text="Most confused").locator("img")).to_have_count(2)
    with served(tmp_path, "practice") as server:
        page = open_page(server.link, 390, 844)
        page.get_by_role("button", name="My progress").click()
        expect(page.get_by_role("listitem")).to_contain_text(["sprint: 3 pairs", "whole deck: 28 pairs"])
        expect(page.locator("section", has_text="Slowest symbols").locator("img")).to_have_count(3)


def test_the_drill_counts_reaction_times_and_false_grabs(open_page, tmp_path):
    with served(tmp_path, "practice") as server:
        page = open_page(server.link)
        begin(page, "drill")
        page.locator(".piles img").wait_for()
        page.wait_for_timeout(100)
        page.keyboard.press("Space")
        expect(page.locator(".drill")).to_contain_text("False grab")
        while not page.locator(".piles img").evaluate_all("all => new Set(all.map(one => one.alt)).size < all.length"):
            page.wait_for_timeout(20)
        page.wait_for_timeout(100)
        page.keyboard.press("Space")
        expect(page.locator(".drill")).to_contain_text("Grabbed in")
        page.get_by_role("button", name="Stop").click()
        expect(page.locator(".outcome")).to_contain_text("with 1 false grab")
        (run,) = server.api.get("practice/runs", params={"player": "Zoë"}).json()
        assert [attempt["found"] for attempt in run["attempts"]] == [False, True]


def test_a_slow_network_is_not_timed_and_no_tap_waits_for_it(open_page, tmp_path):
    with served(tmp_path, "practice") as server:
        page, asked = open_page(server.link), []
        page.route(
            "**/api/practice/*", lambda route: (asked.append(route.request.url), time.sleep(1), route.continue_())
        )
        begin(page, "normal", "untimed")
        # The page plays itself, tapping as soon as each pair is painted, and notes how long that took by its own clock.
        script = """async () => {
            const spans = [];
            for (let last; spans.length < 3;) {
                let drawn;
                while (!(drawn = document.querySelector(".two-cards")) || drawn === last)
                    await new Promise(requestAnimationFrame);
                const seen = performance.now();
                while (!("ready" in drawn.dataset)) await new Promise(requestAnimationFrame);
                const all = [...(last = drawn).querySelectorAll("button")];
                all.find((one) => all.filter((other) => other.ariaLabel === one.ariaLabel).length > 1).click();
                spans.push((performance.now() - seen) / 1000);
            }
            return spans;
        }"""
        spans = page.evaluate(script)
        assert [url.split("/")[-1].split("?")[0] for url in sorted(asked)] == ["deal", "pictures", "runs"]
        page.get_by_role("button", name="Stop").click()
        page.locator(".outcome").wait_for()
        (run,) = server.api.get("practice/runs", params={"player": "Zoë"}).json()
    assert all(attempt["seconds"] <= span + 0.05 for attempt, span in zip(run["attempts"], spans, strict=True))


def test_real_cards_are_timed_swept_or_tapped_and_their_symbols_kept(open_page, tmp_path):
    video = tmp_path / "table.mp4"
    cardref("demo", "--cards", 8, "--seed", 6, "--record", video)
    with served(tmp_path, "serve", "--source", video) as server:
        page = open_page(server.link.replace("?", "practice.html?"))
        begin(page, "camera", "untimed")
        expect(page.get_by_text("It was this, after")).to_be_visible(timeout=60_000)
        page.locator("[data-ready]").wait_for()
        x, y, *_ = server.api.get("state").json()["practice"]["answers"][0]
        box = page.locator(".real").first.bounding_box()
        page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])
        expect(page.get_by_text("Right, in")).to_be_visible()
        page.get_by_role("button", name="Stop").click()
        page.locator(".outcome").wait_for()
    with served(tmp_path, "practice") as server:
        (run,) = server.api.get("practice/runs", params={"player": "Zoë"}).json()
    assert [attempt["found"] for attempt in run["attempts"]][:2] == [False, True]
    learnt = {symbol.name for symbol in load_deck(tmp_path / "decks/practice-cards").symbols}
    assert {attempt["symbol"] for attempt in run["attempts"]} <= learnt


def test_an_exported_sprint_plays_with_the_server_stopped_and_keeps_its_result(open_page, tmp_path):
    assert cardref("practice", "--export", tmp_path).returncode == 0
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as web:
        threading.Thread(target=web.serve_forever).start()
        try:
            page = open_page(f"http://127.0.0.1:{web.server_port}/", 390, 844)
            page.evaluate("navigator.serviceWorker.ready")
        finally:
            web.shutdown()
    page.reload()
    begin(page, "normal", "sprint")
    sprint(page, 2)
    page.reload()
    page.get_by_role("button", name="My progress").click()
    expect(page.get_by_role("listitem")).to_contain_text("sprint: 2 pairs")
