"""A table's state. Only its owner's thread touches it, so nothing here needs a lock."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Event
from cardref.engine.verdicts import Verdict
from cardref.engine.words import Words, words
from cardref.service.disputes.replay import Replay
from cardref.service.disputes.soundtrack import CameraLag
from cardref.service.games import find_game
from cardref.service.practice.sparring import ShownPair
from cardref.service.referee import Referee
from cardref.service.screen import Game, Unfinished, game_screen
from cardref.service.store.games import Games, changed_verdicts, now
from cardref.service.table.modes import Idle, Mode, Playing, Practising, observation_of
from cardref.service.table.play import Play
from cardref.service.table.saver import Saver
from cardref.vision.capture.sources import Frame
from cardref.vision.observation import Observation
from cardref.vision.reading.memory import CardMemory
from cardref.vision.tracking.waves import lately

STILL_AFTER_S = 0.5  # by when every screen has fetched the picture in which things came to rest


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The table as it was after one change, for any thread to read."""

    number: int  # it rises whenever the table turns to something else
    mode: type[Mode]
    game: Game | None
    verdicts: dict[str, Verdict]  # all that are public, by id
    unfinished: Unfinished | None
    practice: ShownPair | None
    unsaved: Words | None
    size: tuple[int, int] | None  # of the camera's picture

    @property
    def has_game_under_way(self) -> bool:
        """On the table, or waiting to be resumed."""
        return bool(self.unfinished or (self.game and not (self.game.over or self.game.recording)))


@dataclass(frozen=True)
class View:
    """The latest frame, and what was made of it."""

    frame: Frame
    observation: Observation | None  # None while the table cannot be seen
    is_covered: bool
    recent: tuple[Observation, ...]  # the last few, in which hands may be waving
    stirred: float  # the time of the last frame in which anything may have moved

    @property
    def is_still(self) -> bool:
        return self.frame.t > self.stirred + STILL_AFTER_S

    @property
    def size(self) -> tuple[int, int]:
        height, width = self.frame.picture.shape[:2]
        return width, height


