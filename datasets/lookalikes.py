"""Finding the cards of a large deck that look like a given one, without opening all of its pictures."""

import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from cardref.datasets.deck import Deck, Drawing, StoredPicture
from cardref.datasets.teaching import catalogue_of
from cardref.engine.facts import CardFacts
from cardref.vision.geometry import Numbers, Picture
from cardref.vision.reading.catalogue import Catalogue
from cardref.vision.reading.faces import Face
from cardref.vision.reading.taught import Taught, likest, spectrum_of

CACHE_FILE = ".thumbnails.npz"  # in the deck's folder. It is made again if it is lost, and is never exported.
LOOKALIKES = 24  # pictures kept for each new one: twice as many as the reader compares closely
THREADS = 4  # that open pictures, when none is in the cache
ROUNDING = 1e-3  # by which two computers may differ over a spectrum, whose largest numbers are about 1


def lazy_catalogue(deck: Deck) -> Catalogue:
    """It reads as `catalogue_of` does, but opens a large deck's pictures only when a card like them is seen.

    It is not for a game, during which the deck's files may change.
    """
    drawings = [drawing for _, drawing in _drawings(deck)]
    if len(drawings) <= LOOKALIKES:
        return catalogue_of(deck)
    return catalogue_of(deck, dict(zip(drawings, _taught(drawings, deck.folder), strict=True)).__getitem__)


def narrowed(deck: Deck, pictures: Sequence[Picture]) -> Deck:
    """The deck with only the cards that any of these flat pictures could be taken for."""
    drawings = _drawings(deck)
    if len(drawings) <= LOOKALIKES:
        return deck
    known = _taught([drawing for _, drawing in drawings], deck.folder)
    kept = {drawings[index][0] for picture in pictures for index in likest(Face.filling(picture), known, LOOKALIKES)}
    return replace(
        deck,
        cards={card: drawing for card, drawing in deck.cards.items() if card in kept},
        views={card.name: deck.views.get(card.name, ()) for card in kept},
    )


def _drawings(deck: Deck) -> list[tuple[CardFacts, Drawing]]:
    return [(card, one) for card, main in deck.cards.items() for one in (main, *deck.further_pictures(card.name))]


def _taught(drawings: Sequence[Drawing], folder: Path | None) -> list[Taught]:
    keys = [_key(drawing) for drawing in drawings]
    files = {key: drawing for key, drawing in zip(keys, drawings, strict=True) if key}
    spectra = _spectra(files, folder / CACHE_FILE) if folder and files else {}
    return [Taught(drawing, spectra.get(key)) for key, drawing in zip(keys, drawings, strict=True)]


def _spectra(files: dict[str, Drawing], cache: Path) -> dict[str, Numbers]:
    """Each file's spectrum, by its key. The cache is brought up to date."""
    cached = _read_cache(cache)
    sample = next((key for key in files if key in cached), None)
    if sample and not _agree(cached[sample], spectrum_of(files[sample]())):
        cached = {}  # another release made it, in another way
    missing = [key for key in files if key not in cached]
    with ThreadPoolExecutor(THREADS) as threads:
        made = dict(zip(missing, threads.map(lambda key: spectrum_of(files[key]()), missing), strict=True))
    spectra = {key: made[key] if key in made else cached[key] for key in files}
    if spectra.keys() != cached.keys():
        with suppress(OSError):  # a read-only deck is only slower
            cache.unlink(missing_ok=True)  # in a deck from elsewhere it may be a link
            np.savez(cache, keys=list(spectra), spectra=list(spectra.values()))
    return spectra


def _agree(a: Numbers, b: Numbers) -> bool:
    return a.shape == b.shape and np.allclose(a, b, atol=ROUNDING)


def _key(drawing: Drawing) -> str:
    """What changes when a picture's file does, but not when it is copied. Empty if it has no file to read."""
    if isinstance(drawing, StoredPicture):
        with suppress(OSError):  # opening it as a picture will say what is wrong
            content = drawing.path.read_bytes()
            return f"{len(content)} {zlib.crc32(content)}"
    return ""


def _read_cache(path: Path) -> dict[str, Numbers]:
    try:
        with path.open("rb") as file, np.load(file) as cache:
            return dict(zip(cache["keys"].tolist(), cache["spectra"], strict=True))
    except (OSError, EOFError, BadZipFile, KeyError, ValueError):
        return {}
