"""A table in play: frames come in on one thread, commands on others, and every change goes to disk and the screens."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cardref.datasets.deck import Deck
from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Event, Started
from cardref.service.feed import Feed
from cardref.service.play import Play
from cardref.service.practice.sparring import Sparring
from cardref.service.records import as_text
from cardref.service.referee import Referee, models
from cardref.service.replay import Replay
from cardref.service.screen import game_screen, public_verdicts
from cardref.service.shelf import PRACTICE, Shelf, reloaded
from cardref.service.store import Json, Store
from cardref.vision.capture.sources import Frame
from cardref.vision.observation import Observation
from cardref.vision.reading.memory import CardMemory
from cardref.vision.tracking.sight import Sight

SETTING_UP_S = 0.1  # frames already on their way when a game starts belong to the last one
COVERED = "I cannot see the table. Is the camera covered, or the room dark?"

FAULT, FAULT_S = "The referee met a fault of its own. The terminal has the details.", 10.0

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Broadcast:
    number: int  # of the game
    screen: Json
    verdicts: dict[str, Json]  # all that are public, by id

    @cached_property
    def screen_text(self) -> str:
        """FastAPI's own encoder would run once a screen, and drops any key that starts with `_sa`, such as a name."""
        return as_text(self.screen)


class LiveTable:
    def __init__(self, feed: Feed, shelf: Shelf, store: Store) -> None:
        self.shelf, self.store, self.replay = shelf, store, Replay()
        self.frame: Frame | None = None
        self.listeners: set[Callable[[], None]] = set()
        self.closing = False
        self.feed = feed
        self.sparring: Sparring | None = None
        self._play: Play | None = None
        self._onlooker = Sight(models())  # sees the table when there is no game
        self._watching = False  # people have asked for that, and for the replay
        self._memory = CardMemory()
        self._number = 0  # of the game, since the server started
        self._clock_shift = 0.0  # a game taken up again goes on from its own time
        self._trouble: str | None = None
        self._faulted = -FAULT_S
        self._unsaved: str | None = None
        self._unfinished: Json | None = None
        try:
            self._unfinished = next((game for game in store.games()[:1] if not game["over"]), None)
        except InputError as error:
            self._unsaved = str(error)
        self.lock = threading.RLock()
        self._thread = threading.Thread(target=self._run, name="table", daemon=True)
        self.publish()

    def __enter__(self) -> "LiveTable":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing = True
        self.feed.close()
        self._thread.join(2)
        self.store.close()

    def close(self) -> None:
        self.closing = True
        self._wake_listeners()

    def _run(self) -> None:
        for frame in self.feed:
            if self.closing:
                return
            with self.lock:
                try:
                    self._see(frame)
                except Exception:  # a game must outlast a fault in the referee, so it looks at the table afresh
                    if time.monotonic() > self._faulted + FAULT_S:
                        self._faulted = time.monotonic()
                        logger.exception("A frame could not be judged")
                    self._sight.forget()

    @property
    def _sight(self) -> Sight:
        return self._play.referee.sight if self._play else self._onlooker

    def _see(self, frame: Frame | None) -> None:
        referee, news = self._play.referee if self._play else None, False
        sight = self._sight
        if frame:
            news, self.frame = self.frame is None or self.frame.picture.shape != frame.picture.shape, frame
            frame = replace(frame, t=frame.t + self._clock_shift)
            if referee:
                news |= referee.see(frame)
            elif (seen := sight.update(frame)) and self.sparring:
                news |= self.sparring.see(seen)
        trouble, self._trouble = (
            self._trouble,
            (str(self.feed.trouble) if self.feed.trouble else None)
            or (COVERED if sight.covered else FAULT if time.monotonic() < self._faulted + FAULT_S else None),
        )
        if news or trouble != self._trouble:
            self.publish()
        if frame and (referee or self._watching) and sight.observation and sight.observation.t == frame.t:
            self.replay.record(frame.picture, sight.observation, referee.watcher if referee else None)

    @property
    def observation(self) -> Observation | None:
        return None if self._sight.covered else self._sight.observation

    @property
    def now(self) -> float:
        """By the game's clock."""
        return (self.frame.t if self.frame else 0) + self._clock_shift

    def publish(self) -> None:
        """Save, and only then tell the screens."""
        with self.lock:
            play, game, verdicts = self._play, None, {}
            if play:
                verdicts = play.announce(public := public_verdicts(play.referee.log))
                self.replay.verdicts = sorted(public, key=lambda verdict: verdict.t)
                try:
                    play.save(self.store, verdicts)
                    self._unsaved = None
                except InputError as error:
                    self._unsaved = str(error)
                game = game_screen(play.referee, public)
                game |= {"number": self._number, "stored": play.saved.id}
                game |= {"deck": play.deck.name, "teachable": bool(play.deck.folder)}
            camera = {
                "trouble": self._trouble,
                "size": self.frame and self.frame.picture.shape[1::-1],
                "name": self.feed.name,
                "simulated": self.feed.simulated,
            }
            screen: dict[str, Any] = {"game": game, "camera": camera, "watching": self._watching}
            screen["unfinished"], screen["practice"] = self._unfinished, self.sparring and self.sparring.shown
            screen["unsaved"] = self._unsaved and f"Play goes on, but is not being saved. {self._unsaved}"
            self.broadcast = Broadcast(self._number, screen, verdicts)
        self._wake_listeners()

    def _wake_listeners(self) -> None:
        for listener in list(self.listeners):
            with suppress(RuntimeError):  # its event loop has just closed
                listener()

    @contextmanager
    def playing(self, number: int | None = None, revision: int | None = None) -> Iterator[Play]:
        """Hold the game still. A command says what its screen showed, so that one from a stale screen is refused."""
        with self.lock:
            if self._play is None:
                raise RefusedError("No game has been started.")
            if number not in (None, self._number):
                raise RefusedError("A new game has started since.")
            if revision not in (None, self._play.referee.log.revision):
                raise RefusedError("Someone has changed the game since. Look again.")
            yield self._play

    @contextmanager
    def game(self, number: int | None = None, revision: int | None = None) -> Iterator[Referee]:
        with self.playing(number, revision) as play:
            yield play.referee

    def _turn_to(self, play: Play | None, clock_shift: float = 0, sparring: Sparring | None = None) -> None:
        with self.lock:
            self.feed.begin_game()
            self.sparring = sparring
            if play:
                play.referee.reader.memory = self._memory
            self._unfinished = None if play else self._put_away() or self._unfinished
            self._play, self._watching = play, play is None
            self._onlooker = Sight(models(), sparring.reader if sparring else None)
            self._number, self._clock_shift = self._number + 1, clock_shift
            self.replay = Replay()
            self.publish()

    def _put_away(self) -> Json | None:
        """The game on the table, if it could be resumed."""
        if not (self._play and self._play.saved.id and (state := self._play.referee.log.state).ended is None):
            return None
        return {"id": self._play.saved.id, "title": str(state.title), "players": state.players}

    def start(self, started: Started, deck: Deck) -> None:
        t = self.frame.t + SETTING_UP_S if self.frame else 0
        self._turn_to(Play.begun(replace(started, t=t), deck, self.shelf))

    def resume(self, game: int) -> None:
        """Take up a stored game, to play on or to correct it."""
        with self.lock:
            if not (self._play and self._play.saved.id == game):
                play = Play.resumed(game, self.store, self.shelf)
                self._turn_to(play, play.referee.t - (self.frame.t if self.frame else 0))

    def just_watch(self) -> None:
        self._turn_to(None)

    def spar(self) -> None:
        self._turn_to(None, sparring=Sparring(self.shelf.get(PRACTICE)))

    def rematch(self, number: int) -> None:
        with self.playing(number) as play:
            started, deck = play.referee.log.state.rematch(play.referee.t), reloaded(play.deck)
            facts = replace(deck.facts, size=started.deck.size, counted=True) if started.deck.counted else deck.facts
            self.start(replace(started, deck=facts), deck)

    def enter(self, event: Event) -> list[Json]:
        """Log what people entered, and return the verdicts that it brought."""
        with self.playing() as play:
            before = self.broadcast.verdicts
            play.enter(event)
            self.publish()
            return [verdict for key, verdict in self.broadcast.verdicts.items() if before.get(key) != verdict]
