"""What a table can be doing. Each mode takes in frames, and returns whether the screens have news."""

from dataclasses import replace

from cardref.service.disputes.replay import Replay
from cardref.service.practice.sparring import Sparring
from cardref.service.referee import models
from cardref.service.table.play import Play
from cardref.vision.capture.sources import Frame
from cardref.vision.observation import Observation
from cardref.vision.tracking.sight import Sight


class Idle:
    """It looks only so that the set-up screen can show what is seen."""

    def __init__(self) -> None:
        self.sight = Sight(models())
        self.replay = Replay()
        self.clock_shift = 0.0  # from the camera's clock to the replay's

    def see(self, frame: Frame) -> bool:
        self.sight.update(frame)
        return False

    def record(self, frame: Frame) -> None:
        """Add a frame that has been seen to the replay. It comes after the screens are told."""


class Watching(Idle):
    """There is no game, but the last minute is kept for disputes."""

    def record(self, frame: Frame) -> None:
        if seen := observation_of(frame, self):
            self.replay.record(frame.picture, seen, None)


class Practising(Idle):
    def __init__(self, sparring: Sparring) -> None:
        super().__init__()
        self.sparring, self.sight = sparring, Sight(models(), sparring.reader)

    def see(self, frame: Frame) -> bool:
        seen = self.sight.update(frame)
        return seen is not None and self.sparring.see(seen)


class Playing:
    def __init__(self, play: Play, clock_shift: float = 0) -> None:
        self.play, self.sight = play, play.referee.sight
        self.replay = play.replay
        self.clock_shift = clock_shift  # a game that is taken up again goes on from its own time

    def see(self, frame: Frame) -> bool:
        if self.play.saved.recording:  # it was played elsewhere, so the camera has nothing to add
            return False
        return self.play.referee.see(replace(frame, t=frame.t + self.clock_shift))

    def record(self, frame: Frame) -> None:
        if seen := observation_of(frame, self):
            self.replay.record(frame.picture, seen, self.play.referee.watcher)


Mode = Idle | Watching | Practising | Playing


def observation_of(frame: Frame, mode: Mode) -> Observation | None:
    """None if the mode has not looked at this frame, or could not see the table in it."""
    seen = mode.sight.observation
    return seen if seen and seen.t == frame.t + mode.clock_shift else None
