"""What the screens are told of a deck, and of the kind of box that it is from."""

from dataclasses import asdict

from pydantic import BaseModel

from cardref.datasets.box_contents import CONTENTS
from cardref.datasets.boxes.box import role_of
from cardref.datasets.boxes.designs import Role
from cardref.datasets.deck import Deck
from cardref.engine.facts import Effect, Reward, Special, Thinned
from cardref.engine.names import Names
from cardref.engine.words import Words, words
from cardref.service.language import Said
from cardref.service.shelf import Shelf, is_deletable


class BoxKind(BaseModel):
    title: Said
    roles: list[Role]  # that its cards can have; none if they all differ, and only symbols are marked
    has_effects: bool = False  # the referee follows what its action cards do
    tip: Said  # for laying it out


BOX_KINDS = {
    "emojinks": BoxKind(title=CONTENTS["emojinks"].title, roles=[], tip=words("teaching.tip-symbols")),
    "emoji-party": BoxKind(
        title=CONTENTS["emoji-party"].title,
        roles=["own", "any", "all", "action"],
        has_effects=True,
        tip=words("teaching.tip-party"),
    ),
    "kill-them-all": BoxKind(
        title=CONTENTS["kill-them-all"].title, roles=["emoji", "weapon", "action"], tip=words("teaching.tip-cards")
    ),
    None: BoxKind(
        title=words("shelf.any-game"),
        roles=["card", "own", "any", "all", "emoji", "weapon", "action"],
        has_effects=True,
        tip=words("teaching.tip-cards"),
    ),
}


class ListedCard(BaseModel):
    name: str  # by which it is asked for
    title: Said  # how that name is shown
    role: Role | None
    copies: int
    reward: Reward | None
    action: str | None
    text: Said  # how that action is shown
    effect: Effect | None
    weapons: list[str]
    weapon: bool
    thinned: Thinned | None
    thinning: Thinned  # the same, or what its name implies


class ListedSymbol(BaseModel):
    name: str
    title: Said
    special: Special | None
    count: int


class Listing(BaseModel):
    id: str
    name: Said
    game: str | None
    kind: BoxKind
    size: int | None
    size_is_set: bool  # and not the sum of the copies
    caveats: list[Said]
    about: bool  # a game's counts would be approximate
    teachable: bool
    deletable: bool
    cards: list[ListedCard]
    symbols: list[ListedSymbol]
    views: dict[str, int]  # further pictures, by card


def listing(shelf: Shelf, deck: Deck) -> Listing:
    deck_id, shown = shelf.id_of(deck), Names(deck.facts).shown
    cards = [
        ListedCard(
            **asdict(card),
            title=shown(card.name),
            text=shown(card.action or ""),
            role=role_of(card),
            thinning=card.thinning,
        )
        for card in deck.cards
    ]
    return Listing(
        id=deck_id,
        name=deck.title,
        game=deck.game,
        kind=BOX_KINDS[deck.game],
        size=deck.facts.size,
        size_is_set=deck.size is not None,
        caveats=_caveats(deck),
        about=not deck.facts.size_is_known and not deck.holds.symbols,
        teachable=deck.folder is not None,
        deletable=is_deletable(deck_id, deck),
        cards=cards,
        symbols=[ListedSymbol(**asdict(symbol), title=shown(symbol.name)) for symbol in deck.symbols],
        views={name: len(views) for name, views in deck.views.items() if views},
    )


def _caveats(deck: Deck) -> list[Words]:
    """What a game with this deck would go without."""
    if deck.holds.symbols and not any(symbol.special for symbol in deck.symbols):
        return [words("shelf.no-specials")]
    if deck.holds.smileys and not deck.facts.size_is_known:
        return [words("shelf.counts-are-about")]
    if deck.holds.weapons and not any(card.weapons for card in deck.cards):
        return [words("shelf.no-emojis")]
    return []
