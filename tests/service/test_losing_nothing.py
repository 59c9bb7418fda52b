"""Full disks, damaged files, second servers, and taps that once had no way back."""

import sqlite3
from contextlib import closing

import pytest

from cardref import InputError
from cardref.engine.events import Counted
from cardref.engine.spotting.events import Placed
from cardref.service.store import Store
from cardref.service.store.database import FILE
from tests.live import enter, idle_table, live_table, start
from tests.running import until

THE_END = Counted(cards={"Zoë": 0, "민준": 3}, final=True)


class FullDisk:
    """SQLite's own limit on a file's size, which fails a write just as a full disk does."""

    def __init__(self, store):
        self._database, self._open = store.database, store.database._open
        self._database._open = self._open_with_no_room
        self._database.close()

    def _open_with_no_room(self):
        connection = self._open()
        connection.execute("PRAGMA max_page_count = 1")  # as low as it will go
        return connection

    def make_room(self):
        self._database._open = self._open
        self._database.close()


def overflow(live):
    disk = FullDisk(live.store)
    for _ in range(60):
        enter(live, Placed(player="Zoë"))
    assert "The disk is full" in str(live.snapshot.unsaved)
    return disk


@pytest.mark.parametrize("then", [lambda live: None, start], ids=["left on the table", "followed by another"])
def test_a_game_that_ends_while_the_disk_is_full_is_saved_by_itself_once_there_is_room(tmp_path, then):
    with live_table(tmp_path) as live:
        disk = overflow(live)
        enter(live, THE_END)
        then(live)
        assert live.snapshot.unsaved
        disk.make_room()
        until(lambda: not live.snapshot.unsaved)
        *places, winner, _ = live.store.games.verdicts(1)
        assert (len(places), winner["players"]) == (60, ["Zoë"])


def test_a_game_is_saved_as_the_referee_stops_if_there_is_room_by_then(tmp_path):
    with live_table(tmp_path) as live:
        overflow(live).make_room()
    with closing(Store(tmp_path)) as store:
        assert len(store.games.verdicts(1)) == 61


def test_a_damaged_file_is_named_as_that_and_left_alone_and_play_is_saved_once_it_has_been_moved(tmp_path):
    (tmp_path / FILE).write_bytes(damaged := b"not a database " * 100)
    live = live_table(tmp_path)
    assert "is damaged" in str(live.snapshot.unsaved)
    assert (tmp_path / FILE).rename(tmp_path / "old").read_bytes() == damaged
    enter(live, Placed(player="Zoë"))
    assert (live.snapshot.unsaved, len(live.store.games.verdicts(1))) == (None, 2)


def test_a_read_only_file_is_named_as_that(tmp_path):
    live = live_table(tmp_path)
    live.store.database.rows("PRAGMA query_only = ON")  # the superuser may write whatever the permissions say
    enter(live, Placed(player="Zoë"))
    assert "may not write" in str(live.snapshot.unsaved)


def test_a_second_referee_on_the_folder_leaves_the_first_one_s_game_alone_until_that_one_stops(tmp_path):
    first, second = live_table(tmp_path), idle_table(tmp_path)
    assert second.snapshot.unfinished is None
    with pytest.raises(InputError, match="open in another cardref"):
        second.resume(1)
    for live in (start(second), first):
        enter(live, Placed(player="Zoë"))
        assert live.snapshot.unsaved is None
    first.store.close()
    second.resume(1)
    assert [verdict.kind for verdict in second.snapshot.verdicts.values()][:1] == ["place"]


def test_a_game_that_was_put_aside_comes_back_with_its_replay(tmp_path):
    def watch_and_start():
        live.just_watch()
        start(live)

    with live_table(tmp_path) as live:
        enter(live, THE_END)
        start(live)
        replay = live.ask(lambda table: table.mode.replay)
        for slip in (live.just_watch, live.spar, lambda: live.resume(1), lambda: start(live), watch_and_start):
            slip()
            assert live.snapshot.unfinished.id == 2
            live.resume(2)
            assert live.ask(lambda table: table.mode.replay) is replay


def test_the_game_that_was_on_the_table_is_offered_after_a_crash(tmp_path):
    def offered(live):
        live.store.close()
        with closing(Store(tmp_path)) as store:
            return (store.games.interrupted() or {}).get("id")

    live = start(live_table(tmp_path))
    assert offered(live) == 2
    enter(start(live), THE_END)
    assert offered(live) is None
    live.resume(1)
    assert offered(live) == 1
    live.resume(3)  # only to look at it
    assert offered(live) == 1


def test_a_dropped_clip_is_erased_when_the_referee_next_starts(tmp_path):
    clips = live_table(tmp_path).store.clips
    clips.keep(1, "1.place", b"a clip")
    clips.drop(1, "1.place")
    assert (clips.kept(1), clips.content(1, "1.place")) == ([], b"a clip")
    idle_table(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE)) as connection:
        assert connection.execute("SELECT * FROM pictures WHERE name = '1.place'").fetchall() == []
