"""The public Python names."""

import pytest

import cardref
from cardref.datasets.builtin import party
from tests.tables import photo_of, saved, still_video

SMILEYS = list(party.CARDS)[:2]


def test_a_learnt_deck_names_its_cards_and_a_bad_photo_loses_none_of_the_others(tmp_path):
    photos = [saved(photo_of([party.face(card)], 300)[0], tmp_path / f"{card.name}.jpg") for card in SMILEYS]
    with pytest.raises(cardref.InputError, match=r"gone\.jpg"):
        cardref.learn([tmp_path / "gone.jpg", photos[0]], tmp_path / "deck")
    deck = cardref.learn(photos[1:], tmp_path / "deck")
    table = photo_of([party.face(card) for card in SMILEYS], 140, seed=5)[0]
    assert [card.name for card in cardref.read(table, deck)] == [card.name for card in SMILEYS]


def test_watch_gives_every_frame_s_cards(tmp_path):
    video = still_video(photo_of([party.face(card) for card in SMILEYS], 160)[0], tmp_path / "a.mp4")
    assert [(seen.t, len(seen.cards), seen.hands) for seen in cardref.watch(video)] == [
        (n / 4, 2, []) for n in range(4)
    ]


def test_referee_refuses_bad_input_at_the_call_and_not_at_the_first_verdict(tmp_path):
    with pytest.raises(cardref.InputError, match="no game 'snap'"):
        cardref.referee(tmp_path / "gone.mp4", "snap")
    with pytest.raises(cardref.InputError, match=r"gone\.mp4"):
        cardref.referee(tmp_path / "gone.mp4")
