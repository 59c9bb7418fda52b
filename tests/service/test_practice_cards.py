"""Practice with real cards, on a table where a game is being played."""

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from cardref.datasets import surfaces
from cardref.datasets.deck import load_deck
from tests.practising import begin, tap
from tests.staged import EnteredGame, dealt_pair, staged

pytestmark = pytest.mark.browser
FPS = 4


def clip():
    """Two cards are laid, lie for four seconds, and are swept away."""
    pair = dealt_pair()
    bare = cv2.transform(surfaces.wood(np.random.default_rng(0), *pair.shape[1::-1]), np.eye(3) * 0.92)
    return [bare] * 2 * FPS + [pair] * 4 * FPS


def test_a_game_is_put_aside_only_if_people_agree_and_real_cards_are_timed_and_learnt(open_page, tmp_path):
    with staged(tmp_path, *clip(), fps=FPS) as server:
        EnteredGame(server, "emoji-party", 3).play(1)
        game = server.game()
        page = open_page(server.link.replace("?", "practice.html?"))
        begin(page, "camera", "No clock")
        expect(page.get_by_role("alertdialog")).to_contain_text("Emoji Party is being played")
        tap(page, "Keep the game going")
        assert server.game()["number"] == game["number"]

        begin(page, "camera")
        tap(page, "Put it aside")
        page.get_by_text("It was this one, after").wait_for()
        page.locator("[data-ready]").wait_for()
        x, y, *_ = server.api.get("state").json()["practice"]["answers"][0]
        box = page.locator(".real").first.bounding_box()
        page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])
        expect(page.get_by_text("Right, in")).to_be_visible()
        tap(page, "Stop")
        page.locator(".outcome").wait_for()
        tap(page, "Back to the game")
        page.wait_for_url(server.link)
        page.get_by_text("Emoji Party").first.wait_for()
        assert server.game()["stored"] == game["stored"]
        (run,) = server.api.get("practice/runs", params={"player": ""}).json()
    assert [attempt["found"] for attempt in run["attempts"]][:2] == [False, True]
    learnt = {symbol.name for symbol in load_deck(tmp_path / "decks/practice-cards").symbols}
    assert {attempt["symbol"] for attempt in run["attempts"]} <= learnt
