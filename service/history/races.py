"""A game's races, worked out from its verdicts as they were stored: how quick each was, and how close."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf

from cardref.service.store.records import Json

NECK_AND_NECK_S = 1.0  # where all play at once, two plays this near were a race and the second no reaction to the first


@dataclass
class Race:
    verdict: str
    t: float
    player: str
    reactions: dict[str, float] = field(default_factory=dict)  # seconds from the cards showing to each hand
    rival: str | None = None
    margin: float | None = None  # seconds between the two
    too_close: bool = False  # for the camera to tell


def races_of(wins: Sequence[Json], matches: Sequence[Json]) -> list[Race]:
    """`wins` are the verdicts in which someone won cards, and `matches` those in which a pair was dealt or flipped."""
    if not matches and not any(win.get("finish") for win in wins):
        return list(_one_after_another(wins))
    dealt = {match["round"]: match["t"] for match in matches if "round" in match}
    return [_timed_by_camera(win) if win.get("finish") else _of_round(win, dealt.get(win.get("round"))) for win in wins]


def closest_first(races: Sequence[Race]) -> list[Race]:
    """After those with a margin come the quickest, and then the latest."""

    def order(race: Race) -> tuple[float, float, float]:
        return inf if race.margin is None else race.margin, race.reactions.get(race.player, inf), -race.t

    return sorted(races, key=order)


def _timed_by_camera(win: Json) -> Race:
    finish, race = win["finish"], Race(win["id"], win["t"], win["player"])
    arrivals = finish["arrivals"]
    if (appeared := finish["pair_appeared"]) is not None:
        race.reactions = {name: t - appeared for name, t in arrivals.items() if t > appeared}
    rivals = [name for name in arrivals if name != race.player]
    if rivals and finish["margin"] is not None and finish["pair_covered"] is None:
        race.rival = min(rivals, key=arrivals.get)  # of two in one frame, the first listed, whatever their names
        race.margin, race.too_close = abs(finish["margin"]), finish["too_close"]
    return race


def _of_round(win: Json, dealt: float | None) -> Race:
    race = Race(win["id"], win["t"], win["player"])
    if dealt is not None and dealt < race.t:
        race.reactions = {race.player: race.t - dealt}
    return race


def _one_after_another(wins: Sequence[Json]) -> Iterator[Race]:
    """Each play shows the card that the next must match."""
    last = None
    for win in wins:
        race = Race(win["id"], win["t"], win["player"])
        if last and race.t - last.t >= NECK_AND_NECK_S:
            race.reactions = {race.player: race.t - last.t}
        elif last and last.player != race.player and race.t > last.t:
            last.rival, last.margin = race.player, race.t - last.t
        yield race
        last = race
