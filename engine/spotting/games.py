"""The members of the family. Each is a description and no more: docs/adding-a-game.md says how to write one."""

from typing import ClassVar

from cardref.engine.description import Switch
from cardref.engine.sketch import Heap, Sketch
from cardref.engine.spotting.carrying import Carrying
from cardref.engine.spotting.description import Carry, Deal, Ending, Lot, Spotting, Where
from cardref.engine.spotting.pairs import TakingPairs
from cardref.engine.words import words

EMOJINKS_CARDS, DOBBLE_CARDS = 57, 55


class EmojinksOne(TakingPairs):
    id = "emojinks-one"
    title, tagline = words("spotting.one-title"), words("spotting.one-tagline")
    how_to_play = (words("spotting.one-how-cards"), words("spotting.one-how-round"), words("spotting.one-how-specials"))
    picture = Sketch(
        (Heap(0.18, 0.25, cards=3), Heap(0.52, 0.3), Heap(0.8, 0.3), Heap(0.55, 0.8, cards=2, seat=0)),
        arrows=((1, 3), (2, 3)),
    )
    box, box_size, two_sided = words("deck.emojinks"), EMOJINKS_CARDS, True
    player_range = (2, 12)

    deal = Deal(middle=Lot.TWO, each_round=True)
    move = Carry(Where.MIDDLE, Where.OWN)
    ending = Ending.CARDS_RUN_OUT
    counting, head_start_is = words("spotting.cards-won"), words("spotting.one-head-start")


class EmojinksTwo(Carrying):
    id = "emojinks-two"
    title, tagline = words("spotting.two-title"), words("spotting.two-tagline")
    how_to_play = (words("spotting.two-how-deal"), words("spotting.two-how-play"), words("spotting.two-how-win"))
    picture = Sketch(
        (Heap(0.36, 0.5), Heap(0.64, 0.5), Heap(0.2, 0.84, cards=3, seat=0), Heap(0.8, 0.16, cards=3, seat=1)),
        arrows=((2, 1), (3, 0)),
    )
    box, box_size, two_sided = words("deck.emojinks"), EMOJINKS_CARDS, True
    player_range = (2, 8)

    deal = Deal(own=Lot.EQUAL_SHARES, middle=Lot.ONE_EACH)
    move = Carry(Where.OWN, Where.MIDDLE)
    ending = Ending.FIRST_OUT
    fewest_wins = True
    counting, head_start_is = words("spotting.cards-left"), words("spotting.fewer-cards")


class ForADobbleBox(Carrying):
    """What the games for a Dobble or Spot It! box have in common."""

    box, box_size, two_sided = words("spotting.dobble"), DOBBLE_CARDS, False
    player_range = (2, 8)
    switches: ClassVar = {
        "box": Switch(
            words("spotting.box"),
            words("spotting.box-help"),
            {"55": words("spotting.box-55"), "30": words("spotting.box-30"), "57": words("spotting.box-57")},
            any_time=True,
        )
    }


class Tower(ForADobbleBox):
    id = "tower"
    title, tagline = words("spotting.tower-title"), words("spotting.tower-tagline")
    how_to_play = (words("spotting.tower-how-deal"), words("spotting.tower-how-play"), words("spotting.tower-how-win"))
    picture = Sketch(
        (Heap(0.5, 0.5, cards=3), Heap(0.18, 0.82, seat=0), Heap(0.82, 0.18, seat=1)), arrows=((0, 1), (0, 2))
    )

    deal = Deal(own=Lot.ONE, middle=Lot.REST)
    move = Carry(Where.MIDDLE, Where.OWN)
    ending = Ending.CARDS_RUN_OUT
    counting, head_start_is = words("spotting.cards-held"), words("spotting.extra-cards")


class Well(ForADobbleBox):
    id = "well"
    title, tagline = words("spotting.well-title"), words("spotting.well-tagline")
    how_to_play = (words("spotting.well-how-deal"), words("spotting.well-how-play"), words("spotting.well-how-win"))
    picture = Sketch(
        (Heap(0.5, 0.5), Heap(0.18, 0.82, cards=3, seat=0), Heap(0.82, 0.18, cards=3, seat=1)), arrows=((1, 0), (2, 0))
    )

    deal = Deal(own=Lot.REST, middle=Lot.ONE)
    move = Carry(Where.OWN, Where.MIDDLE)
    ending = Ending.FIRST_OUT
    fewest_wins = True
    counting, head_start_is = words("spotting.cards-left"), words("spotting.fewer-cards")
    switches: ClassVar = {
        **ForADobbleBox.switches,
        "ending": Switch(
            words("spotting.ending"),
            words("spotting.ending-help"),
            {"first-out": words("spotting.ending-first-out"), "places": words("spotting.ending-places")},
        ),
    }


class PoisonedGift(ForADobbleBox):
    id = "poisoned-gift"
    title, tagline = words("spotting.gift-title"), words("spotting.gift-tagline")
    how_to_play = (words("spotting.tower-how-deal"), words("spotting.gift-how-play"), words("spotting.gift-how-win"))
    picture = Sketch(
        (Heap(0.5, 0.52, cards=3), Heap(0.5, 0.86, seat=0), Heap(0.16, 0.18, seat=1), Heap(0.84, 0.18, seat=2)),
        arrows=((0, 2), (0, 3)),
    )

    deal = Deal(own=Lot.ONE, middle=Lot.REST)
    move = Carry(Where.MIDDLE, Where.RIVAL)
    ending = Ending.CARDS_RUN_OUT
    fewest_wins = True
    counting, head_start_is = words("spotting.cards-held"), words("spotting.cards-let-off")


class CatchThemAll(ForADobbleBox):
    id = "catch-them-all"
    title, tagline = words("spotting.catch-title"), words("spotting.catch-tagline")
    how_to_play = (words("spotting.catch-how-deal"), words("spotting.catch-how-play"), words("spotting.catch-how-win"))
    picture = Sketch(
        (Heap(0.44, 0.44), Heap(0.44, 0.15), Heap(0.19, 0.59), Heap(0.69, 0.59), Heap(0.36, 0.87, cards=2, seat=0)),
        arrows=((3, 4),),
    )

    deal = Deal(middle=Lot.ONE, ring=Lot.ONE_EACH, each_round=True)
    move = Carry(Where.RING, Where.OWN)
    ending = Ending.CARDS_RUN_OUT
    counting, head_start_is = words("spotting.cards-won"), words("spotting.extra-cards")


class HotPotato(ForADobbleBox):
    id = "hot-potato"
    title, tagline = words("spotting.potato-title"), words("spotting.potato-tagline")
    how_to_play = (
        words("spotting.potato-how-deal"),
        words("spotting.potato-how-play"),
        words("spotting.potato-how-win"),
    )
    picture = Sketch(
        (Heap(0.5, 0.82, seat=0), Heap(0.18, 0.24, cards=2, seat=1), Heap(0.82, 0.24, seat=2)), arrows=((0, 1), (1, 2))
    )

    deal = Deal(own=Lot.ONE, each_round=True, most_rounds=5)
    move = Carry(Where.OWN, Where.RIVAL, whole_stack=True)
    ending = Ending.CARDS_RUN_OUT
    fewest_wins = True
    counting, head_start_is = words("spotting.cards-kept"), words("spotting.cards-let-off")


FAMILY: tuple[type[Spotting], ...] = (EmojinksOne, EmojinksTwo, Tower, Well, PoisonedGift, CatchThemAll, HotPotato)
