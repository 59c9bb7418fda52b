"""Keeping the clips of each game's closest races."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor

from cardref.engine.errors import InputError
from cardref.service.disputes.replay import AFTER_S, Replay
from cardref.service.history.clips import video_of
from cardref.service.history.story import story_of
from cardref.service.store import Store

FEWEST_SHOTS = 8  # with fewer, nothing moved and there is nothing to see
KEEPS_RACES = "keeps-races"  # the setting, which is on until people turn it off

logger = logging.getLogger(__name__)


def keeps_races(store: Store) -> bool:
    return store.settings.recalled(KEEPS_RACES) is not False


def keep_closest_races(store: Store, game: int, replay: Replay) -> None:
    """A clip that people have dropped stays dropped."""
    story = story_of(store, game)
    for race in story.races:
        shots = replay.around(story.began + race.t)
        if len(shots) >= FEWEST_SHOTS and store.clips.content(game, race.verdict) is None:
            store.clips.keep(game, race.verdict, video_of(shots))


class RaceKeeper:
    """Keeps them on a thread of its own, so that no frame waits for it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "clips")
        self._waiting: dict[int, Replay] = {}
        self._closing = threading.Event()

    def keep_soon(self, game: int, replay: Replay) -> None:
        if game not in self._waiting and not self._closing.is_set():
            self._waiting[game] = replay
            self._thread.submit(self._keep, game)

    def close(self) -> None:
        """Finishes what has been asked for."""
        self._closing.set()
        self._thread.shutdown()

    def _keep(self, game: int) -> None:
        self._closing.wait(AFTER_S)  # the end of the last race has yet to be filmed
        replay = self._waiting.pop(game)
        try:
            if keeps_races(self._store):
                keep_closest_races(self._store, game, replay)
        except InputError as error:
            logger.warning("The clips of game %d were not kept: %s", game, error.words)
        except Exception:
            logger.exception("The clips of game %d were not kept", game)
