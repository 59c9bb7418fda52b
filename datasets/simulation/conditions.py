"""The ways in which a real living room differs from a tidy table seen from above."""

from enum import StrEnum


class Condition(StrEnum):
    LAPTOP = "laptop's view"
    SWAY = "swaying camera"
    FOCUS = "hunting focus"
    FLICKER = "mains flicker"
    LAMP = "lamp to one side"
    SHADOW = "crossing shadow"
    HELD = "decks and winnings off the table"
    POINTING = "pointing"
    CHILD = "cards handed to a child"
    RESTING = "hand resting on a pile"
    SHUFFLING = "faces flashing in a shuffle"
    SAME_SIDE = "reaching from a neighbour's side"
    EGGPLANT = "eggplant knocked, rolled, fumbled or straightened"
    DRIFT = "drifting piles"
    SLEEVES = "glossy sleeves"
    MUG = "mug in the middle"
