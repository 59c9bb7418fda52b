"""Judges a recording from first frame to standings. It is seen only once, however much has to be worked out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardref.engine.errors import InputError
from cardref.engine.events import Started, Unexplained
from cardref.engine.verdicts import Verdict
from cardref.engine.words import words
from cardref.service.games import find_game
from cardref.service.recordings.film import Film
from cardref.service.recordings.remarks import Misfit, misfit, recognised, seats_of
from cardref.service.recordings.setting import Given, Setting, worked_out
from cardref.service.recordings.trials import outlook_of
from cardref.service.referee import Referee, models
from cardref.vision.capture.sources import Frame
from cardref.vision.tracking.sight import Sight


class Judging:
    """Until the game and the seats are known, a referee with stand-ins looks on: it asks for second looks at cards."""

    def __init__(self, given: Given, keeps_film: bool = False) -> None:
        """Unless it `keeps_film`, no more of what was seen is kept than judging needs."""
        self.given = given
        games = given.games()
        self.referee = Referee(given.started(games[0]), given.deck)
        if any(find_game(game).rules.races_by_hand for game in games):
            self.referee.sight = Sight(models(), self.referee.reader, Started.centre)
        self.film = Film(self.referee.reader, given.deck)
        self.misfit: Misfit | None = None
        self._is_set = bool(given.players) and len(games) == 1
        self._keeps_film = keeps_film or not self._is_set
        self._is_recognised = len(games) > 1

    def verdicts(self, frames: Iterable[Frame]) -> Iterator[Verdict]:
        """Each one once, as soon as later evidence can no longer change it. The standings come last."""
        given_out: set[str] = set()
        settled_until = self.referee.settled_until
        for frame in frames:
            self._see(frame)
            if self._is_set and self.referee.settled_until > settled_until:
                settled_until = self.referee.settled_until
                settled = [verdict for verdict in self._settled() if verdict.id not in given_out]
                yield from settled
                given_out.update(verdict.id for verdict in settled)
        self._conclude()
        yield from (verdict for verdict in self.all_verdicts() if verdict.id not in given_out)

    def judge_again(self, game: str | None, cards: int | None) -> None:
        """As another game or with another count, from the film that was kept."""
        self.given = replace(self.given, game=game or self.referee.log.state.id, cards=cards or self.given.cards)
        self._is_set = self._is_recognised = False
        self._conclude()

    def all_verdicts(self) -> list[Verdict]:
        log = self.referee.log
        found: list[Verdict] = [recognised(log.state.id)] if self._is_recognised else []
        if not self.given.players:
            found.append(seats_of(log.state.started))
        found += log.verdicts()
        if self.misfit:
            found.append(self.misfit)
        return [*found, log.standings(self.referee.t)]

    def _see(self, frame: Frame) -> None:
        sight = self.referee.sight
        self.referee.see(frame)
        is_wanted = self._keeps_film or not self.film.has_whole_opening
        if is_wanted and sight.observation and sight.observation.t == frame.t:
            self.film.add(sight.observation, sight.blind_s)

    def _settled(self) -> Iterator[Verdict]:
        """A verdict may be dated before the event that brought it. None is given out ahead of an earlier one."""
        log = self.referee.log
        for verdict in log.verdicts():
            if verdict.cause is None or log.standing[verdict.cause].start >= self.referee.settled_until:
                return
            yield verdict

    def _conclude(self) -> None:
        if self.referee.watcher is None:
            raise InputError(words("recordings.nothing-seen"))
        setting = Setting(self.referee.log.state.started)
        if not self._is_set:
            setting = worked_out(self.given, self.film, outlook_of(self.referee))
        if setting.started != self.referee.log.state.started:
            self.referee = self.film.judged(setting.started)
        log, t = self.referee.log, self.referee.t
        self.misfit = misfit(self.given, setting, self.film, log, t)
        if self.misfit and self.misfit.is_certain and not log.state.approximate:
            log.add(Unexplained(t=t if log.state.ended is None else log.state.ended))  # so that no winner is named
