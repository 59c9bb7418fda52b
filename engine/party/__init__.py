"""Emoji Party: flip cards in turn, and race for the eggplant when two show the same smiley."""
