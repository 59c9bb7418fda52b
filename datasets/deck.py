"""Deck folders: a `deck.toml` and its pictures."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any, TypeAlias

from pydantic import ValidationError

from cardref.datasets.box_contents import CONTENTS, Contents
from cardref.datasets.deck_faults import first_fault, syntax_fault
from cardref.datasets.deck_format import FORMAT, DeckFile
from cardref.datasets.deck_text import rewritten
from cardref.datasets.files import write_through
from cardref.datasets.names import meant, unused_path
from cardref.engine.errors import InputError, disk_fault
from cardref.engine.facts import CardFacts, DeckFacts, SymbolFacts
from cardref.engine.words import Language, Words, sentences, series, verbatim, words
from cardref.vision.capture.sources import encoded, read_photo
from cardref.vision.geometry import Picture

DECK_FILE = "deck.toml"
MOST_BYTES = 4_000_000  # of that file
_HEADING = ("name", "game", "size", "copies_confirmed", "partial", "credit", "millimetres")

Drawing: TypeAlias = Callable[[], Picture]  # pictures are read or drawn only when wanted


@dataclass(frozen=True)
class StoredPicture:
    path: Path

    def __call__(self) -> Picture:
        return read_photo(self.path)


@dataclass(frozen=True)
class Deck:
    name: str
    game: str | None = None
    size: int | None = None
    symbols: Mapping[SymbolFacts, Drawing] = field(default_factory=dict)
    cards: Mapping[CardFacts, Drawing] = field(default_factory=dict)
    views: Mapping[str, Sequence[Drawing]] = field(default_factory=dict)  # further pictures of cards, by name
    back: Drawing | None = None
    totem: Drawing | None = None
    partial: bool = False  # it lists only the cards met so far, so its copies do not add up to its size
    credit: str | None = None
    millimetres: int | None = None  # a card's longer side
    two_sided: Sequence[tuple[Drawing, Drawing]] = ()  # both faces of a built-in deck's cards, to print
    folder: Path | None = None  # where it is kept; built-in decks have none
    saved: bool = False  # it was read from that folder
    copies_confirmed: bool | None = None  # by a person; None if the deck does not say
    translated_name: Words | None = None  # if cardref named it
    translated: Mapping[Language, Mapping[str, Drawing]] = field(default_factory=dict)  # built-in faces with text

    @property
    def title(self) -> Words:
        """How its name is shown."""
        return self.translated_name or verbatim(self.name)

    @property
    def holds(self) -> Contents:
        return CONTENTS[self.game]

    def further_pictures(self, card: str) -> list[Drawing]:
        """How else a card may look: as it was when it was misread, and as it is printed in other languages."""
        printed = [faces[card] for faces in self.translated.values() if card in faces]
        return [*self.views.get(card, ()), *printed]

    @property
    def approximate(self) -> bool:
        """Whether the copies are a guess. Where a deck does not say, one of each means that nobody has counted."""
        if self.size or not self.cards or self.holds.symbols:
            return False
        if self.copies_confirmed is None:
            return all(card.copies == 1 for card in self.cards)
        return not self.copies_confirmed

    @property
    def facts(self) -> DeckFacts:
        listed = None if self.partial or self.holds.symbols else sum(card.copies for card in self.cards)
        size = self.size or listed or None
        return DeckFacts(size, tuple(self.symbols), tuple(self.cards), approximate=self.approximate)


def load_deck(folder: Path) -> Deck:
    path, root = deck_file(folder), folder.resolve()
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        unread = words("files.cannot-read", path=str(path), cause=disk_fault(error))
        raise InputError(sentences(unread, words("deck.what-a-deck-is", file=DECK_FILE))) from None

    def find(picture: str) -> Path:
        with suppress(OSError, RuntimeError):  # a name that is too long, or a link that leads to itself
            file = _spelt_on_disk(root, picture).resolve()
            if not file.is_relative_to(root):
                raise InputError(words("deck.picture-outside", picture=repr(picture)))
            if file.is_file():
                return file
        raise InputError(words("deck.picture-missing", picture=repr(picture)))

    return replace(parse_deck(content, str(path), find), folder=folder, saved=True)


def deck_file(folder: Path) -> Path:
    """Where a folder's list is, or would be."""
    return _spelt_on_disk(folder, DECK_FILE)


def _spelt_on_disk(folder: Path, relative: str) -> Path:
    """Macs and Windows find a file under any case, and Macs under either composition, so their decks rely on it."""
    with suppress(OSError):
        if not (folder / relative).exists():
            path = folder
            for part in PurePosixPath(relative).parts:
                path /= meant(part, [child.name for child in path.iterdir()]) or part
            return path
    return folder / relative


