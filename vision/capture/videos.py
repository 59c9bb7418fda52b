"""Writes ordinary MP4 videos.

Every library that carries an H.264 encoder adds 100 MB or more, so the computer's own is used: `ffmpeg` if it is
installed, and otherwise whatever OpenCV reaches. On Linux that is only VP9, which an iPhone's gallery does not take.
"""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2

from cardref.engine.errors import InputError
from cardref.engine.words import words
from cardref.vision.capture.sources import Frame, Recording, for_opencv
from cardref.vision.geometry import Picture

FPS = 30
PLAYABLE_CODECS = ("avc1", "vp09")  # H.264 and VP9, the better first
FILM_CODECS = ("mp4v",)  # every OpenCV has it
H264 = "-c:v libx264 -preset veryfast -crf 24 -pix_fmt yuv420p -movflags +faststart -f mp4"

# Writes pictures to a file, at a size and a rate, and returns whether it finished.
Encoder = Callable[[Iterable[Picture], str, tuple[int, int], float], bool]

os.environ.setdefault("OPENCV_FFMPEG_WRITER_OPTIONS", "deadline;realtime|cpu-used;8")  # or VP9 is slower than play


def write_video(frames: Iterable[Frame], path: Path, fps: float = FPS) -> None:
    """For people to watch. Each frame shows from its own time until the next one's. There must be one."""
    encode = _with_ffmpeg if shutil.which("ffmpeg") else partial(_with_opencv, PLAYABLE_CODECS)
    _write(_evenly_timed(frames, fps), path, fps, encode)


def write_film(frames: Iterable[Frame], fps: float, path: Path) -> None:
    """For the referee to read: every frame once, and alike on every computer. Browsers do not play it."""
    _write((frame.picture for frame in frames), path, fps, partial(_with_opencv, FILM_CODECS))


def as_video(frames: Iterable[Frame]) -> bytes:
    """The content of a short video's file."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "clip.mp4")
        write_video(frames, path)
        return path.read_bytes()


def frames_of_video(content: bytes) -> list[Frame]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "clip.mp4")
        path.write_bytes(content)
        return list(Recording(path))


def _evenly_timed(frames: Iterable[Frame], fps: float) -> Iterator[Picture]:
    later = iter(frames)
    showing = next(later)
    start, written = showing.t, 0
    for frame in later:
        while written < round((frame.t - start) * fps):
            yield showing.picture
            written += 1
        showing = frame
    yield showing.picture


def _write(pictures: Iterator[Picture], path: Path, fps: float, encode: Encoder) -> None:
    """At the size of the first picture."""
    first = next(pictures)
    size = (max(first.shape[1] // 2 * 2, 2), max(first.shape[0] // 2 * 2, 2))  # encoders take only even sides
    sized = (cv2.resize(picture, size) for picture in chain([first], pictures))
    file = for_opencv(path)
    try:
        path.open("ab").close()
    except OSError:
        raise InputError(words("files.cannot-write-video", path=str(path))) from None
    if not encode(sized, file, size, fps):
        raise InputError(words("files.cannot-finish-video", path=str(path)))


def _with_ffmpeg(pictures: Iterable[Picture], file: str, size: tuple[int, int], fps: float) -> bool:
    raw = f"-f rawvideo -pix_fmt bgr24 -s {size[0]}x{size[1]} -r {fps} -i -"
    command = ["ffmpeg", "-v", "error", "-y", *raw.split(), *H264.split(), file]
    ffmpeg = subprocess.Popen(command, stdin=subprocess.PIPE)
    with suppress(BrokenPipeError), ffmpeg:  # it has failed, and its exit status says so
        assert ffmpeg.stdin
        ffmpeg.stdin.writelines(picture.tobytes() for picture in pictures)
    return ffmpeg.returncode == 0


def _with_opencv(
    codecs: Iterable[str], pictures: Iterable[Picture], file: str, size: tuple[int, int], fps: float
) -> bool:
    writers = (cv2.VideoWriter(file, cv2.VideoWriter.fourcc(*codec), fps, size) for codec in codecs)
    writer = next((writer for writer in writers if writer.isOpened()), None)
    if writer is None:
        raise InputError(words("files.cannot-write-video", path=file))
    try:
        return all(writer.write(picture) is not False for picture in pictures)
    finally:
        writer.release()
