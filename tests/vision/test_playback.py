"""Lively games are filmed once. Their saved observations are then played back, from every start and with faults."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.conditions import LIVELY
from cardref.datasets.simulation.game import COMPASS_PLAYERS, Plan
from cardref.datasets.simulation.scoring import ACCUSATIONS
from cardref.engine.events import Interrupted
from cardref.service.games import GAMES, new_game
from cardref.service.referee import Referee
from cardref.vision.geometry import placement
from cardref.vision.observation import Reading
from cardref.vision.watchers.practice import LaidPair
from tests.tables import faults, verdicts_of

FPS = 15
SETTLING_S = 2  # after a start, in which what was already under way is finished
LIVELY_PLAN = Plan(1, COMPASS_PLAYERS[:3], rig=Rig(720, FPS, 10), conditions=LIVELY, seconds=24)
PLANS = {
    "emoji-party": replace(LIVELY_PLAN, cards=24),
    "emojinks-one": replace(LIVELY_PLAN, cards=9),
    "emojinks-two": replace(LIVELY_PLAN, cards=18, pause_s=1),
    "kill-them-all": replace(LIVELY_PLAN, players=COMPASS_PLAYERS[::2], pause_s=0.5, seconds=18),
}
every_game = pytest.mark.parametrize("game", PLANS)


def is_false_accusation(fault):
    was_announced = "id" in fault  # a true verdict that was missed has none
    return was_announced and fault["kind"] in ACCUSATIONS


def is_about_counts(fault):
    """A referee that has missed some play cannot know them, and is right to ask."""
    return fault["kind"] in ("winner", "standings") or "counts" in fault.get("question", "")


class Film:
    def __init__(self, game):
        simulation = GAMES[game].simulate(PLANS[game])
        self.truth, self.observations = simulation.truth, []
        self.logged = []  # how many events the log held before each observation
        self._game = new_game(game, PLANS[game].players, simulation.deck, None, None)
        self._referee = Referee(*self._game)
        for frame in simulation.frames:
            self.logged.append(len(self._referee.log.events))
            self._referee.see(frame)
            self.observations.append(self._referee.sight.observation)

    def referee(self, observations=()):
        """One that has the film's pictures, and has followed some observations."""
        referee = Referee(*self._game, reader=self._referee.reader)
        for seen in observations:
            referee.follow(seen)
        return referee

    def resumed(self, start):
        """One that takes up the game as it was logged before this observation, a minute having passed."""
        earlier = self._referee.log.events[1 : self.logged[start]]
        referee = Referee(*self._game, earlier, reader=self._referee.reader)
        referee.log.add(Interrupted(t=self.observations[start].t, seconds=60))
        return referee

    def from_(self, start):
        later = self.observations[start:]
        return [replace(seen, began=later[0].t) for seen in later]

    def faults_after(self, referee, t):
        """Those that come once it has settled, and false accusations whenever they come."""
        found = [one for one in faults(self.truth, verdicts_of(referee)) if not is_about_counts(one)]
        return [one for one in found if one["t"] > t + SETTLING_S or is_false_accusation(one)]


filmed = cache(Film)


@every_game
def test_a_lively_game_is_followed_to_its_end_with_no_question(game):
    film = filmed(game)
    assert faults(film.truth, verdicts_of(film.referee(film.observations))) == []


@every_game
@pytest.mark.parametrize("is_resumed", [False, True], ids=["started", "resumed"])
def test_any_start_leads_to_the_same_later_verdicts(game, is_resumed):
    film = filmed(game)
    for start in range(7, len(film.observations) - 4 * FPS, 19):
        t, referee = film.observations[start].t, film.resumed(start) if is_resumed else film.referee()
        for seen in film.from_(start):
            referee.follow(seen)
        assert film.faults_after(referee, t) == [], f"from {t:.1f} s"


@every_game
def test_a_gap_accuses_nobody_and_leaves_the_counts_in_doubt(game):
    film = filmed(game)
    for start in range(2 * FPS, 9 * FPS, FPS + 4):
        referee, later = film.referee(film.observations[:start]), film.observations[start + 6 * FPS :]
        back = later[0].t
        for seen in later:
            referee.follow(seen, blind_s=6 if seen is later[0] else 0)
        assert referee.log.state.approximate
        assert [one for one in film.faults_after(referee, back) if is_false_accusation(one)] == []


def with_missed_hands(observations, rng):
    return [replace(seen, hands=tuple(hand for hand in seen.hands if rng.random() > 0.15)) for seen in observations]


def with_missed_cards(observations, rng):
    """Now and then a card that has lain for a while is lost for a third of a second."""
    changed = list(observations)
    for start in range(FPS, len(changed) - FPS, FPS):
        lying = [card for card in changed[start - FPS].cards if card in changed[start + FPS].cards]
        lost = lying[rng.integers(len(lying))] if lying else None
        for index in range(start, start + FPS // 3):
            changed[index] = replace(
                changed[index], cards=tuple(one for one in changed[index].cards if one is not lost)
            )
    return changed


def with_ghosts(observations, rng):
    """Things that are no cards come and go at any place, half a second at a time."""
    changed = list(observations)
    for start in range(FPS, len(changed) - FPS, 2 * FPS):
        seen = changed[start]
        outline = seen.cards[0].outline.moved(placement(rng.uniform(0, seen.size) - seen.cards[0].centre))
        unread = {"sure": False, "reading": Reading(None, False), "design": None, "shows_back": False}
        ghost = replace(seen.cards[0], id=-start, outline=outline, landed=seen.t, **unread)
        for index in range(start, start + FPS // 2):
            others = [card for card in changed[index].cards if not card.is_at(ghost.centre)]
            changed[index] = replace(changed[index], cards=(*others, ghost))
    return changed


def with_delays(observations, rng):
    """Cards are read up to half a second late."""
    changed, shown = [], 0
    for index, seen in enumerate(observations):
        shown = max(shown, index - int(rng.integers(FPS // 4, FPS // 2)))
        changed.append(replace(seen, cards=observations[shown].cards, changes=()))
    return changed


@every_game
@pytest.mark.parametrize("fault", [with_missed_hands, with_missed_cards, with_ghosts, with_delays])
def test_faults_in_seeing_change_no_verdict(game, fault):
    film = filmed(game)
    for seed in range(3):
        referee = film.referee(fault(film.observations, np.random.default_rng(seed)))
        assert faults(film.truth, verdicts_of(referee)) == [], f"seed {seed}"


def test_practice_offers_every_pair_that_is_laid_and_never_a_pile():
    film = filmed("emojinks-one")
    laid, offered = LaidPair(film.observations[0]), {}
    for seen in film.observations:
        if cards := laid.see(seen):
            offered.setdefault(frozenset(card.design for card in cards), seen.t)
    assert list(offered.values()) == pytest.approx([true["t"] for true in film.truth if true["kind"] == "match"], abs=1)
