"""Buzzers in the games of a Dobble box, where each player has cards of their own to match."""

import re

import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import emojinks
from cardref.datasets.simulation.spotting_table import PLAIN_FACES
from cardref.service import PAGE
from cardref.service.games import GAMES
from tests.hosted import hosted
from tests.running import until
from tests.staged import EnteredGame
from tests.tables import laid

MIDDLE, OWN, RING = [(640, 360)], [(640, 620), (300, 200), (980, 200)], [(640, 530), (490, 275), (790, 275)]
# Where three players' cards lie, and how many pairs each may choose from.
DEALS = {
    "tower": (MIDDLE + OWN, 1),
    "well": (MIDDLE + OWN, 1),
    "poisoned-gift": (MIDDLE + OWN, 2),
    "catch-them-all": (MIDDLE + RING, 3),
    "hot-potato": (OWN, 2),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("data")) as server:
        yield server


def show(server, places, numbers=(0, 8, 16, 24)):
    cards = [emojinks.card(PLAIN_FACES, number, 280)[0] for number in numbers]
    server.show(laid(list(zip(cards, places, strict=False))))


def rounds(server, player):
    return server.api.get("rounds", params={"player": player}).json()


def dealt(server, game):
    places, pairs = DEALS[game]
    show(server, places)
    begun = EnteredGame(server, game, players=3, deck=None)
    until(lambda: len(rounds(server, "Mia")) == pairs, 30)
    return begun


def tap_answer(phone, server, round):
    card = phone.get_by_alt_text("Card 1")
    expect(card).to_have_attribute("src", re.compile(f"rounds/{round['id']}/"))
    expect(card).not_to_have_js_property("naturalWidth", 0)
    (x, y, *_), size = server.api.get(f"rounds/{round['id']}/answer").json()["spots"][0], card.bounding_box()
    card.click(position={"x": x * size["width"], "y": y * size["height"]})


@pytest.mark.browser
@pytest.mark.parametrize("game", DEALS)
def test_the_first_to_buzz_taps_a_symbol_on_cards_that_stay_clear_of_the_pad(open_page, server, game):
    begun, phone = dealt(server, game), open_page(f"{server.link}#buzzer=Mia", 390, 844)
    pad, status = phone.get_by_role("button", name="Buzz!"), phone.get_by_role("status")
    pad.click()
    expect(status).to_contain_text("You were first")
    offered, stage = rounds(server, "Mia"), phone.locator(".claim-cards")
    for _ in offered[1:]:
        phone.get_by_role("button", name="Other cards").click()
    expect(stage.locator("img").last).not_to_have_js_property("naturalWidth", 0)
    lowest = stage.locator("> *").last.bounding_box()
    assert lowest["y"] + lowest["height"] <= pad.bounding_box()["y"]
    tap_answer(phone, server, offered[-1])
    expect(status).to_have_text("Right, Mia! Move the card.")
    assert [verdict["kind"] for verdict in server.game()["verdicts"]] == ["buzz", "right_claim"]

    begun.play()
    expect(phone.locator(".buzzer-scores li").first).to_have_text(f"Mia{server.game()['seats'][0]['cards']}")


@pytest.mark.parametrize("game", DEALS)
def test_a_second_buzz_is_too_late_until_a_card_has_been_played(server, game):
    begun = dealt(server, game)
    assert [len(begun.command("buzz", player=player)) for player in ("Tom", "민준")] == [1, 0]
    begun.play()
    assert [verdict["player"] for verdict in begun.command("buzz", player="민준")] == ["민준"]


def test_no_script_or_style_of_the_page_names_a_game():
    names = {*GAMES, *(game.rules.deck_game for game in GAMES.values())}
    quoted = re.compile(rf"""["'`:]({"|".join(names)})["'`]""")
    files = [path for suffix in ("js", "css", "html") for path in PAGE.rglob(f"*.{suffix}")]
    assert files
    assert [path.name for path in files if quoted.search(path.read_text("utf-8"))] == []
