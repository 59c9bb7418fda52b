"""`watch`."""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from cardref.cli.games import json_option
from cardref.cli.terminal import clock, say
from cardref.datasets.simulation.game import write_video
from cardref.engine.errors import InputError
from cardref.service.marks import marked, watched
from cardref.service.referee import models
from cardref.vision.capture.sources import Frame, Recording
from cardref.vision.tracking.sight import Sight

UNSEEN: dict[str, Any] = {"cards": [], "hands": [], "totem": None, "covered": True}


@click.command()
@click.argument("video", type=Path)
@click.option("--draw", type=Path, metavar="FILE", help="Also save a marked MP4 video.")
@json_option
def watch(video: Path, draw: Path | None, as_json: bool) -> None:
    """Print what the referee sees in a recording, with no game: cards at rest, and hands.

    Each has a number such as #3, which it keeps while it is in view. A pile is one card: its top.
    """
    recording = Recording(video)
    if draw and draw.exists() and draw.samefile(video):
        raise InputError(f"--draw would write over {video} itself. Give another name.")
    progress = tqdm(recording, total=recording.frame_count or None, unit="frame", disable=None, leave=False)
    frames = _told(progress, as_json, mark=draw is not None)
    if draw:
        write_video(frames, recording.fps, draw)
        say(f"Saved {draw}.", err=True)
    else:
        deque(frames, maxlen=0)
    if recording.is_cut_off:
        say(f"Warning: {video} seems to be cut off. It was watched as far as it goes.", err=True)


def _told(frames: Iterable[Frame], as_json: bool, mark: bool) -> Iterator[Frame]:
    """Prints a line for each frame, or for people a line whenever a card or a hand comes or goes."""
    sight, said = Sight(models()), None
    for frame in frames:
        seen = sight.update(frame)
        line = watched(seen, frame.picture.shape[1::-1]) if seen else UNSEEN
        if as_json:
            say(json.dumps({"t": round(frame.t, 3)} | line))
        elif (ids := _ids(line)) != said:
            with tqdm.external_write_mode():
                say(f"{clock(frame.t)}  {_in_words(line)}")
            said = ids
        yield Frame(frame.t, marked(frame.picture, seen)) if seen and mark else frame


def _ids(line: dict[str, Any]) -> tuple[bool, set[tuple[int, bool]], set[int]]:
    cards = {(card["id"], card["face_up"]) for card in line["cards"]}
    return line is UNSEEN, cards, {hand["id"] for hand in line["hands"]}


def _in_words(line: dict[str, Any]) -> str:
    if line is UNSEEN:
        return "The picture is black or covered."
    cards = sorted(line["cards"], key=lambda card: card["id"])
    groups = {
        "Cards face up": [f"#{card['id']}" for card in cards if card["face_up"]],
        "Face down": [f"#{card['id']}" for card in cards if not card["face_up"]],
        "Hands": [f"#{hand['id']} from {round(hand['from']) or 12} o'clock" for hand in line["hands"]],
    }
    parts = [f"{title}: {', '.join(things)}." for title, things in groups.items() if things]
    return " ".join(parts) or "No cards or hands."
