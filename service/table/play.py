"""One game at a live table: its referee, its deck, what people enter, and keeping all that on disk."""

from dataclasses import replace
from io import BytesIO

from cardref.datasets.deck import Deck
from cardref.engine.errors import RefusedError
from cardref.engine.events import Correction, Described, Event, Interrupted, Started, Undone
from cardref.engine.verdicts import Verdict, Winner
from cardref.engine.words import Language, words
from cardref.service.disputes.replay import Replay
from cardref.service.referee import Referee
from cardref.service.screen import public_verdicts
from cardref.service.shelf import Shelf
from cardref.service.store.games import Games, Saved
from cardref.service.store.records import Json, in_every_language
from cardref.service.table.descriptions import Descriptions
from cardref.service.table.game_deck import as_begun, files_of, likely_files
from cardref.service.table.lessons import Lessons
from cardref.vision.capture.sources import encoded, read_photo

AWAY_S = 60.0  # by which the clock jumps when a game is taken up again


class Play:
    def __init__(self, referee: Referee, deck: Deck, saved: Saved) -> None:
        self.referee, self.deck, self.saved = referee, deck, saved
        self.replay = Replay()
        self.descriptions = Descriptions(referee.log, deck, saved)
        self._lessons = Lessons(referee.log, referee.catalogue, deck, saved)
        self._verdicts: dict[str, Verdict] = {}
        self._verdicts_of = 0  # how many events the log had when they were worked out

    @classmethod
    def begun(cls, started: Started, deck: Deck, shelf: Shelf) -> "Play":
        saved = Saved(shelf.reference(deck), cards={card.name for card in deck.cards}, files=files_of(deck))
        return cls(Referee(started, deck), deck, saved)

    @classmethod
    def resumed(cls, game: int, games: Games, shelf: Shelf) -> "Play":
        saved, (started, *earlier) = games.progress(game), games.events(game)
        assert isinstance(started, Started)
        deck = shelf.referred_to(saved.deck)
        saved.files = saved.files or likely_files(deck, started.deck.cards)
        referee = Referee(started, as_begun(deck, started.deck.cards, saved.files, saved.views.values()), earlier)
        for name, picture in games.cards(game).items():
            referee.catalogue.add_card(name, read_photo(BytesIO(picture), name))
        saved.cards = set(referee.catalogue.pictures)
        if saved.recording:
            referee.t = max(referee.t, saved.recording["seconds"])
        else:
            referee.t += AWAY_S
            referee.log.add(Interrupted(t=referee.t, seconds=AWAY_S))
        return cls(referee, deck, saved)

    @property
    def is_over(self) -> bool:
        return self.referee.log.state.ended is not None

    @property
    def can_go_on(self) -> bool:
        """A recording can only be corrected."""
        return not (self.is_over or self.saved.recording)

    @property
    def verdicts(self) -> dict[str, Verdict]:
        """Those that are public, by id."""
        log = self.referee.log
        if self._verdicts_of != len(log.events):
            self._verdicts = {verdict.id: verdict for verdict in public_verdicts(log)}
            self._verdicts_of = len(log.events)
        return self._verdicts

    def rematch(self) -> tuple[Started, Deck]:
        return self.referee.log.state.rematch(self.referee.t), self.deck

    def save(self, games: Games) -> None:
        log, pictures = self.referee.log, self.referee.catalogue.pictures
        learnt = {name: encoded(pictures[name], ".png") for name in pictures if name not in self.saved.cards}
        games.save(self.saved, log.events, self.verdicts, in_every_language(self._summary), learnt)

    def _summary(self, language: Language) -> Json:
        log = self.referee.log
        state, result = log.state, log.state.result()
        return {
            "game": state.id,
            "title": state.title.say(language),
            "players": state.players,
            "over": self.is_over,
            "began": state.started.t,
            "winners": result.players if isinstance(result, Winner) else [],
            "standings": log.standings(self.referee.t).as_json(language),
        }

    def enter(self, event: Event) -> None:
        """Log what people entered. If it has no time, it happened now."""
        referee, watcher = self.referee, self.referee.watcher
        if isinstance(event, Described) and (picture := referee.catalogue.pictures.get(event.facts.name)) is not None:
            self.descriptions.remember(event.facts, picture)
        if watcher and isinstance(event, Correction) and event.replacement:
            event = replace(event, replacement=watcher.corrected(event.replacement))
        elif watcher:
            event = watcher.corrected(event)
        before = referee.log.standing.get(event.target) if isinstance(event, Correction) else None
        referee.log.add(replace(event, t=event.t or referee.t, entered=True))
        if watcher and before and before.t in watcher.pictures:
            self._lessons.note(before.id, watcher.pictures[before.t])
        self._lessons.follow_log()

    def undo(self) -> Event:
        """Take back the last thing that people entered, and return it."""
        log = self.referee.log
        if (last := log.last_entry()) is None:
            raise RefusedError(words("table.nothing-to-undo"))
        log.add(Undone(t=self.referee.t, target=last.id, entered=True))
        self._lessons.follow_log()
        self.descriptions.take_back(last.id)
        if isinstance(last, Correction) and last.follows_up:
            return self.undo()
        return last