def parse_deck(content: bytes, source: str, find: Callable[[str], Path]) -> Deck:
    """The deck that a `deck.toml` describes. `find` gives a listed picture's file, or raises what is wrong with it."""
    if len(content) > MOST_BYTES:
        raise InputError(words("deck.list-too-large", source=source, megabytes=MOST_BYTES // 10**6))
    try:
        values = tomllib.loads(content.decode("utf-8-sig"))
        listing = DeckFile.model_validate(values)
    except UnicodeDecodeError:
        raise InputError(words("deck.not-utf-8", source=source)) from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(syntax_fault(error, source)) from None
    except ValidationError as error:
        raise InputError(words("deck.fault", source=source, fault=first_fault(error, values, FORMAT))) from None

    def drawing(entry: Words | str, picture: str) -> Drawing:
        try:
            return StoredPicture(find(picture.replace("\\", "/").replace("\0", "")))
        except InputError as fault:
            raise InputError(series([source, entry, fault.words], ": ")) from None

    def of_symbol(name: str, picture: str) -> Drawing:
        return drawing(words("deck.symbol", name=repr(name)), picture)

    def of_card(name: str, picture: str) -> Drawing:
        return drawing(words("deck.card", name=repr(name)), picture)

    return Deck(
        **listing.model_dump(include=set(_HEADING)),
        symbols={entry.facts(): of_symbol(entry.name, entry.picture) for entry in listing.symbols},
        cards={entry.facts(): of_card(entry.name, entry.picture) for entry in listing.cards},
        views={one.name: [of_card(one.name, also) for also in one.also] for one in listing.cards},
        back=drawing("back", listing.back) if listing.back else None,
        totem=drawing("totem", listing.totem) if listing.totem else None,
    )


def save_deck(deck: Deck, folder: Path) -> Deck:
    """Write a deck, and return it as read back.

    Comments in a list already there are kept, no picture is overwritten, and the list is replaced last and at once.
    """
    root, written = folder.resolve(), []

    def stored(name: str, drawing: Drawing) -> str:
        if isinstance(drawing, StoredPicture) and drawing.path.is_relative_to(root) and drawing.path.exists():
            return drawing.path.relative_to(root).as_posix()
        content, file = encoded(drawing(), ".png"), unused_path(folder, name, ".png")
        written.append(file)
        write_through(file, content)
        return file.name

    try:
        with ExitStack() as on_failure:
            on_failure.callback(_remove, written)
            folder.mkdir(parents=True, exist_ok=True)
            values, path = _values(deck, stored), deck_file(folder)
            text = rewritten(path.read_text("utf-8-sig") if path.exists() else "", values)
            DeckFile.model_validate(tomllib.loads(text))
            written.append(draft := folder / f"{DECK_FILE}.new")
            write_through(draft, text.encode())
            draft.replace(path)
            on_failure.pop_all()
    except ValidationError as error:
        raise InputError(words("deck.left-as-it-was", fault=first_fault(error, values, FORMAT))) from None
    except OSError as error:
        raise InputError(words("deck.cannot-save", folder=str(folder), cause=disk_fault(error))) from None
    return load_deck(folder)


def _values(deck: Deck, stored: Callable[[str, Drawing], str]) -> dict[str, Any]:
    """What a deck's file should say. `stored` gives a picture's file name."""

    def entry(facts: CardFacts | SymbolFacts, drawing: Drawing, views: Sequence[Drawing] = ()) -> dict[str, Any]:
        values = {"name": facts.name, "picture": stored(facts.name, drawing), **vars(facts)}
        values["weapons"] = list(values.get("weapons", ()))
        values["also"] = [stored(facts.name, view) for view in views]
        return {key: value for key, value in values.items() if value or value == ""}  # an action's text may be empty

    return {
        "format": FORMAT,
        **{key: getattr(deck, key) for key in _HEADING},
        "partial": deck.partial or None,
        "back": stored("back", deck.back) if deck.back else None,
        "totem": stored("totem", deck.totem) if deck.totem else None,
        "symbols": [entry(symbol, drawing) for symbol, drawing in deck.symbols.items()],
        "cards": [entry(card, drawing, deck.views.get(card.name, ())) for card, drawing in deck.cards.items()],
    }


def _remove(files: Sequence[Path]) -> None:
    for file in files:
        file.unlink(missing_ok=True)
