"""Looking after decks, as the tablet does."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from cardref.datasets.deck import load_deck
from cardref.engine.words import words
from tests.running import served, until
from tests.tables import still_video

THREE = [{"name": name, "hour": hour} for name, hour in (("A", 2), ("B", 6), ("C", 10))]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    video = still_video(np.full((240, 320, 3), 120, np.uint8), data / "table.mp4")
    with served(data, "serve", "--source", video) as server:
        server.data = data
        until(lambda: server.api.get("frame.jpg").is_success)
        yield server


def imported(server, content):
    return server.api.post("decks/import", content=content, headers={"Content-Type": "application/octet-stream"})


def listed(server):
    return [deck["id"] for deck in server.api.get("decks").json()]


@pytest.fixture(scope="module")
def exported(server):
    return server.api.get("decks/built-in:emoji-party/deck.zip").content


@pytest.fixture
def deck(server, exported):
    deck = imported(server, exported).json()["id"]
    yield deck
    server.api.delete(f"decks/{deck}")


def test_an_exported_deck_is_imported_whole_and_once(server, exported, deck):
    original, copy = (server.api.get(f"decks/{one}").json() for one in ("built-in:emoji-party", deck))
    assert copy == original | {"id": deck, "teachable": True, "deletable": True}
    before = listed(server)
    assert imported(server, exported).json()["id"] == deck
    assert listed(server) == before


def test_a_file_that_is_no_deck_is_refused_and_leaves_nothing(server, exported, deck):
    before = set(server.data.rglob("*.png")), listed(server)
    answer = imported(server, exported[:-100])
    assert answer.status_code == 400
    assert "not a zip file, or is damaged" in answer.json()["detail"]
    assert (set(server.data.rglob("*.png")), listed(server)) == before


def test_a_double_tap_makes_one_deck(server):
    with ThreadPoolExecutor() as taps:
        answers = taps.map(lambda _: server.api.post("decks", json={"name": "Ours", "game": "emoji-party"}), range(4))
    assert len({answer.json()["id"] for answer in answers}) == 1


def test_a_deleted_deck_comes_back_as_it_was(server, deck):
    renamed = server.api.put(f"decks/{deck}/name", json={"name": "우리 상자"}).json()
    assert (renamed["id"], renamed["name"]) == (deck, "우리 상자")
    server.api.delete(f"decks/{deck}")
    assert deck not in listed(server)
    assert server.api.post(f"decks/{deck}/restore").json() == renamed


@pytest.mark.parametrize("deck_id", ["built-in:emojinks", "own-emojinks", "%2E%2E", "gone"])
def test_only_a_taught_deck_can_be_deleted(server, deck_id):
    assert server.api.delete(f"decks/{deck_id}").status_code in (400, 409)


def test_a_card_is_turned_clockwise(server, deck):
    def grin():
        return next(iter(load_deck(server.data / "decks" / deck).cards.values()))()

    before = grin()
    server.api.post(f"decks/{deck}/card/turn", params={"name": "grin"}, json={})
    assert np.array_equal(grin(), np.rot90(before, -1))


def test_counts_are_about_until_the_copies_are_confirmed(server, deck):
    for confirmed in (False, True):
        assert server.api.put(f"decks/{deck}/confirmed", json={"confirmed": confirmed}).json()["about"] != confirmed
        server.api.post("game", json={"game": "emoji-party", "players": THREE, "deck": deck})
        assert server.api.get("verdicts").json()[-1]["about"] != confirmed


def test_the_list_says_which_games_each_deck_can_start(server):
    decks = {deck["id"]: deck for deck in server.api.get("decks", params={"language": "ko"}).json()}
    assert decks["own-emoji-party"]["games"] == ["emoji-party"]
    assert decks["own-kill-them-all"]["games"] == []
    assert decks["built-in:kill-them-all"]["games"] == ["kill-them-all"]
    assert decks["built-in:kill-them-all"]["name"] == "킬 뎀 올 (기본 카드)"


def in_korean(server, method, route, **more):
    return server.api.request(method, route, params={"language": "ko"}, **more).json()


def test_what_cardref_named_is_shown_in_the_readers_language(server):
    grin = in_korean(server, "GET", "decks/built-in:emoji-party")["cards"][0]
    assert (grin["name"], grin["title"]) == ("grin", words("names.grin").say("ko"))
    assert in_korean(server, "POST", "teaching", json={"game": "kill-them-all"})["name"] == "우리 집 킬 뎀 올"
    assert in_korean(server, "DELETE", "decks/built-in:emojinks")["message"].endswith("지울 수 있어요.")


def test_a_tables_own_box_is_untaught_until_it_is_named_whatever_the_name(server):
    saved = in_korean(server, "PUT", "decks/own-emojinks/size", json={"size": 55})
    assert saved["name"] == words("deck.untaught-box").say("ko")
    assert server.api.post("teaching", json={"game": "emojinks"}).json()["name"] == "Our Emojinks"
    assert in_korean(server, "PUT", "decks/own-emojinks/name", json={"name": "Your own box"})["name"] == "Your own box"
    server.api.delete("decks/own-emojinks")


def test_deleted_decks_are_listed_until_they_are_brought_back(server):
    def deleted():
        return [deck["name"] for deck in server.api.get("decks", params={"deleted": True}).json()]

    deck = server.api.post("decks", json={"name": "Gran's", "game": "emojinks"}).json()["id"]
    server.api.delete(f"decks/{deck}")
    assert "Gran's" in deleted()
    server.api.post(f"decks/{deck}/restore")
    assert "Gran's" not in deleted()
