"""The scoreboard of an evening of games."""

from datetime import datetime

from fastapi import APIRouter

from cardref.service.api.parts import Live
from cardref.service.history.evening import Evening, evening_of
from cardref.service.language import spoken
from cardref.service.store.games import now

FRESH_STARTS, KEPT_STARTS = "fresh-evenings", 10  # a setting: when people asked for one, the latest last

router = APIRouter(prefix="/evening")


def _fresh_starts(live: Live) -> list[str]:
    return live.store.settings.recalled(FRESH_STARTS) or []


@router.get("")
def evening(live: Live) -> Evening:
    """Each player's wins over the games played lately. A break of five hours begins another evening."""
    starts = _fresh_starts(live)
    fresh_start = datetime.fromisoformat(starts[-1]) if starts else None
    return evening_of(live.store.games.summaries(spoken.get()), datetime.now().astimezone(), fresh_start)


@router.post("")
def start_afresh(live: Live) -> Evening:
    """Count only the games that are begun from now on. The others stay in the history."""
    live.store.settings.remember(FRESH_STARTS, [*_fresh_starts(live), now()][-KEPT_STARTS:])
    return evening(live)


@router.delete("")
def undo_fresh_start(live: Live) -> Evening:
    """Take back the last fresh start."""
    live.store.settings.remember(FRESH_STARTS, _fresh_starts(live)[:-1])
    return evening(live)
