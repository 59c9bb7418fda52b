"""`--language`, and what is said without it."""

import json
from concurrent.futures import ThreadPoolExecutor

import click
import pytest
from click.testing import CliRunner

from cardref.cli import main
from cardref.cli.speaking import LOCALE_VARIABLES
from cardref.service.api.starting import last_setup
from cardref.service.language import spoken
from cardref.service.network import server
from cardref.vision.capture.cameras import PHONE


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(spoken, "default", "en")  # and so it is again afterwards
    unset = dict.fromkeys(LOCALE_VARIABLES)
    return lambda *arguments, **variables: CliRunner().invoke(main, list(map(str, arguments)), env=unset | variables)


def commands(group, path=()):
    for name, command in group.commands.items():
        yield (*path, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


def test_every_command_gives_its_help_in_the_language_asked_for(run):
    for path in commands(main):
        assert "요." in run(*path, "--language", "ko", "--help").stdout, path
        assert run(*path, "--language", "en", "--help", LANG="ko_KR.UTF-8").stdout.isascii(), path


@pytest.mark.parametrize(
    ("variables", "opening"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "오류: 'snap' 게임은 없어요."),
        ({"LANG": "Korean_Korea.949"}, "오류: "),
        ({"LANGUAGE": "ko:en", "LANG": "en_GB.UTF-8"}, "오류: "),
        ({"LC_ALL": "C", "LANG": "ko_KR.UTF-8"}, "Error: "),
        ({"LANG": "kok_IN"}, "Error: There is no game 'snap'."),
    ],
)
def test_the_language_follows_the_locale(run, variables, opening):
    done = run("demo", "--game", "snap", **variables)
    assert (done.exit_code, done.stderr[: len(opening)]) == (1, opening)


def test_an_option_that_comes_before_the_language_is_refused_in_it(run):
    assert "이름@시각" in run("demo", "--player", "Ann", "--language", "ko").stderr


def test_the_command_line_adds_its_own_hint_to_the_rules_refusal(run):
    assert "players, not 1. Give --player NAME@HOUR" in run("demo", "--player", "Ann@6", "--language", "en").stderr


def test_the_language_reaches_other_threads(run, tmp_path):
    assert "저장된 게임이 없어요" in run("history", "--data", tmp_path, "--language", "ko").stderr
    with ThreadPoolExecutor() as threads:
        assert threads.submit(spoken.get).result() == "ko"


def test_a_recording_is_judged_in_korean_with_the_same_kinds_and_names(run, short_game):
    video, truth = short_game
    seats = ["--player=South@6", "--player=West@9", "--player=North@12", "--player=East@3"]
    done = run("referee", video, "--deck", "emojinks", "--cards", 4, *seats, "--json", "--language", "ko")
    takes = [one for one in map(json.loads, done.stdout.splitlines()) if one["kind"] == "take"]
    assert [take["player"] for take in takes] == [true["player"] for true in truth if true["kind"] == "take"] != []
    assert all(f"{take['player']}가 두 장을 가져가요." in take["text"] for take in takes)


def test_the_demo_names_its_players_in_the_language_and_serve_offers_its_own_again(run, monkeypatch, tmp_path):
    tables = []
    monkeypatch.setattr(server, "serve", lambda table, listening, *_, **__: (tables.append(table), listening.close()))
    local = ["--host", "127.0.0.1", "--port", 0, "--data", tmp_path]
    assert run("demo", "--language", "ko", "--cards", 4, *local).stderr == ""
    assert run("serve", "--source", PHONE, "--player", "Ann@6", "--player", "Bo@12", *local).stderr == ""
    demo, served = tables
    assert [seat.name for seat in demo.snapshot.game.seats] == ["남쪽", "서쪽", "북쪽", "동쪽"]
    assert [(one.name, one.hour) for one in last_setup(served).players] == [("Ann", 6), ("Bo", 12)]
