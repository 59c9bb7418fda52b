"""Putting a game right through the API, on games that are entered."""

import pytest

from cardref.engine.party.events import Collected, Flipped, Grabbed
from cardref.engine.spotting.events import PairDealt, PairTaken
from cardref.service.games import GAMES
from tests.staged import EnteredGame, staged


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with staged(tmp_path_factory.mktemp("data")) as server:
        yield server


def test_undo_says_what_it_undid_beside_the_state(server):
    game = EnteredGame(server, "emoji-party", 3)
    (grab,) = game.enter(Grabbed, player="Tom")
    game.command(f"log/{grab['id'].partition('.')[0]}/delete")
    answers = [game.command("log/undo") for _ in range(2)]
    assert [answer["undone"] for answer in answers] == ["Undone: striking out “Tom grabbed”.", "Undone: Tom grabbed."]
    assert [answer["game"]["undoable"] for answer in answers] == [True, False]


def event_of(verdict):
    return int(verdict["id"].partition(".")[0])


def rule(game, topic, label):
    case = game.server.api.get("dispute", params={"topic": topic}).json()["case"]
    index = [ruling["label"] for ruling in case["rulings"]].index(label)
    return game.command(f"log/{case['row']['event']}/rule", topic=topic, index=index)


def test_no_pair_was_showing_is_not_announced_as_a_pair_just_covered(server):
    game = EnteredGame(server, "emoji-party", 3)
    for player in ("Mia", "민준"):
        game.enter(Flipped, player=player, card="grin")
    game.enter(Grabbed, player="Tom")
    verdict = next(one for one in rule(game, "pair", "No pair was showing") if one["kind"] == "false_grab")
    assert "No pair was showing." in verdict["text"]
    assert not verdict["close_call"]
    assert "No pair was showing." in rule(game, "who", "Mia")[0]["text"], "one ruling outlasts the next"


def test_counts_are_in_the_timeline_where_they_can_be_struck_and_put_back(server):
    game = EnteredGame(server, cards=30)
    game.command("counts", cards={"Mia": 4})
    (row,) = server.api.get("timeline").json()["rows"]
    assert row["text"] == "Counts were entered: Mia 4"
    for route, count in (("delete", 0), ("restore", 4)):
        game.command(f"log/{row['event']}/{route}")
        assert server.game()["seats"][0]["cards"] == count


def test_an_event_is_put_back_as_it_last_stood(server):
    game = EnteredGame(server)
    event = event_of(game.enter(PairTaken, player="Mia")[0])
    game.command(f"log/{event}/change", values={"player": "민준"})
    game.command(f"log/{event}/delete")
    assert game.command(f"log/{event}/restore")[0]["player"] == "민준"


def test_counts_cannot_come_to_more_cards_than_the_game_has(server):
    EnteredGame(server, cards=30)
    refused = server.api.post("counts", json={"game": server.game()["number"], "cards": {"Mia": 300, "민준": 2}})
    assert (refused.status_code, server.game()["revision"]) == (400, 0)
    assert "302, and this game has only 30" in refused.json()["message"]


@pytest.mark.parametrize(
    ("topic", "label", "move"),
    [("who", "민준", "Mia gives two cards to 민준."), ("pair", "No, it is not", "Mia puts back two cards.")],
)
def test_a_ruling_on_a_take_says_which_cards_move(server, topic, label, move):
    game = EnteredGame(server).play()
    rule(game, topic, label)
    assert server.api.get("log/outcome").json()["moves"] == [move]


def test_striking_out_a_prize_says_so_and_whose_discards_the_cards_go_back_to(server):
    game = EnteredGame(server, "emoji-party", 3)
    for player in ("Mia", "민준"):
        game.enter(Flipped, player=player, card="grin")
    game.enter(Grabbed, player="Mia")
    game.enter(Collected, pile="민준")
    event = server.api.get("timeline").json()["rows"][-1]["event"]
    rulings = server.api.get("dispute", params={"topic": "pair"}).json()["case"]["rulings"]
    assert [ruling["stands"] for ruling in rulings] == [True, False]
    game.command(f"log/{event}/delete")
    outcome = server.api.get("log/outcome").json()
    assert outcome["settled"] == "“민준's pile was taken” no longer counts."
    assert outcome["moves"] == ["Mia puts one card on 민준's discards."]


def test_a_symbol_can_be_ruled_special_and_back_and_the_verdict_that_changes_is_shown(server):
    game = EnteredGame(server).play()
    game.enter(PairDealt, symbol=None)
    game.enter(PairTaken, player="민준")
    first, *specials = server.api.get("dispute", params={"topic": "card"}).json()["case"]["rulings"]
    assert (first["label"], first["stands"]) == ("An ordinary symbol", True)
    rule(game, "card", specials[0]["label"])
    (take,) = server.api.get("log/outcome").json()["others"]
    assert f"It was the {specials[0]['label']}!" in take["text"]
    rule(game, "card", "An ordinary symbol")
    assert [seat["cards"] for seat in server.game()["seats"]] == [2, 2]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_s_questions_can_be_asked_and_ruled_on_in_korean(server, name):
    game = EnteredGame(server, name, 3)
    timeline = server.api.get("timeline").json()
    label = {"emoji-party": "A grab", "kill-them-all": "A card was discarded"}.get(name)
    label = label or next(label for label, kind in timeline["kinds"].items() if "player" in kind["fields"])
    kind = timeline["kinds"][label]
    values = {field: timeline["options"][field][-1] for field in kind["fields"]} | {"player": "Mia"}
    game.command("log/insert", label=label, values=values)
    topics = [one["topic"] for one in server.api.get("dispute").json()["topics"]]
    assert "who" in topics
    for topic in topics:
        case = server.api.get("dispute", params={"topic": topic, "language": "ko"}).json()["case"]
        assert case["prompt"].endswith("요?")
        game.command(f"log/{case['row']['event']}/rule", topic=topic, index=1)
        assert server.api.get("log/outcome").is_success
        game.command("log/undo")
    assert server.api.get(f"history/{server.game()['stored']}/story").json()["moments"]
