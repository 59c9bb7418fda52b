"""The piles that the winner of an Emoji Party race takes, and who has them if that was not seen."""

from collections.abc import Iterator

from cardref.engine.facts import Reward
from cardref.engine.party.box import SMALL_TABLE
from cardref.engine.party.events import INSTANT_S, Collected, Flipped, Grabbed
from cardref.engine.party.state import PartyState
from cardref.engine.verdicts import Unsure, Verdict, amend, credit, of_player
from cardref.engine.wording import cards
from cardref.engine.words import Words, words

ON_FIRE_GRABS = 3  # in a row, which take every pile


def award(game: PartyState, winner: str, pairs: list[Flipped]) -> Words:
    """Book a race's prize, with any cards under the eggplant, and say what it is."""
    piles = game.piles
    reward = _reward(game, winner, pairs)
    with_discards = [top.player for top in piles.tops()]
    if reward is Reward.OWN and winner in with_discards:
        piles.collect(winner, [winner])
        prize = words("party.prize-own")
    elif reward is Reward.ALL:
        piles.collect(winner, with_discards)
        prize = words("party.prize-all")
    else:
        game.choosing = winner if with_discards else None
        prize = words("party.prize-any")
    if under := piles.take_under(winner):
        return words("party.prize-and-under", prize=prize, cards=cards(under))
    return prize


def _reward(game: PartyState, winner: str, pairs: list[Flipped]) -> Reward:
    """The best icon counts. At a small table any race wins one pile, unless the house lets gold take all."""
    game.race_winners = [*game.race_winners, winner][-ON_FIRE_GRABS:]
    if game.plays("on-fire") and game.race_winners.count(winner) == ON_FIRE_GRABS:
        game.race_winners.clear()
        return Reward.ALL
    icons = [game.facts_of(top).reward or Reward.ANY for top in pairs]
    best = max(icons, key=list(Reward).index, default=Reward.ANY)
    if len(game.players) > SMALL_TABLE or (best is Reward.ALL and game.house["small-gold"] == "all-piles"):
        return best
    return Reward.ANY


def judge_collection(game: PartyState, collected: Collected) -> Iterator[Verdict]:
    """A pile has left the table. If its prize is booked already, that changes nothing."""
    piles, pile = game.piles, collected.pile
    if game.choosing and piles.discards[pile]:
        piles.collect(game.choosing, [pile])
        game.choosing = None
    elif game.rewards_unknown(pile):
        piles.collect(game.turns.due, [pile])
    elif collected.player is not None and piles.discards[pile]:
        _book_unseen_win(game, collected.player, [pile])
        if not collected.entered:
            game.approximate = True
            choices = tuple(credit(name, collected) for name in (collected.player, *game.after(collected.player)))
            yield Unsure(t=collected.t, words=words("party.who-took-pile", pile=pile), choices=choices)


def guess_chosen_pile(game: PartyState, winner: str, t: float) -> Verdict:
    """Play has gone on, and the winner was not seen to take a pile. Most take the largest."""
    piles = game.piles
    largest_first = sorted((top.player for top in piles.tops()), key=lambda name: -len(piles.discards[name]))
    piles.collect(winner, largest_first[:1])
    game.choosing = None
    game.approximate = True
    choices = [of_player(name, Collected(t=t - INSTANT_S, pile=name)) for name in largest_first]
    return Unsure(t=t, words=words("party.whose-pile", player=winner), choices=tuple(choices))


def guess_unseen_race(game: PartyState, flipped: Flipped) -> Iterator[Verdict]:
    """A pair was showing and piles have gone, with no grab seen. The winner flips next, so it was likely theirs."""
    # Of cards flipped at once, one may be seen before another that landed earlier.
    gone = [top.player for top in game.piles.tops() if top.player in flipped.bare and top.t < flipped.start]
    if gone and game.races.open:
        t, winner = max(top.t for top in game.races.open) + INSTANT_S, flipped.player
        _book_unseen_win(game, winner, gone)
        game.approximate = True
        choices = [of_player(name, Grabbed(t=t, player=name)) for name in (winner, *game.after(winner))]
        nobody = amend(words("party.nobody"), flipped, bare=())
        yield Unsure(t=t, words=words("party.missed-race"), choices=(*choices, nobody))


def _book_unseen_win(game: PartyState, winner: str, piles: list[str]) -> None:
    game.piles.collect(winner, piles)
    game.piles.take_under(winner)
    game.turns.due = winner
