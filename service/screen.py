"""What a screen is told about a game. Nothing secret leaves here."""

from dataclasses import asdict
from typing import Any

from cardref.engine.log import Log
from cardref.engine.verdicts import Offer, Unsure, Verdict
from cardref.service.referee import Referee
from cardref.vision.capture.checkup import advice

RECENT_VERDICTS = 30
ASKING_S = 40  # after which a question that was ignored is left to the timeline
OFTEN, LATELY = 3, 10  # so many doubts among so many verdicts are worth an explanation
UNSTEADY = "Steady the camera, light the table evenly, and keep the piles in plain view."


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


def _hindrances(referee: Referee, verdicts: list[Verdict]) -> list[str]:
    """Why the referee cannot judge well just now, if it cannot."""
    if known := referee.watcher and referee.watcher.hindrance():
        return [str(known)]
    seen = referee.sight.observation
    if not seen or sum(isinstance(verdict, Unsure) for verdict in verdicts[-LATELY:]) < OFTEN:
        return []
    cards = [referee.reader.picture(card) for card in seen.cards if card.sure and card.face_up]
    frame = referee.reader.frame
    cause = next(advice(frame, cards, None, race=False), UNSTEADY) if cards and frame is not None else UNSTEADY
    return [f"I cannot judge this table well. {cause}"]


def game_screen(referee: Referee, verdicts: list[Verdict]) -> dict[str, Any]:
    state, panel = referee.log.state, referee.game.panel
    return {
        "id": state.id,
        "title": str(state.title),
        "counting": str(state.counting),
        "about": state.about,
        "over": state.ended is not None,
        "began": state.started.t,
        "paused": referee.paused,
        "revision": referee.log.revision,
        "undoable": referee.log.last_entry() is not None,
        "house": state.house,
        "seats": [
            asdict(seat)
            | {"hour": player.hour, "note": str(seat.note or ""), "captions": list(map(str, seat.captions))}
            for seat, player in zip(state.seats(), state.started.players, strict=True)
        ],
        "notes": [*_hindrances(referee, verdicts), *map(str, state.notes())],
        "verdicts": [verdict.as_json() for verdict in verdicts[-RECENT_VERDICTS:]],
        "choices": [
            {
                "id": offer.id,
                "prompt": str(offer.prompt),
                "question": offer.question,
                "card": offer.card,
                "labels": [str(choice.label) for choice in offer.choices],
                "players": [choice.player for choice in offer.choices],
            }
            for offer in open_choices(referee.log, verdicts, referee.t - ASKING_S)
        ],
        "panel": panel(state, referee.watcher) if panel else {},
    }
