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
    """The games up to now with no long break between them, and none from before the family's last fresh start."""
    games: list[Json] = []
    for game in sorted((game for game in summaries if not game.get("recording")), key=laid_out, reverse=True):
        began, following = laid_out(game), laid_out(games[0]) if games else now
        if following - began > LONGEST_BREAK or (fresh_start and began < fresh_start):
            break
        games.insert(0, game)
    games = [game for game in games if game["winners"]]
    played, won = (Counter(name for game in games for name in game[key]) for key in ("players", "winners"))
    players = [
        EveningPlayer(name=name, played=count, won=won[name], place=1 + len([n for n in won.values() if n > won[name]]))
        for name, count in played.items()
    ]
    return Evening(
        players=sorted(players, key=lambda player: player.place),
        games=[EveningGame.model_validate(game) for game in games],
    )
