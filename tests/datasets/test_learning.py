"""`deck learn`, on rendered photos."""

import shutil
from dataclasses import replace
from unittest.mock import Mock

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

import cardref
from cardref.cli import main
from cardref.datasets import deck as deck_module
from cardref.datasets import learning
from cardref.datasets.builtin import emojinks
from cardref.datasets.builtin.drawings import drawing, oblong, on_white, stamp
from cardref.datasets.deck import Deck, load_deck, save_deck
from cardref.datasets.lookalikes import CACHE_FILE, LOOKALIKES, lazy_catalogue, narrowed
from cardref.datasets.teaching import catalogue_of
from cardref.engine.facts import CardFacts
from tests.tables import FACES, photo_of, saved


@pytest.fixture
def learn(tmp_path):
    return lambda *arguments: CliRunner().invoke(
        main, ["deck", "learn", *map(str, arguments), "--to", str(tmp_path / "deck")]
    )


def photo(folder, name, *faces):
    folder.mkdir(exist_ok=True)
    return saved(photo_of(faces, 300)[0], folder / name)


def test_what_was_stored_is_said_and_shown(learn, tmp_path):
    done = learn(photo(tmp_path, "grin.jpg", FACES[0]), photo(tmp_path, "ghost.jpg", FACES[-1]))
    assert (done.exit_code, done.stderr) == (0, "")
    assert "2. ghost: stored as ghost.png" in done.stdout
    assert (tmp_path / "deck/just-learnt.sheet.jpg").exists()


@pytest.mark.parametrize("name", ["IMG_1.jpg", "img_1.png"])
def test_a_later_photo_of_the_same_name_replaces_a_card_only_when_asked(learn, tmp_path, name):
    def stored():
        (picture,) = load_deck(tmp_path / "deck").cards.values()
        return picture()

    first, later = photo(tmp_path / "monday", "IMG_1.jpg", FACES[0]), photo(tmp_path / "friday", name, FACES[-1])
    learn(first)
    before, refused = stored(), learn(later)
    assert refused.exit_code == 1
    assert "already has a card called 'IMG_1'" in refused.stderr
    assert learn(first).exit_code == 0  # the very same photo does no harm
    assert np.array_equal(stored(), before)
    assert learn(later, "--replace").exit_code == 0
    assert not np.array_equal(stored(), before)


def test_a_photo_of_several_cards_does_not_become_one_without_a_word(learn, tmp_path):
    assert "4 cards" in learn(photo(tmp_path, "spread.jpg", *FACES[:4])).stderr


def test_a_bad_crop_does_not_read_back_and_is_reported(learn, tmp_path, monkeypatch):
    monkeypatch.setattr(learning, "card_picture", lambda photo, *_: photo[:200, :140].copy())
    assert "grin.jpg does not read back as 'grin'" in learn(photo(tmp_path, "grin.jpg", FACES[0])).stderr


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda scan: scan[: scan.shape[1]], "not the shape of"), (lambda scan: cv2.blur(scan, (41, 41)), "more blurred")],
)
def test_a_picture_unlike_the_decks_others_is_reported(learn, tmp_path, monkeypatch, spoil, cause):
    monkeypatch.setattr(learning, "card_picture", lambda photo, *_: photo)
    *scans, last = (on_white(card_with, name)() for name in ("key", "guitar", "anchor", "crown"))
    done = learn(*(saved(scan, tmp_path / f"{number}.png") for number, scan in enumerate([*scans, spoil(last)])))
    (warning,) = done.stderr.splitlines()
    assert "3.png" in warning
    assert cause in warning


def card_with(symbol):
    card = oblong()
    stamp(card, drawing(symbol), 0.5, 0.4, 0.7)
    return card


@pytest.fixture(scope="module")
def large_folder(tmp_path_factory):
    cards = {CardFacts(name): on_white(card_with, name) for name in emojinks.PLAIN}
    return save_deck(Deck("Large", cards=cards), tmp_path_factory.mktemp("large")).folder


@pytest.fixture
def large_deck(large_folder, tmp_path):
    return deck_module.load_deck(shutil.copytree(large_folder, tmp_path / "deck"))


def test_adding_a_card_opens_few_of_a_large_decks_pictures_and_still_finds_its_twin(
    learn, tmp_path, large_deck, monkeypatch
):
    learn(photo(tmp_path, "first.jpg", FACES[-1]))
    monkeypatch.setattr(deck_module, "read_photo", opening := Mock(wraps=deck_module.read_photo))
    assert "'guitar' and 'twin' are too alike" in learn(photo(tmp_path, "twin.jpg", card_with("guitar"))).stderr
    assert opening.call_count <= LOOKALIKES + 2


def test_a_large_deck_reads_as_it_would_with_every_picture_open_but_opens_few(large_deck, monkeypatch):
    scene = photo_of([card_with("guitar"), card_with("key")])[0]
    expected = cardref.read(scene, catalogue_of(large_deck))
    cardref.open_deck(large_deck.folder)
    monkeypatch.setattr(deck_module, "read_photo", opening := Mock(wraps=deck_module.read_photo))
    assert cardref.read(scene, cardref.open_deck(large_deck.folder)) == expected
    assert [card.name for card in expected] == ["guitar", "key"]
    assert opening.call_count < len(large_deck.cards) / 2


def test_a_picture_that_was_changed_is_not_known_by_its_old_thumbnail(large_deck):
    lazy_catalogue(large_deck)
    saved(on_white(card_with, "eggplant")(), large_deck.folder / "key.png")
    (card,) = cardref.read(photo_of([card_with("eggplant")])[0], lazy_catalogue(large_deck))
    assert (card.name, card.sure) == ("key", True)


def test_thumbnails_that_another_release_made_in_another_way_are_made_again(large_deck):
    lazy_catalogue(large_deck)
    with np.load(large_deck.folder / CACHE_FILE) as cache:
        keys, spectra = cache["keys"], cache["spectra"]
    np.savez(large_deck.folder / CACHE_FILE, keys=keys, spectra=-spectra)
    assert CardFacts("key") in narrowed(large_deck, [on_white(card_with, "key")()]).cards


@pytest.mark.parametrize("cache", [b"", b"PK\3\4 cut short", b"words"])
def test_spoilt_thumbnails_are_made_again(large_deck, cache):
    (large_deck.folder / CACHE_FILE).write_bytes(cache)
    turned = np.rot90(on_white(card_with, "key")()).copy()
    assert CardFacts("key") in narrowed(large_deck, [turned]).cards
    assert narrowed(large_deck, [turned]).facts == narrowed(replace(large_deck, folder=None), [turned]).facts
