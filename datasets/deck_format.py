"""What a `deck.toml` may say."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from cardref.datasets.box_contents import DeckGame
from cardref.datasets.names import meant
from cardref.engine.facts import CardFacts, Effect, Reward, Special, SymbolFacts, Thinned
from cardref.engine.words import words

FORMAT = 1
MOST_ENTRIES = 2000  # of cards, and of symbols

_ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Count = Annotated[int, Field(ge=1, le=10_000)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class SymbolDetails(_Strict):
    name: Name
    special: Annotated[Special | None, _ANY_CASE] = None
    count: Count | None = None

    @model_validator(mode="after")
    def _counted(self) -> Self:
        if self.special in (Special.FINGERS, Special.HOLDER) and not self.count:
            raise ValueError(words("deck.needs-count", special=str(self.special)))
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
    thinned: Annotated[Thinned | None, _ANY_CASE] = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = {"smiley": self.reward, "action": self.action is not None, "emoji": self.weapons, "weapon": self.weapon}
        if len([kind for kind, is_so in kinds.items() if is_so]) > 1:
            raise ValueError(words("deck.one-kind"))
        if self.effect and self.action is None:
            raise ValueError(words("deck.needs-action"))
        return self

    def facts(self) -> CardFacts:
        return CardFacts(**self.model_dump(exclude={"picture", "also"}))


class _SymbolEntry(SymbolDetails):
    picture: str


class _CardEntry(CardDetails):
    picture: str
    also: list[str] = []


class DeckFile(_Strict):
    format: Literal[1]
    name: Name
    game: Annotated[DeckGame | None, _ANY_CASE] = None
    size: Count | None = None
    copies_confirmed: bool | None = None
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
                raise ValueError(words("deck.listed-twice", name=repr(max(names, key=names.count))))
        return self

    @model_validator(mode="after")
    def _weapons_are_cards(self) -> Self:
        weapons = {card.name for card in self.cards if card.weapon}
        for card in self.cards:
            card.weapons = tuple(meant(name, weapons) or name for name in card.weapons)
            if unknown := set(card.weapons) - weapons:
                raise ValueError(words("deck.not-a-weapon", card=repr(card.name), weapon=repr(min(unknown))))
        return self
