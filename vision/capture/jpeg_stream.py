"""Makes an ordinary JPEG of each frame, encoding only the parts that have changed. Most of a table keeps still.

A JPEG is a header followed by its tiles of 16 x 16 pixels, row by row. With a restart marker after every tile, no
tile's bytes depend on another's, so those of an unchanged tile can be used again.
"""

import re
import struct
from itertools import cycle, islice

import cv2
import numpy as np

from cardref.vision.geometry import Mask, Picture

TILE_PX = 16
SAMPLES = 4  # along each side of a tile, by which it is compared; each is the mean of 4 x 4 pixels
SPOT_CHANGE = 8  # of 255, in one sample: above a webcam's noise, and below a card's edge moving by a pixel
TINT_CHANGE = 2  # of 255, in a whole tile's mean; a larger step between two tiles would show on a plain cloth

_RESTARTS = [bytes([0xFF, code]) for code in range(0xD0, 0xD8)]  # they follow one another in turn
_ANY_RESTART = re.compile(b"\xff[\xd0-\xd7]")
_FRAME_START, _SCAN_START, _END = b"\xff\xc0\x00\x11\x08", b"\xff\xda\x00\x0c", b"\xff\xd9"
_SCAN_HEADER_BYTES = 14


class JpegStream:
    """For one thread at a time."""

    def __init__(self, quality: int) -> None:
        self._options = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_RST_INTERVAL, 1]
        self._shape: tuple[int, ...] = ()
        self._samples: Picture = np.empty(0, np.uint8)  # of each tile, as it was when it was encoded
        self._header = b""
        self._pieces: list[bytes] = []  # each tile's bytes, and the marker that follows it

    def encoded(self, picture: Picture, afresh: bool = False) -> bytes:
        """`afresh` uses no earlier tile, however slightly it has changed."""
        padded = _in_whole_tiles(picture)
        samples = _quartered(padded)
        if afresh or picture.shape != self._shape:
            self._encode_all(padded, picture.shape)
            self._samples = samples
        elif (changed := _changed_tiles(self._samples, samples)).any():
            self._encode_some(padded, changed)
            cv2.copyTo(samples, changed.repeat(SAMPLES, axis=0).repeat(SAMPLES, axis=1).view(np.uint8), self._samples)
        return self._header + b"".join(self._pieces)

    def _encode_all(self, padded: Picture, shape: tuple[int, ...]) -> None:
        header, tiles = self._header_and_tiles(padded)
        size_at = header.index(_FRAME_START) + len(_FRAME_START)
        size = struct.pack(">HH", *shape[:2])  # without the padding
        self._shape, self._header = shape, header[:size_at] + size + header[size_at + len(size) :]
        markers = [*islice(cycle(_RESTARTS), len(tiles) - 1), _END]
        self._pieces = [piece for pair in zip(tiles, markers, strict=True) for piece in pair]

    def _encode_some(self, padded: Picture, changed: Mask) -> None:
        """They are laid side by side as one small picture, whose last row is filled up with repeats."""
        rows, columns = changed.shape
        numbers = np.flatnonzero(changed)
        laid_out = np.resize(numbers, (-(-len(numbers) // columns), columns))
        by_tile = padded.reshape(rows, TILE_PX, columns, TILE_PX * 3).swapaxes(1, 2)
        gathered = by_tile[np.divmod(laid_out, columns)].swapaxes(1, 2).reshape(-1, columns * TILE_PX, 3)
        _, tiles = self._header_and_tiles(gathered)
        for number, tile in zip(numbers.tolist(), tiles, strict=False):
            self._pieces[2 * number] = tile

    def _header_and_tiles(self, picture: Picture) -> tuple[bytes, list[bytes]]:
        jpeg = cv2.imencode(".jpg", picture, self._options)[1].tobytes()
        first_tile = jpeg.index(_SCAN_START) + _SCAN_HEADER_BYTES
        return jpeg[:first_tile], _ANY_RESTART.split(jpeg[first_tile : -len(_END)])


def _in_whole_tiles(picture: Picture) -> Picture:
    below, beside = -picture.shape[0] % TILE_PX, -picture.shape[1] % TILE_PX
    return cv2.copyMakeBorder(picture, 0, below, 0, beside, cv2.BORDER_REPLICATE) if below or beside else picture


def _changed_tiles(before: Picture, now: Picture) -> Mask:
    spots = cv2.threshold(cv2.absdiff(before, now), SPOT_CHANGE, 255, cv2.THRESH_BINARY)[1]
    tints = cv2.absdiff(_quartered(before), _quartered(now))
    blue, green, red = np.moveaxis((_quartered(spots) > 0) | (tints > TINT_CHANGE), 2, 0)
    changed: Mask = blue | green | red
    return changed


def _quartered(picture: Picture) -> Picture:
    """The mean of each 4 x 4 pixels. OpenCV is quicker to halve twice."""
    half = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.resize(half, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
