"""Writes on-screen practice as a static site, with its rounds dealt in advance."""

import hashlib
import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from cardref.datasets.builtin.drawings import ART, CREDIT
from cardref.datasets.deck import Deck
from cardref.engine.errors import InputError
from cardref.engine.practice import Level
from cardref.service import PAGE
from cardref.service.practice.packs import DRILL, material

RUNS = 12  # of each kind, after which they repeat, arranged anew
PACK = "pack.json"
PARTS = ("practice/**/*", "shared/*", "vendor/*", "words/*/*", "icon.svg")  # of the page


def kinds_of(deck: Deck) -> list[str]:
    return [DRILL] if deck.game == "emoji-party" else list(Level)


def export(decks: Mapping[str, Deck], folder: Path) -> None:
    if folder.is_dir() and any(folder.iterdir()) and not (folder / PACK).exists():
        raise InputError(f"{folder} holds other files. Export to a new or empty folder.")
    pack = []
    for key, deck in decks.items():
        stuff = material(deck)
        runs = {kind: [stuff.dealt(kind, [], seed) for seed in range(RUNS)] for kind in kinds_of(deck)}
        pack.append({"id": key, "name": deck.name, "credit": deck.credit, "pictures": stuff.pictures, "runs": runs})
    paths = [
        path for pattern in PARTS for path in sorted(PAGE.glob(pattern)) if path.is_file() and path.suffix != ".ts"
    ]
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    worker = files.pop("practice/worker.js")
    files["index.html"] = (PAGE / "practice.html").read_bytes().replace(b"<html ", b"<html data-exported ")
    files[PACK] = json.dumps(pack).encode()
    version = hashlib.sha256(b"".join(files.values())).hexdigest()  # a changed worker makes phones fetch the rest
    heading = f"const FILES = {json.dumps(['./', *files])}; // {version}\n"
    files["worker.js"] = heading.encode() + worker
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        if any(deck.credit == CREDIT for deck in decks.values()):
            shutil.copyfile(ART / "LICENSE", folder / "ARTWORK-LICENSE.txt")
    except OSError as error:
        raise InputError(f"Cannot write in {folder}: {error.strerror}. Choose another folder.") from None
