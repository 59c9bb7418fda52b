"""Putting a game right through the API, on games that are entered."""

import pytest

from cardref.engine.party.events import Grabbed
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
