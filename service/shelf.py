"""The decks that a table can choose from: its own box for each game, taught decks and the built-in ones."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import is_zipfile

from cardref.datasets.box_contents import CONTENTS
from cardref.datasets.deck import DECK_FILE, Deck, deck_file, load_deck, save_deck
from cardref.datasets.deck_zip import read_zip, unzipped
from cardref.datasets.named_decks import BUILT_IN_DECKS, find_deck
from cardref.datasets.names import safe_stem, unused_path
from cardref.engine.errors import InputError, RefusedError, disk_fault
from cardref.engine.words import words
from cardref.service.games import GAMES, UNTAUGHT

OWN, BUILT_IN, GIVEN = "own-", "built-in:", ":given"
PRACTICE = "practice-cards"  # what practice with real cards has learnt
# A deck that the shelf began has its id for a name, until somebody gives it one.
_TITLES_BY_ID = {PRACTICE: words("shelf.practice-cards")} | {
    OWN + box: words("deck.untaught-box") for box in CONTENTS if box
}
_editing = threading.Lock()  # each edit reads a deck and writes it back


class Shelf:
    """Screens name decks by id, never by path."""

    def __init__(self, data: Path, given: Deck | None = None) -> None:
        self._folder = data / "decks"
        self._bin = data / "deleted-decks"
        self._given = given if given and given.folder else None

    def ids(self) -> list[str]:
        own = [OWN + game.rules.deck_game for game in GAMES.values()]
        taught = sorted(path.parent.name for path in self._folder.glob(f"*/{DECK_FILE}"))
        given = [GIVEN] if self._given else []
        return list(dict.fromkeys([*given, *own, *taught, *(BUILT_IN + name for name in BUILT_IN_DECKS)]))

    def get(self, deck_id: str) -> Deck:
        if deck_id == PRACTICE:
            return reloaded(Deck(PRACTICE, "emojinks", partial=True, folder=self._folder / PRACTICE))
        if deck_id not in self.ids():
            raise InputError(words("shelf.no-such-deck", id=repr(deck_id)))
        if deck_id.startswith(BUILT_IN):
            return BUILT_IN_DECKS[deck_id.removeprefix(BUILT_IN)]()
        if deck_id == GIVEN and self._given:
            return reloaded(self._given)
        return reloaded(Deck(deck_id, deck_id.removeprefix(OWN), partial=True, folder=self._folder / deck_id))

    def id_of(self, deck: Deck) -> str:
        if deck.folder is None:
            return f"{BUILT_IN}{deck.game}"
        return deck.folder.name if deck.folder.parent == self._folder else GIVEN

    def reference(self, deck: Deck) -> str | None:
        """How a stored game finds its deck again."""
        if deck.folder:
            return deck.folder.name if deck.folder.parent == self._folder else str(deck.folder.resolve())
        return BUILT_IN + deck.game if deck.game else None

    def referred_to(self, reference: str | None) -> Deck:
        """A deleted deck still serves the games that were begun with it. One that has gone is played without."""
        if reference and reference in self.deleted_ids() and not deck_file(self._folder / reference).exists():
            return self.deleted(reference)
        if reference in self.ids():
            return self.get(reference)
        folder = Path(reference) if reference and Path(reference).is_absolute() else None
        return reloaded(replace(UNTAUGHT, folder=folder))

    def create(self, name: str, game: str) -> Deck:
        """Start a deck. If one of that name is still empty it is that one, so a double tap makes no second."""
        with _editing:
            for path in sorted(self._folder.glob(f"{safe_stem(f'deck {name}')}*/{DECK_FILE}")):
                with suppress(InputError):
                    deck = load_deck(path.parent)
                    if (deck.name, deck.game) == (name, game) and not (deck.cards or deck.symbols):
                        return deck
            return save_deck(Deck(name, game, copies_confirmed=False), self._new_folder(name))

    def take_in(self, zipped: bytes, source: str) -> Deck:
        """Import a zipped deck. The same file again gives the same deck, with whatever it has learnt since."""
        folder = self._folder / f"imported-{sha256(zipped).hexdigest()[:12]}"
        with _editing, self._disk_faults():
            if not folder.exists():
                self._folder.mkdir(parents=True, exist_ok=True)
                with TemporaryDirectory(prefix=".importing-", dir=self._folder) as draft:
                    (unpacked := Path(draft) / "deck").mkdir()
                    unzipped(zipped, source, unpacked)
                    unpacked.rename(folder)
            return _titled(load_deck(folder))

    def delete(self, deck_id: str) -> None:
        """Move a deck to the bin, where it stays until someone removes its files."""
        with _editing, self._disk_faults():
            if deck_id not in self.ids():
                raise InputError(words("shelf.no-such-deck", id=repr(deck_id)))
            if deck_id == GIVEN or deck_id.startswith(BUILT_IN):
                raise RefusedError(words("shelf.cannot-delete"))
            if not (self._folder / deck_id).exists():
                raise RefusedError(words("shelf.nothing-to-delete"))
            (self._bin / deck_id).mkdir(parents=True, exist_ok=True)
            number = len(self._deletions(deck_id)) + 1
            (self._folder / deck_id).rename(unused_path(self._bin / deck_id, f"{number:06}"))

    def deleted_ids(self) -> list[str]:
        return sorted({path.parent.parent.name for path in self._bin.glob(f"*/*/{DECK_FILE}")})

    def deleted(self, deck_id: str) -> Deck:
        """The deck that `restore` would bring back."""
        return _titled(load_deck(self._deletions(deck_id)[-1]))

    def restore(self, deck_id: str) -> str:
        """Undo a deck's last deletion. Returns its id, which is a new one if another deck has since taken its place."""
        with _editing, self._disk_faults():
            if deck_id not in self.deleted_ids():
                raise RefusedError(words("shelf.no-such-deleted-deck", id=repr(deck_id)))
            folder = self._new_folder(deck_id) if (self._folder / deck_id).exists() else self._folder / deck_id
            self._deletions(deck_id)[-1].rename(folder)
            return folder.name

    def _new_folder(self, name: str) -> Path:
        """Never that of a deleted deck, to which stored games may still refer."""
        return unused_path(self._folder, f"deck {name}", taken=self.deleted_ids())

    def _deletions(self, deck_id: str) -> list[Path]:
        """Its folders in the bin, the oldest first."""
        return sorted(path.parent for path in (self._bin / deck_id).glob(f"*/{DECK_FILE}"))

    @contextmanager
    def _disk_faults(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(words("shelf.cannot-change", folder=str(self._folder), cause=disk_fault(error))) from None


def shelf_with(data: Path, name: str | None) -> tuple[Shelf, Deck | None]:
    """A shelf, and the deck that `--deck` names. A zipped one is imported, so that what it learns is kept."""
    if name and name not in BUILT_IN_DECKS and is_zipfile(name):
        shelf = Shelf(data)
        return shelf, shelf.take_in(read_zip(Path(name)), name)
    deck = find_deck(name) if name else None
    return Shelf(data, deck), deck


def edited(deck: Deck, change: Callable[[Deck], Deck]) -> Deck:
    """Change a deck as its folder now has it, and save it."""
    if deck.folder is None:
        raise RefusedError(words("shelf.built-in"))
    with _editing:
        return _titled(save_deck(change(reloaded(deck)), deck.folder))


def reloaded(deck: Deck) -> Deck:
    """The deck as its folder now has it, if it has been saved."""
    if deck.folder and deck_file(deck.folder).exists():
        return _titled(load_deck(deck.folder))
    if deck.folder and deck.saved:
        raise RefusedError(words("shelf.gone", deck=deck.title))
    return _titled(deck)


def is_deletable(deck_id: str, deck: Deck) -> bool:
    return deck.saved and deck_id != GIVEN


def _titled(deck: Deck) -> Deck:
    return replace(deck, translated_name=_TITLES_BY_ID.get(deck.name, deck.translated_name))
