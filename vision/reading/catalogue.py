"""Names cards and symbols by comparing them with a deck's pictures, and learns cards that the deck lacks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

import cv2
import numpy as np

from cardref.engine.words import Words, words
from cardref.vision.finding.cards import Card
from cardref.vision.finding.detector import overlap
from cardref.vision.geometry import Picture
from cardref.vision.observation import Reading
from cardref.vision.reading.faces import (
    CANDIDATE_REACH,
    CANDIDATES,
    FAIR_FIT,
    GOOD_FIT,
    LOOK_ALIKE,
    Face,
    Pose,
    coarse_poses,
    differences,
    poses,
)
from cardref.vision.reading.likeness import (
    PLAIN_ODDS,
    Print,
    aligned,
    correlations,
    is_out_of_reach,
    likely_turns,
    mismatch,
    same_symbol_odds,
    turned,
)
from cardref.vision.reading.matching import SURE_CHANCE, Shared, chance
from cardref.vision.reading.overlays import Overlay, overlays, uncovered
from cardref.vision.reading.symbols import pictured_symbols
from cardref.vision.reading.taught import Taught, likest

SAME_DESIGN, PLAIN_DESIGN = 0.2, 0.08  # the most that two views of one design differ, and that two clear views do
# These are differences of overlays, chosen on benchmarks/naming.py.
SAME_FACE = 0.11  # up to which a card is a known one, and not a look-alike that was never taught
OTHER_FACE = 0.2  # from which it is not that one, unless something is in the way
SAME_LEARNT, NEW_LEARNT = 0.16, 0.25  # the same two with no deck, where neither view is a careful photo
SAME_IN_PLAY = 0.35  # where the only other choices are the deck's other cards
LEAD_TIMES, LEAD_MORE = 1.5, 0.03  # by which the next likeliest face must differ more, to rule out noise
COLOUR_LEAD = 0.2  # in place of LEAD_MORE where colour alone decides in play, since glare and shade shift it
# Shares of strokes that a card in play may leave unexplained: under a fingertip, and before it is some other thing.
PARTLY_HIDDEN, NOT_A_CARD = 0.5, 0.9
SAME_SMILEY = 0.02  # mismatch in detail between two cards' main pictures
ALIKE_SMILEY = 0.97  # correlation between them, below which they are not worth aligning
SAME_OUTLINE = 0.9  # intersection over union, from which a second outline would read no differently
NAME_CANDIDATES = 4
UNLISTED_ODDS = 3.5  # how far below its copies' log odds a symbol's best name may fall before it is likelier unlisted
LEARNT_PX = 320


@dataclass(frozen=True)
class _Candidates:
    """The known faces that a seen one is roughly most like, and how they lie on it."""

    seen: Face
    names: list[str]
    known: list[Face]
    poses: list[Pose]

    @property
    def fit(self) -> float:
        return self.poses[0].fit


@dataclass(frozen=True, order=True)
class _Match:
    difference: float
    name: str
    shape_difference: float
    overlay: Overlay = field(compare=False)


class Catalogue:
    def __init__(
        self,
        symbols: Mapping[str, Picture],
        cards: Mapping[str, Picture | Taught],
        complete: bool,
        back: Picture | None = None,
    ) -> None:
        self.complete = complete  # every card in play is among these
        self._cards = {name: Taught.of(picture) for name, picture in cards.items()}
        self._back = None if back is None else Taught.of(back)
        self._views: list[tuple[str, Taught]] = []  # further pictures of cards, from corrections
        self._smileys: dict[str, str] = {}
        self._symbols: list[tuple[str, Print]] = []
        for name, picture in symbols.items():
            self.add_symbol(name, picture)

    @property
    def has_cards(self) -> bool:
        return bool(self._cards)

    @property
    def pictures(self) -> dict[str, Picture]:
        return {name: entry.draw() for name, entry in self._cards.items()}

    def prepare(self) -> None:
        """Work out now what every card or symbol is first compared by, so that a game's first verdict is not late."""
        for _name, entry in self._faces():
            _ = entry.spectrum
        for _name, symbol in self._symbols:
            _ = symbol.spectrum

    def add_card(self, name: str, picture: Picture) -> None:
        self._cards[name] = Taught.of(picture)

    def add_view(self, name: str, picture: Picture | Taught) -> None:
        """Know a card also by how it looked when it was misread."""
        self._views.append((name, Taught.of(picture)))

    def drop_view(self, picture: Picture) -> None:
        self._views = [(name, view) for name, view in self._views if view.draw() is not picture]

    def add_symbol(self, name: str, picture: Picture) -> None:
        self._symbols += [(name, symbol.print) for symbol in pictured_symbols(picture)]

    def name_symbol(self, shared: Shared) -> Reading:
        """What a shared symbol is called. It must be nearly as like a listed one as its two copies are alike."""
        if not self._symbols:
            return Reading(None, True)
        names, known = zip(*self._symbols, strict=True)
        copies = [symbol.print for symbol in shared.symbols]
        by_turn = correlations(copies, known)
        rough = by_turn.max(axis=2).mean(axis=0)
        likeliest = np.argsort(-rough)[:NAME_CANDIDATES].tolist()
        by_index: dict[int, float] = {}
        for index in likeliest:
            if not any(is_out_of_reach(rough[index], rough[other], odds) for other, odds in by_index.items()):
                both = (same_symbol_odds(copy, known[index], by_turn[i, index]) for i, copy in enumerate(copies))
                by_index[index] = max(both)
        odds: dict[str, float] = {}  # a name may have several pictures
        for index, its_odds in by_index.items():
            odds[names[index]] = max(its_odds, odds.get(names[index], -np.inf))
        best, *others = sorted(odds, key=lambda name: -odds[name])
        likelihood = chance(odds[best], [*(odds[name] for name in others), max(shared.odds - UNLISTED_ODDS, 0)])
        return Reading(best if likelihood > 1 - SURE_CHANCE else None, likelihood >= SURE_CHANCE)

    def _faces(self) -> list[tuple[str, Taught]]:
        """Every picture of a card, with its name."""
        return [*self._cards.items(), *((name, view) for name, view in self._views if name in self._cards)]

    def _candidates(self, face: Face) -> _Candidates:
        entries = self._faces()
        rough = likest(face, [entry for _, entry in entries], CANDIDATES)
        near = [entries[index] for index in rough if rough[index] >= max(rough.values()) - CANDIDATE_REACH]
        known = [entry.face for _, entry in near]
        return _Candidates(face, [name for name, _ in near], known, poses(face, known))

    def _likest(self, card: Card, may_fade: bool = False, may_be_covered: bool = False) -> list[_Match]:
        """The cards that it is most like, best first and each once."""
        if not self._cards:
            return []
        near = self._candidates(card.face)
        if near.fit < GOOD_FIT and overlap(card.outline.polygon, card.rough.polygon) < SAME_OUTLINE:
            near = max(near, self._candidates(Face.of(card.picture, card.rough)), key=lambda one: one.fit)
        found = overlays(near.seen, near.known, near.poses, may_fade)
        trust = uncovered(found) if found and may_be_covered else 1
        matches = (
            _Match(one.difference(trust), near.names[one.pose.index], one.shape_difference(trust), one) for one in found
        )
        best: dict[str, _Match] = {}
        for match in sorted(matches):
            best.setdefault(match.name, match)
        return list(best.values())

    def is_back(self, card: Card) -> bool:
        """Whether it shows the deck's back, if that is known."""
        return self._back is not None and differences(card.face, [self._back.face])[0] < SAME_DESIGN

    def is_likest_back(self, card: Card) -> bool:
        """Whether it is more like the deck's back than like any face, and fits it. Some of it may be covered."""
        if self._back is None:
            return False
        known = [self._back, *(entry for _, entry in self._faces())]
        [index] = likest(card.face, known, most=1)
        return known[index] is self._back and coarse_poses(card.face, [self._back.face])[0].fit >= FAIR_FIT

    def knows(self, cards: Sequence[Card], mirrored: bool = False) -> float:
        """The share of these cards, or of the symbols on them, that are plainly this deck's."""
        if self._cards:
            faces = [card.face.mirrored() if mirrored else card.face for card in cards]
            known = [entry.face for entry in (*self._cards.values(), self._back) if entry]
            plain = [face for face in faces if min(differences(face, known).values()) < PLAIN_DESIGN]
            return len(plain) / len(faces) if faces else 0
        prints = [symbol.print for card in cards for symbol in card.symbols[: len(card.symbol_outlines)]]
        if not (prints and self._symbols):
            return 0
        if mirrored:
            prints = [Print(cv2.flip(one.ink, 1)) for one in prints]
        return len([one for one in prints if self._is_listed(one)]) / len(prints)

    def _is_listed(self, symbol: Print) -> bool:
        listed = [one for _, one in self._symbols]
        by_turn = correlations([symbol], listed)[0]
        index = by_turn.max(axis=1).argmax()
        return same_symbol_odds(symbol, listed[index], by_turn[index]) > PLAIN_ODDS

    def name_card(self, card: Card, in_play: bool = False) -> Reading:
        """Which of the deck's cards this is, if any.

        A card that is `in_play` with a complete deck is very probably one of them, so it need only beat the others.
        """
        if not (in_play and self.complete):
            return _reading_among_strangers(self._likest(card), SAME_FACE, OTHER_FACE)
        matches = self._likest(card, may_fade=True, may_be_covered=True)
        if not matches or matches[0].overlay.unexplained_share > NOT_A_CARD:
            return Reading(None, False)
        best = matches[0]
        is_clear = best.overlay.pose.fit > FAIR_FIT and best.overlay.unexplained_share < PARTLY_HIDDEN
        return Reading(best.name, is_clear and best.difference < SAME_IN_PLAY and _leads(matches, COLOUR_LEAD))

    def recognise(self, card: Card, size: int = LEARNT_PX) -> Reading:
        """As `name_card`, but a card that an incomplete deck lacks is learnt, `size` pixels long, under a new name."""
        if self.complete:
            return self.name_card(card)
        reading = _reading_among_strangers(self._likest(card, may_fade=True), SAME_LEARNT, NEW_LEARNT)
        if reading.name:
            return reading
        if not card.whole:
            return Reading(None, False)
        name = next(name for name in (f"card {number}" for number in count(1)) if name not in self._cards)
        flat = card.flat(size)
        upright = cv2.rotate(flat, cv2.ROTATE_90_CLOCKWISE) if flat.shape[1] > flat.shape[0] else flat
        self._cards[name] = Taught.of(upright)
        return Reading(name, True)

    def smiley(self, name: str | None) -> str | None:
        """An earlier card with the same main picture as this one, if any: they differ only in their icons."""
        if name not in self._cards:
            return None
        if name not in self._smileys:
            earlier = list(self._cards)[: list(self._cards).index(name)]
            self._smileys[name] = next((other for other in earlier if self._same_main(name, other)), name)
        return self._smileys[name] if self._smileys[name] != name else None

    def _same_main(self, name: str, other: str) -> bool:
        a, b = self._cards[name].main, self._cards[other].main
        if not (a and b):
            return False
        by_turn = correlations([a], [b])[0, 0]
        if by_turn.max() < ALIKE_SMILEY:
            return False
        detail, colour = mismatch(a.tones, aligned(a, b, turned(a, b, likely_turns(by_turn)[0])))
        return detail + colour < SAME_SMILEY

    def too_alike(self, names: Iterable[str]) -> list[Words]:
        """A warning for each pair of cards, one of them among `names`, that a camera may confuse."""
        pairs = {tuple(sorted((name, other))) for name in names for other in self._twins(name)}
        return [words("deck-learning.too-alike", first=repr(a), second=repr(b)) for a, b in sorted(pairs)]

    def _twins(self, name: str) -> list[str]:
        face, others = self._cards[name].face, [other for other in self._cards if other != name]
        near = likest(face, [self._cards[other] for other in others], CANDIDATES)
        close = [others[index] for index, correlation in near.items() if correlation > LOOK_ALIKE]
        known = [self._cards[other].face for other in close]
        found = overlays(face, known, poses(face, known), may_fade=False) if known else []
        return [close[one.pose.index] for one in found if one.difference() < SAME_FACE]


def _reading_among_strangers(matches: Sequence[_Match], same: float, other: float) -> Reading:
    """Where the card may be one that was never taught, it must fit well as well as best."""
    if not matches or matches[0].difference > other:
        return Reading(None, False)
    return Reading(matches[0].name, matches[0].difference < same and _leads(matches))


def _leads(matches: Sequence[_Match], colour_lead: float = LEAD_MORE) -> bool:
    """Whether the first beats each of the others: by `colour_lead`, if their shapes do not tell them apart."""
    best, *others = matches

    def is_beaten(other: _Match) -> bool:
        has_other_shape = other.shape_difference > LEAD_TIMES * best.shape_difference + LEAD_MORE
        return other.difference > LEAD_TIMES * best.difference + (LEAD_MORE if has_other_shape else colour_lead)

    return all(map(is_beaten, others))
