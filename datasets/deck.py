"""Deck folders: a `deck.toml` and its pictures."""

import re
import tomllib
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeAlias

import tomlkit
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError, model_validator
from tomlkit.items import Table

from cardref.engine.errors import InputError
from cardref.engine.facts import CardFacts, DeckFacts, Effect, Reward, Special, SymbolFacts
from cardref.vision.capture.sources import encoded, read_photo
from cardref.vision.geometry import Picture

FORMAT = 1
DECK_FILE = "deck.toml"
MOST_ENTRIES, MOST_BYTES = 2000, 4_000_000
_HEADING = ("name", "game", "size", "partial", "credit", "millimetres")

Drawing: TypeAlias = Callable[[], Picture]  # pictures are read or drawn only when wanted
_ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
DeckGame = Literal["emojinks", "emoji-party", "kill-them-all"]
Count = Annotated[int, Field(ge=1, le=10_000)]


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

    @property
    def facts(self) -> DeckFacts:
        listed = None if self.partial or self.game == "emojinks" else sum(card.copies for card in self.cards)
        return DeckFacts(self.size or listed or None, tuple(self.symbols), tuple(self.cards))


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class SymbolDetails(_Strict):
    name: Name
    special: Annotated[Special | None, _ANY_CASE] = None
    count: Count | None = None

    @model_validator(mode="after")
    def _counted(self) -> Self:
        if self.special in (Special.FINGERS, Special.HOLDER) and not self.count:
            raise ValueError(f"a {self.special} symbol needs a count")
        return self

    def facts(self) -> SymbolFacts:
        return SymbolFacts(self.name, self.special, self.count or 0)


class CardDetails(_Strict):
    name: Name
    copies: Count = 1
    reward: Annotated[Reward | None, _ANY_CASE] = None
    action: Annotated[str, StringConstraints(max_length=500)] | None = None
    effect: Annotated[Effect | None, _ANY_CASE] = None
    weapons: tuple[Name, ...] = ()
    weapon: bool = False

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum([bool(self.reward), self.action is not None, bool(self.weapons), self.weapon]) > 1:
            raise ValueError("a card has only one of reward, action, weapons and weapon")
        if self.effect and self.action is None:
            raise ValueError("an effect needs an action text")
        return self

    def facts(self) -> CardFacts:
        return CardFacts(**self.model_dump(exclude={"picture", "also"}))


class _SymbolEntry(SymbolDetails):
    picture: str


class _CardEntry(CardDetails):
    picture: str
    also: list[str] = []


class _DeckFile(_Strict):
    format: Literal[1]
    name: Name
    game: Annotated[DeckGame | None, _ANY_CASE] = None
    size: Count | None = None
    partial: bool = False
    credit: str | None = None
    millimetres: Annotated[int, Field(ge=30, le=180)] | None = None
    back: str | None = None
    totem: str | None = None
    symbols: list[_SymbolEntry] = Field([], max_length=MOST_ENTRIES)
    cards: list[_CardEntry] = Field([], max_length=MOST_ENTRIES)

    @model_validator(mode="after")
    def _named_once(self) -> Self:
        for names in ([entry.name for entry in self.symbols], [entry.name for entry in self.cards]):
            if len(set(names)) < len(names):
                raise ValueError(f"{max(names, key=names.count)!r} is listed twice")
        weapons = {card.name for card in self.cards if card.weapon}
        for card in self.cards:
            if unknown := set(card.weapons) - weapons:
                raise ValueError(f"{card.name!r} lists {min(unknown)!r}, which is not a card with weapon = true")
        return self


def load_deck(folder: Path) -> Deck:
    path = folder / DECK_FILE
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"{path} is larger than {MOST_BYTES // 10**6} MB, which no deck's list is.")
        content = tomllib.loads(path.read_text("utf-8-sig"))
        listing = _DeckFile.model_validate(content)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. A deck is a folder with a {DECK_FILE}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from None
    except ValidationError as error:
        raise InputError(f"{path}: {_fault(error, content)}.") from None

    def drawing(entry: str, picture: str) -> Drawing:
        file = (folder / picture.replace("\\", "/").replace("\0", "")).resolve()
        if not file.is_relative_to(folder.resolve()):
            raise InputError(f"{path}: {entry}: the picture {picture!r} is outside the deck's folder. Copy it in.")
        if not file.is_file():
            raise InputError(f"{path}: {entry}: the picture {picture!r} is missing.")
        return StoredPicture(file)

    return Deck(
        **listing.model_dump(include=set(_HEADING)),
        symbols={entry.facts(): drawing(f"symbol {entry.name!r}", entry.picture) for entry in listing.symbols},
        cards={entry.facts(): drawing(f"card {entry.name!r}", entry.picture) for entry in listing.cards},
        views={one.name: [drawing(f"card {one.name!r}", also) for also in one.also] for one in listing.cards},
        back=drawing("back", listing.back) if listing.back else None,
        totem=drawing("totem", listing.totem) if listing.totem else None,
        folder=folder,
    )


