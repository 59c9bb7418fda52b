"""The sheet of symbols seen on a box of Emojinks, on which people mark the specials."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from cardref.datasets.boxes.box import Box
from cardref.datasets.boxes.sightings import Sighting
from cardref.datasets.deck import Deck
from cardref.datasets.teaching import with_facts
from cardref.engine.facts import Special, SymbolFacts
from cardref.engine.words import LANGUAGES, Language, Words, words
from cardref.vision.geometry import Picture
from cardref.vision.reading.likeness import correlations, same_symbol_odds
from cardref.vision.reading.symbols import Symbol, portrait

SAME_SYMBOL = 1.0  # log odds; strict, since three fingers must not hide behind four, while a symbol may show twice
TORN = 0.05  # of the paper round a cut, the share that is inked: whole symbols have none, and parts 0.1 or more
CANDIDATES = 3
PORTRAIT_PX = 192
TONGUE_CARDS = 10


def _worth(cut: Symbol) -> float:
    """A large cut shows more, but one that touches other ink is likely only a part, and that counts for more."""
    return cut.ink.size * (1 - cut.attached) ** 4


@dataclass(eq=False)
class SeenSymbol:
    id: int
    cuts: list[tuple[Sighting, Symbol]]
    special: Special | None = None
    count: int = 0

    @property
    def best(self) -> Symbol:
        return max((symbol for _, symbol in self.cuts), key=_worth)

    @property
    def picture(self) -> Picture:
        return portrait(self.best, PORTRAIT_PX)

    @property
    def is_scrap(self) -> bool:
        """Whether it has only ever been cut out of something larger."""
        return all(symbol.attached > TORN for _, symbol in self.cuts)

    @property
    def name(self) -> Words | None:
        match self.special:
            case Special.FINGERS:
                return words("teaching.hand", count=self.count)
            case Special.HOLDER:
                return words("teaching.holder", count=self.count)
            case Special.TONGUE:
                return words("names.winking-tongue")
        return None


class SymbolSheet:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._seen: list[SeenSymbol] = []
        self._looked_at: set[Sighting] = set()

    def symbols(self) -> list[SeenSymbol]:
        """The commonest first, since one that was seen only once may be badly cut."""
        sightings = [one for spread in self._box.spreads for one in spread.sightings if one.card.face_up]
        for sighting in sightings:
            if sighting not in self._looked_at:
                self._looked_at.add(sighting)
                self._file(sighting, sighting.card.symbols[: len(sighting.card.symbol_outlines)])
        in_box = set(sightings)
        shown = [one for one in self._seen if any(sighting in in_box for sighting, _ in one.cuts)]
        return sorted(shown, key=lambda one: -len(one.cuts))

    def saved_into(self, deck: Deck, language: Language = "en") -> Deck:
        """Only the specials are kept, since any other symbol matches without being listed."""
        for symbol in reversed(self.symbols()):  # so that of two marked alike, the commoner is kept
            if name := symbol.name:
                count = TONGUE_CARDS if symbol.special is Special.TONGUE else symbol.count
                facts = SymbolFacts(name.say(language), symbol.special, count)
                replaced = {name.say(one) for one in LANGUAGES}
                others = {one: drawing for one, drawing in deck.symbols.items() if one.name not in replaced}
                deck = with_facts(replace(deck, symbols=others), facts.name, facts, symbol.picture)
        return deck

    def _file(self, sighting: Sighting, symbols: Iterable[Symbol]) -> None:
        for symbol in symbols:
            if same := self._same_as(symbol):
                same.cuts.append((sighting, symbol))
            else:
                self._seen.append(SeenSymbol(len(self._seen), [(sighting, symbol)]))

    def _same_as(self, symbol: Symbol) -> SeenSymbol | None:
        if not self._seen:
            return None
        known = [one.best.print for one in self._seen]
        by_turn = correlations([symbol.print], known)[0]
        likest = np.argsort(-by_turn.max(axis=1))[:CANDIDATES].tolist()
        odds, index = max((same_symbol_odds(symbol.print, known[index], by_turn[index]), index) for index in likest)
        return self._seen[int(index)] if odds > SAME_SYMBOL else None
