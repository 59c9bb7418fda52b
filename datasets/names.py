"""Names of cards and files, as different people and computers spell them."""

import re
import unicodedata
from collections.abc import Collection
from itertools import chain, count
from pathlib import Path


def folded(name: str) -> str:
    """What is the same in two spellings that differ only in case, or in how accents and syllables are composed."""
    return unicodedata.normalize("NFC", name).casefold()


def meant(name: str, among: Collection[str]) -> str | None:
    """The one of these that a name stands for: itself if it is there, or else its only other spelling."""
    if name in among:
        return name
    spellings = [other for other in among if folded(other) == folded(name)]
    return spellings[0] if len(spellings) == 1 else None


def safe_stem(name: str) -> str:
    """A file name that recalls `name` and is safe on any system."""
    stem = re.sub(r"\W+", "-", unicodedata.normalize("NFC", name).lower()).strip("-")[:50] or "picture"
    is_windows_device = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem)
    return f"{stem}_" if is_windows_device else stem


def unused_path(folder: Path, name: str, suffix: str = "", taken: Collection[str] = ()) -> Path:
    """A new path in `folder` that recalls `name`, and whose own name is not among those `taken`."""
    stem = safe_stem(name)
    names = chain([f"{stem}{suffix}"], (f"{stem}-{copy}{suffix}" for copy in count(2)))
    return next(folder / one for one in names if one not in taken and not (folder / one).exists())