def _fault(error: ValidationError, content: dict[str, Any]) -> str:
    """The first thing wrong, with its entry called by name."""
    fault = error.errors()[0]
    where = list(fault["loc"])
    if where == ["format"] and isinstance(fault["input"], int) and fault["input"] > FORMAT:
        return f"format {fault['input']} is from a newer cardref. Upgrade to open it"
    if len(where) > 1 and isinstance(where[1], int):
        entry = content[str(where[0])][where[1]]
        name = f" ({entry['name']!r})" if isinstance(entry, dict) and "name" in entry else ""
        where[:2] = [f"{str(where[0])[:-1]} {where[1] + 1}{name}"]
    cause = {"missing": "is missing", "extra_forbidden": "is not a key that decks have"}.get(fault["type"])
    given = "" if cause or isinstance(fault["input"], dict | list) else f", not {fault['input']!r}"
    return ": ".join([*map(str, where), (cause or fault["msg"].removeprefix("Value error, ")) + given])


def save_deck(deck: Deck, folder: Path) -> Deck:
    """Write a deck, and return it as read back.

    Comments in a list already there are kept, no picture is overwritten, and the list is replaced last and at once.
    """

    def stored(name: str, drawing: Drawing) -> str:
        if isinstance(drawing, StoredPicture) and drawing.path.is_relative_to(folder.resolve()):
            return drawing.path.relative_to(folder.resolve()).as_posix()
        file = unused_path(folder, name, ".png")
        file.write_bytes(encoded(drawing(), ".png"))
        return file.name

    path, draft = folder / DECK_FILE, folder / f"{DECK_FILE}.new"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        document = tomlkit.parse(path.read_text("utf-8-sig") if path.exists() else "")
        pictures = {
            key: drawing and stored(key, drawing) for key, drawing in (("back", deck.back), ("totem", deck.totem))
        }
        _update(document, {"format": FORMAT} | {key: getattr(deck, key) for key in _HEADING} | pictures)
        for key, entries in (("symbols", deck.symbols.items()), ("cards", deck.cards.items())):
            old, tables = {str(table["name"]): table for table in document.pop(key, [])}, tomlkit.aot()
            for facts, drawing in entries:
                table = kept if isinstance(kept := old.get(facts.name), Table) else tomlkit.table()  # not an inline one
                _update(table, {"name": facts.name, "picture": stored(facts.name, drawing)} | asdict(facts))
                if key == "cards":
                    _update(table, {"also": [stored(facts.name, view) for view in deck.views.get(facts.name, ())]})
                tables.append(table)
            _update(document, {key: tables})
        _DeckFile.model_validate(content := document.unwrap())
        draft.write_text(document.as_string(), "utf-8")
        draft.replace(path)
    except ValidationError as error:
        raise InputError(f"The deck was left as it was, because {_fault(error, content)}.") from None
    except OSError as error:
        raise InputError(
            f"Cannot save the deck in {folder}: {error.strerror}. Choose another folder, or make room."
        ) from None
    return load_deck(folder)


def _update(table: MutableMapping[str, Any], values: Mapping[str, Any]) -> None:
    for key, value in values.items():
        if not value and value != "":
            table.pop(key, None)
        elif table.get(key) != value:
            table[key] = value


def unused_path(folder: Path, name: str, suffix: str = "") -> Path:
    """A new path in `folder` that recalls `name` and is safe on any system."""
    stem = re.sub(r"\W+", "-", name.lower()).strip("-")[:50] or "picture"
    stem += "_" * bool(re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem))  # Windows keeps these for devices
    path, copy = folder / f"{stem}{suffix}", 1
    while path.exists():
        copy += 1
        path = folder / f"{stem}-{copy}{suffix}"
    return path
