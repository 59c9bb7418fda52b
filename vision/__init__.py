"""Frames to events: finding, reading and comparing cards, and following arms."""
