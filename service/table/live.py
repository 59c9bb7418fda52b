"""The table's one owner: a thread that takes frames and commands in turn. Other threads read its snapshots.

Whatever is slow, such as opening a camera or loading a deck, is done by the thread that asks.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from cardref.datasets.deck import Deck
from cardref.engine.errors import InputError
from cardref.engine.events import Started
from cardref.engine.words import Words, words
from cardref.service.cameras.feed import Feed
from cardref.service.cameras.preview import Preview
from cardref.service.disputes.replay import Replay
from cardref.service.errors import BusyError
from cardref.service.history.keeping import RaceKeeper
from cardref.service.practice.sparring import Sparring
from cardref.service.recordings.frames import kept_shots
from cardref.service.shelf import PRACTICE, Shelf, reloaded
from cardref.service.store import Store
from cardref.service.table.modes import Mode, Practising, Watching
from cardref.service.table.play import Play
from cardref.service.table.table import Snapshot, Table, View
from cardref.service.table.watchdog import Watchdog

SETTING_UP_S = 0.1  # frames already on their way when a game starts belong to the last one
PATIENCE_S = 15.0  # after which a command that has not had its turn is given up
PATROL_S = 0.2
SAVE_AGAIN_S = 2.0
CLOSING_S = 3.0

T = TypeVar("T")


class LiveTable:
    def __init__(self, feed: Feed, shelf: Shelf, store: Store) -> None:
        self.feed, self.shelf, self.store = feed, shelf, store
        self.listeners: set[Callable[[], None]] = set()  # each is called whenever a screen may have news
        self.trouble: Words | None = None  # why frames are not being judged
        self.closing = False
        self.preview = Preview()
        self._races = RaceKeeper(store)
        self._table = Table(store.games, self._wake_listeners, self._races.keep_soon)
        self._owner = ThreadPoolExecutor(1, "table")
        self._watchdog = Watchdog()
        self._frames = threading.Thread(target=self._hand_over_frames, name="frames", daemon=True)
        with suppress(InputError):
            store.clips.erase_dropped()

    def __enter__(self) -> "LiveTable":
        self._watchdog.note_frame()
        self._frames.start()
        threading.Thread(target=self._patrol, name="watchdog", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
        self.feed.close()
        self._frames.join(CLOSING_S)
        wait([self._owner.submit(self._table.save_again)], CLOSING_S)
        self._races.close()
        self.store.close()

    def close(self) -> None:
        self.closing = True
        self._wake_listeners()

    @property
    def snapshot(self) -> Snapshot:
        return self._table.snapshot

    @property
    def view(self) -> View | None:
        """None until the camera has sent a picture."""
        return self._table.view

    def ask(self, job: Callable[[Table], T]) -> T:
        """Have the owner do a job between two frames, and wait for its result."""
        future = self._owner.submit(job, self._table)
        if not wait([future], PATIENCE_S).done and future.cancel():
            raise BusyError(words("table.busy"))
        return future.result()

    def publish(self) -> None:
        self.ask(Table.publish)

    def start(self, started: Started, deck: Deck, replacing: int | None = None) -> None:
        """With `replacing`, only if the game of that number is still on the table."""
        t = self.view.frame.t + SETTING_UP_S if self.view else 0
        play = Play.begun(replace(started, t=t), deck, self.shelf)

        def start(table: Table) -> None:
            if replacing is not None:
                table.play(replacing)
            table.start(play)
            self.feed.begin_game()

        self.ask(start)

    def rematch(self, number: int) -> None:
        started, deck = self.ask(lambda table: table.play(number).rematch())
        deck = reloaded(deck)
        facts = replace(deck.facts, size=started.deck.size, counted=True) if started.deck.counted else deck.facts
        self.start(replace(started, deck=facts), deck, replacing=number)

    def resume(self, game: int | None) -> None:
        """Take up a game, to play on or to correct it. One that the disk has never taken has no id."""
        if not self.ask(lambda table: table.go_back_to(game)) and game is not None:
            self.store.games.summary(game)  # which says so if there is no such game
            self.store.games.claim(game)
            play = Play.resumed(game, self.store.games, self.shelf)
            play.replay = Replay(kept_shots(self.store, game))
            self.ask(lambda table: table.take_up(play))

    def just_watch(self) -> None:
        if self.snapshot.mode is not Watching:
            self._turn_to(Watching())

    def spar(self) -> None:
        self._turn_to(Practising(Sparring(self.shelf.get(PRACTICE))))

    def _turn_to(self, mode: Mode) -> None:
        self.ask(lambda table: table.turn_to(mode))
        self.feed.begin_game()

    def _hand_over_frames(self) -> None:
        """One at a time, so that a command never waits behind more than one."""
        for frame in self.feed:
            if self.closing:
                return
            try:
                if frame:
                    self._owner.submit(self._table.see, frame).result()
                    self._watchdog.note_frame()
            except Exception:
                self._watchdog.note_fault()

    def _patrol(self) -> None:
        saving, saved = None, time.monotonic()
        while not self.closing:
            trouble = self._watchdog.trouble(self.feed.trouble, bool(self.view and self.view.is_covered))
            if trouble != self.trouble:
                self.trouble = trouble
                self._wake_listeners()
            is_due = time.monotonic() > saved + SAVE_AGAIN_S and (saving is None or saving.done())
            if self.snapshot.unsaved and is_due:
                saving, saved = self._owner.submit(self._table.save_again), time.monotonic()
            time.sleep(PATROL_S)

    def _wake_listeners(self) -> None:
        for listener in list(self.listeners):
            with suppress(RuntimeError):  # its event loop has just closed
                listener()
