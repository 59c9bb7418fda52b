"""The rules of Emoji Party: which of them each event comes under."""

from collections.abc import Iterator
from typing import ClassVar

from cardref.engine.description import Entry
from cardref.engine.events import Event, Interrupted
from cardref.engine.party.box import HOW_TO_PLAY, SWITCHES
from cardref.engine.party.events import Collected, Flipped, Grabbed, PoopHanded, PutBack, RanOut
from cardref.engine.party.flips import judge_flip
from cardref.engine.party.grabs import judge_grab
from cardref.engine.party.prizes import guess_chosen_pile, guess_unseen_race, judge_collection
from cardref.engine.party.screens import PartyOnScreen
from cardref.engine.party.settling import settle
from cardref.engine.rules import BUZZ_S
from cardref.engine.sketch import Heap, Sketch
from cardref.engine.verdicts import Verdict
from cardref.engine.words import words

Play = Flipped | Grabbed | Collected | PutBack | RanOut


class EmojiParty(PartyOnScreen):
    id, deck_game = "emoji-party", "emoji-party"
    title, counting, head_start_is = words("party.title"), words("party.counting"), words("party.head-start")
    races_by_hand = True
    box, tagline = title, words("party.tagline")
    picture = Sketch(
        (
            Heap(0.5, 0.5, "totem"),
            Heap(0.16, 0.8, "back", 3, seat=0),
            Heap(0.62, 0.82, "oblong", seat=0),
            Heap(0.84, 0.2, "back", 3, seat=1),
            Heap(0.38, 0.18, "oblong", seat=1),
        ),
        arrows=((1, 2), (3, 4)),
    )
    player_range = (3, 12)
    starter = words("party.starter")
    how_to_play = HOW_TO_PLAY
    entries: ClassVar = {
        "A card was flipped": Entry(Flipped, words("party.entry-flipped")),
        "A grab": Entry(Grabbed, words("party.entry-grabbed")),
        "A pile was taken": Entry(Collected, words("party.entry-collected")),
    }
    switches: ClassVar = SWITCHES

    def judge(self, event: Event) -> Iterator[Verdict]:
        match event:
            case PoopHanded():
                self.poop = event.player
            case Interrupted():
                self.turns.interrupt(event.t)
                if event.joined:
                    self.guessed = True
                    self.dealing_notes = []
            case Flipped():
                self.dealing_notes = []
        if isinstance(event, Play) and self.ended is None and not self._is_late_press(event):
            yield from self._judge_play(event)
            if self.races_again and self._shows_eggplant_is_back(event):
                self._open_won_pairs_again()
            yield from settle(self, event.t)

    def _judge_play(self, play: Play) -> Iterator[Verdict]:
        if self.choosing and isinstance(play, Flipped | Grabbed):
            yield guess_chosen_pile(self, self.choosing, play.start)
        match play:
            case Flipped():
                self.last_play = play.t
                yield from guess_unseen_race(self, play)
                yield from judge_flip(self, play)
            case Grabbed():
                self.last_play = play.t
                self.last_grab = play
                yield judge_grab(self, play)
            case Collected():
                yield from judge_collection(self, play)
            case RanOut():
                self.last_play = play.t
                if self.piles.decks[play.player]:
                    self.approximate = True
                    self.piles.set_deck(play.player, 0)

    def _is_late_press(self, play: Play) -> bool:
        """In Stampede grabs are pressed on a screen, and whoever lost the race may press too."""
        if not (self.plays("stampede") and isinstance(play, Grabbed) and self.last_grab):
            return False
        return play.t < self.last_grab.t + BUZZ_S

    def _shows_eggplant_is_back(self, play: Play) -> bool:
        """In Stampede no camera sees it put back, but it has been by the next flip."""
        return isinstance(play, Flipped) if self.plays("stampede") else isinstance(play, PutBack)

    def _open_won_pairs_again(self) -> None:
        """An action card that called a race calls no second one."""
        self.races.spent &= {top.id for top in self.piles.tops() if not self.is_smiley(top)}
