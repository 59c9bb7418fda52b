"""What must be said of a judged recording besides its verdicts: who was found, and where the play does not fit."""

from dataclasses import dataclass
from statistics import median_high

from cardref.engine.events import Started, Unexplained
from cardref.engine.log import Log
from cardref.engine.verdicts import Tone, Verdict, Winner
from cardref.engine.words import Words, series, words
from cardref.service.games import find_game
from cardref.service.recordings.film import Film
from cardref.service.recordings.fit import QUESTION_COST, Fit, better_counts, late_plays
from cardref.service.recordings.setting import CLEAR_LEAD, Given, Setting
from cardref.service.recordings.trials import tried

BETTER_GAME = 1.25  # times the score of the game that was named, from which another is plainly the one
LEAST_EXPLAINED = 0.15  # plain verdicts for each new card; the games themselves give 0.3 to 1
ENOUGH_CARDS = 8  # new ones, with fewer of which nothing can be told
TIDYING_PLAYS = 5  # that putting the cards away may look like


@dataclass(frozen=True, kw_only=True)
class Seats(Verdict):
    """Who was found, in turn order."""

    kind = "seats"
    hours: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class Recognised(Verdict):
    """Which game it is, where that was not given."""

    kind = "game"
    game: str


@dataclass(frozen=True, kw_only=True)
class Misfit(Verdict):
    kind, tone = "misfit", Tone.DOUBT
    fits_game: str | None = None  # with which it would fit, if that can be told
    fits_cards: int | None = None
    is_certain: bool = True  # the verdicts cannot all be right; otherwise they only may not be


def seats_of(started: Started) -> Seats:
    seats = series(words("recordings.seat", player=one.name, hour=round(one.hour) or 12) for one in started.players)
    said = words("recordings.seats", count=len(started.players), seats=seats)
    return Seats(t=0, id="seats", words=said, hours={player.name: player.hour for player in started.players})


def recognised(game: str) -> Recognised:
    return Recognised(t=0, id="game", words=words("recordings.recognised", game=_title(game)), game=game)


def misfit(given: Given, setting: Setting, film: Film, log: Log, t: float) -> Misfit | None:
    """The first of these that holds, since each makes the later ones meaningless."""
    game, fit = log.state.title, Fit.of(log.verdicts())
    is_won = isinstance(log.state.result(), Winner)

    def said(sentence: Words, game: str | None = None, cards: int | None = None, is_certain: bool = True) -> Misfit:
        return Misfit(t=t, id="misfit", words=sentence, fits_game=game, fits_cards=cards, is_certain=is_certain)

    if given.game and not (is_won and fit.trouble == 0) and (better := _better_game(given, film, log)):
        return said(words("recordings.another-game", game=game, better=_title(better)), game=better)
    if film.new_cards >= ENOUGH_CARDS and fit.plays < LEAST_EXPLAINED * film.new_cards:
        return said(words("recordings.no-game-fits", game=game))
    if not fit.plays:
        return said(words("recordings.no-play"), is_certain=False)
    if setting.rivals:
        rivals = tuple(map(_title, setting.rivals))
        return said(words("recordings.rival-games", game=game, rivals=rivals), setting.rivals[0])
    if counts := better_counts(log):
        fewest, most, cards = counts.cards[0], counts.cards[-1], median_high(counts.cards)
        fitting = words("recordings.from-to", fewest=fewest, most=most) if most > fewest else cards
        if counts.gain >= QUESTION_COST or (_is_miscounted(log) and not is_won):
            return said(words("recordings.another-count", cards=fitting), cards=cards)
        if log.state.ended is None:
            return said(words("recordings.unfinished-or-count", cards=fitting), cards=cards, is_certain=False)
    if late_plays(log.state, log.standing.values()) > TIDYING_PLAYS:
        return said(words("recordings.played-on"))
    if log.state.ended is None:
        return said(words("recordings.unfinished"), is_certain=False)
    return None


def _better_game(given: Given, film: Film, log: Log) -> str | None:
    started, opening = log.state.started, film.opening()
    others = [game for game in given.possible_games() if game != started.game and given.allows(game, started.players)]
    if not others:
        return None
    own = tried(opening, started).score
    scores = {game: tried(opening, given.started(game, started.players)).score for game in others}
    best = max(scores, key=lambda game: scores[game])
    return best if scores[best] >= max(BETTER_GAME * own, max(own, 0) + CLEAR_LEAD) else None


def _is_miscounted(log: Log) -> bool:
    """Whether the table was last seen to disagree with the counts."""
    events = log.since(-1)
    return bool(events) and isinstance(events[-1], Unexplained)


def _title(game: str) -> Words:
    return find_game(game).rules.title
