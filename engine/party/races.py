"""Which face-up cards make a race in Emoji Party, now and at any earlier moment."""

from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from math import inf

from cardref.engine.facts import CardFacts, Effect
from cardref.engine.party.events import Flipped, Match
from cardref.engine.words import Words, words

REMEMBERED = 12  # beginnings and ends of races; no grab is judged by one further back


class Races:
    def __init__(self, facts: Callable[[Flipped], CardFacts]) -> None:
        self.spent: set[int] = set()  # flips whose race has been won
        self._facts = facts
        self._shown: list[tuple[float, list[Flipped]]] = [(-1, [])]  # what made a race, since when
        self._called: set[int] = set()  # flips whose pair has been called
        self.secret: set[float] = set()  # the times of matches whose race has been open ever since

    @property
    def open(self) -> list[Flipped]:
        """The cards that make a race now."""
        return self._shown[-1][1]

    def among(self, tops: list[Flipped], spent: Collection[int] = ()) -> list[Flipped]:
        """The cards that make a race. Action cards never match, though one may call a race by itself."""
        facts = [(top, self._facts(top)) for top in tops]
        smileys = [top for top, card in facts if top.card and card.action is None]
        faces = [top.face for top in smileys]
        unspent = {top.face for top in smileys if top.id not in spent}
        paired = [top for top in smileys if top.face in unspent and faces.count(top.face) > 1]
        return paired + [top for top, card in facts if card.effect is Effect.RACE and top.id not in spent]

    def show(self, t: float, tops: list[Flipped]) -> None:
        """Note which cards show from this time on."""
        if (pairs := self.among(tops, self.spent)) != self.open:
            self._shown = [*self._shown[-REMEMBERED:], (t, pairs)]
        self.secret &= {top.t for top in self.open}

    def between(self, start: float, end: float = inf) -> list[Flipped]:
        """The cards that made a race at any moment from `start` to `end`."""
        found: list[Flipped] = []
        for since, pairs in reversed(self._shown):
            if since <= end:
                found += pairs
            if since <= start:
                break
        return found

    def last_ended(self) -> float | None:
        """When the latest race that is over ended."""
        ends = (since for (since, now), (_, before) in pairwise(reversed(self._shown)) if before and not now)
        return next(ends, None)

    def new_matches(self, phrase_for: Callable[[str], Words]) -> Iterator[Match]:
        for face in dict.fromkeys(top.face for top in self.open if top.id not in self._called):
            pair = [top for top in self.open if top.face == face]
            if face and len(pair) > 1 and all(top.sure for top in pair):
                names, t = tuple(dict.fromkeys(top.player for top in pair)), max(top.t for top in pair)
                self.secret.add(t)
                said = words("party.match", card=phrase_for(face), players=names)
                yield Match(t=t, words=said, players=names, symbol=face)
        self._called |= {top.id for top in self.open}
