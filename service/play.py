"""One game at a live table: its referee, its deck, what people enter, and keeping all that on disk."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any

from cardref.datasets.deck import Deck
from cardref.datasets.teaching import with_facts
from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Correction, Described, Event, Interrupted, Started, Undone
from cardref.engine.facts import CardFacts, SymbolFacts
from cardref.engine.verdicts import Verdict, Winner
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
    _forgotten: dict[int, CardFacts | SymbolFacts | None] = field(default_factory=dict)  # by what replaced them
    _announced: dict[str, tuple[Verdict, dict[str, Any]]] = field(default_factory=dict)
    _taught: dict[int, tuple[str, Picture]] = field(default_factory=dict)  # by the id of the correction

    @classmethod
    def begun(cls, started: Started, deck: Deck, shelf: Shelf) -> "Play":
        return cls(Referee(started, deck), deck, Saved(shelf.reference(deck), cards={card.name for card in deck.cards}))

    @classmethod
    def resumed(cls, game: int, store: Store, shelf: Shelf) -> "Play":
        saved, (started, *earlier) = store.progress(game), store.events(game)
        assert isinstance(started, Started)
        deck = shelf.referred_to(saved.deck)
        referee = Referee(started, deck, earlier)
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
            "game": state.id, "title": state.title, "players": state.players,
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
        logged = referee.log.add(replace(event, t=event.t or referee.t, entered=True))
        if watcher and before and before.t in watcher.pictures:
            name = getattr(referee.log.standing.get(before.id), "card", None)
            if name and (name != getattr(before, "card", None) or not getattr(before, "sure", True)):
                self._teach(logged.id, name, watcher.pictures[before.t])

    def undo(self) -> None:
        log = self.referee.log
        if (last := log.last_entry()) is None:
            raise RefusedError("Nothing has been entered that could be undone.")
        log.add(Undone(t=self.referee.t, target=last.id, entered=True))
        if last.id in self._taught:
            name, picture = self._taught.pop(last.id)
            self.referee.catalogue.drop_view(picture)
            self._keep_views(name, None)
        if isinstance(last, Described) and last.id in self._forgotten:
            before = self._forgotten.pop(last.id)
            self._edit_deck(lambda deck: with_facts(deck, last.facts.name, before))
        marked = log.events[last.id - 1]  # marking a special symbol describes it, and then names the round's
        if (
            isinstance(marked, Described)
            and isinstance(marked.facts, SymbolFacts)
            and isinstance(last, Correction)
            and marked.t == last.t
        ):
            self.undo()

    def _teach(self, correction: int, name: str, picture: Picture) -> None:
        self.referee.catalogue.add_view(name, picture)
        self._taught[correction] = name, picture
        self._keep_views(name, picture)

    def _keep_views(self, name: str, picture: Picture | None) -> None:
        """Add a further picture of a card to the deck's folder, or with None take its last away."""

        def viewed(deck: Deck) -> Deck:
            views = deck.views.get(name, [])
            return replace(deck, views={**deck.views, name: views[:-1] if picture is None else [*views, picture.copy]})

        self._edit_deck(viewed)

    def remember(self, facts: CardFacts | SymbolFacts, picture: Picture) -> None:
        """Keep what the players have said of a card or symbol with the deck, for later games.

        Their word must be the next event logged, so that undoing it can put the deck back.
        """
        log = self.referee.log

        def described(deck: Deck) -> Deck:
            known: list[CardFacts | SymbolFacts] = [*deck.cards, *deck.symbols]
            before = next((one for one in known if one.name == facts.name), None)
            if isinstance(before, CardFacts) and facts.name not in log.state.cards:
                return deck  # another game has since given that name to a card of its own
            self._forgotten[len(log.events)] = before
            return with_facts(deck, facts.name, facts, picture)

        self._edit_deck(described)

    def _edit_deck(self, change: Callable[[Deck], Deck]) -> None:
        """The game does not wait on a deck that is built in, read-only, renamed meanwhile or on a full disk."""
        with suppress(InputError):
            self.deck = edited(self.deck, change)
