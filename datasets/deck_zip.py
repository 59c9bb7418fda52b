"""A deck as one file to pass to a friend: a zip of its folder."""

import atexit
import posixpath
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from PIL import Image

from cardref.datasets.deck import DECK_FILE, MOST_BYTES, Deck, StoredPicture, deck_file, parse_deck, save_deck
from cardref.datasets.names import folded, meant, unused_path
from cardref.engine.errors import InputError, disk_fault
from cardref.engine.words import words
from cardref.vision.capture.sources import read_photo

MOST_ZIP_BYTES = 500_000_000  # packed or unpacked: 2,000 taught cards, or a hundred photos straight from a phone
MOST_PICTURE_BYTES = 50_000_000
MOST_PIXELS = 1_000_000_000  # of all its pictures, which a game holds in memory at once
MOST_FILES = 20_000
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1  # a zip member's flags
# A Mac's zips and Windows' do not say how their names are encoded: UTF-8, or the western or Korean code page.
_UNMARKED_ENCODINGS = ("utf-8", "cp850", "cp949")


def zipped(deck: Deck) -> bytes:
    """The deck's list, with its comments, and the pictures that it names."""
    if not (deck.folder and deck.saved):
        with tempfile.TemporaryDirectory() as folder:
            return zipped(save_deck(deck, Path(folder)))
    drawings = [*deck.symbols.values(), *deck.cards.values(), deck.back, deck.totem]
    drawings += [view for views in deck.views.values() for view in views]
    root, content = deck.folder.resolve(), BytesIO()
    try:
        with ZipFile(content, "w", ZIP_STORED, strict_timestamps=False) as archive:  # pictures are compressed already
            archive.write(deck_file(root), DECK_FILE, ZIP_DEFLATED)
            for path in sorted({drawing.path for drawing in drawings if isinstance(drawing, StoredPicture)}):
                archive.write(path, path.relative_to(root).as_posix())
    except OSError as error:
        raise InputError(words("files.cannot-read", path=str(error.filename), cause=disk_fault(error))) from None
    return content.getvalue()


def read_zip(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_ZIP_BYTES:
            raise InputError(words("deck.zip-too-large", source=str(path), megabytes=MOST_ZIP_BYTES // 10**6))
        return path.read_bytes()
    except OSError as error:
        raise InputError(words("files.cannot-read", path=str(path), cause=disk_fault(error))) from None


def opened_for_now(path: Path) -> Deck:
    """A zipped deck, in a folder that lasts as long as the program."""
    folder = tempfile.mkdtemp(prefix="cardref-deck-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return unzipped(read_zip(path), str(path), Path(folder))


def unzipped(content: bytes, source: str, folder: Path) -> Deck:
    """Unpack a deck into an empty folder. `source` is what errors call the zip.

    Only the pictures that the deck lists are taken, under names of our own, so no name in the zip becomes a path.
    """
    try:
        with ZipFile(BytesIO(content)) as archive:
            unpacker = _Unpacker(archive, source, folder)
            listing = unpacker.read(unpacker.deck_file, MOST_BYTES + 1)
            deck = parse_deck(listing, f"{source}: {DECK_FILE}", unpacker.unpack)
        (folder / DECK_FILE).write_bytes(listing)
    except (BadZipFile, EOFError, zlib.error, ValueError, NotImplementedError):
        raise InputError(words("deck.not-a-zip", source=source)) from None
    except OSError as error:
        raise InputError(words("deck.cannot-unpack", source=source, cause=disk_fault(error))) from None
    return save_deck(deck, folder)


class _Unpacker:
    def __init__(self, archive: ZipFile, source: str, folder: Path) -> None:
        self._archive, self._source, self._folder = archive, source, folder.resolve()
        members = [member for member in archive.infolist() if not member.is_dir()]
        if len(members) > MOST_FILES or sum(member.file_size for member in members) > MOST_ZIP_BYTES:
            megabytes = MOST_ZIP_BYTES // 10**6
            raise InputError(words("deck.zip-holds-too-much", source=source, files=MOST_FILES, megabytes=megabytes))
        self._members = {name: member for member in members for name in _spellings(member)}
        self.deck_file = self._only_deck_file()
        self._unpacked: dict[ZipInfo, Path] = {}
        self._pixels = 0

    def _only_deck_file(self) -> ZipInfo:
        found = {member for name, member in self._members.items() if folded(posixpath.basename(name)) == DECK_FILE}
        if not found:
            raise InputError(words("deck.zip-has-no-list", source=self._source, file=DECK_FILE))
        depths = {member: member.filename.replace("\\", "/").count("/") for member in found}
        least = min(depths.values())
        first, *others = (member for member, depth in depths.items() if depth == least)  # any deeper is a spare copy
        if others:
            raise InputError(words("deck.zip-has-several", source=self._source, count=len(others) + 1))
        return first

    def read(self, member: ZipInfo, most_bytes: int) -> bytes:
        if member.flag_bits & _ENCRYPTED:
            raise InputError(words("deck.zip-has-password", source=self._source))
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without a bound on memory
            raise InputError(words("deck.zip-is-unusual", source=self._source))
        with self._archive.open(member) as file:
            return file.read(most_bytes)

    def unpack(self, picture: str) -> Path:
        """Copy out a picture, by the name that the deck gives it."""
        member = self._member(posixpath.normpath(picture))
        if member in self._unpacked:
            return self._unpacked[member]
        if member.file_size > MOST_PICTURE_BYTES:
            raise InputError(
                words("deck.picture-too-large", picture=repr(picture), megabytes=MOST_PICTURE_BYTES // 10**6)
            )
        content = self.read(member, MOST_PICTURE_BYTES)
        try:
            height, width = read_photo(BytesIO(content), PurePosixPath(picture).name).shape[:2]
        except InputError as fault:
            raise InputError(words("deck.picture-unusable", picture=repr(picture), cause=fault.words)) from None
        self._pixels += height * width
        if self._pixels > MOST_PIXELS:
            raise InputError(words("deck.too-many-pixels", picture=repr(picture), megapixels=MOST_PIXELS // 10**6))
        name = PurePosixPath(picture)
        suffix = name.suffix.lower() if name.suffix.lower() in Image.registered_extensions() else ".picture"
        self._unpacked[member] = unused_path(self._folder, name.stem, suffix)
        self._unpacked[member].write_bytes(content)
        return self._unpacked[member]

    def _member(self, picture: str) -> ZipInfo:
        if picture.startswith(("/", "../")):
            raise InputError(words("deck.picture-outside-zip", picture=repr(picture)))
        for listing in _spellings(self.deck_file):
            if name := meant(posixpath.join(posixpath.dirname(listing), picture), self._members):
                return self._members[name]
        raise InputError(words("deck.picture-missing", picture=repr(picture)))


def _spellings(member: ZipInfo) -> Iterator[str]:
    """What a member's name may be. The deck's list says which names to look for, so none need be guessed."""
    name = member.filename
    yield posixpath.normpath(name.replace("\\", "/"))
    if not member.flag_bits & _UTF8_NAME:
        for encoding in _UNMARKED_ENCODINGS:
            with suppress(UnicodeError):
                yield posixpath.normpath(name.encode("cp437").decode(encoding).replace("\\", "/"))
