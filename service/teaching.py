"""A box that is being taught, and what the screens show of it. Nothing is on disk until it is saved."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from pydantic import BaseModel

from cardref.datasets.boxes.box import Box, Spread
from cardref.datasets.boxes.checks import DoubtKind
from cardref.datasets.boxes.designs import Design, LeafletName, Role, turned
from cardref.datasets.boxes.draft import Draft, DraftCard
from cardref.datasets.boxes.icons import Icon, Meaning
from cardref.datasets.boxes.lettering import can_read
from cardref.datasets.boxes.study import Study
from cardref.datasets.boxes.symbols import SeenSymbol, SymbolSheet
from cardref.datasets.deck import Deck
from cardref.engine.errors import RefusedError
from cardref.engine.events import Point
from cardref.engine.facts import Effect, Special
from cardref.service.language import Said, spoken
from cardref.service.listing import BOX_KINDS, BoxKind
from cardref.service.shelf import Shelf, edited
from cardref.vision.capture.sources import encoded
from cardref.vision.finding.cards import Card
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture, pixel

CARD_PX, SPREAD_PX = 300, 640  # as they are shown
LEGIBLE_CARD_PX = 170  # a shorter card's small print is misread


class ShownSpread(BaseModel):
    id: int
    picture: str  # here and below, a data URL
    size: tuple[int, int]
    counted: list[list[Point]]  # outlines
    repeated: list[list[Point]]
    hidden: list[list[Point]]
    all_new: bool


class Progress(BaseModel):
    number: int
    game: str | None
    kind: BoxKind
    name: str
    spreads: list[ShownSpread]
    cards: int
    designs: int
    backs: int  # that the spreads counted, and `cards` does not
    has_back: bool
    too_small_to_read: bool


class ShownIcon(BaseModel):
    id: int
    picture: str
    meaning: Meaning | None
    cards: list[int]


class ShownCard(BaseModel):
    id: int
    picture: str
    role: Role | None
    name: Said
    copies: int
    action: Said
    effect: Effect | None
    weapons: list[int]
    leaflet: LeafletName | None
    doubt: DoubtKind | None
    like: int | None  # the card that it may be a copy of


class ShownSymbol(BaseModel):
    id: int
    picture: str
    special: Special | None
    count: int
    scrap: bool  # it is likely only a part of a symbol


class Review(BaseModel):
    cards: list[ShownCard] = []
    icons: list[ShownIcon] = []
    symbols: list[ShownSymbol] = []
    leaflet: list[LeafletName] = []  # the action cards to point out
    absent: list[LeafletName] = []  # those of them that the box was said not to have
    has_back: bool = False
    reads_text: bool = False
    lacks: Said | None = None  # why it cannot be saved yet
    warnings: list[Said] = []  # what it would be saved without


class Teaching:
    def __init__(self, number: int, deck: Deck, name: str | None = None) -> None:
        """A deck with no folder is a new one. `name` is what it will be saved as, if not its own."""
        self.number, self.box, self.name = number, Box(deck), name or deck.name
        self.study, self.sheet = Study(self.box), SymbolSheet(self.box)
        self.absent: set[LeafletName] = set()  # the box has no such card, people have said

    def progress(self) -> Progress:
        box, deck = self.box, self.box.deck
        kept = [design for design in box.designs if design.said.role != "nothing"]
        faces = [design for design in kept if not design.seems_a_back]
        lengths = [sighting.length_px for spread in box.spreads for sighting in spread.sightings]
        is_small = bool(lengths) and bool(np.quantile(lengths, 0.75) < LEGIBLE_CARD_PX)
        return Progress(
            number=self.number,
            game=deck.game,
            kind=BOX_KINDS[deck.game],
            name=self.name,
            spreads=[_shown_spread(spread) for spread in box.spreads],
            cards=len(lengths) if deck.holds.symbols else sum(map(box.copies_of, faces)),
            designs=len(faces),
            backs=sum(len(box.counted(design)) for design in kept if design.seems_a_back),
            has_back=deck.back is not None or len(faces) < len(kept),
            too_small_to_read=is_small and not deck.holds.symbols and can_read(),
        )

    def review(self) -> Review:
        if self.box.deck.holds.symbols:
            return Review(symbols=[_shown_symbol(symbol) for symbol in self.sheet.symbols()])
        draft = Draft(self.study, spoken.get())
        pointed_out = {card.leaflet for card in draft.cards}
        return Review(
            cards=[self._shown_card(card, draft) for card in draft.cards],
            icons=[_shown_icon(icon) for icon in draft.icons],
            leaflet=draft.leaflet_names,
            absent=[name for name in draft.leaflet_names if name in self.absent - pointed_out],
            has_back=draft.has_back,
            reads_text=can_read(),
            lacks=draft.lacks,
            warnings=draft.warnings,
        )

    def go_without(self, name: LeafletName) -> None:
        """The box does not have this card of the leaflet's."""
        self.absent.add(name)
        for design in self.box.designs:
            if design.said.leaflet == name:
                design.said.leaflet = None

    def copies(self, design: Design) -> list[str]:
        """Each time that it was seen."""
        self.study.catch_up()
        quarters = self.study.quarters(design)
        return [_data_url(turned(copy.sighting.picture(CARD_PX), copy.quarters + quarters)) for copy in design.copies]

    def save(self, shelf: Shelf, name: str | None) -> Deck:
        deck = self.box.deck
        if name is None and self.name != deck.name:
            name = self.name
        if deck.holds.symbols:
            change: Callable[[Deck], Deck] = partial(self.sheet.saved_into, language=spoken.get())
        else:
            draft = Draft(self.study, spoken.get())
            if draft.lacks:
                raise RefusedError(draft.lacks)
            change = draft.saved_into
        if deck.folder is None and deck.game:
            deck = shelf.create(name or deck.name, deck.game)
        return edited(deck, lambda now: replace(change(now), name=name or now.name))

    def _shown_card(self, card: DraftCard, draft: Draft) -> ShownCard:
        doubt = card.doubt
        return ShownCard(
            id=card.design.id,
            picture=_data_url(self.study.picture(card.design)),
            role=card.role,
            name=draft.shown(card.name),
            copies=card.copies,
            action=draft.shown(card.action),
            effect=card.effect,
            weapons=[weapon.id for weapon in card.weapons],
            leaflet=card.leaflet,
            doubt=doubt.kind if doubt else None,
            like=doubt.other.id if doubt and doubt.other else None,
        )


