"""Stored games: their events, their verdicts as announced, and which referee has each one open."""

import json
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from filelock import BaseFileLock, FileLock, Timeout

from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Event
from cardref.engine.verdicts import Verdict
from cardref.engine.words import Language, words
from cardref.service.store.database import Database, with_remedy
from cardref.service.store.records import Json, as_record, as_text, from_record, in_every_language, in_language

CLAIMS = "open-games"  # a folder of empty files, each locked by the referee that has that game open


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")


def changed_verdicts(before: Mapping[str, Verdict | None], after: Mapping[str, Verdict]) -> list[Verdict]:
    """Those that are new, or not as they were. Most are the very same objects, which is quick to tell."""
    return [one for key, one in after.items() if before.get(key) is not one and before.get(key) != one]


@dataclass
class Saved:
    """How much of a game is on disk."""

    deck: str | None  # its id on the shelf, or its folder
    id: int | None = None
    events: int = 0
    verdicts: Mapping[str, Verdict | None] = field(default_factory=dict)  # by id; None if an earlier run wrote it
    cards: set[str] = field(default_factory=set)  # whose pictures are stored, or are the deck's
    files: dict[str, str] = field(default_factory=dict)  # the deck's picture of each card, by the game's name for it
    views: dict[int, str] = field(default_factory=dict)  # the pictures that corrections gave the deck, by event
    files_record: bytes | None = None  # those two, as they were last written
    begun: str = field(default_factory=now)  # it is written once, with the game's first save
    reopened: str | None = None  # when it was last put back on a table
    recording: Json | None = None  # of a game that was judged from a video: its `name`, `seconds` and `misfit`


