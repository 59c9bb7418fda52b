"""cardref from Python.

What only videos need is imported when one is given: the games take longer to import than a photo takes to read.
"""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, get_args

import numpy as np

from cardref.datasets.box_contents import DeckGame
from cardref.datasets.checking import doubts
from cardref.datasets.learning import learn_deck
from cardref.datasets.lookalikes import lazy_catalogue
from cardref.datasets.named_decks import find_deck
from cardref.engine.errors import InputError
from cardref.engine.events import Player
from cardref.engine.verdicts import Verdict
from cardref.engine.words import Language, sentences, series, words
from cardref.service.card_finder import card_finder
from cardref.service.photos import FoundCard, PhotoMatches, Spread, match_among, read_cards
from cardref.vision.capture.sources import Recording, read_photo
from cardref.vision.geometry import Picture
from cardref.vision.reading.catalogue import Catalogue

if TYPE_CHECKING:
    from cardref.service.watching import Watched

Photo: TypeAlias = str | Path | Picture  # a file, or a BGR array
MOST_FAULTS = 10  # that one error names


def open_deck(deck: str | Path) -> Catalogue:
    """A deck folder or a built-in deck's name, made ready for `match` and `read`."""
    return lazy_catalogue(find_deck(deck))


def match(photo: Photo | Sequence[Photo], deck: Catalogue | None = None, *, card: int | None = None) -> PhotoMatches:
    """The face-up cards in a photo, or in a list of photos, and the symbol that each pair shares.

    With `card`, an index into those cards, only that one is matched against the rest.
    """
    photos = [photo] if isinstance(photo, str | Path | np.ndarray) else photo
    if not photos:
        raise InputError(words("photos.none-given"))
    spread = Spread.of(map(_pixels, photos))
    return spread.in_own_photos(match_among(spread.cards, deck).of_card(card))


def read(photo: Photo, deck: Catalogue | None = None) -> list[FoundCard]:
    """The face-up cards in a photo, named if a deck is given."""
    return read_cards(_pixels(photo), deck)


def learn(
    photos: Iterable[str | Path], to: str | Path, *, game: DeckGame | None = None, replace: bool = False
) -> Catalogue:
    """Make or extend the deck in a folder from one photo a card, each named by its file, and open it.

    If any photo cannot be used, the others are stored before the error is raised. Cards too alike give a warning.
    """
    if game not in (None, *get_args(DeckGame)):
        raise InputError(words("deck.no-such-game", name=repr(game), known=series(get_args(DeckGame))))
    learnt = learn_deck(map(Path, photos), Path(to), card_finder(), game, replace)
    for doubt in doubts(learnt.deck, list(learnt.cards.values())) if learnt.cards else ():
        warnings.warn(str(doubt), stacklevel=2)
    if learnt.faults:
        raise InputError(sentences(*(fault.words for fault in learnt.faults[:MOST_FAULTS])))
    return open_deck(Path(to))


def referee(
    video: str | Path,
    game: str | None = None,
    players: Sequence[Player] = (),
    *,
    deck: str | Path | None = None,
    cards: int | None = None,
    rules: Mapping[str, str] | None = None,
    language: Language = "en",
) -> Iterator[Verdict]:
    """The verdicts of a recorded game, each as soon as it is final, and last the standings.

    A game or players that are not given are worked out first, which takes the whole video. Players who are found are
    named in `language`.
    """
    from cardref.service.games import UNTAUGHT
    from cardref.service.recordings.judging import Judging
    from cardref.service.recordings.setting import Given

    given = Given(find_deck(deck) if deck else UNTAUGHT, game, tuple(players), cards, rules or {}, language)
    return Judging(given).verdicts(Recording(Path(video)))


def watch(video: str | Path) -> Iterator["Watched"]:
    """What the referee sees in each frame of a recording, with no game."""
    from cardref.service.watching import watched_frames

    return (watched for _, _, watched in watched_frames(Recording(Path(video))))


def _pixels(photo: Photo) -> Picture:
    return read_photo(Path(photo)) if isinstance(photo, str | Path) else photo
