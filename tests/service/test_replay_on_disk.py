"""The replay's pictures, the files that hold them, and the picture that screens show."""

import os
import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace
from io import FileIO
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from cardref.engine.verdicts import Buzz, Unsure
from cardref.engine.words import verbatim
from cardref.service.disputes import replay, spool
from cardref.service.disputes.replay import Replay
from cardref.vision.capture.jpeg_stream import JpegStream
from cardref.vision.capture.sources import encoded
from cardref.vision.observation import Observation
from tests.live import live_table, start

MOVING = Observation(0, 0, (64, 48), np.eye(3), 0, np.eye(3), (), (), (), (), (), None, moving=True)


def decoded(jpeg):
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)


def cloth(height, width):
    return cv2.GaussianBlur(np.random.default_rng(0).integers(0, 120, (height, width, 3), np.uint8), (0, 0), 1)


@pytest.mark.parametrize(("height", "width"), [(96, 160), (91, 157), (5, 7)])
def test_each_frame_is_as_good_as_one_encoded_whole_though_a_card_creeps_by_a_pixel(height, width):
    stream = JpegStream(78)
    for left in [*range(20), 70, 20]:
        picture = cloth(height, width)
        picture[3:40, left : left + 37] = 255
        assert cv2.absdiff(decoded(stream.encoded(picture)), decoded(encoded(picture, quality=78))).max() <= 12


def test_noise_is_not_encoded_again_but_a_slow_change_of_light_is_followed():
    stream, picture = JpegStream(78), cloth(96, 160)
    first = stream.encoded(picture)
    noisy = (picture + np.random.default_rng(1).normal(0, 3, picture.shape)).round().clip(0, 255).astype(np.uint8)
    assert stream.encoded(noisy) == first
    for level in range(30):
        assert decoded(stream.encoded(picture + level)).mean() == pytest.approx(picture.mean() + level, abs=2.5)
    assert decoded(stream.encoded(picture[:50])).shape == (50, 160, 3)


@pytest.fixture
def open_files(tmp_path, monkeypatch):
    """Lists those of the temporary folder that this process holds open, as Linux shows them."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))

    def listed():
        found = []
        for link in Path("/proc/self/fd").iterdir():
            with suppress(FileNotFoundError):
                if link.readlink().parent == folder:
                    found.append(link.stat())
        assert list(folder.iterdir()) == [], "a file with a name would outlast a crash"
        return found

    return listed


def record(film, seconds):
    """A frame a second, whose grey tells its time."""
    for t in seconds:
        film.record(np.full((48, 64, 3), 4 * t % 256, np.uint8), replace(MOVING, t=t), None)


def times_shown(film):
    shots = film.between(0, 1000)
    assert [round(shot.picture().mean() / 4) for shot in shots] == [shot.t % 64 for shot in shots]
    return [shot.t for shot in shots]


def test_the_last_minute_and_the_verdicts_frames_are_in_private_files_that_do_not_pile_up(open_files, monkeypatch):
    monkeypatch.setattr(spool, "FILE_BYTES", 10_000)
    film = Replay()
    film.verdicts = [Unsure(t=10, words=verbatim("?"))]
    record(film, range(100))
    files = open_files()
    record(film, range(100, 300))
    assert times_shown(film) == [8, 9, 10, 11, *range(239, 300)]
    assert [notes.t for notes in film.recent_notes()] == list(range(239, 300))
    assert 1 < len(open_files()) <= len(files) + 1
    assert {(file.st_mode & 0o777, file.st_uid) for file in files} == {(0o600, os.getuid())}


def test_routine_frames_never_crowd_out_contested_ones(monkeypatch):
    monkeypatch.setattr(replay, "MOST_ROUTINE_BYTES", 5000)
    film = Replay()
    buzzes = [Buzz(t=t, words=verbatim("!"), player="Zoë") for t in range(20, 200)]
    film.verdicts = [Unsure(t=10, words=verbatim("?")), *buzzes]
    record(film, range(200))
    older = [t for t in times_shown(film) if t < 139]
    assert (older[:4], older[-1], len(older) < 12) == ([8, 9, 10, 11], 138, True)


def test_a_replay_is_off_the_disk_as_soon_as_the_table_lets_go_of_its_game(open_files, tmp_path):
    live = live_table(tmp_path)
    live.ask(lambda table: record(table.mode.replay, range(3)))
    start(live)
    assert len(open_files()) == 1, "the unfinished game was put aside"
    start(live)
    live._races.close()
    assert open_files() == []


def test_a_disk_that_is_nearly_full_is_left_for_games_and_no_frame_is_lost(open_files, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10_000_000))
    record(film := Replay(), range(5))
    assert (times_shown(film), open_files()) == ([0, 1, 2, 3, 4], [])


def test_a_disk_that_refuses_to_be_written_loses_no_frame(monkeypatch):
    monkeypatch.setattr(spool, "TemporaryFile", lambda **_: FileIO("/dev/full", "r+"))
    record(film := Replay(), range(5))
    assert times_shown(film) == [0, 1, 2, 3, 4]
