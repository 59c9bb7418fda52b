"""Commands that are sent twice, or from a screen that play has overtaken; and how failures are worded."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from itertools import count

import pytest

from cardref.engine.verdicts import Verdict
from cardref.service.verdict_json import VerdictJson
from tests.running import served

TWO = [{"name": "Ann", "hour": 6}, {"name": "Bo", "hour": 12}]
PLACING = {"label": "A card was placed", "values": {"player": "Ann"}}
SIZES = count(40, 2)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with served(tmp_path_factory.mktemp("data"), "serve", "--source", "browser") as running:
        yield running


def twice(server, path, body):
    """At once, and then once more. Returns the one answer that all three got."""
    with ThreadPoolExecutor() as fingers:
        answers = list(fingers.map(lambda _: server.api.post(path, json=body), range(2)))
    answers.append(server.api.post(path, json=body))
    assert {(answer.status_code, answer.text) for answer in answers} == {(200, answers[0].text)}
    return answers[0].json()


def new_game(server):
    return twice(server, "game", {"game": "emojinks-two", "players": TWO, "cards": next(SIZES)})["game"]


def counts(server):
    return {seat["name"]: seat["cards"] for seat in server.game()["seats"]}


def test_a_double_tap_does_a_command_once_and_reports_no_failure(server):
    stored = len(server.api.get("history").json()["games"])
    game = new_game(server)
    twice(server, "log/insert", PLACING | {"game": game["number"], "revision": 0})
    assert server.game()["revision"] == 1
    twice(server, "log/undo", {"game": game["number"], "revision": 1})
    twice(server, "rematch", {"game": game["number"]})
    assert len(server.api.get("history").json()["games"]) == stored + 2


def test_a_command_is_done_again_after_another_or_with_a_key_of_its_own(server):
    number = new_game(server)["number"]
    for paused in (True, False, True, False):
        server.api.post("pause", json={"game": number, "paused": paused})
        assert server.game()["paused"] == paused
    for key in "ab":
        server.api.post("counts", json={"game": number, "cards": {"Ann": 3}}, headers={"Idempotency-Key": key})
    assert server.game()["revision"] == 2


def test_saving_counts_keeps_the_play_that_happened_while_they_were_open(server):
    number, shown = new_game(server)["number"], counts(server)
    server.api.post("log/insert", json=PLACING | {"game": number, "revision": 0})
    server.api.post("counts", json={"game": number, "shown": shown, "cards": shown | {"Bo": 5}})
    assert counts(server) == {"Ann": shown["Ann"] - 1, "Bo": 5}


def test_history_tells_a_game_in_each_screen_s_language(server):
    game = new_game(server)
    command = PLACING | {"game": game["number"], "revision": 0}
    announced = server.api.post("log/insert", json=command, headers={"Accept-Language": "ko-KR,en;q=0.8"}).json()
    stored = [server.api.get(f"history/{game['stored']}", params={"language": one}).json() for one in ("ko", "en")]
    assert announced == stored[0]["verdicts"][:1] != stored[1]["verdicts"][:1]


@pytest.mark.parametrize(
    ("name", "message"),
    [("", "left empty"), ("x" * 500, "too long"), ("x" * 70_000, "too big"), (7, "not understand")],
    ids=range(4),
)
def test_a_failure_comes_with_plain_words(server, name, message):
    answer = server.api.post("game", json={"game": "emojinks-two", "players": [{"name": name, "hour": 1}]})
    assert message in answer.json()["message"]


def test_the_api_describes_every_field_of_every_verdict():
    def names(kind):
        return {field.name for field in fields(kind)}.union(*map(names, kind.__subclasses__()))

    assert names(Verdict) - {"words"} <= VerdictJson.__annotations__.keys()
