"""Reads the cards that come to rest, and keeps their pictures beside the observations, which have none."""

from collections import OrderedDict
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from weakref import WeakKeyDictionary, WeakSet

from cardref.engine.events import Point
from cardref.vision.finding.cards import Card
from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import Picture
from cardref.vision.observation import Reading, RestingCard
from cardref.vision.reading.catalogue import LEARNT_PX, SAME_DESIGN, Catalogue
from cardref.vision.reading.cut_outs import CutOut
from cardref.vision.reading.faces import FAIR_FIT, Face, design_difference, differences, poses
from cardref.vision.reading.likeness import correlations
from cardref.vision.reading.matching import Shared
from cardref.vision.reading.memory import CardMemory
from cardref.vision.reading.overlays import overlays

KEPT_DESIGNS = 60  # more than lie on top of a table's piles, with the card or two under each
KEPT_FACES = 40  # of the latest readings. Each is half a megabyte, and a judged video keeps thousands of readings.
KEPT_FRAMES = 8  # cards put back in their frames, which keep their symbols from one pair to the next
KEPT_PAIRS = 8  # more rounds than are open to second thoughts
ALIKE = 0.7  # correlation between two faces, below which they are not worth aligning
SAME_PRINT = 0.07  # the most that two views of one unnamed card differ, where a look-alike must not pass
OTHER_COLOURS = 0.5  # a difference in colour that glare or shade gives one card about once in a hundred views
UNREAD = Reading(None, False)


@dataclass(frozen=True, eq=False)
class Pair:
    """Two cards and the symbol that they share. A watcher needs only its properties and `symbol`."""

    cards: tuple[Card, Card]
    shared: Shared | None
    symbol: Reading

    @property
    def points(self) -> tuple[Point, Point] | None:
        return self.shared.points if self.shared else None

    @property
    def sure(self) -> bool:
        return self.shared is not None and self.shared.sure


class Reader:
    def __init__(self, catalogue: Catalogue | None = None) -> None:
        self.catalogue = catalogue or Catalogue({}, {}, complete=False)
        self.catalogue.prepare()
        self.memory = CardMemory()  # a table hands it on from game to game
        self.doubted: WeakSet[RestingCard] = WeakSet()  # a watcher adds the cards that it wants a better look at
        self.frame: Picture | None = None  # the last in which a card was read
        self._pictures: WeakKeyDictionary[RestingCard, CutOut] = WeakKeyDictionary()
        self._faces: WeakKeyDictionary[RestingCard, Face] = WeakKeyDictionary()
        self._learnt: WeakKeyDictionary[RestingCard, Reading] = WeakKeyDictionary()
        self._remembered: WeakSet[RestingCard] = WeakSet()
        self.picture = lru_cache(KEPT_FRAMES)(self._picture)
        self.pair = lru_cache(KEPT_PAIRS)(self._pair)
        self._designs: OrderedDict[int, Face] = OrderedDict()
        self._numbers = count(1)

    def read(self, card: Card, outline: Outline, landed: float) -> RestingCard:
        """As a new card, with an id of its own. `outline` is on the table."""
        is_our_back = not card.face_up and self.catalogue.is_likest_back(card)  # far quicker than trying every face
        reading = UNREAD if is_our_back else self.catalogue.name_card(card, in_play=self.catalogue.complete)
        resting = RestingCard(
            id=next(self._numbers),
            outline=outline,
            landed=landed,
            face_up=card.face_up,
            sure=card.sure,
            reading=reading,
            shows_back=not reading.name and (not card.face_up or self.catalogue.is_back(card)),
            design=self._design(card.face) if card.has_symbols else None,
        )
        return self.keep(resting, card)

    def keep(self, resting: RestingCard, card: Card) -> RestingCard:
        """The picture lasts as long as anything holds the reading."""
        self._pictures[resting], self.frame = CutOut(card), card.picture
        self._faces[resting] = card.face
        if len(self._faces) > KEPT_FACES:
            del self._faces[next(iter(self._faces))]
        return resting

    def _picture(self, resting: RestingCard) -> Card:
        return self._pictures[resting].in_its_frame()

    def _face(self, resting: RestingCard) -> Face:
        return self._faces.get(resting) or self.picture(resting).face

    def is_unobscured(self, resting: RestingCard) -> bool:
        return self._pictures[resting].is_plain

    def flat(self, resting: RestingCard) -> Picture | None:
        """To teach the deck by. Observations that are played back have none."""
        return self.picture(resting).flat(LEARNT_PX) if resting in self._pictures else None

    def is_same(self, a: RestingCard, b: RestingCard, presumed: bool) -> bool:
        """Whether two readings are of one card or its copy. If that is `presumed`, only names can deny it."""
        if a.reading.sure and b.reading.sure:
            return a.reading.name == b.reading.name
        if presumed or (a.shows_back and b.shows_back) or (a.outline.is_round and a.looks_like(b)):
            return True
        ours, theirs = self._face(a), self._face(b)
        return _is_same_print(ours, theirs) or _is_same_print(theirs, ours)

    def learn(self, resting: RestingCard) -> Reading:
        """Its name, which is a new one if the deck is incomplete and lacks the card."""
        if self.catalogue.complete:
            return resting.reading
        if resting not in self._learnt:
            self._learnt[resting] = self.catalogue.recognise(self.picture(resting))
        return self._learnt[resting]

    def _pair(self, a: RestingCard, b: RestingCard) -> Pair:
        cards = self.picture(a), self.picture(b)
        shared = self.memory.shared_symbol(*cards)
        return Pair(cards, shared, self.catalogue.name_symbol(shared) if shared else UNREAD)

    def remember(self, resting: RestingCard) -> None:
        if resting not in self._remembered:
            self._remembered.add(resting)
            self.memory.remember(self.picture(resting))

    def _design(self, face: Face) -> int:
        """The number that this design was first given, or a new one."""
        near = [number for number, correlation in self._correlations(face).items() if correlation > ALIKE]
        found = differences(face, [self._designs[number] for number in near]) if near else {}
        alike = [near[index] for index, difference in found.items() if difference < SAME_DESIGN]
        number = min(alike) if alike else next(self._numbers)
        self._designs.setdefault(number, face)
        self._designs.move_to_end(number)
        if len(self._designs) > KEPT_DESIGNS:
            self._designs.popitem(last=False)
        return number

    def _correlations(self, face: Face) -> dict[int, float]:
        """With each design, by its number."""
        if not self._designs:
            return {}
        by_turn = correlations([face.inner], [one.inner for one in self._designs.values()])[0]
        return dict(zip(self._designs, by_turn.max(axis=1).tolist(), strict=True))


def _is_same_print(seen: Face, known: Face) -> bool:
    """The same design in the same colours."""
    found = poses(seen, [known], FAIR_FIT)
    if all(design_difference(seen, known, pose) >= SAME_PRINT for pose in found):
        return False
    laid = overlays(seen, [known], found, may_fade=True)
    return min((one.colour_difference() for one in laid), default=0) < OTHER_COLOURS
