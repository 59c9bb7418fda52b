"""Which camera `serve` starts with. This runs on the main thread, where a Mac can ask permission."""

import time
from contextlib import suppress
from pathlib import Path

from cardref.engine.errors import InputError
from cardref.engine.words import words
from cardref.service.card_finder import card_finder
from cardref.vision.capture.cameras import PHONE, Phone, Source, Stream, Video, pictures_of
from cardref.vision.capture.webcams import Webcam, webcams

STORED_PHONE_NAMES = (PHONE, "A phone's or tablet's camera")  # a store of format 1 may hold the second
SETTLING_S = 0.5  # for a camera's exposure, once it is switched on


def first_camera(given: str | None, remembered: str | None) -> Source:
    """`given` is a camera's number or name, a stream's address, a video file or "browser"."""
    source = _named(given) if given else _likeliest(remembered)
    if isinstance(source, Webcam):
        with suppress(InputError):  # the screens say why, while it is tried again
            source.opened().release()
    return source


def _named(given: str) -> Source:
    if given == PHONE:
        return Phone()
    if "://" in given:
        stream = Stream(given)
        stream.opened().release()  # a mistyped address is better refused than waited for
        return stream
    path, cameras = Path(given), webcams()
    if given.isdecimal():
        return _numbered(int(given), cameras)
    matching = [name for name in cameras if given.casefold() in name.casefold()]
    if matching and not path.exists():
        return Webcam(min(matching, key=len))
    if path.exists() or path.suffix:
        return Video(path)
    raise _no_such_camera(given, cameras)


def _numbered(number: int, cameras: dict[str, int]) -> Webcam:
    for name, index in cameras.items():
        if index == number:
            return Webcam(name)
    unlisted = Webcam(number)
    try:
        unlisted.opened().release()
    except (InputError, OverflowError):
        raise _no_such_camera(str(number), cameras) from None
    return unlisted


def _no_such_camera(given: str, cameras: dict[str, int]) -> InputError:
    if cameras:
        return InputError(words("camera.not-among", name=given, cameras=tuple(cameras)))
    return InputError(words("camera.none-found", name=given))


def _likeliest(remembered: str | None) -> Source:
    """The last one used, or else the one that shows most cards. With no camera, a phone is offered."""
    names = list(webcams())
    if remembered in STORED_PHONE_NAMES or not names:
        return Phone()
    if remembered in names:
        return Webcam(remembered)
    cameras = [Webcam(name) for name in names]
    return max(cameras, key=_cards_shown) if len(cameras) > 1 else cameras[0]


def _cards_shown(camera: Webcam) -> int:
    with suppress(InputError):
        pictures = pictures_of(camera.opened())
        settled_at = time.perf_counter() + SETTLING_S
        picture = next(picture for picture in pictures if time.perf_counter() > settled_at)
        return sum(1 for card in card_finder().on_table(picture) if card.sure)
    return 0
