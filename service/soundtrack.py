"""The sound that goes with the replay, if a screen's microphone is on. It is never written to disk."""

import wave
from collections import deque
from io import BytesIO

import numpy as np

RATE = 16_000  # samples a second, each 16 bits
KEPT_PIECES = 3600  # half an hour
SEAM_S = 0.25  # a piece that comes within this of the last one's end follows it without a gap


class Soundtrack:
    def __init__(self) -> None:
        self._pieces: deque[tuple[int, bytes]] = deque(maxlen=KEPT_PIECES)  # each with the number of its first sample

    def add(self, samples: bytes, ended: float) -> None:
        samples = samples[: len(samples) // 2 * 2]
        first = round(ended * RATE) - len(samples) // 2
        if self._pieces and abs(first - (last := self._pieces[-1][0] + len(self._pieces[-1][1]) // 2)) < SEAM_S * RATE:
            first = last
        self._pieces.append((first, samples))

    def wav(self, start: float, seconds: float) -> bytes | None:
        """None if nothing was heard then."""
        sound, heard = np.zeros(round(seconds * RATE), "<i2"), False
        for first, samples in self._pieces:
            at = first - round(start * RATE)
            if len(part := np.frombuffer(samples, "<i2")[max(-at, 0) : max(len(sound) - at, 0)]):
                sound[max(at, 0) :][: len(part)], heard = part, True
        file = BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, 2, RATE, 0, "NONE", ""))
            writer.writeframes(sound.tobytes())
        return file.getvalue() if heard else None
