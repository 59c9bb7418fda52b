"""The sound that goes with the replay, from each screen whose microphone is on. It is never written to disk.

Sound is laid out on the computer's clock, against which every device sets its own, so microphones can be compared.
"""

import time
import wave
from collections import deque
from dataclasses import dataclass
from io import BytesIO

import numpy as np
from numpy.typing import NDArray

RATE = 16_000  # samples a second, each 16 bits
FULL_SCALE = 32_768
KEPT_PIECES = 3600  # half an hour in all
UNSTAMPED_S = 0.25  # by which sound may be out if it is timed by its arrival
LAG_FRAMES = 90  # among which one will have come without waiting

Sound = NDArray[np.float32]  # from -1 to 1, and NaN where nothing was recorded


def computer_time() -> float:
    return time.perf_counter()


class CameraLag:
    """How far the camera's clock is behind the computer's."""

    def __init__(self) -> None:
        self._lags: deque[float] = deque(maxlen=LAG_FRAMES)

    def note_frame(self, t: float) -> None:
        self._lags.append(computer_time() - t)

    @property
    def seconds(self) -> float:
        return min(self._lags, default=computer_time())


@dataclass(frozen=True)
class Microphone:
    device: str
    player: str | None  # whose buzzer it is


@dataclass(frozen=True)
class _Piece:
    microphone: Microphone
    first: int  # the number of its first sample, by the computer's clock
    samples: NDArray[np.int16]
    doubt_s: float
    lag_s: float  # of the replay's clock behind the computer's, just then

    @property
    def end(self) -> int:
        return self.first + len(self.samples)


@dataclass(frozen=True)
class Track:
    microphone: Microphone
    sound: Sound
    doubt_s: float  # by which its device's clock may be out


class Soundtrack:
    """One thread adds, and any may listen."""

    def __init__(self) -> None:
        self._pieces: deque[_Piece] = deque(maxlen=KEPT_PIECES)

    def add(self, microphone: Microphone, content: bytes, began: float, doubt_s: float, lag_s: float) -> None:
        """A piece that begins where the last one ended, as nearly as the clock can tell, follows it without a gap."""
        first = round(began * RATE)
        last = next((piece for piece in reversed(self._pieces) if piece.microphone == microphone), None)
        if last and abs(first - last.end) < doubt_s * RATE:
            first, doubt_s = last.end, doubt_s + abs(first - last.end) / RATE
        samples = np.frombuffer(content, "<i2", len(content) // 2)
        self._pieces.append(_Piece(microphone, first, samples, doubt_s, lag_s))

    def tracks(self, start: float, seconds: float) -> list[Track]:
        """What each microphone heard of a stretch of the replay."""
        pieces = list(self._pieces)
        if not pieces:
            return []
        nearest = min(pieces, key=lambda piece: abs(piece.first / RATE - piece.lag_s - (start + seconds / 2)))
        first, length = round((start + nearest.lag_s) * RATE), round(seconds * RATE)
        pieces = [piece for piece in pieces if piece.end > first and piece.first < first + length]
        return [
            _track([piece for piece in pieces if piece.microphone == microphone], first, length)
            for microphone in dict.fromkeys(piece.microphone for piece in pieces)
        ]


def _track(pieces: list[_Piece], first: int, length: int) -> Track:
    sound = np.full(length, np.nan, np.float32)
    for piece in pieces:
        at = piece.first - first
        part = piece.samples[max(-at, 0) : length - at]
        sound[max(at, 0) :][: len(part)] = part / FULL_SCALE
    return Track(pieces[0].microphone, sound, max(piece.doubt_s for piece in pieces))


def as_wav(sound: Sound) -> bytes:
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((np.nan_to_num(sound) * FULL_SCALE).astype("<i2").tobytes())
    return file.getvalue()
