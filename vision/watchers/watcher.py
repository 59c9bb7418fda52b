"""What every watcher has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

import numpy as np

from cardref.engine.events import Event
from cardref.engine.rules import Rules
from cardref.vision.arms import Seating
from cardref.vision.catalogue import Catalogue
from cardref.vision.table import TableView

R = TypeVar("R", bound=Rules)


class Watcher(ABC, Generic[R]):
    def __init__(self, catalogue: Catalogue, view: TableView, state: R) -> None:
        self.catalogue = catalogue
        self.seating = Seating(state.started.players, np.array(view.motion.background.shape[1::-1]) / 2)

    @abstractmethod
    def watch(self, view: TableView, state: R) -> Iterator[Event]:
        """What this frame shows to have happened. `state` is only read."""
