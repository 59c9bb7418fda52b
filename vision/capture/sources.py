"""Where pictures come from: photos and recordings."""

import os
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageOps, UnidentifiedImageError

from cardref.engine.errors import InputError, disk_fault
from cardref.engine.words import Words, words
from cardref.vision.geometry import Picture

MOST_PHOTO_PIXELS, MOST_FRAME_PIXELS = 120_000_000, 36_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "HEIF", "AVIF", "BMP", "GIF")  # Pillow hands some others to outside programs
# Some recorders leave out equal frames. A longer gap is taken for that if the picture is almost the same after it.
HELD_S, CHANGE_LEVEL, ALMOST_THE_SAME = 0.3, 25, 0.012
MOST_HELD_S = 120.0
HELD_STEP_S, LEAST_STEP_S = 1 / 15, 0.02  # between the frames that fill such a gap, and from the last to the next
CUT_OFF_S = 1.5  # by which a video may end before its header says, since that is only an estimate

pillow_heif.register_heif_opener()
Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS or 0, MOST_PHOTO_PIXELS)  # or it warns of photos that we take
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # our one line replaces the libraries' many
getattr(cv2.utils, "logging", cv2).setLogLevel(0)  # silent. OpenCV 4.12, which Intel Macs get, has this at the top


@dataclass(frozen=True, eq=False)
class Frame:
    t: float  # capture time, in seconds from the first frame
    picture: Picture
    new_view: bool = False  # it is from another camera than the last, or mirrored otherwise, or a film has rewound


def read_photo(
    source: Path | BinaryIO, name: Words | str | None = None, most_pixels: int = MOST_PHOTO_PIXELS
) -> Picture:
    """A photo upright, with anything transparent shown over white."""
    path = name or str(source)
    try:
        with Image.open(source, formats=FORMATS) as stored:
            if stored.width * stored.height > most_pixels:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(stored, in_place=True)
            photo: Image.Image = stored
            if photo.mode.startswith("I;16"):  # converting would clip it, not scale it
                photo = photo.point(lambda level: level / 257)
            if photo.has_transparency_data:
                photo = Image.alpha_composite(Image.new("RGBA", photo.size, "white"), photo.convert("RGBA"))
            return cv2.cvtColor(np.asarray(photo if photo.mode == "RGB" else photo.convert("RGB")), cv2.COLOR_RGB2BGR)
    except UnidentifiedImageError:
        raise InputError(words("pictures.not-a-picture", path=path)) from None
    except Image.DecompressionBombError:
        raise InputError(words("pictures.too-many-pixels", path=path, megapixels=most_pixels // 10**6)) from None
    except (OSError, ValueError, SyntaxError) as error:
        raise _unreadable(path, error) from None


def encoded(picture: Picture, suffix: str = ".jpg", quality: int = 90) -> bytes:
    options = {".jpg": [cv2.IMWRITE_JPEG_QUALITY, quality], ".webp": [cv2.IMWRITE_WEBP_QUALITY, quality], ".png": []}
    return cv2.imencode(suffix, picture, options[suffix])[1].tobytes()


def for_opencv(path: Path) -> str:
    """OpenCV takes a name with a colon for an address, and crashes on one that is not UTF-8."""
    name = str(path.resolve())
    if name.encode(errors="ignore").decode() != name:
        raise InputError(words("pictures.old-encoding", path=str(path)))
    return name


def _unreadable(path: Words | str, error: Exception) -> InputError:
    if isinstance(error, OSError) and error.strerror:
        return InputError(words("pictures.cannot-read", path=path, cause=disk_fault(error)))
    return InputError(words("pictures.damaged", path=path, cause=str(error)))


class Recording:
    """A video file's frames, as fast as they can be decoded."""

    def __init__(self, path: Path, name: str | None = None) -> None:
        """Errors speak of it by `name`, if people know it by another than its path."""
        name = name or str(path)
        try:
            path.open("rb").close()
        except OSError as error:
            raise _unreadable(name, error) from None
        self._capture = cv2.VideoCapture(for_opencv(path), cv2.CAP_FFMPEG)
        self._capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        width, height = self._capture.get(cv2.CAP_PROP_FRAME_WIDTH), self._capture.get(cv2.CAP_PROP_FRAME_HEIGHT)
        if width * height > MOST_FRAME_PIXELS:
            raise InputError(words("pictures.video-too-large", path=name))
        if not self._capture.grab():
            raise InputError(words("pictures.not-a-video", path=name))
        self.frame_count = max(int(self._capture.get(cv2.CAP_PROP_FRAME_COUNT)), 0)
        self.fps = self._capture.get(cv2.CAP_PROP_FPS) or 30
        self.is_cut_off = False  # known once it has been read

    def __iter__(self) -> Iterator[Frame]:
        capture = self._capture
        start_ms = capture.get(cv2.CAP_PROP_POS_MSEC)
        last, count = Frame(0, capture.retrieve()[1]), 1
        yield last
        while (picture := capture.read()[1]) is not None:
            count += 1
            frame = Frame((capture.get(cv2.CAP_PROP_POS_MSEC) - start_ms) / 1000, picture)
            if frame.t > last.t:
                yield from _left_out(last, frame)
                yield frame
                last = frame
        lasts = self.frame_count / (capture.get(cv2.CAP_PROP_FPS) or np.inf)
        self.is_cut_off = count < self.frame_count and last.t < lasts - CUT_OFF_S
        capture.release()


def _left_out(before: Frame, after: Frame) -> list[Frame]:
    """The equal frames that a recorder did not store between two others."""
    is_a_pause = HELD_S < after.t - before.t < MOST_HELD_S
    if not is_a_pause or _changed_share(before.picture, after.picture) >= ALMOST_THE_SAME:
        return []
    times = np.arange(before.t + HELD_STEP_S, after.t - LEAST_STEP_S, HELD_STEP_S)
    return [Frame(t, before.picture) for t in times.tolist()]


def _changed_share(before: Picture, after: Picture) -> float:
    small = (cv2.resize(picture, (160, 90), interpolation=cv2.INTER_AREA) for picture in (before, after))
    return float((cv2.absdiff(*small).max(axis=2) > CHANGE_LEVEL).mean())


def at_own_speed(frames: Iterable[Frame]) -> Iterator[Frame]:
    """No frame before its time. None is dropped, so a recording is judged the same at any speed."""
    start = time.perf_counter()
    for frame in frames:
        time.sleep(max(start + frame.t - time.perf_counter(), 0))
        yield frame
