"""Whole boxes, taught on the tablet in a few taps and then played with. Run with -s for the taps and seconds."""

from contextlib import contextmanager
from itertools import count

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import kill_them_all, party
from cardref.datasets.deck import load_deck
from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.game import COMPASS_PLAYERS, Plan
from cardref.engine.facts import Thinned
from cardref.service.games import GAMES, new_game
from cardref.service.referee import Referee
from tests import boxes
from tests.contact_sheets import page_text
from tests.running import served, until
from tests.tables import saved

pytestmark = pytest.mark.browser

MOST_TAPS = 20
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => { window.taps += 1; }, true)"
_frame_times = count(1)


@contextmanager
def hurried(page):
    """Counts every touch of the page. Choosing files in the device's own picker is added to `picked`."""
    page.evaluate(COUNT_TAPS)
    picked = []
    yield picked
    assert page.evaluate("window.taps") + len(picked) <= MOST_TAPS


def tap(where, *names):
    for name in names:
        where.get_by_role("button", name=name, exact=True).click()


def lay_under_the_camera(server, spread):
    jpeg, headers = cv2.imencode(".jpg", spread)[1].tobytes(), {"Content-Type": "application/octet-stream"}

    def is_showing():
        server.api.post("camera/frame", params={"t": next(_frame_times) / 15}, content=jpeg, headers=headers)
        answer = server.api.get("frame.jpg")
        if not answer.is_success:
            return False
        shown = cv2.imdecode(np.frombuffer(answer.content, np.uint8), cv2.IMREAD_COLOR)
        return (
            cv2.absdiff(*(cv2.resize(one, (64, 36), interpolation=cv2.INTER_AREA) for one in (shown, spread))).max()
            < 12
        )

    until(is_showing)


def saved_deck(page, data, game):
    tap(page, "Save the deck")
    expect(page.locator(".toast")).to_have_text(f"Our {game} is saved, and ready to play.")
    expect(page.get_by_role("button", name=page_text("setup.choices"))).to_contain_text(f"Our {game}")
    (folder,) = (data / "decks").iterdir()
    return load_deck(folder)


def letters(text):
    """The reader now and then runs two words together."""
    return (text or "").replace(" ", "")


def winners(game, plan, deck, cards=None):
    """The true ones, and those that the referee names."""
    simulation = GAMES[game].simulate(plan)
    verdicts = Referee(*new_game(game, plan.players, deck, cards, None)).judge(simulation.frames)
    told = [verdict.as_json() for verdict in verdicts]
    return [[list(one["players"]) for one in some if one["kind"] == "winner"] for some in (simulation.truth, told)]


def test_emoji_party_is_dealt_under_the_camera_and_then_refereed(open_page, tmp_path, monkeypatch):
    spreads = boxes.spreads(boxes.whole_box(party.CARDS, boxes.party_face, boxes.back()), each=27, columns=9, size=190)
    with served(tmp_path, "serve", "--source", "browser") as server:
        page = open_page(server.link, reduced_motion="reduce")  # a spinner would slow the reading down
        with hurried(page):
            tap(page, "Teach a box", "Emoji Party")
            for number, spread in enumerate(spreads, 1):
                lay_under_the_camera(server, spread)
                page.get_by_role("button", name="Count these cards").click(click_count=2 if number == 1 else 1)
                expect(page.locator(".spread")).to_have_count(number)
            tap(page, "Count these cards")
            expect(page.locator(".toast")).to_have_text("0 cards counted. 27 seen before.")
            expect(page.locator(".tally")).to_have_text("80 cards, 16 different")
            tap(page, "That is all of them")
            for kinds, meaning in (("8 kinds", "One person"), ("3 kinds", "A group"), ("1 kind", "A gold eggplant")):
                page.locator(".asked", has_text=f"on {kinds} of card").get_by_role("radio", name=meaning).click()
            expect(page.locator(".role-all > button")).to_have_count(1)
            smoke = page.locator(".taught > button", has_text="Everyone flips at once.").locator("b").inner_text()
            page.get_by_role("radiogroup", name="a puff of smoke").get_by_role("radio", name=smoke).click()
            expect(page.locator(".asked:not(.answered)")).to_have_count(0)
            deck = saved_deck(page, tmp_path, "Emoji Party")

    def described(cards):
        return sorted(
            (card.copies, card.reward or "", letters(card.action), card.effect, card.thinning) for card in cards
        )

    assert described(deck.cards) == described(party.CARDS)
    assert [card.name for card in deck.cards if card.thinned is Thinned.FIESTA] == ["smoke"]
    assert deck.back
    assert not deck.approximate
    monkeypatch.setattr(party, "face", boxes.party_face)
    monkeypatch.setattr(party, "back", boxes.back)
    plan = Plan(seed=1, players=COMPASS_PLAYERS[:3], cards=9, rig=Rig(fps=15), pause_s=1, rowdiness=0)
    true, named = winners("emoji-party", plan, deck, cards=9)
    assert named == true != []


def test_kill_them_all_is_photographed_and_then_refereed(open_page, tmp_path, monkeypatch):
    spreads = boxes.spreads(
        boxes.whole_box(kill_them_all.CARDS, boxes.kill_face, boxes.back()), each=22, columns=6, size=260
    )
    photos = [saved(spread, tmp_path / f"spread {number}.jpg") for number, spread in enumerate(spreads)]
    with served(tmp_path, "serve", "--source", "browser") as server:
        page = open_page(server.link, reduced_motion="reduce")  # a spinner would slow the reading down
        with hurried(page) as picked:
            tap(page, "Teach a box", "Kill Them All")
            with page.expect_file_chooser() as chooser:
                page.get_by_text("Add photos of spreads").click()
            chooser.value.set_files(photos)
            picked += [*photos, "Add"]
            expect(page.locator(".tally")).to_have_text("63 cards, 24 different")
            tap(page, "That is all of them")
            expect(page.locator(".role-emoji > button")).to_have_count(12)
            expect(page.locator(".asked")).to_have_count(0)
            deck = saved_deck(page, tmp_path, "Kill Them All")

    def described(cards):
        return {
            (letters(card.action or card.name), card.copies, card.weapon, frozenset(card.weapons)) for card in cards
        }

    assert described(deck.cards) == described(kill_them_all.CARDS)
    monkeypatch.setattr(kill_them_all, "face", boxes.kill_face)
    monkeypatch.setattr(kill_them_all, "back", boxes.back)
    plan = Plan(seed=9, players=COMPASS_PLAYERS[::2], rig=Rig(fps=15), pause_s=0.6, rowdiness=0)
    true, named = winners("kill-them-all", plan, deck)
    assert named == true != []
