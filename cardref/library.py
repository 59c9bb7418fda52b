"""cardref from Python."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardref.datasets.lookalikes import lazy_catalogue
from cardref.engine.events import Player
from cardref.engine.verdicts import Verdict
from cardref.service.games import find_deck, new_game
from cardref.service.photos import FoundCard, PhotoMatches, face_up, match_among, read_cards
from cardref.service.referee import Referee
from cardref.vision.capture.sources import Recording, read_photo
from cardref.vision.geometry import Picture
from cardref.vision.reading.catalogue import Catalogue


def open_deck(deck: str | Path) -> Catalogue:
    """A deck folder or a built-in deck's name, made ready for `match` and `read`."""
    return lazy_catalogue(find_deck(deck))


def match(photo: str | Path | Picture, deck: Catalogue | None = None) -> PhotoMatches:
    """The face-up cards in a photo (a file, or a BGR array), and the symbol that each pair shares."""
    return match_among(face_up(_pixels(photo)), deck)


def read(photo: str | Path | Picture, deck: Catalogue | None = None) -> list[FoundCard]:
    """The face-up cards in a photo, named if a deck is given."""
    return read_cards(_pixels(photo), deck)


def referee(
    video: str | Path,
    game: str,
    players: Sequence[Player],
    *,
    deck: str | Path | None = None,
    cards: int | None = None,
    rules: Mapping[str, str] | None = None,
) -> list[Verdict]:
    """Every verdict of a recorded game, ending with the standings."""
    return Referee(*new_game(game, players, find_deck(deck) if deck else None, cards, rules)).judge(
        Recording(Path(video))
    )


def _pixels(photo: str | Path | Picture) -> Picture:
    return read_photo(Path(photo)) if isinstance(photo, str | Path) else photo
