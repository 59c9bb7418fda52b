"""Writes files right through to the disk, so that a power cut cannot leave one empty."""

import os
from pathlib import Path

OWNER_ONLY = 0o600


def write_through(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_secret(path: Path, content: bytes) -> None:
    """In place, so that emptying the file works even on a full disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(OWNER_ONLY)
    write_through(path, content)


def replace_secret(path: Path, content: bytes) -> None:
    """All or nothing."""
    draft = path.with_suffix(".new")
    write_secret(draft, content)
    draft.replace(path)
