"""Where and when to look in the replay, to answer one question about one event."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from pydantic import BaseModel, Field

from cardref.engine.events import Point
from cardref.engine.log import Log
from cardref.engine.verdicts import Tone
from cardref.service.disputes.questions import Topic
from cardref.service.disputes.replay import AFTER_S, BEFORE_S, Replay
from cardref.service.disputes.shots import Box, ShotNotes, ShownCard
from cardref.service.disputes.timeline import Row

RUN_UP_S, FOLLOW_THROUGH_S = 0.9, 0.5  # that loop round a moment
SHOUT_S = 4.0  # before cards move, in which the shout that won them is listened for
SETTLING_S = 0.5  # after a deal, in which the dealer's hand leaves
SAME_MOVE_S = 0.4  # between two changes that one hand made
CARD_MARGIN, HANDS_MARGIN = 0.15, 1.0  # of table round what is shown, in its own size


class Evidence(BaseModel):
    """Times are by the replay's clock, and places in the camera's pixels."""

    start: float
    end: float = Field(description="From `start` to here is the stretch to loop")
    moment: float = Field(description="The frame to rest on")
    close_ups: list[Box] = Field(default=[], description="The parts of the picture to enlarge, if they are known")
    owners: list[str | None] = Field(default=[], description="Whose card each close-up shows, where cards have owners")
    points: list[Point] = Field(default=[], description="Where the referee saw the shared symbol")
    listen_from: float | None = Field(
        default=None, description="Where the first shout is what counts, when it may have come"
    )


@dataclass(frozen=True)
class _Pair:
    """Two cards that share a symbol."""

    t: float
    points: Sequence[Point]

    @classmethod
    def of(cls, row: Row, log: Log) -> Self | None:
        """The event's own, or that of the round which it settled."""
        rounds = [getattr(verdict, "round", -1) for verdict in (row.event, *row.verdicts)]
        for event in (row.event, *(log.standing[one] for one in rounds if one in log.standing)):
            if (points := getattr(event, "points", None)) and event.id not in log.state.hidden_events():
                return cls(event.t, points)
        return None


def evidence_of(topic: Topic | None, row: Row, log: Log, replay: Replay) -> Evidence:
    t, pair = row.event.t, _Pair.of(row, log)
    shots = replay.notes_around(t)
    whole = Evidence(start=t - RUN_UP_S, end=t + FOLLOW_THROUGH_S, moment=t)
    if topic is None or not shots:
        return whole.model_copy(update={"start": t - BEFORE_S, "end": t + AFTER_S})
    if topic is Topic.WHO:
        boxes = _two_cards(pair, replay).close_ups if pair else []
        close_ups = [_grown(_round_all(boxes), HANDS_MARGIN / 4)] if boxes else _reached_for(shots, t)
        return whole.model_copy(update={"close_ups": close_ups, "listen_from": _race_began(t, pair, log)})
    if pair:
        return _two_cards(pair, replay)
    if topic is Topic.PAIR:
        showing = [card for shot in (_at(shots, t), shots[-1]) for card in shot.cards if card.face_up]
        cards = _one_at_each_place(showing)
        owners = [None if card.seat is None else log.state.players[card.seat] for card in cards]
        return whole.model_copy(update={"close_ups": [_close_up(card) for card in cards], "owners": owners})
    return _one_card(shots, t, getattr(row.event, "card", None)) or whole


def _at(shots: Sequence[ShotNotes], t: float) -> ShotNotes:
    return next((shot for shot in reversed(shots) if shot.t <= t), shots[0])


def _grown(box: Sequence[float], margin: float) -> Box:
    left, top, right, bottom = box
    more = margin * min(right - left, bottom - top)
    return round(left - more), round(top - more), round(right + more), round(bottom + more)


def _round_all(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _holds(box: Box, point: Sequence[float]) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def _close_up(card: ShownCard) -> Box:
    return _grown(card.box, CARD_MARGIN)


def _one_at_each_place(cards: Iterable[ShownCard]) -> list[ShownCard]:
    kept: list[ShownCard] = []
    for card in cards:
        middle = np.reshape(card.box, (2, 2)).mean(axis=0).tolist()
        if not any(_holds(_close_up(other), middle) for other in kept):
            kept.append(card)
    return kept


def _reached_for(shots: Sequence[ShotNotes], t: float) -> list[Box]:
    """The totem where it lay, or else the cards that moved, with room for the hands."""
    if totem := _at(shots, t - RUN_UP_S).marks["totem"]:
        x, y, radius = totem
        return [_grown((x - radius, y - radius, x + radius, y + radius), HANDS_MARGIN)]
    changes = [change for shot in shots for change in shot.changes]
    if not changes:
        return []
    nearest = min(changes, key=lambda change: abs(change.t - t))
    boxes = [change.card.box for change in changes if abs(change.t - nearest.t) <= SAME_MOVE_S]
    return [_grown(_round_all(boxes), HANDS_MARGIN / 2)]


def _race_began(t: float, pair: _Pair | None, log: Log) -> float | None:
    if log.state.races_by_hand or not log.state.is_race:
        return None
    earlier = [verdict.t for verdict in log.verdicts() if verdict.tone is Tone.GOOD and not verdict.is_routine]
    if pair:
        earlier.append(pair.t)
    return max([t - SHOUT_S, 0, *(one for one in earlier if one < t - RUN_UP_S)])


def _two_cards(pair: _Pair, replay: Replay) -> Evidence:
    shots = replay.notes_around(pair.t)
    cards = [card for shot in reversed(shots) for card in shot.cards]
    both = _one_at_each_place(card for point in pair.points for card in cards if _holds(card.box, point))
    close_ups = [_close_up(card) for card in both]
    start, end = pair.t, pair.t + AFTER_S  # any earlier, the cards have not landed
    return Evidence(start=start, end=end, moment=pair.t + SETTLING_S, close_ups=close_ups, points=list(pair.points))


def _one_card(shots: Sequence[ShotNotes], t: float, name: str | None) -> Evidence | None:
    """It rests on the frame in which the referee read the card."""
    arrivals = [(shot, change) for shot in shots for change in shot.changes if change.has_come and change.card.face_up]
    if not arrivals:
        return None
    same_move = [(shot, change) for shot, change in arrivals if abs(change.t - t) <= SAME_MOVE_S] or arrivals
    same_card = [(shot, change) for shot, change in same_move if change.card.name == name] or same_move
    shot, change = min(same_card, key=lambda arrival: abs(arrival[1].t - t))
    moment = max(shot.t, t)
    close_up = _grown(change.card.box, 2 * CARD_MARGIN)
    return Evidence(start=t - FOLLOW_THROUGH_S, end=moment, moment=moment, close_ups=[close_up])
