"""Says why frames are not being judged, whatever the cause. It needs nothing of the thread that judges them."""

import logging
import time

from cardref.engine.words import Words, words

STALL_S = 3.0  # with no frame judged; a slow laptop's worst frame takes a third of this
FAULT_S = 10.0  # for which a fault stays on the screens, and is not logged again

logger = logging.getLogger(__name__)


class Watchdog:
    def __init__(self) -> None:
        self._judged = time.monotonic()
        self._faulted = self._logged = float("-inf")

    def note_frame(self) -> None:
        self._judged = time.monotonic()

    def note_fault(self) -> None:
        """Call this while the exception is being handled."""
        self._faulted = time.monotonic()
        if self._faulted > self._logged + FAULT_S:
            self._logged = self._faulted
            logger.exception("The referee met a fault of its own")

    def trouble(self, of_camera: Words | None, is_covered: bool) -> Words | None:
        now = time.monotonic()
        if of_camera:
            self._judged = now  # the silence is explained, and the referee has its full time once that ends
            return of_camera
        if now < self._faulted + FAULT_S:
            return words("table.fault")
        if now > self._judged + STALL_S:
            return words("table.stalled")
        return words("table.covered") if is_covered else None
