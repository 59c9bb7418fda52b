"""The screens are told whenever frames stop being judged."""

import threading

import pytest

from cardref.engine.spotting.events import Placed
from cardref.service.errors import BusyError
from cardref.service.table import live as live_module
from cardref.service.table import watchdog
from tests.live import enter, live_table
from tests.running import until


def told(live):
    return live.trouble and live.trouble.key


def test_a_fault_in_every_frame_is_shown_and_the_game_goes_on_once_it_ends(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(watchdog, "FAULT_S", 1)
    live, woken = live_table(tmp_path), threading.Event()
    referee = live.ask(lambda table: table.referee())
    referee.see = lambda frame: 1 / 0
    live.listeners.add(woken.set)
    with live:
        until(lambda: told(live) == "table.fault")
        assert woken.wait(10)
        assert enter(live, Placed(player="Zoë"))
        del referee.see
        until(lambda: told(live) is None)
        assert referee.t > 0
    assert "ZeroDivisionError" in caplog.text


def test_a_referee_that_hangs_is_shown_and_a_command_that_it_never_took_is_not_done_later(tmp_path, monkeypatch):
    monkeypatch.setattr(watchdog, "STALL_S", 0.5)
    monkeypatch.setattr(live_module, "PATIENCE_S", 0.3)
    live, hung, freed = live_table(tmp_path), threading.Event(), threading.Event()

    def hang(frame):
        hung.set()
        freed.wait(60)
        return False

    live.ask(lambda table: table.referee()).see = hang
    with live:
        assert hung.wait(30)
        until(lambda: told(live) == "table.stalled")
        with pytest.raises(BusyError):
            enter(live, Placed(player="Zoë"))
        freed.set()
        until(lambda: told(live) is None)
        assert live.snapshot.game.revision == 0
