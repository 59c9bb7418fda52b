"""`watch`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
from tqdm import tqdm

from cardref.cli.options import json_option
from cardref.cli.recordings import with_progress
from cardref.cli.speaking import Command, option
from cardref.cli.terminal import clock, say, warn
from cardref.engine.errors import InputError
from cardref.engine.words import Words, sentences, series, words
from cardref.service.language import said
from cardref.service.marks import marked
from cardref.service.watching import Watched, watched_frames
from cardref.vision.capture.sources import Frame, Recording
from cardref.vision.capture.videos import write_video


@click.command(cls=Command, help=words("help.watch"))
@click.argument("video", type=Path)
@option("--draw", type=Path, metavar="FILE", help=words("help.draw-video"))
@json_option
def watch(video: Path, draw: Path | None, as_json: bool) -> None:
    recording = Recording(video)
    if draw and draw.exists() and draw.samefile(video):
        raise InputError(words("cli.would-overwrite", video=str(video)))
    frames = _printing(with_progress(recording), as_json, mark=draw is not None)
    if draw:
        write_video(frames, draw, recording.fps)
        say(words("cli.saved", file=str(draw)), err=True)
    else:
        for _ in frames:  # their lines are printed as they are read
            pass
    if recording.is_cut_off:
        warn(words("cli.watched-cut-off", video=str(video)))


def _printing(frames: Iterable[Frame], as_json: bool, mark: bool) -> Iterator[Frame]:
    """Prints a line for each frame, or for people a line whenever a card or a hand comes or goes."""
    last_ids = None
    for frame, seen, line in watched_frames(frames):
        if as_json:
            say(json.dumps(line.as_json()))
        elif (ids := _ids(line)) != last_ids:
            with tqdm.external_write_mode():
                say(f"{clock(frame.t)}  {said(_in_words(line))}")
            last_ids = ids
        yield Frame(frame.t, marked(frame.picture, seen)) if seen and mark else frame


def _ids(line: Watched) -> tuple[bool, set[tuple[int, bool]], set[int]]:
    return line.covered, {(card.id, card.face_up) for card in line.cards}, {hand.id for hand in line.hands}


def _in_words(line: Watched) -> Words:
    if line.covered:
        return words("cli.covered")
    cards = sorted(line.cards, key=lambda card: card.id)
    parts = []
    if up := [f"#{card.id}" for card in cards if card.face_up]:
        parts.append(words("cli.face-up", cards=series(up)))
    if down := [f"#{card.id}" for card in cards if not card.face_up]:
        parts.append(words("cli.face-down", cards=series(down)))
    if hands := [words("cli.hand", id=f"#{hand.id}", hour=round(hand.hour) or 12) for hand in line.hands]:
        parts.append(words("cli.hands", hands=series(hands)))
    return sentences(*parts) if parts else words("cli.nothing-seen")
