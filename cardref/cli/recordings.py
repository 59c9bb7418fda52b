"""`referee`."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import click
from tqdm import tqdm

from cardref.cli.options import deck_option, json_option, table_options
from cardref.cli.speaking import Command, option
from cardref.cli.terminal import say, verdict_line, warn
from cardref.datasets.named_decks import find_deck
from cardref.engine.events import Player
from cardref.engine.verdicts import Verdict
from cardref.engine.words import Words, sentences, words
from cardref.service.games import UNTAUGHT
from cardref.service.language import spoken
from cardref.service.recordings.judging import Judging
from cardref.service.recordings.keeping import keep_game, keeping_frames
from cardref.service.recordings.remarks import Misfit
from cardref.service.recordings.report import prepare_folder, write_report
from cardref.service.recordings.setting import Given
from cardref.service.shelf import shelf_with
from cardref.service.store import Store
from cardref.vision.capture.sources import Frame, Recording


@click.command(cls=Command, help=words("help.referee"))
@click.argument("video", type=Path)
@table_options
@deck_option
@option("--data", type=Path, metavar="DIR", help=words("help.keep-recording"))
@option("--report", type=Path, metavar="DIR", help=words("help.report"))
@json_option
def referee(
    video: Path, game: str | None, players: tuple[Player, ...], cards: int | None, rules: dict[str, str],
    deck: str | None, data: Path | None, report: Path | None, as_json: bool,
) -> None:  # fmt: skip
    recording = Recording(video)
    shelf, chosen = shelf_with(data, deck) if data else (None, find_deck(deck) if deck else None)
    given = Given(chosen or UNTAUGHT, game, players, cards, rules, spoken.get())
    judging = Judging(given, keeps_film=bool(data or report))
    if report:
        prepare_folder(report, video)
    with closing(Store(data)) as store:
        store.games.summaries()  # a folder that cannot be used is refused before the wait
        for verdict in judging.verdicts(with_progress(recording)):
            with tqdm.external_write_mode():
                _print_verdict(verdict, as_json)
        if recording.is_cut_off:
            warn(words("cli.judged-cut-off", video=str(video)))
        if not (data or report):
            return
        stored = keep_game(judging, video.name, store, shelf.reference(given.deck) if shelf else None)
        frames = keeping_frames(judging, with_progress(Recording(video)), store, stored)
        if report:
            page = write_report(report, judging, frames, recording.fps, store, stored, spoken.get())
            say(words("recordings.reported", file=str(page)), err=True)
        for _ in frames:  # they are stored as they are read
            pass
        if data:
            say(words("recordings.stored", game=str(stored), folder=str(data)), err=True)


def with_progress(recording: Recording) -> Iterable[Frame]:
    return tqdm(recording, total=recording.frame_count or None, unit="frame", disable=None, leave=False)


def _print_verdict(verdict: Verdict, as_json: bool) -> None:
    if as_json or not isinstance(verdict, Misfit):
        say(verdict_line(verdict.as_json(spoken.get()), as_json))
    if isinstance(verdict, Misfit):
        warn(_with_option(verdict))


def _with_option(misfit: Misfit) -> Words:
    if misfit.fits_game:
        return sentences(misfit.words, words("recordings.give-game", game=misfit.fits_game))
    if misfit.fits_cards:
        return sentences(misfit.words, words("recordings.give-cards", cards=misfit.fits_cards))
    return misfit.words
