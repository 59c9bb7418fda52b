"""One stored game as its page tells it. A story is plain data, so a report can carry it and draw the same page."""

from collections.abc import Container, Iterator
from functools import cache
from math import ceil, inf

from pydantic import BaseModel, Field

from cardref.engine.events import Started
from cardref.engine.log import Log
from cardref.engine.verdicts import Tone, Verdict
from cardref.engine.words import Language
from cardref.service.games import find_game
from cardref.service.history.races import Race, closest_first, races_of
from cardref.service.screen import open_choices, public_verdicts
from cardref.service.store import Store
from cardref.service.store.records import Json

CLOSEST_RACES = 3
MOST_LEAD_POINTS = 400  # more than a chart can show


class StoryPlayer(BaseModel):
    name: str
    count: int
    won: bool
    reactions: list[float] = Field(description="Seconds from the cards showing to this player's hand, in each race")


class LeadPoint(BaseModel):
    t: float
    counts: list[int] = Field(description="In the order of the players")


class StoryRace(BaseModel):
    verdict: str
    t: float
    player: str
    reaction: float | None
    rival: str | None
    margin: float | None = Field(description="Seconds between the two hands")
    too_close: bool


class Moment(BaseModel):
    """A verdict, in the words in which it was announced."""

    verdict: str
    t: float
    text: str
    tone: Tone
    player: str | None
    routine: bool
    overruled: bool = Field(description="Such a one is told only if its clip is kept")
    kept: bool
    has_clip: bool = Field(description="It is kept, or can still be made from the replay")


class Story(BaseModel):
    """Each `t` is in seconds from the start of the game."""

    id: int
    title: str
    begun: str = Field(description="The date and time, in ISO 8601")
    began: float = Field(description="By the clock of the verdicts and the replay")
    seconds: float
    over: bool
    about: bool = Field(description="The counts are not certain")
    questions: int = Field(
        description="How many wait, of the play or of a card, in a game that was judged from a video"
    )
    recording: str | None = Field(description="The name of the video that it was judged from")
    misfit: str | None = Field(description="How the play in that video did not fit, until people confirm the counts")
    counting: str
    fewest_wins: bool
    players: list[StoryPlayer]
    lead: list[LeadPoint]
    races: list[StoryRace] = Field(description="The closest few, the closest first")
    moments: list[Moment]


def story_of(store: Store, game: int, language: Language = "en", replayable: Container[str] = ()) -> Story:
    """`replayable` are the ids of the verdicts whose frames are still in memory."""
    games, kept = store.games, store.clips.kept(game)
    summary = games.summary(game, language)
    *verdicts, standings = games.verdicts(game, language)
    overruled = [verdict for verdict in games.withdrawn(game, language) if verdict["id"] in kept]
    started, *events = games.events(game)
    assert isinstance(started, Started)
    rules = find_game(started.game).rules

    def moment(verdict: Json) -> Moment:
        kind = _kind_of(verdict)
        return Moment(
            verdict=verdict["id"],
            t=max(verdict["t"] - started.t, 0),
            text=verdict["text"],
            tone=verdict.get("tone", kind.tone),  # the first release stored none
            player=verdict.get("player"),
            routine=kind.is_routine,
            overruled=verdict in overruled,
            kept=verdict["id"] in kept,
            has_clip=verdict["id"] in kept or verdict["id"] in replayable,
        )

    wins = [verdict for verdict in verdicts if _is_win(verdict)]
    if rules.is_race:
        races = races_of(wins, [verdict for verdict in verdicts if verdict["kind"] == "match"])
    else:
        races = [Race(win["id"], win["t"], win["player"]) for win in wins]
    players = [
        StoryPlayer(
            name=name,
            count=standings["cards"][name],
            won=name in summary["winners"],
            reactions=[round(race.reactions[name], 3) for race in races if name in race.reactions],
        )
        for name in summary["players"]
    ]
    moments = sorted(map(moment, [*verdicts, *overruled]), key=lambda one: one.t)
    log, recording = Log(rules, started, events), summary.get("recording") or {}
    offers = open_choices(log, public_verdicts(log)) if recording else []
    lead = _thinned(list(_lead(log)))
    seconds = max(lead[-1].t, moments[-1].t if moments else 0)
    return Story(
        id=game,
        title=summary["title"],
        begun=summary["begun"],
        began=started.t,
        seconds=seconds,
        over=summary["over"],
        about=standings["about"],
        questions=len([offer for offer in offers if offer.question or offer.card]),
        recording=recording.get("name"),
        misfit=None if log.state.confirmed else recording.get("misfit", {}).get(language),
        counting=rules.counting.say(language),
        fewest_wins=rules.fewest_wins,
        players=players,
        lead=[*lead, LeadPoint(t=seconds, counts=[player.count for player in players])],  # it ends as was announced
        races=[_story_race(race, started.t) for race in closest_first(races)[:CLOSEST_RACES]],
        moments=moments,
    )


def verdict_classes(parent: type[Verdict] = Verdict) -> Iterator[type[Verdict]]:
    for child in parent.__subclasses__():
        if hasattr(child, "kind"):
            yield child
        yield from verdict_classes(child)


@cache
def _kinds() -> dict[str, type[Verdict]]:
    """Games may each have a class for one kind. A test checks that these agree in what is read here."""
    return {one.kind: one for one in verdict_classes()}


def _kind_of(verdict: Json) -> type[Verdict]:
    return _kinds().get(verdict["kind"], Verdict)


def _is_win(verdict: Json) -> bool:
    kind = _kind_of(verdict)
    return kind.tone is Tone.GOOD and not kind.is_routine and "player" in verdict


def _story_race(race: Race, began: float) -> StoryRace:
    return StoryRace(
        verdict=race.verdict,
        t=race.t - began,
        player=race.player,
        reaction=race.reactions.get(race.player),
        rival=race.rival,
        margin=race.margin,
        too_close=race.too_close,
    )


def _lead(log: Log) -> Iterator[LeadPoint]:
    """The counts at the start, and whenever they changed."""
    started = log.state.started
    state = type(log.state)(started)
    counts = state.standings()
    t = 0.0
    yield LeadPoint(t=t, counts=[counts[name] for name in state.players])
    for event in log.since(-inf):
        state.apply(event)
        if state.standings() != counts:
            counts, t = state.standings(), max(event.t - started.t, t)
            yield LeadPoint(t=t, counts=[counts[name] for name in state.players])


def _thinned(points: list[LeadPoint]) -> list[LeadPoint]:
    return points[:: ceil(len(points) / MOST_LEAD_POINTS)]
