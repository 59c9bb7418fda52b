"""How large this table's cards are, so that things of quite another size are not taken for cards."""

from collections import deque
from statistics import median

from cardref.vision.finding.cards import PLAIN_SCORE, Card

FIRM_BELIEF = 1.7  # the detector's score and the segmenter's together, which print on a cloth seldom reaches
ENOUGH = 3  # sizes, so that one thing mistaken for a card cannot set the size of all
KEPT = 15
MOST_RATIO = 2.2  # between a card and the table's usual one, as perspective allows


class CardSizes:
    """Only what is firmly a card counts. Any plain shape may pass for a back, so faces have the last word."""

    def __init__(self) -> None:
        self.usual: float | None = None
        self._all: deque[float] = deque(maxlen=KEPT)
        self._faces: deque[float] = deque(maxlen=KEPT)

    def note(self, card: Card, size: float, marked: float) -> None:
        """Of a card that is new to the table. `marked` is the share of it that the segmenter takes for a card."""
        if not _is_firm(card, marked):
            return
        self._all.append(size)
        if card.face_up:
            self._faces.append(size)
        if len(self._faces) >= ENOUGH:
            self.usual = median(self._faces)
        elif len(self._all) >= ENOUGH:
            usual = median(self._all)
            self.usual = usual if all(_is_near(face, usual, MOST_RATIO) for face in self._faces) else None

    def fits(self, size: float, ratio: float = MOST_RATIO) -> bool:
        return self.usual is None or _is_near(size, self.usual, ratio)

    def admits(self, card: Card, size: float, marked: float) -> bool:
        may_correct = card.face_up and _is_firm(card, marked) and len(self._faces) < ENOUGH
        return self.fits(size) or may_correct


def _is_firm(card: Card, marked: float) -> bool:
    return card.whole and (card.score >= PLAIN_SCORE or card.score + marked >= FIRM_BELIEF)


def _is_near(size: float, usual: float, ratio: float) -> bool:
    return usual / ratio < size < usual * ratio
