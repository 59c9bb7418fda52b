"""Judging a recording, of which people may have said nothing: not who sits where, nor which game it is."""
