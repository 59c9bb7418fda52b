"""Puts a judged recording into a store, as a game like any other, with the frames that its disputes need."""

from collections.abc import Iterable, Iterator
from math import inf

from cardref.engine.words import LANGUAGES, Words, sentences, words
from cardref.service.disputes.replay import Replay
from cardref.service.recordings.frames import keep_shots, worth_keeping
from cardref.service.recordings.judging import Judging
from cardref.service.recordings.remarks import Misfit
from cardref.service.store import Store
from cardref.service.store.games import Saved
from cardref.service.table.game_deck import files_of
from cardref.service.table.play import Play
from cardref.vision.capture.sources import Frame, encoded
from cardref.vision.finding.detector import within

STILL_PX = 1280


def keep_game(judging: Judging, name: str, store: Store, deck_reference: str | None) -> int:
    """Returns its id."""
    deck, misfit = judging.given.deck, judging.misfit
    saved = Saved(deck_reference, cards={card.name for card in deck.cards}, files=files_of(deck))
    said = {language: _with_next_step(misfit).say(language) for language in LANGUAGES} if misfit else {}
    saved.recording = {"name": name, "seconds": judging.referee.t, "misfit": said}
    Play(judging.referee, deck, saved).save(store.games)
    assert saved.id is not None
    return saved.id


def _with_next_step(misfit: Misfit) -> Words:
    if misfit.fits_cards is None:
        return misfit.words
    return sentences(misfit.words, words("recordings.again-with-cards", cards=misfit.fits_cards))


def keeping_frames(judging: Judging, frames: Iterable[Frame], store: Store, game: int) -> Iterator[Frame]:
    """Passes the video's frames on, and after the last stores those round the verdicts.

    It takes a second pass over the video, since which frames matter is known only once it has been judged.
    """
    referee, film = judging.referee, judging.film.observations
    replay, seen_at = Replay(), {seen.t: seen for seen in film}
    replay.verdicts = sorted(referee.log.verdicts(), key=lambda verdict: verdict.t)
    wanted = worth_keeping(film, replay.verdicts)
    busiest = max(film, key=lambda seen: len(seen.hands))  # the most hands show best who sat where
    for frame in frames:
        seen = seen_at.get(frame.t)
        if seen and (seen.t in wanted or seen.changes):  # the replay notes each card that comes or goes
            replay.record(frame.picture, seen, referee.watcher)
        if seen is busiest:
            store.recordings.keep_still(game, encoded(within(frame.picture, STILL_PX)))
        yield frame
    keep_shots(store, game, replay.between(-inf, inf))
