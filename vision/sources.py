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

from cardref.engine.errors import InputError
from cardref.vision.geometry import Picture

pillow_heif.register_heif_opener()
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # our one line replaces the libraries' many
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)


@dataclass(frozen=True, eq=False)
class Frame:
    t: float  # capture time, in seconds from the first frame
    picture: Picture


def read_photo(source: Path | BinaryIO, name: str | None = None) -> Picture:
    """A photo upright, with anything transparent shown over white."""
    path = name or source
    try:
        with Image.open(source) as stored:
            photo = ImageOps.exif_transpose(stored)
            if photo.has_transparency_data:
                photo = Image.alpha_composite(Image.new("RGBA", photo.size, "white"), photo.convert("RGBA"))
            return cv2.cvtColor(np.asarray(photo.convert("RGB")), cv2.COLOR_RGB2BGR)
    except UnidentifiedImageError:
        raise InputError(f"{path} is not a picture. Give a JPEG, PNG, WebP, TIFF or HEIC file.") from None
    except Image.DecompressionBombError:
        raise InputError(f"{path} has too many pixels. Save a smaller copy.") from None
    except (OSError, ValueError, SyntaxError) as error:
        raise _unreadable(path, error) from None


def _unreadable(path: object, error: Exception) -> InputError:
    if isinstance(error, OSError) and error.strerror:
        return InputError(f"Cannot read {path}: {error.strerror.lower()}. Check the path.")
    return InputError(f"{path} is damaged ({error}). Copy it from its source again.")


class Recording:
    """A video file's frames, as fast as they can be decoded."""

    def __init__(self, path: Path) -> None:
        try:
            path.open("rb").close()
        except OSError as error:
            raise _unreadable(path, error) from None
        self._capture = cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG)
        self._capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        if not self._capture.grab():
            raise InputError(f"{path} is not a video that can be read. Give an MP4, MOV, WebM or AVI file.")
        self.frames_read = 0
        self.frame_count = max(int(self._capture.get(cv2.CAP_PROP_FRAME_COUNT)), 0)

    def __iter__(self) -> Iterator[Frame]:
        start = self._capture.get(cv2.CAP_PROP_POS_MSEC)
        got, picture = self._capture.retrieve()
        while got:
            self.frames_read += 1
            yield Frame((self._capture.get(cv2.CAP_PROP_POS_MSEC) - start) / 1000, picture)
            got, picture = self._capture.read()
        self._capture.release()


def at_own_speed(frames: Iterable[Frame]) -> Iterator[Frame]:
    """No frame before its time. None is dropped, so a recording is judged the same at any speed."""
    start = time.monotonic()
    for frame in frames:
        time.sleep(max(start + frame.t - time.monotonic(), 0))
        yield frame
