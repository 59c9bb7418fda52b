"""A recording of which little was said: it is seen once, and then judged, stored and reported in several ways."""

import json
from copy import copy
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cardref import InputError, Player
from cardref.datasets.named_decks import find_deck
from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.game import Plan
from cardref.engine.events import Counted
from cardref.service.games import GAMES
from cardref.service.history.story import story_of
from cardref.service.recordings.judging import Judging
from cardref.service.recordings.keeping import keep_game, keeping_frames
from cardref.service.recordings.naming import named
from cardref.service.recordings.report import prepare_folder, write_report
from cardref.service.recordings.setting import Given
from cardref.service.store import Store
from cardref.vision.capture.sources import Recording
from tests.live import enter, idle_table, start
from tests.running import until
from tests.tables import faults

UNEVEN = (Player("Bottom", 6.2), Player("Left", 8.8), Player("Top right", 1.4))
CARDS = 15


@pytest.fixture(scope="module")
def game():
    simulation = GAMES["emojinks-two"].simulate(Plan(3, UNEVEN, CARDS, rig=Rig(fps=15), pause_s=1.2))
    return simulation, list(simulation.frames)


@pytest.fixture(scope="module")
def unaided(game):
    judging = Judging(Given(find_deck("emojinks")), keeps_film=True)
    return judging, list(judging.verdicts(game[1]))


def again(unaided, game=None, cards=None):
    judging = copy(unaided[0])
    judging.judge_again(game, cards)
    return judging


def as_json(verdicts):
    return json.loads(json.dumps([verdict.as_json() for verdict in verdicts]))


def kinds(judging):
    return [verdict.kind for verdict in judging.all_verdicts()]


def test_the_game_and_the_seats_are_worked_out(unaided):
    game, seats, *_ = unaided[1]
    assert game.game == "emojinks-two"
    assert seats.hours == pytest.approx({player.name: player.hour for player in UNEVEN}, abs=0.6)


def test_a_forgotten_count_is_pointed_out_with_one_that_gives_the_true_verdicts(game, unaided):
    misfit = unaided[1][-2]
    assert misfit.kind == "misfit"
    assert "winner" not in kinds(unaided[0])
    judging = again(unaided, cards=misfit.fits_cards)
    assert judging.misfit is None
    assert faults(game[0].truth, as_json(judging.all_verdicts())) == []


def test_a_stored_game_whose_count_does_not_fit_says_what_to_do_next(unaided, tmp_path):
    judging, store = unaided[0], Store(tmp_path)
    story = story_of(store, keep_game(judging, "evening.mp4", store, None))
    assert f"--cards {judging.misfit.fits_cards}" in story.misfit


def test_too_low_a_count_names_no_winner(unaided):
    judging = again(unaided, cards=CARDS - 6)
    assert CARDS <= judging.misfit.fits_cards < CARDS + len(UNEVEN)
    assert "winner" not in kinds(judging)
    assert judging.all_verdicts()[-1].about


def test_a_wrong_game_is_pointed_out_with_the_one_that_fits(unaided):
    assert again(unaided, "emojinks-one", CARDS).misfit.fits_game == "emojinks-two"


def test_verdicts_come_before_the_video_has_ended_and_are_those_that_stand_at_its_end(game):
    simulation, frames = game
    later = [replace(frames[-1], t=frames[-1].t + step / 4) for step in range(1, 200)]
    judging = Judging(Given(simulation.deck, "emojinks-two", UNEVEN, CARDS))
    came = [(judging.referee.t, verdict) for verdict in judging.verdicts([*frames, *later])]
    assert [verdict for _, verdict in came] == judging.all_verdicts()
    assert came[0][0] < frames[-1].t + 10


def test_naming_reaches_every_event_and_refuses_two_alike(unaided):
    events = [*unaided[0].referee.log.events, Counted(cards={"Bottom": 1, "Left": 2})]
    started, first, *_, counted = named(events, ["Left", "Bottom", "민준"])
    assert [player.name for player in started.players] == ["Left", "Bottom", "민준"]
    assert first.player != events[1].player
    assert counted.cards == {"Left": 1, "Bottom": 2}
    with pytest.raises(InputError, match="Bo"):
        named(events, ["Bo", "Bo", "Al"])


def test_a_reopened_recording_has_its_own_frames_judges_no_camera_and_displaces_no_game(game, unaided, tmp_path):
    judging, store = again(unaided, cards=57), Store(tmp_path)
    stored = keep_game(judging, "a.mp4", store, None)
    list(keeping_frames(judging, game[1], store, stored))
    store.close()
    with idle_table(tmp_path) as live:
        assert live.snapshot.unfinished is None
        under_way = start(live).snapshot.game.stored
        live.resume(stored)
        opened = until(lambda: live.view).frame.t
        until(lambda: live.view.frame.t > opened + 1)
        assert live.ask(lambda table: (table.referee().watcher, table.referee().log.events)) == (
            None,
            judging.referee.log.events,
        )
        shots = live.ask(lambda table: table.mode.replay.around(judging.referee.log.verdicts()[0].t))
        assert {arm["player"] for shot in shots for arm in shot.marks["arms"]} & {player.name for player in UNEVEN}
        assert enter(live, Counted(cards={"Left": 0}, final=True))[-1].kind == "winner"
        live.just_watch()
        assert live.snapshot.unfinished.id == under_way


@pytest.mark.browser
def test_a_report_opens_from_its_file_with_videos_that_play_and_names_as_text(game, unaided, open_page, tmp_path):
    judging, store, frames = again(unaided, cards=CARDS), Store(None), game[1][::3]
    stored = keep_game(judging, "</script><b>&.mp4", store, None)
    page_file = write_report(tmp_path, judging, keeping_frames(judging, frames, store, stored), 5, store, stored, "ko")
    page = open_page(page_file.as_uri())
    expect(page.locator(".story-winner")).to_contain_text(game[0].truth[-2]["players"][0])
    expect(page.get_by_role("heading", name="</script><b>&.mp4 영상을 보고")).to_be_visible()
    until(lambda: page.locator("video").evaluate_all("all => all.every(video => video.duration > 1)"))
    assert Recording(tmp_path / "marked.mp4").frame_count == len(frames)
    prepare_folder(tmp_path, page_file.parent)  # an earlier report may be written over, and nothing else
    page_file.write_text("my own page")
    with pytest.raises(InputError, match="would write over"):
        prepare_folder(tmp_path, page_file.parent)
