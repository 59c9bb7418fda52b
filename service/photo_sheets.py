"""Marked copies of photos: numbered cards, and under them a close-up of what each pair shares."""

from collections.abc import Sequence

import cv2
import numpy as np

from cardref.service.labels import DARK_INK, WHITE_INK, YELLOW_INK, Ink, label
from cardref.service.photos import FoundCard, FoundMatch, PhotoMatches, Spread, close_up, symbols_of
from cardref.vision.finding.detector import resized
from cardref.vision.geometry import Picture, pixel

SHEET_PX, PEN_PX = 1600, 3  # widths
NUMBER_PX = (20, 48)  # the least and the most height of a card's number
FEWEST_COLUMNS, MOST_COLUMNS = 2, 7
PAPER_INK, DOUBT_INK = (234, 245, 251), (255, 210, 177)
# Shares of a close-up's width:
MARGIN, LETTERS, CAPTION = 0.05, 0.075, 0.17
NUMBER_SHARE = 0.11  # of a card's size: the height of its number


def _ink(sure: bool) -> Ink:
    return YELLOW_INK if sure else DOUBT_INK


def numbered(photo: Picture, cards: Sequence[FoundCard], names: Sequence[str] = ()) -> Picture:
    """A copy as wide as a sheet, with each card outlined and its number on its upper edge. Any name is on its lower."""
    scale = SHEET_PX / photo.shape[1]
    copy, outlines = resized(photo, scale).copy(), [np.multiply(card.outline, scale) for card in cards]
    for card, outline in zip(cards, outlines, strict=True):
        for ink, width in ((DARK_INK, 2 * PEN_PX), (_ink(card.sure), PEN_PX)):
            cv2.polylines(copy, [outline.round().astype(np.int32)], True, ink, width, cv2.LINE_AA)
    for index, (card, outline) in enumerate(zip(cards, outlines, strict=True)):
        (across, _), top, bottom = outline.mean(axis=0), outline[:, 1].min(), outline[:, 1].max()
        px = int(np.clip(NUMBER_SHARE * np.ptp(outline, axis=0).max(), *NUMBER_PX))
        label(copy, str(index + 1), (across, top), px, _ink(card.sure))
        if names and names[index]:
            label(copy, names[index] if card.sure else f"{names[index]} ?", (across, bottom), px, WHITE_INK)
    return copy


def match_sheet(spread: Spread, found: PhotoMatches, names: Sequence[str]) -> Picture:
    """`names` are of the matches' symbols, or empty. A symbol is ringed only on a card that is in one pair."""
    photo, scale = numbered(spread.picture, found.cards), SHEET_PX / spread.picture.shape[1]
    paired = [card for match in found.matches for card in match.cards]
    for match in found.matches:
        for card, symbol in zip(match.cards, symbols_of(spread.cards, match), strict=True):
            if paired.count(card) == 1:
                middle, radius = cv2.minEnclosingCircle((symbol.outline * scale).astype(np.float32))
                for ink, width in ((DARK_INK, 3 * PEN_PX), (_ink(match.sure), 2 * PEN_PX)):
                    cv2.circle(photo, pixel(np.array(middle)), round(1.15 * radius) + width, ink, width, cv2.LINE_AA)
    columns = int(np.clip(np.ceil(np.sqrt(1.5 * len(found.matches))), FEWEST_COLUMNS, MOST_COLUMNS))
    width = photo.shape[1] // columns
    tiles = [_tile(spread, match, name, width) for match, name in zip(found.matches, names, strict=True)]
    rows = [np.hstack(tiles[first : first + columns]) for first in range(0, len(tiles), columns)]
    return np.vstack([photo, *(_centred(row, photo.shape[1]) for row in rows)])


def _tile(spread: Spread, match: FoundMatch, name: str, width: int) -> Picture:
    margin, caption, px = (round(share * width) for share in (MARGIN, CAPTION, LETTERS))
    side = width // 2 - margin
    pair = close_up(*symbols_of(spread.cards, match), side)
    tile = _centred(cv2.copyMakeBorder(pair, caption, caption, 0, 0, cv2.BORDER_CONSTANT, value=PAPER_INK), width)
    for half, card in enumerate(match.cards):
        label(tile, str(card + 1), (margin + (half + 0.5) * side, 0.62 * caption), px, _ink(match.sure))
    if said := name if match.sure else f"{name} ?".strip():
        label(tile, said, (width / 2, len(tile) - 0.6 * caption), px, WHITE_INK if match.sure else DOUBT_INK)
    return tile


def _centred(picture: Picture, width: int) -> Picture:
    spare = width - picture.shape[1]
    return cv2.copyMakeBorder(picture, 0, 0, spare // 2, spare - spare // 2, cv2.BORDER_CONSTANT, value=PAPER_INK)
