import re

import httpx
import pytest

from cardref.datasets.builtin import party
from cardref.datasets.deck import load_deck
from tests.running import PATIENCE_S, SEATS, cardref, json_lines, served, until
from tests.tables import photo_of, still_video

THREE = [{"name": name, "hour": hour} for name, hour in (("A", 2), ("B", 6), ("C", 10))]


@pytest.fixture(scope="module")
def idle(tmp_path_factory):
    """A server whose camera shows two grins and a wink."""
    data = tmp_path_factory.mktemp("data")
    grin, wink = list(party.CARDS)[:2]
    video = still_video(photo_of([party.face(card) for card in (grin, wink, grin)], 160)[0], data / "table.mp4")
    with served(data, "serve", "--source", video) as server:
        server.data = data
        until(lambda: server.api.get("frame.jpg").is_success)
        yield server


def test_serve_streams_the_same_verdicts_as_referee(short_game, tmp_path):
    options = ["--game", "emojinks-one", "--deck", "emojinks", "--cards", 4, *SEATS]
    *expected, standings = json_lines(cardref("referee", short_game[0], *options, "--json").stdout)
    streamed = {}
    with served(tmp_path, "serve", "--source", short_game[0], *options) as server:
        for kind, data in server.events():
            if kind == "verdict":
                streamed[data["id"]] = data
            elif kind == "snapshot" and data["camera"]["trouble"] == "The video has ended.":
                break
        assert server.api.get("verdicts").json() == [*expected, standings]
    assert list(streamed.values()) == expected


def test_nothing_under_api_answers_without_the_token(idle):
    with httpx.Client(base_url=idle.address, timeout=PATIENCE_S, trust_env=False) as stranger:
        paths = stranger.get("openapi.json").json()["paths"]
        answers = {
            stranger.request(method, re.sub(r"{\w+}", "1", path), params={"token": "guess"}).status_code
            for path, methods in paths.items()
            for method in methods
        }
    assert "/api/events" in paths
    assert answers == {401}


@pytest.mark.parametrize("header", [{"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}])
def test_another_site_is_refused_even_with_the_token(idle, header):
    assert idle.api.get("state", headers=header).status_code == 421


def test_a_deck_is_taught_by_showing_several_cards_at_once(idle):
    box = f"teaching/{idle.api.post('teaching', json={'game': 'emoji-party'}).json()['number']}"
    for _ in range(2):
        progress = idle.api.post(f"{box}/look").json()
        assert (progress["cards"], progress["designs"]) == (3, 2)
    review = idle.api.get(f"{box}/review").json()
    assert idle.api.post(f"{box}/deck", json={}).json()["detail"] == "Say what each icon means."
    idle.api.put(f"{box}/icons/{review['icons'][0]['id']}", json={"meaning": "own"})
    idle.api.patch(f"{box}/cards/{review['cards'][0]['id']}", json={"name": "grin", "copies": 5, "role": "all"})
    deck = idle.api.post(f"{box}/deck", json={"name": "Ours"}).json()["id"]
    assert idle.api.post(f"{box}/deck", json={"name": "Again"}).status_code == 409
    assert [(card.name, card.copies, card.reward) for card in load_deck(idle.data / "decks" / deck).cards] == [
        ("grin", 5, "all"),
        ("smiley 1", 1, "own"),
    ]


def test_any_correction_of_a_box_is_taken_or_explained(idle):
    box = f"teaching/{idle.api.post('teaching', json={'game': 'kill-them-all'}).json()['number']}"
    assert idle.api.get(f"{box}/review").json()["lacks"] == "Lay out some cards first."
    assert "not a picture" in idle.api.post(f"{box}/spreads", content=b"hello").json()["detail"]
    spread = idle.api.post(f"{box}/look").json()["spreads"][0]["id"]
    grin, wink = (card["id"] for card in idle.api.get(f"{box}/review").json()["cards"])
    for method, path, body, status in (
        ("POST", f"cards/{grin}/merge", {"card": grin}, 400),
        ("POST", f"cards/{grin}/split", {"copies": [0, 1]}, 400),
        ("POST", f"cards/{grin}/split", {"copies": [7]}, 400),
        ("PATCH", f"cards/{grin}", {"name": "Axe", "role": "weapon", "turn": 1}, 200),
        ("PATCH", f"cards/{wink}", {"name": "axe"}, 400),
        ("PATCH", f"cards/{wink}", {"role": "emoji", "weapons": [wink, 999]}, 200),
        ("POST", "deck", {}, 409),
        ("PATCH", f"cards/{wink}", {"role": "back"}, 200),
        ("PATCH", f"cards/{grin}", {"role": "back"}, 200),
        ("POST", f"cards/{wink}/merge", {"card": grin}, 200),
        ("DELETE", f"spreads/{spread}", None, 200),
        ("GET", f"cards/{grin}/copies", None, 409),
        ("GET", "review", None, 200),
    ):
        assert idle.api.request(method, f"{box}/{path}", json=body).status_code == status, (path, body)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"game": "snap"}, "no game"), ({"players": THREE[:2]}, "3 to 12"), ({"deck": "../.."}, "no deck")],
)
def test_a_game_that_cannot_start_is_refused_with_the_cause(idle, change, cause):
    answer = idle.api.post("game", json={"game": "emoji-party", "players": THREE} | change)
    assert answer.status_code == 400
    assert cause in answer.json()["detail"]


def test_a_command_for_an_earlier_game_is_refused(idle):
    number = idle.api.post("game", json={"game": "emoji-party", "players": THREE}).json()["game"]["number"]
    idle.api.post("rematch", json={"game": number})
    assert idle.api.post("counts", json={"game": number, "cards": {"A": 1}}).status_code == 409
