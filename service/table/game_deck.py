"""A deck as one game knows it. Its entries may be renamed meanwhile, so each is known by its picture file."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from cardref.datasets.deck import Deck, Drawing, StoredPicture
from cardref.engine.facts import CardFacts


def file_of(deck: Deck, drawing: Drawing) -> str | None:
    """Where a picture is within the deck's folder."""
    if deck.folder and isinstance(drawing, StoredPicture):
        return drawing.path.relative_to(deck.folder.resolve()).as_posix()
    return None


def files_of(deck: Deck) -> dict[str, str]:
    """The picture file of each card and symbol, by its name."""
    symbols = {symbol.name: drawing for symbol, drawing in deck.symbols.items()}
    cards = {card.name: drawing for card, drawing in deck.cards.items()}
    return {name: file for name, drawing in (symbols | cards).items() if (file := file_of(deck, drawing))}


def likely_files(deck: Deck, cards: Sequence[CardFacts]) -> dict[str, str]:
    """The same for the cards of a stored game that did not note them. A renamed card keeps its place in the list."""
    files, names = files_of(replace(deck, symbols={})), {card.name for card in cards}
    renamed = {old.name: new for old, new in zip(cards, files, strict=False) if new not in names}
    return {name: files[name] for name in names if name in files} | {
        old: files[new] for old, new in renamed.items() if old not in files
    }


def card_now(deck: Deck, name: str, files: Mapping[str, str]) -> CardFacts | None:
    """The deck's entry, if it still has one, for a card that the game calls by this name."""
    same = [card for card, drawing in deck.cards.items() if name in files and file_of(deck, drawing) == files[name]]
    return min(same, key=lambda card: card.name != name, default=None)


def as_begun(deck: Deck, cards: Sequence[CardFacts], files: Mapping[str, str], left_out: Collection[str]) -> Deck:
    """The deck with just these cards, all as they were named and pictured, and without the views in `left_out`."""
    if deck.folder is None:
        return deck
    listed = {file_of(deck, drawing): card.name for card, drawing in deck.cards.items()}
    pictures: dict[CardFacts, Drawing] = {}
    views = {}
    for card in cards:
        file = files.get(card.name)
        if file and (deck.folder / file).is_file():
            pictures[card] = StoredPicture(deck.folder / file)
            now = deck.views.get(listed.get(file, ""), ())
            views[card.name] = [view for view in now if file_of(deck, view) not in left_out]
    names: dict[str | None, str] = {file: name for name, file in files.items()}
    symbols = {
        replace(symbol, name=names.get(file_of(deck, drawing), symbol.name)): drawing
        for symbol, drawing in deck.symbols.items()
    }
    return replace(deck, cards=pictures, symbols=symbols, views=views)
