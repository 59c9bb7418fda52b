from itertools import combinations

import cv2

from cardref.datasets.builtin import emojinks
from cardref.service.photos import face_up
from cardref.vision.geometry import contains, project
from cardref.vision.reading.matching import shared_symbol
from cardref.vision.reading.memory import CardMemory
from tests.tables import photo_of


def seen(faces, size, seed):
    photo, matrices = photo_of([face for face, _ in faces], size, seed=seed)
    return face_up(cv2.GaussianBlur(photo, (0, 0), 0.9)), matrices


def test_cards_once_seen_well_are_matched_where_their_symbols_alone_are_too_small():
    faces, memory = [emojinks.card(emojinks.YELLOW, number, 320) for number in range(0, 57, 3)], CardMemory()
    for face in faces:
        memory.remember(seen([face], 200, 1)[0][0])
    afar = [(cards[0], matrices[0], face[1]) for face in faces for cards, matrices in [seen([face], 56, 2)] if cards]
    doubted = [pair for pair in combinations(afar, 2) if not shared_symbol(pair[0][0], pair[1][0]).sure]
    settled = [(pair, shared) for pair in doubted if (shared := memory.shared_symbol(pair[0][0], pair[1][0])).sure]
    assert len(settled) > len(doubted) / 2 > 2
    for pair, shared in settled:
        (name,) = pair[0][2].keys() & pair[1][2].keys()
        for (_, matrix, symbols), symbol in zip(pair, shared.symbols, strict=True):
            assert contains(project(matrix, symbols[name]), symbol.centre)
