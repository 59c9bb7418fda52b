"""Writes a stored recording's page into a folder, where it opens with no server, with its clips and a marked video."""

import json
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from cardref.engine.errors import InputError, disk_fault
from cardref.engine.words import Language, words
from cardref.service import PAGE
from cardref.service.disputes.replay import AFTER_S, BEFORE_S
from cardref.service.history.clips import video_of
from cardref.service.history.story import story_of
from cardref.service.recordings.frames import shots_around
from cardref.service.recordings.judging import Judging
from cardref.service.recordings.marked_video import marked_frames
from cardref.service.store import Store
from cardref.vision.capture.sources import Frame
from cardref.vision.capture.videos import FPS, write_video

INDEX, VIDEO, RACE = "index.html", "marked.mp4", "race-{}.mp4"
MAIN = "recordings/report.js"
STYLES = ("shared/tokens.css", "shared/base.css", "history/style.css", "recordings/style.css")
TOPICS = ("shared", "history", "recordings")
SIGNATURE = '<meta name="generator" content="cardref" />'
_IMPORTED = re.compile(r'(?<=from ")\.[^"]+(?=";)')


def prepare_folder(folder: Path, video: Path) -> None:
    """An earlier report is written over, and nothing else is."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        is_report = (folder / INDEX).is_file() and SIGNATURE.encode() in (folder / INDEX).read_bytes()
        in_the_way = [path for name in (INDEX, VIDEO, RACE.format("*")) for path in folder.glob(name)]
        if (in_the_way and not is_report) or any(path.samefile(video) for path in in_the_way):
            raise InputError(words("recordings.report-would-overwrite", file=str(in_the_way[0])))
    except OSError as error:
        raise _cannot_write(folder, error) from None


def write_report(
    folder: Path, judging: Judging, frames: Iterable[Frame], fps: float, store: Store, game: int, language: Language
) -> Path:
    """The game's own frames must be in the store once `frames` have run out. Returns the page's file."""
    every = {verdict.id for verdict in judging.referee.log.verdicts()}
    story = story_of(store, game, language, replayable=every)
    clips = {one.verdict: f"{VIDEO}#t={max(one.t - BEFORE_S, 0):.2f},{one.t + AFTER_S:.2f}" for one in story.moments}
    races = {race.verdict: RACE.format(number) for number, race in enumerate(story.races, 1)}
    content = {
        "story": story.model_dump(mode="json"),
        "video": VIDEO,
        "clips": clips | races,
        "words": {topic: (PAGE / "words" / language / f"{topic}.ftl").read_text("utf-8") for topic in TOPICS},
        "modules": _modules(MAIN, {}),
    }
    try:
        (folder / INDEX).write_text(_page(content, language), "utf-8")  # first, since it marks the rest as a report's
        write_video(marked_frames(frames, judging, story), folder / VIDEO, min(fps, FPS))
        for race in story.races:
            (folder / races[race.verdict]).write_bytes(video_of(shots_around(store, game, race.t)))
    except OSError as error:
        raise _cannot_write(folder, error) from None
    return folder / INDEX


def _modules(name: str, found: dict[str, str]) -> dict[str, str]:
    """A script and all that it imports, each after those that it needs. Imports give their whole paths."""

    def included(imported: re.Match[str]) -> str:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(name), imported[0]))
        _modules(other, found)
        return other

    if name not in found:
        found[name] = _IMPORTED.sub(included, (PAGE / name).read_text("utf-8"))
    return found


def _page(content: object, language: Language) -> str:
    """A browser loads no module and fetches nothing from beside a file, so all of that is inside it."""
    parts = {
        "LANGUAGE": language,
        "STYLES": "\n".join((PAGE / name).read_text("utf-8") for name in STYLES),
        "CONTENT": json.dumps(content).replace("<", "\\u003c"),  # so that no name can end its element
        "LICENCE": (PAGE / "vendor/LICENSE").read_text("utf-8").replace("--", "- -"),
    }
    template = Path(__file__).with_name("report.html").read_text("utf-8")
    return re.sub(r"\$([A-Z]+)", lambda place: parts[place[1]], template)


def _cannot_write(folder: Path, error: OSError) -> InputError:
    return InputError(words("recordings.cannot-report", folder=str(folder), cause=disk_fault(error)))
