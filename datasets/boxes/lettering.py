"""Reads what is printed on a card, if the `text` extra is installed."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from cardref.vision.finding.detector import resized
from cardref.vision.geometry import Picture

READ_PX = 352  # a card's longer side
LEGIBLE = 0.7  # the reader's own score; text that is upside down, and pictures, mostly get less
FLAWLESS = 0.95  # the same, from which hardly a letter is wrong
MOST_PICTURES = 4  # in a row
SIDEWAYS = 1.5  # height over width, from which a line runs up the card
TITLE_WORDS = 3  # at most
TITLE_HEIGHT = 1.3  # over the other lines', from which a line is a heading
TITLE_GAP = 2.0  # in its own heights, from which a line stands apart


@dataclass(frozen=True)
class Line:
    text: str
    score: float
    box: tuple[float, float, float, float]  # left, top, right and bottom, as shares of the card
    is_sideways: bool

    @property
    def height(self) -> float:
        return self.box[3] - self.box[1]

    @property
    def is_surely_text(self) -> bool:
        """A row of small pictures may be read as a few letters."""
        return self.score >= FLAWLESS and len(self.text.replace(" ", "")) > MOST_PICTURES


@cache
def _reader() -> Any:
    spec = find_spec("rapidocr")
    if spec is None or spec.origin is None:
        return None
    # Left to find its own models, RapidOCR downloads any that are missing.
    models = Path(spec.origin).with_name("models")
    finding, reading = (next(models.glob(f"*_{stage}_*.onnx"), None) for stage in ("det", "rec"))
    if not (finding and reading):
        return None
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when the library loads
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,
            "Det.model_path": str(finding),
            "Det.limit_type": "max",
            "Rec.model_path": str(reading),
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def can_read() -> bool:
    return _reader() is not None


def lines_on(picture: Picture) -> list[Line]:
    """From the top down, legible or not."""
    if not can_read():
        return []
    picture = resized(picture, READ_PX / max(picture.shape))
    found = _reader()(picture)
    if not getattr(found, "txts", None):
        return []
    lines = []
    for quad, text, score in zip(found.boxes, found.txts, found.scores, strict=True):
        (left, top), (right, bottom) = (end / picture.shape[1::-1] for end in (quad.min(axis=0), quad.max(axis=0)))
        width, height = np.ptp(quad, axis=0)
        if len(re.findall(r"[^\W\d]", text)) > 1:  # one letter is likelier a picture, and "00" two eyes
            lines.append(Line(text.strip(), float(score), (left, top, right, bottom), height > SIDEWAYS * width))
    return lines


def legible(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.score >= LEGIBLE]


def title_and_text(lines: Sequence[Line]) -> tuple[str, str]:
    """Either may be empty."""
    whole = _joined(lines)
    if len(whole.split()) <= TITLE_WORDS and not whole.endswith((".", "!")):
        return _as_name(_joined([line for line in lines if line.score >= FLAWLESS])), ""
    for index in (0, len(lines) - 1):
        line, rest = lines[index], [*lines[:index], *lines[index + 1 :]]
        if rest and line.score >= FLAWLESS and len(line.text.split()) <= TITLE_WORDS and _stands_out(line, rest):
            return _as_name(line.text), _joined(rest)
    return "", whole


def _stands_out(line: Line, rest: Sequence[Line]) -> bool:
    if rest[0].text[0].islower() and not line.text.islower():  # the sentence goes on
        return False
    taller = line.height > TITLE_HEIGHT * max(other.height for other in rest) and not line.text.endswith(".")
    apart = min(abs(line.box[1] - other.box[1]) for other in rest) > TITLE_GAP * line.height
    return taller or apart or (line.text.isupper() and not _joined(rest).isupper())


def _joined(lines: Sequence[Line]) -> str:
    return " ".join(line.text for line in lines)


def _as_name(title: str) -> str:
    return (title.lower() if title.isupper() else title).strip(" .,:;!")
