"""Finds where the players of a recording sit, from where the arms come that reach over the table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from cardref.engine.events import Player
from cardref.engine.words import Language, words
from cardref.vision.geometry import Matrix, Numbers, Points, hour_of, length, project
from cardref.vision.observation import Hand, Observation

# Hours by which one player's reaches scatter: as a rule, at a crowded table, and where a few sit close to the camera.
SCATTERS_H = (0.45, 0.3, 0.7)
LEAST_SHARE = 0.03  # of the busiest player's reaching, below which an arm is an onlooker's or a misreading
STEP_H = 0.1
FIRST_SEAT_H = 5.25  # seats are listed clockwise from here, so that the one at the bottom comes first
POSITIONS = (
    words("recordings.top"),
    words("recordings.top-right"),
    words("recordings.right"),
    words("recordings.bottom-right"),
    words("recordings.bottom"),
    words("recordings.bottom-left"),
    words("recordings.left"),
    words("recordings.top-left"),
)


@dataclass(frozen=True)
class Outlook:
    """From where hours are told."""

    middle: Points  # of the table
    to_plan: Matrix

    def way_to(self, point: Points) -> Points:
        there, middle = project(self.to_plan, [point, self.middle])
        way: Points = there - middle
        return way

    def hour(self, point: Points) -> float:
        return hour_of(self.way_to(point))


def seatings(film: Sequence[Observation], outlook: Outlook) -> list[list[Points]]:
    """The ways in which the players may be seated, the likeliest first. Each has another number of players."""
    steps = list(_steps(film))
    if not steps:
        return []
    shoulders = np.array([_shoulder(hand, outlook, max(film[-1].size) / 2) for hand, _ in steps])
    hours = np.array([outlook.hour(shoulder) for shoulder in shoulders])
    reaching = np.array([step * _depth(hand, outlook) for hand, step in steps])
    being_there = np.ones(len(steps))  # which also finds a player who never gets a card
    found: dict[int, list[Points]] = {}
    ways = [(reaching, scatter) for scatter in SCATTERS_H]
    ways.append((being_there, max(SCATTERS_H)))
    for weights, scatter in ways:
        if len(peaks := _peaks(hours, weights, scatter)):
            nearest = hours_apart(peaks, hours).argmin(axis=0)
            own = [nearest == seat for seat in range(len(peaks))]
            found.setdefault(len(peaks), [np.average(shoulders[one], axis=0, weights=weights[one]) for one in own])
    return list(found.values())


def _steps(film: Iterable[Observation]) -> Iterable[tuple[Hand, float]]:
    """Each time that a hand has moved, and how far in its own reaches. A jump of the tracker counts as one."""
    earlier: dict[int, Hand] = {}
    for seen in film:
        for hand in seen.hands:
            if hand.id in earlier and (step := length(hand.centre - earlier[hand.id].centre)):
                yield hand, step / max(hand.reach, step)
        earlier = {hand.id: hand for hand in seen.hands}


def _shoulder(hand: Hand, outlook: Outlook, radius: float) -> Points:
    """Where the arm would meet a circle round the table. It leaves the picture sooner, and aside if it points aside."""
    entry = outlook.way_to(hand.entry)
    arm = entry - outlook.way_to(hand.tip)
    along = arm / max(length(arm), 1e-6)
    passed = float(entry @ along)
    further = max(np.sqrt(max(passed**2 + radius**2 - length(entry) ** 2, 0)) - passed, 0)
    return project(np.linalg.inv(outlook.to_plan), project(outlook.to_plan, hand.entry) + further * along)


def _depth(hand: Hand, outlook: Outlook) -> float:
    """1 for an arm that gets to the middle, and nearly 0 for a hand that rests beside its player."""
    origin, tip = outlook.way_to(hand.origin), outlook.way_to(hand.tip)
    arm = length(tip - origin)
    return (arm / max(length(origin), arm, 1)) ** 2


def hours_apart(some: Numbers, others: Numbers) -> Numbers:
    apart: Numbers = np.abs((some[:, None] - others + 6) % 12 - 6)
    return apart


def _peaks(hours: Numbers, weights: Numbers, scatter: float) -> Numbers:
    dial = np.arange(0, 12, STEP_H)
    reaching = np.exp(-0.5 * (hours_apart(dial, hours) / scatter) ** 2) @ weights
    is_peak = (reaching > np.roll(reaching, 1)) & (reaching >= np.roll(reaching, -1))
    peaks: Numbers = dial[is_peak & (reaching > LEAST_SHARE * reaching.max())]
    return peaks


def players_at(seats: Sequence[Points], outlook: Outlook, language: Language) -> tuple[Player, ...]:
    """Clockwise from the bottom of the picture, each named by where they sit."""
    hours = [round(outlook.hour(seat), 1) or 12.0 for seat in seats]
    hours.sort(key=lambda hour: (hour - FIRST_SEAT_H) % 12)
    positions = [POSITIONS[round(hour / 12 * len(POSITIONS)) % len(POSITIONS)] for hour in hours]
    players = []
    for index, (hour, position) in enumerate(zip(hours, positions, strict=True)):
        numbered = words("recordings.numbered", position=position, number=positions[: index + 1].count(position))
        name = numbered if positions.count(position) > 1 else position
        players.append(Player(name.say(language), hour))
    return tuple(players)
