"""An observation in the camera's own pixels: for the replay, the set-up screen, `watch` and its marked video."""

from typing import Any

import cv2
import numpy as np

from cardref.vision.geometry import Picture, Points, contains, project
from cardref.vision.moves.seating import Seating
from cardref.vision.observation import Hand, Observation

FONT = cv2.FONT_HERSHEY_SIMPLEX
CARD_INK, BACK_INK, HAND_INK, TOTEM_INK = (118, 230, 0), (200, 200, 200), (255, 196, 64), (0, 234, 255)


def marks_of(seen: Observation, seating: Seating | None = None) -> dict[str, Any]:
    """What a screen draws over a frame."""
    totem = seen.totem
    return {
        "cards": [_pixels(seen, card.outline.polygon) for card in seen.cards],
        "arms": [_arm(seen, hand) | {"player": seating.owner(hand) if seating else None} for hand in seen.hands],
        "totem": _circle(seen, totem.at, totem.length / 2) if totem and totem.at is not None else None,
    }


def _arm(seen: Observation, hand: Hand) -> dict[str, Any]:
    outline: list[list[int]] = next(
        (_pixels(seen, outline) for outline in seen.people if contains(outline, hand.centre)), []
    )
    return {"hand": _circle(seen, hand.centre, hand.reach), "outline": outline, "entry": _pixels(seen, hand.entry)}


def marked(picture: Picture, seen: Observation) -> Picture:
    copy, marks, pen = picture.copy(), marks_of(seen), max(round(max(picture.shape) / 500), 1)

    def number(value: int, at: Points, ink: tuple[int, ...]) -> None:
        for colour, width in (((0, 0, 0), 3 * pen), (ink, pen)):
            cv2.putText(copy, str(value), at.astype(int).tolist(), FONT, 0.35 * (pen + 1), colour, width, cv2.LINE_AA)

    for card, outline in zip(seen.cards, map(np.array, marks["cards"]), strict=True):
        ink = CARD_INK if card.face_up else BACK_INK
        cv2.polylines(copy, [outline], True, ink, pen, cv2.LINE_AA)
        number(card.id, outline.mean(axis=0), ink)
    for hand, mark in zip(seen.hands, marks["arms"], strict=True):
        *centre, radius = mark["hand"]
        cv2.polylines(copy, [np.array(mark["outline"], np.int32)], True, HAND_INK, 1, cv2.LINE_AA)
        cv2.circle(copy, centre, radius, HAND_INK, pen, cv2.LINE_AA)
        cv2.line(copy, centre, mark["entry"], HAND_INK, pen, cv2.LINE_AA)
        number(hand.id, np.array(centre), HAND_INK)
    if marks["totem"]:
        cv2.circle(copy, marks["totem"][:2], marks["totem"][2], TOTEM_INK, pen, cv2.LINE_AA)
    return copy


def _pixels(seen: Observation, points: Points) -> Any:
    return project(seen.to_frame, points).round().astype(int).tolist()


def _circle(seen: Observation, centre: Points, radius: float) -> list[int]:
    return [*_pixels(seen, centre), round(radius * np.sqrt(np.linalg.det(seen.to_frame)))]
