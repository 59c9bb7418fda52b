"""Looking back: one question with its evidence, the timeline, and the frames around any moment."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from cardref.engine.events import Counted
from cardref.engine.log import Log
from cardref.engine.words import Words, words
from cardref.service.api.marks import FrameMarks
from cardref.service.api.parts import THUMBNAIL_PX, Jpeg, Live, Owned, jpeg, on_table
from cardref.service.disputes import questions, timeline
from cardref.service.disputes.evidence import Evidence, evidence_of
from cardref.service.disputes.questions import Topic
from cardref.service.disputes.replay import AFTER_S, BEFORE_S
from cardref.service.disputes.shots import Box, Shot, ShotNotes
from cardref.service.disputes.timeline import Row
from cardref.service.errors import MissingError
from cardref.service.language import Said
from cardref.service.table.table import Table
from cardref.service.verdict_json import Told
from cardref.vision.finding.detector import within

router = APIRouter()


class ReplayFrame(BaseModel):
    number: int
    t: float
    box: Box
    marks: FrameMarks


class TimelineRow(BaseModel):
    event: int
    t: float
    label: str | None = Field(description="Its key in the timeline's `kinds`")
    text: Said = Field(description="The event in a few words")
    struck: bool
    entered: bool
    routine: bool
    values: dict[str, str | None]
    verdicts: list[Told]
    overrulings: list[Said]


class EventKind(BaseModel):
    title: Said
    fields: dict[str, bool] = Field(description="Those that people may set, and whether each may be left empty")
    insertable: bool


class Timeline(BaseModel):
    revision: int
    rows: list[TimelineRow]
    contested: int | None
    options: dict[str, list[str]]
    names: dict[str, Said] = Field(description="How the cards and symbols among the options are shown")
    kinds: dict[str, EventKind]


class TopicChoice(BaseModel):
    topic: Topic
    title: Said


class RulingChoice(BaseModel):
    label: Said
    stands: bool = Field(description="It is how things stand, so there is nothing to send")
    player: str | None
    picture: str | None = Field(description="A name for `dispute/picture.jpg`")


class Case(BaseModel):
    row: TimelineRow
    prompt: Said | None
    rulings: list[RulingChoice]
    evidence: Evidence
    frames: list[ReplayFrame]
    earlier: int | None = Field(description="The event before this one of which the same can be asked")
    later: int | None


class Dispute(BaseModel):
    revision: int
    topics: list[TopicChoice] = Field(description="Those that can be asked of some event")
    topic: Topic | None
    case: Case | None = Field(description="None until something has happened")


def find_shot(live: Live, number: int) -> Shot:
    shot = live.ask(lambda table: table.mode.replay).shot(number)
    if shot is None:
        raise MissingError(words("disputes.frame-gone"))
    return shot


def _frames(shots: list[ShotNotes]) -> list[ReplayFrame]:
    return [ReplayFrame.model_validate(shot, from_attributes=True) for shot in shots]


def _text(log: Log, row: Row) -> Words:
    told = log.state.told(row.event)
    return words("disputes.counted", counts=told) if isinstance(row.event, Counted) else told


def _row(log: Log, row: Row, options: questions.Options) -> TimelineRow:
    event = row.event
    names = timeline.settable(type(event), options) if row.is_changeable else {}
    return TimelineRow(
        event=event.id,
        t=event.t,
        label=next((label for label, entry in log.state.entries.items() if entry.kind is type(event)), None),
        text=_text(log, row),
        struck=row.is_struck,
        entered=event.entered,
        routine=row.is_routine,
        values={name: getattr(event, name) for name in names},
        verdicts=row.verdicts,
        overrulings=[choice.label for choice in timeline.overrulings(log, row)],
    )


@router.get("/timeline")
@on_table
def events(table: Owned) -> Timeline:
    """The game's events with their verdicts, which was last `contested`, and how each can be corrected."""
    log, options = table.referee().log, timeline.options(table.referee())
    rows, state = timeline.rows(log), log.state
    contested = timeline.contested(rows)
    things = [name for names in options.values() for name in names if name not in state.players]
    return Timeline(
        revision=log.revision,
        rows=[_row(log, row, options) for row in rows],
        contested=contested.event.id if contested else None,
        options=options,
        names={name: state.name_of(name) for name in things},
        kinds={
            label: EventKind(
                title=entry.label,
                fields=timeline.settable(entry.kind, options),
                insertable=timeline.insertable(entry.kind, options),
            )
            for label, entry in state.entries.items()
        },
    )


