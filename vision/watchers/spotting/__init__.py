"""Watchers for the spotting games, which read all that differs between them from their descriptions."""
