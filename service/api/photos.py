"""Rulings with no set-up: what matches in photos or a replayed frame, and whether two symbols are the same."""

import threading
from collections import deque
from dataclasses import dataclass
from io import BytesIO
from itertools import count
from typing import Annotated

import cv2
import numpy as np
from fastapi import APIRouter, Body
from pydantic import BaseModel, Field

from cardref.engine.errors import InputError
from cardref.engine.events import Point
from cardref.engine.words import words
from cardref.service.api.disputes import find_shot
from cardref.service.api.parts import Jpeg, Live, jpeg
from cardref.service.data_urls import data_url
from cardref.service.errors import MissingError
from cardref.service.photos import FoundCard, FoundMatch, Likeness, Spread, close_up, compared, match_among, symbols_of
from cardref.vision.capture.sources import encoded, read_photo
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture

MAX_PHOTO_BYTES = 50_000_000
KEPT_PX, CLOSE_UP_PX = 2000, 160
MOST_TOGETHER = 4  # photos, more of which are too small to see side by side
MOST_KEPT = 6  # checks, which a screen may still ask about

Pixels = Annotated[float, Field(ge=-1e6, le=1e6)]


@dataclass(frozen=True)
class _Kept:
    number: int
    photos: list[Picture]
    spread: Spread


router = APIRouter(prefix="/photos")
_checked: deque[_Kept] = deque(maxlen=MOST_KEPT)  # in memory only
_numbers = count(1)
one_photo_at_a_time = threading.Lock()  # a large photo takes a gigabyte to open


class PhotoPair(BaseModel):
    cards: tuple[int, int]
    points: tuple[Point, Point]
    radii: tuple[float, float]  # of rings that go round the two symbols
    symbol: str | None
    sure: bool
    close_up: str  # both symbols, turned alike, as a data URL


class CheckedPhoto(BaseModel):
    id: int
    size: tuple[int, int]
    cards: list[FoundCard]
    matches: list[PhotoPair]


class Taps(BaseModel):
    points: tuple[tuple[Pixels, Pixels], tuple[Pixels, Pixels]]


class ComparedSymbols(BaseModel):
    answer: Likeness
    picture: str  # both symbols, turned alike, as a data URL


def _pair(spread: Spread, match: FoundMatch) -> PhotoPair:
    symbols = symbols_of(spread.cards, match)
    first, second = (cv2.minEnclosingCircle(symbol.outline.astype(np.float32))[1] for symbol in symbols)
    picture = data_url(encoded(close_up(*symbols, CLOSE_UP_PX)))
    return PhotoPair(**vars(match), radii=(first, second), close_up=picture)


def _check(photos: list[Picture]) -> CheckedPhoto:
    photos = [within(photo, KEPT_PX) for photo in photos]
    number, spread = next(_numbers), Spread.of(photos)
    _checked.append(_Kept(number, photos, spread))
    found, (height, width) = match_among(spread.cards, None), spread.picture.shape[:2]
    pairs = [_pair(spread, match) for match in found.matches]
    return CheckedPhoto(id=number, size=(width, height), cards=found.cards, matches=pairs)


def _find(number: int) -> _Kept:
    for kept in tuple(_checked):
        if kept.number == number:
            return kept
    raise MissingError(words("photos.gone"))


@router.post("", max_body_size=MAX_PHOTO_BYTES)
def check(
    photo: Annotated[bytes, Body(media_type="application/octet-stream")], beside: int | None = None
) -> CheckedPhoto:
    """Find the cards and matches in a photo, sent as the body. Positions are in a copy of the given `size`.

    With `beside`, the id of an earlier one, the two are laid side by side and all their cards are matched.
    """
    earlier = [] if beside is None else _find(beside).photos
    if len(earlier) >= MOST_TOGETHER:
        raise InputError(words("photos.too-many", most=MOST_TOGETHER))
    with one_photo_at_a_time:
        return _check([*earlier, read_photo(BytesIO(photo), words("photos.that-file"))])


@router.post("/of-frame/{number}")
def check_frame(live: Live, number: int) -> CheckedPhoto:
    """The same for a frame of the replay."""
    return _check([find_shot(live, number).picture()])


@router.get("/{number}.jpg", response_class=Jpeg)
def copy(number: int) -> Jpeg:
    return jpeg(_find(number).spread.picture)


@router.post("/{number}/compare")
def compare(number: int, taps: Taps) -> ComparedSymbols:
    """Whether the symbols at two points are the same."""
    answer, picture = compared(_find(number).spread.cards, np.array(taps.points))
    return ComparedSymbols(answer=answer, picture=data_url(encoded(picture)))
