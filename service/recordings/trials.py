"""Tries one way of judging a film, and scores it so that games and seatings can be compared."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from cardref.engine.events import Started
from cardref.service.recordings.film import Film
from cardref.service.recordings.fit import Fit
from cardref.service.recordings.seats import Outlook
from cardref.service.referee import Referee
from cardref.vision.moves.seating import Seating
from cardref.vision.moves.trails import HANDLED_S
from cardref.vision.observation import Observation
from cardref.vision.watchers.watcher import Watcher

SAME_PLAY_S = 0.5  # between a verdict and a change of cards that belongs to it
GOOD_SCORE = 0.25  # for each new card; the right game gives 0.3 or more
CROWDING_COST = 0.25  # the share of the plays that does not count, for each pile that the game has no use for


@dataclass(frozen=True)
class Trial:
    started: Started
    fit: Fit
    unhandled: int  # verdicts that name a player whose hand was on no card that changed just then
    crowding: float  # the usual number of piles more than the game has
    new_cards: int
    standings: dict[str, int]
    outlook: Outlook
    first_to_act: str | None

    @property
    def score(self) -> float:
        return self.fit.plays * (1 - CROWDING_COST * self.crowding) - self.unhandled - self.fit.trouble

    @property
    def is_good(self) -> bool:
        return self.score > GOOD_SCORE * self.new_cards


def tried(film: Film, started: Started) -> Trial:
    crowding = []
    for referee, seen in film.followed(started):
        if seen.changes and referee.watcher:
            crowding.append(_piles_too_many(referee.watcher))
    assert referee.watcher
    verdicts, observations = referee.log.verdicts(), film.observations
    acts = [(one.t, player) for one in verdicts if (player := getattr(one, "player", None))]
    handlings = _handlings(observations, referee.watcher.seating)
    unhandled = [t for t, player in acts if all(abs(t - then) > SAME_PLAY_S for then in handlings[player])]
    return Trial(
        started,
        Fit.of(verdicts),
        len(unhandled),
        fmean(crowding or [0]),
        film.new_cards,
        referee.log.state.standings(),
        outlook_of(referee),
        first_to_act=acts[0][1] if acts else None,
    )


def outlook_of(referee: Referee) -> Outlook:
    assert referee.watcher
    return Outlook(referee.watcher.seating.middle, referee.watcher.seating.to_plan)


def _piles_too_many(watcher: Watcher[Any]) -> float:
    roles, piles = watcher.layout().roles, Counter(place.role for place in watcher.places.all if place.top)
    return sum(max(count - roles[role].most, 0) for role, count in piles.items() if role in roles)


def _handlings(film: Sequence[Observation], seating: Seating) -> dict[str, list[float]]:
    """For each player, when a card came or went under their hand."""
    times = [seen.t for seen in film]
    handlings: dict[str, list[float]] = {player: [] for player in seating.players}
    for change in (change for seen in film for change in seen.changes):
        if card := change.after or change.before:
            around = film[bisect_left(times, change.t - HANDLED_S) : bisect_right(times, change.t + HANDLED_S / 4)]
            hands = {hand for seen in around for hand in seen.hands if hand.is_on(card.centre, card.outline.size)}
            for player in set(map(seating.owner, hands)):
                handlings[player].append(change.t)
    return handlings
