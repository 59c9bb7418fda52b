"""Rulings with no set-up: what matches in a photo or a replayed frame, and whether two symbols are the same."""

import threading
from base64 import b64encode
from collections import deque
from dataclasses import asdict
from io import BytesIO
from itertools import count
from typing import Annotated

import numpy as np
from fastapi import APIRouter, Body
from pydantic import BaseModel, Field

from cardref.service.api.disputes import find_shot
from cardref.service.api.parts import Jpeg, Json, Live, jpeg
from cardref.service.errors import MissingError
from cardref.service.photos import compared, face_up, match_among
from cardref.vision.capture.sources import read_photo
from cardref.vision.finding.cards import Card
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture

MAX_PHOTO_BYTES = 50_000_000
KEPT_PX = 2000


router = APIRouter(prefix="/photos")
_checked: deque[tuple[int, Picture, list[Card]]] = deque(maxlen=6)  # in memory only
_numbers = count(1)
one_photo_at_a_time = threading.Lock()  # a large photo takes a gigabyte to open


Pixels = Annotated[float, Field(ge=-1e6, le=1e6)]


class Taps(BaseModel):
    points: tuple[tuple[Pixels, Pixels], tuple[Pixels, Pixels]]


def _check(photo: Picture) -> Json:
    photo = within(photo, KEPT_PX)
    number, cards = next(_numbers), face_up(photo)
    _checked.append((number, photo, cards))
    return {"id": number, "size": photo.shape[1::-1]} | asdict(match_among(cards, None))


def _find(number: int) -> tuple[Picture, list[Card]]:
    for kept, photo, cards in tuple(_checked):
        if kept == number:
            return photo, cards
    raise MissingError("That photo is no longer kept. Take it again.")


@router.post("", max_body_size=MAX_PHOTO_BYTES)
def check(photo: Annotated[bytes, Body(media_type="application/octet-stream")]) -> Json:
    """Find the cards and matches in a photo, sent as the body. Positions are in a copy of the given `size`."""
    with one_photo_at_a_time:
        return _check(read_photo(BytesIO(photo), "That file"))


@router.post("/of-frame/{number}")
def check_frame(live: Live, number: int) -> Json:
    """The same for a frame of the replay."""
    return _check(find_shot(live, number).picture())


@router.get("/{number}.jpg", response_class=Jpeg)
def copy(number: int) -> Jpeg:
    return jpeg(_find(number)[0])


@router.post("/{number}/compare")
def compare(number: int, taps: Taps) -> Json:
    """Whether the symbols at two points are the `same`, `different` or `unsure`, with both aligned as a data URL."""
    answer, picture = compared(_find(number)[1], np.array(taps.points))
    return {"answer": answer, "picture": f"data:image/jpeg;base64,{b64encode(jpeg(picture).body).decode()}"}