def _nearest(rows: list[Row], wanted: Row | None) -> int:
    """The index of that row, or of the last before it. With none wanted, it is the latest."""
    if wanted in rows:
        return rows.index(wanted)
    earlier = [row for row in rows if wanted is None or row.event.t <= wanted.event.t]
    return len(earlier) - 1 if earlier else 0


def _case(table: Table, topic: Topic | None, rows: list[Row], index: int, options: questions.Options) -> Case:
    row, log, replay = rows[index], table.referee().log, table.mode.replay
    question = questions.question_of(topic, row, log.state, options) if topic else None
    evidence = evidence_of(topic, row, log, replay)
    start = evidence.moment - BEFORE_S
    if evidence.listen_from is not None:
        start = min(start, evidence.listen_from)
    return Case(
        row=_row(log, row, options),
        prompt=question.prompt if question else None,
        rulings=[
            RulingChoice(label=ruling.label, stands=ruling.event is None, player=ruling.player, picture=ruling.picture)
            for ruling in (question.rulings if question else [])
        ],
        evidence=evidence,
        frames=_frames(replay.notes_between(start, evidence.moment + AFTER_S)),
        earlier=rows[index - 1].event.id if index > 0 else None,
        later=rows[index + 1].event.id if index + 1 < len(rows) else None,
    )


@router.get("/dispute")
@on_table
def dispute(table: Owned, topic: Topic | None = None, event: int | None = None, ask: bool = True) -> Dispute:
    """One question about an event, or about the nearest of which it can be asked, with its evidence and rulings.

    With no `event` it is the latest, and with no `topic` the likeliest. If `ask` is false, there is only the replay.
    """
    log, options = table.referee().log, timeline.options(table.referee())
    rows, state = timeline.rows(log), log.state
    askable = {one: [row for row in rows if questions.can_ask(one, row, state, options)] for one in Topic}
    topics = [TopicChoice(topic=one, title=questions.title_of(one, state)) for one in Topic if askable[one]]
    wanted = next((row for row in rows if row.event.id == event), None)
    if topic is None or not askable[topic]:
        wanted = wanted or timeline.contested(rows)
        topic = questions.likeliest_topic(wanted, state, options) if wanted and ask else None
    if not rows:
        return Dispute(revision=log.revision, topics=topics, topic=None, case=None)
    rows = askable[topic] if topic else rows
    case = _case(table, topic, rows, _nearest(rows, wanted), options)
    return Dispute(revision=log.revision, topics=topics, topic=topic, case=case)


@router.get("/dispute/picture.jpg", response_class=Jpeg)
def picture(live: Live, name: str) -> Jpeg:
    """A card or a symbol of the game in play."""
    deck, card = live.ask(lambda table: (table.play().deck, table.referee().catalogue.pictures.get(name)))
    if card is None:
        card = next((drawing() for symbol, drawing in deck.symbols.items() if symbol.name == name), None)
    if card is None:
        raise MissingError(words("table.no-such-card", name=name))
    return jpeg(within(card, THUMBNAIL_PX))


@router.get("/replay")
def replay(live: Live, t: Annotated[float | None, Query(allow_inf_nan=False)] = None) -> list[ReplayFrame]:
    """The frames around a time, or of the last minute, each with its `box` and `marks` in the camera's pixels."""
    replay = live.ask(lambda table: table.mode.replay)
    return _frames(replay.recent_notes() if t is None else replay.notes_around(t))


@router.get("/replay/{number}.jpg", response_class=Jpeg)
def frame(live: Live, number: int) -> Jpeg:
    return Jpeg(find_shot(live, number).jpeg)
