"""Keeps a card without the rest of its frame, since some hundreds are remembered."""

from dataclasses import replace

import cv2
import numpy as np

from cardref.vision.finding.cards import Card

MARGIN = 0.3  # card sizes of table that are kept round a card, for the errors of its outline


class CutOut:
    def __init__(self, card: Card) -> None:
        x, y, width, height = cv2.boundingRect(card.outline.polygon.astype(np.float32))
        margin = round(MARGIN * card.outline.size)
        self._window = np.s_[max(y - margin, 0) : y + height + margin, max(x - margin, 0) : x + width + margin]
        self._frame_shape = card.picture.shape
        self._card = replace(card, picture=card.picture[self._window].copy())
        self.is_plain, self.size = card.is_plain, card.outline.size

    def in_its_frame(self) -> Card:
        frame = np.zeros(self._frame_shape, np.uint8)
        frame[self._window] = self._card.picture
        return replace(self._card, picture=frame)
