"""An evening's running scoreboard, worked out from the stored games."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta

from pydantic import BaseModel

from cardref.service.store.games import laid_out
from cardref.service.store.records import Json

LONGEST_BREAK = timedelta(hours=5)  # from one game's start to the next's: enough for a meal, and less than a night


class EveningPlayer(BaseModel):
    name: str
    played: int
    won: int  # a shared win counts for each
    place: int  # equal wins share one


class EveningGame(BaseModel):
    id: int  # in the history
    title: str
    winners: list[str]


class Evening(BaseModel):
    players: list[EveningPlayer]  # the leader first
    games: list[EveningGame]  # those with a winner, the earliest first


def evening_of(summaries: Sequence[Json], now: datetime, fresh_start: datetime | None) -> Evening:
    games = [game for game in _evening_games(summaries, now, fresh_start) if game["winners"]]
    played = Counter(name for game in games for name in game["players"])
    won = Counter(name for game in games for name in game["winners"])
    players = []
    for name, count in played.items():
        ahead = [other for other in won if won[other] > won[name]]
        players.append(EveningPlayer(name=name, played=count, won=won[name], place=len(ahead) + 1))
    return Evening(
        players=sorted(players, key=lambda player: player.place),
        games=[EveningGame.model_validate(game) for game in games],
    )


def _evening_games(summaries: Sequence[Json], now: datetime, fresh_start: datetime | None) -> list[Json]:
    """The games up to now with no long break between them, and none from before the family's last fresh start."""
    at_the_table = [game for game in summaries if not game.get("recording")]
    games: list[Json] = []
    next_began = now
    for game in sorted(at_the_table, key=laid_out, reverse=True):
        began = laid_out(game)
        if next_began - began > LONGEST_BREAK or (fresh_start and began < fresh_start):
            break
        games.insert(0, game)
        next_began = began
    return games
