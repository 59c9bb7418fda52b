"""Writes on-screen practice as a static site, with its rounds dealt in advance."""

import hashlib
import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from pydantic_core import to_json

from cardref.datasets.builtin.drawings import ART, CREDIT
from cardref.datasets.deck import Deck
from cardref.engine.errors import InputError, disk_fault
from cardref.engine.words import LANGUAGES, Language, words
from cardref.service import PAGE
from cardref.service.language import spoken
from cardref.service.practice.offers import PracticeChoices, offer
from cardref.service.practice.packs import material

RUNS = 12  # of each kind, after which they repeat, arranged anew
PACK = "pack.json"
PARTS = ("practice/**/*", "shared/*", "vendor/*", "words/*/*", "devices/style.css", "icon.svg")  # of the page


def _pack(decks: Mapping[str, Deck]) -> bytes:
    """What the page would otherwise ask the referee for."""
    choices = PracticeChoices(players=[], decks=[offer(key, deck) for key, deck in decks.items()], camera_deck=None)
    pictures, runs = {}, {}
    for offered in choices.decks:
        of_deck = material(decks[offered.id])
        pictures[offered.id] = of_deck.pictures
        runs[offered.id] = {kind: [of_deck.dealt(kind, [], seed) for seed in range(RUNS)] for kind in offered.kinds}
    in_languages = {language: _said_in(language, choices) for language in LANGUAGES}
    return to_json({"choices": in_languages, "pictures": pictures, "runs": runs})


def _said_in(language: Language, choices: PracticeChoices) -> object:
    before = spoken.set(language)
    try:
        return choices.model_dump(mode="json")
    finally:
        spoken.reset(before)


def export(decks: Mapping[str, Deck], folder: Path) -> None:
    if folder.is_dir() and any(folder.iterdir()) and not (folder / PACK).exists():
        raise InputError(words("practice.folder-in-use", folder=str(folder)))
    found = [path for pattern in PARTS for path in sorted(PAGE.glob(pattern))]
    paths = [path for path in found if path.is_file() and path.suffix != ".ts"]
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    worker = files.pop("practice/worker.js")
    files["index.html"] = (PAGE / "practice.html").read_bytes().replace(b"<html ", b"<html data-exported ")
    files[PACK] = _pack(decks)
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
        raise InputError(words("practice.cannot-export", folder=str(folder), cause=disk_fault(error))) from None
