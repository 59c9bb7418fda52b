"""Judges an uploaded video in a process of its own, so that a live game keeps the interpreter and the CPU."""

import os
import signal
from collections import deque
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Literal, TypeAlias

import cv2

from cardref.engine.errors import InputError
from cardref.engine.words import Language, Words, words
from cardref.service.games import UNTAUGHT
from cardref.service.recordings.judging import Judging
from cardref.service.recordings.keeping import keep_game, keeping_frames
from cardref.service.recordings.remarks import Misfit
from cardref.service.recordings.setting import Given
from cardref.service.shelf import Shelf
from cardref.service.store import Store
from cardref.vision.capture.sources import Frame, Recording

VIDEO = "video"  # the file's name in the order's folder
LOWEST_PRIORITY = 19
TOLD_FRAMES = 15  # between reports of progress

Stage: TypeAlias = Literal["uploading", "seeing", "judging", "asking", "keeping", "done", "failed"]


@dataclass(frozen=True)
class Order:
    name: str  # of the file, as people know it
    size: int  # in bytes
    deck: str | None  # its id on the shelf
    game: str | None
    cards: int | None
    language: Language

    def given(self, shelf: Shelf) -> Given:
        deck = shelf.get(self.deck) if self.deck else UNTAUGHT
        return Given(deck, self.game, cards=self.cards, language=self.language)


@dataclass(frozen=True)
class Progress:
    stage: Stage
    share: float | None = None  # of the stage that is done, if that is known
    misfit: Misfit | None = None  # that people are being asked about
    game: int | None = None  # its id, once it is stored
    message: Words | None = None  # why it failed, or what to know of it


def work(order: Order, shelf: Shelf, folder: Path, server: Connection) -> None:
    """Sends its `Progress`, and is sent whether to follow each suggestion. The game goes into a store in `folder`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends this
    if hasattr(os, "nice"):  # Windows lacks it
        os.nice(LOWEST_PRIORITY)
    cv2.setNumThreads(1)
    with suppress(EOFError, ConnectionError):  # the server has gone
        try:
            server.send(_judged(order, shelf, folder, server))
        except InputError as error:
            server.send(Progress("failed", message=error.words))


def _judged(order: Order, shelf: Shelf, folder: Path, server: Connection) -> Progress:
    def told(recording: Recording, stage: Stage, then: Stage) -> Iterator[Frame]:
        for number, frame in enumerate(recording):
            if number % TOLD_FRAMES == 0:
                server.send(Progress(stage, min(number / recording.frame_count, 1) if recording.frame_count else None))
            yield frame
        server.send(Progress(then))

    recording, given = Recording(folder / VIDEO, order.name), order.given(shelf)
    judging = Judging(given, keeps_film=True)
    list(judging.verdicts(told(recording, "seeing", then="judging")))
    while (misfit := judging.misfit) and (misfit.fits_game or misfit.fits_cards):
        server.send(Progress("asking", misfit=misfit))
        if not server.recv():
            break
        judging.judge_again(misfit.fits_game, misfit.fits_cards)
    with closing(Store(folder)) as store:
        frames = told(Recording(folder / VIDEO, order.name), "keeping", then="keeping")
        game = keep_game(judging, order.name, store, shelf.reference(given.deck))
        deque(keeping_frames(judging, frames, store, game), maxlen=0)
    cut_off = words("cli.judged-cut-off", video=order.name) if recording.is_cut_off else None
    return Progress("done", game=game, message=cut_off)
