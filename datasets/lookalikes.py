"""Narrowing a large deck to the cards that look like some new ones, without opening all of its pictures."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from zipfile import BadZipFile

import cv2
import numpy as np

from cardref.datasets.deck import Deck, Drawing, StoredPicture
from cardref.vision.geometry import Picture
from cardref.vision.reading.likeness import Print, correlations
from cardref.vision.reading.symbols import ink_on_paper

CACHE_FILE = ".thumbnails.npz"  # in the deck's folder. It is made again if it is lost, and is never exported.
THUMBNAIL_PX = 32
EDGE = 0.06  # of a card's side: what is left off all round, where the table creeps in
LOOKALIKES = 24  # pictures kept for each new one: twice as many as the reader compares closely


def narrowed(deck: Deck, pictures: Sequence[Picture], keeping: Collection[str] = ()) -> Deck:
    """The deck with only the cards that any of these flat pictures could be taken for, and those named to keep."""
    drawings = [
        (card, drawing) for card, main in deck.cards.items() for drawing in (main, *deck.views.get(card.name, ()))
    ]
    if len(drawings) <= LOOKALIKES:
        return deck
    known = _thumbnails([drawing for _, drawing in drawings], deck.folder)
    kept = {card for card in deck.cards if card.name in keeping}
    if pictures:
        likeness = correlations([Print(_thumbnail(picture)) for picture in pictures], known).max(axis=2)
        kept |= {drawings[index][0] for index in np.argsort(-likeness)[:, :LOOKALIKES].flat}
    return replace(
        deck,
        cards={card: drawing for card, drawing in deck.cards.items() if card in kept},
        views={card.name: deck.views.get(card.name, ()) for card in kept},
    )


def _thumbnail(picture: Picture) -> Picture:
    """Its ink, squeezed square so that which side is the longer does not matter."""
    top, left = (int(side * EDGE) for side in picture.shape[:2])
    inner = picture[top : picture.shape[0] - top, left : picture.shape[1] - left]
    small = cv2.resize(inner, (THUMBNAIL_PX, THUMBNAIL_PX), interpolation=cv2.INTER_AREA)
    return ink_on_paper(small, np.ones(small.shape[:2], np.uint8)).astype(np.float32)


def _thumbnails(drawings: Sequence[Drawing], folder: Path | None) -> list[Print]:
    cached = _read_cache(folder / CACHE_FILE) if folder else {}
    keys = [_key(drawing) for drawing in drawings]
    inks = [cached[key] if key in cached else _thumbnail(draw()) for key, draw in zip(keys, drawings, strict=True)]
    stored = {key: ink for key, ink in zip(keys, inks, strict=True) if key}
    if folder and stored.keys() != cached.keys():
        with suppress(OSError):  # a read-only deck is only slower
            np.savez(folder / CACHE_FILE, keys=list(stored), inks=np.array(list(stored.values()), np.float16))
    return [Print(ink) for ink in inks]


def _key(drawing: Drawing) -> str:
    """What changes when a picture's file does, but not when its folder is copied. Empty if it has no file."""
    if not isinstance(drawing, StoredPicture):
        return ""
    return f"{drawing.path.name} {drawing.path.stat().st_size}"


def _read_cache(path: Path) -> dict[str, Picture]:
    try:
        with path.open("rb") as file, np.load(file) as cache:
            inks = cache["inks"].astype(np.float32).reshape(-1, THUMBNAIL_PX, THUMBNAIL_PX, 3)
            return dict(zip(cache["keys"].tolist(), inks, strict=True))
    except (OSError, EOFError, BadZipFile, KeyError, ValueError):
        return {}
