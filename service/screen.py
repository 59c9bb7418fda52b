"""What a screen is told about a game. Nothing secret leaves here."""

from pydantic import BaseModel

from cardref.datasets.deck import Deck
from cardref.engine.log import Log
from cardref.engine.rules import Rules
from cardref.engine.seats import FaceUp
from cardref.engine.verdicts import CountsInDoubt, Offer, Unsure, Verdict
from cardref.engine.words import Words, words
from cardref.service.language import Said
from cardref.service.news import NamedCard, News, named, news_of
from cardref.service.referee import Referee
from cardref.service.store.games import Saved
from cardref.service.verdict_json import Told
from cardref.vision.capture.checkup import view_advice

RECENT_VERDICTS = 30
ASKING_S = 40  # after which a question that was ignored is left to the timeline
OFTEN, LATELY = 3, 10  # so many doubts among so many verdicts are worth an explanation


class FaceUpCard(BaseModel):
    card: NamedCard | None  # None if unread
    pile: int  # how many cards lie there, with this one on top
    needs: list[NamedCard]  # what has yet to be laid on it
    dead: bool


class Seat(BaseModel):
    name: str
    hour: float
    cards: int
    to_play: bool
    place: int  # from 1, which all the leaders share
    can_buzz: bool  # cards are down that they may race for
    showing: list[FaceUpCard]
    note: Said | None


class ChoiceRow(BaseModel):
    id: str
    prompt: Said
    question: bool
    grown_up: bool  # with the lock on, it needs the PIN
    race: bool  # it is closed during a pause
    doubts_counts: bool  # `POST /counts` is another way to answer
    card: NamedCard | None
    labels: list[Said]
    players: list[str | None]  # whom each label names


class LiveRule(BaseModel):
    """A house rule that may be changed during the game."""

    name: str
    title: Said
    value: str
    labels: dict[str, Said]  # of each value


class OpenRound(BaseModel):
    id: int
    spots: list[list[list[float]]]  # on each card, each symbol's middle and radii as shares of the card
    owners: list[str | None] = [None, None]  # whose pile each card is on; none for one in or round the middle


class TakenRound(BaseModel):
    id: int
    symbol: str | None
    seen: bool  # the camera has a picture of its symbol, by which that can be marked special
    tongue_shares: dict[str, int]


class Panel(BaseModel):
    round: OpenRound | None = None  # the two cards that everyone is looking at, in a game that has such
    taken: TakenRound | None = None
    claimants: list[str] = []  # who may claim or be shown the answer; `GET /rounds?player=` has their cards


class Game(BaseModel):
    id: str
    number: int  # which commands name
    stored: int | None  # its id in the history, once the disk has taken it
    recording: str | None  # the name of the video that it was judged from. The camera is then not judged.
    title: Said
    deck: Said
    teachable: bool
    counting: Said
    fewest_wins: bool
    has_buzzers: bool
    about: bool
    over: bool
    began: float
    paused: bool
    revision: int
    undoable: bool
    house: dict[str, str]
    live_rules: list[LiveRule]
    seats: list[Seat]
    notes: list[Said]
    news: News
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
    """The questions, newest first, and then the offers. One about the game's end is asked however old it is."""
    doubts = [
        verdict
        for verdict in reversed(public)
        if isinstance(verdict, Unsure)
        and verdict.choices
        and (verdict.t > max(log.state.counted, since) or verdict.cause is None)
    ]
    questions = [
        Offer(doubt.id, doubt.words, doubt.choices, question=True, doubts_counts=isinstance(doubt, CountsInDoubt))
        for doubt in doubts
    ]
    return [*questions, *log.state.offers()]


def _hindrances(referee: Referee, verdicts: list[Verdict]) -> list[Words]:
    """Why the referee cannot judge well just now, if it cannot."""
    if referee.watcher and (known := referee.watcher.hindrance()):
        return [known]
    seen = referee.sight.observation
    doubts = [verdict for verdict in verdicts[-LATELY:] if isinstance(verdict, Unsure)]
    if not seen or len(doubts) < OFTEN:
        return []
    cards = [referee.reader.picture(card) for card in seen.cards if card.sure and card.face_up]
    frame = referee.reader.frame
    cause = next(view_advice(frame, cards), None) if cards and frame is not None else None
    return [words("table.hindered", cause=cause or words("table.unsteady"))]


def _row(state: Rules, offer: Offer) -> ChoiceRow:
    return ChoiceRow(
        id=offer.id,
        prompt=offer.prompt,
        question=offer.question,
        grown_up=offer.grown_up,
        race=offer.is_race,
        doubts_counts=offer.doubts_counts,
        card=named(state, offer.card) if offer.card else None,
        labels=[choice.label for choice in offer.choices],
        players=[choice.player for choice in offer.choices],
    )


def _shown(state: Rules, face: FaceUp) -> FaceUpCard:
    card = named(state, face.name) if face.name else None
    return FaceUpCard(card=card, pile=face.pile, needs=[named(state, name) for name in face.needs], dead=face.is_dead)


def _seats(state: Rules) -> list[Seat]:
    leaders = state.leaders()
    # The leaders sort first, whatever their counts.
    ranks = {name: (name not in leaders, rank) for name, rank in state.ranks().items()}
    best_first = sorted(ranks.values())
    return [
        Seat(
            name=seat.name,
            hour=player.hour,
            cards=seat.cards,
            to_play=seat.to_play,
            place=best_first.index(ranks[seat.name]) + 1,
            can_buzz=state.buzz_of(seat.name) is not None,
            showing=[_shown(state, face) for face in seat.showing],
            note=seat.note,
        )
        for seat, player in zip(state.seats(), state.started.players, strict=True)
    ]


def _live_rules(state: Rules) -> list[LiveRule]:
    return [
        LiveRule(name=name, title=switch.title, value=state.house[name], labels=dict(switch.labels))
        for name, switch in state.switches.items()
        if name in state.live_switches()
    ]


def game_screen(referee: Referee, verdicts: list[Verdict], deck: Deck, number: int, saved: Saved) -> Game:
    log, state, panel_of = referee.log, referee.log.state, referee.game.panel
    panel = Panel.model_validate(panel_of(state, referee.watcher) if panel_of else {})
    recording = saved.recording["name"] if saved.recording else None
    remarks = [words("recordings.on-the-table", video=recording)] if recording else _hindrances(referee, verdicts)
    offers = open_choices(log, verdicts, -1 if recording else referee.t - ASKING_S)
    dealt = log.standing.get(panel.round.id) if panel.round else None
    recent = verdicts[-RECENT_VERDICTS:]
    return Game(
        id=state.id,
        number=number,
        stored=saved.id,
        recording=recording,
        title=state.title,
        deck=deck.title,
        teachable=bool(deck.folder),
        counting=state.counting,
        fewest_wins=state.fewest_wins,
        has_buzzers=bool(panel_of) or state.races_by_hand,
        about=state.approximate,
        over=state.ended is not None,
        began=state.started.t,
        paused=referee.paused and state.ended is None,
        revision=log.revision,
        undoable=log.last_entry() is not None,
        house=state.house,
        live_rules=_live_rules(state),
        seats=_seats(state),
        notes=[*remarks, *state.notes()],
        news=news_of(state, recent, offers, dealt.t if dealt else None),
        verdicts=recent,
        choices=[_row(state, offer) for offer in offers],
        panel=panel,
    )
