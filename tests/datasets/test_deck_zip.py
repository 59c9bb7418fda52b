"""Decks as friends zip them."""

from io import BytesIO
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pytest

from cardref import InputError
from cardref.datasets import deck_zip
from cardref.datasets.deck_zip import unzipped, zipped
from cardref.datasets.named_decks import find_deck
from cardref.service.shelf import shelf_with
from cardref.vision.capture.sources import encoded

PICTURE = np.full((8, 8, 3), 200, np.uint8)
PNG = encoded(PICTURE, ".png")


def listing(picture):
    return f"format = 1\nname = 'Ours'\n\n# torn\n[[cards]]\nname = 'wink'\npicture = '{picture}'\n".encode()


def zip_of(files, unmarked=None):
    """With an encoding, names are stored in it and not marked as UTF-8, as Macs and Windows store them."""
    content, stand_ins = BytesIO(), {}
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for number, (name, file) in enumerate(files.items()):
            if unmarked:
                raw = name.encode(unmarked)
                name = str(number).rjust(len(raw), "~")
                stand_ins[name.encode()] = raw
            archive.writestr(name, file)
    result = content.getvalue()
    for stand_in, raw in stand_ins.items():
        result = result.replace(stand_in, raw)
    return result


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "deck").mkdir()
    return tmp_path / "deck"


MAC = {
    normalize("NFD", "우리 덱/deck.toml"): listing("윙크.png"),
    normalize("NFD", "우리 덱/윙크.png"): PNG,
    normalize("NFD", "__MACOSX/우리 덱/._deck.toml"): b"\0\5\x16\7",
    normalize("NFD", "우리 덱/.DS_Store"): b"\0",
}


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(zip_of(MAC), id="decomposed"),
        pytest.param(zip_of(MAC, "utf-8"), id="Mac"),
        pytest.param(zip_of({"덱/deck.toml": listing("윙크.png"), "덱/윙크.png": PNG}, "cp949"), id="Korean Windows"),
        pytest.param(zip_of({"deck.toml": listing("søt é.png"), "søt é.png": PNG}, "cp850"), id="western Windows"),
        pytest.param(zip_of({"a\\b\\Deck.TOML": listing("art\\wink.png"), "a\\b\\Art\\WINK.PNG": PNG}), id="cased"),
        pytest.param(zip_of({"./deck.toml": listing("./wink.png"), "./wink.png": PNG}), id="dotted"),
        pytest.param(zip_of({"deck.toml": listing("wink.png"), "wink.png": PNG, "old/deck.toml": b""}), id="spare"),
    ],
)
def test_a_deck_opens_however_it_was_zipped_and_can_be_passed_on(folder, tmp_path, content):
    first = unzipped(content, "a.zip", folder)
    (tmp_path / "next").mkdir()
    ((card, drawing),) = unzipped(zipped(first), "b.zip", tmp_path / "next").cards.items()
    assert (card.name, np.array_equal(drawing(), PICTURE)) == ("wink", True)
    assert "# torn" in (tmp_path / "next/deck.toml").read_text()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"wink.png": PNG}, "has no deck.toml"),
        ({"a/deck.toml": listing("wink.png"), "b/deck.toml": listing("wink.png")}, "holds 2 decks"),
        ({"deck.toml": listing("wink.png")}, "'wink.png' is missing"),
        ({"deck.toml": listing("wink.png"), "wink.png": b"words"}, "'wink.png' cannot be used"),
        ({"deck.toml": listing("../wink.png"), "../wink.png": PNG}, "outside the deck's folder"),
        ({"deck.toml": listing("..\\wink.png"), "..\\wink.png": PNG}, "outside the deck's folder"),
        ({"deck.toml": b"#" * 4_000_001}, "larger than 4 MB"),
    ],
)
def test_a_zip_that_is_no_whole_deck_is_refused_with_the_cause(folder, tmp_path, files, cause):
    with pytest.raises(InputError, match=rf"a\.zip.*{cause}"):
        unzipped(zip_of(files), "a.zip", folder)
    assert list(tmp_path.iterdir()) == [folder]


def test_only_what_the_deck_lists_is_unpacked(folder, tmp_path):
    unzipped(zip_of({"deck.toml": listing("wink.png"), "wink.png": PNG, "../stray": b"", "notes": b""}), "", folder)
    assert {path.name for path in tmp_path.rglob("*")} == {"deck", "deck.toml", "wink.png"}


@pytest.mark.parametrize(
    ("limit", "value"), [("MOST_ZIP_BYTES", 100), ("MOST_FILES", 1), ("MOST_PICTURE_BYTES", 10), ("MOST_PIXELS", 10)]
)
def test_sizes_are_bounded(folder, monkeypatch, limit, value):
    monkeypatch.setattr(deck_zip, limit, value)
    with pytest.raises(InputError, match=r"more than|larger than|past"):
        unzipped(zip_of({"deck.toml": listing("wink.png"), "wink.png": PNG}), "a.zip", folder)


def test_damage_to_any_byte_is_an_input_error_or_harmless(tmp_path):
    content = zip_of({"deck.toml": listing("wink.png"), "wink.png": PNG})
    for index in range(len(content)):
        (folder := tmp_path / str(index)).mkdir()
        try:
            deck = unzipped(content[:index] + bytes([content[index] ^ 0xFF]) + content[index + 1 :], "a.zip", folder)
        except InputError:
            continue
        assert [card.name for card in deck.cards] == ["wink"]


def test_a_zip_is_a_deck_for_any_command_and_a_table_keeps_it(tmp_path):
    (path := tmp_path / "ours.zip").write_bytes(zip_of(MAC))
    shelf, deck = shelf_with(tmp_path, str(path))
    assert find_deck(path).facts == find_deck(deck.folder / "deck.toml").facts == deck.facts
    assert shelf.reference(deck) in shelf_with(tmp_path, None)[0].ids()
