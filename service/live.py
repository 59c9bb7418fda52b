"""A table in play: frames come in on one thread, commands on others, and every change goes out to the screens."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from cardref.datasets.deck import Deck, save_deck
from cardref.datasets.teaching import with_facts
from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Described, Event, Started
from cardref.engine.facts import CardFacts, SymbolFacts
from cardref.service.referee import Referee
from cardref.service.screen import game_screen, open_choices, public_verdicts
from cardref.service.shelf import Shelf, reloaded
from cardref.vision.geometry import Picture
from cardref.vision.sources import Frame

SETTING_UP_S = 0.1  # frames already on their way when a game starts belong to the last one

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Broadcast:
    number: int  # of the game
    screen: dict[str, Any]
    verdicts: dict[str, dict[str, Any]]  # all that are public, by id


class LiveTable:
    def __init__(self, frames: Iterable[Frame], shelf: Shelf, replay: Callable[[], None] | None = None) -> None:
        """`replay` restarts a simulated table for a rematch."""
        self.shelf = shelf
        self.frame: Frame | None = None
        self.listeners: set[Callable[[], None]] = set()
        self._frames, self._replay = frames, replay
        self._referee: Referee | None = None
        self._deck = Deck("")
        self._number = 0  # of the game, since the server started
        self._trouble: str | None = None
        self.closing = False
        self._lock = threading.RLock()
        self._thread = threading.Thread(target=self._run, name="table", daemon=True)
        self._publish()

    def __enter__(self) -> "LiveTable":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing = True
        self._thread.join(2)

    def close(self) -> None:
        self.closing = True
        self._wake_listeners()

    def _run(self) -> None:
        try:
            for frame in self._frames:
                if self.closing:
                    return
                with self._lock:
                    first, self.frame = self.frame is None, frame
                    if (self._referee and self._referee.see(frame)) or first:
                        self._publish()
            trouble = "The video has ended."
        except InputError as error:
            trouble = str(error)
        except Exception:  # the screens must not go on as if the table were being watched
            logger.exception("The referee stopped")
            trouble = "The referee has stopped on a fault of its own. The terminal has the details."
        with self._lock:
            self._trouble = trouble
            self._publish()

    def _publish(self) -> None:
        referee = self._referee
        game = referee and game_screen(referee) | {
            "number": self._number,
            "deck": self._deck.name,
            "teachable": bool(self._deck.folder),
        }
        camera = {
            "trouble": self._trouble,
            "size": self.frame and self.frame.picture.shape[1::-1],
            "simulated": bool(self._replay),
        }
        verdicts = public_verdicts(referee.log) if referee else []
        self.broadcast = Broadcast(
            self._number, {"game": game, "camera": camera}, {verdict.id: verdict.as_json() for verdict in verdicts}
        )
        self._wake_listeners()

    def _wake_listeners(self) -> None:
        for listener in list(self.listeners):
            listener()

    @contextmanager
    def game(self, number: int | None = None) -> Iterator[Referee]:
        """Hold the game still. A command names the game that its screen showed, so that it cannot land in the next."""
        with self._lock:
            if self._referee is None:
                raise RefusedError("No game has been started.")
            if number not in (None, self._number):
                raise RefusedError("A new game has started since.")
            yield self._referee

    def start(self, started: Started, deck: Deck) -> None:
        referee = Referee(replace(started, t=self.frame.t + SETTING_UP_S if self.frame else 0), deck)
        with self._lock:
            self._referee, self._deck = referee, deck
            self._number += 1
            self._publish()

    def rematch(self, number: int) -> None:
        with self.game(number) as referee:
            started, deck = referee.log.state.rematch(referee.t), reloaded(self._deck)
            facts = (
                deck.facts
                if started.deck.size == self._deck.facts.size
                else replace(deck.facts, size=started.deck.size)
            )
            if self._replay:
                self._replay()
            self.start(replace(started, deck=facts), deck)

    def enter(self, event: Event, number: int) -> list[dict[str, Any]]:
        """Log what the players entered, and return the verdicts that it brought."""
        with self.game(number) as referee:
            before = self.broadcast.verdicts
            referee.log.add(replace(event, t=event.t or referee.t))
            self._publish()
            return [verdict for key, verdict in self.broadcast.verdicts.items() if before.get(key) != verdict]

    def choose(self, number: int, offer_id: str, index: int) -> list[dict[str, Any]]:
        with self.game(number) as referee:
            offer = next((offer for offer in open_choices(referee.log) if offer.id == offer_id), None)
            if offer is None or index >= len(offer.choices):
                raise RefusedError("That choice is no longer open.")
            event = offer.choices[index].event
            if isinstance(event, Described):
                self.remember(event.facts, referee.catalogue.pictures[event.facts.name])
            return self.enter(event, number)

    def remember(self, facts: CardFacts | SymbolFacts, picture: Picture) -> None:
        """Keep what the players have said of a card or symbol with the deck, for later games."""
        if self._deck.folder:
            self._deck = save_deck(with_facts(reloaded(self._deck), facts.name, facts, picture), self._deck.folder)
