"""A box that is being taught, and what the screens show of it. Nothing is on disk until it is saved."""

from base64 import b64encode
from dataclasses import dataclass, replace

import numpy as np

from cardref.datasets.boxes.box import Box, Spread
from cardref.datasets.boxes.checks import DoubtKind
from cardref.datasets.boxes.designs import Design, LeafletName, Role, turned
from cardref.datasets.boxes.draft import Draft, DraftCard
from cardref.datasets.boxes.icons import Meaning
from cardref.datasets.boxes.lettering import can_read
from cardref.datasets.boxes.study import Study
from cardref.datasets.boxes.symbols import SymbolSheet
from cardref.datasets.deck import Deck
from cardref.engine.errors import RefusedError
from cardref.engine.events import Point
from cardref.engine.facts import Effect, Special
from cardref.service.shelf import Shelf, edited
from cardref.vision.capture.sources import encoded
from cardref.vision.finding.cards import Card
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture, pixel

CARD_PX, SPREAD_PX = 300, 640  # as they are shown
LEGIBLE_CARD_PX = 170  # a shorter card's small print is misread


@dataclass(frozen=True)
class ShownSpread:
    id: int
    picture: str  # here and below, a data URL
    size: tuple[int, int]
    counted: list[list[Point]]  # outlines
    repeated: list[list[Point]]
    hidden: list[list[Point]]
    all_new: bool


@dataclass(frozen=True)
class Progress:
    number: int
    game: str | None
    name: str
    spreads: list[ShownSpread]
    cards: int
    designs: int
    backs: int  # that the spreads counted, and `cards` does not
    has_back: bool
    too_small_to_read: bool


@dataclass(frozen=True)
class ShownIcon:
    id: int
    picture: str
    meaning: Meaning | None
    cards: list[int]


@dataclass(frozen=True)
class ShownCard:
    id: int
    picture: str
    role: Role | None
    name: str
    copies: int
    action: str
    effect: Effect | None
    weapons: list[int]
    leaflet: LeafletName | None
    doubt: DoubtKind | None
    like: int | None  # the card that it may be a copy of


@dataclass(frozen=True)
class ShownSymbol:
    id: int
    picture: str
    special: Special | None
    count: int


@dataclass(frozen=True)
class Review:
    cards: list[ShownCard]
    icons: list[ShownIcon]
    symbols: list[ShownSymbol]
    leaflet: list[LeafletName]  # the action cards to point out
    has_back: bool
    reads_text: bool
    lacks: str | None  # why it cannot be saved yet
    warnings: list[str]  # what it would be saved without


class Teaching:
    def __init__(self, number: int, deck: Deck, name: str | None = None) -> None:
        """A deck with no folder is a new one. `name` is what it will be saved as, if not its own."""
        self.number, self.box, self.name = number, Box(deck), name or deck.name
        self.study, self.sheet = Study(self.box), SymbolSheet(self.box)

    def progress(self) -> Progress:
        box, deck = self.box, self.box.deck
        kept = [design for design in box.designs if design.said.role != "nothing"]
        faces = [design for design in kept if not design.seems_a_back]
        lengths = [sighting.length_px for spread in box.spreads for sighting in spread.sightings]
        is_small = bool(lengths) and bool(np.quantile(lengths, 0.75) < LEGIBLE_CARD_PX)
        return Progress(
            self.number,
            deck.game,
            self.name,
            spreads=[_shown_spread(spread) for spread in box.spreads],
            cards=len(lengths) if deck.game == "emojinks" else sum(map(box.copies_of, faces)),
            designs=len(faces),
            backs=sum(len(box.counted(design)) for design in kept if design.seems_a_back),
            has_back=deck.back is not None or len(faces) < len(kept),
            too_small_to_read=is_small and deck.game != "emojinks" and can_read(),
        )

    def review(self) -> Review:
        if self.box.deck.game == "emojinks":
            symbols = [
                ShownSymbol(one.id, _data_url(one.picture), one.special, one.count) for one in self.sheet.symbols()
            ]
            return Review([], [], symbols, [], has_back=False, reads_text=False, lacks=None, warnings=[])
        draft = Draft(self.study)
        icons = [
            ShownIcon(icon.id, _data_url(icon.picture), icon.meaning, [design.id for design in icon.designs])
            for icon in draft.icons
        ]
        cards = [self._shown_card(card) for card in draft.cards]
        return Review(cards, icons, [], draft.leaflet_names, draft.has_back, can_read(), draft.lacks, draft.warnings)

    def copies(self, design: Design) -> list[str]:
        """Each time that it was seen."""
        self.study.catch_up()
        quarters = self.study.quarters(design)
        return [_data_url(turned(copy.sighting.picture(CARD_PX), copy.quarters + quarters)) for copy in design.copies]

    def save(self, shelf: Shelf, name: str | None) -> Deck:
        deck = self.box.deck
        if name is None and self.name != deck.name:
            name = self.name
        if deck.game == "emojinks":
            change = self.sheet.saved_into
        else:
            draft = Draft(self.study)
            if draft.lacks:
                raise RefusedError(draft.lacks)
            change = draft.saved_into
        if deck.folder is None and deck.game:
            deck = shelf.create(name or deck.name, deck.game)
        return edited(deck, lambda now: replace(change(now), name=name or now.name))

    def _shown_card(self, card: DraftCard) -> ShownCard:
        doubt = card.doubt
        return ShownCard(
            card.design.id,
            _data_url(self.study.picture(card.design)),
            card.role,
            card.name,
            card.copies,
            card.action,
            card.effect,
            [weapon.id for weapon in card.weapons],
            card.leaflet,
            doubt.kind if doubt else None,
            doubt.other.id if doubt and doubt.other else None,
        )


def _shown_spread(spread: Spread) -> ShownSpread:
    def outlines(cards: list[Card]) -> list[list[Point]]:
        return [[pixel(point) for point in card.outline.polygon] for card in cards]

    counted = spread.counted
    return ShownSpread(
        spread.id,
        _data_url(spread.photo, SPREAD_PX),
        (spread.photo.shape[1], spread.photo.shape[0]),
        outlines([sighting.card for sighting in counted]),
        outlines([sighting.card for sighting in spread.sightings if sighting not in counted]),
        outlines(spread.hidden),
        spread.all_new,
    )


def _data_url(picture: Picture, side: int = CARD_PX) -> str:
    return f"data:image/jpeg;base64,{b64encode(encoded(within(picture, side), quality=80)).decode()}"
