"""Claims, answers, challenges, corrections and the evening's scoreboard, over a still table of an untaught box."""

import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import emojinks
from cardref.datasets.simulation.spotting_table import PLAIN_FACES
from cardref.engine.spotting.events import Passed
from tests.contact_sheets import page_text
from tests.hosted import hosted
from tests.running import until
from tests.staged import EnteredGame
from tests.tables import laid

PLACES = (640, 360), (640, 620), (300, 200), (980, 200)  # the middle, and a pile for each of three players


def table(*numbers):
    """These cards lie on top of the middle and of each player's pile."""
    return laid([(emojinks.card(PLAIN_FACES, number, 280)[0], at) for number, at in zip(numbers, PLACES, strict=True)])


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("spotting")) as server:
        yield server


@pytest.fixture
def server(host):
    host.show(table(0, 8, 16, 24))
    return host


def begun(server, game):
    return EnteredGame(server, game, players=3, deck=None)


def rounds(server, player, count):
    def found():
        offered = server.api.get("rounds", params={"player": player}).json()
        return offered if len(offered) == count else None

    return until(found)


@pytest.mark.parametrize(("game", "pairs"), [("tower", 1), ("well", 1), ("poisoned-gift", 2)])
def test_one_player_is_shown_their_answer_and_their_claims_are_judged(server, game, pairs):
    game, (player, *_) = begun(server, game), server.game()["panel"]["claimants"]
    round, before = rounds(server, player, pairs)[0], server.game()
    assert server.api.get(f"rounds/{round['id']}/cards/1.jpg").headers["content-type"] == "image/jpeg"
    answer = server.api.get(f"rounds/{round['id']}/answer").json()
    assert answer["sure"]
    assert server.game()["verdicts"] == []  # no other screen hears of it
    x, y, *_ = answer["spots"][0]
    other = max(round["spots"][0], key=lambda spot: abs(complex(spot[0] - x, spot[1] - y)))
    said = [
        game.command(f"rounds/{round['id']}/claim", player=player, card=0, x=x, y=y) for x, y in (other[:2], (x, y))
    ]
    assert [verdicts[0]["kind"] for verdicts in said] == ["wrong_claim", "right_claim"]
    assert server.game()["seats"] == before["seats"]
    assert server.api.get(f"rounds/{round['id'] + 100}/answer").status_code == 409


def test_a_gift_is_overruled_and_challenged_and_its_history_is_kept_in_both_languages(server):
    game = begun(server, "poisoned-gift")
    mia, minjun, tom = game.players
    (give,) = game.enter(Passed, player=mia, target=minjun)
    (overruled,) = game.command(f"log/{give['id'].partition('.')[0]}/overrule", index=0)
    assert (overruled["player"], overruled["target"]) == (mia, tom)
    stored = server.api.get(f"history/{server.game()['stored']}", params={"language": "ko"}).json()
    assert "Mia가 Tom에게 한 장 줘요." in [verdict["text"] for verdict in stored["verdicts"]]
    for index in (0, 1):  # challenge it, and send it back
        game.command("choose", id=server.game()["choices"][0]["id"], index=index)
    assert [seat["cards"] for seat in server.game()["seats"]] == [1, 1, 1]


def test_the_evening_adds_up_different_games_until_a_fresh_one_is_started(server):
    def wins(response):
        return [(player["name"], player["won"]) for player in response.json()["players"]]

    server.api.post("evening", headers={"Idempotency-Key": "first"})
    for game in ("tower", "hot-potato", "catch-them-all"):
        begun(server, game).play().finish(1, 2, 3)
    assert wins(server.api.get("evening")) == [("Tom", 2), ("Mia", 1), ("민준", 0)]
    assert wins(server.api.post("evening")) == []
    assert wins(server.api.delete("evening")) == [("Tom", 2), ("Mia", 1), ("민준", 0)]


@pytest.mark.browser
@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_child_is_shown_answer_after_answer_and_the_winner_gets_the_evenings_scoreboard(open_page, server, language):
    def tap(key):
        page.get_by_role("button", name=page_text(key, language)).click()

    server.api.post("evening", headers={"Idempotency-Key": language})
    begun(server, "well").finish(0, 2, 3)
    game, page = begun(server, "tower"), open_page(server.link, locale=language)
    first = rounds(server, "Mia", 1)[0]["id"]
    page.locator("button.seat", has_text="Mia").click()
    tap("play.show-me")
    expect(page.locator(".enlarged .answer")).to_have_count(2)
    server.show(table(32, 0, 16, 24))  # Mia has taken the middle card
    expect(page.locator(f".enlarged:has(img:not([src*='rounds/{first}/'])) .answer")).to_have_count(2)
    assert [seat["cards"] for seat in server.game()["seats"]] == [2, 1, 1]

    game.finish(9, 2, 1)
    scoreboard = page.locator(".evening li")
    expect(scoreboard.first).to_have_text("Mia" + page_text("play.wins", language, count=2))
    tap("play.fresh-evening")
    expect(scoreboard).to_have_count(0)
    page.locator(".toast button").click()
    expect(scoreboard).to_have_count(3)
