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
    TWO_HANDS = "two hands a player, resting in the picture"
    BODIES = "heads and shoulders leaning in"
    CAST_SHADOWS = "people's shadows"
    MOTION_BLUR = "motion blur"
    REPEATED_FRAMES = "repeated frames"
    AUTO_EXPOSURE = "exposure and white balance that lag"
    CLOTH = "printed cloth or mat"
    COMPRESSION = "compression"
    TAKEBACKS = "cards taken back and laid again"
    BREACHES = "breaches of a turn"


# What film of real people at a real webcam shows.
LIVELY = frozenset(
    {
        Condition.TWO_HANDS,
        Condition.BODIES,
        Condition.CAST_SHADOWS,
        Condition.MOTION_BLUR,
        Condition.REPEATED_FRAMES,
        Condition.AUTO_EXPOSURE,
        Condition.CLOTH,
        Condition.COMPRESSION,
        Condition.TAKEBACKS,
        Condition.BREACHES,
    }
)
