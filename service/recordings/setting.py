"""What people have said of a recording, and working out the rest: the game, the seats, and who went first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from cardref.datasets.deck import Deck
from cardref.engine.errors import InputError, SeatingError
from cardref.engine.events import Player, Started
from cardref.engine.words import Language, words
from cardref.service.games import GAMES, UNTAUGHT, find_game, new_game
from cardref.service.recordings.film import Film
from cardref.service.recordings.seats import Outlook, hours_apart, players_at, seatings
from cardref.service.recordings.trials import Trial, tried
from cardref.service.referee import check_deck
from cardref.vision.geometry import Points

STAND_INS = 4  # players, or as near as the game allows
CLEAR_LEAD = 3  # of one trial's score over another's: more than one question and one foul could make up
FIRST_TURNS_CARDS = 8  # new cards, within which it shows who went first


@dataclass(frozen=True)
class Given:
    deck: Deck = UNTAUGHT
    game: str | None = None
    players: tuple[Player, ...] = ()
    cards: int | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    language: Language = "en"  # of the names of players who are found

    def started(self, game: str, players: Sequence[Player] = ()) -> Started:
        """Raises `InputError` if it cannot start so. With no players at all, stand-ins sit evenly round the table."""
        rules = find_game(game).rules
        players = players or self.players or self._stand_ins(game)
        started, _ = new_game(game, players, self.deck, self.cards, self.rules)
        check_deck(self.deck, rules)
        rules.check(started)
        return started

    def _stand_ins(self, game: str) -> list[Player]:
        """Fewer, if the game or the deck cannot seat the usual number."""
        fewest = find_game(game).rules.player_range[0]
        counts = range(max(STAND_INS, fewest), fewest - 1, -1)
        tables = [[Player(str(seat), 12 * seat / count) for seat in range(count)] for count in counts]
        return next((table for table in tables if self.allows(game, table)), tables[-1])

    def possible_games(self) -> list[str]:
        """All that the deck, the players and the house rules allow, whichever game was named."""
        return [game for game in GAMES if self.allows(game)]

    def allows(self, game: str, players: Sequence[Player] = ()) -> bool:
        try:
            self.started(game, players)
        except InputError:
            return False
        return True

    def games(self) -> list[str]:
        """Those to choose among. If none is possible, it is one that will say why when it is started."""
        if self.game:
            return [self.game]
        return self.possible_games() or [new_game(None, self.players, self.deck, None, None)[0].game]


@dataclass(frozen=True)
class Setting:
    started: Started
    rivals: tuple[str, ...] = ()  # other games that the play fits about as well, and that count it otherwise


def worked_out(given: Given, film: Film, outlook: Outlook) -> Setting:
    """`outlook` is a first guess at the table's middle."""
    opening = film.opening()
    if given.players:
        return _best_game([tried(opening, given.started(game)) for game in given.games()])
    found = seatings(film.observations, outlook)

    best_of: dict[str, tuple[Trial, list[Points]]] = {}  # for each game, with its seats

    def consider(game: str, seats: list[Points]) -> None:
        """A less likely seating must do clearly better."""
        players = players_at(seats, outlook, given.language)
        if given.allows(game, players):
            trial = tried(opening, given.started(game, players))
            if game not in best_of or trial.score >= best_of[game][0].score + CLEAR_LEAD:
                best_of[game] = trial, seats

    games = given.games()
    for seats in found:
        for game in games:
            consider(game, seats)
        games = [game for game, (trial, _) in best_of.items() if trial.is_good] or games  # the rest need no more tries
    if not best_of:
        raise _no_seating(given, len(found[0]) if found else 0)
    setting = _best_game([trial for trial, _ in best_of.values()])
    best, seats = best_of[setting.started.game]
    players = players_at(seats, best.outlook, given.language)  # the trial has shown where the middle really is
    return Setting(_from_first_player(given, best, players, film), setting.rivals)


def _best_game(trials: list[Trial]) -> Setting:
    best = max(trials, key=lambda trial: trial.score)
    close = [trial for trial in trials if trial.fit.plays and trial.score > best.score - CLEAR_LEAD]
    return Setting(best.started, tuple(trial.started.game for trial in close if trial.standings != best.standings))


def _from_first_player(given: Given, trial: Trial, players: tuple[Player, ...], film: Film) -> Started:
    """Where players take turns, the first is whoever was first seen to act, unless another gives less trouble."""
    game, names = trial.started.game, [player.name for player in trial.started.players]
    started = given.started(game, players)
    if not any(seat.to_play for seat in find_game(game).rules(started).seats()):
        return started
    acted = trial.started.players[names.index(trial.first_to_act or names[0])]
    likeliest = int(hours_apart(np.array([player.hour for player in players]), np.array([acted.hour])).argmin())
    first_turns, trials = film.opening(FIRST_TURNS_CARDS), []
    for first in range(likeliest, likeliest - len(players), -1):
        trials.append(tried(first_turns, given.started(game, players[first:] + players[:first])))
        if trials[-1].fit.trouble == 0:
            break
    return min(trials, key=lambda trial: trial.fit.trouble).started


def _no_seating(given: Given, found: int) -> SeatingError:
    if not found:
        return SeatingError(words("recordings.no-hands"))
    rules = find_game(given.games()[0]).rules
    fewest, most = rules.player_range
    return SeatingError(words("recordings.seats-unfit", found=found, game=rules.title, fewest=fewest, most=most))
