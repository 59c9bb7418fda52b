from cardref.engine.facts import CardFacts, DeckFacts, Reward, Thinned
from cardref.engine.party.events import Flipped
from cardref.engine.party.rules import EmojiParty
from tests.engine.playing import Play

CARDS = (
    CardFacts("wink", 12, Reward.OWN),
    CardFacts("smiley 2", 6, Reward.ANY),
    CardFacts("action 1", 2, action="All flip", thinned=Thinned.FIESTA),
)


def test_emoji_party_says_what_to_deal_until_the_first_flip():
    game = Play(EmojiParty, "ABC", DeckFacts(20, cards=CARDS), {})
    assert list(map(str, game.state.notes())) == [
        "Deal 13 cards. With 3 players, first take out: 6 of smiley 2 (group icon); 1 of action 1 (All flip)."
    ]
    game.add(Flipped(player="A", card="wink"))
    assert list(map(str, game.state.notes())) == ["1 card is in the discards."]


def test_a_large_table_deals_everything_and_a_guessed_deck_is_not_spoken_of():
    assert list(map(str, Play(EmojiParty, "ABCDE", DeckFacts(20, cards=CARDS), {}).state.notes())) == ["Deal 20 cards."]
    assert Play(EmojiParty, "ABC", DeckFacts(), {}).state.notes() == []