class Games:
    def __init__(self, database: Database) -> None:
        self._database, self._rows = database, database.rows
        self._claims: dict[int, BaseFileLock] = {}

    def save(
        self,
        saved: Saved,
        events: Sequence[Event],
        verdicts: Mapping[str, Verdict],
        summary: Json,
        cards: Mapping[str, bytes],
    ) -> None:
        """Write what is new, all or nothing. `cards` are pictures of those learnt since the last save."""
        files_record = json.dumps({"files": saved.files, "views": saved.views}).encode()
        noted = {"reopened": saved.reopened, "recording": saved.recording}
        changed = [in_every_language(verdict.as_json) for verdict in changed_verdicts(saved.verdicts, verdicts)]
        with self._database.transaction() as connection:
            ((game,),) = connection.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?) "
                "ON CONFLICT (id) DO UPDATE SET summary = excluded.summary RETURNING id",
                (saved.id, saved.begun, saved.deck, as_text(summary | noted)),
            )
            self.claim(game)
            connection.executemany(
                "INSERT INTO events VALUES (?, ?, ?)",
                [(game, event.id, as_text(as_record(event))) for event in events[saved.events :]],
            )
            connection.executemany(
                "INSERT INTO verdicts VALUES (?, ?, ?, ?, 0) "
                "ON CONFLICT (game, id) DO UPDATE SET t = excluded.t, record = excluded.record, withdrawn = 0",
                [(game, record["id"], record["t"], as_text(record)) for record in changed],
            )
            connection.executemany(
                "UPDATE verdicts SET withdrawn = 1 WHERE game = ? AND id = ?",
                [(game, key) for key in saved.verdicts.keys() - verdicts.keys()],
            )
            connection.executemany(
                "REPLACE INTO pictures VALUES (?, 'card', ?, ?)", [(game, *one) for one in cards.items()]
            )
            if files_record != saved.files_record:
                connection.execute("REPLACE INTO pictures VALUES (?, 'deck', 'files', ?)", (game, files_record))
        saved.id, saved.events, saved.verdicts, saved.files_record = game, len(events), verdicts, files_record
        saved.cards |= cards.keys()

    def claim(self, game: int) -> None:
        """Keep other referees on this folder from a game, until it is released or this program ends."""
        if game not in self._claims and (claim := self._new_claim(game)):
            self._claims[game] = claim

    def release_all(self, but: Container[int | None] = ()) -> None:
        for game in list(self._claims):
            if game not in but:
                self.release(game)

    def release(self, game: int) -> None:
        if claim := self._claims.pop(game, None):
            claim.release()

    def _new_claim(self, game: int) -> BaseFileLock | None:
        if self._database.path is None:
            return None
        path = self._database.path.with_name(CLAIMS) / str(game)
        claim = FileLock(path, thread_local=False)
        try:
            claim.acquire(blocking=False)
        except Timeout:
            raise RefusedError(words("store.open-elsewhere")) from None
        except OSError as error:
            raise with_remedy(error, path) from None
        return claim

    def _is_open_elsewhere(self, game: int) -> bool:
        try:
            claim = None if game in self._claims else self._new_claim(game)
        except RefusedError:
            return True
        if claim:
            claim.release()
        return False

    def summaries(self, language: Language = "en") -> list[Json]:
        """The newest first."""
        rows = self._rows("SELECT id, begun, summary FROM games ORDER BY id DESC")
        return [
            {"id": game, "begun": begun} | in_language(json.loads(summary), language) for game, begun, summary in rows
        ]

    def interrupted(self) -> Json | None:
        """The summary of the unfinished game that was last on a table, unless another has been begun since."""
        played = [game for game in self.summaries() if not game.get("recording")]
        games = [game for game in played if game["over"] or not self._is_open_elsewhere(game["id"])]
        last = max((game for game in games if not game["over"]), key=laid_out, default=None)
        return last if last and laid_out(last) >= datetime.fromisoformat(games[0]["begun"]) else None

    def _game(self, game: int) -> tuple[str | None, str, str]:
        for deck, begun, summary in self._rows("SELECT deck, begun, summary FROM games WHERE id = ?", str(game)):
            return deck, begun, summary
        raise InputError(words("store.no-such-game", game=str(game)))

    def summary(self, game: int, language: Language = "en") -> Json:
        _, begun, summary = self._game(game)
        return {"begun": begun} | in_language(json.loads(summary), language)

    def _verdicts(self, game: int, withdrawn: bool) -> list[Json]:
        query = "SELECT record FROM verdicts WHERE game = ? AND withdrawn = ? ORDER BY id LIKE 'end.%', t, rowid"
        return [json.loads(record) for (record,) in self._rows(query, game, withdrawn)]

    def verdicts(self, game: int, language: Language = "en") -> list[Json]:
        """As they were announced, ending with the standings."""
        standings = self.summary(game, language)["standings"]
        return [*(in_language(record, language) for record in self._verdicts(game, withdrawn=False)), standings]

    def withdrawn(self, game: int, language: Language = "en") -> list[Json]:
        """The verdicts that were announced, and then overruled or taken back."""
        return [in_language(record, language) for record in self._verdicts(game, withdrawn=True)]

    def events(self, game: int) -> list[Event]:
        rows = self._rows("SELECT record FROM events WHERE game = ? ORDER BY id", game)
        return [from_record(json.loads(record)) for (record,) in rows]

    def cards(self, game: int) -> dict[str, bytes]:
        """Pictures of the cards that were learnt during a game, by name."""
        query = "SELECT name, content FROM pictures WHERE game = ? AND kind = 'card' ORDER BY rowid"
        return dict(self._rows(query, game))

    def progress(self, game: int) -> Saved:
        deck, _, summary = self._game(game)
        ((events,),) = self._rows("SELECT count(*) FROM events WHERE game = ?", game)
        standing = self._rows("SELECT id FROM verdicts WHERE game = ? AND NOT withdrawn", game)
        saved = Saved(deck, game, events, {key: None for (key,) in standing})
        saved.recording = json.loads(summary).get("recording")
        for (record,) in self._rows("SELECT content FROM pictures WHERE game = ? AND kind = 'deck'", game):
            noted = json.loads(record)  # the first release kept no such note
            saved.files, saved.views = noted["files"], {int(event): file for event, file in noted["views"].items()}
        return saved


def laid_out(summary: Json) -> datetime:
    return datetime.fromisoformat(summary.get("reopened") or summary["begun"])
