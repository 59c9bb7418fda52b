"""The feed's promises to the table, with sources that fail, hang, restart and are changed."""

import threading
import time
from contextlib import contextmanager
from itertools import count, islice

import numpy as np
import pytest

from cardref.datasets.simulation import pairs
from cardref.datasets.simulation.game import Plan
from cardref.engine.words import verbatim, words
from cardref.service.cameras.demo import DemoTable
from cardref.service.cameras.feed import Feed
from cardref.service.referee import models
from cardref.vision.capture.cameras import PHONE, Source, Video
from cardref.vision.capture.sources import Frame, at_own_speed
from cardref.vision.capture.videos import write_film
from cardref.vision.tracking.sight import Sight
from tests.tables import FACES, laid

MOST_TURNS = 200


def grey(level):
    return np.full((48, 64, 3), level, np.uint8)


class Scripted(Source):
    name, label = "scripted", verbatim("Scripted")

    def __init__(self, frames):
        self._frames = frames

    def frames(self):
        return self._frames()


def showing(picture):
    return Scripted(lambda: at_own_speed(Frame(number / 30, picture) for number in count()))


@contextmanager
def fed(source):
    feed = Feed(source)
    try:
        yield feed, iter(feed)
    finally:
        feed.close()


def next_frame(turns):
    return next(filter(None, islice(turns, MOST_TURNS)))


def next_trouble(feed, turns):
    return next(feed.trouble for _ in islice(turns, MOST_TURNS) if feed.trouble)


def test_a_source_that_raises_is_reported_once_and_opened_again_on_the_same_clock(caplog):
    mended = threading.Event()

    def frames():
        if not mended.is_set():
            raise ValueError("an empty buffer")
        mended.clear()
        yield Frame(7, grey(1))
        yield Frame(8, grey(1))
        raise OSError("unplugged")

    with fed(Scripted(frames)) as (feed, turns):
        assert next_trouble(feed, turns) == words("camera.fault")
        assert list(islice(turns, 4)) == [None] * 4
        assert caplog.text.count("ValueError: an empty buffer") == 1
        mended.set()
        before = next_frame(turns)
        assert feed.trouble is None
        next_trouble(feed, turns)
        mended.set()
        assert next_frame(turns).t > before.t


def test_a_source_that_hangs_is_reported_and_can_be_left_or_closed():
    with fed(Scripted(lambda: time.sleep(60))) as (feed, turns):
        assert next_trouble(feed, turns) == words("camera.stopped")
        feed.choose(PHONE, mirrored=False)
        assert next_trouble(feed, turns) == words("camera.waiting-for-phone")
    assert list(turns) == []


def test_after_a_change_of_camera_or_mirroring_the_first_frame_shows_the_new_table():
    table, other = laid([(FACES[0], (300, 300))]), 255 - laid([])
    other[100:620, 500:1200] = laid([(FACES[1], (700, 300)), (FACES[2], (1000, 400))])[100:620, 500:1200]
    sight = Sight(models())

    def cards_seen(frame, is_new_view):
        seen = sight.update(frame)
        assert frame.new_view == is_new_view
        side = "left" if seen.cards[0].centre[0] < seen.size[0] / 2 else "right"
        return "afresh" if seen.is_first else "followed", len(seen.cards), side

    with fed(showing(table)) as (feed, turns):
        assert cards_seen(next_frame(turns), is_new_view=False) == ("afresh", 1, "left")
        feed.choose("scripted", mirrored=True)
        assert cards_seen(next_frame(turns), is_new_view=True) == ("afresh", 1, "right")
        assert cards_seen(next_frame(turns), is_new_view=False) == ("followed", 1, "right")
        time.sleep(0.1)  # so that frames of the old camera are waiting
        feed.choose(PHONE, mirrored=False)
        assert (next(turns), feed.picture) == (None, None)
        feed.source.receive(5000, other)
        assert cards_seen(next_frame(turns), is_new_view=True) == ("afresh", 2, "right")
        assert sight.blind_s > 0


def test_a_video_waits_for_a_game_loses_no_frame_and_rewinds_for_the_next(tmp_path):
    write_film([Frame(0, grey(level)) for level in range(0, 250, 25)], 30, tmp_path / "a.mp4")

    def level(frame):
        return round(frame.picture.mean() / 25)

    with fed(Video(tmp_path / "a.mp4")) as (feed, turns):
        frames = [next_frame(turns) for _ in range(15)]
        assert {level(frame) for frame in frames} == {0}
        for _ in range(2):
            feed.begin_game()
            frames.append(next_frame(turns))
            time.sleep(0.4)  # a slow computer
            frames += [next_frame(turns) for _ in range(9)]
            assert [(level(frame), frame.new_view) for frame in frames[-10:]] == [(n, n == 0) for n in range(10)]
            assert next_trouble(feed, turns) == words("camera.video-ended")
    assert (np.diff([frame.t for frame in frames]) > 0).all()


def test_a_game_that_starts_with_the_video_is_timed_from_its_first_frame(short_game):
    with fed(Video(short_game[0])) as (feed, turns):
        feed.begin_game()
        assert [next_frame(turns).t for _ in range(2)] == pytest.approx([0, 1 / 30])


def test_the_demo_deals_again_for_each_game_after_the_first():
    seeds = []

    def simulate(plan):
        seeds.append(plan.seed)
        return pairs.simulate(plan)

    with fed(DemoTable(simulate, Plan(2, cards=2))) as (feed, turns):
        for is_rematch in (False, True):
            feed.begin_game()
            assert next_frame(turns).new_view == is_rematch
    assert (seeds, feed.simulated) == ([2, 4], True)


def test_the_rate_is_of_the_last_seconds():
    source = Scripted(lambda: (Frame(t, grey(9)) for t in [*np.arange(0, 1, 1 / 30), *np.arange(1, 6, 0.5)]))
    source.live = False
    with fed(source) as (feed, turns):
        next_trouble(feed, turns)
        assert feed.fps == pytest.approx(2)