def _shown_icon(icon: Icon) -> ShownIcon:
    cards = [design.id for design in icon.designs]
    return ShownIcon(id=icon.id, picture=_data_url(icon.picture), meaning=icon.meaning, cards=cards)


def _shown_symbol(symbol: SeenSymbol) -> ShownSymbol:
    return ShownSymbol(
        id=symbol.id,
        picture=_data_url(symbol.picture),
        special=symbol.special,
        count=symbol.count,
        scrap=symbol.is_scrap,
    )


def _shown_spread(spread: Spread) -> ShownSpread:
    def outlines(cards: list[Card]) -> list[list[Point]]:
        return [[pixel(point) for point in card.outline.polygon] for card in cards]

    counted = spread.counted
    return ShownSpread(
        id=spread.id,
        picture=_data_url(spread.photo, SPREAD_PX),
        size=(spread.photo.shape[1], spread.photo.shape[0]),
        counted=outlines([sighting.card for sighting in counted]),
        repeated=outlines([sighting.card for sighting in spread.sightings if sighting not in counted]),
        hidden=outlines(spread.hidden),
        all_new=spread.all_new,
    )


def _data_url(picture: Picture, side: int = CARD_PX) -> str:
    return f"data:image/jpeg;base64,{b64encode(encoded(within(picture, side), quality=80)).decode()}"
