import subprocess
import sys

import cv2
import numpy as np

import cardref
from cardref.datasets.builtin import emojinks, party
from cardref.datasets.teaching import catalogue_of
from cardref.service.card_finder import card_finder
from cardref.service.photos import JOINED_PX, Spread
from cardref.vision.geometry import contains, project
from cardref.vision.reading import matching
from cardref.vision.reading.reader import KEPT_FACES, Reader
from tests.tables import photo_of


def assert_all_right(found, faces, matrices):
    assert len(found.matches) == len(faces) * (len(faces) - 1) // 2
    for match in found.matches:
        (name,) = faces[match.cards[0]][1].keys() & faces[match.cards[1]][1].keys()
        assert match.sure
        for card, point in zip(match.cards, match.points, strict=True):
            assert contains(project(matrices[card], faces[card][1][name]), np.array(point))


def test_cards_that_all_have_one_symbol_are_matched_without_comparing_every_pair(monkeypatch):
    numbers = [number for number, symbols in enumerate(emojinks.plane()) if 12 in symbols]
    faces = [emojinks.card(emojinks.YELLOW, number, 320) for number in numbers]
    photos, matrices = zip(*(photo_of([face], seed=seed) for seed, (face, _) in enumerate(faces)), strict=True)
    compared, pair_odds = [], matching.pair_odds
    monkeypatch.setattr(matching, "pair_odds", lambda *pair: compared.append(pair) or pair_odds(*pair))
    found = cardref.match(photos)
    assert_all_right(found, faces, [matrix for (matrix,) in matrices])
    assert len(compared) < len(found.matches)


def test_large_photos_are_shrunk_to_be_matched_together_and_answered_in_their_own_pixels():
    faces = [emojinks.card(emojinks.PURPLE, number, 320) for number in (3, 20)]
    photos, matrices = [], []
    for (face, _), scale in zip(faces, (5, 1), strict=True):
        photo, (matrix,) = photo_of([face])
        photos.append(cv2.resize(photo, None, fx=scale, fy=scale))
        matrices.append(np.diag([scale, scale, 1]) @ matrix)
    assert len(Spread.of(photos).picture) < JOINED_PX[1] < len(photos[0])
    assert_all_right(cardref.match(photos), faces, matrices)


def test_an_old_reading_is_still_told_from_another_card_once_its_face_is_dropped():
    smileys = [party.face(card) for card in list(party.CARDS)[:2]]
    first, second = card_finder().in_photo(photo_of(smileys)[0])
    reader = Reader()
    old, *_, latest = [reader.read(card, card.outline, 0) for card in [first] * (KEPT_FACES + 2)]
    assert reader.is_same(old, latest, presumed=False)
    assert not reader.is_same(old, reader.read(second, second.outline, 0), presumed=False)


def test_a_partly_covered_back_is_known_without_trying_the_faces_and_no_face_passes_for_it():
    catalogue, back = catalogue_of(party.deck()), party.back().copy()
    cv2.circle(back, (380, 540), 110, (110, 150, 210, 255), -1)
    covered, *faces = card_finder().in_photo(photo_of([back, *map(party.face, list(party.CARDS)[::4])])[0])
    assert catalogue.is_likest_back(covered)
    assert [catalogue.is_likest_back(face) for face in faces] == [False] * 4


def test_the_commands_for_photos_and_decks_start_without_the_games():
    code = "import sys, cardref.cli.photos, cardref.cli.decks; sys.exit('cardref.service.games' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
