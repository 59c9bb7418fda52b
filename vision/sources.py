"""Where pictures come from: photos, recordings and cameras."""

import os
import queue
import threading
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

CAMERA_SIZE = (1920, 1080)  # asked for; a camera grants the nearest that it has
CAMERA_QUEUE_FRAMES = 8  # rides out one slow frame; past this the oldest are dropped, so lag never grows
CAMERA_SILENCE_S = 5.0
STREAM_TIMEOUT_MS = 5000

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
        self.frame_count = max(int(self._capture.get(cv2.CAP_PROP_FRAME_COUNT)), 0)

    def __iter__(self) -> Iterator[Frame]:
        start = self._capture.get(cv2.CAP_PROP_POS_MSEC)
        got, picture = self._capture.retrieve()
        while got:
            yield Frame((self._capture.get(cv2.CAP_PROP_POS_MSEC) - start) / 1000, picture)
            got, picture = self._capture.read()
        self._capture.release()


class Camera:
    """A webcam by its number, or a stream by its address. Open it on the main thread, where macOS asks permission."""

    def __init__(self, source: int | str) -> None:
        if isinstance(source, int):
            self._capture = cv2.VideoCapture(source)
            self._capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))  # full rate often needs it
            self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, CAMERA_SIZE[0])
            self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, CAMERA_SIZE[1])
            advice = (
                f"No camera {source}. Plug one in and allow access, choose another --source, or try `cardref demo`."
            )
        else:
            timeouts = [
                cv2.CAP_PROP_OPEN_TIMEOUT_MSEC,
                STREAM_TIMEOUT_MS,
                cv2.CAP_PROP_READ_TIMEOUT_MSEC,
                STREAM_TIMEOUT_MS,
            ]
            self._capture = cv2.VideoCapture(source, cv2.CAP_FFMPEG, timeouts)
            advice = "The stream does not answer. Check its address and password, and that the camera is on."
        if not self._capture.isOpened():
            raise InputError(advice)

    def __iter__(self) -> Iterator[Frame]:
        waiting: queue.Queue[Frame] = queue.Queue()
        done = threading.Event()

        def read() -> None:
            start = None
            while not done.is_set() and (result := self._capture.read())[0]:
                start = start or time.monotonic()
                waiting.put(Frame(time.monotonic() - start, result[1]))
                if waiting.qsize() > CAMERA_QUEUE_FRAMES:
                    waiting.get()
            self._capture.release()

        reader = threading.Thread(target=read, name="camera", daemon=True)
        reader.start()
        try:
            while True:
                yield waiting.get(timeout=CAMERA_SILENCE_S)
        except queue.Empty:
            raise InputError(
                "The camera has stopped sending pictures. Check its cable, and start cardref again."
            ) from None
        finally:
            done.set()
            reader.join(1)


def at_own_speed(frames: Iterable[Frame]) -> Iterator[Frame]:
    """No frame before its time. None is dropped, so a recording is judged the same at any speed."""
    start = time.monotonic()
    for frame in frames:
        time.sleep(max(start + frame.t - time.monotonic(), 0))
        yield frame


def open_source(source: str) -> Iterable[Frame]:
    """A camera's number, a stream's address or a video file, in real time."""
    if source.isdecimal():
        return Camera(int(source))
    return Camera(source) if "://" in source else at_own_speed(Recording(Path(source)))
