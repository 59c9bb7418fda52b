import numpy as np
import pytest

from cardref import InputError
from cardref.datasets.builtin import party
from cardref.datasets.deck import load_deck, save_deck
from cardref.datasets.teaching import with_facts
from cardref.engine.facts import CardFacts, Reward
from tests.tables import saved

HEAD = 'format = 1\nname = "Ours"\ngame = "emoji-party"\n'
WINK = '[[cards]]\nname = "wink"\npicture = "wink.png"\n'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "deck").mkdir()
    for path in (tmp_path / "deck/wink.png", tmp_path / "outside.png"):
        saved(np.full((8, 8, 3), 200, np.uint8), path)
    return tmp_path / "deck"


def loaded(folder, text, **options):
    (folder / "deck.toml").write_text(text, **{"encoding": "utf-8"} | options)
    return load_deck(folder)


def test_a_saved_deck_opens_whole(tmp_path):
    deck, again = party.deck(), save_deck(party.deck(), tmp_path)
    assert (again.name, again.facts, again.credit) == (deck.name, deck.facts, deck.credit)
    assert (again.back() == deck.back()).all()


def test_the_size_is_the_sum_of_the_copies_unless_given(folder):
    assert loaded(folder, HEAD + WINK + "copies = 7").facts.size == 7
    assert loaded(folder, HEAD + "size = 30\n" + WINK).facts.size == 30


def test_a_file_saved_on_windows_reads_as_a_clean_one(folder):
    clean = loaded(folder, HEAD + WINK + 'reward = "own"').facts
    assert loaded(folder, HEAD + WINK + 'reward = "Own"', encoding="utf-8-sig", newline="\r\n").facts == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + WINK + 'reward = "most"', r"card 1 \('wink'\): reward: .*not 'most'"),
        (HEAD + WINK + "copies = 0", r"card 1 \('wink'\): copies: "),
        (HEAD + WINK + "copys = 2", "copys: is not a key"),
        (HEAD + WINK + 'reward = "own"\naction = "Hop"', "only one of"),
        (HEAD + WINK + 'weapons = ["axe"]', "'wink' lists 'axe'"),
        (HEAD + WINK + WINK, "'wink' is listed twice"),
        (HEAD + '[[cards]]\nname = "wink"', "picture: is missing"),
        (HEAD + WINK.replace("wink.png", "gone.png"), "card 'wink': the picture 'gone.png' is missing"),
        (HEAD + WINK.replace("wink.png", "../outside.png"), "outside the deck's folder"),
        (HEAD.replace("1", "2"), "newer cardref"),
        (HEAD + "size = ", "not valid TOML"),
    ],
)
def test_a_fault_is_named_with_its_file_entry_and_cause(folder, text, cause):
    with pytest.raises(InputError, match=rf"deck\.toml.*{cause}"):
        loaded(folder, text)


def test_a_link_cannot_lead_out_of_the_folder(folder):
    (folder / "link.png").symlink_to(folder.parent / "outside.png")
    with pytest.raises(InputError, match="outside"):
        loaded(folder, HEAD + WINK.replace("wink.png", "link.png"))


def test_an_edit_keeps_the_owners_comments(folder):
    deck = loaded(folder, "# from Gran\n" + HEAD + WINK + "# torn\n")
    edited = save_deck(with_facts(deck, "wink", CardFacts("wink", 3, Reward.ALL)), folder)
    assert list(edited.cards) == [CardFacts("wink", 3, Reward.ALL)]
    assert all(words in (folder / "deck.toml").read_text() for words in ("# from Gran", "# torn"))
