"""What a game's page is drawn from."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from cardref.engine.spotting.events import Placed
from cardref.service.disputes.replay import Replay
from cardref.service.disputes.shots import Shot
from cardref.service.history.clips import kept_as_animation, kept_as_video
from cardref.service.history.keeping import KEEPS_RACES, RaceKeeper
from cardref.service.history.races import closest_first, races_of
from cardref.service.history.story import story_of
from cardref.service.store import Store
from cardref.service.store.database import FILE
from cardref.vision.capture.sources import encoded
from cardref.vision.capture.videos import frames_of_video
from tests.live import enter, live_table


def win(t, player, **more):
    return {"id": f"{t}.win", "t": t, "player": player} | more


def grab(t, player, **arrivals):
    rivals = [at for name, at in arrivals.items() if name != player]
    margin = min(rivals) - arrivals[player] if rivals else None
    times = {"pair_appeared": t - 1, "pair_covered": None, "arrivals": arrivals, "moved": t}
    return win(t, player, finish=times | {"margin": margin, "too_close": False})


def test_grabs_are_ranked_by_their_margins_and_every_hand_is_timed():
    wins = [grab(10, "A", A=9.5), grab(20, "B", B=19.6, A=19.9), grab(30, "A", A=29.8, C=29.9)]
    races = closest_first(races_of(wins, []))
    assert [(race.t, race.rival) for race in races] == [(30, "C"), (20, "A"), (10, None)]
    assert races[1].reactions == pytest.approx({"B": 0.6, "A": 0.9})


def test_a_winner_whose_hand_was_never_seen_is_given_no_time():
    (race,) = races_of([grab(10, "A", A=9.5) | {"player": "B"}], [])
    assert race.reactions == {"A": 0.5}


def test_names_do_not_decide_which_of_two_rivals_in_one_frame_is_named():
    races = races_of([grab(10, "A", A=9.5, B=9.6, C=9.6), grab(20, "A", A=19.5, Z=19.6, C=19.6)], [])
    assert [race.rival for race in races] == ["B", "Z"]


def test_a_take_is_timed_from_its_own_deal_or_not_at_all():
    races = races_of([win(5, "A", round=1), win(9, "B", round=2), win(12, "B", round=3)], [{"t": 7, "round": 2}])
    assert [race.reactions for race in races] == [{}, {"B": 2}, {}]


def test_where_all_play_at_once_a_play_just_after_another_was_a_race_and_no_reaction():
    races = races_of([win(5, "A"), win(8, "B"), win(8.25, "A")], [])
    assert [(race.reactions, race.rival, race.margin) for race in races[1:]] == [
        ({"B": 3}, "A", 0.25),
        ({}, None, None),
    ]


def test_the_first_release_s_games_have_stories_and_its_clips_play_as_videos(tmp_path):
    shutil.copy(Path(__file__).with_name("version-1.sqlite"), tmp_path / FILE)
    store = Store(tmp_path)
    for game in store.games.summaries():
        story, announced = story_of(store, game["id"], "ko"), store.games.verdicts(game["id"])[:-1]
        assert not any("tone" in verdict for verdict in announced)
        assert {moment.text for moment in story.moments if not moment.overruled} == {one["text"] for one in announced}
        assert {moment.tone for moment in story.moments} != {"plain"}
        assert story.lead[-1].counts == [game["standings"]["cards"][name] for name in game["players"]]
    old = store.clips.content(1, store.clips.kept(1)[0])
    assert kept_as_animation(old) == old
    assert frames_of_video(kept_as_video(old))


def test_a_game_that_ends_keeps_no_clips_if_people_have_turned_that_off(tmp_path):
    assert kept_of_a_filmed_win(tmp_path / "on", keeps_races=True)
    assert kept_of_a_filmed_win(tmp_path / "off", keeps_races=False) == []


def kept_of_a_filmed_win(folder, keeps_races):
    live = live_table(folder)
    live.store.settings.remember(KEEPS_RACES, keeps_races)
    (placed,) = enter(live, Placed(t=5, player="Zoë"))
    jpeg = encoded(np.zeros((90, 160, 3), np.uint8))
    replay = Replay(Shot(number, placed.t + number / 30, (0, 0, 160, 90), {}, jpeg=jpeg) for number in range(10))
    keeper = RaceKeeper(live.store)
    keeper.keep_soon(1, replay)
    keeper.close()
    return live.store.clips.kept(1)
