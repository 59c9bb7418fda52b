"""A simulated table that stands in for the camera."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from cardref.datasets.simulation.game import Plan, Simulation
from cardref.vision.capture.sources import Frame, at_own_speed


class DemoTable:
    """Plays one game, then shows the table at rest until `deal_again` asks for another."""

    def __init__(self, simulate: Callable[[Plan], Simulation], plan: Plan) -> None:
        self._simulate, self._plan = simulate, plan
        self.simulation = simulate(plan)

    def deal_again(self) -> None:
        self._plan = replace(self._plan, seed=self._plan.seed + 2)  # the same side of the cards
        self.simulation = self._simulate(self._plan)

    def __iter__(self) -> Iterator[Frame]:
        return at_own_speed(self._frames())

    def _frames(self) -> Iterator[Frame]:
        clock = (number / self._plan.rig.fps for number in count())
        while True:
            playing = self.simulation
            film = iter(playing.frames)
            frame = next(film)
            while playing is self.simulation:
                yield Frame(next(clock), frame.picture)
                frame = next(film, frame)
