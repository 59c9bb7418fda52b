"""Watches Emoji Party: the race for the totem, beside what the piles show."""

from collections.abc import Iterator

import numpy as np

from cardref.engine.events import Correction, Event
from cardref.engine.party.events import Grabbed, PutBack
from cardref.engine.party.rules import EmojiParty
from cardref.vision.observation import Observation
from cardref.vision.reading.reader import Reader
from cardref.vision.tracking.plane import STEEP_TILT
from cardref.vision.tracking.totem import LOST_S
from cardref.vision.watchers.grabs import Grabs, Lift
from cardref.vision.watchers.party_piles import FLIGHT_S, FOUL_WAIT_S, PartyPiles, Race
from cardref.vision.watchers.watcher import Watcher

QUICKEST_GRAB_S = 0.8  # to carry the totem off, put it back just as it lay, and let go
REACHING_S = 0.5  # before a grab, in which the grabbing arm may have hidden a pile
PLAYED_ON_S = 1.5  # a flip so long after discards were picked up shows that they have been put under
NO_TOTEM = "I cannot find the eggplant, so I cannot judge grabs. Put it in the middle, in plain view."


class EmojiPartyWatcher(Watcher[EmojiParty]):
    def __init__(self, reader: Reader, first: Observation, state: EmojiParty) -> None:
        super().__init__(reader, first, state)
        decks = [card.centre for card in first.cards if not card.face_up]
        if first.tilt >= STEEP_TILT and len(decks) > 2 and not self.seating.pinned:
            self.seating.middle[1] = np.mean(decks, axis=0)[1]  # the table is low in the picture
        self._race = Race()
        self._piles = PartyPiles(self, first, state.players, self._race)

    def hindrance(self, state: EmojiParty) -> str | None:
        lately = self.between(self.latest.t - LOST_S, self.latest.t)
        is_unseen = all(seen.totem is None or seen.totem.at is None for seen in lately)
        lost = is_unseen and not state.plays("stampede") and self._piles.flipped > self._race.grabbed
        return NO_TOTEM if lost else super().hindrance(state)

    def corrected(self, event: Event) -> Event:
        return self._piles.corrected(event)

    def watch(self, seen: Observation, state: EmojiParty) -> Iterator[Event]:
        race, news = self._race, list(self._piles.watch(seen, state))
        if seen.totem and not state.plays("stampede"):
            self.seating.middle = seen.totem.home
            race.grabs = race.grabs or Grabs(self, seen.totem)
            was_away, lift = race.away, race.grabs.update(seen, seen.totem)
            race.foul = lift or race.foul
            news += self._piles.collections(lift.t - REACHING_S) if lift else []
            if race.foul and not news:  # the state has yet to hear of those
                news += self._judge(seen, race.foul, state)
            if was_away and not race.away:
                news += self._back(seen, race.grabs.never_left, state)
        yield from news

    def _back(self, seen: Observation, never_left: bool, state: EmojiParty) -> Iterator[Event]:
        if never_left and self._race.foul:
            self._race.foul = None
        elif never_left and state.last_grab and seen.t < state.last_grab.t + QUICKEST_GRAB_S:
            yield Correction(t=seen.t, target=state.last_grab.id, replacement=None)
        else:
            self._race.put_back = seen.t
            yield PutBack(t=seen.t)

    def _judge(self, seen: Observation, lift: Lift, state: EmojiParty) -> Iterator[Event]:
        """A lift is a grab unless it is housekeeping. A seeming foul waits for any pile that is changing or hidden."""
        hidden = False
        if not state.races.between(lift.t):
            changing = [name for name in state.players if self._piles.is_changing(seen, name, lift)]
            if (changing or seen.t < lift.t + FLIGHT_S + 0.15) and seen.t < lift.t + FOUL_WAIT_S:
                return
            seat = self._piles.seats[lift.player]
            in_hand = seat.left > max(lift.t - 3, self._race.put_back, self._piles.flipped - PLAYED_ON_S)
            putting_under = not state.piles.decks[lift.player] and (seat.top is not None or in_hand)
            hidden = any(name != lift.player or self._piles.lingered(lift) for name in changing)
            tidying = self._piles.flipped < self._race.grabbed and not hidden
            if putting_under or tidying or not lift.towards_player:
                self._race.foul = None
                return
        self._race.foul, self._race.grabbed = None, lift.t
        yield Grabbed(
            t=lift.t,
            player=lift.player,
            sure=lift.sure and not self.too_flat,
            rivals=lift.rivals,
            arrivals=lift.arrivals,
            frame_s=lift.frame_s,
            by_tip=lift.by_tip,
            hidden=hidden,
        )
