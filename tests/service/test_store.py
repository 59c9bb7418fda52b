import random
import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest

from cardref import InputError
from cardref.engine.events import Event, Unexplained
from cardref.engine.spotting.events import MiddleTaken, Passed, Placed, Redealt
from cardref.engine.words import LANGUAGES, Words
from cardref.service.history.story import story_of
from cardref.service.shelf import Shelf
from cardref.service.store import Store
from cardref.service.store.database import FILE
from cardref.service.table.play import Play
from tests.live import TWO, enter, idle_table, live_table, start
from tests.running import cardref, json_lines, served
from tests.tables import photo_of, still_video


def test_every_verdict_that_a_client_received_outlasts_a_kill_at_any_moment(tmp_path):
    video, luck, received = still_video(photo_of([])[0], tmp_path / "bare.mp4"), random.Random(5), {}
    live_table(tmp_path).store.close()

    def listen(server):
        with suppress(httpx.TransportError):
            received.update((data["id"], data) for kind, data in server.events() if kind == "verdict")

    for _ in range(50):
        with served(tmp_path, "serve", "--source", video) as server:
            assert server.api.get("state").json()["unfinished"]["players"] == ["Zoë", "민준"]
            game = server.api.post("resume").json()["game"]
            threads = [
                threading.Thread(target=listen, args=[server]),
                threading.Timer(luck.uniform(0, 0.15), server.process.kill),
            ]
            for thread in threads:
                thread.start()
            with suppress(httpx.TransportError):
                for revision in range(game["revision"], 10**6):
                    entry = {"game": game["number"], "revision": revision, "label": "A card was placed"}
                    answer = server.api.post("log/insert", json=entry | {"values": {"player": TWO[revision % 2].name}})
                    received.update((verdict["id"], verdict) for verdict in answer.json())
            for thread in threads:
                thread.join()
        with closing(Store(tmp_path)) as store:
            stored = {verdict["id"]: verdict for verdict in store.games.verdicts(1)}
        assert received == {key: stored.get(key) for key in received}
    assert len(received) > 100


def test_a_version_1_file_opens_whole(tmp_path):
    shutil.copy(Path(__file__).with_name("version-1.sqlite"), tmp_path / FILE)
    games = json_lines(cardref("history", "--data", tmp_path, "--json").stdout)
    assert [game["game"] for game in games] == ["emojinks-one", "emojinks-two", "emoji-party", "kill-them-all"]
    store, kinds = Store(tmp_path), set()
    for game in games:
        *verdicts, standings = json_lines(cardref("history", game["id"], "--data", tmp_path, "--json").stdout)
        log = Play.resumed(game["id"], store.games, Shelf(tmp_path)).referee.log
        assert {verdict["id"] for verdict in verdicts} <= {verdict.id for verdict in log.verdicts()}
        assert log.state.standings() == standings["cards"]
        kinds |= {type(event) for event in log.events}
    assert kinds == set(Event.__subclasses__()) - {Unexplained, Passed, Redealt, MiddleTaken}  # which came later
    assert store.clips.content(1, store.clips.kept(1)[0]).startswith(b"RIFF")


def test_a_stored_game_reads_as_it_was_announced_after_the_catalogues_are_reworded(tmp_path, monkeypatch):
    def history(store, language):
        told = [verdict["text"] for verdict in store.games.verdicts(1, language)]
        return told, store.games.summaries(language), story_of(store, 1, language).moments

    table = start(idle_table(tmp_path), cards=6)
    while not table.snapshot.game.over:
        enter(table, Placed(player="Zoë"))
    announced = {language: history(table.store, language) for language in LANGUAGES}
    (won,) = (verdict for verdict in table.snapshot.game.verdicts if verdict.kind == "winner")
    assert all(won.as_json(language)["text"] in announced[language][0] for language in LANGUAGES)
    table.store.close()

    monkeypatch.setattr(Words, "say", lambda *_: "Reworded")
    assert won.text == "Reworded"
    with closing(Store(tmp_path)) as store:
        assert {language: history(store, language) for language in LANGUAGES} == announced


def test_a_question_is_stored_with_its_repairs_and_can_be_answered_after_a_restart(tmp_path):
    table = live_table(tmp_path)
    enter(table, Unexplained(repairs=(Placed(t=1, player="Zoë"),)))
    log = Play.resumed(1, table.store.games, Shelf(tmp_path)).referee.log
    before, question = log.state.standings()["Zoë"], log.verdicts()[0]
    assert [str(choice.label) for choice in question.choices] == ["Zoë placed a card", "Leave it as it is"]
    log.add(question.choices[0].event)
    assert log.state.standings()["Zoë"] == before - 1


def test_a_file_from_a_newer_release_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = (tmp_path / FILE).read_bytes()
    with pytest.raises(InputError, match="newer cardref"):
        Store(tmp_path).games.summaries()
    assert (tmp_path / FILE).read_bytes() == before


def test_history_names_a_game_that_is_not_there_and_makes_no_files(tmp_path):
    assert "no stored game 7" in cardref("history", 7, "--data", tmp_path).stderr
    assert list(tmp_path.iterdir()) == []
