"""Spotting practice: on screen, with real cards, and exported."""