class Table:
    def __init__(self, games: Games, on_change: Callable[[], None], keep_races: Callable[[int, Replay], None]) -> None:
        self.mode: Mode = Idle()
        self.view: View | None = None
        self._games, self._on_change, self._keep_races = games, on_change, keep_races
        self._number = 0
        self._memory = CardMemory()
        self._camera_lag = CameraLag()
        self._aside: Playing | None = None  # the game that was put away, whole, so that there is a way back
        self._saver = Saver(games)
        self._interrupted: Unfinished | None = None  # found on disk at the start
        try:
            if found := games.interrupted():
                title = find_game(found["game"]).rules.title
                self._interrupted = Unfinished(id=found["id"], title=title, players=found["players"])
        except InputError as error:
            self._saver.trouble = error.words
        self.snapshot = self._snapshot()

    # Frames

    def see(self, frame: Frame) -> None:
        self._camera_lag.note_frame(frame.t)
        is_new_size = self.view is None or self.view.frame.picture.shape != frame.picture.shape
        mode, sight = self.mode, self.mode.sight
        if self._aside:
            self._aside.play.referee.pass_over(frame)
        try:
            has_news = mode.see(frame)
        except Exception:
            sight.forget()  # a game must outlast a fault in the referee, so it looks at the table afresh
            raise
        finally:
            self.view = self._view_of(frame)
        if has_news or is_new_size:
            self.publish()
        mode.record(frame)

    def _view_of(self, frame: Frame) -> View:
        sight, before = self.mode.sight, self.view
        seen = None if sight.covered else sight.observation
        recent = lately(before.recent if before else (), seen)
        fresh = observation_of(frame, self.mode)
        is_quiet = fresh and not (fresh.moving or fresh.is_first)
        return View(frame, seen, sight.covered, recent, before.stirred if before and is_quiet else frame.t)

    @property
    def camera_time(self) -> float:
        return self.view.frame.t if self.view else 0

    @property
    def lag(self) -> float:
        """How far the clock of the game and the replay is behind the computer's."""
        return self._camera_lag.seconds - self.mode.clock_shift

    # The game on the table

    def play(self, number: int | None = None, revision: int | None = None) -> Play:
        """A command says what its screen showed, so that one from a stale screen is refused."""
        if not isinstance(self.mode, Playing):
            raise RefusedError(words("table.no-game"))
        if number not in (None, self._number):
            raise RefusedError(words("table.another-game"))
        if revision not in (None, self.mode.play.referee.log.revision):
            raise RefusedError(words("table.changed"))
        return self.mode.play

    def referee(self, number: int | None = None, revision: int | None = None) -> Referee:
        return self.play(number, revision).referee

    def enter(self, event: Event) -> list[Verdict]:
        """Log what people entered, and return the verdicts that it brought."""
        before = self.snapshot.verdicts
        self.play().enter(event)
        self.publish()
        return changed_verdicts(before, self.snapshot.verdicts)

    def replay_of(self, game: int) -> Replay | None:
        """Of a stored game, if that is on the table or has been put aside."""
        return next((one.replay for one in self._in_memory if one.play.saved.id == game), None)

    # Turning to something else

    def start(self, play: Play) -> None:
        """An unfinished game is put aside. A finished one's replay goes."""
        was_playing = self._playing and not self._playing.play.saved.recording
        leaving = self._playing if was_playing else self._aside
        self._aside = leaving if leaving and leaving.play.can_go_on else None
        self._interrupted = None
        self._become(Playing(play))

    def turn_to(self, mode: Mode) -> None:
        """Any game is put aside, though a finished one never takes the place of an unfinished one."""
        games = [game for game in (self._playing, self._aside) if game and game is not mode]
        unfinished = [game for game in games if game.play.can_go_on]
        self._aside = next(iter(unfinished or games), None)
        self._become(mode)

    def go_back_to(self, game: int | None) -> bool:
        """Put a game back on the table if it is still in memory, with its replay. Returns whether it was."""
        found = next((one for one in self._in_memory if one.play.saved.id == game), None)
        if found and found is not self.mode:
            self._reopen(found)
        return found is not None

    def take_up(self, play: Play) -> None:
        """Put a game that was read from disk on the table, unless another command has just done so."""
        if not self.go_back_to(play.saved.id):
            self._reopen(Playing(play, clock_shift=play.referee.t - self.camera_time))

    def put_down(self, game: int) -> bool:
        """Forget a game, so that it is next read from disk. Returns whether it was on the table."""
        if self._saver.trouble:
            raise RefusedError(words("table.unsaved", cause=self._saver.trouble))
        if self._aside and self._aside.play.saved.id == game:
            self._aside = None
        is_on_the_table = self._playing is not None and self._playing.play.saved.id == game
        if is_on_the_table:
            self._become(Idle())
        return is_on_the_table

    def _reopen(self, game: Playing) -> None:
        game.play.saved.reopened = now()
        if self._interrupted and self._interrupted.id == game.play.saved.id:
            self._interrupted = None
        self.turn_to(game)

    def _become(self, mode: Mode) -> None:
        self._keep_clips()
        if isinstance(mode, Playing):
            mode.play.referee.reader.memory = self._memory
        self.mode, self._number = mode, self._number + 1
        self.publish()
        self._games.release_all(but={game.play.saved.id for game in self._in_memory})

    @property
    def _playing(self) -> Playing | None:
        return self.mode if isinstance(self.mode, Playing) else None

    @property
    def _in_memory(self) -> list[Playing]:
        return [game for game in (self._aside, self._playing, *self._saver.waiting) if game]

    # Saving and telling

    def publish(self) -> None:
        """Save, and only then tell the screens."""
        self._saver.save(self._playing)
        self.snapshot = self._snapshot()
        self._on_change()
        if self._playing and self._playing.play.is_over:
            self._keep_clips()

    def _keep_clips(self) -> None:
        if (game := self._playing) and game.play.saved.id:
            self._keep_races(game.play.saved.id, game.replay)

    def save_again(self) -> None:
        if self._saver.waiting:
            self.publish()

    def _snapshot(self) -> Snapshot:
        game, verdicts = None, {}
        if isinstance(self.mode, Playing):
            play = self.mode.play
            verdicts = play.verdicts
            game = game_screen(play.referee, list(verdicts.values()), play.deck, self._number, play.saved)
            self.mode.replay.verdicts = sorted(verdicts.values(), key=attrgetter("t"))
        return Snapshot(
            number=self._number,
            mode=type(self.mode),
            game=game,
            verdicts=verdicts,
            unfinished=self._unfinished(),
            practice=self.mode.sparring.shown if isinstance(self.mode, Practising) else None,
            unsaved=self._saver.trouble and words("table.unsaved", cause=self._saver.trouble),
            size=self.view.size if self.view else None,
        )

    def _unfinished(self) -> Unfinished | None:
        if self._aside is None or not self._aside.play.can_go_on:
            return self._interrupted
        state = self._aside.play.referee.log.state
        return Unfinished(id=self._aside.play.saved.id, title=state.title, players=state.players)
