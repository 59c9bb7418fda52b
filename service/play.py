"""One game at a live table: its referee, its deck, what people enter, and keeping all that on disk."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any

from cardref.datasets.deck import Deck
from cardref.datasets.names import folded, meant
from cardref.datasets.teaching import with_facts
from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Correction, Described, Event, Interrupted, Started, Undone
from cardref.engine.facts import CardFacts, SymbolFacts
from cardref.engine.verdicts import Verdict, Winner
from cardref.service.game_deck import as_begun, card_now, files_of, likely_files
from cardref.service.lessons import Lessons
from cardref.service.referee import Referee
from cardref.service.shelf import Shelf, edited
from cardref.service.store import Saved, Store
from cardref.vision.capture.sources import encoded, read_photo
from cardref.vision.geometry import Picture

AWAY_S = 60.0  # by which the clock jumps when a game is taken up again


@dataclass
class Play:
    referee: Referee
    deck: Deck
    saved: Saved
    _undoing: dict[int, Callable[[Deck], Deck]] = field(default_factory=dict)  # puts the deck back, by the event's id
    _announced: dict[str, tuple[Verdict, dict[str, Any]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._lessons = Lessons(self.referee.log, self.referee.catalogue, self.deck, self.saved)

    @classmethod
    def begun(cls, started: Started, deck: Deck, shelf: Shelf) -> "Play":
        saved = Saved(shelf.reference(deck), cards={card.name for card in deck.cards}, files=files_of(deck))
        return cls(Referee(started, deck), deck, saved)

    @classmethod
    def resumed(cls, game: int, store: Store, shelf: Shelf) -> "Play":
        saved, (started, *earlier) = store.progress(game), store.events(game)
        assert isinstance(started, Started)
        deck = shelf.referred_to(saved.deck)
        saved.files = saved.files or likely_files(deck, started.deck.cards)
        referee = Referee(started, as_begun(deck, started.deck.cards, saved.files, saved.views.values()), earlier)
        for name in store.names(game, "card"):
            referee.catalogue.add_card(name, read_photo(BytesIO(store.picture(game, "card", name) or b""), name))
        saved.cards = set(referee.catalogue.pictures)
        referee.t += AWAY_S
        referee.log.add(Interrupted(t=referee.t, seconds=AWAY_S))
        return cls(referee, deck, saved)

    def announce(self, verdicts: list[Verdict]) -> dict[str, dict[str, Any]]:
        """As JSON, by id. In a long game few are new, so the rest are not converted again."""
        before, self._announced = self._announced, {}
        for verdict in verdicts:
            old = before.get(verdict.id)
            self._announced[verdict.id] = (
                old if old and (old[0] is verdict or old[0] == verdict) else (verdict, verdict.as_json())
            )
        return {key: as_json for key, (_, as_json) in self._announced.items()}

    def save(self, store: Store, verdicts: dict[str, dict[str, Any]]) -> None:
        log, state = self.referee.log, self.referee.log.state
        result, pictures = state.result(), self.referee.catalogue.pictures
        summary = {
            "game": state.id, "title": str(state.title), "players": state.players,
            "over": state.ended is not None, "began": state.started.t,

            "winners": result.players if isinstance(result, Winner) else [],
            "standings": log.standings(self.referee.t).as_json(),
        }  # fmt: skip
        new = [name for name in pictures if name not in self.saved.cards]
        store.save(
            self.saved,
            log.events,
            verdicts,
            summary,
            {name: encoded(pictures[name], ".png") for name in new},
        )

    def enter(self, event: Event) -> None:
        """Log what people entered. If it has no time, it happened now."""
        referee, watcher = self.referee, self.referee.watcher
        if isinstance(event, Described) and (picture := referee.catalogue.pictures.get(event.facts.name)) is not None:
            self.remember(event.facts, picture)
        if watcher and isinstance(event, Correction) and event.replacement:
            event = replace(event, replacement=watcher.corrected(event.replacement))
        elif watcher:
            event = watcher.corrected(event)
        before = referee.log.standing.get(event.target) if isinstance(event, Correction) else None
        referee.log.add(replace(event, t=event.t or referee.t, entered=True))
        if watcher and before and before.t in watcher.pictures:
            self._lessons.note(before.id, watcher.pictures[before.t])
        self._lessons.follow_log()

    def undo(self) -> None:
        log = self.referee.log
        if (last := log.last_entry()) is None:
            raise RefusedError("Nothing has been entered that could be undone.")
        log.add(Undone(t=self.referee.t, target=last.id, entered=True))
        self._lessons.follow_log()
        if isinstance(last, Described) and last.id in self._undoing:
            self._edit_deck(self._undoing.pop(last.id))
        marked = log.events[last.id - 1]  # marking a special symbol describes it, and then names the round's
        if (
            isinstance(marked, Described)
            and isinstance(marked.facts, SymbolFacts)
            and isinstance(last, Correction)
            and marked.t == last.t
        ):
            self.undo()

    def remember(self, facts: CardFacts | SymbolFacts, picture: Picture) -> None:
        """Keep what the players have said of a card or symbol with the deck, for later games.

        Their word must be the next event logged, so that undoing it can put the deck back.
        """
        if isinstance(facts, SymbolFacts):
            self._remember_symbol(facts, picture)
        elif facts.name in self.saved.files:
            self._redescribe_card(facts)
        else:
            self._add_card(facts, picture)

    def _remember_symbol(self, facts: SymbolFacts, picture: Picture) -> None:
        def described(deck: Deck) -> Deck:
            before = next((one for one in deck.symbols if folded(one.name) == folded(facts.name)), None)
            self._undoing[len(self.referee.log.events)] = lambda deck: with_facts(deck, facts.name, before)
            return with_facts(deck, facts.name, facts, picture)

        self._edit_deck(described)

    def _redescribe_card(self, facts: CardFacts) -> None:
        """The card keeps the name and copies that the deck now gives it."""

        def described(deck: Deck, facts: CardFacts) -> Deck:
            if card := card_now(deck, facts.name, self.saved.files):
                return with_facts(deck, card.name, replace(facts, name=card.name, copies=card.copies))
            return deck

        def remembered(deck: Deck) -> Deck:
            if card := card_now(deck, facts.name, self.saved.files):
                before = replace(card, name=facts.name)
                self._undoing[len(self.referee.log.events)] = lambda deck: described(deck, before)
            return described(deck, facts)

        self._edit_deck(remembered)

    def _add_card(self, facts: CardFacts, picture: Picture) -> None:
        """One that was learnt in this game. If another game has since given its name to a card, it is not kept."""

        def added(deck: Deck) -> Deck:
            if meant(facts.name, [card.name for card in deck.cards]):
                raise InputError(f"The deck already has a card called {facts.name!r}.")
            return with_facts(deck, facts.name, facts, picture)

        def dropped(deck: Deck) -> Deck:
            card = card_now(deck, facts.name, self.saved.files)
            del self.saved.files[facts.name]
            return with_facts(deck, card.name, None) if card else deck

        with suppress(InputError):
            self.deck = edited(self.deck, added)
            self.saved.files[facts.name] = files_of(self.deck)[facts.name]
            self._undoing[len(self.referee.log.events)] = dropped

    def _edit_deck(self, change: Callable[[Deck], Deck]) -> None:
        """The game does not wait on a deck that is built in, read-only, deleted meanwhile or on a full disk."""
        with suppress(InputError):
            self.deck = edited(self.deck, change)
