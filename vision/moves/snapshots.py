"""Makes many copies of one state of a game, several times as fast as `deepcopy` would."""

from io import BytesIO
from pickle import Pickler, Unpickler
from typing import cast

from cardref.engine.rules import Rules


class Snapshot:
    """It pickles the state once and unpickles each copy. The bytes never leave this object."""

    def __init__(self, state: Rules) -> None:
        file = BytesIO()
        writer = _Writer(file)
        writer.dump(state)
        self._pickled, self._shared = file.getvalue(), writer.shared

    def copy(self) -> Rules:
        return cast(Rules, _Reader(BytesIO(self._pickled), self._shared).load())


class _Writer(Pickler):
    def __init__(self, file: BytesIO) -> None:
        super().__init__(file)
        self.shared: list[object] = []

    def persistent_id(self, part: object) -> int | None:
        """Copies share classes, and whatever says that it never changes by being its own deep copy."""
        if isinstance(part, type) or (hasattr(part, "__deepcopy__") and part.__deepcopy__({}) is part):
            self.shared.append(part)
            return len(self.shared) - 1
        return None


class _Reader(Unpickler):
    def __init__(self, file: BytesIO, shared: list[object]) -> None:
        super().__init__(file)
        self._shared = shared

    def persistent_load(self, number: int) -> object:
        return self._shared[number]
