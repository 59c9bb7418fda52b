"""A box as far as it has been laid out: its spreads, and their cards grouped into designs and counted."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from cardref.datasets.boxes.comparing import SIDE_PX, Likeness, likeness, roughly_alike
from cardref.datasets.boxes.designs import Copy, Design, Role, Said, Stored
from cardref.datasets.boxes.finding import is_bare_table
from cardref.datasets.boxes.repeats import Laid, seen_before
from cardref.datasets.boxes.sightings import Sighting, sightings_of
from cardref.datasets.deck import Deck
from cardref.datasets.lookalikes import narrowed
from cardref.engine.errors import InputError, RefusedError
from cardref.engine.facts import CardFacts, Reward
from cardref.engine.words import words
from cardref.vision.finding.cards import Card
from cardref.vision.geometry import Picture, contains, corners

SAME_DESIGN = 0.125  # rendered copies differ by up to 0.07 at their worst spot, and look-alike smileys by 0.18 or more
CANDIDATES = 4  # designs that a card is compared with closely
MOST_SPREADS = 30  # each keeps its photo in memory
MOST_NEW_DESIGNS = 150  # each takes a moment to read, and is compared with the others
MOST_SHOWN = 60  # of a deck's cards; of a larger one, only those like the new cards are opened
REWARD_ROLES: dict[Reward, Role] = {Reward.OWN: "own", Reward.ANY: "any", Reward.ALL: "all"}


@dataclass(eq=False)
class Spread:
    id: int
    photo: Picture
    sightings: list[Sighting]
    hidden: list[Card]  # partly covered, or cut off by the picture's edge
    repeats: dict["Spread", set[Sighting]] = field(default_factory=dict)  # its cards that earlier spreads showed
    all_new: bool = False  # someone has said that they are other cards, however alike they lie

    @property
    def counted(self) -> list[Sighting]:
        repeated = set() if self.all_new else set().union(*self.repeats.values())
        return [sighting for sighting in self.sightings if sighting not in repeated]


@dataclass(frozen=True)
class _Removal:
    """A spread that was removed, and the box as it was just before."""

    spread: Spread
    repeats: dict[Spread, dict[Spread, set[Sighting]]]  # of every spread
    copies: dict[Design, list[Copy]]  # of every design


class Box:
    def __init__(self, deck: Deck) -> None:
        """`deck` is the one that is being added to, or an empty one."""
        self.deck = deck
        self.spreads: list[Spread] = []
        self._ids = count(1)
        self.designs: list[Design] = []
        self._removal: _Removal | None = None  # the last, until cards are added or regrouped
        self._take_in(deck.cards if len(deck.cards) <= MOST_SHOWN else [card for card in deck.cards if card.weapon])

    def add(self, photo: Picture, cards: Sequence[Card]) -> Spread:
        if len(self.spreads) >= MOST_SPREADS:
            raise RefusedError(words("teaching.too-many-spreads", most=MOST_SPREADS))
        if len([design for design in self.designs if not design.stored]) >= MOST_NEW_DESIGNS:
            raise RefusedError(words("teaching.too-many-cards", most=MOST_NEW_DESIGNS))
        frame = corners(*photo.shape[1::-1])
        cards = [card for card in cards if card.whole or card.sure]
        whole = [card for card in cards if card.whole and all(contains(frame, at) for at in card.outline.polygon)]
        if not whole:
            raise InputError(words("teaching.no-whole-card"))
        hidden = [card for card in cards if card not in whole and not is_bare_table(card, cards)]
        spread = Spread(next(self._ids), photo, sightings_of(whole), hidden)
        if not self.deck.holds.symbols:  # all of whose cards differ
            self._take_in(narrowed(self.deck, [sighting.picture(SIDE_PX) for sighting in spread.sightings]).cards)
            for sighting in spread.sightings:
                self._file(Copy.of(sighting))
            for earlier in self.spreads:
                indexes = seen_before(self._laid(earlier), self._laid(spread))
                spread.repeats[earlier] = {spread.sightings[index] for index in indexes}
        self.spreads.append(spread)
        self._removal = None
        return spread

    def remove(self, spread: Spread) -> None:
        repeats = {one: dict(one.repeats) for one in self.spreads}
        self._removal = _Removal(spread, repeats, {design: design.copies for design in self.designs})
        self.spreads.remove(spread)
        for other in self.spreads:
            other.repeats.pop(spread, None)
        for design in self.designs:
            design.copies = [copy for copy in design.copies if copy.sighting not in spread.sightings]
        self.designs = [design for design in self.designs if design.copies or design.stored]

    def restore(self, spread_id: int) -> None:
        """Undo the last removal, with all that had been said of the spread's cards."""
        removal = self._removal
        if removal is None or removal.spread.id != spread_id:
            raise RefusedError(words("teaching.cannot-restore"))
        self.spreads, self.designs, self._removal = list(removal.repeats), list(removal.copies), None
        for spread in self.spreads:
            spread.repeats = removal.repeats[spread]
        for design in self.designs:
            design.copies = removal.copies[design]

    def counted(self, design: Design) -> list[Copy]:
        counted = {sighting for spread in self.spreads for sighting in spread.counted}
        return [copy for copy in design.copies if copy.sighting in counted]

    def copies_of(self, design: Design) -> int:
        return max(self._known_copies(design) + design.said.extra_copies, 1)

    def set_copies(self, design: Design, copies: int) -> None:
        design.said.extra_copies = copies - self._known_copies(design)

    def _known_copies(self, design: Design) -> int:
        """A card that the deck had already may be shown again without adding to it."""
        return max(len(self.counted(design)), design.stored.facts.copies if design.stored else 0)

    def merge(self, design: Design, into: Design) -> None:
        """They are the same card."""
        if design is into:
            raise InputError(words("teaching.choose-another"))
        if design.stored and into.stored:
            raise InputError(words("teaching.both-were-stored"))
        self._removal = None
        if design.stored:
            design, into = into, design
        model = into.model
        for copy in design.copies:
            into.copies.append(_standing_as(model, copy, likeness(model.thumbnail, copy.thumbnail)))
        self.designs.remove(design)
        for other in self.designs:
            if other.said.weapons:
                other.said.weapons = [into.id if one == design.id else one for one in other.said.weapons]

    def split(self, design: Design, indexes: Collection[int]) -> None:
        """These of its copies are another card."""
        leaving = [copy for index, copy in enumerate(design.copies) if index in indexes]
        if not leaving or (len(leaving) == len(design.copies) and not design.stored):
            raise InputError(words("teaching.choose-differing"))
        self._removal = None
        design.copies = [copy for copy in design.copies if copy not in leaving]
        self.designs.append(Design(next(self._ids), leaving))

    def _take_in(self, cards: Iterable[CardFacts]) -> None:
        """Cards that the deck has already, with what it says of them."""
        known = {design.stored.facts.name: design for design in self.designs if design.stored}
        new = {card: Design(next(self._ids)) for card in cards if card.name not in known}
        known |= {card.name: design for card, design in new.items()}
        for card, design in new.items():
            weapons = [known[name].id for name in card.weapons] or None
            design.stored = Stored(card, self.deck.cards[card])
            design.said = Said(role_of(card), card.name, card.action, card.effect or "none", weapons, checked=True)
        self.designs += new.values()

    def _file(self, copy: Copy) -> None:
        """With the design that it is a copy of, or as a new one."""
        known: list[tuple[Design, Copy | Stored]] = [(one, other) for one in self.designs for other in one.copies]
        known += [(design, design.stored) for design in self.designs if design.stored]
        known.sort(key=lambda entry: -roughly_alike(entry[1].thumbnail, copy.thumbnail))
        likest: dict[Design, Copy | Stored] = {}
        for design, other in known:
            likest.setdefault(design, other)
        found = [
            (likeness(other.thumbnail, copy.thumbnail), design, other)
            for design, other in list(likest.items())[:CANDIDATES]
        ]
        for alike, design, other in sorted(found, key=lambda entry: entry[0].difference):
            if alike.difference < SAME_DESIGN:
                design.copies.append(_standing_as(other, copy, alike))
                return
        self.designs.append(Design(next(self._ids), [copy]))

    def _laid(self, spread: Spread) -> list[Laid]:
        ids = {copy.sighting: design.id for design in self.designs for copy in design.copies}
        return [(ids[sighting], sighting.outline) for sighting in spread.sightings]


def _standing_as(other: Copy | Stored, copy: Copy, alike: Likeness) -> Copy:
    return replace(copy, quarters=(alike.quarters + (other.quarters if isinstance(other, Copy) else 0)) % 4)


def role_of(card: CardFacts) -> Role | None:
    if card.reward:
        return REWARD_ROLES[card.reward]
    if card.action is not None:
        return "action"
    if card.weapons:
        return "emoji"
    return "weapon" if card.weapon else None
