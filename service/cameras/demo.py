"""A simulated table that stands in for the camera."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from cardref.datasets.simulation.game import Plan, Simulation
from cardref.engine.words import words
from cardref.vision.capture.cameras import Source
from cardref.vision.capture.sources import Frame, at_own_speed


class DemoTable(Source):
    """Plays one game, then shows the table at rest until another begins."""

    name, label = "demo", words("camera.simulated")
    live, simulated = False, True

    def __init__(self, simulate: Callable[[Plan], Simulation], plan: Plan) -> None:
        self._simulate, self._plan, self._games = simulate, plan, 0
        self.first_game = simulate(plan)

    def begin_game(self) -> None:
        self._games += 1

    def frames(self) -> Iterator[Frame]:
        if self._games <= 1:
            return at_own_speed(self._then_at_rest(self.first_game))
        seed = self._plan.seed + 2 * (self._games - 1)  # an even step keeps the same side of the cards up
        return at_own_speed(self._then_at_rest(self._simulate(replace(self._plan, seed=seed))))

    def _then_at_rest(self, game: Simulation) -> Iterator[Frame]:
        film = iter(game.frames)
        frame = next(film)
        for number in count():
            yield Frame(number / self._plan.rig.fps, frame.picture)
            frame = next(film, frame)
