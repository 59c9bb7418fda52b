"""What a screen is told about a game. Nothing secret leaves here."""

from pydantic import BaseModel

from cardref.datasets.deck import Deck
from cardref.engine.log import Log
from cardref.engine.verdicts import Offer, Unsure, Verdict
from cardref.engine.words import Words, words
from cardref.service.language import Said
from cardref.service.referee import Referee
from cardref.service.verdict_json import Told
from cardref.vision.capture.checkup import view_advice

RECENT_VERDICTS = 30
ASKING_S = 40  # after which a question that was ignored is left to the timeline
OFTEN, LATELY = 3, 10  # so many doubts among so many verdicts are worth an explanation


class Seat(BaseModel):
    name: str
    hour: float
    cards: int
    to_play: bool
    showing: tuple[str, ...]  # the names of their face-up cards
    note: Said | None
    captions: tuple[Said, ...]  # one for each of those cards, or none


class ChoiceRow(BaseModel):
    id: str
    prompt: Said
    question: bool
    card: str | None
    labels: list[Said]
    players: list[str | None]  # whom each label names


class OpenRound(BaseModel):
    id: int
    spots: list[list[list[float]]]  # on each card, each symbol's middle and radii as shares of the card


class TakenRound(BaseModel):
    id: int
    symbol: str | None
    tongue_shares: dict[str, int]


class Panel(BaseModel):
    round: OpenRound | None = None  # the two cards that everyone is looking at, in a game that has such
    taken: TakenRound | None = None
    claimants: list[str] = []  # who may claim or be shown the answer; `GET /rounds?player=` has their cards


class Game(BaseModel):
    id: str
    number: int  # which commands name
    stored: int | None  # its id in the history, once the disk has taken it
    title: Said
    deck: Said
    teachable: bool
    counting: Said
    about: bool
    over: bool
    began: float
    paused: bool
    revision: int
    undoable: bool
    house: dict[str, str]
    seats: list[Seat]
    notes: list[Said]
    verdicts: list[Told]
    choices: list[ChoiceRow]
    panel: Panel


class Unfinished(BaseModel):
    id: int | None
    title: Said
    players: list[str]


def public_verdicts(log: Log) -> list[Verdict]:
    return [verdict for verdict in log.verdicts() if not log.state.is_secret(verdict)]


def open_choices(log: Log, public: list[Verdict], since: float = -1) -> list[Offer]:
    """The questions, newest first, and then the offers."""
    doubts = [
        verdict
        for verdict in reversed(public)
        if isinstance(verdict, Unsure)
        and verdict.choices
        and (verdict.t > max(log.state.counted, since) or verdict.cause is None)
    ]
    return [*(Offer(doubt.id, doubt.words, doubt.choices, question=True) for doubt in doubts), *log.state.offers()]


def _hindrances(referee: Referee, verdicts: list[Verdict]) -> list[Words]:
    """Why the referee cannot judge well just now, if it cannot."""
    if known := referee.watcher and referee.watcher.hindrance():
        return [known]
    seen = referee.sight.observation
    if not seen or len([verdict for verdict in verdicts[-LATELY:] if isinstance(verdict, Unsure)]) < OFTEN:
        return []
    cards = [referee.reader.picture(card) for card in seen.cards if card.sure and card.face_up]
    frame = referee.reader.frame
    cause = next(view_advice(frame, cards), None) if cards and frame is not None else None
    return [words("table.hindered", cause=cause or words("table.unsteady"))]


def _row(offer: Offer) -> ChoiceRow:
    return ChoiceRow(
        id=offer.id,
        prompt=offer.prompt,
        question=offer.question,
        card=offer.card,
        labels=[choice.label for choice in offer.choices],
        players=[choice.player for choice in offer.choices],
    )


def game_screen(referee: Referee, verdicts: list[Verdict], deck: Deck, number: int, stored: int | None) -> Game:
    log, state, panel = referee.log, referee.log.state, referee.game.panel
    seats = zip(state.seats(), state.started.players, strict=True)
    return Game(
        id=state.id,
        number=number,
        stored=stored,
        title=state.title,
        deck=deck.title,
        teachable=bool(deck.folder),
        counting=state.counting,
        about=state.about,
        over=state.ended is not None,
        began=state.started.t,
        paused=referee.paused,
        revision=log.revision,
        undoable=log.last_entry() is not None,
        house=state.house,
        seats=[Seat(**vars(seat), hour=player.hour) for seat, player in seats],
        notes=[*_hindrances(referee, verdicts), *state.notes()],
        verdicts=verdicts[-RECENT_VERDICTS:],
        choices=[_row(offer) for offer in open_choices(log, verdicts, referee.t - ASKING_S)],
        panel=Panel.model_validate(panel(state, referee.watcher) if panel else {}),
    )
