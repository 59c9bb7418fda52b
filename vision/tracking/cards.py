"""Follows the cards that lie on the table. Each is read when it comes to rest, and checked whenever it may differ."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from cardref.vision.finding.cards import Card
from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import Points, length, placement
from cardref.vision.observation import Change, RestingCard
from cardref.vision.reading.exposure import Exposure
from cardref.vision.reading.reader import Reader
from cardref.vision.tracking.history import CLEAR, FREE_S, NEAR_HAND_S, RESTED_ON, STILL, History
from cardref.vision.tracking.looks import Look
from cardref.vision.tracking.search import RETRY_S, Search
from cardref.vision.tracking.track import Track, covered_by
from cardref.vision.tracking.view import View

MIN_SHOWN = 0.4  # of a card's place, for it to be checked
BARE, BARE_S = 0.2, 0.2  # the share of that which may still look like card when the card has gone, for so long
DISTURBED = 0.85  # likeness between one look and the next, below which something has come over a place
# Likenesses of a card's print to what shows at its place.
UNCHANGED, UNCHANGED_IF_DISTURBED = 0.9, 0.975  # from which it need not be read again, though look-alikes differ little
UNCOVERED = 0.75  # from which it shows again, after the card on it has gone
PARTLY_THERE = 0.55  # from which it may only be partly covered
CHECK_S = 1.0  # between checks of a card that nothing has come near
MISSING_S = 0.6  # for which a place must differ, with no card found there, before its card is dropped
RETURN_S, RETURN_REACH = 4.0, 2.5  # the same face within this time, and so many card sizes, is the card that went
OVERHANG = 1.7  # card radii, within which what a hand holds may overhang a card
MOST_EXPOSURES = 3  # for one card; a lens that was hunting has found its focus by then


class CardTracker:
    def __init__(self, reader: Reader) -> None:
        self._reader, self._history, self._exposure = reader, History(), Exposure()
        self._search = Search(self._history)
        self._tracks: list[Track] = []
        self._gone: list[Track] = []
        self._is_deferring = False  # a poor reading, in the latest look

    @property
    def cards(self) -> tuple[RestingCard, ...]:
        return tuple(track.card for track in self._tracks)

    @property
    def _outlines(self) -> list[Outline]:
        return [track.card.outline for track in self._tracks]

    @property
    def unread(self) -> tuple[Points, ...]:
        """Outlines of places where a card is moving, or has yet to be read."""
        cards = self.cards
        new = [place for place in self._search.unexplained if not any(card.is_at(place.centre) for card in cards)]
        doubtful = [track.card.outline for track in self._tracks if track.missing is not None]
        return tuple(outline.polygon for outline in (*new, *doubtful))

    @property
    def is_unsettled(self) -> bool:
        """Whether another look is needed, though nothing moves."""
        is_missing = any(track.missing is not None for track in self._tracks)
        return is_missing or self._is_deferring or self._search.is_waiting

    def update(self, view: View, look: Look) -> list[Change]:
        self._history.add(look)
        self._is_deferring = False
        self._gone = [track for track in self._gone if track.checked > look.t - RETURN_S]
        changes = [change for track in list(self._tracks) for change in self._check(view, look, track)]
        for card in self._search.new_cards(view, look, self._outlines):
            changes += self._take_in(view, look, card)
        if self._history.is_first or not changes:  # it takes long, and would hold up a verdict
            for card in self._search.sweep(view, look, self._outlines):
                changes += self._take_in(view, look, card)
        # What was found before the size of this table's cards was known may turn out to be none.
        misfits = [track for track in self._tracks if not self._search.sizes.fits(track.card.outline.size)]
        changes += [self._drop(track, look.t) for track in misfits]
        return sorted(changes, key=lambda change: change.t)

    def _check(self, view: View, look: Look, track: Track) -> Iterator[Change]:
        """See whether a card is still there, if that can be seen."""
        before, place = track.patch, track.card.outline
        track.patch = patch = look.patch(place)
        track.disturbed |= patch.touched > CLEAR
        if not track.disturbed and patch.has_changed(before):  # a look-alike can land between two looks
            track.disturbed = (patch.likeness(before) or 1) < DISTURBED or not _is_alone(look, place)
        shown = patch.in_view - patch.hidden
        is_due = track.disturbed or track.missing is not None or look.t > track.checked + CHECK_S
        if track not in self._tracks or shown < MIN_SHOWN or not is_due:
            return
        if patch.touched > CLEAR and (patch.likeness(track.known) or 0) >= STILL:  # the rest is seen when the hand goes
            track.missing = None
            return
        likeness = track.likeness(view) if patch.hidden < RESTED_ON else 0
        if likeness >= (UNCHANGED_IF_DISTURBED if track.disturbed else UNCHANGED):
            track.is_clean |= _is_alone(look, place) and self._reader.is_unobscured(track.card)
            track.confirm(look.t)
            return
        track.disturbed |= likeness < UNCOVERED
        is_bare = patch.card < BARE * shown and likeness < PARTLY_THERE and not look.is_occupied(place.centre)
        if track.missing is None and (is_bare or patch.hidden < CLEAR):
            track.missing = look.t
        if is_bare and track.missing is not None and look.t >= track.missing + BARE_S:
            yield self._drop(track, look.t)
        elif look.t >= track.tried + 2 * RETRY_S and self._is_readable(look, place, likeness):
            yield from self._read_again(view, look, track)

    def _is_readable(self, look: Look, place: Outline, likeness: float) -> bool:
        """What differs of a card that is partly there may only be something held over it, which will not stay."""
        if not self._history.is_readable(place):
            return False
        if likeness < PARTLY_THERE or self._history.has_lain(place, 2 * NEAR_HAND_S):
            return True
        return _is_alone(look, place) and self._history.has_lain(place.scaled(OVERHANG), FREE_S)

    def _read_again(self, view: View, look: Look, track: Track) -> Iterator[Change]:
        def is_settled() -> bool:
            return track not in self._tracks or track.checked == look.t

        card = view.card_at(track.card.outline)
        if card and not self._history.is_readable(card.outline.moved(view.to_table)):
            return
        if card and self._search.is_card(card, view, look):
            yield from self._take_in(view, look, card)
        if not (is_settled() or self._is_deferring):
            others = [other.card.outline for other in self._tracks if other.missing is None and other is not track]
            for card in self._search.round(track.card.outline, view, look, others):
                yield from self._take_in(view, look, card)
        if is_settled() or self._is_deferring:
            return
        track.tried = look.t
        if not _is_alone(look, track.card.outline):
            return
        if track.likeness(view) >= PARTLY_THERE:  # the detector misses a card that is still there
            self._keep(view, look, track)
        elif track.missing is not None and look.t >= track.missing + MISSING_S:
            yield self._drop(track, look.t)

    def _keep(self, view: View, look: Look, track: Track) -> None:
        """Its reading stands, though it now looks otherwise."""
        track.print, track.known, track.is_clean = view.print_at(track.card.outline), track.patch, False
        track.confirm(look.t)

    def _drop(self, track: Track, t: float) -> Change:
        self._tracks.remove(track)
        self._gone.append(track)
        left, track.checked = self._history.leaving(track.card.outline, track.checked), t
        return Change(left, track.card, None)

    def _take_in(self, view: View, look: Look, card: Card) -> Iterator[Change]:
        """Give a card that has been found its track: that of the card that it is, or else a new one."""
        place = card.outline.moved(view.to_table)
        here = [track for track in self._tracks if track.card.is_at(place.centre)]
        top = min(here, key=lambda track: length(track.card.centre - place.centre), default=None)
        if top and top.checked == look.t:  # a second outline for a card that has just been seen
            return
        resting = self._reader.read(card, place, self._history.landing(place, top.checked if top else -np.inf))
        is_poor = card.visible < 1 or (self._reader.catalogue.complete and card.face_up and not resting.reading.sure)
        if is_poor and not self._history.has_lain(place, NEAR_HAND_S):  # a finger or a held card may be leaving it
            self._is_deferring = True
            return
        earlier = self._identity(view, resting, top)
        is_unmoved = top is not None and earlier is top and not top.has_moved(view)
        if top and earlier is top and top.is_clean and is_poor and top.likeness(view) >= PARTLY_THERE:
            self._keep(view, look, top)  # something lies across it
            return
        if earlier:
            landed = earlier.card.landed if is_unmoved else resting.landed
            resting = self._reader.keep(replace(resting, id=earlier.card.id, landed=landed), card)
        else:
            self._search.sizes.note(card, place.size, look.patch(place).card)
        if earlier in self._tracks and earlier not in here:
            yield Change(resting.landed, earlier.card, None)
        is_clean, patch = card.is_plain and _is_alone(look, place), look.patch(place)
        track = Track(resting, view.print_at(place), patch, patch, look.t, is_clean, under=covered_by(top, earlier))
        track.disturbed = not is_clean  # so that it is held closely against its print once more
        self._tracks = [*(other for other in self._tracks if other not in here and other is not earlier), track]
        self._gone = [other for other in self._gone if other is not earlier]
        has_just_landed = top is None or resting.landed > top.checked
        yield Change(resting.landed if has_just_landed else look.t, top.card if top else None, resting)

    def _identity(self, view: View, resting: RestingCard, top: Track | None) -> Track | None:
        """The track of this same card: the one there, one that it covered, or one that has just left a place nearby."""

        def is_same(track: Track) -> bool:
            is_trusted = track.is_clean and track.disturbed and self._reader.is_unobscured(resting)
            was_cut_off = track is top and track.known.is_at_edge and not self._reader.is_unobscured(track.card)
            is_here = track.card.is_at(resting.centre)
            is_partly_there = is_here and not is_trusted and track.likeness(view) >= PARTLY_THERE
            return self._reader.is_same(track.card, resting, presumed=was_cut_off or is_partly_there)

        if top and is_same(top):
            return top
        uncovered = [track for track in reversed(top.under) if track.likeness(view) >= UNCOVERED] if top else []
        left = [track for track in self._tracks if track.missing is not None and track is not top]
        reach = RETURN_REACH * resting.outline.size
        near = [track for track in (*left, *reversed(self._gone)) if length(track.card.centre - resting.centre) < reach]
        return next(filter(is_same, (*uncovered, *near)), None)

    def expose(self, view: View) -> list[Change]:
        """Read doubted cards again, from the mean of several frames."""
        doubted = [
            track
            for track in self._tracks
            if track.card in self._reader.doubted and track.exposures < MOST_EXPOSURES and not track.disturbed
        ]
        if not doubted:
            self._exposure.spoil()
        if not doubted or (mean := self._exposure.add(view.picture)) is None:
            return []
        view, changes = replace(view, picture=mean), []
        for track in doubted:
            old, track.exposures = track.card, track.exposures + 1
            wider = old.outline.scaled(1.08)  # in case it was cut short
            turn = placement((0, 0), 1, track.exposures if old.outline.is_round else 0)  # for a second opinion
            place = Outline(old.outline.is_round, wider.matrix @ turn)
            if track.likeness(view) >= UNCHANGED and (card := view.card_at(place)):
                new = self._reader.read(card, card.outline.moved(view.to_table), old.landed)
                track.card, track.print = self._reader.keep(replace(new, id=old.id), card), view.print_at(new.outline)
                changes.append(Change(old.landed, old, track.card))
        return changes


def _is_alone(look: Look, place: Outline) -> bool:
    """Whether nobody is near enough to a card for anything that they hold to overhang it."""
    return look.patch(place.scaled(OVERHANG)).hidden < CLEAR
