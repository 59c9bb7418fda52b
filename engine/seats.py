"""What a screen shows of each player."""

from dataclasses import dataclass

from cardref.engine.words import Words


@dataclass(frozen=True)
class FaceUp:
    """A card that lies face up in front of a player."""

    name: str | None  # None if unread
    pile: int = 1  # how many cards lie there, with this one on top
    needs: tuple[str, ...] = ()  # the cards that have yet to be laid on it
    is_dead: bool = False


@dataclass(frozen=True)
class Seat:
    name: str
    cards: int
    to_play: bool = False
    showing: tuple[FaceUp, ...] = ()
    note: Words | None = None
